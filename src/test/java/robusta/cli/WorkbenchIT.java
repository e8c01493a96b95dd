package robusta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import robusta.testing.Processes;

/** What only a real process shows. A request to terminate takes the same path through the JVM as Ctrl-C. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to terminate there, only killed")
class WorkbenchIT {
    /** Needs no search, so it is done at once whatever the limit. */
    private static final String FINISHED_GAME = "[White \"Zoë\"]\n[FEN \"R6k/8/6K1/8/8/8/8/8 b - - 0 1\"]\n\n1-0\n\n";

    private static final String LONG_JOB = "[White \"Slow\"]\n\n1. e4 { kept } 1... e5 *\n\n";

    @TempDir
    Path folder;

    private static void interruptAfterFirstLine(Process process, BufferedReader output) throws Exception {
        try {
            assertTrue(output.readLine() != null);
        } finally {
            process.toHandle().destroy(); // unlike Process.destroy, this leaves the streams open
        }
        process.waitFor();
    }

    @Test
    void anInterruptedReviewInPlaceKeepsEveryGame() throws Exception {
        Path games = Files.writeString(folder.resolve("games.pgn"), FINISHED_GAME + LONG_JOB + LONG_JOB);
        Process process = Processes.jar("annotate", games.toString(), "--out", games.toString(), "--depth", "200")
                .start();
        interruptAfterFirstLine(process, process.errorReader(UTF_8));
        String saved = Files.readString(games);
        assertTrue(saved.endsWith("[RobustaReview \"2\"]\n\n1-0\n\n" + LONG_JOB + LONG_JOB), saved);
        assertEquals(List.of("games.pgn"), List.of(folder.toFile().list()));
    }

    @Test
    void anInterruptedReviewReplacesNoEarlierOutput() throws Exception {
        Path games = Files.writeString(folder.resolve("games.pgn"), FINISHED_GAME + LONG_JOB + LONG_JOB);
        Path out = Files.writeString(folder.resolve("out.pgn"), LONG_JOB);
        Process process = Processes.jar(
                        "annotate", games.toString(), "--out", out.toString(), "--depth", "200", "--threads", "2")
                .start();
        interruptAfterFirstLine(process, process.errorReader(UTF_8));
        assertEquals(LONG_JOB, Files.readString(out));
        assertTrue(Files.readString(folder.resolve("out.partial.pgn")).contains("RobustaReview"));
    }

    @Test
    void aReviewIsNotAppendedToItsOwnInput() throws Exception {
        Path games = Files.writeString(folder.resolve("games.pgn"), FINISHED_GAME);
        Process process = Processes.jar("annotate", games.toString())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(games.toFile()))
                .start();
        assertEquals(2, process.waitFor());
        assertEquals(FINISHED_GAME, Files.readString(games));
    }

    @Test
    void aReviewInterruptedWhileWaitingForInputKeepsItsGames() throws Exception {
        Path out = folder.resolve("out.pgn");
        Process process =
                Processes.jar("annotate", "-", "--out", out.toString()).start();
        process.getOutputStream().write((FINISHED_GAME + "[White \"Next\"]\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        interruptAfterFirstLine(process, process.errorReader(UTF_8));
        assertTrue(Files.readString(out).contains("RobustaReview"));
    }

    @Test
    void anInterruptedAnalysisPrintsItsBestLine() throws Exception {
        Process process = Processes.jar("analyse", "--infinite").start();
        interruptAfterFirstLine(process, process.inputReader(UTF_8));
        assertTrue(process.inputReader(UTF_8).lines().anyMatch(line -> line.matches(".*%  1\\. \\w+.*")));
    }

    @Test
    void namesReachStdoutInUtf8WhateverTheLocale() throws IOException, InterruptedException {
        ProcessBuilder annotate = Processes.jar("annotate", "-");
        annotate.environment().put("LC_ALL", "C");
        assertTrue(Processes.run(annotate, FINISHED_GAME).out().contains("Zoë"));
    }
}
