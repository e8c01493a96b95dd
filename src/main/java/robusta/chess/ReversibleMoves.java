package robusta.chess;

/** Finds the quiet move, in either direction, that changes a position's key by a given amount. */
final class ReversibleMoves {
    private static final int SLOTS = 8192; // over twice the 3,668 moves, so that probes stay short
    private static final long[] KEY_CHANGES = new long[SLOTS];
    private static final short[] MOVES = new short[SLOTS];

    static {
        for (int piece = Piece.of(Colour.WHITE, Piece.KNIGHT); piece < Piece.COUNT; piece++) {
            for (int from = 0; from < Square.COUNT; from++) {
                long targets = Attacks.of(Piece.type(piece), from, 0) & (Bitboard.of(from) - 1);
                for (; targets != 0; targets = Bitboard.withoutFirst(targets)) {
                    int to = Bitboard.first(targets);
                    long change = Zobrist.piece(piece, from) ^ Zobrist.piece(piece, to) ^ Zobrist.BLACK_TO_MOVE;
                    int slot = slotOf(change);
                    KEY_CHANGES[slot] = change;
                    MOVES[slot] = (short) Move.of(from, to, Move.QUIET);
                }
            }
        }
    }

    private ReversibleMoves() {}

    /** The move, or {@link Move#NONE}. */
    static int withKeyChange(long change) {
        return MOVES[slotOf(change)];
    }

    private static int slotOf(long change) {
        int slot = (int) change & (SLOTS - 1);
        while (KEY_CHANGES[slot] != 0 && KEY_CHANGES[slot] != change) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }
}
