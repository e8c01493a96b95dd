package robusta.book.build;

/**
 * What went into a book, and what did not.
 *
 * @param games those whose moves were counted
 * @param leftOut those without the player or the ratings that were asked for
 * @param unreadable those that were skipped for a fault
 * @param moves the book's entries
 * @param rareMoves left out for too few games
 * @param losingMoves left out for a weight of 0
 */
public record Summary(
        long games, long leftOut, long unreadable, long positions, long moves, long rareMoves, long losingMoves) {}
