package robusta.tablebase;

import java.util.Arrays;

/** The share of a table that holds one slot and one side to move. */
final class Part {
    private static final int CONSTANT = 0x80;

    private final Indexer indexer;
    private final int flags;
    private final int constant;

    /** Null if every position has the value {@link #constant}. */
    private final CompressedValues values;

    /** Reads the part's descriptor. */
    Part(Indexer indexer, TableKind kind, Cursor cursor) {
        this.indexer = indexer;
        flags = cursor.u8();
        boolean isConstant = (flags & CONSTANT) != 0;
        int stored = isConstant ? cursor.u8() : 0;
        constant = kind == TableKind.WDL ? stored : 0;
        values = isConstant ? null : new CompressedValues(cursor);
    }

    /** Walks the three sections that follow the descriptors and maps. Each holds a stretch for every part. */
    static void locateValues(Part[] parts, Cursor cursor) {
        Part[] compressed =
                Arrays.stream(parts).filter(part -> part.values != null).toArray(Part[]::new);
        for (Part part : compressed) {
            part.values.locateSparseIndex(cursor, part.indexer.size());
        }
        for (Part part : compressed) {
            part.values.locateBlockLengths(cursor);
        }
        for (Part part : compressed) {
            cursor.align(Table.BLOCK_ALIGNMENT);
            part.values.locateBlocks(cursor);
        }
    }

    Indexer indexer() {
        return indexer;
    }

    int flags() {
        return flags;
    }

    int rawValue(long index) {
        return values == null ? constant : values.value(index);
    }
}
