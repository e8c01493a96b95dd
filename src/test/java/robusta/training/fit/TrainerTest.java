package robusta.training.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static robusta.training.fit.Weights.START;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;
import robusta.nnue.SmallLayers;
import robusta.nnue.ThreatNetwork;
import robusta.testing.Networks;
import robusta.training.data.Dataset;
import robusta.training.data.MaterialSamples;
import robusta.training.data.Samples;
import robusta.training.data.Shard;
import robusta.training.data.Sources;

class TrainerTest {
    private static final Schedule STILL = new Schedule(64, 64, 0, 0, 0, 1);
    private static final Schedule SCHEDULE = new Schedule(150 * 256, 256, 0.01f, 0.05f, 0, 1);

    @TempDir
    static Path folder;

    private static Dataset data;

    @BeforeAll
    static void writeShard() throws IOException {
        Shard.write(folder.resolve("material.shard"), MaterialSamples.make(20_000), 500, 0, 0, Shard.Origin.GAMES);
        data = new Dataset(Sources.shards(List.of(folder), folder, Assertions::fail));
    }

    @AfterAll
    static void closeShard() throws IOException {
        data.close();
    }

    private static Shape shape(Shape.Inputs inputs) {
        return new Shape(inputs, 256, KingZones.layout(4), 8);
    }

    @Test
    void gradientsMatchNumericalOnes() {
        Network network = Networks.random(4, 60); // already rounded, so that the float model computes the same
        // Gradients pass through 16-bit floats, which keep 8 bits of each.
        assertGradients(Trainer.of(Model.of(network), data, STILL, 1), 0.01);
    }

    /** The forward pass rounds each product to 7 bits, which the float model does not. */
    @Test
    void aThreatNetworksGradientsMatchNumericalOnes() {
        assertGradients(new ThreatTrainer(new ThreatModel(Networks.withThreats(4, 24)), data, STILL, 1, 0), 0.1);
    }

    @Test
    void aFifthOfAStepMovesAFifthOfAFinishedNetworksWeights() {
        ThreatNetwork before = Networks.withThreats(4, 24);
        ThreatModel model = (ThreatModel) Model.of(before);
        raise(model.shared, 0.2f / ThreatNetwork.HIDDEN_ONE);
        raise(model.first, 0.2f / SmallLayers.FIRST_WEIGHT_ONE);
        ThreatNetwork after = model.quantise();
        Shape shape = before.shape();
        DoubleStream hidden = IntStream.range(0, shape.rows())
                .mapToDouble(row -> after.hiddenWeight(row, 0) - before.hiddenWeight(row, 0));
        DoubleStream first = IntStream.range(shape.hiddenShorts(), shape.hiddenShorts() + shape.outputWeights())
                .mapToDouble(
                        i -> after.weightBuffer().get(i) - before.weightBuffer().get(i));
        assertEquals(0.2, hidden.average().orElseThrow(), 0.02);
        assertEquals(0.2, first.average().orElseThrow(), 0.02);
    }

    private static void raise(Weights weights, float step) {
        for (int i = START; i < START + weights.count; i++) {
            weights.values[i] += step;
        }
    }

    @Test
    void thinningLeavesTheGradientUnbiased() {
        float[] whole = firstLayerGradient(0);
        float[] thinned = firstLayerGradient(ThreatPart.THINNING);
        double along = 0;
        double length = 0;
        for (int i = 0; i < whole.length; i++) {
            along += whole[i] * thinned[i];
            length += whole[i] * whole[i];
        }
        assertFalse(Arrays.equals(whole, thinned));
        assertEquals(1, along / length, 0.05);
    }

    private static float[] firstLayerGradient(float thinning) {
        ThreatModel model = new ThreatModel(Networks.withThreats(4, 24));
        try (Trainer trainer = new ThreatTrainer(model, data, new Schedule(8192, 8192, 0, 0, 0, 1), 2, thinning)) {
            trainer.step();
        }
        return model.first.arrays().get(1);
    }

    /** After one step from rest, Adam's momentum is a tenth of the gradient. */
    private static void assertGradients(Trainer trainer, double tolerance) {
        Samples samples = new Samples(STILL.batchSize());
        data.read(STILL.seed(), 0, samples);
        Model model;
        try (trainer) {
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
            assertTrue(misses < sizes * tolerance, misses + " of " + sizes);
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
            double output = model.output(samples.position(sample));
            float target = Loss.target(samples, sample, 0);
            loss += model instanceof ThreatModel ? Loss.of(output, target) : Loss.error(output, target);
        }
        return loss;
    }

    @ParameterizedTest
    @EnumSource
    void learnsMaterialAndSurvivesQuantisation(Shape.Inputs inputs) {
        try (Trainer trainer = Trainer.of(Model.random(shape(inputs), 1), data, SCHEDULE, 2)) {
            double before = trainer.validationLoss();
            while (trainer.stepsDone() < SCHEDULE.steps()) {
                trainer.step();
            }
            assertTrue(trainer.validationLoss() < before / 2, before + " to " + trainer.validationLoss());
            assertTrue(trainer.roundingError(trainer.model().quantise()) < 5);
        }
    }

