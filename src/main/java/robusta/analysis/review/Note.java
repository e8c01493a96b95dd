package robusta.analysis.review;

import java.util.List;

/**
 * What a review says of one move. Any list may be empty.
 *
 * @param reason a sentence about the move, such as {@code Nf6 allows Qxf7#.}; empty if none could be shown
 * @param better the line to play instead
 * @param reply how the opponent refutes the move
 * @param alsoGood the other moves that solve its puzzle
 */
record Note(Verdict verdict, String reason, List<Integer> better, List<Integer> reply, List<Integer> alsoGood) {}
