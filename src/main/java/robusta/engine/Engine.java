package robusta.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import robusta.chess.Position;
import robusta.nnue.Evaluator;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.search.hash.HashFile;
import robusta.search.job.Limits;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/**
 * One chess engine, which shares nothing with any other. Calls take turns, so a setting waits for a search to end; a
 * search is stopped through its {@link SearchControl}. A refused setting throws {@link OptionException}.
 */
public final class Engine implements AutoCloseable {
    private final SearchPool pool;
    private final Openings openings;
    private final Syzygy syzygy = new Syzygy(this::notice);
    private final Handicap handicap;
    private volatile Consumer<String> notices = ignored -> {};
    private final HashButtons hashButtons = new HashButtons(this, this::notice);
    private volatile Network network;

    /** For what is evaluated outside the pool. Null until it is needed. */
    private Evaluator ownEvaluator;

    private boolean limitsStrength;
    private int elo = Options.ELO.initialNumber();
    private int skill = Options.SKILL.initialNumber();
    private int multiPv = Options.MULTI_PV.initialNumber();
    private volatile boolean closed;

    /** An engine with the default options. */
    public Engine() {
        this(Options.HASH.initialNumber(), Options.THREADS.initialNumber());
    }

    public Engine(int hashMegabytes, int threads) {
        this(hashMegabytes, threads, NetworkFile.shipped());
    }

    public Engine(int hashMegabytes, int threads, Network network) {
        this(hashMegabytes, threads, network, new SplittableRandom());
    }

    /** {@code random} picks book moves and misjudgements. */
    Engine(int hashMegabytes, int threads, Network network, SplittableRandom random) {
        this.network = network;
        this.openings = new Openings(random, this::notice);
        this.handicap = new Handicap(random);
        this.pool = new SearchPool(
                evaluators(network, false), Options.HASH.inRange(hashMegabytes), Options.THREADS.inRange(threads));
    }

    /** Where remarks for the user go, such as a damaged tablebase or a proof. Any search thread may send one. */
    public void onNotice(Consumer<String> listener) {
        notices = listener;
    }

    private void notice(String text) {
        notices.accept(text);
    }

    public synchronized int hashMegabytes() {
        return pool().megabytes();
    }

    public synchronized void setHash(int megabytes) {
        pool().resize(Options.HASH.inRange(megabytes), threads());
    }

    public synchronized int threads() {
        return pool().threadCount();
    }

    public synchronized void setThreads(int count) {
        pool().resize(hashMegabytes(), Options.THREADS.inRange(count));
    }

    /** How many of the best moves get a line of their own. */
    public synchronized void setMultiPv(int lines) {
        multiPv = Options.MULTI_PV.inRange(lines);
    }

    /** Evaluates with the network in this file, or with the built-in one if it is null. */
    public synchronized void setEvalFile(Path file) {
        Network chosen;
        try {
            chosen = file == null ? NetworkFile.shipped() : NetworkFile.read(file);
        } catch (IOException unusable) {
            throw new OptionException("EvalFile " + unusable.getMessage(), unusable);
        }
        if (chosen != network) {
            pool().setEvaluators(evaluators(chosen, handicap.isOn()));
            network = chosen;
            ownEvaluator = null;
        }
    }

    /** Whether to play at the rating given to {@link #setElo}, on one thread and without tablebases. */
    public synchronized void setLimitStrength(boolean on) {
        playAt(on ? elo : Handicap.eloOfSkill(skill));
        limitsStrength = on;
    }

    public synchronized void setElo(int rating) {
        elo = Options.ELO.inRange(rating);
        setLimitStrength(limitsStrength);
    }

    /** Below the highest level, weakens the engine. {@link #setLimitStrength} overrules it. */
    public synchronized void setSkillLevel(int level) {
        Options.SKILL.inRange(level);
        playAt(limitsStrength ? elo : Handicap.eloOfSkill(level));
        skill = level;
    }

    private void playAt(int rating) {
        boolean weakened = rating != Handicap.FULL_STRENGTH;
        if (weakened != handicap.isOn()) {
            pool().setEvaluators(evaluators(network, weakened));
        }
        clearIf(handicap.setElo(rating));
    }

    private Supplier<Evaluator> evaluators(Network chosen, boolean misjudging) {
        return () -> misjudging ? handicap.misjudging(chosen.evaluator()) : chosen.evaluator();
    }

