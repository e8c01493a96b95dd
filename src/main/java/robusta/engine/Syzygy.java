package robusta.engine;

import java.util.function.Consumer;
import robusta.search.job.SearchJob;
import robusta.search.job.SearchReport;
import robusta.search.job.SearchSpec;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;

/** The engine's use of Syzygy tablebases. A setter that can make stored scores stale says whether it has. */
final class Syzygy {
    static final int MAX_MEN = 7;

    private final Consumer<String> notices;
    private String path = "";
    private Tablebases tablebases = Tablebases.NONE;
    private Prober rootProber = tablebases.newProber();
    private int probeLimit = MAX_MEN;
    private int probeDepth = Options.PROBE_DEPTH.initialNumber();
    private boolean fiftyMoveRule = true;

    Syzygy(Consumer<String> notices) {
        this.notices = notices;
    }

    String path() {
        return path;
    }

    boolean setPath(String newPath) {
        if (newPath.equals(path)) {
            return false; // match runners repeat every option before every game
        }
        Tablebases found = Tablebases.open(newPath, notices);
        if (!newPath.isEmpty() && found.wdlCount() == 0) {
            notices.accept("SyzygyPath holds no WDL table; "
                    + (path.isEmpty() ? "playing without tablebases" : "keeping " + path));
            return false;
        }
        if (!newPath.isEmpty()) {
            notices.accept("found " + found.wdlCount() + " WDL and " + found.dtzCount() + " DTZ tablebases, of up to "
                    + found.maxPieces() + " men");
        }
        path = newPath;
        tablebases = found;
        rootProber = found.newProber();
        return true;
    }

    boolean setProbeLimit(int men) {
        boolean changes = men != probeLimit;
        probeLimit = men;
        return changes;
    }

    void setProbeDepth(int plies) {
        probeDepth = plies;
    }

    boolean setFiftyMoveRule(boolean applies) {
        boolean changes = applies != fiftyMoveRule;
        fiftyMoveRule = applies;
        return changes;
    }

    /** Searches with whatever help the tables can give. */
    SearchReport search(Request request, SearchPool pool) {
        if (request.position().pieceCount() <= probeLimit && rootProber.covers(request.position())) {
            TablebaseRoot root = new TablebaseRoot(request, rootProber, fiftyMoveRule);
            if (root.isRanked()) {
                Request narrowed = root.narrowed();
                SearchJob job = root.searchShouldProbe() ? probing(narrowed) : narrowed.toJob();
                return root.corrected(pool.search(job, request.control()));
            }
        }
        return pool.search(probing(request), request.control());
    }

    private SearchJob probing(Request request) {
        SearchSpec spec = request.toSpec()
                .withTablebases(tablebases, probeLimit, fiftyMoveRule)
                .withProbeDepth(probeDepth);
        return new SearchJob(spec, request.control(), request.listener());
    }
}
