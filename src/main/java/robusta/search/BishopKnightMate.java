package robusta.search;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * King, bishop and knight against a king, solved backwards from the mates. No formula leads a short search through this
 * ending. A "team" is where the three pieces stand, and each team has a bitboard of the lone king's squares.
 */
public final class BishopKnightMate {
    static final int NO_WIN = 0;

    private static final int TEAMS = Square.COUNT * Square.COUNT * Square.COUNT / 2;
    private static final int MIRROR = 7;

    /** By team, then the lone king's square, with the team to move. The bishop is on a light square. */
    private final byte[] movesToMate = new byte[TEAMS * Square.COUNT];

    private static final class Holder {
        static final BishopKnightMate SOLVED = new Solver().solve();
    }

    private BishopKnightMate() {}

    /** The first call takes a few tenths of a second. */
    public static BishopKnightMate solved() {
        return Holder.SOLVED;
    }

    /** The winner's moves to mate, or {@link #NO_WIN}. The lone king is not in check if it is to move. */
    int movesToMate(Position position, int winner) {
        int flip = (position.ofType(Piece.BISHOP) & Bitboard.LIGHT_SQUARES) != 0 ? 0 : MIRROR;
        int team = team(
                position.kingSquare(winner) ^ flip,
                Bitboard.first(position.ofType(Piece.BISHOP)) ^ flip,
                Bitboard.first(position.ofType(Piece.KNIGHT)) ^ flip);
        int loneKing = position.kingSquare(Colour.other(winner));
        long squares = position.sideToMove() == winner ? 1L << loneKing : Attacks.king(loneKing) & ~position.threats();
        int longest = NO_WIN;
        for (; squares != 0; squares = Bitboard.withoutFirst(squares)) {
            int moves = movesToMate[team * Square.COUNT + (Bitboard.first(squares) ^ flip)];
            if (moves == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, moves);
        }
        return longest;
    }

    private static int team(int king, int bishop, int knight) {
        return ((bishop / 2) * Square.COUNT + king) * Square.COUNT + knight;
    }

    private static final class Solver {
        private final BishopKnightMate table = new BishopKnightMate();

        /** Where the lone king may not go. It may take a piece that is not guarded, and that is never a win. */
        private final long[] guarded = new long[TEAMS];

        // Where the lone king is beaten within the moves counted so far: with the team to move, and with itself to
        // move.
        private final long[] won = new long[TEAMS];
        private final long[] lost = new long[TEAMS];

        /** Where the team has a move into {@link #lost}. */
        private final long[] reached = new long[TEAMS];

        private interface TeamStep {
            void take(int team, int king, int bishop, int knight);
        }

        BishopKnightMate solve() {
            forEachTeam(this::guard);
            int moves = 0;
            do {
                forEachTeam(this::takeBackMoves);
            } while (noteWins(++moves));
            return table;
        }

        private static void forEachTeam(TeamStep step) {
            for (long rest = Bitboard.LIGHT_SQUARES; rest != 0; rest = Bitboard.withoutFirst(rest)) {
                for (int king = 0; king < Square.COUNT; king++) {
                    forEachKnight(step, king, Bitboard.first(rest));
                }
            }
        }

        private static void forEachKnight(TeamStep step, int king, int bishop) {
            for (int knight = 0; knight < Square.COUNT; knight++) {
                if (king != bishop && knight != king && knight != bishop) {
                    step.take(team(king, bishop, knight), king, bishop, knight);
                }
            }
        }

        private void guard(int team, int king, int bishop, int knight) {
            guarded[team] =
                    Attacks.king(king) | Attacks.knight(knight) | Attacks.bishop(bishop, (1L << king) | (1L << knight));
        }

        /** Finds where every step of the lone king now loses, and marks the teams that can move there. */
        private void takeBackMoves(int team, int king, int bishop, int knight) {
            long occupied = (1L << king) | (1L << bishop) | (1L << knight);
            long legal = ~(occupied | Attacks.king(king));
            long notStalemate = guarded[team] | around(won[team]);
            long newlyLost = legal & notStalemate & ~around(~(guarded[team] | won[team])) & ~lost[team];
            if (newlyLost == 0) {
                return;
            }
            lost[team] |= newlyLost;
            for (long from = Attacks.king(king) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
                reach(team(Bitboard.first(from), bishop, knight), from, newlyLost);
            }
            for (long from = Attacks.knight(knight) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
                reach(team(king, bishop, Bitboard.first(from)), from, newlyLost);
            }
            for (long from = Attacks.bishop(bishop, occupied) & ~occupied;
                    from != 0;
                    from = Bitboard.withoutFirst(from)) {
                reach(team(king, Bitboard.first(from), knight), from, newlyLost);
            }
        }

        /** The lone king cannot have been in check, nor on the square that was left: the first of {@code from}. */
        private void reach(int earlierTeam, long from, long loneKings) {
            reached[earlierTeam] |= loneKings & ~(guarded[earlierTeam] | Long.lowestOneBit(from));
        }

        /** Says whether there was a new one. */
        private boolean noteWins(int moves) {
            boolean found = false;
            for (int team = 0; team < TEAMS; team++) {
                for (long fresh = reached[team] & ~won[team]; fresh != 0; fresh = Bitboard.withoutFirst(fresh)) {
                    table.movesToMate[team * Square.COUNT + Bitboard.first(fresh)] = (byte) moves;
                    found = true;
                }
                won[team] = reached[team];
            }
            return found;
        }

        /** The squares a king's step away from any of these. */
        private static long around(long squares) {
            long sideways = ((squares & ~Bitboard.FILE_H) << 1) | ((squares & ~Bitboard.FILE_A) >>> 1);
            long wide = sideways | squares;
            return sideways | (wide << 8) | (wide >>> 8);
        }
    }
}
