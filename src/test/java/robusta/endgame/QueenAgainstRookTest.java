package robusta.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Fen;
import robusta.score.Score;
import robusta.search.Searches;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchJob;
import robusta.tablebase.Prober;
import robusta.tablebase.Tablebases;
import robusta.tablebase.Wdl;
import robusta.testing.SharedData;

class QueenAgainstRookTest {
    @Test
    void matesTheLongestDefenceWithinFiftyMoves() {
        Prober defender = syzygy();
        Position position = Fen.parse("8/8/8/8/2kr4/K7/8/Q7 w - - 0 1");
        while (!MoveGenerator.isCheckmate(position)) {
            assertFalse(Draws.isDraw(position), Fen.format(position));
            MateTable.solveFor(position);
            position.make(position.sideToMove() == Colour.WHITE ? attack(position) : defend(position, defender));
        }
        assertEquals(Colour.BLACK, position.sideToMove());
    }

    private static int attack(Position position) {
        return Searches.afresh(new SearchJob(position, Limits.NONE.withNodes(50_000)))
                .get(0)
                .firstMove();
    }

    private static int defend(Position position, Prober prober) {
        return Arrays.stream(MoveGenerator.legalMoves(position))
                .boxed()
                .max(Comparator.comparingInt(move -> {
                    position.make(move);
                    int plies = prober.dtz(position);
                    position.unmake();
                    return plies > 0 ? plies : Integer.MAX_VALUE;
                }))
                .orElseThrow();
    }

    private static Prober syzygy() {
        return Tablebases.open(SharedData.path("syzygy").toString(), Assertions::fail)
                .newProber();
    }

    private static Stream<Position> positions() {
        QueenAgainstRook.TABLE.solve();
        return Endings.random("Q", "R").limit(20_000);
    }

    @Test
    void winsWhereSyzygyDoes() {
        Prober prober = syzygy();
        positions().forEach(position -> {
            int winner = QueenAgainstRook.TABLE.winner(position);
            boolean isWon = prober.wdl(position) == (position.sideToMove() == winner ? Wdl.WIN : Wdl.LOSS);
            assertEquals(isWon, QueenAgainstRook.TABLE.movesToMate(position, winner) > 0, Fen.format(position));
        });
    }

    @Test
    void eitherSideIsToldTheMateAndItsLine() {
        positions().limit(300).forEach(position -> {
            int moves = QueenAgainstRook.TABLE.movesToMate(position, QueenAgainstRook.TABLE.winner(position));
            if (moves > 0) {
                Line line = Searches.best(position, 1);
                assertEquals(moves, Math.abs(Score.movesToMate(line.score())), Fen.format(position));
                line.moves().forEach(position::make);
                assertTrue(MoveGenerator.isCheckmate(position));
            }
        });
    }

    @Test
    void theRookCanWinToo() {
        Position skewer = Fen.parse("7r/8/8/8/Q3K3/8/8/6k1 b - - 0 1");
        MateTable.solveFor(skewer);
        Line line = Searches.best(skewer, 6);
        assertEquals(Square.parse("h4"), Move.to(line.firstMove()));
        assertTrue(line.score() > 200);
    }

    @Test
    void takesTheRookBeforeTheFiftiethMove() {
        Position position = Fen.parse("k7/8/2K5/8/8/8/8/4Q2r w - - 99 90");
        MateTable.solveFor(position);
        assertTrue(Move.isCapture(Searches.best(position, 6).firstMove()));
    }
}
