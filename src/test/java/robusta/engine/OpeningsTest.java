package robusta.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.engine.Engines.bestMove;
import static robusta.engine.Engines.depth;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;
import robusta.search.job.Limits;

class OpeningsTest {
    private static final long START_KEY = 0x463B96181691FC9CL;

    private final Engine engine = Engines.small();
    private final List<String> notices = Engines.noticesOf(engine);
    private final Position start = Fen.parse(Fen.START);
    private Path book;

    @BeforeEach
    void giveItABookOfOneMove(@TempDir Path folder) throws IOException {
        short move = (short) ((Square.parse("f2") << 6) | Square.parse("f3"));
        ByteBuffer entry =
                ByteBuffer.allocate(16).putLong(START_KEY).putShort(move).putShort((short) 1);
        book = Files.write(folder.resolve("my book.bin"), entry.array());
        engine.setBookFile(book);
        engine.setOwnBook(true);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void playsFromTheBookAndKeepsItWhenAnotherIsRefused() {
        assertThrows(OptionException.class, () -> engine.setBookFile(Path.of("missing.bin")));
        assertEquals("f2f3", bestMove(engine.search(start, Limits.NONE.withMoveMillis(3_600_000))));
        assertEquals(List.of("book move"), notices);
    }

    @Test
    void leavesTheBookShutForAnalysisOrWhenTold() {
        Engines.searchStopped(engine, start, Limits.NONE);
        assertEquals("e2e4", bestMove(Engines.searchOnly(engine, start, depth(1), "e2e4")));
        engine.setMultiPv(2);
        assertEquals(2, engine.search(start, depth(1)).lines().size());
        engine.setMultiPv(1);
        engine.setOwnBook(false);
        engine.search(start, depth(1));
        assertEquals(List.of(), notices);
    }

    @Test
    void aBookThatVanishesIsNamedOnceAndPlayGoesOn() throws IOException {
        Files.delete(book);
        assertEquals(1, engine.search(start, depth(1)).lines().size());
        engine.search(start, depth(1));
        assertEquals(1, notices.size());
        assertTrue(notices.get(0).contains("my book.bin"), notices.toString());
    }
}
