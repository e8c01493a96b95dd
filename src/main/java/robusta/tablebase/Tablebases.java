package robusta.tablebase;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The Syzygy tables in some folders. All threads share one instance, and each probes it through its own prober. */
public final class Tablebases {
    /** No tables: every probe fails. */
    public static final Tablebases NONE = new Tablebases(List.of(), warning -> {});

    private final TableFolders wdlTables;
    private final TableFolders dtzTables;
    private final int maxPieces;

    private Tablebases(List<Path> paths, Consumer<String> warnings) {
        wdlTables = new TableFolders(TableKind.WDL, paths, warnings);
        dtzTables = new TableFolders(TableKind.DTZ, paths, warnings);
        maxPieces = wdlTables.maxPieces();
    }

    /**
     * Finds the tables in a list of folders, split by the platform's path separator. Each folder or file that cannot be
     * used is named in one warning. Some damage shows only when a file is used, so warnings may also come later, from
     * any thread that probes.
     */
    public static Tablebases open(String path, Consumer<String> warnings) {
        List<Path> paths = Arrays.stream(path.split(File.pathSeparator, -1))
                .map(String::strip)
                .filter(folder -> !folder.isEmpty())
                .distinct()
                .flatMap(folder -> TableFolders.list(folder, warnings).stream())
                .toList();
        return paths.isEmpty() ? NONE : new Tablebases(paths, warnings);
    }

    /** The number of men in the largest WDL table, or 0 if there is none. */
    public int maxPieces() {
        return maxPieces;
    }

    /** How many WDL tables were found. */
    public int wdlCount() {
        return wdlTables.size();
    }

    /** How many DTZ tables were found. */
    public int dtzCount() {
        return dtzTables.size();
    }

    /** A prober for one thread. */
    public Prober newProber() {
        return new Prober(wdlTables, dtzTables, maxPieces);
    }
}
