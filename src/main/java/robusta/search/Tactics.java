package robusta.search;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.search.params.Params;

/** What the board says of a quiet move before any history does: whether it checks, attacks, flees or hangs a piece. */
final class Tactics {
    private final Position position;

    // By the type of the moving piece, padded so that a masked index needs no bounds check.
    private final long[] checkSquares = new long[8];
    private final long[] attacks = new long[8];
    private final long[] dangers = new long[8];
    private final int[] stakes = new int[8];

    private long discoverers;

    Tactics(Position position) {
        this.position = position;
    }

    /** Reads the current position. */
    void survey() {
        int them = Colour.other(position.sideToMove());
        long safe = ~position.threats();
        findChecks(them);
        findAttacks(them, safe);
        findDangers(them);
    }

    /** What to add to a quiet move's rating. */
    int bonus(int move) {
        int type = Piece.type(position.pieceAt(Move.from(move))) & 7;
        int to = Move.to(move);
        int flees = bit(dangers[type], Move.from(move)) - bit(dangers[type], to);
        int bonus = bit(attacks[type], to) * Params.ORDER_ATTACK_BONUS.get() + flees * stakes[type];
        boolean mayCheck = (bit(checkSquares[type], to) | bit(discoverers, Move.from(move))) != 0;
        return mayCheck && checksSafely(move) ? bonus + Params.ORDER_CHECK_BONUS.get() : bonus;
    }

    private boolean checksSafely(int move) {
        return (checksDirectly(move) && isSafe(move)) || uncoversCheck(move);
    }

    boolean checks(int move) {
        return checksDirectly(move) || uncoversCheck(move);
    }

    private boolean checksDirectly(int move) {
        return bit(checkSquares[Piece.type(position.pieceAt(Move.from(move))) & 7], Move.to(move)) != 0;
    }

    private boolean uncoversCheck(int move) {
        return bit(discoverers, Move.from(move)) != 0 && position.uncoversCheck(move);
    }

    /** A guarded piece is safe even next to the king, which is where most mates are given. */
    private boolean isSafe(int move) {
        return bit(position.threats(), Move.to(move)) == 0 || See.atLeast(position, move, 0);
    }

    private static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }

    private void findChecks(int them) {
        int king = position.kingSquare(them);
        discoverers = position.enemyKingShields();
        checkSquares[Piece.PAWN] = Attacks.pawn(them, king);
        checkSquares[Piece.KNIGHT] = Attacks.knight(king);
        checkSquares[Piece.BISHOP] = Attacks.bishop(king, position.occupied());
        checkSquares[Piece.ROOK] = Attacks.rook(king, position.occupied());
        checkSquares[Piece.QUEEN] = checkSquares[Piece.BISHOP] | checkSquares[Piece.ROOK];
    }

    /** The safe squares from which a piece attacks a dearer one. */
    private void findAttacks(int them, long safe) {
        long rooks = position.pieces(them, Piece.ROOK);
        long queens = position.pieces(them, Piece.QUEEN);
        long officers = position.ofColour(them) & ~position.ofType(Piece.PAWN) & ~position.ofType(Piece.KING);
        attacks[Piece.PAWN] = Attacks.pawns(them, officers & ~Bitboard.relativeRank(them, 7)) & safe;
        attacks[Piece.KNIGHT] = knightReach(rooks | queens) & safe;
        attacks[Piece.BISHOP] = bishopReach(rooks) & safe;
        attacks[Piece.ROOK] = rookReach(queens) & safe;
    }

    /** The squares on which a cheaper piece attacks a piece. */
    private void findDangers(int them) {
        long byPawns = Attacks.pawns(them, position.pieces(them, Piece.PAWN));
        long byMinors =
                knightReach(position.pieces(them, Piece.KNIGHT)) | bishopReach(position.pieces(them, Piece.BISHOP));
        dangers[Piece.KNIGHT] = byPawns;
        dangers[Piece.BISHOP] = byPawns;
        dangers[Piece.ROOK] = byPawns | byMinors;
        dangers[Piece.QUEEN] = byPawns | byMinors | rookReach(position.pieces(them, Piece.ROOK));
        stakes[Piece.KNIGHT] = Params.ORDER_PAWN_THREAT.get(); // only a pawn is cheaper
        stakes[Piece.BISHOP] = Params.ORDER_PAWN_THREAT.get();
        stakes[Piece.ROOK] = Params.ORDER_ROOK_AT_RISK.get();
        stakes[Piece.QUEEN] = Params.ORDER_QUEEN_AT_RISK.get();
    }

    private static long knightReach(long origins) {
        long reach = 0;
        for (long rest = origins; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            reach |= Attacks.knight(Bitboard.first(rest));
        }
        return reach;
    }

    private long bishopReach(long origins) {
        long reach = 0;
        for (long rest = origins; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            reach |= Attacks.bishop(Bitboard.first(rest), position.occupied());
        }
        return reach;
    }

    private long rookReach(long origins) {
        long reach = 0;
        for (long rest = origins; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            reach |= Attacks.rook(Bitboard.first(rest), position.occupied());
        }
        return reach;
    }
}
