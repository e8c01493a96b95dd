package robusta;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the arrows between packages. */
class ArchitectureTest {
    /** Each row is a package, and the packages that it may import. */
    private static final Map<String, List<String>> MAY_IMPORT =
            """
            chess
            notation  chess
            nnue      chess
            tablebase chess
            book      chess
            search    chess nnue tablebase
            engine    chess notation nnue tablebase book search
            report    chess notation
            uci       chess notation nnue tablebase book search engine report
            analysis  chess notation nnue tablebase book search engine report
            training  chess notation nnue tablebase book search engine report
            lab       chess notation nnue tablebase book search engine report
            api       chess notation nnue tablebase book search engine
            cli       chess notation nnue tablebase book search engine report uci analysis training lab api
            """.lines().map(row -> List.of(row.split(" +"))).collect(Collectors.toMap(row -> row.get(0), row -> row));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("robusta");

    /** The row that a class falls under: a subpackage shares its parent's. */
    private static String rowOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^robusta\\.([^.]+).*", "$1");
    }

    @Test
    void packagesImportOnlyWhatTheirRowAllows() {
        List<String> violations = new ArrayList<>();
        for (JavaClass type : CLASSES) {
            List<String> allowed = MAY_IMPORT.get(rowOf(type));
            assertTrue(allowed != null, type.getPackageName() + " has no row in the table");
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
