package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import robusta.notation.Fen;
import robusta.testing.RandomGames;

/** What must hold in every position of random games. */
class PositionTest {
    /** Everything that a position tells about itself. */
    private static List<Object> state(Position position) {
        return List.of(
                Fen.format(position, true),
                IntStream.range(0, Piece.TYPES).mapToObj(position::ofType).toList(),
                position.ofColour(Colour.WHITE),
                position.ofColour(Colour.BLACK),
                position.key(),
                position.pawnKey(),
                position.officerKey(Colour.WHITE),
                position.officerKey(Colour.BLACK),
                position.checkers(),
                position.pinned(),
                position.threats());
    }

    private static void assertEqualsFresh(Position position) {
        assertEquals(state(Fen.parse(Fen.format(position, true))), state(position));
    }

    @Property(seed = "1", tries = 15)
    void unmakeRestoresEverything(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            List<Object> before = state(position);
            for (int move : MoveGenerator.legalMoves(position)) {
                position.make(move);
                position.unmake();
                assertEquals(before, state(position));
            }
        });
    }

    @Property(seed = "2", tries = 60)
    void incrementalStateEqualsFreshState(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            assertEqualsFresh(position);
            assertEquals(state(position), state(position.copy()));
        });
    }

    @Property(seed = "3", tries = 20)
    void aNullMovePassesTheTurnAndCanBeUnmade(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            if (!position.inCheck()) {
                List<Object> before = state(position);
                long key = position.key();
                position.makeNull();
                assertNotEquals(key, position.key());
                assertEqualsFresh(position);
                position.unmake();
                assertEquals(before, state(position));
            }
        });
    }

    @Property(seed = "4", tries = 15)
    void aSixteenBitValueIsAcceptedExactlyWhenItIsALegalMove(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            List<Integer> accepted = new ArrayList<>();
            for (int value = 0; value < 1 << 16; value++) {
                if (Legality.isLegal(position, value)) {
                    accepted.add(value);
                }
            }
            assertEquals(sorted(Arrays.stream(MoveGenerator.legalMoves(position))), accepted, Fen.format(position));
        });
    }

    @Property(seed = "5", tries = 60)
    void noisyAndQuietMovesMakeUpAllMoves(@ForAll long seed) {
        int[] moves = new int[MoveGenerator.MAX_MOVES];
        RandomGames.play(seed, position -> {
            int[] all = MoveGenerator.legalMoves(position);
            assertEquals(all.length, MoveGenerator.count(position));
            assertEquals(
                    sorted(Arrays.stream(all).filter(Move::isNoisy)),
                    sorted(Arrays.stream(moves, 0, MoveGenerator.noisy(position, moves, 0))));
            assertEquals(
                    sorted(Arrays.stream(all).filter(move -> !Move.isNoisy(move))),
                    sorted(Arrays.stream(moves, 0, MoveGenerator.quiet(position, moves, 0))));
        });
    }

    @Property(seed = "6", tries = 60)
    void whatIsSaidOfAMoveAgreesWithMakingIt(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            for (int move : MoveGenerator.legalMoves(position)) {
                int mover = position.sideToMove();
                int piecesLeft = position.pieceCount() - (position.victim(move) == Piece.NONE ? 0 : 1);
                boolean directCheck = position.givesDirectCheck(move);
                boolean discoveredCheck = position.uncoversCheck(move);
                position.make(move);
                assertEquals(piecesLeft, position.pieceCount());
                assertEquals(0, attackersOfKing(position, mover));
                assertEquals(attackersOfKing(position, position.sideToMove()), position.checkers());
                if (!Move.isPromotion(move) && !Move.isCastling(move)) {
                    assertEquals(Bitboard.contains(position.checkers(), Move.to(move)), directCheck);
                }
                if (!Move.isCastling(move) && Move.victimSquare(move) == Move.to(move)) {
                    assertEquals((position.checkers() & ~Bitboard.of(Move.to(move))) != 0, discoveredCheck);
                }
                position.unmake();
            }
        });
    }

    @Test
    void randomGamesMeetEveryKindOfMove() {
        Set<Integer> kinds = new HashSet<>();
        for (long seed = 0; seed < 15; seed++) {
            RandomGames.play(
                    seed,
                    position -> Arrays.stream(MoveGenerator.legalMoves(position))
                            .forEach(move -> kinds.add(Move.kind(move))));
        }
        assertEquals(12, kinds.size(), "quiet, capture, castling, en passant and eight promotions");
    }

    private static long attackersOfKing(Position position, int colour) {
        return position.attackers(position.kingSquare(colour), position.occupied())
                & position.ofColour(Colour.other(colour));
    }

    private static List<Integer> sorted(IntStream moves) {
        return moves.sorted().boxed().toList();
    }
}
