package robusta.opening;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Legality;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Movetext;
import robusta.notation.PgnGame;
import robusta.notation.PgnGame.Tag;
import robusta.notation.San;

class OpeningTest {
    private static PgnGame game(String moves, Tag... tags) {
        Position position = Fen.parse(Fen.START);
        List<Movetext> line = new ArrayList<>();
        for (String word : moves.split(" ", -1)) {
            int move = San.parse(position, word);
            position.make(move);
            line.add(new Movetext.Play(move));
        }
        return new PgnGame(List.of(tags), line, "*");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        the last name counts | e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 | C65 Ruy Lopez: Berlin Defence
        off the list         | e4 c5 a4 h5                    | B20 Sicilian Defence
        a transposition      | c4 e6 Nc3 Nf6 d4 Bb4           | E20 Nimzo-Indian Defence
        an accent            | d4 Nf6 c4 g6 Nc3 d5            | D80 Grünfeld Defence
        no name              | h4 a5                          | ""
        """)
    void namesAGameByItsMoves(String guards, String moves, String title) {
        assertEquals(title, Opening.of(game(moves)).map(Opening::title).orElse(""));
    }

    @Test
    void theTagsComeFirstUnlessTheySayNothing() {
        Opening tagged = Opening.of(game("e4 c5", new Tag("Opening", "French Defense"), new Tag("Variation", "Odd")))
                .orElseThrow();
        assertEquals("French Defense: Odd", tagged.title());
        assertEquals("French Defence", tagged.family());
        assertEquals(
                new Opening("B21", "Sicilian Defence"),
                Opening.of(game("e4 c5", new Tag("Opening", "?"), new Tag("ECO", "B21")))
                        .orElseThrow());
    }

    @Test
    void theUsualFirstMovesAreTheMostPopular() {
        Position start = Fen.parse(Fen.START);
        assertEquals(
                List.of("e4", "d4", "c4", "Nf3"),
                OpeningList.continuations(start).stream()
                        .limit(4)
                        .map(next -> San.format(start, next.move()))
                        .toList());
    }

    @Test
    void everyContinuationIsLegalAndEveryLineEnds() {
        assertTrue(lineCount(Fen.parse(Fen.START)) > 150);
    }

    private static int lineCount(Position position) {
        assertTrue(position.pliesMade() < 30);
        int lines = 0;
        for (Continuation next : OpeningList.continuations(position)) {
            assertTrue(Legality.isLegal(position, next.move()) && next.popularity() > 0);
            position.make(next.move());
            lines += lineCount(position);
            position.unmake();
        }
        return Math.max(1, lines);
    }
}
