package robusta.mate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;
import robusta.mate.Solution.Attack;
import robusta.mate.Solution.Defence;
import robusta.mate.Solution.Try;

/** Works out a problem's whole {@link Solution}: first the keys, then the tries, then the play after each key. */
public final class ProblemSolver {
    private final MateSearch search;
    private final Position position;
    private final List<Try> tries = new ArrayList<>();
    private List<Attack> keys = List.of();

    /** How many more moves the tree being built may hold. Below zero it is too large, and grows no further. */
    private long room;

    private ProblemSolver(MateSearch search) {
        this.search = search;
        this.position = search.position();
    }

    /**
     * Solves "mate in {@code moves}", at most {@link MateSolver#MAX_MOVES}, on the calling thread.
     *
     * @param maxTreeMoves variations multiply, so they are all cut at the last move that keeps the tree to this size
     * @param shouldStop is given the node count after every 1,024 nodes
     */
    public static Solution solve(
            Position root, int moves, int maxTreeMoves, int hashMegabytes, LongPredicate shouldStop) {
        if (moves < 1 || moves > MateSolver.MAX_MOVES) {
            throw new IllegalArgumentException("a mate takes 1 to " + MateSolver.MAX_MOVES + " moves, not " + moves);
        }
        ProblemSolver solver = new ProblemSolver(new MateSearch(root, moves, hashMegabytes, shouldStop));
        Status status = solver.solve(moves, maxTreeMoves);
        return new Solution(moves, status, solver.keys, List.copyOf(solver.tries), solver.search.nodes());
    }

    private Status solve(int moves, int maxTreeMoves) {
        int[] firstMoves = MoveGenerator.legalMoves(position);
        MateResult found = new MateSolver(search).findKeys(firstMoves, moves, Integer.MAX_VALUE);
        keys = found.keys().stream()
                .map(key -> Attack.unfollowed(key.move(), key.mateIn()))
                .toList();
        if (found.outcome() == Status.STOPPED || moves == 1) {
            return found.outcome();
        }
        try {
            for (int move : firstMoves) {
                if (keys.stream().noneMatch(key -> key.move() == move)) {
                    noteIfTry(move, moves - 1);
                }
            }
            growTree(moves, maxTreeMoves);
            return found.outcome();
        } catch (MateSearch.Stopped e) {
            return Status.STOPPED;
        }
    }

    private void noteIfTry(int move, int movesLeft) {
        position.make(move);
        int refutation = search.isDrawn() ? Move.NONE : search.defence(movesLeft);
        if (refutation != Move.NONE && search.otherDefence(movesLeft, refutation) == Move.NONE) {
            tries.add(new Try(move, threats(movesLeft), refutation));
        }
        position.unmake();
    }

    /** A move at a time, so that a stop or a tree that is too large leaves the one before. */
    private void growTree(int moves, int maxTreeMoves) {
        for (int levels = 1; levels < moves; levels++) {
            room = maxTreeMoves;
            List<Attack> deeper = follow(keys, levels);
            if (room < 0) {
                return;
            }
            keys = deeper;
        }
    }

    /** The same attacks, with the play after them for so many more moves. */
    private List<Attack> follow(List<Attack> attacks, int levels) {
        List<Attack> followed = new ArrayList<>();
        for (Attack attack : attacks) {
            room--;
            followed.add(levels == 0 || attack.mateIn() == 1 || room < 0 ? attack : follow(attack, levels));
        }
        return List.copyOf(followed);
    }

    private Attack follow(Attack attack, int levels) {
        position.make(attack.move());
        List<Attack> threats = threats(attack.mateIn() - 1);
        if (!threats.isEmpty()) {
            position.makeNull();
            threats = follow(threats, levels - 1);
            position.unmake();
        }
        List<Defence> defences = new ArrayList<>();
        List<Integer> idleReplies = new ArrayList<>();
        for (int reply : MoveGenerator.legalMoves(position)) {
            position.make(reply);
            if (threats.stream().anyMatch(this::stillMates)) {
                idleReplies.add(reply);
            } else {
                room--;
                defences.add(new Defence(reply, follow(quickestMates(attack.mateIn() - 1), levels - 1)));
            }
            position.unmake();
        }
        position.unmake();
        return new Attack(attack.move(), attack.mateIn(), threats, List.copyOf(defences), List.copyOf(idleReplies));
    }

    private List<Attack> threats(int moves) {
        if (position.inCheck()) {
            return List.of();
        }
        position.makeNull();
        List<Attack> threats = quickestMates(moves);
        position.unmake();
        return threats;
    }

    private List<Attack> quickestMates(int maxMoves) {
        for (int moves = 1; moves <= maxMoves; moves++) {
            if (search.matingMove(moves) != Move.NONE) {
                int mateIn = moves;
                return Arrays.stream(MoveGenerator.legalMoves(position))
                        .filter(move -> search.attackMates(move, mateIn))
                        .mapToObj(move -> Attack.unfollowed(move, mateIn))
                        .toList();
            }
        }
        return List.of();
    }

    private boolean stillMates(Attack threat) {
        return Arrays.stream(MoveGenerator.legalMoves(position))
                .anyMatch(
                        move -> isSameButForCapture(move, threat.move()) && search.attackMates(move, threat.mateIn()));
    }

    /** Putting a man on the threat's square, only to be taken there, parries nothing. */
    private static boolean isSameButForCapture(int move, int other) {
        return Move.fromTo(move) == Move.fromTo(other)
                && (Move.kind(move) | Move.CAPTURE) == (Move.kind(other) | Move.CAPTURE);
    }
}
