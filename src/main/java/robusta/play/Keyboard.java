package robusta.play;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import robusta.io.LineReader;

/** The player's lines. A read of a terminal cannot time out, so one against the clock gets a thread. */
final class Keyboard {
    private final LineReader lines;

    Keyboard(LineReader lines) {
        this.lines = lines;
    }

    /** Null at the end of input. */
    String read() throws IOException {
        return lines.readLine();
    }

    /** After a time-out, nothing more may be read. */
    String read(Duration patience) throws IOException, TimeoutException {
        FutureTask<String> line = new FutureTask<>(lines::readLine);
        Thread thread = new Thread(line, "robusta-keyboard");
        thread.setDaemon(true);
        thread.start();
        try {
            return line.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException failed) {
            throw new IOException(failed.getCause().getMessage(), failed);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            return null;
        }
    }
}
