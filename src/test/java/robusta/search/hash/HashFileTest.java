package robusta.search.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.chess.Move;
import robusta.notation.Fen;
import robusta.score.Bound;

class HashFileTest {
    private static final int NETWORK = 0x1234ABCD;

    @TempDir
    Path folder;

    private static long entry(long key, int depth) {
        return HashEntry.of((int) (key >>> 8) & 0xFFF, (short) key >> 2, -7, depth, Bound.LOWER, false);
    }

    private Path saved(TranspositionTable table) throws IOException {
        Path path = folder.resolve("saved.hash");
        HashFile.save(path, table, NETWORK);
        return path;
    }

    @ParameterizedTest(name = "{0} MB into {1} MB")
    @CsvSource({"2, 2", "1, 2", "1, 7", "3, 2", "8, 1"})
    void everyEntryIsFoundAgainWhateverTheSize(int savedSize, int loadedSize) throws IOException {
        long[] keys = new Random(savedSize).longs(1000).toArray();
        keys[0] = 12_345; // the first cluster
        keys[1] = -12_345; // and the last
        TranspositionTable before = new TranspositionTable(savedSize);
        before.newSearch();
        Arrays.stream(keys).forEach(key -> before.store(key, entry(key, 9)));
        TranspositionTable after = new TranspositionTable(loadedSize);
        after.store(777L << 40 | 777, entry(777, 30));

        HashFile.load(saved(before), after, NETWORK);

        for (long key : keys) {
            assertEquals(9, HashEntry.depth(after.probe(key)));
            assertEquals(before.probe(key), after.probe(key));
        }
        assertEquals(HashEntry.MISS, after.probe(777L << 40 | 777));
        assertEquals(before.age(), after.age());
        assertEquals(savedSize, HashFile.megabytes(saved(before), NETWORK));
    }

    @Test
    void aSmallerTableKeepsTheDeepEntries() throws IOException {
        Random random = new Random(3);
        TranspositionTable large = new TranspositionTable(4);
        random.longs(400_000).forEach(key -> large.store(key, entry(key, 2)));
        long[] deep = random.longs(500).toArray();
        Arrays.stream(deep).forEach(key -> large.store(key, entry(key, 20)));
        TranspositionTable small = new TranspositionTable(1);
        HashFile.load(saved(large), small, NETWORK);
        for (long key : deep) {
            assertEquals(20, HashEntry.depth(small.probe(key)));
        }
    }

    /** Fails if the keys, the moves or the entries change their meaning. That needs format 2, with 1 still loading. */
    @Test
    void formatOneStaysReadable() throws IOException {
        long startKey = 0x90137F56C7A1986DL;
        long entry = 0x1F_0D_001E_FFE2_070CL;
        ByteBuffer file = ByteBuffer.allocate(82).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {'R', 'B', 'H', 'T'})
                .putInt(1)
                .putInt(NETWORK)
                .putInt(3)
                .putInt(1)
                .putInt(22);
        file.putLong(((startKey ^ entry) & 0x1F_FFFF) << 21)
                .putLong(0)
                .putLong(entry)
                .putLong(0);
        file.putLong(77);
        for (int number : new int[] {1, 12, 15, -30, 0, 1, 0x070C}) {
            file.putShort((short) number);
        }
        CRC32C checksum = new CRC32C();
        checksum.update(file.array(), 0, file.position());
        file.putInt((int) checksum.getValue());
        TranspositionTable table = new TranspositionTable(1);

        HashFile.load(Files.write(folder.resolve("one.hash"), file.array()), table, NETWORK);

        assertEquals(
                List.of(new Bookmarks.SavedLine(12, 15, -30, false, List.of(0x070C))),
                table.bookmarks().toResume(77));
        long found = table.probe(Fen.parse(Fen.START).key());
        assertEquals(
                HashEntry.withAge(HashEntry.of(Move.of(12, 28, Move.QUIET), -30, 30, 12, Bound.EXACT, true), 3), found);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            another kind of file | 0      | 0   | not a Robusta hash file
            a later format       | 4      | 0   | format 5 needs a newer Robusta
            another network      | 8      | 0   | made with network 1234abc9, but 1234abcd is in use
            a damaged age        | 12     | 0   | checksum does not match
            a damaged size       | 16     | 0   | length does not fit
            a damaged entry      | 500000 | 0   | checksum does not match
            a truncated file     | 500000 | 100 | length does not fit
            """)
    void aRefusalChangesNeitherTheFileNorTheTable(String guards, int flipped, int cut, String message)
            throws IOException {
        Path path = saved(new TranspositionTable(1));
        byte[] bytes = Arrays.copyOf(Files.readAllBytes(path), (int) Files.size(path) - cut);
        bytes[flipped] ^= 4;
        Files.write(path, bytes);
        TranspositionTable table = new TranspositionTable(1);
        table.store(99, entry(99, 5));

        String refusal = assertThrows(IOException.class, () -> HashFile.load(path, table, NETWORK))
                .getMessage();

        assertTrue(refusal.startsWith(path + ": ") && refusal.contains(message), refusal);
        assertEquals(5, HashEntry.depth(table.probe(99)));
        assertArrayEquals(bytes, Files.readAllBytes(path));
    }

    @Test
    void savingReplacesOnlyAnEmptyFileOrOneOfItsOwn() throws IOException {
        TranspositionTable table = new TranspositionTable(1);
        Path games = Files.writeString(folder.resolve("games.pgn"), "1. e4 *");
        assertThrows(IOException.class, () -> HashFile.save(games, table, NETWORK));
        assertEquals("1. e4 *", Files.readString(games));

        Path empty = Files.createFile(folder.resolve("empty"));
        assertFalse(HashFile.exists(empty));
        HashFile.save(empty, table, NETWORK);
        assertThrows(IOException.class, () -> HashFile.save(empty, table, NETWORK + 1));
        assertEquals(1, HashFile.megabytes(empty, NETWORK));
    }
}
