package robusta.training.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.training.fit.Weights.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robusta.chess.Position;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;
import robusta.testing.Networks;
import robusta.training.data.Dataset;
import robusta.training.data.MaterialSamples;
import robusta.training.data.Samples;
import robusta.training.data.Shard;
import robusta.training.data.Sources;

class TrainerTest {
    private static final Shape SHAPE = new Shape(256, KingZones.layout(4), 8);
    private static final Schedule SCHEDULE = new Schedule(150 * 256, 256, 0.01f, 0.05f, 0, 1);

    @TempDir
    static Path folder;

    private static Dataset data;

    @BeforeAll
    static void writeShard() throws IOException {
        Shard.write(folder.resolve("material.shard"), MaterialSamples.make(20_000), 500, 0, 0);
        data = new Dataset(Sources.shards(List.of(folder), folder, Assertions::fail));
    }

    /** After one step from rest, Adam's momentum is a tenth of the gradient. */
    @Test
    void gradientsMatchNumericalOnes() {
        Network network = Networks.random(4, 60); // already rounded, so that the float model computes the same
        Schedule still = new Schedule(64, 64, 0, 0, 0, 1);
        Samples samples = new Samples(64);
        data.read(still.seed(), 0, samples);
        Model model;
        try (Trainer trainer = new Trainer(Model.of(network), data, still, 1)) {
            trainer.step();
            model = trainer.model();
        }
        Random random = new Random(5);
        for (Weights part : model.parts()) {
            float[] momentum = part.arrays().get(1);
            double misses = 0;
            double sizes = 0;
            for (int checked = 0; checked < 12; ) {
                int index = START + random.nextInt(part.count);
                if (Math.abs(momentum[index]) > 1e-5) {
                    double numerical = numericalSlope(model, part.values, index, samples);
                    misses += Math.abs(10 * momentum[index] - numerical);
                    sizes += Math.abs(numerical);
                    checked++;
                }
            }
            // Gradients pass through 16-bit floats, which keep 8 bits of each.
            assertTrue(misses < sizes / 100, misses + " of " + sizes);
        }
    }

    private static double numericalSlope(Model model, float[] values, int index, Samples samples) {
        float original = values[index];
        values[index] = original + 1e-5f;
        double run = values[index];
        double rise = totalLoss(model, samples);
        values[index] = original + 2e-5f; // one side only, as a saturated unit sits exactly on a kink
        double slope = (totalLoss(model, samples) - rise) / (values[index] - run);
        values[index] = original;
        return slope;
    }

    private static double totalLoss(Model model, Samples samples) {
        double loss = 0;
        for (int sample = 0; sample < samples.size(); sample++) {
            Position position = samples.position(sample);
            loss += Loss.of(Loss.sigmoid(model.output(position)), Loss.target(samples, sample, 0));
        }
        return loss;
    }

    @Test
    void learnsMaterialAndSurvivesQuantisation() {
        try (Trainer trainer = new Trainer(Model.random(SHAPE, 1), data, SCHEDULE, 2)) {
            double before = trainer.validationLoss();
            while (trainer.stepsDone() < SCHEDULE.steps()) {
                trainer.step();
            }
            assertTrue(trainer.validationLoss() < before / 2, before + " to " + trainer.validationLoss());
            assertTrue(trainer.roundingError(trainer.model().quantise()) < 5);
        }
    }

    @Test
    void aResumedRunEqualsAnUnbrokenOneOnOtherThreads(@TempDir Path scratch) throws IOException {
        Path file = scratch.resolve("run.checkpoint");
        byte[] unbroken;
        try (Trainer trainer = new Trainer(Model.random(SHAPE, 1), data, SCHEDULE, 1)) {
            trainer.step();
            new Checkpoint(trainer.model(), SCHEDULE).write(file);
            trainer.step();
            unbroken = NetworkFile.encode(trainer.model().quantise());
        }
        Checkpoint checkpoint = Checkpoint.read(file);
        assertEquals(SCHEDULE, checkpoint.schedule());
        try (Trainer trainer = new Trainer(checkpoint.model(), data, checkpoint.schedule(), 3)) {
            trainer.step();
            assertArrayEquals(unbroken, NetworkFile.encode(trainer.model().quantise()));
        }
        byte[] bytes = Files.readAllBytes(file);
        assertEquals(96 + 12 * (5 * 768 * 256 + 16 * 256 + 64) + 4, bytes.length);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertTrue(assertThrows(IOException.class, () -> Checkpoint.read(file))
                .getMessage()
                .contains("damaged"));
    }

    @Test
    void aShippedNetworkComesBackFromTheModelUnchanged() {
        Network network = Model.random(SHAPE, 2).quantise();
        assertArrayEquals(
                NetworkFile.encode(network),
                NetworkFile.encode(Model.of(network).quantise()));
    }
}
