package robusta.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import robusta.api.GameRecord;
import robusta.io.AtomicFile;

/** Where a game is kept. It is written after every move, so no way of ending the program loses it. */
public final class GameFile {
    private final Path path;
    private final PrintWriter out;
    private boolean keepsUp;

    /** A file that already holds something is left alone: beside {@code game.pgn} comes {@code game-2.pgn}. */
    public GameFile(Path wanted, PrintWriter out) throws IOException {
        Path free = wanted;
        for (int number = 2; Files.isRegularFile(free) && Files.size(free) > 0; number++) {
            String name = wanted.getFileName().toString();
            free = wanted.resolveSibling(name.replaceFirst("(?i)(\\.pgn)?(\\.gz)?$", "-" + number + "$0"));
        }
        this.path = free;
        this.out = out;
        this.keepsUp = !Files.exists(path) || Files.isRegularFile(path); // a pipe or a device gets the game once
        if (keepsUp || Files.isDirectory(path)) {
            AtomicFile.create(path).close(); // so that a bad path is named before the first move
        }
    }

    Path path() {
        return path;
    }

    /** A failure does not end the game. */
    void saveSoFar(GameRecord game) {
        try {
            if (keepsUp) {
                write(game);
            }
        } catch (IOException failed) {
            keepsUp = false;
            out.println("Not saved: " + failed.getMessage() + ". It will be tried again at the end.");
        }
    }

    /** After a failure the game is printed instead. */
    void saveFinished(GameRecord game) throws IOException {
        try {
            write(game);
        } catch (IOException failed) {
            out.println(game.toPgn());
            throw failed;
        }
    }

    private void write(GameRecord game) throws IOException {
        try (AtomicFile file = AtomicFile.create(path)) {
            file.writer().write(game.toPgn());
            file.commit();
        }
    }
}
