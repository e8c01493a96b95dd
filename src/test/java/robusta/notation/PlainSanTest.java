package robusta.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.testing.Mutations;
import robusta.testing.RandomGames;

class PlainSanTest {
    @Test
    void findsEveryOrdinaryMoveAndNeverDisagreesWithTheFullParser() {
        int damagedButFound = 0;
        for (int seed = 0; seed < 500; seed++) {
            Position position = RandomGames.position(seed);
            for (int move : MoveGenerator.legalMoves(position)) {
                String san = San.format(position, move);
                boolean ordinary = Move.kind(move) == Move.QUIET || Move.kind(move) == Move.CAPTURE;
                assertEquals(ordinary ? move : Move.NONE, PlainSan.find(position, san), san);
                String vague = san.replaceFirst("^([NBRQ])[a-h1-8]+(?=x?[a-h])", "$1");
                for (String text :
                        List.of(vague, Mutations.mutate(san, 31L * seed + move, "PNBRQKabcdefgh12345678x"))) {
                    int found = PlainSan.find(position, text);
                    if (found != Move.NONE) {
                        assertEquals(San.parseAnyForm(position, text), found, text);
                        damagedButFound += text.equals(san) ? 0 : 1;
                    }
                }
            }
        }
        assertTrue(damagedButFound > 100, "too few damaged moves were compared: " + damagedButFound);
    }
}
