package robusta.training.selfplay;

import java.util.List;
import java.util.Random;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Position;
import robusta.endgame.MateTable;
import robusta.nnue.Evaluator;
import robusta.score.Score;
import robusta.search.Searcher;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.training.data.Quiet;
import robusta.training.data.Samples;

/** Plays with the engine's own search, a few nodes a move. */
final class SelfPlay implements Player {
    private static final int HASH_MEGABYTES = 1;
    private static final int HARD_NODES_PER_SOFT = 8;
    private static final int DECIDED_SCORE = 1000;
    private static final int DECIDED_PLIES = 4;

    /** One game in this many is played out, so that the network also learns how won games end. */
    private static final int GAMES_PER_PLAYOUT = 8;

    private final Datagen.Settings settings;
    private final Samples samples;
    private final Random random;
    private final Labeller labeller;
    private final TranspositionTable table = new TranspositionTable(HASH_MEGABYTES);
    private final Searcher searcher;
    private final Quiet quiet = new Quiet();

    SelfPlay(Datagen.Settings settings, Samples samples, Random random) {
        this.settings = settings;
        this.samples = samples;
        this.random = random;
        this.labeller = settings.teacher() == null ? null : new Labeller(settings, samples, random);
        Evaluator player =
                settings.player() == null ? labeller.teacher : settings.player().evaluator();
        this.searcher = new Searcher(labeller == null ? player : new LeafSampler(player), table);
    }

    @Override
    public void playGame() {
        int first = samples.size();
        samples.setResults(first, play(settings.starts().next(random)));
    }

    /** Returns White's half-points, or {@link Samples#UNKNOWN_RESULT}. */
    private int play(Position position) {
        Limits limits = Limits.NONE.withSoftNodes(settings.nodes()).withNodes(HARD_NODES_PER_SOFT * settings.nodes());
        boolean playsOut = random.nextInt(GAMES_PER_PLAYOUT) == 0;
        int decidedPlies = 0;
        while (!Draws.isDraw(position)) {
            MateTable.solveFor(position); // or the shard would depend on when the table is ready
            table.newSearch();
            List<Line> lines = searcher.search(new SearchJob(position, limits));
            if (lines.isEmpty()) {
                return position.inCheck() ? winFor(Colour.other(position.sideToMove())) : 1;
            }
            Line best = lines.get(0);
            keepGamePosition(position, best);
            decidedPlies = Math.abs(best.score()) >= DECIDED_SCORE ? decidedPlies + 1 : 0;
            if (decidedPlies >= DECIDED_PLIES && !playsOut) {
                return winFor(best.score() > 0 ? position.sideToMove() : Colour.other(position.sideToMove()));
            }
            if (labeller != null
                    && position.halfmoveClock() >= SHUFFLING_PLIES
                    && position.pliesMade() >= SHUFFLING_PLIES) {
                return Samples.UNKNOWN_RESULT;
            }
            position.make(best.firstMove());
        }
        return 1;
    }

    private static int winFor(int colour) {
        return colour == Colour.WHITE ? 2 : 0;
    }

    private void keepGamePosition(Position position, Line best) {
        if (Score.isDecisive(best.score()) || !quiet.holds(position, best.firstMove())) {
            return;
        }
        if (labeller != null) {
            labeller.offer(position);
        } else {
            samples.add(position, best.score());
        }
    }

    /** Keeps some of the positions that the search evaluates: they are what the network will be asked about. */
    private final class LeafSampler implements Evaluator {
        private final Evaluator player;
        private int untilNext;

        LeafSampler(Evaluator player) {
            this.player = player;
        }

        @Override
        public void reset(Position root) {
            player.reset(root);
        }

        @Override
        public void push(Position position, int move) {
            player.push(position, move);
        }

        @Override
        public void pop() {
            player.pop();
        }

        @Override
        public int evaluate(Position position) {
            if (--untilNext < 0 && !position.inCheck()) {
                untilNext = random.nextInt(2 * settings.leafGap() + 1);
                if (quiet.holds(position)) {
                    labeller.offer(position);
                }
            }
            return player.evaluate(position);
        }
    }
}
