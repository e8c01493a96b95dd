package robusta.uci;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static robusta.search.job.Limits.NONE;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import robusta.chess.Colour;
import robusta.search.job.Limits;
import robusta.search.job.Limits.Clock;

class GoCommandTest {
    private static GoCommand go(String text) {
        return new GoCommand(List.of(text.split(" ", -1)));
    }

    static Stream<Arguments> forms() {
        return Stream.of(
                arguments("wtime 900 btime 500 winc 9 binc 5 movestogo 3", NONE.withClock(new Clock(490, 5, 3))),
                arguments("btime -9223372036854775808 binc 5", NONE.withClock(new Clock(0, 5, 0))),
                arguments("wtime 100", NONE.withClock(new Clock(90, 0, 0))),
                arguments("wtime 100 depth 9", NONE.withDepth(9)),
                arguments("movetime 1000.0 ponder", NONE.withMoveMillis(990)),
                arguments("movetime 8", NONE.withMoveMillis(4)),
                arguments("nodes 4294967297", NONE.withNodes(4_294_967_297L)),
                arguments("nodes 99999999999999999999 depth 0", NONE.withDepth(1)),
                arguments("mate 4294967296", NONE.withMateMoves(Integer.MAX_VALUE)),
                arguments("infinite btime 5", NONE),
                arguments("depth five", NONE.withDepth(1)),
                arguments("dpeth 5", NONE.withDepth(1)),
                arguments("mate 0", NONE.withDepth(1)),
                arguments("depth nodes 7", NONE.withNodes(7)));
    }

    @ParameterizedTest(name = "go {0}")
    @MethodSource("forms")
    void givesBlackItsLimits(String text, Limits expected) {
        assertEquals(expected, go(text).limits(Colour.BLACK, 10));
    }

    @Test
    void searchMovesEndAtTheNextKeyword() {
        GoCommand go = go("searchmoves e2e4 d2d4 depth 3 a2a3");
        assertEquals(List.of("e2e4", "d2d4"), go.searchMoves());
        assertEquals(List.of("a2a3"), go.unknownWords());
    }
}
