package robusta.book;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/** The key under which a Polyglot book files a position. */
public final class PolyglotKey {
    private static final int CASTLING = 768;
    private static final int EN_PASSANT = 772;
    private static final int WHITE_TO_MOVE = 780;

    /** The 781 constants that the format prescribes. */
    private static final long[] RANDOM = load();

    private PolyglotKey() {}

    private static long[] load() {
        try (InputStream in = PolyglotKey.class.getResourceAsStream("polyglot-keys.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), StandardCharsets.US_ASCII).split("\\s+"))
                    .mapToLong(hex -> Long.parseUnsignedLong(hex, 16))
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long[] constants() {
        return RANDOM.clone();
    }

    public static long of(Position position) {
        if (position.pliesMade() == 0) {
            return withEnPassant(position, position.enPassantSquare());
        }
        Position before = position.copy();
        before.unmake();
        return afterMove(position, before.pieces(before.sideToMove(), Piece.PAWN));
    }

    /**
     * The key of a position that a move has just reached. Polyglot also counts an illegal en-passant capture, which a
     * position forgets, so this needs the squares of the last mover's pawns before that move.
     */
    public static long afterMove(Position position, long pawnsBefore) {
        return withEnPassant(position, enPassantSquare(position, pawnsBefore));
    }

    private static long withEnPassant(Position position, int enPassant) {
        long key = position.sideToMove() == Colour.WHITE ? RANDOM[WHITE_TO_MOVE] : 0;
        for (long rest = position.occupied(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            int piece = position.pieceAt(square);
            int kind = 2 * Piece.type(piece) + (Piece.colour(piece) == Colour.WHITE ? 1 : 0);
            key ^= RANDOM[Square.COUNT * kind + square];
        }
        for (long rest = position.castlingRooks(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int rook = Bitboard.first(rest);
            int colour = Piece.colour(position.pieceAt(rook));
            key ^= RANDOM[CASTLING + 2 * colour + (rook < position.kingSquare(colour) ? 1 : 0)];
        }
        return enPassant == Square.NONE ? key : key ^ RANDOM[EN_PASSANT + Square.file(enPassant)];
    }

    /** The square that the last move's pawn passed, if an enemy pawn attacks it. */
    private static int enPassantSquare(Position position, long pawnsBefore) {
        int them = Colour.other(position.sideToMove());
        long changed = pawnsBefore ^ position.pieces(them, Piece.PAWN);
        if (Long.bitCount(changed) != 2 || Bitboard.last(changed) - Bitboard.first(changed) != 16) {
            return Square.NONE;
        }
        int crossed = Bitboard.first(changed) + 8;
        long capturers = Attacks.pawn(them, crossed) & position.pieces(position.sideToMove(), Piece.PAWN);
        return capturers == 0 ? Square.NONE : crossed;
    }
}
