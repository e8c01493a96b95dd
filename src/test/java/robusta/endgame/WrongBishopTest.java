package robusta.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;

class WrongBishopTest {
    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/P2K4/8/3B4/8 w - - 0 1, true",
        "8/6k1/8/7P/3K3P/8/4B3/8 b - - 0 1, true",
        "8/4b3/8/3k3p/8/8/8/6K1 w - - 0 1, true",
        "8/3b4/8/p2k4/8/8/8/K7 b - - 0 1, true",
        "1k6/8/8/8/P2K4/8/8/8 w - - 0 1, true",
        "k7/8/8/8/P2K4/8/4B3/8 w - - 0 1, false",
        "8/4b3/8/p2k4/8/8/8/K7 b - - 0 1, false",
        "k7/8/8/8/1P1K4/8/3B4/8 w - - 0 1, false",
        "k7/8/8/8/P2K3P/8/3B4/8 w - - 0 1, false",
        "k7/8/8/8/P2K4/8/3N4/8 w - - 0 1, false",
        "8/8/8/7k/P2K4/8/3B4/8 w - - 0 1, false",
        "k7/1p6/8/8/P2K4/8/3B4/8 w - - 0 1, false",
    })
    void theKingHoldsOnlyTheCornerThatNoBishopReaches(String fen, boolean drawn) {
        assertEquals(drawn, WrongBishop.isDrawn(Fen.parse(fen)));
    }
}
