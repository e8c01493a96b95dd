package robusta.report;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins JavaScript modules into one, since a page that is a single file has nowhere to import them from. */
public final class Script {
    private static final Pattern IMPORT =
            Pattern.compile("^import \\{[^}]*} from \"\\./([\\w.-]+)\";$", Pattern.MULTILINE);
    private static final Pattern EXPORT = Pattern.compile("^export ", Pattern.MULTILINE);

    private Script() {}

    /**
     * The module in the owner's package, after all that it imports. They come to share one scope, so no two may declare
     * the same name, and an import may not rename.
     */
    public static Html bundle(Class<?> owner, String name) {
        return new Html(withImports(owner, name, new HashSet<>()));
    }

    private static String withImports(Class<?> owner, String name, Set<String> included) {
        if (!included.add(name)) {
            return "";
        }
        String source = EXPORT.matcher(Template.load(owner, name).source()).replaceAll("");
        return IMPORT.matcher(source)
                .replaceAll(found -> Matcher.quoteReplacement(withImports(owner, found.group(1), included)));
    }
}
