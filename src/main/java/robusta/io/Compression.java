package robusta.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Unpacks gzip, bzip2 and Zstandard, known by their first bytes, and refuses any other archive by its name. */
final class Compression {
    /** A tar's header. */
    private static final int HEAD_LENGTH = 512;

    private static final int BUFFER_LENGTH = 1 << 17;
    private static final String PLAIN = "";

    private Compression() {}

    static InputStream unpack(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream, BUFFER_LENGTH);
        String format = formatOf(in);
        if (format.equals(CompressorStreamFactory.GZIP)) {
            in = new BufferedInputStream(new GZIPInputStream(in)); // unlike the library's, it allows padding at the end
            format = formatOf(in);
        } else if (format.equals(CompressorStreamFactory.BZIP2) || format.equals(CompressorStreamFactory.ZSTANDARD)) {
            in = new BufferedInputStream(decompressor(format, in));
            format = formatOf(in);
        }
        if (!format.equals(PLAIN)) {
            throw new IOException("it is an archive (" + format
                    + "); unpack it first. Only a single file in gzip, bzip2 or Zstandard is read as it is");
        }
        return in;
    }

    private static InputStream decompressor(String format, InputStream in) throws IOException {
        try {
            return new CompressorStreamFactory(true).createCompressorInputStream(format, lastByteAlone(in));
        } catch (CompressorException damaged) {
            throw damaged.getCause() instanceof IOException cause ? cause : damaged;
        } catch (LinkageError noNativeCode) {
            throw new IOException(format + " does not work on this system; unpack the file first", noNativeCode);
        }
    }

    /** zstd-jni overlooks a cut in a frame that began in the last bytes it was given. */
    private static InputStream lastByteAlone(InputStream stream) {
        return new FilterInputStream(stream) {
            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                return in.read(bytes, start, Math.min(length, Math.max(1, in.available() - 1)));
            }
        };
    }

    /** Looks only at what has arrived, since a pipe may send no more until it has had an answer. */
    private static String formatOf(InputStream in) throws IOException {
        byte[] head = new byte[HEAD_LENGTH];
        in.mark(HEAD_LENGTH);
        int length = Math.max(0, in.read(head));
        in.reset();
        try {
            return CompressorStreamFactory.detect(new ByteArrayInputStream(head, 0, length));
        } catch (CompressorException notCompressed) {
            return archiveFormatOf(head, length);
        }
    }

    private static String archiveFormatOf(byte[] head, int length) {
        String text = new String(head, 0, length, ISO_8859_1);
        if (text.startsWith("Rar!\u001a")) { // the library does not know it
            return "rar";
        }
        try {
            return text.indexOf(0) < 0 ? PLAIN : ArchiveStreamFactory.detect(new ByteArrayInputStream(head, 0, length));
        } catch (ArchiveException noArchive) {
            return PLAIN;
        }
    }
}
