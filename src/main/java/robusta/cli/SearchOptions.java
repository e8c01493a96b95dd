package robusta.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robusta.analysis.Analyst;
import robusta.engine.Engine;
import robusta.engine.Heap;
import robusta.engine.OptionException;
import robusta.engine.Options;
import robusta.engine.WarmUp;
import robusta.search.job.Limits;

/** The limits and engine settings that {@code epd}, {@code analyse} and {@code annotate} share. */
final class SearchOptions {
    /** What an engine of one thread needs beside its table, with room to spare. */
    private static final int ENGINE_MEGABYTES = 8;

    private final Set<String> noticed = ConcurrentHashMap.newKeySet();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--movetime", paramLabel = "MS", description = "Search a position for this many milliseconds.")
    Long moveMillis;

    @Option(names = "--nodes", paramLabel = "N", description = "Search a position for this many nodes.")
    Long nodes;

    @Option(names = "--depth", paramLabel = "D", description = "Search a position to this depth.")
    Integer depth;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on (default: 1).")
    int threads = 1;

    @Option(names = "--hash", paramLabel = "MB", description = "The size of the hash table (default: 16).")
    int hash = 16;

    @Option(names = "--syzygy", paramLabel = "PATH", description = "Folders of Syzygy tablebases.")
    String syzygy;

    boolean hasLimit() {
        return moveMillis != null || nodes != null || depth != null;
    }

    /** The first limit reached ends a search. */
    Limits limits(Limits ifNoneIsGiven) {
        Limits limits = hasLimit() ? Limits.NONE : ifNoneIsGiven;
        if (moveMillis != null) {
            BadInputException.requireRange("--movetime", moveMillis, 1, Long.MAX_VALUE);
            limits = limits.withMoveMillis(moveMillis);
        }
        if (nodes != null) {
            BadInputException.requireRange("--nodes", nodes, 1, Long.MAX_VALUE);
            limits = limits.withNodes(nodes);
        }
        if (depth != null) {
            BadInputException.requireRange("--depth", depth, 1, Limits.MAX_DEPTH);
            limits = limits.withDepth(depth);
        }
        return limits;
    }

    int threads() {
        BadInputException.requireRange("--threads", threads, 1, Options.THREADS.max());
        return threads;
    }

    Analyst newAnalyst(int searchThreads) {
        try {
            return analystOf(newEngine(searchThreads));
        } catch (OptionException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }

    /** An analyst of one thread for each of {@code --threads}, each with a hash table of its own. */
    List<Analyst> newAnalystPerThread() {
        List<Analyst> analysts = new ArrayList<>();
        try {
            while (analysts.size() < threads()) {
                analysts.add(analystOf(newEngine(1)));
            }
            return analysts;
        } catch (OptionException | OutOfMemoryError full) {
            analysts.forEach(Analyst::close);
            analysts.clear();
            // Some collectors keep a third of the heap for young objects.
            long needed = (long) threads * (hash + ENGINE_MEGABYTES) * 3 / 2 + 256;
            throw new BadInputException(
                    "--threads " + threads + ", each with --hash " + hash
                            + ", does not fit Java's heap: ask for less, or " + Heap.howToSet(needed),
                    full);
        }
    }

    private Engine newEngine(int searchThreads) {
        BadInputException.requireRange("--hash", hash, 1, Options.HASH.max());
        return new Engine(hash, searchThreads);
    }

    private Analyst analystOf(Engine engine) {
        engine.onNotice(this::notice);
        try {
            if (syzygy != null) {
                engine.setSyzygyPath(syzygy);
            }
            return new Analyst(engine);
        } catch (OptionException e) {
            engine.close();
            throw new BadInputException(e.getMessage(), e);
        }
    }

    /** Once, however many engines have the same to say. */
    private void notice(String text) {
        if (noticed.add(text)) {
            command.commandLine().getErr().println(text.replace("SyzygyPath", "--syzygy"));
        }
    }

    /** Or the first positions would get their time while the search is still being compiled. */
    void warmUpIfTimed() {
        if (moveMillis != null) {
            WarmUp warmUp = new WarmUp();
            warmUp.start();
            warmUp.await();
        }
    }
}
