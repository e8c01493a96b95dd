package robusta.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.testing.SharedData;

class BishopKnightMateTest {
    /** Seeded, legal, with the lone king not in check, and with either colour winning. */
    private static Stream<Position> positions() {
        Random random = new Random(1);
        return Stream.generate(() -> randomPosition(random))
                .filter(position -> !position.inCheck() && moverThreatensNoKing(position))
                .limit(3000);
    }

    private static Position randomPosition(Random random) {
        int winner = random.nextInt(2);
        int[] squares = random.ints(0, Square.COUNT).distinct().limit(4).toArray();
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        pieces[squares[0]] = Piece.of(winner, Piece.KING);
        pieces[squares[1]] = Piece.of(winner, Piece.BISHOP);
        pieces[squares[2]] = Piece.of(winner, Piece.KNIGHT);
        pieces[squares[3]] = Piece.of(Colour.other(winner), Piece.KING);
        Position position = new Position();
        position.setUp(pieces, random.nextInt(2), 0, Square.NONE, 0, 1);
        return position;
    }

    private static boolean moverThreatensNoKing(Position position) {
        int king = position.kingSquare(Colour.other(position.sideToMove()));
        return (position.attackers(king, position.occupied()) & position.ofColour(position.sideToMove())) == 0;
    }

    private static int movesToMate(Position position) {
        int winner = position.pieces(Colour.WHITE, Piece.KNIGHT) != 0 ? Colour.WHITE : Colour.BLACK;
        return BishopKnightMate.solved().movesToMate(position, winner);
    }

    @Test
    void knowsAMateInOneAndAStalemate() {
        assertEquals(1, movesToMate(Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 w - - 0 1")));
        Position stalemate = Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 b - - 0 1");
        assertEquals(0, MoveGenerator.count(stalemate));
        assertEquals(BishopKnightMate.NO_WIN, movesToMate(stalemate));
    }

    /** Only the mate ends this ending, so Syzygy's distance is the distance to mate, or a ply short of it. */
    @Test
    void agreesWithSyzygy() {
        Prober prober = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail)
                .newProber();
        positions().forEach(position -> {
            int plies = prober.dtz(position);
            int moves = plies > 0 ? plies / 2 + 1 : (1 - plies) / 2;
            assertEquals(moves, movesToMate(position), Fen.format(position));
        });
    }
}
