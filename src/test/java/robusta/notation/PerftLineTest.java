package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.testing.Mutations;

class PerftLineTest {
    private static final String FEN = "4k3/8/8/8/8/8/8/3RK3 w D -";

    @ParameterizedTest
    @ValueSource(
            strings = {
                " ;D1 20 ;D2 400",
                ";D1 20;D2 400;",
                " D1 20; D2 400;",
                "\t; d1\t20 ;\u00a0D2  400 # a note; D3 1",
                " ;id \"one; D3 1\" ;D1 20 ;D2 400"
            })
    void readsCountsHoweverTheyAreSpaced(String operations) {
        assertEquals(
                new PerftLine(FEN, List.of(new PerftLine.Count(1, 20), new PerftLine.Count(2, 400))),
                PerftLine.parse(FEN + operations));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ";bm e4", ";D1", ";D1 20 ;400", ";D1 -2", ";D3 8,902", ";D65 1", ";D1 20 D2 400"})
    void refusesALineWithNoCountOrABrokenOne(String operations) {
        assertThrows(NotationException.class, () -> PerftLine.parse(FEN + operations));
    }

    @Property(seed = "1")
    void aMutatedLineIsReadOrRefused(@ForAll long seed) {
        try {
            assertFalse(PerftLine.parse(Mutations.mutate(FEN + " ;D1 20 ;D2 400", seed))
                    .counts()
                    .isEmpty());
        } catch (NotationException refusal) {
            assertFalse(refusal.getMessage().isBlank());
        }
    }
}
