package robusta.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardStreamsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Java 17, a Windows console | sun.stdout.encoding=cp852;native.encoding=Cp1250 | IBM852
            Java 17, a file            | native.encoding=Cp1250                           | UTF-8
            Java 25, a Windows console | stdout.encoding=cp866;native.encoding=Cp1251     | IBM866
            Java 25, a file            | stdout.encoding=Cp1251;native.encoding=Cp1251    | UTF-8
            a terminal with no locale  | sun.stdout.encoding=ANSI_X3.4-1968               | UTF-8
            an unknown code page       | sun.stdout.encoding=cp99999                      | UTF-8
            """)
    void onlyAConsoleGetsItsOwnCharset(String guards, String properties, Charset expected) throws IOException {
        Properties system = new Properties();
        system.load(new StringReader(properties.replace(';', '\n')));
        boolean console = StandardStreams.hasConsoleEncoding("stdout", system);
        assertEquals(expected, StandardStreams.charset("stdout", console, system));
    }
}
