package robusta.notation;

/** One stretch of a PGN file. Writing every entry in turn loses nothing. */
public sealed interface PgnEntry permits PgnGame, PgnEntry.Remark, PgnEntry.Unreadable {
    /** Text between games, such as a title. */
    record Remark(String text) implements PgnEntry {}

    /**
     * The text of a game that cannot be read. One too large to hold comes in several parts.
     *
     * @param problem the file, the line and the cause; empty in every part but the first
     * @param last whether the game ends with this part
     */
    record Unreadable(String text, String problem, boolean last) implements PgnEntry {}
}
