package robusta.analysis;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import robusta.io.AtomicFile;
import robusta.nnue.NetworkFile;
import robusta.search.hash.HashFile;

/** Keeps an analyst's hash table in a file: loads it at the start, and saves it at intervals and when closed. */
public final class HashKeeper implements Closeable {
    private final Analyst analyst;
    private final Path file;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private boolean closed;

    private HashKeeper(Analyst analyst, Path file) {
        this.analyst = analyst;
        this.file = file;
    }

    /** The size of the table in a file of the built-in network; empty if nothing is saved there yet. */
    public static OptionalInt savedMegabytes(Path file) throws IOException {
        return HashFile.exists(file)
                ? OptionalInt.of(HashFile.megabytes(file, NetworkFile.checksum(NetworkFile.shipped())))
                : OptionalInt.empty();
    }

    /**
     * Refuses a file that cannot be loaded or written, before any work is at stake.
     *
     * @param warnings hears of a save that failed while the analysis goes on
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the task reports its own failures
    public static HashKeeper open(Analyst analyst, Path file, Duration interval, Consumer<String> warnings)
            throws IOException {
        AtomicFile.create(file).close();
        if (HashFile.exists(file)) {
            analyst.loadHash(file);
        }
        HashKeeper keeper = new HashKeeper(analyst, file);
        long millis = interval.toMillis();
        keeper.timer.scheduleWithFixedDelay(
                () -> keeper.saveMeanwhile(warnings), millis, millis, TimeUnit.MILLISECONDS);
        return keeper;
    }

    private synchronized void saveMeanwhile(Consumer<String> warnings) {
        try {
            if (!closed) {
                analyst.saveHash(file);
            }
        } catch (IOException e) {
            warnings.accept("the hash table was not saved, but the analysis goes on: " + e.getMessage());
        }
    }

    /** Waits for a save that is under way, so that its older table cannot replace the last one. */
    @Override
    public synchronized void close() throws IOException {
        closed = true;
        timer.shutdown();
        analyst.saveHash(file);
    }
}
