package robusta.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private static String run(boolean onTerminal) {
        StringWriter err = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(err), onTerminal)) {
            bar.show(0.25, "game 1");
            bar.println("first done");
            bar.show(0.5, "game 2");
        }
        return err.toString();
    }

    @Test
    void theBarMakesWayForALineAndLeavesNothingBehind() {
        String shown = run(true);
        assertTrue(shown.matches("(?s).* 25% .*game 1\r\r +\rfirst done\\R.* 50% .*game 2\r\r +\r"), shown);
    }

    @Test
    void aFileGetsOnlyTheLines() {
        assertEquals("first done" + System.lineSeparator(), run(false));
    }
}
