package robusta.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Properties;
import robusta.io.Printable;

/** Stdout and stderr as the commands write them: in a console's own charset, and in UTF-8 to a file or a pipe. */
public final class StandardStreams {
    private StandardStreams() {}

    /** A full disk or a closed pipe stops the command, with an {@link UncheckedIOException} from any write. */
    public static PrintWriter out() {
        return loud(
                new FileOutputStream(FileDescriptor.out), charset("stdout", outIsConsole(), System.getProperties()));
    }

    /** Messages quote their input, so no control character gets through. */
    public static PrintWriter err() {
        Charset charset = charset("stderr", isConsole("stderr", 2), System.getProperties());
        return new PrintWriter(Printable.writer(new OutputStreamWriter(System.err, charset)), true);
    }

    /** Wraps stdout for text that came from a file: a console gets no control characters, and a file gets it all. */
    public static PrintWriter forUsersText(PrintWriter out) {
        return outIsConsole() ? new PrintWriter(Printable.writer(out), true) : out;
    }

    /** Whether stdin and stdout both are a terminal, which is all that Java itself tells. */
    @SuppressWarnings("SystemConsoleNull") // it is null on Java 17, and isTerminal covers the later ones
    public static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true; // until then, only a terminal had a console
        }
    }

    /** Linux tells where each stream leads. */
    static boolean isTerminalDevice(int descriptor) {
        try {
            String device = Path.of("/proc/self/fd/" + descriptor).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException unknown) {
            return false;
        }
    }

    private static boolean outIsConsole() {
        return isConsole("stdout", 1);
    }

    private static boolean isConsole(String stream, int descriptor) {
        return isTerminalDevice(descriptor) || hasConsoleEncoding(stream, System.getProperties()) || isInteractive();
    }

    /** Java 17 names an encoding only for a console. Later ones name the system's for anything else. */
    static boolean hasConsoleEncoding(String stream, Properties system) {
        String encoding = system.getProperty(stream + ".encoding");
        return system.containsKey("sun." + stream + ".encoding")
                || (encoding != null && !encoding.equals(system.getProperty("native.encoding")));
    }

    static Charset charset(String stream, boolean console, Properties system) {
        String name = system.getProperty(stream + ".encoding", system.getProperty("sun." + stream + ".encoding"));
        Charset own = console && name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
        return own.equals(US_ASCII) ? UTF_8 : own; // what a terminal claims when no locale is set
    }

    /** A PrintWriter swallows an IOException, but not an unchecked one. */
    public static PrintWriter loud(OutputStream stdout, Charset charset) {
        Writer text = new OutputStreamWriter(
                new FilterOutputStream(stdout) {
                    @Override
                    public void write(byte[] bytes, int start, int length) {
                        try {
                            out.write(bytes, start, length);
                        } catch (IOException e) {
                            throw new UncheckedIOException(new IOException("stdout: " + e.getMessage(), e));
                        }
                    }
                },
                charset);
        return new PrintWriter(text, true);
    }
}
