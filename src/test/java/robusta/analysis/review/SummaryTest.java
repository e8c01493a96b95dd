package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.analysis.Evaluation;
import robusta.analysis.PlayerName;
import robusta.chess.Colour;
import robusta.notation.PgnGame;
import robusta.notation.Texts;

class SummaryTest {
    /** Level throughout, with a blunder marked at one ply. */
    private static GameReview review(String pgn, int blunderPly) {
        PgnGame game = Texts.readGame(pgn);
        Note blunder = new Note(Verdict.BLUNDER, "", List.of(), List.of(), List.of());
        Map<Integer, Note> notes = Map.of(blunderPly, blunder);
        List<Evaluation> level = Collections.nCopies(game.moves().length + 1, new Evaluation(0, -1));
        return new GameReview(game, new Findings(Effort.DEFAULT, level, notes));
    }

    @ParameterizedTest(name = "{0} in {1} - {2}")
    @CsvSource(delimiter = '|', textBlock = """
        magnus carlsen  | Carlsen, Magnus | So, Wesley      | 0
        CARLSEN,Magnus  | Wesley So       | Magnus Carlsen  | 1
        Magnus Carlsen  | Carlsen,M       | So,W            | 0
        reti            | Alekhine        | Réti, Richard   | 1
        Polgar, Judit   | Polgar, Sofia   | Polgar, Judit   | 1
        Polgar          | Polgar, Sofia   | Polgar, Judit   | -1
        Polgar, Judit   | Polgar, Sofia   | Leko, Peter     | -1
        anna            | anna_banana     | annabel         | -1
        Smith           | Smith           | Smith, John     | 0
        ,               | Smith           | Jones           | -1
        """)
    void findsThePlayerHoweverTheNameIsWritten(String typed, String white, String black, int colour) {
        assertEquals(colour, new PlayerName(typed).colourIn(white, black).orElse(-1));
    }

    @Test
    void countsOnlyThePlayersMovesInEveryTable() {
        PlayerSummary summary = new PlayerSummary();
        summary.add(
                1,
                review(
                        "[White \"Ann\"]\n[Date \"2024.03.09\"]\n\n"
                                + "1. e4 {[%clk 0:05:00]} c5 {[%clk 0:00:20]} 2. Ke2 {[%clk 0:00:09.5]} *",
                        2),
                Colour.WHITE);
        summary.add(
                2,
                review(
                        "[Black \"ann\"]\n[Date \"2023-1-2\"]\n[FEN \"4k3/p7/8/8/8/8/P7/4K3 w - - 0 50\"]\n\na3 a6 *",
                        0),
                Colour.BLACK);
        assertEquals(
                """
                Ann / ann: 2 games, 100.0% accuracy, 33.3 mistakes and blunders in 100 moves
                Over time games accuracy moves ?! ? ?? per 100
                2023.01.02 1 100.0% 1 0 0 0 0.0
                2024.03.09 1 100.0% 2 0 0 1 50.0
                By phase moves ?! ? ?? per 100
                Opening 2 0 0 1 50.0
                Endgame 1 0 0 0 0.0
                By colour games accuracy moves ?! ? ?? per 100
                White 1 100.0% 2 0 0 1 50.0
                Black 1 100.0% 1 0 0 0 0.0
                By time left moves ?! ? ?? per 100
                3 to 10 min 1 0 0 0 0.0
                Under 10 s 1 0 0 1 100.0
                By opening games accuracy moves ?! ? ?? per 100
                No name (Black) 1 100.0% 1 0 0 0 0.0
                Sicilian Defence (White) 1 100.0% 2 0 0 1 50.0
                Per 100: mistakes and blunders in a hundred moves.""",
                String.join("\n", SummaryView.lines(summary))
                        .replaceAll(" +", " ")
                        .replace("\n\n", "\n"));
    }
}
