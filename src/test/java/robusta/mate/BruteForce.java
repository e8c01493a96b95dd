package robusta.mate;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;

/** Plain minimax over the rules, which shares nothing with the solver. */
final class BruteForce {
    private static final List<String> STARTS = List.of(
            "7k/8/5K2/8/8/8/8/R7 w - - %d 80",
            "k7/8/2K5/8/8/7p/8/3R4 w - - %d 80",
            "7k/5P2/5K2/8/8/8/p7/8 w - - %d 80",
            "8/8/8/8/1n6/2k4r/P7/1K6 b - - %d 80",
            "5k2/3p4/8/4PK2/8/8/8/1Q6 w - - %d 80");

    private BruteForce() {}

    /** A small ending with a few moves of history, and often with the fifty-move rule close. */
    static Position nearMate(int number, Random random) {
        int clock = random.nextBoolean() ? 0 : 88 + random.nextInt(10);
        Position position = Fen.parse(STARTS.get(number % STARTS.size()).formatted(clock));
        for (int plies = 2 * random.nextInt(3); plies > 0 && MoveGenerator.count(position) > 0; plies--) {
            int[] moves = MoveGenerator.legalMoves(position);
            position.make(moves[random.nextInt(moves.length)]);
        }
        return position;
    }

    /** The length of the mover's shortest mate, or 0. */
    static int mateIn(Position position, int maxMoves) {
        for (int moves = 1; moves <= maxMoves; moves++) {
            if (attackerMates(position, 2 * moves - 1, true)) {
                return moves;
            }
        }
        return 0;
    }

    /** Each move that mates in time, with the length of its mate. */
    static Map<Integer, Integer> keys(Position position, int maxMoves) {
        Map<Integer, Integer> keys = new TreeMap<>();
        for (int move : MoveGenerator.legalMoves(position)) {
            for (int moves = 1; moves <= maxMoves && !keys.containsKey(move); moves++) {
                if (matesAfter(position, move, 2 * moves - 2, false)) {
                    keys.put(move, moves);
                }
            }
        }
        return keys;
    }

    /** The defender's moves after which there is no mate within so many moves. */
    static int[] refutations(Position position, int moves) {
        return Arrays.stream(MoveGenerator.legalMoves(position))
                .filter(move -> !matesAfter(position, move, 2 * moves - 1, true))
                .toArray();
    }

    private static boolean matesAfter(Position position, int move, int plies, boolean attacking) {
        position.make(move);
        boolean mates = !Draws.isDraw(position) && attackerMates(position, plies, attacking);
        position.unmake();
        return mates;
    }

    private static boolean attackerMates(Position position, int plies, boolean attacking) {
        if (plies == 0 || MoveGenerator.count(position) == 0) {
            return !attacking && position.inCheck() && MoveGenerator.count(position) == 0;
        }
        for (int move : MoveGenerator.legalMoves(position)) {
            if (matesAfter(position, move, plies - 1, !attacking) == attacking) {
                return attacking;
            }
        }
        return !attacking;
    }
}
