package robusta.endgame;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

final class Endings {
    private Endings() {}

    /** Seeded, legal, with a move to make, and with either colour as the winner. The kings go without saying. */
    static Stream<Position> random(String winners, String defenders) {
        Random random = new Random(1);
        return Stream.generate(() -> randomPosition(random, "K" + winners, "K" + defenders))
                .filter(position -> moverThreatensNoKing(position) && MoveGenerator.count(position) > 0);
    }

    private static Position randomPosition(Random random, String winners, String defenders) {
        int winner = random.nextInt(2);
        String men = winners + defenders;
        int[] squares =
                random.ints(0, Square.COUNT).distinct().limit(men.length()).toArray();
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        for (int i = 0; i < men.length(); i++) {
            int colour = i < winners.length() ? winner : Colour.other(winner);
            pieces[squares[i]] = Piece.of(colour, Piece.type(Piece.fromLetter(men.charAt(i))));
        }
        Position position = new Position();
        position.setUp(pieces, random.nextInt(2), 0, Square.NONE, 0, 1);
        return position;
    }

    private static boolean moverThreatensNoKing(Position position) {
        int king = position.kingSquare(Colour.other(position.sideToMove()));
        return (position.attackers(king, position.occupied()) & position.ofColour(position.sideToMove())) == 0;
    }
}
