package robusta.search;

import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.endgame.BareKing;
import robusta.endgame.MateOracle;
import robusta.nnue.Evaluator;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.hash.HashEntry;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.SearchJob;
import robusta.search.params.Params;
import robusta.search.params.Switches;

/** Walks the tree for one thread: keeps position, evaluator and frames in step, counts nodes, and notices the stop. */
final class Walker {
    private static final int HALF_OPTIMISM_SCORE = 100;

    final Position position = new Position();
    final Histories histories;
    final Corrections corrections;
    final Frame root;
    final TablebaseProbe tablebases = new TablebaseProbe(position);
    final TranspositionTable table;

    private final Evaluator evaluator;
    private SearchJob job;

    /** Null unless the root has a mate table that is solved. */
    private MateOracle oracle;

    /** By colour, what is added to the evaluation. */
    private final int[] optimism = new int[2];

    private long nodes;
    private long publishedNodes;
    private long nextPoll;
    private boolean aborted;
    private int deepestPly;

    /** {@code pawnHistory} and {@code errors} are the tables that all threads share beside the hash table. */
    Walker(Evaluator evaluator, TranspositionTable table, short[] pawnHistory, short[] errors) {
        this.histories = new Histories(position, pawnHistory);
        this.corrections = new Corrections(position, errors);
        this.evaluator = evaluator;
        this.table = table;
        this.root = Frame.chain(position, histories, table);
    }

    void start(SearchJob newJob) {
        job = newJob;
        position.copyFrom(job.spec().root());
        evaluator.reset(position);
        tablebases.start(job);
        oracle = MateOracle.of(position);
        nodes = 0;
        publishedNodes = 0;
        nextPoll = job.stopRule().nodesToNextPoll();
        aborted = false;
        deepestPly = 0;
        histories.fade();
        expect(Score.DRAW);
        root.killer = Move.NONE;
        root.cutoffs = 0;
        root.child.cutoffs = 0;
    }

    /** Takes up a mate table that was not solved when the search began. Call at the root. */
    void refreshOracle() {
        oracle = oracle == null ? MateOracle.of(position) : oracle;
    }

    /** The side that the root's score favours gets a small bonus, so it shuns draws and the other seeks them. */
    void expect(int rootScore) {
        int bonus = Params.OPTIMISM.get() * rootScore / (Math.abs(rootScore) + HALF_OPTIMISM_SCORE);
        optimism[position.sideToMove()] = bonus;
        optimism[Colour.other(position.sideToMove())] = -bonus;
    }

    /** The root moves that are worth a search. */
    int[] rootCandidates() {
        int[] allowed = job.spec().rootMoveArray();
        return oracle != null && job.spec().lineCount() == 1 ? oracle.quickest(position, allowed) : allowed;
    }

    /** The moves made so far, null moves not counted. */
    long nodes() {
        return nodes;
    }

    /** Once true, every score is meaningless and the search must only unwind. */
    boolean aborted() {
        return aborted;
    }

    /** The deepest ply reached on a principal variation since the last call. */
    int takeDeepestPly() {
        int deepest = deepestPly;
        deepestPly = 0;
        return deepest;
    }

    void make(Frame node, int move) {
        node.move = move;
        node.pieceTo = histories.pieceTo(move);
        node.continuationRow = Histories.continuationRow(move, node.pieceTo);
        evaluator.push(position, move);
        position.make(move);
        if (++nodes >= nextPoll) {
            poll();
        }
    }

    void unmake() {
        position.unmake();
        evaluator.pop();
    }

    void makeNull(Frame node) {
        node.move = Move.NONE;
        node.pieceTo = Histories.NO_PIECE_TO;
        node.continuationRow = Histories.NO_ROW;
        position.makeNull();
    }

    void unmakeNull() {
        position.unmake();
    }

    private void poll() {
        publishNodes();
        aborted = job.stopRule().mustStop();
        nextPoll = nodes + job.stopRule().nodesToNextPoll();
    }

    void publishNodes() {
        job.totals().addNodes(nodes - publishedNodes);
        publishedNodes = nodes;
    }

