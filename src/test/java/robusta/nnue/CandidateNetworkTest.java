package robusta.nnue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import robusta.chess.Position;
import robusta.notation.Fen;

/** The trained network that further rounds start from must stay usable. */
class CandidateNetworkTest {
    @Test
    void opensAndKnowsWhoIsAhead() throws IOException {
        Network network = NetworkFile.read(Path.of("networks/threats-256.nnue"));
        assertEquals(Shape.Inputs.THREATS, network.shape().inputs());
        assertTrue(Math.abs(value(network, Fen.START)) < 100);
        assertTrue(value(network, Fen.START.replace("rnbq", "rnb1")) > 500);
        assertTrue(value(network, Fen.START.replace("RNBQ", "RNB1")) < -500);
    }

    private static int value(Network network, String fen) {
        Position position = Fen.parse(fen);
        Evaluator evaluator = network.evaluator();
        evaluator.reset(position);
        return evaluator.evaluate(position);
    }
}
