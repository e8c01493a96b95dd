package robusta.analysis.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.Fen;
import robusta.notation.PgnEntry;
import robusta.notation.PgnGame;
import robusta.notation.PgnReader;

/** Reviews that need not be made again: in the game itself, or in what an earlier run wrote. */
public final class EarlierReviews {
    /** About 7,000 games, and a fifth of the smallest heap that a review is meant to run in. */
    private static final long MAX_PLIES = 500_000;

    private final Effort least;
    private final Map<UUID, Findings> byMoves = new HashMap<>();
    private long plies;

    /** {@code least} is the effort below which a review does not count; null if none does. */
    public EarlierReviews(Effort least) {
        this.least = least;
    }

    /** Takes in the file that this run will replace, and what interrupted runs have left beside it. */
    public void addOutput(Path out, Consumer<String> messages) {
        if (least == null || !Files.isRegularFile(out)) {
            return;
        }
        for (Path file : withPartialRuns(out)) {
            try (LineReader lines = TextInput.QUIET.open(file)) {
                addAll(new PgnReader(lines));
            } catch (IOException e) {
                messages.accept(e.getMessage() + " (no more of its reviews are reused)");
            }
        }
        if (plies >= MAX_PLIES) {
            messages.accept(out + ": only its first " + byMoves.size() + " reviews are reused. In place, all are");
        }
    }

    private static List<Path> withPartialRuns(Path out) {
        String name = out.getFileName().toString();
        try (Stream<Path> folder = Files.list(out.toAbsolutePath().getParent())) {
            return folder.filter(
                            file -> name.equals(file.getFileName().toString().replaceFirst("\\.partial(-\\d+)?", "")))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException unlisted) {
            return List.of(out);
        }
    }

    private void addAll(PgnReader reader) throws IOException {
        for (PgnEntry entry = reader.next(); entry != null && plies < MAX_PLIES; entry = reader.next()) {
            if (entry instanceof PgnGame game) {
                within(game).ifPresent(findings -> {
                    if (byMoves.putIfAbsent(key(game), findings) == null) {
                        plies += findings.evaluations().size();
                    }
                });
            }
        }
    }

    Optional<Findings> of(PgnGame game) {
        return within(game)
                .or(() -> byMoves.isEmpty() ? Optional.empty() : Optional.ofNullable(byMoves.get(key(game))));
    }

    private Optional<Findings> within(PgnGame game) {
        return least == null
                ? Optional.empty()
                : NoteReader.read(game).filter(findings -> findings.effort().covers(least));
    }

    private static UUID key(PgnGame game) {
        String moves = Fen.format(game.start(), true) + Arrays.toString(game.moves());
        return UUID.nameUUIDFromBytes(moves.getBytes(UTF_8));
    }
}
