package robusta.nnue;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.testing.Networks;

class NetworkFileTest {
    private static final byte[] FILE = NetworkFile.encode(Networks.random(3, 100));
    private static final byte[] THREATS_FILE = NetworkFile.encode(Networks.withThreats(3, 100));

    private static Network read(byte[] bytes) throws IOException {
        return NetworkFile.read(new ByteArrayInputStream(bytes));
    }

    @Test
    void aNetworkReadsBackAsItWasWritten() throws IOException {
        assertArrayEquals(FILE, NetworkFile.encode(read(FILE)));
        assertArrayEquals(THREATS_FILE, NetworkFile.encode(read(THREATS_FILE)));
    }

    /** Files of version 1 exist outside, so these bytes must never change while it is the version written. */
    @Test
    void versionOneKeepsItsLayout() {
        CRC32 crc = new CRC32();
        crc.update(FILE, 0, FILE.length - Integer.BYTES);
        assertEquals(52 + 8 * 4 + (5 * 768 + 16) * 128 * 2 + 4, FILE.length);
        assertEquals(545_715_330L, crc.getValue());
    }

    @Test
    void versionTwoGivesAThreatsRowToEveryDirection() throws IOException {
        int rowsAt = 52 + 8 * 1136 * 4;
        int threatsAt = rowsAt + 5 * 768 * 128;
        int attackBytes = 640 * 128;
        int pairsAt = threatsAt + 38 * attackBytes;
        ByteBuffer old =
                ByteBuffer.allocate(THREATS_FILE.length - 26 * attackBytes).order(ByteOrder.LITTLE_ENDIAN);
        old.put(THREATS_FILE, 0, threatsAt + 12 * attackBytes).put(THREATS_FILE, pairsAt, old.remaining() - 4);
        CRC32 crc = new CRC32();
        crc.update(old.putInt(4, 2).array(), 0, old.position());
        byte[] expected = THREATS_FILE.clone();
        for (int attack = 0; attack < 38; attack++) {
            int attacker = Piece.fromLetter(Definition.ATTACKS.get(attack).charAt(0));
            System.arraycopy(
                    THREATS_FILE,
                    threatsAt + attacker * attackBytes,
                    expected,
                    threatsAt + attack * attackBytes,
                    attackBytes);
        }
        byte[] migrated =
                NetworkFile.encode(read(old.putInt((int) crc.getValue()).array()));
        assertEquals(expected.length - 4, Arrays.mismatch(Arrays.copyOf(expected, expected.length - 4), migrated));
    }

    @Property(tries = 60, seed = "3")
    void anyDamageIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = random.nextBoolean() ? FILE : THREATS_FILE;
        int at = random.nextInt(random.nextBoolean() ? 52 : file.length);
        byte[] damaged = Arrays.copyOf(file, random.nextInt(4) == 0 ? at + 1 : file.length);
        damaged[at] ^= (byte) (1 << random.nextInt(8));
        assertThrows(IOException.class, () -> read(damaged));
    }

    @Test
    void aLaterVersionIsNamedAsSuch() {
        byte[] later = FILE.clone();
        later[4] = 4;
        assertTrue(
                assertThrows(IOException.class, () -> read(later)).getMessage().contains("newer Robusta"));
    }

    @Test
    void theShippedNetworkValuesAQueen() {
        Evaluator evaluator = NetworkFile.shipped().evaluator();
        Position position = Fen.parse("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
        evaluator.reset(position);
        assertTrue(evaluator.evaluate(position) > 500);
    }
}
