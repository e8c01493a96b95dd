package robusta.uci;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import robusta.testing.Mutations;

class UciSessionProperties {
    /** None names a file to write, or a size that a changed digit could make huge. */
    private static final List<String> COMMANDS = List.of(
            "position startpos moves e2e4 d7d5 e4d5 g8f6 f1b5 c7c6 d5c6",
            "position fen r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9 moves e5d6 e8g8 b7a8q",
            "setoption name MultiPV value 2",
            "setoption name Move Overhead value 30",
            "setoption name UCI_Chess960 value true",
            "setoption name UCI_Elo value 1200",
            "setoption name BookFile value <empty>",
            "go wtime 100 btime 100 winc 1 binc 1 movestogo 2",
            "go ponder depth 2 nodes 50 searchmoves e2e4 b7c6",
            "go mate 1 movetime 5",
            "eval");

    @Property(tries = 5, seed = "2", shrinking = ShrinkingMode.OFF)
    void mutatedCommandsNeverThrowAndEveryGoIsAnswered(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> script = new ArrayList<>();
        int searches = 0;
        for (int i = 0; i < 200; i++) {
            String command = COMMANDS.get(random.nextInt(COMMANDS.size()));
            String line = random.nextInt(4) == 0 ? command : Mutations.mutate(command, random.nextLong());
            searches += (" " + line + " ").matches("(?s)\\s+(?!#)(\\S+\\s+)*go\\s.*") ? 1 : 0;
            script.addAll(List.of(line, "stop"));
        }
        script.add("isready");
        Dialogue dialogue = Dialogue.of(script.toArray(String[]::new));
        assertEquals(List.of(), dialogue.starting("info string error: internal"));
        assertEquals(searches, dialogue.bestMoves().size());
        assertEquals("readyok", dialogue.lines().get(dialogue.lines().size() - 1));
        assertTrue(dialogue.lines().stream().allMatch(line -> line.matches("[ -~]*")));
    }
}
