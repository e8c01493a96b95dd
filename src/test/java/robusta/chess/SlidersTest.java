package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class SlidersTest {
    private static final int[][] STRAIGHT = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private static final int[][] DIAGONAL = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    @Test
    void everySetOfBlockersGivesWhatSteppingDoes() {
        for (int each = 0; each < Square.COUNT; each++) {
            int square = each;
            checkAllBlockers(square, STRAIGHT, occupied -> Sliders.rook(square, occupied));
            checkAllBlockers(square, DIAGONAL, occupied -> Sliders.bishop(square, occupied));
        }
    }

    /** Each with the rest of the board empty and full, the slider's own square included. */
    private static void checkAllBlockers(int square, int[][] steps, LongUnaryOperator attacks) {
        long lines = Slides.from(square, steps, 0);
        long blockers = 0;
        do {
            long expected = Slides.from(square, steps, blockers);
            assertEquals(expected, attacks.applyAsLong(blockers));
            assertEquals(expected, attacks.applyAsLong(blockers | ~lines));
            blockers = (blockers - lines) & lines;
        } while (blockers != 0);
    }
}
