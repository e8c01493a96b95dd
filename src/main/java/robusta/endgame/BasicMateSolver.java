package robusta.endgame;

import java.nio.LongBuffer;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Square;

/** The moves of a {@link BasicMate}. */
final class BasicMateSolver extends Retrograde {
    private final BasicMate ending;

    /** Where the lone king may not go. It may take a piece that is not guarded, and that is never a win. */
    private final LongBuffer guarded;

    private interface TeamStep {
        void take(int team, int king, int first, int second);
    }

    BasicMateSolver(BasicMate ending) {
        super(ending.teamCount());
        this.ending = ending;
        this.guarded = bitboards(ending.teamCount());
        forEachTeam(this::guard);
    }

    @Override
    void takeBackMoves() {
        forEachTeam(this::takeBackMoves);
    }

    private void forEachTeam(TeamStep step) {
        for (long rest = ending.firstSquares; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            for (int king = 0; king < Square.COUNT; king++) {
                if (king != Bitboard.first(rest)) {
                    forEachSecond(step, king, Bitboard.first(rest));
                }
            }
        }
    }

    private void forEachSecond(TeamStep step, int king, int first) {
        long free = ending.secondSquares & ~((1L << king) | (1L << first));
        long rest = ending.secondType == BasicMate.ABSENT ? 1L << king : free;
        for (; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            step.take(ending.team(king, first, Bitboard.first(rest)), king, first, Bitboard.first(rest));
        }
    }

    private void guard(int team, int king, int first, int second) {
        long occupied = (1L << king) | (1L << first) | (1L << second);
        guarded.put(
                team,
                Attacks.king(king) | Attacks.of(ending.firstType, first, occupied) | secondAttacks(second, occupied));
    }

    private long secondAttacks(int second, long occupied) {
        return ending.secondType == BasicMate.ABSENT ? 0 : Attacks.of(ending.secondType, second, occupied);
    }

    private void takeBackMoves(int team, int king, int first, int second) {
        long occupied = (1L << king) | (1L << first) | (1L << second);
        long legal = ~(occupied | Attacks.king(king));
        long notStalemate = guarded.get(team) | around(won.get(team));
        long newlyLost = legal & notStalemate & ~around(~(guarded.get(team) | won.get(team))) & ~lost.get(team);
        if (newlyLost == 0) {
            return;
        }
        lost.put(team, lost.get(team) | newlyLost);
        for (long from = Attacks.king(king) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(Bitboard.first(from), first, second), from, newlyLost);
        }
        long firstOrigins = Attacks.of(ending.firstType, first, occupied) & ~occupied;
        for (long from = firstOrigins; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(king, Bitboard.first(from), second), from, newlyLost);
        }
        for (long from = secondAttacks(second, occupied) & ~occupied; from != 0; from = Bitboard.withoutFirst(from)) {
            reach(ending.team(king, first, Bitboard.first(from)), from, newlyLost);
        }
    }

    /** The lone king cannot have been in check, nor on the square that was left: the first of {@code from}. */
    private void reach(int earlierTeam, long from, long loneKings) {
        reached.put(
                earlierTeam,
                reached.get(earlierTeam) | (loneKings & ~(guarded.get(earlierTeam) | Long.lowestOneBit(from))));
    }
}
