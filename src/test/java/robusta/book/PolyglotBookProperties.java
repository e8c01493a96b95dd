package robusta.book;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import robusta.chess.Legality;
import robusta.chess.Position;
import robusta.notation.Fen;

class PolyglotBookProperties {
    @Property(tries = 50, seed = "5")
    void arbitraryEntriesGiveOnlyLegalMoves(@ForAll long seed) throws Exception {
        Position position = Fen.parse("r3k2r/1P1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq c6 0 2");
        Random random = new Random(seed);
        ByteBuffer bytes = ByteBuffer.allocate(16 * 1000);
        while (bytes.hasRemaining()) {
            bytes.putLong(PolyglotKey.of(position)).putLong(random.nextLong() >>> random.nextInt(5));
        }
        Path path = Files.createTempFile("book", ".bin");
        try {
            for (PolyglotBook.WeightedMove entry :
                    PolyglotBook.open(Files.write(path, bytes.array())).moves(position)) {
                assertTrue(Legality.isLegal(position, entry.move()) && entry.weight() > 0);
            }
        } finally {
            Files.delete(path);
        }
    }
}
