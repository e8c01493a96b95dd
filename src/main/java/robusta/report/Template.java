package robusta.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Markup of our own, with slots written {@code {{name}}}. */
public record Template(String source) {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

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
        return new Html(SLOT.matcher(source).replaceAll(slot -> {
            Object value = Objects.requireNonNull(values.get(slot.group(1)), slot.group());
            Html html = value instanceof Html markup ? markup : Html.text(value.toString());
            return Matcher.quoteReplacement(html.markup());
        }));
    }

    /** The source as it stands: for a style, a script, or markup without slots. */
    public Html whole() {
        return new Html(source);
    }
}
