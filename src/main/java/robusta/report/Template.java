package robusta.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheFactory;
import com.github.mustachejava.reflect.SimpleObjectHandler;
import com.github.mustachejava.util.Wrapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Markup of our own, as a Mustache template. What is escaped depends on the value, not on how its slot is written. */
public record Template(String source) {
    private static final MustacheFactory COMPILER = new Compiler();

    /** Reads a resource that lies in the owner's package. */
    public static Template load(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new Template(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fills every slot. An {@link Html} value goes in as it is, and any other as text. */
    public Html fill(Map<String, ?> values) {
        Mustache compiled = COMPILER.compile(new StringReader(source), "page");
        return new Html(compiled.execute(new StringWriter(), values).toString());
    }

    /** The source as it stands: for a style, a script, or markup without slots. */
    public Html whole() {
        return new Html(source);
    }

    private static final class Compiler extends DefaultMustacheFactory {
        Compiler() {
            setObjectHandler(new Values());
        }

        /** {@link Values} has escaped it already. */
        @Override
        public void encode(String markup, Writer out) {
            try {
                out.write(markup);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static final class Values extends SimpleObjectHandler {
        /** Mustache would leave a misspelt slot empty. */
        @Override
        public Wrapper find(String name, List<Object> scopes) {
            Wrapper slot = super.find(name, scopes);
            return current -> Objects.requireNonNull(slot.call(current), name);
        }

        @Override
        public String stringify(Object value) {
            return (value instanceof Html html ? html : Html.text(value.toString())).markup();
        }
    }
}
