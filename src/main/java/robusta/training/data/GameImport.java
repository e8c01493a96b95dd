package robusta.training.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Movetext;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;
import robusta.notation.Replay;
import robusta.score.Score;
import robusta.score.WinChances;

/** Turns engine games into shards. A position's label is the score in the comment on the move made from it. */
final class GameImport {
    /** As match runners write it, for the mover: {@code +0.35/12}. A mate, {@code +M5/12}, does not match. */
    private static final Pattern SCORE = Pattern.compile("([+-]?\\d{1,3}(?:\\.\\d+)?)/\\d");

    /** Nothing this large is an evaluation. */
    private static final double MAX_PAWNS = 50;

    private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0", "*");

    private final Path folder;
    private final Consumer<String> problems;
    private final Samples samples = new Samples(Shard.POSITIONS);
    private final Quiet quiet = new Quiet();
    private final List<Path> shards = new ArrayList<>();
    private int heldOut;
    private long positions;

    /** {@code problems} hears of each game that cannot be read. */
    GameImport(Path folder, Consumer<String> problems) {
        this.folder = folder;
        this.problems = problems;
    }

    void add(Path file) throws IOException {
        long before = positions;
        GameFiles.read(file, this::addGames);
        if (positions == before) {
            problems.accept(file + ": no quiet move has a score in its comment, such as {+0.35/12}");
        }
    }

    /** Returns the shards written. Any that a larger, earlier import left are deleted, or they would pass for ours. */
    List<Path> finish() throws IOException {
        flush();
        int stale = shards.size();
        while (Files.deleteIfExists(file(stale))) {
            stale++;
        }
        return shards;
    }

    private Path file(int number) {
        return folder.resolve(String.format(Locale.ROOT, "games-%05d%s", number, Shard.EXTENSION));
    }

    private void addGames(LineReader lines) throws IOException {
        PgnReader reader = new PgnReader(lines);
        for (PgnEntry entry; (entry = reader.next()) != null; ) {
            if (entry instanceof PgnGame game) {
                addGame(game);
            } else if (entry instanceof PgnEntry.Unreadable bad
                    && !bad.problem().isEmpty()) {
                problems.accept(bad.problem());
            }
        }
    }

    private void addGame(PgnGame game) throws IOException {
        List<Movetext> text = game.movetext();
        if (samples.size() + text.size() > Shard.POSITIONS) {
            flush();
        }
        int first = samples.size();
        Position position = game.start();
        for (int i = 0; i < text.size(); i++) {
            if (text.get(i) instanceof Movetext.Play play) {
                if (i + 1 < text.size() && text.get(i + 1) instanceof Movetext.Comment comment) {
                    keep(position, play.move(), comment.text());
                }
                Replay.make(position, play.move());
            }
        }
        samples.setResults(first, RESULTS.indexOf(game.standardResult()));
        positions += samples.size() - first;
        if (samples.size() <= Shard.POSITIONS / Shard.POSITIONS_PER_HELD_OUT) {
            heldOut = samples.size();
        }
    }

    private void keep(Position position, int move, String comment) {
        Matcher score = SCORE.matcher(comment);
        if (move != Move.NONE && score.lookingAt() && quiet.holds(position, move)) {
            double pawns = Double.parseDouble(score.group(1));
            if (Math.abs(pawns) < MAX_PAWNS) {
                samples.add(position, Score.clampEvaluation(WinChances.scoreOf(100 * pawns)));
            }
        }
    }

    private void flush() throws IOException {
        if (samples.size() == 0) {
            return;
        }
        int held = 2 * heldOut <= samples.size() ? heldOut : 0; // a small shard is better trained on
        samples.shuffle(held, Seeds.random(shards.size()));
        Files.createDirectories(folder);
        Path file = file(shards.size());
        Shard.write(file, samples, held, 0, shards.size(), Shard.Origin.GAMES);
        shards.add(file);
        samples.clear();
        heldOut = 0;
    }
}