    /** Folders split by the platform's path separator, or none. What cannot be used is named in a notice. */
    public synchronized void setSyzygyPath(String path) {
        clearIf(syzygy.setPath(path));
    }

    /** The folders in use: the last that held a table, or none. */
    public synchronized String syzygyPath() {
        return syzygy.path();
    }

    synchronized void setSyzygyProbeDepth(int plies) {
        syzygy.setProbeDepth(plies);
    }

    synchronized void setSyzygyProbeLimit(int men) {
        clearIf(syzygy.setProbeLimit(men));
    }

    public synchronized void setSyzygyFiftyMoveRule(boolean applies) {
        clearIf(syzygy.setFiftyMoveRule(applies));
    }

    public synchronized void setOwnBook(boolean on) {
        openings.setEnabled(on);
    }

    /** A Polyglot book, or null for none. */
    public synchronized void setBookFile(Path file) {
        openings.setFile(file);
    }

    /** Unlike every other call, this does not wait for a search to end. A message names the file and the cause. */
    public void saveHash(Path file) throws IOException {
        requireFullStrength(file);
        HashFile.save(file, pool().table(), NetworkFile.checksum(network));
    }

    /** What is loaded outlasts {@link #newGame} until it has been searched with. A refusal leaves the table alone. */
    public synchronized void loadHash(Path file) throws IOException {
        requireFullStrength(file);
        HashFile.load(file, pool().table(), NetworkFile.checksum(network));
        pool().noteLoaded();
    }

    private void requireFullStrength(Path file) throws IOException {
        if (handicap.isOn()) {
            throw new IOException(file + ": a weakened engine keeps no analysis; play at full strength first");
        }
    }

    synchronized boolean hasEmptyHash() {
        return pool().isClean();
    }

    HashButtons hashButtons() {
        return hashButtons;
    }

    private void clearIf(boolean storedScoresAreStale) {
        if (storedScoresAreStale) {
            clear();
        }
    }

    /** Forgets every earlier search. With one thread, the next one then gives the same result every time. */
    public synchronized void clear() {
        pool().clear();
    }

    /** Call between games. */
    public synchronized void newGame() {
        clearIf(!pool().isJustLoaded()); // GUIs announce a new game before they analyse
        handicap.newGame();
    }

    /** The network's value for the side to move, without a search. */
    public synchronized int evaluate(Position position) {
        ownEvaluator().reset(position);
        return ownEvaluator().evaluate(position);
    }

    private Evaluator ownEvaluator() {
        if (ownEvaluator == null) {
            ownEvaluator = network.evaluator();
        }
        return ownEvaluator;
    }

    /** Searches every move, silently, until a limit is reached. */
    public SearchReport search(Position position, Limits limits) {
        return search(position, limits, new SearchControl(false), List.of(), SearchListener.SILENT);
    }

    /**
     * Searches until a limit is reached, the control stops it, or the caller is interrupted. The position must stay as
     * it is meanwhile. The result is the last word, and the listener is not sent it: another thread's line, or an
     * unfinished iteration's, may have overruled what the listener last heard. A mate limit calls the exact solver.
     *
     * @param rootMoves the moves to choose from; empty for all
     */
    public synchronized SearchReport search(
            Position position,
            Limits limits,
            SearchControl control,
            Collection<Integer> rootMoves,
            SearchListener listener) {
        if (limits.mateMoves() > 0) {
            return solve(position, limits, control, rootMoves, listener).report();
        }
        Request request = new Request(position, limits, control, rootMoves, multiPv, listener);
        Optional<Request> fromBook = openings.consult(request);
        if (fromBook.isPresent()) {
            return pool().searchAlone(fromBook.get().toJob(), control);
        }
        return handicap.isOn() ? handicap.search(request, pool(), ownEvaluator()) : syzygy.search(request, pool());
    }

    /** A {@link #search} with a mate limit, which also tells what was proved. */
    public synchronized MateReport solve(
            Position position,
            Limits limits,
            SearchControl control,
            Collection<Integer> rootMoves,
            SearchListener listener) {
        Request request = new Request(position, limits, control, rootMoves, multiPv, listener);
        return MateHunt.search(request, pool(), this::notice);
    }

    /** Ends the threads and frees the table. */
    @Override
    public synchronized void close() {
        closed = true;
        pool.close();
    }

    private SearchPool pool() {
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
        return pool;
    }
}
