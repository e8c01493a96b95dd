package robusta.training.selfplay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;

/** Where self-play games begin: a position from a file, or the standard one, and then a few random moves. */
public final class Starts {
    private static final int MAX_RANDOM_PLIES = 4;
    private static final int EXTRA_PLIES_WITHOUT_FILES = 6;

    private final List<List<String>> files = new ArrayList<>();

    /** Each file, of one FEN a line, starts an equal share of the games, whatever its length. */
    public Starts(List<Path> paths) throws IOException {
        for (Path path : paths) {
            int earlier = paths.indexOf(path);
            files.add(earlier < files.size() ? files.get(earlier) : read(path));
        }
    }

    private static List<String> read(Path path) throws IOException {
        List<String> fens = new ArrayList<>();
        try (LineReader reader = LineReader.open(path)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                try {
                    if (!line.isBlank()) {
                        Fen.parse(line, true);
                        fens.add(line);
                    }
                } catch (NotationException bad) {
                    throw new IOException(reader.location() + ": " + bad.getMessage(), bad);
                }
            }
        }
        if (fens.isEmpty()) {
            throw new IOException(path + ": the file holds no position");
        }
        return fens;
    }

    /** A hash of the positions and their shares. */
    int fingerprint() {
        return files.hashCode();
    }

    Position next(Random random) {
        int plies = random.nextInt(MAX_RANDOM_PLIES + 1);
        Position position;
        if (files.isEmpty()) {
            position = Fen.parse(Fen.START);
            plies += EXTRA_PLIES_WITHOUT_FILES;
        } else {
            List<String> fens = files.get(random.nextInt(files.size()));
            position = Fen.parse(fens.get(random.nextInt(fens.size())), true);
        }
        for (int ply = 0; ply < plies && MoveGenerator.count(position) > 0; ply++) {
            int[] moves = MoveGenerator.legalMoves(position);
            position.make(moves[random.nextInt(moves.length)]);
        }
        return position;
    }
}
