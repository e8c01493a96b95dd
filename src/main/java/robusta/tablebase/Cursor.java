package robusta.tablebase;

/** Walks through a table's file, and refuses to go past its end. */
final class Cursor {
    private final MappedFile file;
    private long offset;

    Cursor(MappedFile file) {
        this.file = file;
    }

    MappedFile file() {
        return file;
    }

    /** Steps over some bytes, and returns the offset of the first. */
    long skip(long bytes) {
        DamagedTableException.require(bytes <= remaining(), "it is truncated");
        offset += bytes;
        return offset - bytes;
    }

    /** Steps to the next multiple of a power of two. */
    void align(int multiple) {
        skip(-offset & (multiple - 1));
    }

    long remaining() {
        return file.length() - offset;
    }

    int u8() {
        return file.u8(skip(1));
    }

    int u16() {
        return file.u16(skip(2));
    }

    long u32() {
        return file.u32(skip(4));
    }
}
