package robusta.tablebase;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import robusta.chess.Draws;
import robusta.chess.Position;

/** Finds the root moves that keep the best result, given the game's history and fifty-move count. */
public final class RootRanking {
    /** Above any distance that a table can hold. */
    private static final int TOP_RANK = 1 << 20;

    private record Verdict(int rank, int wdl) {}

    private final Prober prober;
    private final Position position;
    private final boolean fiftyMoveRule;
    private final boolean hasRepeated;

    private RootRanking(Prober prober, Position root, boolean fiftyMoveRule) {
        this.prober = prober;
        this.position = root.copy();
        this.fiftyMoveRule = fiftyMoveRule;
        hasRepeated = hasRepeated(root.copy());
    }

    /** Ranks some legal moves by DTZ, or failing that by WDL. Empty if the tables cannot answer for all of them. */
    public static Optional<KeptMoves> rank(Prober prober, Position root, int[] candidates, boolean fiftyMoveRule) {
        if (candidates.length == 0 || !prober.covers(root)) {
            return Optional.empty();
        }
        RootRanking ranking = new RootRanking(prober, root, fiftyMoveRule);
        return keepBest(candidates, ranking::judgeByDtz, true)
                .or(() -> keepBest(candidates, ranking::judgeByWdl, false));
    }

    private static Optional<KeptMoves> keepBest(int[] moves, IntFunction<Optional<Verdict>> judge, boolean usedDtz) {
        List<Integer> kept = new ArrayList<>();
        Verdict best = new Verdict(Integer.MIN_VALUE, Wdl.LOSS);
        for (int move : moves) {
            Optional<Verdict> verdict = judge.apply(move);
            if (verdict.isEmpty()) {
                return Optional.empty();
            }
            if (verdict.get().rank() > best.rank()) {
                best = verdict.get();
                kept.clear();
            }
            if (verdict.get().rank() == best.rank()) {
                kept.add(move);
            }
        }
        return Optional.of(
                new KeptMoves(kept.stream().mapToInt(Integer::intValue).toArray(), best.wdl(), usedDtz));
    }

    private Optional<Verdict> judgeByDtz(int move) {
        int distance = drawsAtOnce(move) ? 0 : prober.distance(position, move);
        if (distance == Prober.FAILED) {
            return Optional.empty();
        }
        int sign = Integer.signum(distance);
        // A move of distance 1 zeroes the count or mates, so the plies already played do not matter.
        boolean restartsCount = distance == 1 || Prober.isZeroing(position, move);
        int finalCount = Math.abs(distance) + (restartsCount ? 0 : position.halfmoveClock());
        boolean spoilt = fiftyMoveRule && finalCount > Draws.FIFTY_MOVE_PLIES;
        // A sure win has a ply to spare for rounding. After a repetition only the fastest moves are sure to progress.
        boolean sureWin = fiftyMoveRule && distance > 0 && finalCount < Draws.FIFTY_MOVE_PLIES && !hasRepeated;
        int rank = sureWin ? TOP_RANK : sign * TOP_RANK - distance;
        return Optional.of(new Verdict(rank, sign * (spoilt ? Wdl.CURSED_WIN : Wdl.WIN)));
    }

    private Optional<Verdict> judgeByWdl(int move) {
        boolean draws = drawsAtOnce(move);
        position.make(move);
        int reply = draws ? Wdl.DRAW : prober.wdl(position);
        position.unmake();
        if (reply == Prober.FAILED) {
            return Optional.empty();
        }
        int wdl = fiftyMoveRule ? -reply : Wdl.withoutFiftyMoveRule(-reply);
        return Optional.of(new Verdict(wdl, wdl));
    }

    private boolean drawsAtOnce(int move) {
        position.make(move);
        boolean draws = Draws.isRepetition(position, 0) || (fiftyMoveRule && Draws.isFiftyMoves(position));
        position.unmake();
        return draws;
    }

    /** Whether any position has stood twice since the last capture or pawn move. Unwinds the game to find out. */
    private static boolean hasRepeated(Position game) {
        Set<Long> seen = new HashSet<>();
        while (seen.add(game.key())) {
            if (game.halfmoveClock() == 0 || game.pliesMade() == 0) {
                return false;
            }
            game.unmake();
        }
        return true;
    }
}