    /** Readies a frame for the current position. */
    void enter(Frame node, boolean isPv) {
        node.isPv = isPv;
        node.inCheck = position.inCheck();
        node.pvLength = 0;
        if (isPv) {
            deepestPly = Math.max(deepestPly, node.ply);
        }
    }

    /** The score if the line ends here: by the rules, its length, the search's end or a mate table. Else NONE. */
    int finalScore(Frame node) {
        if (Draws.isDraw(position, node.ply) || node.ply >= Score.MAX_PLY || aborted) {
            return Score.DRAW;
        }
        return oracle == null ? Score.NONE : askOracle(node);
    }

    private int askOracle(Frame node) {
        int score = oracle.score(position, node.ply);
        if (node.isPv && score != Score.NONE && score != Score.DRAW) {
            node.pvLength = oracle.writeLine(position, node.pv);
        }
        return score;
    }

    /** Whether the rules or a table prove that a root move draws. */
    boolean isDrawnBy(int move) {
        position.make(move);
        boolean isDrawn = Draws.isDraw(position)
                || (!position.inCheck() && MoveGenerator.count(position) == 0)
                || (oracle != null && oracle.score(position, 1) == Score.DRAW)
                || (tablebases.applies(Score.MAX_PLY) && !Score.isDecisive(tablebases.score(1)));
        position.unmake();
        return isDrawn;
    }

    /** A mover who can repeat a position has a draw in hand. */
    int alphaWithRepetition(Frame node, int alpha) {
        boolean hasDraw =
                alpha < Score.DRAW && Switches.UPCOMING_REPETITION.isOn() && Draws.canRepeat(position, node.ply);
        return hasDraw ? Score.DRAW : alpha;
    }

    /** Reads the corrections first, so that their cache misses overlap the table's. */
    void probe(Frame node) {
        node.correction = corrections.of(node);
        long entry = table.probe(position.key());
        node.hashEntry = entry;
        node.hashMove = HashEntry.move(entry);
        node.hashScore = Score.shiftDistance(HashEntry.score(entry), -node.ply);
        node.wasPv = node.isPv || HashEntry.wasPv(entry);
    }

    void store(Frame node, int move, int score, int depth, int bound) {
        int fromHere = Score.shiftDistance(score, node.ply);
        table.store(position.key(), HashEntry.of(move, fromHere, node.rawEvaluation, depth, bound, node.wasPv));
    }

    /** Fills in the frame's evaluations, after {@link #probe}. */
    void evaluate(Frame node) {
        if (node.inCheck) {
            node.rawEvaluation = Score.NONE;
            node.evaluation = Score.NONE;
            node.estimate = Score.NONE;
            node.correction = 0;
            return;
        }
        int stored = node.hashEntry == HashEntry.MISS ? Score.NONE : HashEntry.evaluation(node.hashEntry);
        int raw = stored == Score.NONE ? rawEvaluation() : stored; // a colliding entry may come from a check
        boolean isSureWin = BareKing.isSureWin(raw); // any adjustment would drown its small steps
        node.rawEvaluation = raw;
        node.correction = Switches.CORRECTIONS.isOn() && !isSureWin ? node.correction : 0;
        node.evaluation = Score.clampEvaluation(
                isSureWin ? raw : damped(raw + optimism[position.sideToMove()]) + node.correction);
        boolean tableKnowsBetter = Bound.settles(HashEntry.bound(node.hashEntry), node.hashScore, node.evaluation)
                && !Score.isDecisive(node.hashScore);
        node.estimate = tableKnowsBetter ? node.hashScore : node.evaluation;
    }

    int rawEvaluation() {
        int known = oracle == null ? BareKing.evaluate(position) : oracle.evaluate(position);
        return known == Score.NONE ? Judgement.of(position, evaluator) : known;
    }

    /** An advantage fades as the fifty-move count rises, which makes the search prefer progress to shuffling. */
    private int damped(int raw) {
        int horizon = Params.FIFTY_MOVE_HORIZON.get();
        return raw * (horizon - Math.min(position.halfmoveClock(), Draws.FIFTY_MOVE_PLIES)) / horizon;
    }
}
