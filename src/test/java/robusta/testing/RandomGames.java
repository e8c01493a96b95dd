package robusta.testing;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;

/** Games of random legal moves, each fixed by its seed, from starts that are rich in special moves. */
public final class RandomGames {
    private static final int MAX_PLIES = 120;

    private static final List<String> STARTS = List.of(
            Fen.START,
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1",
            "8/1pp2pp1/8/K2PP2r/R2pp2k/8/1PP2PP1/8 w - - 0 1",
            "4k3/pppppppp/8/1P1P1P1P/p1p1p1p1/8/PPPPPPPP/4K3 b - - 0 1",
            "1n2k1n1/8/8/8/8/8/8/RB2K3 w - - 80 60");

    private RandomGames() {}

    /** Shows the visitor every position of one game. It may make moves, if it unmakes them again. */
    public static void play(long seed, Consumer<Position> visitor) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L); // or close seeds would begin alike
        Position position = start(random);
        visitor.accept(position);
        for (int ply = 0; ply < MAX_PLIES && MoveGenerator.count(position) > 0; ply++) {
            int[] moves = MoveGenerator.legalMoves(position);
            position.make(moves[random.nextInt(moves.length)]);
            visitor.accept(position);
        }
    }

    /** A position from somewhere in one game, with the moves that led to it. */
    public static Position position(long seed) {
        int ply = new Random(seed).nextInt(MAX_PLIES);
        Position chosen = new Position();
        play(seed, position -> {
            if (position.pliesMade() <= ply) {
                chosen.copyFrom(position);
            }
        });
        return chosen;
    }

    private static Position start(Random random) {
        return random.nextInt(3) == 0 ? doubleChess960(random) : Fen.parse(STARTS.get(random.nextInt(STARTS.size())));
    }

    /** Most of the back ranks are left empty, since random play would seldom clear the way to castle. */
    private static Position doubleChess960(Random random) {
        String black = backRank(random, 'r', 'k', "qbn111111");
        String white = backRank(random, 'R', 'K', "QBN111111");
        return Fen.parse(black + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq - 0 1", true);
    }

    private static String backRank(Random random, char rook, char king, String fillers) {
        StringBuilder rank = new StringBuilder().append(rook).append(king).append(rook);
        while (rank.length() < 8) {
            rank.insert(random.nextInt(rank.length() + 1), fillers.charAt(random.nextInt(fillers.length())));
        }
        return rank.toString();
    }
}
