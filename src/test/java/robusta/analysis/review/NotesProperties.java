package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.PgnGame;
import robusta.notation.PgnGame.Tag;
import robusta.notation.Texts;

/** Random games, judged by a search that answers at random, give every kind of note and of repeated line. */
class NotesProperties {
    private static final List<String> STARTS = List.of(
            Fen.START, "1r2k1r1/pP4p1/8/3pP3/8/8/P5p1/1R2K1R1 w GBgb d6 0 20", "8/5k2/8/8/8/2K5/3Q4/8 b - - 0 60");

    private static List<Integer> randomLine(Position start, List<Integer> among, int plies, Random random) {
        Position position = start.copy();
        List<Integer> line = new ArrayList<>();
        while (line.size() < plies && MoveGenerator.count(position) > 0) {
            int[] legal = MoveGenerator.legalMoves(position);
            // From the first few, so that lines often coincide with the game and with each other.
            int any = legal[random.nextInt(Math.min(3, legal.length))];
            line.add(line.isEmpty() && !among.isEmpty() ? among.get(0) : any);
            position.make(line.get(line.size() - 1));
        }
        return line;
    }

    @Property(tries = 40, seed = "18")
    void aReviewIsReadBackWholeAndComesOutWithoutATrace(@ForAll long seed) {
        Random random = new Random(seed);
        String fen = STARTS.get(random.nextInt(STARTS.size()));
        List<Movetext> moves = new ArrayList<>();
        randomLine(Fen.parse(fen, true), List.of(), 30, random).forEach(move -> moves.add(new Movetext.Play(move)));
        PgnGame game = new PgnGame(
                List.of(new Tag("Result", "*"), new Tag("Variant", "Chess960"), new Tag("FEN", fen)), moves, "*");
        GameReview review = Reviews.review(
                game,
                (position, among, halvings) ->
                        new Choice(random.nextInt(1600) - 800, randomLine(position, among, 8, random)));

        PgnGame written = Texts.readGame(Reviews.text(review));
        Findings readBack = NoteReader.read(written).orElseThrow();
        assertEquals(review.findings().notes(), readBack.notes());
        assertEquals(Reviews.text(review), Reviews.text(new GameReview(game, readBack)));
        assertEquals(game, NoteRemover.remove(written));
    }
}
