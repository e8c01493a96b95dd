package robusta.book;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Move;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.testing.SharedData;

class PolyglotBookTest {
    private final Random random = new Random(5);

    @TempDir
    Path folder;

    private static Position play(String fen, String moves) {
        Position position = Fen.parse(fen);
        for (String move : moves.split(" ", -1)) {
            position.make(UciMove.parse(position, move));
        }
        return position;
    }

    /** A book of one position, from entries like "e2e4:3". */
    private PolyglotBook bookOf(Position position, String... entries) throws IOException, BookException {
        ByteBuffer bytes = ByteBuffer.allocate(16 * entries.length);
        for (String entry : entries) {
            int move = Square.parse(entry.substring(2, 4)) | (Square.parse(entry.substring(0, 2)) << 6);
            int weight = Integer.parseInt(entry.substring(entry.indexOf(':') + 1));
            bytes.putLong(PolyglotKey.of(position));
            bytes.putChar((char) (move | (":nbrq".indexOf(entry.charAt(4)) << 12)));
            bytes.putChar((char) weight).putInt(0);
        }
        return PolyglotBook.open(Files.write(folder.resolve("book.bin"), bytes.array()));
    }

    private static void assertRefused(Path path, String cause) {
        String message =
                assertThrows(BookException.class, () -> PolyglotBook.open(path)).getMessage();
        assertTrue(message.contains(path.toString()) && message.contains(cause), message);
    }

    @Test
    void hasTheConstantsOfTheFormat() throws IOException {
        long[] expected = Files.readAllLines(SharedData.path("polyglot/random64.txt")).stream()
                .mapToLong(hex -> Long.parseUnsignedLong(hex, 16))
                .toArray();
        assertArrayEquals(expected, PolyglotKey.constants());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            e2e4                                | 823C9B50FD114196
            e2e4 d7d5                           | 0756B94461C50FB0
            e2e4 d7d5 e4e5                      | 662FAFB965DB29D4
            e2e4 d7d5 e4e5 f7f5                 | 22A48B5A8E47FF78
            e2e4 d7d5 e4e5 f7f5 e1e2            | 652A607CA3F242C1
            e2e4 d7d5 e4e5 f7f5 e1e2 e8f7       | 00FDD303C946BDD9
            a2a4 b7b5 h2h4 b5b4 c2c4            | 3C8123EA7B067637
            a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3  | 5C3F9B829B279560
            """)
    void computesThePublishedKeys(String moves, String key) {
        Position position = play(Fen.START, moves);
        assertEquals(Long.parseUnsignedLong(key, 16), PolyglotKey.of(position));
        assertEquals(Long.parseUnsignedLong(key, 16), PolyglotKey.of(Fen.parse(Fen.format(position))));
    }

    @Test
    void countsEnPassantByAPinnedPawn() {
        Position pushed = play("4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d7d5");
        Position settled = Fen.parse("4r1k1/8/8/3pP3/8/8/8/4K3 w - - 0 2");
        assertEquals(PolyglotKey.constants()[772 + 3], PolyglotKey.of(pushed) ^ PolyglotKey.of(settled));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            king takes rook       | r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 | e1h1  | e1h1
            old-style short       | r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 | e1g1  | e1h1
            old-style long        | r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1 | e8c8  | e8a8
            a rook on e1          | 3k4/8/8/8/8/8/8/K3R3 w - - 0 1       | e1h1  | e1h1
            a Chess960 king step  | 4k3/8/8/8/8/8/8/5K1R w H - 0 1       | f1g1  | f1g1
            Chess960 castling     | 4k3/8/8/8/8/8/8/5K1R w H - 0 1       | f1h1  | f1h1
            promotion             | 7k/P7/8/8/8/8/8/K7 w - - 0 1         | a7a8r | a7a8r
            no promotion piece    | 7k/P7/8/8/8/8/8/K7 w - - 0 1         | a7a8  | 0000
            a lost castling right | r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1    | e1h1  | 0000
            a pinned piece        | 4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1     | e2c3  | 0000
            """)
    void decodesOnlyLegalMoves(String guards, String fen, String stored, String played) throws Exception {
        Position position = Fen.parse(fen);
        assertEquals(played, UciMove.format(bookOf(position, stored + ":1").choose(position, random), true));
    }

    @Test
    void choosesInProportionToWeight() throws Exception {
        Position start = Fen.parse(Fen.START);
        PolyglotBook book = bookOf(start, "a2a3:0", "e2e4:60000", "e2e5:65535", "d2d4:20000");
        int kingsPawn = 0;
        for (int i = 0; i < 2000; i++) {
            String move = UciMove.format(book.choose(start, random), false);
            assertTrue(List.of("e2e4", "d2d4").contains(move), move);
            kingsPawn += move.equals("e2e4") ? 1 : 0;
        }
        assertEquals(1500, kingsPawn, 80);
    }

    @Test
    void followsARealBookToAnUnderpromotion() throws BookException {
        PolyglotBook book = PolyglotBook.open(SharedData.path("polyglot/lasker-trap.bin"));
        Position position = play(Fen.START, "d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3 d2b4 e3f2 e1e2");
        assertEquals("f2g1n", UciMove.format(book.choose(position, random), false));
        assertEquals(Move.NONE, book.choose(Fen.parse(Fen.START), random));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rodent-micro.bin", "fruit-small.bin"})
    void castlesFromRealBooksOfBothStyles(String name) throws BookException {
        PolyglotBook book = PolyglotBook.open(SharedData.path("polyglot/" + name));
        Position position = play(Fen.START, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6");
        assertTrue(book.moves(position).stream().anyMatch(entry -> Move.isCastling(entry.move())));
    }

    @Test
    void anEmptyFileIsAnEmptyBook() throws Exception {
        Position start = Fen.parse(Fen.START);
        assertEquals(Move.NONE, bookOf(start).choose(start, random));
    }

    @Test
    void namesTheFileAndTheCauseWhenItRefuses() throws IOException {
        byte[] noise = new byte[1600];
        random.nextBytes(noise);
        assertRefused(folder.resolve("missing.bin"), "no such file");
        assertRefused(folder, "not a file");
        assertRefused(Files.write(folder.resolve("cut.bin"), new byte[17]), "truncated");
        assertRefused(Files.write(folder.resolve("noise.bin"), noise), "not sorted");
    }
}
