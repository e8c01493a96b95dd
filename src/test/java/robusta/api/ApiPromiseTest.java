package robusta.api;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import robusta.testing.Release;

class ApiPromiseTest {
    static List<String> signatures() {
        return Stream.of(
                        ChessEngine.class,
                        GameReader.class,
                        GameRecord.class,
                        GameState.class,
                        GameStatus.class,
                        Search.class,
                        SearchLimits.class,
                        SearchResult.class,
                        Side.class,
                        Variation.class)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(ApiPromiseTest::signatures)
                .map(signature -> signature.replaceAll("\\b(final|synchronized) ", "")) // no caller can tell
                .sorted()
                .toList();
    }

    private static Stream<String> signatures(Class<?> type) {
        String name = type.getName();
        return Stream.of(
                        Arrays.stream(type.getInterfaces()).map(face -> name + " implements " + face.getName()),
                        // A record pattern names every component, in order.
                        Stream.ofNullable(type.getRecordComponents())
                                .map(components -> name + " is a record of " + Arrays.toString(components)),
                        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                        Arrays.stream(type.getFields()).map(Field::toGenericString),
                        Arrays.stream(type.getMethods())
                                .filter(method -> method.getDeclaringClass() != Object.class)
                                .map(Method::toGenericString))
                .flatMap(lines -> lines);
    }

    @ParameterizedTest
    @EnumSource
    void everySignatureRemains(Release release) throws IOException {
        release.assertKept(release.lines("api.txt"), signatures());
    }
}
