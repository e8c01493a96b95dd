package robusta.tablebase;

/** How the raw values of one DTZ part become distances. */
final class DtzCoding {
    private static final int BLACK_TO_MOVE = 1;
    private static final int MAPPED = 2;
    private static final int WINS_IN_PLIES = 4;
    private static final int LOSSES_IN_PLIES = 8;
    private static final int WIDE_MAPS = 16;
    private static final int[] MAP_ORDER = {Wdl.WIN, Wdl.LOSS, Wdl.CURSED_WIN, Wdl.BLESSED_LOSS};

    private final int flags;
    private final int[][] maps = new int[Wdl.WIN - Wdl.LOSS + 1][];

    /** Reads the part's value maps, if its flags say that it has any. */
    DtzCoding(int flags, Cursor cursor) {
        this.flags = flags;
        if (!has(MAPPED)) {
            return;
        }
        cursor.align(has(WIDE_MAPS) ? Short.BYTES : 1);
        for (int wdl : MAP_ORDER) {
            int[] map = new int[readItem(cursor)];
            for (int i = 0; i < map.length; i++) {
                map[i] = readItem(cursor);
            }
            maps[wdl - Wdl.LOSS] = map;
        }
    }

    private int readItem(Cursor cursor) {
        return has(WIDE_MAPS) ? cursor.u16() : cursor.u8();
    }

    /** The only side to move that the part holds. */
    int turn() {
        return flags & BLACK_TO_MOVE;
    }

    /** The DTZ of a position that is not drawn. */
    int distance(int raw, int wdl) {
        int value = has(MAPPED) ? maps[wdl - Wdl.LOSS][raw] : raw;
        boolean inPlies = (wdl == Wdl.WIN && has(WINS_IN_PLIES)) || (wdl == Wdl.LOSS && has(LOSSES_IN_PLIES));
        return Wdl.zeroingDistance(wdl) + Integer.signum(wdl) * (inPlies ? value : 2 * value);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
