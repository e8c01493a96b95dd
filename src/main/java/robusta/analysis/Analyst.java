package robusta.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import robusta.chess.Position;
import robusta.engine.Engine;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/** An engine that runs one search after another, until any thread stops it for good. */
public final class Analyst implements AutoCloseable {
    private final Engine engine;
    private final SearchControl control = new SearchControl(false);

    /** Takes over the engine. */
    public Analyst(Engine engine) {
        this.engine = engine;
    }

    /** Chooses among these moves; among all if there are none. If stopped, returns the best lines so far. */
    public SearchReport search(
            Position position, Limits limits, Collection<Integer> moves, int lines, SearchListener listener) {
        engine.setMultiPv(lines);
        control.restartStopwatch();
        return engine.search(position, limits, control, moves, listener);
    }

    /** For a position that has a legal move. Throws {@link CancellationException} rather than answer in haste. */
    public Line bestLine(Position position, Limits limits) {
        return bestLine(position, limits, List.of());
    }

    /** As {@link #bestLine(Position, Limits)}, but chooses among these moves; among all if there are none. */
    public Line bestLine(Position position, Limits limits, Collection<Integer> moves) {
        return searchFully(position, limits, moves, SearchListener.SILENT)
                .lines()
                .get(0);
    }

    /** Throws {@link CancellationException} rather than answer in haste. */
    public SearchReport searchFully(Position position, Limits limits, SearchListener listener) {
        return searchFully(position, limits, List.of(), listener);
    }

    private SearchReport searchFully(
            Position position, Limits limits, Collection<Integer> moves, SearchListener listener) {
        requireRunning();
        SearchReport report = search(position, limits, moves, 1, listener);
        requireRunning();
        return report;
    }

    /** Empties the hash table, so that what follows does not depend on what came before. */
    public void forget() {
        requireRunning();
        engine.clear();
    }

    /** Replaces the hash table's contents with a saved one's. */
    void loadHash(Path file) throws IOException {
        engine.loadHash(file);
    }

    /** Any thread may call this, even during a search. */
    void saveHash(Path file) throws IOException {
        engine.saveHash(file);
    }

    public void stop() {
        control.stop();
    }

    public boolean isStopped() {
        return control.isStopped();
    }

    private void requireRunning() {
        if (isStopped()) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        stop();
        engine.close();
    }
}
