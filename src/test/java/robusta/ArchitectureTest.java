package robusta;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the arrows between packages. */
class ArchitectureTest {
    /** Each row is a package, then the packages that it may import, along with all that those may import. */
    private static final Map<String, List<String>> MAY_IMPORT =
            """
            io
            chess
            notation          chess io
            opening           chess notation
            nnue              chess
            tablebase         chess
            book              chess
            book.build        book notation
            score             chess
            mate              chess
            endgame           score
            search.params
            search.hash       score nnue io
            search.job        search.params search.hash tablebase
            search            search.job endgame
            engine            search mate book notation opening
            report            notation
            api               engine
            uci               engine report
            analysis          engine report
            analysis.review   analysis opening
            analysis.suite    analysis
            training
            training.data     notation score io
            training.teacher  nnue io
            training.selfplay training.data training.teacher search tablebase
            training.fit      training.data nnue
            lab.core          score nnue
            lab.technique     lab.core
            lab               lab.technique notation
            lab.view          lab report
            play              api engine report analysis.review
            cli.terminal      io
            cli               cli.terminal uci play book.build analysis.suite training.selfplay training.fit lab.view
            """.lines().map(row -> List.of(row.split(" +"))).collect(Collectors.toMap(row -> row.get(0), row -> row));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !isTestCode(location))
            .importPackages("robusta");

    /** Judged by where the source lies, which holds whatever folder the classes were compiled into. */
    private static boolean isTestCode(Location location) {
        String source = location.asURI().toString().replaceFirst(".*/(robusta/[^$.]+).*", "$1.java");
        return source.startsWith("robusta/") && Files.exists(Path.of("src/test/java", source));
    }

    /** The row that a class falls under. Only the subpackages of nnue share their parent's. */
    private static String rowOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^robusta\\.", "").replaceFirst("^nnue\\..*", "nnue");
    }

    /** Overflows the stack if the rows form a cycle. */
    private static Set<String> reachableFrom(String row) {
        List<String> cells = MAY_IMPORT.get(row);
        assertNotNull(cells, row + " has no row in the table");
        Set<String> reached = new HashSet<>(Set.of(row));
        cells.stream().skip(1).forEach(next -> reached.addAll(reachableFrom(next)));
        return reached;
    }

    @Test
    void packagesImportOnlyWhatTheirRowAllows() {
        List<String> violations = new ArrayList<>();
        for (JavaClass type : CLASSES) {
            Set<String> allowed = reachableFrom(rowOf(type));
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                JavaClass target = dependency.getTargetClass().getBaseComponentType();
                if (target.getPackageName().startsWith("robusta") && !allowed.contains(rowOf(target))) {
                    violations.add(dependency.getDescription());
                }
            }
        }
        assertEquals(List.of(), violations);
    }

    @Test
    void whatTheApiReachesNeedsNoLibrary() {
        Deque<JavaClass> waiting = CLASSES.stream()
                .filter(type -> rowOf(type).equals("api"))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<JavaClass> reached = new HashSet<>(waiting);
        List<String> violations = new ArrayList<>();
        while (!waiting.isEmpty()) {
            for (Dependency dependency : waiting.remove().getDirectDependenciesFromSelf()) {
                JavaClass target = dependency.getTargetClass().getBaseComponentType();
                if (!target.getPackageName().matches("(robusta|javax?|jdk|com\\.sun\\.management)(\\..*)?")) {
                    violations.add(dependency.getDescription());
                } else if (target.getPackageName().startsWith("robusta") && reached.add(target)) {
                    waiting.add(target);
                }
            }
        }
        assertTrue(reached.contains(CLASSES.get("robusta.search.TreeSearch")), "the walk did not get to the search");
        assertEquals(List.of(), violations);
    }

    @Test
    void onlyTheCommandLineKnowsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("robusta.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertTrue(CLASSES.contain("robusta.cli.Main"), "the classes were not found");
        for (JavaClass type : CLASSES) {
            Path info = Path.of("src/main/java", type.getPackageName().replace('.', '/'), "package-info.java");
            assertTrue(Files.exists(info), info + " is missing");
        }
    }
}
