package robusta.cli;

/** What a command tells the shell. */
final class ExitCode {
    static final int DONE = 0;

    /** A check failed, or part of the input was skipped. */
    static final int CHECK_FAILED = 1;

    /** Bad usage, unreadable input, or anything else that stopped the command. */
    static final int BAD_INPUT = 2;

    private ExitCode() {}

    static int ofCheck(boolean passed) {
        return passed ? DONE : CHECK_FAILED;
    }
}
