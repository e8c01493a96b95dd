package robusta.api;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import robusta.io.LineReader;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Streams the games of a PGN text of any size. It is for one thread at a time. */
public final class GameReader implements Closeable {
    private final LineReader lines;
    private final PgnReader entries;

    /**
     * Takes over a reader.
     *
     * @param name what messages call the text, such as its file's name
     */
    public GameReader(String name, Reader text) {
        this.lines = new LineReader(name, text);
        this.entries = new PgnReader(lines);
    }

    /**
     * The next game, or none at the end. Text between games is passed over.
     *
     * @throws IllegalArgumentException with the line and the cause, for a game that cannot be read; the next call goes
     *     on with the game after it
     */
    public Optional<GameRecord> next() throws IOException {
        for (PgnEntry entry = entries.next(); entry != null; entry = entries.next()) {
            if (entry instanceof PgnGame game) {
                return Optional.of(new GameRecord(game));
            }
            if (entry instanceof PgnEntry.Unreadable bad && !bad.problem().isEmpty()) {
                throw new IllegalArgumentException(bad.problem());
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
