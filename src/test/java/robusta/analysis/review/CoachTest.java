package robusta.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.analysis.review.Reviews.choice;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.analysis.Evaluation;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.score.Score;

/** The lines are given, so that what is said of them does not depend on the network. */
class CoachTest {
    private static final String FORK = "r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1";

    /** The score that a review takes for these centipawns, however the two scales are fitted. */
    private static int scoreOf(int centipawns, Position position) {
        return Integer.signum(centipawns)
                * IntStream.range(0, Score.MAX_EVALUATION)
                        .filter(score ->
                                new Choice(score, List.of()).outlook(position).centipawns() >= Math.abs(centipawns))
                        .findFirst()
                        .orElseThrow();
    }

    /** A score such as {@code -300} or {@code #2}, then the moves. */
    private static Choice line(Position position, String text) {
        String[] parts = text.split(" ", 2);
        int number = Integer.parseInt(parts[0].replace("#", ""));
        int mate = number > 0 ? Score.mateIn(2 * number - 1) : Score.matedIn(-2 * number);
        return choice(parts[0].startsWith("#") ? mate : scoreOf(number, position), position, parts[1]);
    }

    /** The position may be followed by the opponent's last move. */
    private static Turn turn(String start, String best, String played) {
        String[] parts = start.split(" then ", -1);
        Position position = Fen.parse(parts[0]);
        int previous = parts.length > 1 ? San.parse(position, parts[1]) : Move.NONE;
        if (previous != Move.NONE) {
            position.make(previous);
        }
        Choice choice = line(position, played);
        Position next = position.copy();
        next.make(choice.move());
        Evaluation after = Evaluation.of(Score.shiftDistance(-choice.score(), 1), next);
        return new Turn(position, previous, line(position, best), choice, Outlook.of(after, position.sideToMove()));
    }

    /** Goes on along whichever of the turn's lines it is in. Among other moves it finds only this score. */
    private static Oracle agreeing(Turn turn, int othersCentipawns) {
        return (position, among, halvings) -> {
            if (!among.isEmpty()) {
                return new Choice(scoreOf(othersCentipawns, position), among.subList(0, 1));
            }
            int plies = position.pliesMade() - turn.position().pliesMade();
            Position walked = turn.position().copy();
            turn.best().line().stream().limit(plies).forEach(walked::make);
            Choice choice = walked.key() == position.key() ? turn.best() : turn.played();
            return new Choice(
                    plies % 2 == 0 ? choice.score() : -choice.score(),
                    choice.line().subList(plies, choice.line().size()));
        };
    }

    private static Optional<Note> note(Turn turn, int othersCentipawns) {
        return Coach.consider(turn, agreeing(turn, othersCentipawns));
    }

