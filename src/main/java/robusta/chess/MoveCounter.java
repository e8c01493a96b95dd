package robusta.chess;

/** Counts legal moves by bit counts, without listing them. This is most of a perft's work. */
final class MoveCounter {
    private static final int UNDERPROMOTIONS = 3;

    private MoveCounter() {}

    static int count(Position position) {
        int us = position.sideToMove();
        long notOwn = ~position.ofColour(us);
        long targets = notOwn & Legality.evasionMask(position);
        long pawns = position.pieces(us, Piece.PAWN);
        int count = officerMoves(position, targets) + pawnMoves(position, pawns & ~position.pinned(), targets);
        for (long rest = pawns & position.pinned(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long line = Legality.pinMask(position, Bitboard.first(rest));
            count += pawnMoves(position, Long.lowestOneBit(rest), targets & line);
        }
        if (position.enPassantSquare() != Square.NONE) {
            count += Long.bitCount(Legality.enPassantCapturers(position, position.enPassantSquare()));
        }
        return count + kingMoves(position, notOwn);
    }

    private static int pawnMoves(Position position, long pawns, long targets) {
        int us = position.sideToMove();
        long empty = ~position.occupied();
        long ahead = Bitboard.forward(us, pawns);
        long twoAhead = Bitboard.forward(us, ahead & empty & Bitboard.relativeRank(us, 2));
        long pushes = (ahead | twoAhead) & empty & targets;
        long left = ((ahead & ~Bitboard.FILE_A) >>> 1) & ~empty & targets;
        long right = ((ahead & ~Bitboard.FILE_H) << 1) & ~empty & targets;
        int count = Long.bitCount(pushes | left) + Long.bitCount(right);
        long lastRank = Bitboard.relativeRank(us, 7);
        return count + UNDERPROMOTIONS * (Long.bitCount((pushes | left) & lastRank) + Long.bitCount(right & lastRank));
    }

    private static int officerMoves(Position position, long targets) {
        long own = position.ofColour(position.sideToMove());
        long occupied = position.occupied();
        int count = 0;
        long knights = own & position.ofType(Piece.KNIGHT) & ~position.pinned();
        for (; knights != 0; knights = Bitboard.withoutFirst(knights)) {
            count += Long.bitCount(Attacks.knight(Bitboard.first(knights)) & targets);
        }
        for (long rest = own & position.diagonalSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            count += Long.bitCount(Attacks.bishop(from, occupied) & targets & Legality.pinMask(position, from));
        }
        for (long rest = own & position.straightSliders(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            count += Long.bitCount(Attacks.rook(from, occupied) & targets & Legality.pinMask(position, from));
        }
        return count;
    }

    private static int kingMoves(Position position, long notOwn) {
        int king = position.kingSquare(position.sideToMove());
        int count = Long.bitCount(Attacks.king(king) & notOwn & ~position.threats());
        for (long rest = position.castlingRooks() & ~notOwn; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            count += Legality.canCastle(position, Move.of(king, Bitboard.first(rest), Move.CASTLING)) ? 1 : 0;
        }
        return count;
    }
}
