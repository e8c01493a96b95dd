package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        script  | robusta.launcher | script          | put -Xmx900m in ROBUSTA_OPTS
        archive | robusta.config   | app/robusta.cfg | add the line java-options=-Xmx900m under [JavaOptions] in app/robusta.cfg
        jar     | user.name        | anyone          | start java with -Xmx900m, or put that flag in JDK_JAVA_OPTIONS
        """)
    void adviceFitsTheFormThatIsRunning(String form, String property, String value, String advice) {
        Properties launch = new Properties();
        launch.setProperty(property, value);
        assertEquals(advice, Heap.howToSet(900, launch));
    }
}