    @ParameterizedTest(name = "{2}: {3}")
    @CsvSource(delimiter = '|', textBlock = """
        r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1                 | 400 Nc7+ Kd7 Nxa8 h6 a3    | -200 h3 Kd7 a3       | h3 misses a fork that wins a rook.
        r3k3/7p/8/3N4/8/8/P6P/4K3 b - - 0 1                 | 200 Kd7 a3                 | -400 h6 Nc7+ Kd7 Nxa8 h5 | h6 allows Nc7+, a fork that wins a rook.
        8/7p/8/1q2k3/8/8/P7/4K2R w - - 0 1 then a3          | 600 Qb1+ Kf2 Qxh1 a4       | 400 h6 Kf2           | h6 misses a skewer that wins a rook.
        6k1/p7/4r3/8/8/8/P7/3B1K2 w - - 0 1                 | 0 Bb3 Kf7 Bxe6+ Kxe6 a3    | -300 a3 a6 Kf2       | a3 misses a pin that wins the exchange.
        3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w - - 0 1           | 600 Bxh7+ Kxh7 Rxd8 g6     | -200 h3 g6 g3        | h3 misses a discovered attack that wins the queen and a pawn for a bishop.
        4k3/p7/8/8/1n6/8/P7/3QK3 b - - 0 1                  | -400 Nc6 a3                | -700 Kf8 Qd6+ Kg8 Qxb4 a6 | Kf8 allows Qd6+, a fork that wins a knight.
        4k3/p7/2n5/8/8/P7/7P/3NK3 b - - 0 1                 | 0 Kd7 h3                   | -400 Nb4 axb4 Kd7    | Nb4 gives up the knight to axb4.
        4k3/p7/8/8/1n6/P7/7P/3NK3 b - - 0 1                 | 0 Nc6 h3                   | -400 Kd7 axb4 Kc6    | Kd7 loses the knight to axb4.
        4k3/pp6/2n5/1B6/8/8/PP6/4K3 w - - 0 1 then Bxc6+    | 0 bxc6 a3                  | -400 Kd8 Bf3 a6      | Kd8 fails to recapture.
        6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30             | #1 Qd8#                    | #5 h3 h6             | h3 misses mate in 1.
        3Q4/5ppk/7p/8/8/7P/5PP1/R5K1 w - - 2 32             | 1050 Qd7 f6                | 800 Qh8+ Kxh8 g3     | Qh8+ gives up the queen to Kxh8.
        7k/8/6K1/8/8/8/8/5Q2 w - - 0 1                      | #1 Qf8#                    | 0 Qf7                | Qf7 misses mate in 1 and lets the win slip to a draw by stalemate.
        8/8/4k3/8/4K3/8/4P3/8 w - - 0 1                     | 600 e3 Kd6                 | 0 Ke3 Ke5            | Ke3 lets the win slip to a draw.
        r3k3/pp5p/8/8/8/8/PP5P/R3K3 w - - 0 1               | 150 Rd1 a6                 | 0 h3 Rd8             | h3 turns a clearly better position into a level one.
        r3k3/pp5p/8/8/8/8/PP5P/R3K3 w - - 0 1               | 150 Rd1 a6                 | 0 Rd1 Rd8 Rxd8+ Kxd8 | ''
        """)
    void saysWhatTheLinesShow(String start, String best, String played, String reason) {
        assertEquals(
                reason, note(turn(start, best, played), 150).map(Note::reason).orElse(""));
    }

    @Test
    void aTradeIsNoLossNorIsACaptureThatCanBeAnswered() {
        String rooks = "r3k3/pp5p/8/8/8/8/PP5P/R3K3 w - - 0 1";
        for (String played : List.of("0 Rd1 Rd8 h3 Rxd1+ Kxd1 a6", "0 Rd1 Rd8 h3 Rxd1+")) {
            String reason =
                    note(turn(rooks, "150 Rc1 a6", played), 0).orElseThrow().reason();
            assertTrue(reason.startsWith("Rd1 turns"), reason);
        }
    }

    @Test
    void aClaimThatTheCheckingSearchDoubtsIsDropped() {
        Turn turn = turn(FORK, "400 Nc7+ Kd7 Nxa8 h6 a3", "-200 h3 Kd7 a3");
        Oracle trapsTheKnight = (position, among, halvings) ->
                among.isEmpty() ? choice(0, position, "Kc8 a3 Kb7 h3 Kxa8 h4") : new Choice(-999, among.subList(0, 1));
        assertEquals(
                "h3 turns a winning position into a clearly worse one.",
                Coach.consider(turn, trapsTheKnight).orElseThrow().reason());
    }

    @Test
    void aPuzzleAcceptsEveryMoveAboutAsGoodAsTheBest() {
        Turn turn = turn(FORK, "400 Nc7+ Kd7 Nxa8 h6 a3", "-200 h3 Kd7 a3");
        assertEquals(turn.otherMoves(), note(turn, 380).orElseThrow().alsoGood());
        assertEquals(List.of(), note(turn, 200).orElseThrow().alsoGood());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        the one good move | r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1              | 400 Nc7+ Kd7 | -200 | Nc7+ is the only move that keeps the advantage.
        one of several    | r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1              | 400 Nc7+ Kd7 | 350  | ''
        a free piece      | 4k3/p7/8/8/1n6/P7/7P/3NK3 w - - 0 1              | 400 axb4 Kd7 | 0    | ''
        a retreat         | 4k3/p7/8/8/1n6/P7/7P/3NK3 b - - 0 1              | 0 Nc6 h3     | -400 | ''
        a sacrifice       | 4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16 | #2 Qb8+ Nxb8 Rd8# | 900 | Qb8+ is a sacrifice that forces mate in 2.
        """)
    void praisesOnlyAHardMoveThatStandsAlone(String guards, String start, String best, int others, String praise) {
        assertEquals(
                praise, note(turn(start, best, best), others).map(Note::reason).orElse(""));
    }
}
