package robusta.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.notation.Fen;
import robusta.opening.OpeningList;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/** Holds an engine to a rating. It always plays the best move that it sees, and never throws in a random blunder. */
final class Handicap {
    static final int FULL_STRENGTH = Integer.MAX_VALUE;
    static final int MAX_SKILL = 20;

    private static final int ELO_AT_NO_SKILL = 800;
    private static final int ELO_PER_SKILL = 120;

    /** Anyone can mate a lone king, and this is enough for the search to do so. */
    private static final int BARE_KING_NODES = 20_000;

    private static final int NODES_FOR_SCORE = 200;

    private final RandomGenerator random;
    private volatile int elo = FULL_STRENGTH;
    private Dice dice;

    /** The largest error of the engine's own search, for the move at hand. An amateur errs by other means. */
    private int searchError;

    Handicap(RandomGenerator random) {
        this.random = random;
        newGame();
    }

    static int eloOfSkill(int skill) {
        return skill == MAX_SKILL ? FULL_STRENGTH : ELO_AT_NO_SKILL + skill * ELO_PER_SKILL;
    }

    boolean isOn() {
        return elo != FULL_STRENGTH;
    }

    /** Says whether the rating changed. */
    boolean setElo(int newElo) {
        boolean changes = newElo != elo;
        elo = newElo;
        if (isOn()) {
            OpeningList.continuations(Fen.parse(Fen.START)); // reads the list before a clock runs
        }
        return changes;
    }

    /** Draws new oversights and misjudgements, so that games vary. */
    void newGame() {
        dice = new Dice(random.nextLong());
    }

    /** The pool must evaluate with {@link #misjudging}; {@code sound} is an evaluator that nothing else is using. */
    SearchReport search(Request request, SearchPool pool, Evaluator sound) {
        Position position = request.position();
        Level level = Level.of(elo, dice.draw(position.key(), Move.NONE));
        searchError = level.isAmateur() ? 0 : level.misjudgement();
        boolean isFree = request.rootMoves().isEmpty() && request.lineCount() == 1;
        int known = isFree ? Repertoire.choose(position, level, random) : Move.NONE;
        if (known != Move.NONE) {
            return scored(List.of(known), 0, request, pool);
        }
        boolean facesBareKing = !Bitboard.hasSeveral(position.ofColour(Colour.other(position.sideToMove())));
        SearchJob job = limited(request, facesBareKing ? Math.max(level.nodes(), BARE_KING_NODES) : level.nodes());
        if (!level.isAmateur() || facesBareKing || MoveGenerator.count(position) == 0) {
            return pool.searchAlone(job, request.control());
        }
        List<Integer> favourites = new Amateur(job, level, sound, dice).favourites();
        return scored(favourites, job.totals().nodes(), request, pool);
    }

    /** Each line of a MultiPV search gets the whole budget, so that showing more lines does not change the level. */
    private static SearchJob limited(Request request, long nodes) {
        Limits limits = request.limits();
        return request.withLimits(limits.withNodes(Math.min(limits.nodes(), nodes * request.lineCount())))
                .toJob();
    }

    /** Gives moves that are already chosen a sound score and line, since clients resign and adjudicate by them. */
    private static SearchReport scored(List<Integer> moves, long nodesSpent, Request request, SearchPool pool) {
        Request glance = request.withMoves(moves, moves.size())
                .withLimits(request.limits().withSoftNodes((long) NODES_FOR_SCORE * moves.size()))
                .reportingTo(SearchListener.SILENT);
        SearchReport found = pool.searchAlone(glance.toJob(), request.control());
        List<Line> lines = new ArrayList<>(found.lines());
        lines.sort(Comparator.comparingInt(line -> moves.indexOf(line.firstMove())));
        SearchReport report =
                new SearchReport(lines, nodesSpent + found.nodes(), 0, found.millis(), found.permilleFull());
        request.listener().onReport(report);
        return report;
    }

    /** An evaluator for the engine's own search, which errs by the level of the moment. */
    Evaluator misjudging(Evaluator sound) {
        return new Evaluator() {
            @Override
            public void reset(Position root) {
                sound.reset(root);
            }

            @Override
            public void push(Position position, int move) {
                sound.push(position, move);
            }

            @Override
            public void pop() {
                sound.pop();
            }

            @Override
            public int evaluate(Position position) {
                return sound.evaluate(position) + dice.error(position.key(), Move.NONE, searchError);
            }
        };
    }
}
