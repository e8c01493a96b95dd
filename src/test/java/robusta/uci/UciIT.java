package robusta.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import robusta.testing.CommandResult;
import robusta.testing.Processes;

/** The packaged jar, through its pipes. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UciIT {
    private static final String COLD = "-Drobusta.warmup=false";

    private Process process;
    private BufferedReader answers;

    @AfterEach
    void endProcess() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    private static ProcessBuilder jarWith(String... jvmFlags) {
        ProcessBuilder builder = Processes.jar();
        builder.command().addAll(1, List.of(jvmFlags));
        return builder;
    }

    private void start(String... jvmFlags) throws IOException {
        process = jarWith(jvmFlags).start();
        answers = process.inputReader(UTF_8);
    }

    /** Sends commands, and returns all that is printed up to a line with this beginning. */
    private String ask(String commands, String last) throws IOException {
        send(commands);
        StringBuilder text = new StringBuilder();
        String line;
        do {
            line = answers.readLine();
            assertNotNull(line, "the output ended after: " + text);
            if (!line.contains(" currmove ")) { // these come only when a busy machine makes a search take seconds
                text.append(line).append('\n');
            }
        } while (!line.startsWith(last) || line.contains(" currmove "));
        return text.toString();
    }

    private void send(String commands) throws IOException {
        process.getOutputStream().write((commands + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    @Test
    void pondersUntilToldAndQuitsInMidSearch() throws Exception {
        start();
        assertTrue(ask("uci", "uciok").matches("id name Robusta \\d.*\nid author .*\n(option .*\n)+uciok\n"));
        ask("ucinewgame\nisready", "readyok");
        ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo ponder depth 2", "info depth 2");
        assertEquals("readyok\n", ask("isready", "readyok"));
        assertEquals("bestmove a1a8\n", ask("ponderhit", "bestmove"));
        ask("position startpos\ngo movetime 3600000", "info depth 1");
        send("quit");
        assertEquals(0, process.waitFor());
        assertEquals(List.of(), process.errorReader(UTF_8).lines().toList());
    }

    @Test
    void aClosedOutputEndsTheProcess() throws Exception {
        start(COLD);
        ask("go infinite", "info depth 1");
        answers.close();
        send("isready");
        assertEquals(0, process.waitFor());
    }

    @Test
    void hashGrowsAsFarAsTheHeapHoldsOneTable() throws IOException {
        start(COLD, "-Xmx300m", "-XX:+UseG1GC");
        String grown = ask("setoption name Hash value 150\nsetoption name Hash value 180\nisready", "readyok");
        assertFalse(grown.contains("error"), grown);
        for (String tooMuch : List.of("Hash value 4000", "Hash value 290", "Threads value 1000")) {
            String refused = ask("setoption name " + tooMuch + "\ngo depth 1", "bestmove");
            assertTrue(
                    refused.matches("info string error: .*-Xmx\\d+m.*JDK_JAVA_OPTIONS\ninfo depth 1 .*\n.*\n"),
                    refused);
            assertTrue(
                    refused.contains("Hash 4000 ") || refused.contains("Hash 290 ") || refused.contains("Hash 180 "));
        }
    }

    @Test
    void aGameLoadsNeitherPicocliNorLogback() throws Exception {
        String classes = Processes.run(jarWith(COLD, "-verbose:class"), "uci\nisready\ngo depth 1\n")
                .out();
        assertTrue(classes.contains("robusta.search.Searcher"));
        assertFalse(classes.contains("picocli") || classes.contains("logback"));
    }

    @Test
    void saysWhenItIsSlowedAndOffersTunablesWhenAsked() throws Exception {
        CommandResult result = Processes.run(
                jarWith(COLD, "-Drobusta.kernel=scalar", "-Drobusta.tune=true", "-Xmx60m"), "uci\ngo depth 1\n");
        List<String> lines = result.out().lines().toList();
        assertTrue(lines.indexOf("uciok") > UciOptions.declarations().size() + 2, result.out());
        assertTrue(result.out().matches("(?s).*uciok.*using Hash 1.*kernel: scalar.*bestmove.*"), result.out());
    }

    @Test
    void benchEndsWithItsTotal() throws Exception {
        ProcessBuilder bench = jarWith(COLD);
        bench.command().addAll(List.of("bench", "2"));
        CommandResult result = Processes.run(bench, "");
        assertTrue(result.out().matches("(?s)kernel: .*\\R[1-9]\\d* nodes \\d+ nps\\R"), result.toString());
        assertEquals(0, result.exitCode());
    }
}
