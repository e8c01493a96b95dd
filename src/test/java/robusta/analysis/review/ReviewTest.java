package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.San;
import robusta.notation.Texts;
import robusta.notation.UciMove;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.job.Line;

/** The search here is a script, so that every figure is known. */
class ReviewTest {
    /** Thinks the start level, with d4 best; after any first move, that Black mates in two, starting with e5. */
    private static Line harshOnFirstMoves(Position position) {
        return position.pliesMade() == 0
                ? line(0, San.parse(position, "d4"))
                : line(Score.mateIn(3), San.parse(position, "e5"));
    }

    private static Line line(int score, int move) {
        return new Line(1, 1, score, Bound.EXACT, List.of(move));
    }

    private static String annotate(String pgn) {
        PgnGame game = ReviewNotes.remove(Texts.readGame(pgn));
        return Texts.writePgn(List.of(ReviewNotes.add(GameReview.of(game, ReviewTest::harshOnFirstMoves))));
    }

    private static String oneLine(String pgn) {
        return pgn.replaceAll("\\s+", " ").strip();
    }

    @ParameterizedTest(name = "{0} to {1} centipawns")
    @CsvSource({"0,-55,", "0,-60,INACCURACY", "0,-110,MISTAKE", "0,-200,BLUNDER", "1500,700,", "100,300,"})
    void aMoveIsJudgedByTheExpectedScoreItLoses(int before, int after, Verdict verdict) {
        double loss = new Evaluation(before, -1).expectedScore(Colour.WHITE)
                - new Evaluation(after, -1).expectedScore(Colour.WHITE);
        assertEquals(Optional.ofNullable(verdict), Verdict.of(loss));
    }

    @Test
    void aBlunderGetsAGlyphACommentAndTheBetterLine() {
        assertEquals(
                "[Result \"*\"] [WhiteAccuracy \"13.5\"] [RobustaReview \"1\"] 1. f3?? { [%clk 0:05:00] }"
                        + " { [%eval #-2] Blunder. d4 was best. [%robusta glyph] } (1. e4) (1. d4 { [%robusta line] }) *",
                oneLine(annotate("1. f3 {[%clk 0:05:00]} (1. e4)")));
    }

    @Test
    void theEnginesOwnChoiceIsNeverAFault() {
        assertTrue(oneLine(annotate("1. d4")).contains("\"100.0\"] [RobustaReview \"1\"] 1. d4 { [%eval #-2] } *"));
    }

    @Test
    void aMateThatTheSearchMissedCountsForThePlayerWhoFoundIt() {
        PgnGame game = Texts.readGame("1. f3 e5 2. g4 Qh4#");
        GameReview review = GameReview.of(
                game,
                position -> line(0, UciMove.parse(position, position.sideToMove() == Colour.WHITE ? "a2a3" : "a7a6")));
        assertEquals("#-1", review.evaluation(3).plain());
        assertEquals("#0", review.evaluation(4).plain());
        assertEquals(Verdict.BLUNDER, review.fault(2).orElseThrow().verdict());
        assertEquals(100, review.accuracy(Colour.BLACK).orElseThrow());
    }

    @Test
    void aLongGameIsEvaluatedThroughout() {
        PgnGame game = Texts.readGame("Nf3 Nf6 Ng1 Ng8\n".repeat(600));
        GameReview review = GameReview.of(game, position -> line(0, MoveGenerator.legalMoves(position)[0]));
        assertEquals(2 * 2400, ReviewNotes.add(review).movetext().size());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            our own glyph        | 1. f3 $17 {why not} (1. e4 {[%eval 0.3]})
            the author's glyph   | 1. f3?? {Blunder. d4 was best.} (1. d4)
            a contrary glyph     | {Look:} 1. f3! (1. e4 (1. c4)) {after}
            """)
    void annotatingTwiceChangesNothingAndOurNotesComeOutAgain(String guards, String pgn) {
        String once = annotate(pgn);
        assertEquals(once, annotate(once));
        assertEquals(
                Texts.readGame(pgn).movetext(),
                ReviewNotes.remove(Texts.readGame(once)).movetext());
    }

    @Test
    void ourNotesAreFoundAfterAnotherProgramHasJoinedAndWrappedThem() {
        String resaved = annotate("1. f3 {mine}").replaceAll("}\\s\\{", "").replace("was best", "was\nbest");
        assertEquals(annotate("1. f3 {mine}"), annotate(resaved));
    }

    @Test
    void aBetterLineThatTheReaderExtendedIsKept() {
        String extended = annotate("1. f3").replace("[%robusta line] }", "[%robusta line] } Nf6");
        assertTrue(annotate(extended).contains("Nf6"));
    }

    @Test
    void anotherProgramsFiguresStayUnderOtherNames() {
        String twice = annotate(annotate("[WhiteAccuracy \"55\"] 1. d4 {[%eval 0.2,18] [%clk 0:01:00]}"));
        assertTrue(twice.contains("[OldWhiteAccuracy \"55\"]"), twice);
        assertTrue(twice.contains("{ [%oldeval 0.2,18] [%clk 0:01:00] }"), twice);
        assertFalse(twice.contains("oldeval #"), twice);
    }
}
