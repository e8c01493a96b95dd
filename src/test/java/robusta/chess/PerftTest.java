package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.testing.RandomGames;

class PerftTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        no moves made       | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1             | 0 | 1
        opening moves       | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1             | 5 | 4865609
        castling and pins   | r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1 | 3 | 97862
        en passant in a pin | 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1                            | 5 | 674624
        stalemate           | k7/2Q5/8/8/8/8/8/K7 b - - 0 1                                        | 5 | 0
        """)
    void countsEveryLegalLineHoweverItIsRun(String guards, String fen, int depth, long leaves) {
        assertEquals(leaves, Perft.count(Fen.parse(fen), depth));
        try (ParallelPerft plain = new ParallelPerft(1, 0);
                ParallelPerft hashed = new ParallelPerft(3, 1)) {
            assertEquals(leaves, plain.count(Fen.parse(fen), depth));
            assertEquals(leaves, hashed.count(Fen.parse(fen), depth));
        }
    }

    @Property(seed = "1", tries = 15)
    void aSharedTableKeepsDepthsAndMovesApart(@ForAll long seed) {
        Position position = RandomGames.position(seed);
        try (ParallelPerft perft = new ParallelPerft(2, 1)) {
            for (int depth = 1; depth <= 4; depth++) {
                Map<Integer, Long> counts = perft.divide(position, depth);
                assertEquals(MoveGenerator.count(position), counts.size());
                for (int move : MoveGenerator.legalMoves(position)) {
                    position.make(move);
                    assertEquals(Perft.count(position, depth - 1), counts.get(move));
                    position.unmake();
                }
            }
        }
    }
}
