package robusta.tablebase;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The tables of one kind, by material. Looking one up allocates nothing. */
final class TableFolders {
    private final long[] materials;
    private final TableFile[] files;

    TableFolders(TableKind kind, List<Path> paths, Consumer<String> warnings) {
        SortedMap<Long, TableFile> found = new TreeMap<>();
        for (Path path : paths) {
            if (!isOfKind(path, kind)) {
                continue;
            }
            String name = path.getFileName().toString();
            long material = Material.parse(
                    name.substring(0, name.length() - kind.extension().length()));
            if (material == Material.NONE) {
                warnings.accept(TableFile.ignoring(path, "its name is not that of a table of 3 to 7 men"));
            } else {
                found.computeIfAbsent(Material.canonical(material), key -> new TableFile(kind, key, warnings))
                        .offer(path);
            }
        }
        found.values().removeIf(file -> !file.isUsable());
        materials = found.keySet().stream().mapToLong(Long::longValue).toArray();
        files = found.values().toArray(TableFile[]::new);
    }

    /** The files in a folder that are named like tables of either kind. Warns if there are none. */
    static List<Path> list(String folder, Consumer<String> warnings) {
        List<Path> paths = new ArrayList<>();
        String problem = "it holds no .rtbw or .rtbz files";
        try {
            if (Files.isDirectory(Path.of(folder))) {
                try (Stream<Path> entries = Files.list(Path.of(folder))) {
                    entries.filter(path -> isOfKind(path, TableKind.WDL) || isOfKind(path, TableKind.DTZ))
                            .sorted()
                            .forEachOrdered(paths::add);
                }
            } else {
                problem = "there is no such folder";
            }
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            problem = "it cannot be read (" + e + ")";
        }
        if (paths.isEmpty()) {
            warnings.accept("ignoring tablebase folder " + folder + ": " + problem);
        }
        return paths;
    }

    private static boolean isOfKind(Path path, TableKind kind) {
        return path.toString().endsWith(kind.extension());
    }

    int size() {
        return files.length;
    }

    int maxPieces() {
        return Arrays.stream(materials).mapToInt(Material::men).max().orElse(0);
    }

    /** The table for this material in either colouring, or null. */
    TableFile find(long material) {
        int at = Arrays.binarySearch(materials, Material.canonical(material));
        return at < 0 ? null : files[at];
    }
}
