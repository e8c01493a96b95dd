package robusta.report;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/**
 * One HTML file that needs no network, written as it goes. The frame brings the common style (page.css: light and dark,
 * cards, tables, buttons, boards) and the pieces that {@link SvgBoard} refers to.
 */
public final class Page {
    private final Writer out;

    private Page(Writer out) {
        this.out = out;
    }

    /** Writes the head, with the page's own style after the common one. The writer must encode UTF-8. */
    public static Page begin(Writer out, String title, Html style) throws IOException {
        Page page = new Page(out);
        page.add(resource("page-start.html")
                .fill(Map.of(
                        "title",
                        title,
                        "commonStyle",
                        resource("page.css").whole(),
                        "style",
                        style,
                        "pieces",
                        resource("pieces.svg").whole())));
        return page;
    }

    public void add(Html content) throws IOException {
        out.write(content.markup());
        out.write('\n');
    }

    /** Ends the page with its script, which may be empty. */
    public void end(Html script) throws IOException {
        add(resource("page-end.html").fill(Map.of("script", script)));
    }

    private static Template resource(String name) {
        return Template.load(Page.class, name);
    }
}
