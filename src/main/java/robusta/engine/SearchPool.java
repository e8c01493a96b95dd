package robusta.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import robusta.nnue.Evaluator;
import robusta.search.Searcher;
import robusta.search.hash.TranspositionTable;
import robusta.search.job.Line;
import robusta.search.job.SearchControl;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchReport;
import robusta.search.job.Votes;

/** Lazy SMP: one searcher a thread, and the table that they share. */
final class SearchPool {
    /** What must stay free beside the table and the searchers, or a search could fail for want of memory. */
    private static final int SPARE_MEGABYTES = 8;

    private final SearchThreads threads = new SearchThreads();
    private final List<Searcher> searchers = new ArrayList<>();
    private Supplier<Evaluator> evaluators;
    private volatile TranspositionTable table;
    private boolean clean = true;
    private boolean justLoaded;

    /** Throws {@link OptionException} if memory cannot hold it. */
    SearchPool(Supplier<Evaluator> evaluators, int megabytes, int threadCount) {
        this.evaluators = evaluators;
        if (!tryToHold(megabytes, threadCount)) {
            close();
            throw doesNotFit(megabytes, threadCount);
        }
    }

    int megabytes() {
        return table.megabytes();
    }

    TranspositionTable table() {
        return table;
    }

    boolean isClean() {
        return clean;
    }

    /** Whether the table was filled from a file, and has not been searched with or emptied since. */
    boolean isJustLoaded() {
        return justLoaded && !clean;
    }

    void noteLoaded() {
        clean = false;
        justLoaded = true;
    }

    int threadCount() {
        return searchers.size();
    }

    /** Throws {@link OptionException} if memory cannot hold the new sizes, and then keeps the old ones. */
    void resize(int megabytes, int threadCount) {
        int oldMegabytes = megabytes();
        int oldThreadCount = threadCount();
        if (megabytes == oldMegabytes && threadCount == oldThreadCount) {
            return;
        }
        if (megabytes + SPARE_MEGABYTES > Heap.maxMegabytes()) {
            throw doesNotFit(megabytes, threadCount);
        }
        if (!tryToHold(megabytes, threadCount)) {
            restore(oldMegabytes, oldThreadCount);
            throw doesNotFit(megabytes, threadCount);
        }
    }

    /** Throws {@link OptionException} if memory cannot hold the new evaluators, and then keeps the old kind. */
    void setEvaluators(Supplier<Evaluator> newEvaluators) {
        Supplier<Evaluator> oldEvaluators = evaluators;
        int threadCount = threadCount();
        clear(); // the table holds evaluations
        searchers.clear();
        evaluators = newEvaluators;
        if (!tryToHold(megabytes(), threadCount)) {
            searchers.clear();
            evaluators = oldEvaluators;
            restore(megabytes(), threadCount);
            throw doesNotFit(megabytes(), threadCount);
        }
    }

    private boolean tryToHold(int megabytes, int threadCount) {
        try {
            if (table == null || table.megabytes() != megabytes) {
                replaceTable(megabytes);
            }
            while (searchers.size() > threadCount) {
                searchers.remove(searchers.size() - 1);
            }
            while (searchers.size() < threadCount) {
                searchers.add(
                        searchers.isEmpty()
                                ? new Searcher(evaluators.get(), table)
                                : searchers.get(0).newHelper(evaluators.get(), searchers.size()));
            }
            threads.resize(threadCount);
            Heap.requireFree(SPARE_MEGABYTES);
            return true;
        } catch (OutOfMemoryError full) {
            searchers.clear(); // frees enough to go on with
            return false;
        }
    }

    private void replaceTable(int megabytes) {
        if (table != null) {
            // The old table goes first, as the heap may hold either but not both. Only a full collection returns its
            // pages to the system.
            searchers.clear();
            table = null;
            System.gc();
        }
        table = new TranspositionTable(megabytes);
        clean = true;
    }

    /** Something else in the JVM may have taken the memory meanwhile, so the old sizes are tried first, not trusted. */
    private void restore(int megabytes, int threadCount) {
        if (!tryToHold(megabytes, threadCount) && !tryToHold(1, 1)) {
            throw new OutOfMemoryError("no room for the smallest hash table");
        }
    }

    private static OptionException doesNotFit(int megabytes, int threadCount) {
        // Some collectors keep a third of the heap for young objects.
        long advised = Math.max(Heap.maxMegabytes() + 256, (megabytes + 8L * threadCount) * 3 / 2 + 256);
        return new OptionException("Hash " + megabytes + " with Threads " + threadCount
                + " does not fit Java's heap of " + Heap.maxMegabytes() + " MB; " + Heap.howToSet(advised));
    }

    /** Forgets every earlier search. Free if there has been none since the last time. */
    void clear() {
        if (!clean) {
            int parts = threadCount();
            threads.run(parts, part -> clearPart(part, parts), () -> {});
            clean = true;
        }
    }

    private Void clearPart(int part, int parts) {
        table.clearPart(part, parts);
        searchers.get(part).clear();
        return null;
    }

    /** Searches on all threads. An interrupt of the caller stops the control. */
    SearchReport search(SearchJob job, SearchControl control) {
        return search(job, control, threadCount());
    }

    /** Searches on one thread, so that the result depends on the limits alone. */
    SearchReport searchAlone(SearchJob job, SearchControl control) {
        return search(job, control, 1);
    }

    private SearchReport search(SearchJob job, SearchControl control, int threadCount) {
        clean = false;
        justLoaded = false;
        table.newSearch();
        List<List<Line>> results = threads.run(threadCount, number -> search(job, number), control::stop);
        List<Line> mainLines = results.get(0);
        if (mainLines.size() != 1) { // a vote could not rank several lines
            return job.report(mainLines, table);
        }
        List<Line> candidates = new ArrayList<>();
        for (List<Line> lines : results) {
            // A helper that was stopped in its first iteration has little more than a guess.
            if (candidates.isEmpty() || lines.get(0).depth() > 1) {
                candidates.add(lines.get(0));
            }
        }
        return job.report(List.of(Votes.winner(candidates)), table);
    }

    private List<Line> search(SearchJob job, int thread) {
        Searcher searcher = searchers.get(thread);
        return thread == 0 ? searcher.search(job) : searcher.help(job);
    }

    void close() {
        threads.resize(0);
        searchers.clear();
        table = null;
    }
}
