package robusta.training.selfplay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.Fen;
import robusta.training.data.Seeds;

/** Where self-play games begin: a position from a file, or the standard one, and then a few random moves. */
public final class Starts {
    private static final int MAX_RANDOM_PLIES = 4;
    private static final int EXTRA_PLIES_WITHOUT_FILES = 6;

    /** A sample takes about 160 bytes a line. */
    private static final int MIN_SAMPLE = 1 << 15;

    private static final int MAX_SAMPLE = 1 << 18;
    private static final int SAMPLE_PER_DRAW = 8;
    private static final int CHECKED_AT_ONCE = 1000;

    private final List<StartFile> files = new ArrayList<>();

    /** Each file, of one FEN a line, starts an equal share of the games, whatever its length. */
    public Starts(List<Path> paths) throws IOException {
        for (Path path : paths) {
            int earlier = paths.indexOf(path);
            files.add(earlier < files.size() ? files.get(earlier) : read(path));
        }
    }

    private Starts(StartFile file) {
        files.add(file);
    }

    /** For about so many draws from a book of any size, with no long wait before the first. */
    public static Starts sampleOf(LineReader book, int draws, long seed) throws IOException {
        int size = (int) Math.max(MIN_SAMPLE, Math.min(MAX_SAMPLE, (long) SAMPLE_PER_DRAW * draws));
        StartFile sample = new StartFile(book, size, Seeds.random(~seed));
        sample.check(CHECKED_AT_ONCE);
        return new Starts(sample);
    }

    private static StartFile read(Path path) throws IOException {
        try (LineReader reader = TextInput.QUIET.open(path)) {
            StartFile file = new StartFile(reader, Integer.MAX_VALUE, Seeds.random(0));
            file.check(Integer.MAX_VALUE);
            return file;
        }
    }

    /** A hash of the positions and their shares. */
    int fingerprint() {
        return files.stream().map(StartFile::texts).toList().hashCode();
    }

    Position next(Random random) {
        int plies = random.nextInt(MAX_RANDOM_PLIES + 1);
        Position position;
        if (files.isEmpty()) {
            position = Fen.parse(Fen.START);
            plies += EXTRA_PLIES_WITHOUT_FILES;
        } else {
            position = files.get(random.nextInt(files.size())).draw(random);
        }
        for (int ply = 0; ply < plies && MoveGenerator.count(position) > 0; ply++) {
            int[] moves = MoveGenerator.legalMoves(position);
            position.make(moves[random.nextInt(moves.length)]);
        }
        return position;
    }
}
