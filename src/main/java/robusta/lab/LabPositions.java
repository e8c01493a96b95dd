package robusta.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.io.TextInput;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.Fen;
import robusta.notation.NotationException;

/** Which positions to search: a FEN, those of an EPD file, or, if both are null, the start position. */
public final class LabPositions {
    private final String fen;
    private final Path suite;
    private boolean skippedLines;

    public LabPositions(String fen, Path suite) {
        this.fen = fen;
        this.suite = suite;
    }

    public boolean isGiven() {
        return fen != null || suite != null;
    }

    public boolean hasSkippedLines() {
        return skippedLines;
    }

    /** The FEN, or the suite's name. */
    public String source() {
        return suite != null ? suite.toString() : fen != null ? fen : Fen.START;
    }

    /** A line of the file that cannot be read is skipped, with a complaint. */
    public List<Position> read(TextInput input, Consumer<String> complaints) throws IOException {
        if (fen != null && suite != null) {
            throw new LabException("give --fen or --suite, not both");
        }
        if (suite != null) {
            return readSuite(input, complaints);
        }
        try {
            return List.of(Fen.parse(source()));
        } catch (NotationException e) {
            throw new LabException("--fen: " + e.getMessage(), e);
        }
    }

    private List<Position> readSuite(TextInput input, Consumer<String> complaints) throws IOException {
        List<Position> positions = new ArrayList<>();
        try (LineReader lines = input.open(suite)) {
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
                    complaints.accept(lines.location() + ": " + e.getMessage());
                    skippedLines = true;
                }
            }
            if (positions.isEmpty()) {
                throw new LabException(lines.name() + ": no position could be read");
            }
        }
        return positions;
    }
}
