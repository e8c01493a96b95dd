package robusta.training.selfplay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongConsumer;
import robusta.nnue.Network;
import robusta.nnue.NetworkFile;
import robusta.tablebase.Tablebases;
import robusta.training.data.Samples;
import robusta.training.data.Seeds;
import robusta.training.data.Shard;
import robusta.training.data.Workers;
import robusta.training.teacher.Teacher;

/** Fills a folder with shards. Each depends only on the settings and its own number, so a run resumes where it was cut. */
public final class Datagen {
    private static final int MAX_BARREN_GAMES = 10_000;

    /**
     * What decides a shard's contents.
     *
     * @param teacher labels the positions; null for labels from our own search
     * @param player the network that plays; null to let the teacher play
     * @param nodes no iteration starts after this many nodes a move
     * @param tries in play with no search, how many random moves a side chooses from
     * @param leafGap the mean number of evaluated positions passed over between two that are offered to the teacher
     * @param tablebases correct the teacher in the endings that they hold
     */
    public record Settings(
            Teacher teacher,
            Network player,
            Starts starts,
            long nodes,
            int tries,
            int leafGap,
            Tablebases tablebases,
            long seed) {
        /** As {@code nodes}: play with no search, which needs a teacher. */
        public static final long RAMBLE = 0;

        public static final int USUAL_TRIES = 6;

        Shard.Origin origin() {
            int network = player == null ? 0 : NetworkFile.checksum(player);
            int recipe = Objects.hash(network, starts.fingerprint(), nodes, leafGap, tablebases.wdlCount())
                    + (tries - USUAL_TRIES); // so that shards from before this setting still resume
            return new Shard.Origin(teacher == null ? Shard.Origin.NO_TEACHER : teacher.release(), recipe);
        }
    }

    private final Settings settings;
    private final Shard.Origin origin;
    private final Path folder;
    private final LongConsumer onPositions;

    /** {@code onPositions} hears, from any thread, how many more positions are done. */
    public Datagen(Settings settings, Path folder, LongConsumer onPositions) {
        this.settings = settings;
        this.origin = settings.origin();
        this.folder = folder;
        this.onPositions = onPositions;
    }

    /** Makes the shards that are missing, and returns how many positions were already there. */
    public long run(long positions, int threads) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + ": this is a file, not a folder");
        }
        Files.createDirectories(folder);
        int[] missing = new int[(int) ((positions + Shard.POSITIONS - 1) / Shard.POSITIONS)];
        int missingCount = 0;
        long existing = 0;
        for (int number = 0; number < missing.length; number++) {
            if (positionsIn(file(number)) >= sizeOf(number, positions)) {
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

    private int positionsIn(Path file) throws IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        try (Shard shard = Shard.open(file)) {
            if (shard.origin() != null && !shard.origin().equals(origin)) {
                String difference = shard.origin().teacher() == origin.teacher() ? "settings" : "labels";
                throw new IOException(file + " was made with other " + difference
                        + "; repeat those, or choose another --seed or --out");
            }
            return shard.size();
        }
    }

    private static int sizeOf(int number, long positions) {
        return (int) Math.min(Shard.POSITIONS, positions - (long) number * Shard.POSITIONS);
    }

    private Path file(int number) {
        return folder.resolve(String.format(Locale.ROOT, "seed%d-%05d%s", settings.seed(), number, Shard.EXTENSION));
    }

    private void makeShard(int number, int size) {
        Random random = Seeds.random(settings.seed() * 1_000_003 + number);
        Samples samples = new Samples(size);
        Player player = settings.nodes() == Settings.RAMBLE
                ? new Rambler(settings, new Labeller(settings, samples, random), random)
                : new SelfPlay(settings, samples, random);
        playUntil(player, samples, size / Shard.POSITIONS_PER_HELD_OUT);
        int heldOut = samples.size();
        playUntil(player, samples, size);
        samples.shuffle(heldOut, random);
        try {
            Shard.write(file(number), samples, heldOut, settings.seed(), number, origin);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    private void playUntil(Player player, Samples samples, int size) {
        int barrenGames = 0;
        while (samples.size() < size) {
            int before = samples.size();
            player.playGame();
            onPositions.accept(samples.size() - before);
            barrenGames = samples.size() == before ? barrenGames + 1 : 0;
            if (barrenGames == MAX_BARREN_GAMES) {
                throw new UncheckedIOException(
                        new IOException("no game from the given starts yields a position to keep"));
            }
        }
    }
}
