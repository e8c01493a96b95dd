package robusta.cli.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import robusta.io.LineReader;
import robusta.io.TextInput;

/** A pipe or a keyboard that may stay silent for ever. Waiting for it ends when the command is told to stop. */
public final class PatientInput extends InputStream {
    private static final long POLL_MILLIS = 50;

    private final InputStream in;
    private final BooleanSupplier stopped;

    private PatientInput(InputStream in, BooleanSupplier stopped) {
        this.in = in;
        this.stopped = stopped;
    }

    /** As {@link TextInput#open}, but a read that is still waiting at the stop throws {@link CancellationException}. */
    public static LineReader open(Path path, TextInput input, BooleanSupplier stopped) throws IOException {
        if (!isStdin(path) && Files.isRegularFile(path)) {
            return input.open(path);
        }
        return input.open(TextInput.nameOf(path), new PatientInput(TextInput.bytesOf(path), stopped));
    }

    public static boolean isStdin(Path path) {
        return TextInput.isStandardStream(path);
    }

    /** How many lines the input has, to measure progress by; 0 if that cannot be known beforehand. */
    public static long countLines(Path path) {
        if (isStdin(path) || !Files.isRegularFile(path)) {
            return 0;
        }
        try (LineReader lines = TextInput.QUIET.open(path)) {
            long count = 0;
            while (lines.readLine() != null) {
                count++;
            }
            return count;
        } catch (IOException reportedWhenReached) {
            return 0;
        }
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (in.available() > 0) {
            return in.read(bytes, offset, length);
        }
        FutureTask<Integer> reading = new FutureTask<>(() -> in.read(bytes, offset, length));
        Thread reader = new Thread(reading, "robusta-input");
        reader.setDaemon(true);
        reader.start();
        while (true) {
            try {
                return reading.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillSilent) {
                if (stopped.getAsBoolean()) {
                    throw new CancellationException();
                }
            } catch (ExecutionException e) {
                throw new IOException(e.getCause().getMessage(), e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }
    }
}
