package robusta.notation;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Legality;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * A shortcut for what nearly all of a large PGN file is: moves such as {@code e4}, {@code exd5} and {@code Nbxd7+}. It
 * works back from the target square, with no pattern and no list of moves.
 */
final class PlainSan {
    private static final String PIECE_LETTERS = "PNBRQK";

    private PlainSan() {}

    /** The move that {@link San} would find, or {@link Move#NONE} to leave the text to it. */
    static int find(Position position, String text) {
        int end = text.length() - (text.endsWith("+") || text.endsWith("#") ? 1 : 0);
        if (end < 2 || !isFile(text.charAt(end - 2)) || !isRank(text.charAt(end - 1))) {
            return Move.NONE;
        }
        int to = Square.of(text.charAt(end - 2) - 'a', text.charAt(end - 1) - '1');
        int type = Math.max(Piece.PAWN, PIECE_LETTERS.indexOf(text.charAt(0)));
        long origins = type == Piece.PAWN
                ? pawnOrigins(position, text, end - 2, to)
                : Attacks.of(type, to, position.occupied()) & namedOrigins(text, end - 2);
        origins &= position.pieces(position.sideToMove(), type);
        int kind = position.pieceAt(to) == Piece.NONE ? Move.QUIET : Move.CAPTURE;
        int found = Move.NONE;
        for (; origins != 0; origins = Bitboard.withoutFirst(origins)) {
            int move = Move.of(Bitboard.first(origins), to, kind);
            if (Legality.isLegal(position, move)) {
                if (found != Move.NONE) {
                    return Move.NONE;
                }
                found = move;
            }
        }
        return found;
    }

    /** {@code end} is where the target square begins. */
    private static long pawnOrigins(Position position, String text, int end, int to) {
        if (end == 0) {
            return Bitboard.FILE_A << Square.file(to);
        }
        return end == 2 && isFile(text.charAt(0)) && text.charAt(1) == 'x'
                ? Attacks.pawn(Colour.other(position.sideToMove()), to) & (Bitboard.FILE_A << (text.charAt(0) - 'a'))
                : 0;
    }

    /** The squares that fit what stands between a piece's letter and its target. */
    private static long namedOrigins(String text, int end) {
        long origins = Bitboard.ALL;
        int at = 1;
        if (at < end && isFile(text.charAt(at))) {
            origins &= Bitboard.FILE_A << (text.charAt(at++) - 'a');
        }
        if (at < end && isRank(text.charAt(at))) {
            origins &= Bitboard.RANK_1 << (8 * (text.charAt(at++) - '1'));
        }
        return at == end || (at + 1 == end && text.charAt(at) == 'x') ? origins : 0;
    }

    private static boolean isFile(char c) {
        return c >= 'a' && c <= 'h';
    }

    private static boolean isRank(char c) {
        return c >= '1' && c <= '8';
    }
}
