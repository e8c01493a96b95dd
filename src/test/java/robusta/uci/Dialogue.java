package robusta.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import robusta.engine.WarmUp;

/** What a session in this JVM answered to a script, which ended with the end of input. */
record Dialogue(List<String> lines) {
    static Dialogue of(String... commands) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        WarmUp none = new WarmUp();
        none.cancel();
        new UciSession(new ByteArrayInputStream(String.join("\n", commands).getBytes(UTF_8)), out, none).run();
        return new Dialogue(
                out.toString(UTF_8).lines().filter(line -> !isProgress(line)).toList());
    }

    /** Such lines come only when a busy machine makes a search take seconds. */
    private static boolean isProgress(String line) {
        return line.contains(" currmove ");
    }

    List<String> starting(String prefix) {
        return lines.stream().filter(line -> line.startsWith(prefix)).toList();
    }

    List<String> errors() {
        return starting("info string error: ");
    }

    List<String> bestMoves() {
        return starting("bestmove ").stream()
                .map(line -> line.split(" ", -1)[1])
                .toList();
    }
}
