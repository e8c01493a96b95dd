package robusta.tablebase;

/** The two files that a material balance has. */
enum TableKind {
    WDL(".rtbw", 0x5D23E871L),
    DTZ(".rtbz", 0xA50C66D7L);

    private final String extension;
    private final long magic;

    TableKind(String extension, long magic) {
        this.extension = extension;
        this.magic = magic;
    }

    String extension() {
        return extension;
    }

    /** Checks what can be told from a file's length and its first four bytes, as a little-endian number. */
    void checkOutline(long length, long firstBytes) {
        DamagedTableException.require(firstBytes == magic, "it is not a Syzygy " + name() + " table");
        checkLength(length);
    }

    static void checkLength(long length) {
        DamagedTableException.require(
                length % Table.BLOCK_ALIGNMENT == Table.CHECKSUM_BYTES, "it is truncated, or has the wrong length");
    }
}
