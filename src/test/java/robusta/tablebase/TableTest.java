package robusta.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.SharedData;

class TableTest {
    @ParameterizedTest(name = "mapped in pieces of 2^{0} bytes")
    @ValueSource(ints = {30, 14})
    void findsEveryKnownIndexAndRawValue(int pieceBits) throws IOException {
        List<String> rows = Files.readAllLines(SharedData.path("syzygy/indexes.tsv"));
        assertEquals(285, rows.size());
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            String name = fields[0];
            TableKind kind = name.endsWith(".rtbw") ? TableKind.WDL : TableKind.DTZ;
            MappedFile file = new MappedFile(SharedData.path("syzygy/" + name), pieceBits);
            Table table = new Table(file, kind, Material.parse(name.substring(0, name.indexOf('.'))));
            Position position = Fen.parse(fields[1]);
            int swap = table.swap(position);
            int slot = table.slot(position, swap);
            int side = kind == TableKind.WDL ? position.sideToMove() ^ swap : 0;
            Part part = table.part(slot, side);
            long index = part.indexer().index(position, swap, new int[Material.MAX_PIECES]);
            String found = "%s\t%s\t%s\t%s\t%s\t%s\t%s"
                    .formatted(name, fields[1], slot, side, part.indexer().size(), index, part.rawValue(index));
            assertEquals(row, found);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "files are not sparse")
    void readsAcrossTheSeamsOfAFileOverFourGibibytes(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("sparse");
        long[] offsets = {(1L << 31) - 1, (1L << 32) - 2, (1L << 32) + 99};
        try (RandomAccessFile out = new RandomAccessFile(path.toFile(), "rw")) {
            for (long offset : offsets) {
                out.seek(offset);
                out.writeLong(0x8192A3B4C5D6E7F8L);
            }
        }
        MappedFile file = new MappedFile(path);
        for (long offset : offsets) {
            assertEquals(0x9281, file.u16(offset));
            assertEquals(0xB4A39281L, file.u32(offset));
            assertEquals(0x192A3B4CL, file.bits(offset, 4));
        }
    }

    @Test
    void decodesWideMapsAndCursedDistances(@TempDir Path folder) throws IOException {
        // A byte to skip and one of padding, then the lists [7, 9], [11], [0, 300] and [260].
        byte[] maps = HexFormat.of().parseHex("FFFF" + "020007000900" + "01000B00" + "020000002C01" + "01000401");
        Cursor cursor = new Cursor(new MappedFile(Files.write(folder.resolve("maps"), maps)));
        cursor.skip(1);
        int mappedWideWithWinsInPlies = 2 | 16 | 4;
        DtzCoding coding = new DtzCoding(mappedWideWithWinsInPlies, cursor);
        assertEquals(0, cursor.remaining());
        assertEquals(10, coding.distance(1, Wdl.WIN));
        assertEquals(-23, coding.distance(0, Wdl.LOSS));
        assertEquals(701, coding.distance(1, Wdl.CURSED_WIN));
        assertEquals(-621, coding.distance(0, Wdl.BLESSED_LOSS));
    }
}
