package robusta.chess;

/** Judges single moves, such as those from the hash table, without generating any. */
public final class Legality {
    private Legality() {}

    /** Whether this 16-bit value, whatever it is, is exactly one of the position's legal moves. */
    public static boolean isLegal(Position position, int move) {
        int from = Move.from(move);
        int to = Move.to(move);
        int us = position.sideToMove();
        if (!Bitboard.contains(position.ofColour(us), from)) {
            return false;
        }
        int type = Piece.type(position.pieceAt(from));
        if (Move.kind(move) != Move.QUIET && Move.kind(move) != Move.CAPTURE && !Move.isPromotion(move)) {
            return isLegalSpecial(position, move, type);
        }
        long targets = Move.isCapture(move) ? position.ofColour(Colour.other(us)) : ~position.occupied();
        if (type == Piece.PAWN) {
            targets &= pawnReach(position, move);
        } else {
            targets &= Move.isPromotion(move) ? 0 : Attacks.of(type, from, position.occupied());
        }
        if (type == Piece.KING) {
            return Bitboard.contains(targets & ~position.threats(), to);
        }
        return Bitboard.contains(targets & evasionMask(position) & pinMask(position, from), to);
    }

    private static boolean isLegalSpecial(Position position, int move, int type) {
        int to = Move.to(move);
        if (Move.isEnPassant(move)) {
            return to == position.enPassantSquare()
                    && Bitboard.contains(enPassantCapturers(position, to), Move.from(move));
        }
        long rooks = position.castlingRooks() & position.ofColour(position.sideToMove());
        return Move.isCastling(move) && type == Piece.KING && Bitboard.contains(rooks, to) && canCastle(position, move);
    }

    private static long pawnReach(Position position, int move) {
        int us = position.sideToMove();
        long lastRank = Bitboard.relativeRank(us, 7);
        long ranks = Move.isPromotion(move) ? lastRank : ~lastRank;
        if (Move.isCapture(move)) {
            return ranks & Attacks.pawn(us, Move.from(move));
        }
        long step = Bitboard.forward(us, Bitboard.of(Move.from(move))) & ~position.occupied();
        return ranks & (step | Bitboard.forward(us, step & Bitboard.relativeRank(us, 2)));
    }

    /** Where a piece other than the king may land: anywhere, or in check only on the checker or its line. */
    static long evasionMask(Position position) {
        long checkers = position.checkers();
        if (checkers == 0) {
            return Bitboard.ALL;
        }
        int king = position.kingSquare(position.sideToMove());
        return Bitboard.hasSeveral(checkers) ? 0 : checkers | Attacks.between(king, Bitboard.first(checkers));
    }

    /** Where the piece on this square may go without uncovering its king. */
    static long pinMask(Position position, int from) {
        return Bitboard.contains(position.pinned(), from)
                ? Attacks.line(position.kingSquare(position.sideToMove()), from)
                : Bitboard.ALL;
    }

    /** Whether a castling move, for which the right exists, has a free and safe path. */
    static boolean canCastle(Position position, int move) {
        int king = Move.from(move);
        int rook = Move.to(move);
        long kingPath = Attacks.between(king, Move.castledKing(move)) | Bitboard.of(Move.castledKing(move));
        long rookPath = Attacks.between(rook, Move.castledRook(move)) | Bitboard.of(Move.castledRook(move));
        long others = position.occupied() ^ Bitboard.of(king) ^ Bitboard.of(rook);
        // In Chess960 the rook may be all that shields the king from a slider on the back rank.
        return ((kingPath | rookPath) & others) == 0
                && !position.inCheck()
                && !Bitboard.contains(position.pinned(), rook)
                && (kingPath & position.threats()) == 0;
    }

    /** The mover's pawns that can legally capture on a square just passed by an enemy pawn. */
    static long enPassantCapturers(Position position, int square) {
        int us = position.sideToMove();
        long victim = Bitboard.of(square ^ 8);
        long capturers = Attacks.pawn(Colour.other(us), square) & position.pieces(us, Piece.PAWN);
        for (long rest = capturers; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long pawn = Long.lowestOneBit(rest);
            long occupied = position.occupied() ^ pawn ^ victim ^ Bitboard.of(square);
            long enemies = position.ofColour(Colour.other(us)) ^ victim;
            if ((position.attackers(position.kingSquare(us), occupied) & enemies) != 0) {
                capturers ^= pawn;
            }
        }
        return capturers;
    }

    /** Whether the opponent's last move can have been a double push across this square. */
    static boolean followsDoublePush(Position position, int square) {
        int us = position.sideToMove();
        if (square == Square.NONE || !Bitboard.contains(Bitboard.relativeRank(us, 5), square)) {
            return false;
        }
        long crossed = Bitboard.of(square) | Bitboard.forward(us, Bitboard.of(square));
        return (position.occupied() & crossed) == 0
                && position.pieceAt(square ^ 8) == Piece.of(Colour.other(us), Piece.PAWN);
    }
}
