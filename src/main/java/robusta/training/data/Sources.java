package robusta.training.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the training data in the files and folders that a user names. */
public final class Sources {
    private Sources() {}

    /**
     * Returns the shards. Games are first turned into shards in {@code folderForGames}.
     *
     * @param problems hears of each game that is skipped
     */
    public static List<Path> shards(List<Path> named, Path folderForGames, Consumer<String> problems)
            throws IOException {
        List<Path> shards = new ArrayList<>();
        GameImport games = null;
        for (Path path : named) {
            for (Path file : Files.isRegularFile(path) ? List.of(path) : filesIn(path)) {
                if (GameFiles.holdsGames(file.toString())) {
                    games = games != null ? games : new GameImport(folderForGames, problems);
                    games.add(file);
                } else {
                    shards.add(file);
                }
            }
        }
        shards.addAll(games != null ? games.finish() : List.of());
        return shards;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = listing.filter(Sources::isData).sorted().toList();
            if (files.isEmpty()) {
                throw new IOException(
                        folder + ": no " + Shard.EXTENSION + " or .pgn file is there; 'robusta datagen' makes shards");
            }
            return files;
        }
    }

    private static boolean isData(Path file) {
        return file.toString().endsWith(Shard.EXTENSION) || GameFiles.holdsGames(file.toString());
    }
}
