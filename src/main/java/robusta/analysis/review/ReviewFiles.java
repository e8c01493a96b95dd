package robusta.analysis.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import robusta.io.AtomicFile;

/**
 * The files that a run writes. Any may be null.
 *
 * @param inPlace whether the PGN replaces the input
 */
public record ReviewFiles(AtomicFile pgn, boolean inPlace, AtomicFile html, AtomicFile puzzles) {
    /** A run that was cut short replaces no earlier file. One file that cannot be saved does not stop the others. */
    void commit(boolean interrupted, boolean failed, Consumer<String> messages) throws IOException {
        boolean whole = !interrupted && !failed;
        List<IOException> failures = new ArrayList<>();
        // In place, the games that were not reached have been copied, so nothing is missing.
        commit(pgn, inPlace ? !failed : whole, messages, failures);
        commit(html, whole, messages, failures);
        commit(puzzles, whole, messages, failures);
        if (!failures.isEmpty()) {
            failures.stream().skip(1).map(IOException::getMessage).forEach(messages);
            throw failures.get(0);
        }
    }

    private static void commit(AtomicFile file, boolean whole, Consumer<String> messages, List<IOException> failures) {
        try {
            if (file != null && whole) {
                file.commit();
            } else if (file != null) {
                Path name = file.commitPartial();
                messages.accept("The games that were finished are in " + name);
            }
        } catch (IOException e) {
            failures.add(e);
        }
    }
}
