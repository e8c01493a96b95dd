package robusta.testing;

import java.util.List;

/** What a finished command left behind. */
public record CommandResult(int exitCode, String out, String err) {
    public String lastLine() {
        List<String> lines = out.lines().toList();
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }
}
