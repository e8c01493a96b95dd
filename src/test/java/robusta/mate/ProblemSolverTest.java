package robusta.mate;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;
import robusta.mate.Solution.Attack;
import robusta.mate.Solution.Defence;
import robusta.mate.Solution.Try;
import robusta.notation.Fen;
import robusta.testing.SharedData;

class ProblemSolverTest {
    private static final String ROOK_ENDING = "7k/8/8/4K3/8/8/8/R7 w - - 0 1";

    private int cooks;
    private int duals;
    private int threats;
    private int zugzwangs;
    private int tries;

    @Test
    void smallEndingsAgreeWithBruteForce() {
        Random random = new Random(19);
        for (int i = 0; i < 100; i++) {
            check(BruteForce.nearMate(i, random), 1 + i % 3);
        }
        List<Integer> seen = List.of(cooks, duals, threats, zugzwangs, tries);
        assertTrue(Collections.min(seen) >= 5, "the sample must hold every feature: " + seen);
    }

    @Test
    void composedTwoMoversAgreeWithBruteForce() throws IOException {
        List<String> problems = Files.readAllLines(SharedData.path("suites/mates-easy.epd")).stream()
                .filter(line -> line.contains("#2;"))
                .toList();
        problems.forEach(line -> check(Fen.parse(line.substring(0, line.indexOf(" bm"))), 2));
        assertTrue(threats > 0 && tries > 0);
    }

    @Test
    void aTreeThatIsTooLargeIsCutButKeepsEveryKey() {
        Position position = Fen.parse(ROOK_ENDING);
        Solution whole = ProblemSolver.solve(position, 4, Integer.MAX_VALUE, 1, nodes -> false);
        Solution cut = ProblemSolver.solve(position, 4, 1, 1, nodes -> false);
        assertEquals(Status.MATE, cut.status());
        assertEquals(lengths(whole.keys()), lengths(cut.keys()));
        assertTrue(cut.keys().stream().allMatch(Attack::isCut));
        assertTrue(whole.keys().stream().noneMatch(Attack::isCut));
    }

    @Test
    void aStopAtAnyMomentClaimsOnlyWhatIsTrue() {
        Position position = Fen.parse(ROOK_ENDING);
        Solution whole = ProblemSolver.solve(position, 5, Integer.MAX_VALUE, 1, nodes -> false);
        for (int tenths = 0; tenths < 10; tenths++) {
            long limit = whole.nodes() * tenths / 10;
            Solution part = ProblemSolver.solve(position, 5, Integer.MAX_VALUE, 1, nodes -> nodes > limit);
            assertEquals(Status.STOPPED, part.status());
            assertTrue(lengths(whole.keys())
                    .entrySet()
                    .containsAll(lengths(part.keys()).entrySet()));
            assertTrue(whole.tries().containsAll(part.tries()));
        }
        assertEquals(ROOK_ENDING, Fen.format(position));
    }

    private void check(Position position, int moves) {
        String fen = Fen.format(position);
        Solution solution = ProblemSolver.solve(position, moves, Integer.MAX_VALUE, 1, nodes -> false);
        Map<Integer, Integer> keys = BruteForce.keys(position, moves);
        assertEquals(keys, lengths(solution.keys()), fen);
        assertEquals(keys.isEmpty() ? Status.NO_MATE : Status.MATE, solution.status(), fen);
        cooks += keys.size() > 1 ? 1 : 0;
        solution.keys().forEach(key -> checkPlay(position, key));

        Map<Integer, Integer> refutations = new HashMap<>();
        for (int move : MoveGenerator.legalMoves(position)) {
            position.make(move);
            int[] holding =
                    moves == 1 || Draws.isDraw(position) ? new int[0] : BruteForce.refutations(position, moves - 1);
            if (holding.length == 1) {
                refutations.put(move, holding[0]);
            }
            position.unmake();
        }
        assertEquals(refutations, solution.tries().stream().collect(toMap(Try::move, Try::refutation)), fen);
        for (Try attempt : solution.tries()) {
            position.make(attempt.move());
            assertEquals(threats(position, moves - 1), lengths(attempt.threats()), fen);
            position.unmake();
            tries++;
        }
    }

    private void checkPlay(Position position, Attack attack) {
        position.make(attack.move());
        String fen = Fen.format(position);
        Map<Integer, Integer> threatened = threats(position, attack.mateIn() - 1);
        assertEquals(threatened, lengths(attack.threats()), fen);
        threats += threatened.size();
        zugzwangs += threatened.isEmpty() && !position.inCheck() ? 1 : 0;
        for (Attack threat : attack.threats()) {
            position.makeNull();
            checkPlay(position, threat);
            position.unmake();
        }
        assertEquals(
                MoveGenerator.count(position),
                attack.defences().size() + attack.idleReplies().size(),
                fen);
        for (int reply : attack.idleReplies()) {
            position.make(reply);
            assertTrue(carriesOut(position, threatened), fen);
            position.unmake();
        }
        for (Defence defence : attack.defences()) {
            position.make(defence.move());
            assertFalse(carriesOut(position, threatened), fen);
            assertEquals(quickest(position, attack.mateIn() - 1), lengths(defence.continuations()), fen);
            duals += defence.continuations().size() > 1 ? 1 : 0;
            defence.continuations().forEach(next -> checkPlay(position, next));
            position.unmake();
        }
        position.unmake();
    }

    private static boolean carriesOut(Position position, Map<Integer, Integer> threatened) {
        return threatened.entrySet().stream()
                .anyMatch(threat -> BruteForce.keys(position, threat.getValue()).keySet().stream()
                        .anyMatch(move -> (move | Move.CAPTURE << 12) == (threat.getKey() | Move.CAPTURE << 12)));
    }

    private static Map<Integer, Integer> threats(Position position, int moves) {
        if (position.inCheck()) {
            return Map.of();
        }
        position.makeNull();
        Map<Integer, Integer> threatened = quickest(position, moves);
        position.unmake();
        return threatened;
    }

    private static Map<Integer, Integer> quickest(Position position, int moves) {
        return BruteForce.keys(position, BruteForce.mateIn(position, moves));
    }

    private static Map<Integer, Integer> lengths(List<Attack> attacks) {
        return attacks.stream().collect(toMap(Attack::move, Attack::mateIn));
    }
}
