package robusta.report;

import java.util.List;
import java.util.stream.Collectors;

/** Markup that is safe to put in a page. Text that came from a user becomes markup only through {@link #text}. */
public record Html(String markup) {
    /** Text that stays text, between tags or in a quoted attribute. */
    public static Html text(String text) {
        return new Html(text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;"));
    }

    /** JSON for the page's script to read. Nothing in its strings can end the element. */
    public static Html data(String cssClass, String json) {
        return new Html("<script type=\"application/json\" class=\""
                + text(cssClass).markup() + "\">" + json.replace("<", "\\u003c") + "</script>");
    }

    public static Html join(List<Html> parts) {
        return new Html(parts.stream().map(Html::markup).collect(Collectors.joining("\n")));
    }
}
