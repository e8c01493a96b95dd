package robusta.training.data;

import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.testing.RandomGames;

/** Positions from random games, labelled by material: something that a network learns in a few steps. */
public final class MaterialSamples {
    private MaterialSamples() {}

    public static Samples make(int count) {
        Samples samples = new Samples(count);
        for (long seed = 0; !samples.isFull(); seed++) {
            RandomGames.play(seed, position -> {
                if (position.pliesMade() % 7 == 0) {
                    samples.add(position, material(position));
                }
            });
        }
        return samples;
    }

    static int material(Position position) {
        int balance = 0;
        for (int square = 0; square < 64; square++) {
            int piece = position.pieceAt(square);
            balance += See.value(Piece.type(piece)) * (Piece.colour(piece) == position.sideToMove() ? 1 : -1);
        }
        return balance;
    }
}
