package robusta.training.fit;

import static robusta.training.fit.RowKernel.BAND;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import robusta.io.AtomicFile;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;

/**
 * All that a training run needs to go on, on any machine. docs/formats.md gives the layout.
 *
 * @param origin a hash of the run's data and first weights; empty if an earlier version lacks it, or hashed other rows
 */
public record Checkpoint(Model model, Schedule schedule, OptionalInt origin) {
    private static final int MAGIC = 0x4B434252; // "RBCK"
    private static final int VERSION = 3;
    private static final int HEADER_BYTES = 96;
    private static final int INPUTS_AT = 88;
    private static final int ORIGIN_AT = 92;

    static void write(Path file, Model model, Schedule schedule, int origin) throws IOException {
        byte[] headerBytes = new byte[HEADER_BYTES];
        ByteBuffer header = littleEndian(headerBytes).putInt(MAGIC).putInt(VERSION);
        NetworkFile.putShape(header, model.shape);
        header.putLong(schedule.samples()).putInt(schedule.batchSize()).putFloat(schedule.rate());
        header.putFloat(schedule.decay()).putFloat(schedule.resultWeight()).putLong(schedule.seed());
        header.putLong(model.steps)
                .putInt(model.shape.inputs() == Shape.Inputs.THREATS ? 1 : 0)
                .putInt(origin);
        try (AtomicFile atomic = AtomicFile.create(file)) {
            CRC32 crc = new CRC32();
            OutputStream out = new CheckedOutputStream(atomic.stream(), crc);
            out.write(headerBytes);
            for (Weights part : model.parts()) {
                byte[] bytes = new byte[part.count * Float.BYTES];
                for (float[] array : part.arrays()) {
                    littleEndian(bytes).asFloatBuffer().put(array, Weights.START, part.count);
                    out.write(bytes);
                }
            }
            byte[] checksum = new byte[Integer.BYTES];
            littleEndian(checksum).putInt((int) crc.getValue());
            out.write(checksum);
            atomic.commit();
        }
    }

    public static Checkpoint read(Path file) throws IOException {
        CRC32 crc = new CRC32();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), crc)) {
            ByteBuffer header = littleEndian(in.readNBytes(HEADER_BYTES));
            if (header.remaining() < HEADER_BYTES || header.getInt() != MAGIC) {
                throw new IOException(file + ": not a Robusta checkpoint");
            }
            int version = header.getInt();
            if (version < 1 || version > VERSION) {
                throw new IOException(file + ": checkpoint format " + version
                        + " needs a newer Robusta; this one reads up to " + VERSION);
            }
            Checkpoint checkpoint = readBody(header, in, version);
            int expected = (int) crc.getValue();
            if (readExactly(in, Integer.BYTES).getInt() != expected) {
                throw new IllegalArgumentException("its checksum does not match");
            }
            return checkpoint;
        } catch (IllegalArgumentException damage) {
            throw new IOException(file + ": the checkpoint is damaged: " + damage.getMessage(), damage);
        }
    }

    private static Checkpoint readBody(ByteBuffer header, InputStream in, int version) throws IOException {
        Shape shape = NetworkFile.getShape(
                header, header.getInt(INPUTS_AT) == 1 ? Shape.Inputs.THREATS : Shape.Inputs.PIECES);
        Schedule schedule = new Schedule(
                header.getLong(),
                header.getInt(),
                header.getFloat(),
                header.getFloat(),
                header.getFloat(),
                header.getLong());
        Model model = Model.empty(shape);
        model.steps = header.getLong();
        Weights undirected = version == 2 && model instanceof ThreatModel threats ? threats.own : null;
        for (Weights part : model.parts()) {
            for (float[] array : part.arrays()) {
                if (part == undirected) {
                    readInEveryDirection(in, shape, array);
                } else {
                    readExactly(in, part.count * Float.BYTES).asFloatBuffer().get(array, Weights.START, part.count);
                }
            }
        }
        boolean hasOrigin = version > 1 && undirected == null;
        return new Checkpoint(
                model, schedule, hasOrigin ? OptionalInt.of(header.getInt(ORIGIN_AT)) : OptionalInt.empty());
    }

    /** Version 2 has one row for a threat, whatever its direction. */
    private static void readInEveryDirection(InputStream in, Shape shape, float[] into) throws IOException {
        int at = Weights.START;
        for (int band = 0; band < shape.width(); band += BAND) {
            FloatBuffer stored = readExactly(in, shape.undirected(shape.rows()) * BAND * Float.BYTES)
                    .asFloatBuffer();
            for (int row = 0; row < shape.rows(); row++, at += BAND) {
                stored.get(shape.undirected(row) * BAND, into, at, BAND);
            }
        }
    }

    private static ByteBuffer readExactly(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new IllegalArgumentException("it is cut short");
        }
        return littleEndian(bytes);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
