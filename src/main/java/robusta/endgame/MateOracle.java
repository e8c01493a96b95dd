package robusta.endgame;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.score.Score;

/**
 * Answers one thread's search from a root that has a {@link MateTable}, within the fifty-move and repetition rules. No
 * other search uses the tables, so no other depends on whether they are solved yet.
 */
public final class MateOracle {
    private static final int NEVER = 1000;
    private static final int PER_PLY_TO_MATE = 10;

    private final MateTable ending;
    private final int winner;
    private final int[] moves = new int[MoveGenerator.MAX_MOVES];

    /** A quickest mate of up to this many plies passes no position that the game has had twice. */
    private final int safePlies;

    private MateOracle(MateTable ending, Position root) {
        this.ending = ending;
        this.winner = ending.winner(root);
        this.safePlies = nearestRepeated(root.copy());
    }

    /** Null if the root has no table, or it is not solved yet. Never waits. */
    public static MateOracle of(Position root) {
        MateTable ending = MateTable.of(root);
        return ending != null && ending.isReady() ? new MateOracle(ending, root) : null;
    }

    /** Unwinds the game to its last capture or pawn move. */
    private int nearestRepeated(Position game) {
        Set<Long> seen = new HashSet<>();
        int nearest = NEVER;
        while (true) {
            nearest = seen.add(game.key()) ? nearest : Math.min(nearest, pliesToMate(game));
            if (game.halfmoveClock() == 0 || game.pliesMade() == 0) {
                return nearest;
            }
            game.unmake();
        }
    }

    /** The exact score at this ply of the search, or {@link Score#NONE} if the table cannot say. */
    public int score(Position position, int ply) {
        int plies = pliesToMate(position);
        if (plies > 0 && isTooLate(position, plies)) {
            return hasRook(position) ? Score.NONE : Score.DRAW;
        }
        if (plies > safePlies || ply + plies > Score.MAX_PLY) {
            return Score.NONE;
        }
        return position.sideToMove() == winner ? Score.mateIn(ply + plies) : Score.matedIn(ply + plies);
    }

    private static boolean isTooLate(Position position, int plies) {
        return position.halfmoveClock() + plies > Draws.FIFTY_MOVE_PLIES;
    }

    /** A defender's rook may win, or restart the fifty-move count by being taken. */
    private boolean hasRook(Position position) {
        return position.pieces(Colour.other(winner), Piece.ROOK) != 0;
    }

    /** Guides the search where {@link #score} has no answer; {@link Score#NONE} leaves that to the network. */
    public int evaluate(Position position) {
        int plies = pliesToMate(position);
        if (plies == NEVER && hasRook(position)) {
            return Score.NONE;
        }
        int value =
                plies == NEVER ? Score.DRAW : BareKing.SURE_WIN + PER_PLY_TO_MATE * (Draws.FIFTY_MOVE_PLIES - plies);
        return position.sideToMove() == winner ? value : -value;
    }

    /** Writes best play by both sides from a position with a mate score, and returns its length. */
    public int writeLine(Position position, int[] line) {
        int length = pliesToMate(position);
        for (int ply = 0; ply < length; ply++) {
            int next = MoveGenerator.all(position, moves, 0) - 1;
            while (pliesAfter(position, moves[next]) != length - ply - 1) {
                next--;
            }
            line[ply] = moves[next];
            position.make(line[ply]);
        }
        for (int ply = 0; ply < length; ply++) {
            position.unmake();
        }
        return length;
    }

    /**
     * Those of the winner's moves that mate soonest, which is worth trying even when the fifty-move rule makes them all
     * score alike. All the moves if the search must find a way round a repetition or take the rook in time, or if the mover is not the winner.
     */
    public int[] quickest(Position root, int[] candidates) {
        int[] kept = new int[candidates.length];
        int count = 0;
        int shortest = NEVER;
        for (int move : candidates) {
            int plies = pliesAfter(root, move);
            count = plies < shortest ? 0 : count;
            shortest = Math.min(shortest, plies);
            if (plies == shortest) {
                kept[count++] = move;
            }
        }
        boolean needsSearch = shortest >= safePlies || (isTooLate(root, shortest + 1) && hasRook(root));
        return root.sideToMove() == winner && !needsSearch ? Arrays.copyOf(kept, count) : candidates;
    }

    private int pliesAfter(Position position, int move) {
        position.make(move);
        int plies = pliesToMate(position);
        position.unmake();
        return plies;
    }

    private int pliesToMate(Position position) {
        if (MoveGenerator.isCheckmate(position)) {
            return position.sideToMove() == winner ? NEVER : 0;
        }
        int movesLeft = position.hasDeadMaterial() ? MateTable.NO_WIN : ending.movesToMate(position, winner);
        return movesLeft == MateTable.NO_WIN ? NEVER : 2 * movesLeft - (position.sideToMove() == winner ? 1 : 0);
    }
}
