package robusta.training.selfplay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import robusta.chess.Position;
import robusta.io.LineReader;
import robusta.notation.Epd;
import robusta.notation.EpdReader;
import robusta.notation.NotationException;

/** The lines of a file of FENs or EPD: all of them, or a fair sample. A line is parsed only when it is asked for. */
final class StartFile {
    private record Line(String text, long number) {}

    private final String name;
    private final List<Line> lines = new ArrayList<>();

    /** Keeps at most {@code most} lines, and {@code random} chooses which if there are more. */
    StartFile(LineReader file, int most, Random random) throws IOException {
        name = file.name();
        EpdReader reader = new EpdReader(file);
        long seen = 0;
        try {
            for (CharSequence text = reader.nextLine(); text != null; text = reader.nextLine()) {
                if (++seen <= most) {
                    lines.add(new Line(text.toString(), file.lineNumber()));
                    continue;
                }
                long place = random.nextLong(seen); // reservoir sampling
                if (place < most) {
                    lines.set((int) place, new Line(text.toString(), file.lineNumber()));
                }
            }
        } catch (NotationException tooLong) {
            throw new IOException(file.location() + ": " + tooLong.getMessage(), tooLong);
        }
        if (lines.isEmpty()) {
            throw new IOException(name + ": the file holds no position");
        }
    }

    /** Refuses a bad line among the first so many now, and not when it is drawn. */
    void check(int count) throws IOException {
        for (int i = 0; i < Math.min(count, lines.size()); i++) {
            position(i);
        }
    }

    Position draw(Random random) {
        try {
            return position(random.nextInt(lines.size()));
        } catch (IOException badLine) {
            throw new UncheckedIOException(badLine);
        }
    }

    private Position position(int index) throws IOException {
        Line line = lines.get(index);
        try {
            return Epd.parsePosition(line.text(), true);
        } catch (NotationException bad) {
            throw new IOException(name + ":" + line.number() + ": " + bad.getMessage(), bad);
        }
    }

    List<String> texts() {
        return lines.stream().map(Line::text).toList();
    }
}
