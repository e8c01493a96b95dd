package robusta.mate;

import java.util.function.LongPredicate;
import robusta.chess.Legality;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;

/**
 * Proves or refutes mates by trying every attack against every defence. Throughout, {@code moves} is how many moves the
 * attacker has left. Its one shortcut is exact: the last move must give check.
 */
final class MateSearch {
    private static final int POLL_INTERVAL = 1024;

    /** Unwinds the search when it must stop, so that nothing half-proved is stored. The position is then of no use. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    private final Position position;
    private final MateTable table;
    private final MateDraws draws;
    private final MateChecks checks = new MateChecks();
    private final LongPredicate shouldStop;

    // By moves left, which fall along any line, so no two open nodes share a list.
    private final MateMoves[] attacks;
    private final MateMoves[] defences;

    private long nodes;

    MateSearch(Position root, int maxMoves, int hashMegabytes, LongPredicate shouldStop) {
        this.position = root.copy();
        // A short mate cannot fill a large table, and would wait for it to be cleared.
        long usefulBytes = 1L << Math.min(4 * maxMoves + 6, 40);
        this.table = new MateTable(Math.min((long) hashMegabytes << 20, usefulBytes));
        this.shouldStop = shouldStop;
        draws = new MateDraws(root);
        attacks = new MateMoves[maxMoves + 1];
        defences = new MateMoves[maxMoves + 1];
        for (int moves = 0; moves <= maxMoves; moves++) {
            attacks[moves] = new MateMoves();
            defences[moves] = new MateMoves();
        }
    }

    /** The position that every question is about. Callers make and unmake moves in it. */
    Position position() {
        return position;
    }

    boolean isDrawn() {
        return draws.isDrawn(position);
    }

    long nodes() {
        return nodes;
    }

    /** One of the candidates that mates within so many moves, or {@link Move#NONE}. */
    int matingMove(int[] candidates, int moves) {
        attacks[moves].set(candidates);
        return bestOrderedAttack(candidates.length, moves);
    }

    /** A move that mates within so many moves, or {@link Move#NONE}. */
    int matingMove(int moves) {
        if (moves == 1) {
            return mateInOne();
        }
        long key = MateDraws.key(position, 2 * moves - 1);
        int entry = table.find(key);
        if (MateTable.enough(entry) <= moves) {
            return MateTable.move(entry);
        }
        // Most defences are bad, and a short mate is far cheaper to find than a long one.
        for (int limit = Math.max(2, MateTable.tooFew(entry) + 1); limit <= moves; limit++) {
            int move = searchAttacks(limit);
            if (move != Move.NONE) {
                table.store(key, limit, true, move);
                return move;
            }
        }
        if (MateTable.tooFew(entry) < moves) {
            table.store(key, moves, false, MateTable.move(entry));
        }
        return Move.NONE;
    }

    private int mateInOne() {
        MateMoves list = attacks[1];
        int count = list.generate(position);
        checks.prepare(position);
        for (int i = 0; i < count; i++) {
            if (checks.mayCheck(position, list.get(i)) && attackMates(list.get(i), 1)) {
                return list.get(i);
            }
        }
        return Move.NONE;
    }

    private int searchAttacks(int moves) {
        MateMoves list = attacks[moves];
        int count = list.generate(position);
        if (moves > 2) {
            return bestOrderedAttack(count, moves);
        }
        // This near the end, scoring a move costs about as much as refuting it.
        int killer = list.killer();
        if (Legality.isLegal(position, killer) && attackMates(killer, moves)) {
            return killer;
        }
        for (int i = 0; i < count; i++) {
            if (list.get(i) != killer && attackMates(list.get(i), moves)) {
                list.setKiller(list.get(i));
                return list.get(i);
            }
        }
        return Move.NONE;
    }

    private int bestOrderedAttack(int count, int moves) {
        MateMoves list = attacks[moves];
        list.scoreAttacks(position);
        for (int i = 0; i < count; i++) {
            int move = list.pick(i);
            if (attackMates(move, moves)) {
                list.setKiller(move);
                return move;
            }
        }
        return Move.NONE;
    }

    /** Whether a legal move mates within so many moves, itself included. */
    boolean attackMates(int move, int moves) {
        make(move);
        boolean mates = isMate() || (moves > 1 && !draws.isDrawn(position) && defenderLoses(moves - 1));
        position.unmake();
        return mates;
    }

    private boolean isMate() {
        return position.inCheck() && MateMoves.flights(position) == 0 && MoveGenerator.count(position) == 0;
    }

    /** Whether a defender who is not yet mated has moves, and none that holds out. */
    private boolean defenderLoses(int moves) {
        if (moves == 1) {
            return defence(moves) == Move.NONE && MoveGenerator.count(position) > 0;
        }
        long key = MateDraws.key(position, 2 * moves);
        int entry = table.find(key);
        if (MateTable.enough(entry) <= moves || MateTable.tooFew(entry) >= moves) {
            return MateTable.enough(entry) <= moves;
        }
        int defence = searchDefences(moves, MateTable.move(entry));
        boolean loses = defence == Move.NONE && MoveGenerator.count(position) > 0;
        table.store(key, moves, loses, defence);
        return loses;
    }

    /** A move after which the attacker cannot mate within so many moves, at least one; or {@link Move#NONE}. */
    int defence(int moves) {
        int hint =
                moves == 1 ? defences[moves].killer() : MateTable.move(table.find(MateDraws.key(position, 2 * moves)));
        return searchDefences(moves, hint);
    }

    private int searchDefences(int moves, int hint) {
        return Legality.isLegal(position, hint) && defenceHolds(hint, moves) ? hint : otherDefence(moves, hint);
    }

    /** As {@link #defence}, leaving one move out. */
    int otherDefence(int moves, int excluded) {
        MateMoves list = defences[moves];
        int count = list.generate(position);
        if (moves == 1) {
            list.scoreLastDefences(position);
        } else {
            list.scoreDefences(position);
        }
        for (int i = 0; i < count; i++) {
            int move = list.pick(i);
            if (move != excluded && defenceHolds(move, moves)) {
                list.setKiller(move);
                return move;
            }
        }
        return Move.NONE;
    }

    private boolean defenceHolds(int move, int moves) {
        make(move);
        boolean holds = draws.isDrawn(position) || matingMove(moves) == Move.NONE;
        position.unmake();
        return holds;
    }

    private void make(int move) {
        if (++nodes % POLL_INTERVAL == 0 && shouldStop.test(nodes)) {
            throw new Stopped();
        }
        position.make(move);
    }
}
