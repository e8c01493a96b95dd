package robusta.tablebase;

/** The symbols of a compressed part. Each is a leaf, which stands for one value, or a pair of other symbols. */
final class Grammar {
    private static final int LEAF = 0xFFF;
    private static final int SYMBOL_BYTES = 3;
    private static final int MAX_VALUES_IN_BLOCK = 1 << 16;
    private static final int BEING_COUNTED = -1;

    private final MappedFile file;
    private final long symbols;
    private final int[] counts;

    Grammar(Cursor cursor) {
        file = cursor.file();
        counts = new int[cursor.u16()];
        DamagedTableException.require(counts.length <= LEAF + 1, "it has too many symbols");
        symbols = cursor.skip((long) SYMBOL_BYTES * counts.length + counts.length % 2);
        for (int symbol = 0; symbol < counts.length; symbol++) {
            findCount(symbol);
        }
    }

    private int findCount(int symbol) {
        DamagedTableException.require(
                symbol < counts.length && counts[symbol] != BEING_COUNTED, "its symbols are damaged");
        if (counts[symbol] == 0) {
            counts[symbol] = BEING_COUNTED;
            int pair = pair(symbol);
            counts[symbol] = right(pair) == LEAF ? 1 : findCount(left(pair)) + findCount(right(pair));
            DamagedTableException.require(counts[symbol] <= MAX_VALUES_IN_BLOCK, "its symbols are damaged");
        }
        return counts[symbol];
    }

    /** How many values a symbol stands for. */
    int count(int symbol) {
        return counts[symbol];
    }

    /** The value that comes {@code offset} values into a symbol. */
    int value(int symbol, int offset) {
        int current = symbol;
        int ahead = offset;
        while (counts[current] > 1) {
            int pair = pair(current);
            current = left(pair);
            if (ahead >= counts[current]) {
                ahead -= counts[current];
                current = right(pair);
            }
        }
        return left(pair(current));
    }

    private int pair(int symbol) {
        long offset = symbols + (long) SYMBOL_BYTES * symbol;
        return file.u16(offset) | (file.u8(offset + 2) << 16);
    }

    private static int left(int pair) {
        return pair & LEAF;
    }

    private static int right(int pair) {
        return pair >>> 12;
    }
}
