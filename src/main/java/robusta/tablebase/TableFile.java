package robusta.tablebase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import robusta.chess.Position;

/** A table that is mapped on first use. A copy that proves damaged is reported once, and gives way to the next. */
final class TableFile {
    private final TableKind kind;
    private final long material;
    private final Consumer<String> warnings;

    /** The copies not yet found damaged. The first is the one in use. */
    private final Queue<Path> copies = new ArrayDeque<>(1);

    private volatile Table table;
    private volatile boolean usable;

    TableFile(TableKind kind, long material, Consumer<String> warnings) {
        this.kind = kind;
        this.material = material;
        this.warnings = warnings;
    }

    /** Takes on a copy of the table, unless its length is impossible. Opening every file would keep a disk busy. */
    synchronized void offer(Path path) {
        if (!Files.isRegularFile(path)) {
            warn(path, "it is not a file");
            return;
        }
        try {
            TableKind.checkLength(Files.size(path));
            copies.add(path);
            usable = true;
        } catch (IOException | DamagedTableException e) {
            warn(path, describe(e));
        }
    }

    boolean isUsable() {
        return usable;
    }

    /** The stored WDL or DTZ, or {@link Prober#FAILED}. Only a DTZ table needs the position's true {@code wdl}. */
    int read(Position position, int wdl, int[] squares) {
        Table current = table;
        if (current == null && usable) {
            current = map();
        }
        if (current == null) {
            return Prober.FAILED;
        }
        try {
            return kind == TableKind.WDL ? current.wdl(position, squares) : current.dtz(position, wdl, squares);
        } catch (DamagedTableException | IndexOutOfBoundsException e) {
            discard(current, e);
            return Prober.FAILED;
        }
    }

    private synchronized Table map() {
        while (table == null && usable) {
            try {
                table = new Table(new MappedFile(copies.element()), kind, material);
            } catch (IOException | DamagedTableException e) {
                discard(null, e);
            }
        }
        return table;
    }

    private synchronized void discard(Table damaged, Exception cause) {
        // Another thread may have met the same damage first.
        if (table == damaged) {
            table = null;
            Path path = copies.remove();
            usable = !copies.isEmpty();
            warn(path, describe(cause));
        }
    }

    private static String describe(Exception cause) {
        if (cause instanceof IOException) {
            return "it cannot be read (" + cause + ")";
        }
        return cause instanceof DamagedTableException ? cause.getMessage() : "its data is damaged";
    }

    private void warn(Path path, String cause) {
        warnings.accept(ignoring(path, cause));
    }

    static String ignoring(Path path, String cause) {
        return "ignoring tablebase file " + path + ": " + cause;
    }
}
