package robusta.endgame;

import static robusta.endgame.QueenAgainstRook.TEAMS;
import static robusta.endgame.QueenAgainstRook.team;

import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Square;

/** The moves of {@link QueenAgainstRook}. No slide is blocked by the defending king: the squares it passes are ruled out. */
final class QueenAgainstRookSolver extends Retrograde {
    QueenAgainstRookSolver() {
        super(TEAMS);
    }

    @Override
    void takeBackMoves() {
        for (int king = 0; king < Square.COUNT; king++) {
            for (int queen = 0; queen < Square.COUNT; queen++) {
                for (int rook = 0; rook < Square.COUNT && queen != king; rook++) {
                    if (rook != queen) {
                        takeBackMoves(king, queen, rook);
                    }
                }
            }
        }
    }

    private void takeBackMoves(int king, int queen, int rook) {
        int team = team(king, queen, rook);
        long newlyLost = lostSquares(king, queen, rook) & ~lost.get(team);
        if (newlyLost == 0) {
            return;
        }
        lost.put(team, lost.get(team) | newlyLost);
        long empty = ~men(king, queen, rook);
        boolean isTaken = rook == king;
        for (long rest = Attacks.king(king) & empty; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            reach(from, queen, rook, newlyLost); // with no rook left, the king has just taken it
            reach(from, queen, from, isTaken ? newlyLost : 0);
        }
        for (long rest = Attacks.queen(queen, ~empty) & empty; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int from = Bitboard.first(rest);
            long clear = newlyLost & ~Attacks.between(from, queen);
            reach(king, from, rook, clear);
            reach(king, from, queen, isTaken ? clear : 0);
        }
    }

    private long lostSquares(int king, int queen, int rook) {
        long men = men(king, queen, rook);
        long checked = Attacks.queen(queen, men);
        long steps = ~(Attacks.king(king) | checked | Bitboard.of(king) | Bitboard.of(rook));
        long canMove = around(steps);
        long escapes = around(steps & ~won.get(team(king, queen, rook)));
        long slides = rook == king ? 0 : Attacks.rook(rook, men);
        for (long rest = slides & ~Bitboard.of(king); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int to = Bitboard.first(rest);
            long stillChecked = to == queen ? 0 : Attacks.queen(queen, men(king, queen, to));
            long legal = ~(Attacks.between(rook, to) | Bitboard.of(to) | stillChecked);
            canMove |= legal;
            escapes |= legal & ~won.get(team(king, queen, to));
        }
        long shieldsWinner = Bitboard.contains(slides, king) ? Attacks.between(rook, king) : Bitboard.ALL;
        return shieldsWinner & ~(men | Attacks.king(king)) & (checked | canMove) & ~escapes;
    }

    /** The defender cannot have been in check, nor on another man's square. */
    private void reach(int king, int queen, int rook, long defenders) {
        if (defenders != 0) {
            long men = men(king, queen, rook);
            int team = team(king, queen, rook);
            long legal = ~(men | Attacks.king(king) | Attacks.queen(queen, men));
            reached.put(team, reached.get(team) | (defenders & legal));
        }
    }

    private static long men(int king, int queen, int rook) {
        return Bitboard.of(king) | Bitboard.of(queen) | Bitboard.of(rook);
    }
}
