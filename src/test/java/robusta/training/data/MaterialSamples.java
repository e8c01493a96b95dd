package robusta.training.data;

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
        return See.materialLead(position, position.sideToMove());
    }
}
