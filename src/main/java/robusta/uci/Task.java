package robusta.uci;

import java.util.List;
import robusta.search.job.SearchControl;

/** A command from the moment it is read. It owns its stop flag, so a stop is never lost and never hits a later one. */
final class Task {
    private final Command command;
    private final GoCommand go;
    private final SearchControl control;
    private final boolean logged;
    private final boolean followsSearch;

    /**
     * @param logged whether the debug log already has the command
     * @param followsSearch whether an earlier search has yet to end, so that this one's clock should not run yet
     */
    Task(Command command, boolean logged, boolean followsSearch) {
        this.command = command;
        this.logged = logged;
        this.followsSearch = followsSearch;
        this.go = new GoCommand(command.name().equals("go") && !command.isTooLong() ? command.arguments() : List.of());
        this.control = new SearchControl(go.isPonder());
    }

    Command command() {
        return command;
    }

    GoCommand go() {
        return go;
    }

    SearchControl control() {
        return control;
    }

    /** Whether this is a {@code go} that must end in a {@code bestmove}. */
    boolean isSearch() {
        return command.name().equals("go") && !go.isPerft();
    }

    boolean isLiveSearch() {
        return isSearch() && !control.isStopped();
    }

    /** Whether it would never end without another command. */
    boolean needsInput() {
        return isSearch() && (go.isEndless() || control.isPondering());
    }

    void begin(Output output) {
        if (!logged) {
            output.logReceived(command); // it was read while the command that opens the log was still in the queue
        }
        if (followsSearch) {
            control.restartStopwatch();
        }
    }

    synchronized void stop() {
        control.stop();
        notifyAll();
    }

    synchronized void ponderHit() {
        control.ponderHit();
        notifyAll();
    }

    /** The protocol allows no {@code bestmove} from an infinite or pondering search, even one that has ended. */
    synchronized void awaitRelease() throws InterruptedException {
        while (!control.isStopped() && (go.isInfinite() || control.isPondering())) {
            wait();
        }
    }
}