    @ParameterizedTest
    @CsvSource({"PIECES, 987200", "THREATS, 7680896"})
    void aResumedRunEqualsAnUnbrokenOneOnOtherThreads(Shape.Inputs inputs, int weights, @TempDir Path scratch)
            throws IOException {
        Path file = scratch.resolve("run.checkpoint");
        byte[] unbroken;
        try (Trainer trainer = Trainer.of(Model.random(shape(inputs), 1), data, SCHEDULE, 1)) {
            trainer.step();
            Checkpoint.write(file, trainer.model(), SCHEDULE, 0);
            trainer.step();
            unbroken = NetworkFile.encode(trainer.model().quantise());
        }
        Checkpoint checkpoint = Checkpoint.read(file);
        assertEquals(SCHEDULE, checkpoint.schedule());
        try (Trainer trainer = Trainer.of(checkpoint.model(), data, checkpoint.schedule(), 3)) {
            trainer.step();
            assertArrayEquals(unbroken, NetworkFile.encode(trainer.model().quantise()));
        }
        byte[] bytes = Files.readAllBytes(file);
        assertEquals(96 + 12 * weights + 4, bytes.length);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertTrue(assertThrows(IOException.class, () -> Checkpoint.read(file))
                .getMessage()
                .contains("damaged"));
    }

    @Test
    void aCheckpointOfVersionTwoGivesAThreatsRowToEveryDirection(@TempDir Path scratch) throws IOException {
        Path file = scratch.resolve("run.checkpoint");
        ThreatModel model = new ThreatModel(Networks.withThreats(4, 24));
        Checkpoint.write(file, model, SCHEDULE, 7);
        byte[] now = Files.readAllBytes(file);
        int oldRows = 5 * 768 + 7680 + 1488;
        ByteBuffer old = ByteBuffer.allocate(now.length - 12 * 26 * 640 * 128).order(ByteOrder.LITTLE_ENDIAN);
        old.put(now, 0, 96).putInt(4, 2);
        IntStream.range(0, 3 * oldRows * 128).forEach(old::putFloat);
        old.put(now, 96 + 12 * model.own.count, old.remaining() - 4);
        CRC32 crc = new CRC32();
        crc.update(old.array(), 0, old.position());
        Files.write(file, old.putInt((int) crc.getValue()).array());

        ThreatModel read = (ThreatModel) Checkpoint.read(file).model();
        int blackQueen = 5 * 768 + 640 * 9 + 77;
        for (int attack = 28; attack < 36; attack++) {
            float variance = read.own.arrays().get(2)[read.ownAt(5 * 768 + 640 * attack + 77, 64)];
            assertEquals((5 * oldRows + blackQueen) * 64, variance);
        }
        assertEquals((2 * oldRows - 1) * 64, read.own.values[read.ownAt(read.shape.rows() - 1, 64)]);
        assertArrayEquals(model.later.values, read.later.values);
    }

    @ParameterizedTest
    @EnumSource
    void aShippedNetworkComesBackFromTheModelUnchanged(Shape.Inputs inputs) {
        Network network = Model.random(shape(inputs), 2).quantise();
        assertArrayEquals(
                NetworkFile.encode(network),
                NetworkFile.encode(Model.of(network).quantise()));
    }

    @Test
    void aCheckpointResumesOnlyItsOwnRun(@TempDir Path scratch) throws IOException {
        Path file = scratch.resolve("run.checkpoint");
        Shard.write(scratch.resolve("other.shard"), MaterialSamples.make(200), 0, 0, 0, Shard.Origin.GAMES);
        List<String> messages = new ArrayList<>();
        run(1, data, file, messages);
        run(1, data, file, messages);
        assertTrue(messages.contains("resuming from " + file), messages::toString);
        try (Dataset other = new Dataset(List.of(scratch.resolve("other.shard")))) {
            for (Executable stranger :
                    List.<Executable>of(() -> run(2, data, file, messages), () -> run(1, other, file, messages))) {
                assertTrue(
                        assertThrows(IOException.class, stranger).getMessage().contains("--data and --from"));
            }
        }
    }

    private static void run(long firstWeights, Dataset dataset, Path file, List<String> messages) throws IOException {
        TrainingRun.Listener listener = new TrainingRun.Listener() {
            @Override
            public void progress(double share, String detail) {}

            @Override
            public void message(String text) {
                messages.add(text);
            }
        };
        Model start = Model.of(Networks.random(firstWeights, 60));
        try (TrainingRun run = new TrainingRun(start, dataset, STILL, file, 1, listener)) {
            run.finish();
        }
    }
}
