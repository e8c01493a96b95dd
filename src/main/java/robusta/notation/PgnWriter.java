package robusta.notation;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import robusta.chess.Colour;
import robusta.chess.Position;

/** Writes standard PGN. Lines break between tokens at 80 columns, but a comment keeps its own lines. */
public final class PgnWriter {
    private static final int LINE_WIDTH = 80;

    private final Writer out;
    /** The token being put together: held back, because a suffix or a bracket may yet join it. */
    private final StringBuilder token = new StringBuilder();

    private int column;

    public PgnWriter(Writer out) {
        this.out = out;
    }

    public void write(PgnEntry entry) throws IOException {
        if (entry instanceof PgnGame game) {
            writeGame(game);
        } else if (entry instanceof PgnEntry.Remark remark) {
            for (String line : remark.text().split("\n", -1)) {
                out.write(("% " + line).strip() + "\n");
            }
        } else if (entry instanceof PgnEntry.Unreadable unreadable) {
            String text = unreadable.text();
            out.write(text);
            if (unreadable.last() && !text.endsWith("\n\n")) {
                out.write(text.endsWith("\n") ? "\n" : "\n\n");
            }
        }
    }

    private void writeGame(PgnGame game) throws IOException {
        for (PgnGame.Tag tag : game.tags()) {
            String value = tag.value().replace("\\", "\\\\").replace("\"", "\\\"");
            out.write("[" + tag.name() + " \"" + value + "\"]\n");
        }
        if (!game.tags().isEmpty()) {
            out.write('\n');
        }
        writeLine(game.movetext(), new Replay(game.start()));
        begin(game.result());
        endLine();
        out.write('\n');
    }

    private void writeLine(List<Movetext> line, Replay replay) throws IOException {
        boolean followsMove = false;
        boolean interrupted = true;
        for (Movetext element : line) {
            if (element instanceof Movetext.Play play) {
                Position position = replay.position();
                boolean numbered = interrupted || position.sideToMove() == Colour.WHITE;
                begin((numbered ? San.moveNumber(position) + " " : "") + San.format(position, play.move()));
                replay.play(play.move());
            } else if (element instanceof Movetext.Nag nag) {
                writeGlyph(nag, followsMove);
            } else if (element instanceof Movetext.Comment comment) {
                writeComment(comment.text());
            } else if (element instanceof Movetext.Variation variation) {
                begin("(");
                writeLine(variation.line(), replay.branch());
                closeVariation();
            }
            followsMove = element instanceof Movetext.Play;
            interrupted = !followsMove && (interrupted || !(element instanceof Movetext.Nag));
        }
    }

    private void writeGlyph(Movetext.Nag nag, boolean followsMove) throws IOException {
        if (followsMove && !nag.suffix().isEmpty()) {
            token.append(nag.suffix());
        } else {
            begin("$" + nag.number());
        }
    }

    private void writeComment(String text) throws IOException {
        if (text.indexOf('}') < 0) {
            begin("{ " + text + " }");
        } else { // only a rest-of-line comment can hold a closing brace
            begin("; " + text);
            endLine();
        }
    }

    private void closeVariation() throws IOException {
        if (token.length() >= LINE_WIDTH) {
            flush();
        }
        token.append(')');
    }

    private void begin(String text) throws IOException {
        if (token.length() != 1 || token.charAt(0) != '(') {
            flush();
        }
        token.append(text);
    }

    private void flush() throws IOException {
        if (token.isEmpty()) {
            return;
        }
        if (column > 0) {
            boolean fits = column + 1 + token.length() < LINE_WIDTH;
            out.write(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        out.append(token);
        column += token.length();
        token.setLength(0);
    }

    private void endLine() throws IOException {
        flush();
        out.write('\n');
        column = 0;
    }
}
