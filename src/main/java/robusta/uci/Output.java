package robusta.uci;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import robusta.engine.Heap;

/** Sends whole lines of printable ASCII, from any thread, and keeps the debug log. */
final class Output {
    private static final String LINE_END = System.lineSeparator();

    private final OutputStream out;
    private final CountDownLatch sessionEnd;
    private byte[] bytes = new byte[4096];
    private volatile DebugLog log;

    /** Counts {@code sessionEnd} down once nobody listens any more. */
    Output(OutputStream out, CountDownLatch sessionEnd) {
        this.out = out;
        this.sessionEnd = sessionEnd;
    }

    /** Sends the lines in one write, so that no other thread's come between them. */
    synchronized void send(CharSequence... lines) {
        if (sessionEnd.getCount() == 0) {
            return;
        }
        int length = 0;
        for (CharSequence line : lines) {
            if (log != null) {
                log.sent(line);
            }
            length = append(line, length);
        }
        try {
            out.write(bytes, 0, length);
            out.flush();
        } catch (IOException closed) {
            sessionEnd.countDown();
        }
    }

    private int append(CharSequence line, int start) {
        int end = start + line.length() + LINE_END.length();
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * end);
        }
        int at = start;
        for (int i = 0; i < line.length(); i++) {
            char letter = line.charAt(i);
            bytes[at++] = (byte) (letter >= ' ' && letter <= '~' ? letter : '?');
        }
        for (int i = 0; i < LINE_END.length(); i++) {
            bytes[at++] = (byte) LINE_END.charAt(i);
        }
        return end;
    }

    void notice(String text) {
        send("info string " + text);
    }

    /** Clients take the word "error" to mean that input was refused. */
    void error(String cause) {
        notice("error: " + cause);
    }

    /** Reports a failure that is not the user's doing. The stack trace goes to the debug log alone. */
    void failure(Throwable failure) {
        error(
                failure instanceof OutOfMemoryError
                        ? "out of memory; lower Hash or Threads, or " + Heap.howToRaise()
                        : "internal failure: " + failure);
        DebugLog current = log;
        if (current != null) {
            current.failed(failure);
        }
    }

    /** Copies a command to the debug log, and says whether there is one. */
    boolean logReceived(Command command) {
        DebugLog current = log;
        if (current != null) {
            current.received(command.line());
        }
        return current != null;
    }

    /** Closes the debug log, and goes on in a new one unless that is null. */
    synchronized void replaceLog(DebugLog newLog) {
        DebugLog old = log;
        log = newLog;
        if (old != null) {
            old.close();
        }
    }
}
