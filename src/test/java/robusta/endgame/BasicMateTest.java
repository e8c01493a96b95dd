package robusta.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.Searches;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.testing.SharedData;

class BasicMateTest {
    /** Seeded, legal, not yet mate, and with either colour winning. */
    private static Stream<Position> positions(String men) {
        Random random = new Random(1);
        return Stream.generate(() -> randomPosition(random, men))
                .filter(position -> moverThreatensNoKing(position) && MoveGenerator.count(position) > 0)
                .filter(position -> BasicMate.of(position, winner(position)) != null)
                .limit(3000);
    }

    private static Position randomPosition(Random random, String men) {
        int winner = random.nextInt(2);
        int[] squares = random.ints(0, Square.COUNT).distinct().limit(4).toArray();
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        pieces[squares[0]] = Piece.of(winner, Piece.KING);
        for (int i = 0; i < men.length(); i++) {
            pieces[squares[1 + i]] = Piece.of(winner, Piece.type(Piece.fromLetter(men.charAt(i))));
        }
        pieces[squares[3]] = Piece.of(Colour.other(winner), Piece.KING);
        Position position = new Position();
        position.setUp(pieces, random.nextInt(2), 0, Square.NONE, 0, 1);
        return position;
    }

    private static boolean moverThreatensNoKing(Position position) {
        int king = position.kingSquare(Colour.other(position.sideToMove()));
        return (position.attackers(king, position.occupied()) & position.ofColour(position.sideToMove())) == 0;
    }

    private static int winner(Position position) {
        return Long.bitCount(position.ofColour(Colour.WHITE)) > 1 ? Colour.WHITE : Colour.BLACK;
    }

    private static int movesToMate(Position position) {
        return BasicMate.of(position, winner(position)).movesToMate(position, winner(position));
    }

    @Test
    void knowsAMateInOneAndAStalemate() {
        assertEquals(1, movesToMate(Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 w - - 0 1")));
        Position stalemate = Fen.parse("5N1k/5K2/8/6B1/8/8/8/8 b - - 0 1");
        assertEquals(0, MoveGenerator.count(stalemate));
        assertEquals(BasicMate.NO_WIN, movesToMate(stalemate));
    }

    /** Only the mate ends this ending, so Syzygy's distance is the distance to mate, or a ply short of it. */
    @ParameterizedTest
    @ValueSource(strings = {"Q", "R", "BB", "BN"})
    void agreesWithSyzygy(String men) {
        Prober prober = Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail)
                .newProber();
        positions(men).forEach(position -> {
            int plies = prober.dtz(position);
            int moves = plies > 0 ? plies / 2 + 1 : (1 - plies) / 2;
            assertEquals(moves, movesToMate(position), Fen.format(position));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q", "R", "BB", "BN"})
    void theShallowestSearchComesAMoveCloserToMate(String men) {
        positions(men)
                .filter(position -> position.sideToMove() == winner(position) && movesToMate(position) > 1)
                .limit(100)
                .forEach(position -> {
                    int before = movesToMate(position);
                    position.make(Searches.best(position, 1).firstMove());
                    assertEquals(before - 1, movesToMate(position), Fen.format(position));
                });
    }

    @Test
    void aMateThatTheTableKeepsLengtheningStaysAWin() {
        int score = Score.mateIn(20);
        for (int cycle = 0; cycle < 200; cycle++) {
            score = Score.shiftDistance(score, -4);
            Assertions.assertTrue(Score.isWin(score) && Score.isLoss(Score.shiftDistance(-score, -4)));
        }
    }
}
