package robusta.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.mustachejava.MustacheException;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import robusta.chess.Colour;
import robusta.notation.Fen;

class PageTest {
    @Test
    void slotsEscapeTextButNotMarkupAndAreFilledOnce() {
        Html filled = new Template("{{text}} {{markup}}")
                .fill(Map.of("text", "<a href='x'>\"&$1{{markup}}", "markup", new Html("<br>")));
        assertEquals("&lt;a href=&#39;x&#39;&gt;&quot;&amp;$1{{markup}} <br>", filled.markup());
    }

    @Test
    void noKindOfSlotLetsTextBecomeMarkup() {
        Html filled = new Template("{{{text}}} {{&text}} {{#rows}}{{cell}}{{/rows}}")
                .fill(Map.of("text", "<", "rows", List.of(Map.of("cell", ">"), Map.of("cell", new Html("<hr>")))));
        assertEquals("&lt; &lt; &gt;<hr>", filled.markup());
    }

    @Test
    void aSlotWithoutAValueIsAnError() {
        assertThrows(MustacheException.class, () -> new Template("{{tilte}}").fill(Map.of("title", "Review")));
    }

    @Test
    void dataCannotEndItsElement() {
        assertEquals(
                "<script type=\"application/json\" class=\"game\">\"\\u003c/script>\\u003c!--\"</script>",
                Html.data("game", "\"</script><!--\"").markup());
    }

    @Test
    void aPageHoldsItsPiecesAndNamesNoOtherFile() throws IOException {
        StringWriter out = new StringWriter();
        Page page = Page.begin(out, "</title>", new Html(""));
        page.add(SvgBoard.draw(Fen.parse("7k/8/8/8/8/8/8/QK6 b")));
        page.end(new Html(""));
        String html = out.toString();
        assertTrue(html.contains("<title>&lt;/title&gt;</title>"));
        assertTrue(html.contains("<symbol id=\"piece-q\""));
        assertTrue(html.contains("<use href=\"#piece-q\" class=\"white\" x=\"0\" y=\"7\""));
        assertFalse(html.contains("://") || html.contains("src="));
    }

    @Test
    void aPlainBoardIsLettersAndDots() {
        var rows = TextBoard.draw(Fen.parse("7k/8/8/8/8/8/8/QK6 b"), false);
        assertEquals("8  .  .  .  .  .  .  .  k", rows.get(0));
        assertEquals("1  Q  K  .  .  .  .  .  .", rows.get(7));
        var turned = TextBoard.draw(Fen.parse("7k/8/8/8/8/8/8/QK6 b"), false, Colour.BLACK);
        assertEquals("1  .  .  .  .  .  .  K  Q", turned.get(0));
        assertEquals("   h  g  f  e  d  c  b  a", turned.get(8));
    }
}
