package robusta.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.OutputStreamAppender;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.slf4j.Logger;
import robusta.engine.OptionException;

/** The dialogue with the GUI, in a file. No other class here names Logback, so it loads only on request. */
final class DebugLog {
    /** A context of its own needs no configuration file, and no other session shares it. */
    private final LoggerContext context = new LoggerContext();

    private final Logger logger = context.getLogger(DebugLog.class);

    private DebugLog(OutputStream file) {
        context.setMDCAdapter(new LogbackMDCAdapter());
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss.SSS} %msg%n");
        encoder.setCharset(UTF_8);
        encoder.start();
        OutputStreamAppender<ILoggingEvent> appender = new OutputStreamAppender<>();
        appender.setContext(context);
        appender.setEncoder(encoder);
        appender.setOutputStream(file);
        appender.start();
        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
    }

    /** Appends, so that a path given by mistake loses nothing. */
    static DebugLog open(Path path) {
        try {
            return new DebugLog(new FileOutputStream(path.toFile(), true));
        } catch (IOException unwritable) {
            throw new OptionException("Debug Log File cannot be written: " + unwritable.getMessage(), unwritable);
        }
    }

    void received(String line) {
        logger.debug(">> {}", line);
    }

    void sent(CharSequence line) {
        logger.debug("<< {}", line);
    }

    void failed(Throwable failure) {
        logger.error("A command failed", failure);
    }

    void close() {
        context.stop();
    }
}
