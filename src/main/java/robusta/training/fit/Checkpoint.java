package robusta.training.fit;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import robusta.io.AtomicFile;
import robusta.nnue.NetworkFile;
import robusta.nnue.Shape;

/** All that a training run needs to go on, on any machine. docs/formats.md gives the layout. */
public record Checkpoint(Model model, Schedule schedule) {
    private static final int MAGIC = 0x4B434252; // "RBCK"
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 96;

    public void write(Path file) throws IOException {
        byte[] headerBytes = new byte[HEADER_BYTES];
        ByteBuffer header = littleEndian(headerBytes).putInt(MAGIC).putInt(VERSION);
        NetworkFile.putShape(header, model.shape);
        header.putLong(schedule.samples()).putInt(schedule.batchSize()).putFloat(schedule.rate());
        header.putFloat(schedule.decay()).putFloat(schedule.resultWeight()).putLong(schedule.seed());
        header.putLong(model.steps);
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
            if (version != VERSION) {
                throw new IOException(
                        file + ": checkpoint format " + version + " needs a newer Robusta; this one reads " + VERSION);
            }
            Checkpoint checkpoint = readBody(header, in);
            int expected = (int) crc.getValue();
            if (readExactly(in, Integer.BYTES).getInt() != expected) {
                throw new IllegalArgumentException("its checksum does not match");
            }
            return checkpoint;
        } catch (IllegalArgumentException damage) {
            throw new IOException(file + ": the checkpoint is damaged: " + damage.getMessage(), damage);
        }
    }

    private static Checkpoint readBody(ByteBuffer header, InputStream in) throws IOException {
        Shape shape = NetworkFile.getShape(header);
        Schedule schedule = new Schedule(
                header.getLong(),
                header.getInt(),
                header.getFloat(),
                header.getFloat(),
                header.getFloat(),
                header.getLong());
        Model model = new Model(shape);
        model.steps = header.getLong();
        for (Weights part : model.parts()) {
            for (float[] array : part.arrays()) {
                readExactly(in, part.count * Float.BYTES).asFloatBuffer().get(array, Weights.START, part.count);
            }
        }
        return new Checkpoint(model, schedule);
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
