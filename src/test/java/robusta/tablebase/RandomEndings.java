package robusta.tablebase;

import java.util.Arrays;
import java.util.Random;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

final class RandomEndings {
    private RandomEndings() {}

    /** A legal position with these men, given as FEN letters. */
    static Position of(String men, int halfmoveClock, Random random) {
        while (true) {
            int[] pieces = new int[Square.COUNT];
            Arrays.fill(pieces, Piece.NONE);
            for (int i = 0; i < men.length(); ) {
                int piece = Piece.fromLetter(men.charAt(i));
                int square = Piece.type(piece) == Piece.PAWN ? 8 + random.nextInt(48) : random.nextInt(64);
                if (pieces[square] == Piece.NONE) {
                    pieces[square] = piece;
                    i++;
                }
            }
            int mover = random.nextInt(2);
            Position position = new Position();
            position.setUp(pieces, mover, 0, Square.NONE, halfmoveClock, 1);
            long attackers = position.attackers(position.kingSquare(Colour.other(mover)), position.occupied());
            if ((attackers & position.ofColour(mover)) == 0) {
                return position;
            }
        }
    }
}
