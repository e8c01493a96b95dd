package robusta.analysis.review;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.notation.Epd;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.Movetext.Comment;
import robusta.notation.Movetext.Play;
import robusta.notation.Movetext.Variation;
import robusta.notation.PgnGame;
import robusta.notation.PgnGame.Tag;
import robusta.notation.PgnWriter;
import robusta.notation.San;

/** Writes puzzles for other programs: as PGN, a game each, or as EPD, a line each. */
public record PuzzleWriter(Writer out, boolean asEpd) {
    private static final String VERSION = "1";
    private static final long CORNERS = (Bitboard.FILE_A | Bitboard.FILE_H) & (Bitboard.RANK_1 | Bitboard.RANK_8);
    private static final long FILE_E = Bitboard.FILE_A << 4;

    void write(long gameNumber, GameReview review, Puzzle puzzle) throws IOException {
        String name = "Game " + gameNumber + ", move " + puzzle.position().moveNumber() + ", "
                + Colour.name(puzzle.position().sideToMove());
        if (asEpd) {
            out.write(epd(name, review, puzzle).format() + "\n");
        } else {
            new PgnWriter(out).write(new PgnGame(tags(name, review, puzzle.position()), solution(puzzle), "*"));
        }
    }

    private static Epd epd(String name, GameReview review, Puzzle puzzle) {
        Position position = puzzle.position();
        String players = review.player(Colour.WHITE) + " - " + review.player(Colour.BLACK);
        Map<String, List<String>> operations = new LinkedHashMap<>();
        operations.put(
                "bm",
                puzzle.answers().stream()
                        .map(move -> San.format(position, move))
                        .toList());
        operations.put("am", List.of(San.format(position, puzzle.played())));
        operations.put("id", List.of(name));
        // EPD has no way to escape these.
        operations.put("c0", List.of(players.replace('"', '\'').replaceAll("[;\\\\\\p{Cntrl}]", " ")));
        operations.put("c1", List.of(puzzle.note().reason()));
        operations.put("c2", List.of("RobustaPuzzle " + VERSION));
        operations.put("hmvc", List.of(String.valueOf(position.halfmoveClock())));
        operations.put("fmvn", List.of(String.valueOf(position.moveNumber())));
        String fen = Fen.format(position, needsChess960(position));
        return new Epd(fen, operations);
    }

    private static List<Tag> tags(String name, GameReview review, Position position) {
        List<Tag> tags = new ArrayList<>(List.of(new Tag("Event", name)));
        Stream.of("Site", "Date", "Round", "White", "Black")
                .map(tag -> new Tag(tag, review.game().tag(tag).orElse(tag.equals("Date") ? "????.??.??" : "?")))
                .forEach(tags::add);
        tags.add(new Tag("Result", "*"));
        if (needsChess960(position)) {
            tags.add(new Tag("Variant", "Chess960"));
        }
        tags.add(new Tag("SetUp", "1"));
        tags.add(new Tag("FEN", Fen.format(position, needsChess960(position))));
        tags.add(new Tag("RobustaPuzzle", VERSION));
        return tags;
    }

    /** The best line, with the other answers and the game's move as variations, where a trainer hides them. */
    private static List<Movetext> solution(Puzzle puzzle) {
        Note note = puzzle.note();
        List<Movetext> line =
                new ArrayList<>(note.better().stream().map(Play::new).toList());
        List<Movetext> branches = new ArrayList<>();
        for (int move : note.alsoGood()) {
            branches.add(new Variation(List.of(new Play(move), new Comment("About as good."))));
        }
        List<Movetext> game = new ArrayList<>(List.of(new Play(puzzle.played())));
        if (note.verdict() != Verdict.UNMARKED) {
            game.add(note.verdict().glyph());
        }
        game.add(new Comment(("Played in the game. " + note.reason()).strip()));
        note.reply().forEach(move -> game.add(new Play(move)));
        branches.add(new Variation(game));
        line.addAll(1, branches);
        return line;
    }

    private static boolean needsChess960(Position position) {
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            long rooks = position.castlingRooks() & position.ofColour(colour);
            if (rooks != 0 && ((rooks & ~CORNERS) | (position.pieces(colour, Piece.KING) & ~FILE_E)) != 0) {
                return true;
            }
        }
        return false;
    }
}
