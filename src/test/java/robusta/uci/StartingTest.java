package robusta.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import robusta.engine.WarmUp;
import robusta.nnue.NetworkFile;

@Timeout(120)
class StartingTest {
    private OutputStream commands;
    private BufferedReader answers;

    private void ask(String lines, String answer) throws IOException {
        commands.write((lines + "\n").getBytes(UTF_8));
        String line;
        do {
            line = answers.readLine();
        } while (!line.startsWith(answer));
    }

    @Test
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // holding that lock is the point
    void onlyANewGameWaitsForTheWarmUpWhichAnEarlySearchMerelyPauses() throws Exception {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        commands = Channels.newOutputStream(in.sink());
        answers = new BufferedReader(Channels.newReader(out.source(), UTF_8));
        WarmUp warmUp = new WarmUp();
        Thread session = new Thread(new UciSession(
                Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()), warmUp)::run);
        session.start();
        try {
            synchronized (NetworkFile.class) { // holds the set-up back, as a slow disk would
                ask("uci\nisready", "readyok");
            }
            ask("setoption name Hash value 1\nisready", "readyok");
            assertTrue(warmUp.isUnfinished());
            ask("ucinewgame\ngo depth 1", "bestmove");
            ask("isready", "readyok");
            assertTrue(warmUp.isUnfinished());
            ask("ucinewgame\nposition startpos\nisready", "readyok");
            assertFalse(warmUp.isUnfinished());
        } finally {
            commands.close();
            session.join();
        }
    }
}
