package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.analysis.review.Reviews.choice;
import static robusta.analysis.review.Reviews.oneLine;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.PgnGame;
import robusta.notation.Texts;
import robusta.score.Score;
import robusta.score.WinChances;

/** How a review is written into a game, found there again and taken out. */
class NotesTest {
    /** Thinks the start level, with d4 best and all else lost; after any first move, that e5 mates in two. */
    private static Choice harshOnFirstMoves(Position position, List<Integer> among, int halvings) {
        if (!among.isEmpty()) {
            return new Choice(Score.matedIn(4), among.subList(0, 1));
        }
        return position.pliesMade() == 0 ? choice(0, position, "d4") : choice(Score.mateIn(3), position, "e5");
    }

    private static Choice level(Position position, List<Integer> among, int halvings) {
        return new Choice(0, List.of(among.isEmpty() ? MoveGenerator.legalMoves(position)[0] : among.get(0)));
    }

    private static String annotate(String pgn) {
        return Reviews.text(Reviews.review(Texts.readGame(pgn), NotesTest::harshOnFirstMoves));
    }

    @Test
    void aBlunderGetsAGlyphAReasonTheBetterLineAndTheRefutation() {
        assertEquals(
                "[Result \"*\"] [WhiteAccuracy \"10.9\"] [RobustaEffort \"nodes 200000\"] [RobustaStartEval \"0.00\"]"
                        + " [RobustaReview \"2\"] 1. f3?? { [%clk 0:05:00] } { [%eval #-2] Blunder. d4 was best."
                        + " [%robusta glyph] f3 allows mate in 2. [%robusta end] } (1. e4) (1. d4 { [%robusta line] })"
                        + " (1. f3 e5 { [%robusta line] }) *",
                oneLine(annotate("1. f3 {[%clk 0:05:00]} (1. e4)")));
    }

    @Test
    void theEnginesOwnChoiceIsAFaultOnlyIfAnotherMoveEscapesItsRefutation() {
        assertTrue(oneLine(annotate("1. d4")).endsWith("1. d4 { [%eval #-2] } *"));
        assertTrue(annotate("1. d4").contains("[WhiteAccuracy \"100.0\"]"));
        GameReview review = Reviews.review(
                Texts.readGame("1. d4"),
                (position, among, halvings) -> among.isEmpty()
                        ? harshOnFirstMoves(position, among, halvings)
                        : level(position, among, halvings));
        assertEquals(Verdict.BLUNDER, review.verdict(0));
    }

    @Test
    void aMateThatTheSearchMissedCountsForThePlayerWhoFoundIt() {
        GameReview review = Reviews.review(Texts.readGame("1. f3 e5 2. g4 Qh4#"), NotesTest::level);
        assertEquals("#-1", review.evaluation(3).plain());
        assertEquals("#0", review.evaluation(4).plain());
        assertEquals(Verdict.BLUNDER, review.verdict(2));
        assertEquals("g4 allows Qh4#.", review.note(2).orElseThrow().reason());
        assertEquals(100, review.accuracy(Colour.BLACK).orElseThrow());
        assertFalse(Reviews.text(review).contains("(2. g4"), "the game itself shows the refutation");
    }

    @ParameterizedTest(name = "{0} on a second look: {1}")
    @CsvSource({"10,UNMARKED", "110,INACCURACY", "500,BLUNDER"})
    void anInaccuracyIsSearchedAgain(int secondScore, Verdict verdict) {
        Iterator<Integer> repliesScores = List.of(110, secondScore).iterator();
        GameReview review = Reviews.review(Texts.readGame("1. f3"), (position, among, halvings) -> {
            if (!among.isEmpty()) {
                return harshOnFirstMoves(position, among, halvings);
            }
            return position.pliesMade() == 0 ? choice(0, position, "d4") : choice(repliesScores.next(), position, "e5");
        });
        assertEquals(verdict, review.verdict(0));
        assertEquals(-WinChances.centipawns(secondScore), review.evaluation(1).centipawns());
    }

