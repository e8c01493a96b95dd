package robusta.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;

/** The options of {@code lab} that say which positions to search. */
final class LabPositions {
    @Option(names = "--fen", paramLabel = "FEN", description = "The position (default: the start position).")
    String fen;

    @Option(names = "--suite", paramLabel = "FILE", description = "Every position of an EPD file; - is stdin.")
    Path suite;

    private boolean skippedLines;

    boolean isGiven() {
        return fen != null || suite != null;
    }

    boolean hasSkippedLines() {
        return skippedLines;
    }

    /** The FEN, or the suite's name. */
    String source() {
        return suite != null ? suite.toString() : fen != null ? fen : Fen.START;
    }

    boolean comeFrom(Path file) throws IOException {
        return suite != null && Files.exists(suite) && Files.exists(file) && Files.isSameFile(suite, file);
    }

    List<Position> read(PrintWriter err) throws IOException {
        if (fen != null && suite != null) {
            throw new BadInputException("give --fen or --suite, not both");
        }
        if (suite != null) {
            return readSuite(err);
        }
        try {
            return List.of(Fen.parse(source()));
        } catch (NotationException e) {
            throw new BadInputException("--fen: " + e.getMessage(), e);
        }
    }

    private List<Position> readSuite(PrintWriter err) throws IOException {
        List<Position> positions = new ArrayList<>();
        try (LineReader lines = LineReader.open(suite)) {
            EpdReader reader = new EpdReader(lines);
            boolean more = true;
            while (more) {
                try {
                    Epd epd = reader.next();
                    more = epd != null;
                    if (more) {
                        positions.add(epd.position());
                    }
                } catch (NotationException e) {
                    err.println(lines.location() + ": " + e.getMessage());
                    skippedLines = true;
                }
            }
            if (positions.isEmpty()) {
                throw new BadInputException(lines.name() + ": no position could be read");
            }
        }
        return positions;
    }
}
