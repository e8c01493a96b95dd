package robusta.training.selfplay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongConsumer;
import robusta.nnue.Network;
import robusta.training.data.Samples;
import robusta.training.data.Seeds;
import robusta.training.data.Shard;
import robusta.training.data.Workers;
import robusta.training.teacher.Teacher;

/** Fills a folder with shards. Each depends only on the settings and its own number, so a run resumes where it was cut. */
public final class Datagen {
    public static final int SHARD_POSITIONS = 1_000_000;
    public static final int POSITIONS_PER_HELD_OUT = 250;

    private static final int MAX_BARREN_GAMES = 10_000;

    /**
     * What decides a shard's contents.
     *
     * @param teacher labels the positions; null for labels from our own search
     * @param player the network that plays; null to let the teacher play
     * @param nodes no iteration starts after this many nodes a move
     * @param leafGap the mean number of evaluated positions passed over between two that are offered to the teacher
     */
    public record Settings(Teacher teacher, Network player, Starts starts, long nodes, int leafGap, long seed) {}

    private final Settings settings;
    private final Path folder;
    private final LongConsumer onPositions;

    /** {@code onPositions} hears, from any thread, how many more positions are done. */
    public Datagen(Settings settings, Path folder, LongConsumer onPositions) {
        this.settings = settings;
        this.folder = folder;
        this.onPositions = onPositions;
    }

    /** Makes the shards that are missing, and returns how many positions were already there. */
    public long run(long positions, int threads) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + ": this is a file, not a folder");
        }
        Files.createDirectories(folder);
        int[] missing = new int[(int) ((positions + SHARD_POSITIONS - 1) / SHARD_POSITIONS)];
        int missingCount = 0;
        long existing = 0;
        for (int number = 0; number < missing.length; number++) {
            if (Files.exists(file(number)) && Shard.open(file(number)).size() >= sizeOf(number, positions)) {
                existing += sizeOf(number, positions);
            } else {
                missing[missingCount++] = number;
            }
        }
        onPositions.accept(existing);
        try (Workers workers = new Workers(threads)) {
            workers.run(missingCount, task -> makeShard(missing[task], sizeOf(missing[task], positions)));
        }
        return existing;
    }

    private static int sizeOf(int number, long positions) {
        return (int) Math.min(SHARD_POSITIONS, positions - (long) number * SHARD_POSITIONS);
    }

    private Path file(int number) {
        return folder.resolve(String.format(Locale.ROOT, "seed%d-%05d%s", settings.seed(), number, Shard.EXTENSION));
    }

    private void makeShard(int number, int size) {
        Random random = Seeds.random(settings.seed() * 1_000_003 + number);
        Samples samples = new Samples(size);
        SelfPlay selfPlay = new SelfPlay(settings, samples, random);
        playUntil(selfPlay, samples, size / POSITIONS_PER_HELD_OUT);
        int heldOut = samples.size();
        playUntil(selfPlay, samples, size);
        samples.shuffle(heldOut, random);
        try {
            Shard.write(file(number), samples, heldOut, settings.seed(), number);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    private void playUntil(SelfPlay selfPlay, Samples samples, int size) {
        int barrenGames = 0;
        while (samples.size() < size) {
            int before = samples.size();
            selfPlay.playGame();
            onPositions.accept(samples.size() - before);
            barrenGames = samples.size() == before ? barrenGames + 1 : 0;
            if (barrenGames == MAX_BARREN_GAMES) {
                throw new UncheckedIOException(
                        new IOException("no game from the given starts yields a position to keep"));
            }
        }
    }
}
