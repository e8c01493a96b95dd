package robusta.tablebase;

/**
 * The values of one part: blocks of Huffman codes for the symbols of a {@link Grammar}, and a sparse index into them.
 * Its sections lie apart in the file, so {@link Table} locates them one by one before any value is read.
 */
final class CompressedValues {
    private static final int MAX_CODE_BITS = 32;
    private static final int MAX_BLOCK_BITS = 24;
    private static final int MAX_SPAN_BITS = 30;
    private static final int SPARSE_ENTRY_BYTES = 6;
    private static final String DAMAGED_BLOCK = "a block is damaged";

    private final MappedFile file;
    private final int blockBits;
    private final int spanBits;
    private final long blockCount;
    private final long lengthCount;
    private final int shortestCode;

    // Both by code length. The lowest codes are shifted up to 32 bits, to be compared with the stream as it comes.
    private final int[] firstSymbols;
    private final long[] lowestCodes;

    private final Grammar grammar;
    private long sparseIndex;
    private long blockLengths;
    private long blocks;

    /** Reads a descriptor, from after its flags. */
    CompressedValues(Cursor cursor) {
        file = cursor.file();
        blockBits = cursor.u8();
        spanBits = cursor.u8();
        DamagedTableException.require(
                blockBits <= MAX_BLOCK_BITS && spanBits >= 1 && spanBits <= MAX_SPAN_BITS, "its block size is wrong");
        int spareLengths = cursor.u8();
        blockCount = cursor.u32();
        lengthCount = blockCount + spareLengths;
        int longestCode = cursor.u8();
        shortestCode = cursor.u8();
        DamagedTableException.require(
                shortestCode >= 1 && shortestCode <= longestCode && longestCode <= MAX_CODE_BITS,
                "its code lengths are wrong");
        firstSymbols = new int[longestCode + 1];
        for (int bits = shortestCode; bits <= longestCode; bits++) {
            firstSymbols[bits] = cursor.u16();
        }
        lowestCodes = new long[longestCode + 1];
        long lowest = 0;
        for (int bits = longestCode - 1; bits >= shortestCode; bits--) {
            lowest = (lowest + firstSymbols[bits] - firstSymbols[bits + 1]) / 2;
            lowestCodes[bits] = lowest << (MAX_CODE_BITS - bits);
        }
        grammar = new Grammar(cursor);
    }

    void locateSparseIndex(Cursor cursor, long values) {
        sparseIndex = cursor.skip(SPARSE_ENTRY_BYTES * (((values - 1) >>> spanBits) + 1));
    }

    void locateBlockLengths(Cursor cursor) {
        blockLengths = cursor.skip(Short.BYTES * lengthCount);
    }

    void locateBlocks(Cursor cursor) {
        blocks = cursor.skip(blockCount << blockBits);
    }

    int value(long index) {
        long entry = sparseIndex + SPARSE_ENTRY_BYTES * (index >>> spanBits);
        long block = file.u32(entry);
        // An entry locates the value in the middle of its span.
        int span = 1 << spanBits;
        int offset = file.u16(entry + Integer.BYTES) + ((int) index & (span - 1)) - span / 2;
        while (offset < 0) {
            offset += valuesIn(--block);
        }
        while (offset >= valuesIn(block)) {
            offset -= valuesIn(block++);
        }
        DamagedTableException.require(block < blockCount, DAMAGED_BLOCK);
        return decode(blocks + (block << blockBits), offset);
    }

    private int valuesIn(long block) {
        DamagedTableException.require(block >= 0 && block < lengthCount, DAMAGED_BLOCK);
        return file.u16(blockLengths + Short.BYTES * block) + 1;
    }

    private int decode(long block, int offset) {
        int ahead = offset;
        for (int bit = 0; bit < Byte.SIZE << blockBits; ) {
            long stream = file.bits(block, bit);
            int bits = shortestCode;
            while (stream < lowestCodes[bits]) {
                bits++;
            }
            int symbol = firstSymbols[bits] + (int) ((stream - lowestCodes[bits]) >>> (MAX_CODE_BITS - bits));
            if (ahead < grammar.count(symbol)) {
                return grammar.value(symbol, ahead);
            }
            ahead -= grammar.count(symbol);
            bit += bits;
        }
        throw new DamagedTableException(DAMAGED_BLOCK);
    }
}
