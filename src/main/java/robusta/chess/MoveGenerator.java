package robusta.chess;

import java.util.Arrays;

/**
 * Generates legal moves into the caller's array. Each method appends from index {@code start} and returns the index
 * after its last move.
 */
public final class MoveGenerator {
    /** Room for the moves of any position, even one with more material than a game can reach. */
    public static final int MAX_MOVES = 512;

    private MoveGenerator() {}

    /** Captures and promotions to a queen. */
    public static int noisy(Position position, int[] moves, int start) {
        long enemies = position.ofColour(Colour.other(position.sideToMove()));
        long allowed = Legality.evasionMask(position);
        int end = pawnCaptures(position, enemies & allowed, moves, start);
        end = pushPromotions(position, allowed, Piece.QUEEN, Piece.QUEEN, moves, end);
        end = officerMoves(position, enemies & allowed, Move.CAPTURE, moves, end);
        return kingMoves(position, enemies, Move.CAPTURE, moves, end);
    }

    /** Every move that {@link #noisy} leaves out. */
    public static int quiet(Position position, int[] moves, int start) {
        long empty = ~position.occupied();
        long allowed = Legality.evasionMask(position);
        int end = pawnPushes(position, allowed, moves, start);
        end = pushPromotions(position, allowed, Piece.KNIGHT, Piece.ROOK, moves, end);
        end = officerMoves(position, empty & allowed, Move.QUIET, moves, end);
        end = kingMoves(position, empty, Move.QUIET, moves, end);
        return castlings(position, moves, end);
    }

    public static int all(Position position, int[] moves, int start) {
        return quiet(position, moves, noisy(position, moves, start));
    }

    /** The number of legal moves. Allocates nothing. */
    public static int count(Position position) {
        return MoveCounter.count(position);
    }

    public static boolean isCheckmate(Position position) {
        return position.inCheck() && count(position) == 0;
    }

    /** The legal moves in a new array, for callers outside the hot path. */
    public static int[] legalMoves(Position position) {
        int[] moves = new int[MAX_MOVES];
        return Arrays.copyOf(moves, all(position, moves, 0));
    }

    private static int pawnCaptures(Position position, long targets, int[] moves, int start) {
        int us = position.sideToMove();
        int end = start;
        long capturers = position.pieces(us, Piece.PAWN)
                & Attacks.pawns(Colour.other(us), targets & ~Bitboard.relativeRank(us, 0));
        for (; capturers != 0; capturers = Bitboard.withoutFirst(capturers)) {
            int from = Bitboard.first(capturers);
            long victims = Attacks.pawn(us, from) & targets & Legality.pinMask(position, from);
            if ((victims & Bitboard.relativeRank(us, 7)) == 0) {
                end = add(from, victims, Move.CAPTURE, moves, end);
            } else {
                end = addPromotions(from, victims, Move.CAPTURE, Piece.KNIGHT, Piece.QUEEN, moves, end);
            }
        }
        return position.enPassantSquare() == Square.NONE ? end : enPassants(position, moves, end);
    }

    private static int enPassants(Position position, int[] moves, int start) {
        int to = position.enPassantSquare();
        int end = start;
        for (long rest = Legality.enPassantCapturers(position, to); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            end = add(Bitboard.first(rest), Bitboard.of(to), Move.EN_PASSANT, moves, end);
        }
        return end;
    }

    private static int pushPromotions(Position position, long allowed, int least, int most, int[] moves, int start) {
        int us = position.sideToMove();
        int end = start;
        // A pinned pawn on the seventh rank can never push: its king would have to stand on the square ahead,
        // or the pinner would.
        long pawns = position.pieces(us, Piece.PAWN) & Bitboard.relativeRank(us, 6) & ~position.pinned();
        for (; pawns != 0; pawns = Bitboard.withoutFirst(pawns)) {
            long target = Bitboard.forward(us, Long.lowestOneBit(pawns)) & ~position.occupied() & allowed;
            end = addPromotions(Bitboard.first(pawns), target, Move.QUIET, least, most, moves, end);
        }
        return end;
    }

    private static int pawnPushes(Position position, long allowed, int[] moves, int start) {
        int us = position.sideToMove();
        long empty = ~position.occupied();
        long kingFile = Bitboard.FILE_A << Square.file(position.kingSquare(us));
        long pawns = position.pieces(us, Piece.PAWN) & ~Bitboard.relativeRank(us, 6) & (~position.pinned() | kingFile);
        long single = Bitboard.forward(us, pawns) & empty;
        long twice = Bitboard.forward(us, single & Bitboard.relativeRank(us, 2)) & empty;
        int step = 8 - 16 * us;
        return addPushes(twice & allowed, 2 * step, moves, addPushes(single & allowed, step, moves, start));
    }

    private static int officerMoves(Position position, long targets, int kind, int[] moves, int start) {
        long own = position.ofColour(position.sideToMove());
        long occupied = position.occupied();
        int end = start;
        long knights = own & position.ofType(Piece.KNIGHT) & ~position.pinned();
        for (; knights != 0; knights = Bitboard.withoutFirst(knights)) {
            int from = Bitboard.first(knights);
            end = add(from, Attacks.knight(from) & targets, kind, moves, end);
        }
        for (long rest = own & position.diagonalSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            end = add(
                    from,
                    Attacks.bishop(from, occupied) & targets & Legality.pinMask(position, from),
                    kind,
                    moves,
                    end);
        }
        for (long rest = own & position.straightSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            end = add(
                    from, Attacks.rook(from, occupied) & targets & Legality.pinMask(position, from), kind, moves, end);
        }
        return end;
    }

    private static int kingMoves(Position position, long targets, int kind, int[] moves, int start) {
        int king = position.kingSquare(position.sideToMove());
        long reach = Attacks.king(king) & targets;
        // Testing first spares most quiescence nodes the cost of the threats.
        return reach == 0 ? start : add(king, reach & ~position.threats(), kind, moves, start);
    }

    private static int castlings(Position position, int[] moves, int start) {
        int us = position.sideToMove();
        int end = start;
        for (long rest = position.castlingRooks() & position.ofColour(us);
                rest != 0;
                rest = Bitboard.withoutFirst(rest)) {
            int king = position.kingSquare(us);
            if (Legality.canCastle(position, Move.of(king, Bitboard.first(rest), Move.CASTLING))) {
                end = add(king, Long.lowestOneBit(rest), Move.CASTLING, moves, end);
            }
        }
        return end;
    }

    private static int add(int from, long targets, int kind, int[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            moves[end++] = Move.of(from, Bitboard.first(rest), kind);
        }
        return end;
    }

    private static int addPushes(long targets, int step, int[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int to = Bitboard.first(rest);
            moves[end++] = Move.of(to - step, to, Move.QUIET);
        }
        return end;
    }

    private static int addPromotions(int from, long targets, int kind, int least, int most, int[] moves, int start) {
        int end = start;
        for (int type = most; type >= least; type--) {
            end = add(from, targets, Move.kind(Move.promotion(0, 0, kind, type)), moves, end);
        }
        return end;
    }
}