    @Test
    void aLongGameIsEvaluatedThroughout() {
        PgnGame game = Texts.readGame("Nf3 Nf6 Ng1 Ng8\n".repeat(600));
        assertEquals(
                2 * 2400,
                NoteWriter.write(Reviews.review(game, NotesTest::level))
                        .movetext()
                        .size());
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
                NoteRemover.remove(Texts.readGame(once)).movetext());
    }

    @Test
    void aLineThatTheGameAlreadyHasIsNotRepeatedButCanBeReadBack() {
        String pgn = annotate("1. f3 (1. d4 d5)");
        assertFalse(oneLine(pgn).contains("(1. d4 {"), pgn);
        assertEquals(
                Reviews.review(Texts.readGame("1. f3"), NotesTest::harshOnFirstMoves)
                        .findings()
                        .notes(),
                NoteReader.read(Texts.readGame(pgn)).orElseThrow().notes());
    }

    @Test
    void notesOfTheFirstVersionAreOursButTheirEffortIsUnknown() {
        String first = "[Result \"*\"] [WhiteAccuracy \"13.5\"] [RobustaReview \"1\"] 1. f3?? { mine }"
                + " { [%eval #-2] Blunder. d4 was best. [%robusta glyph] } (1. d4 { [%robusta line] }) *";
        assertEquals(annotate("1. f3 {mine}"), annotate(first));
        assertEquals(Optional.empty(), NoteReader.read(Texts.readGame(first)));
    }

    @Test
    void ourNotesAreFoundAfterAnotherProgramHasJoinedAndWrappedThem() {
        String resaved = annotate("1. f3 {mine}")
                .replaceAll("}\\s\\{", "")
                .replace("was best", "was\nbest")
                .replace("mate in", "mate\nin");
        assertEquals(annotate("1. f3 {mine}"), annotate(resaved));
        assertEquals(
                "f3 allows mate in 2.",
                NoteReader.read(Texts.readGame(resaved))
                        .orElseThrow()
                        .notes()
                        .get(0)
                        .reason());
    }

    @Test
    void aBetterLineThatTheReaderExtendedIsKept() {
        String extended = oneLine(annotate("1. f3")).replace("d4 { [%robusta line] }", "d4 { [%robusta line] } Nf6");
        assertTrue(annotate(extended).contains("Nf6"));
        assertEquals(Optional.empty(), NoteReader.read(Texts.readGame(extended)));
    }

    @Test
    void aGameThatHasGrownSinceItsReviewIsNotTakenAsReviewed() {
        assertTrue(NoteReader.read(Texts.readGame(annotate("1. d4"))).isPresent());
        String longer = oneLine(annotate("1. d4")).replace("} *", "} d5 *");
        assertEquals(Optional.empty(), NoteReader.read(Texts.readGame(longer)));
    }

    @Test
    void anotherProgramsFiguresStayUnderOtherNames() {
        String twice = annotate(annotate("[WhiteAccuracy \"55\"] 1. d4 {[%eval 0.2,18] [%clk 0:01:00]}"));
        assertTrue(twice.contains("[OldWhiteAccuracy \"55\"]"), twice);
        assertTrue(twice.contains("{ [%oldeval 0.2,18] [%clk 0:01:00] }"), twice);
        assertFalse(twice.contains("oldeval #"), twice);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        Lichess          | 1. f3?! {(0.2 → -0.6) Inaccuracy. d4 was best.} {[%eval -0.6] [%clk 0:01:00]} (1. d4 d5) (1. c4) | 1. f3 {[%clk 0:01:00]} (1. c4)
        a mate           | 1. f3?? $19 {(0.2 → Mate in 2) Checkmate is now unavoidable. d4 was best. Ouch} (1. d4)           | 1. f3 $19 {Ouch}
        older wording    | 1. f3? {Mistake. Best move was e4.} (1. e4 {my idea})                                             | 1. f3 (1. e4 {my idea})
        a bare sign      | 1. f3? {[%eval -1.0]}                                                                             | 1. f3
        a badge          | 1. e4 $1 {[%c_effect e4;square;e4;type;GreatFind;persistent;true]}                                | 1. e4
        a person's words | 1. f3? {A mistake, I think. [%eval -1.0]} (1. d4)                                                 | 1. f3? {A mistake, I think.} (1. d4)
        a person's sign  | 1. f3?? (1. d4)                                                                                   | 1. f3?? (1. d4)
        """)
    void anotherEnginesVerdictsCanBeDropped(String guards, String pgn, String left) {
        assertEquals(
                Texts.readGame(left).movetext(),
                ForeignVerdicts.remove(NoteRemover.remove(Texts.readGame(pgn))).movetext());
    }
}
