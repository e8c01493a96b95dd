package robusta.chess;

/**
 * Sliding attacks by magic bitboards: a multiplication turns the blockers into a table index. The multipliers came from
 * a random search; any that keep different attack sets apart will do.
 */
final class Magics {
    private static final long[] ROOK_MULTIPLIERS = {
        0x8080014000806219L, 0x4440001004200040L, 0x0080300020000880L, 0x0480041000980180L,
        0x0200041042006008L, 0x8100080604000500L, 0x0100009402000300L, 0x0080005080002100L,
        0x110080008A400120L, 0x01004000A0025000L, 0x0011002001089040L, 0x40C0801001080280L,
        0x2040808004000800L, 0x102A000200083005L, 0x084200048A000801L, 0x0000800880014100L,
        0x0100410020800101L, 0x0010004000402008L, 0x0800808010002000L, 0x0191010020300008L,
        0x4601010028000410L, 0x1052008100040080L, 0x8000040030080102L, 0x0201A20000E18403L,
        0x12400C8080044820L, 0x4410004240112000L, 0x1804200880100084L, 0x0811290100221000L,
        0x0200040080800800L, 0x02C8040080800200L, 0x000041040010080EL, 0x800000820000C504L,
        0x2080002008C000C0L, 0x4408201000400044L, 0x0503081041002001L, 0x0002000812004022L,
        0x0011008411004800L, 0xC002001002000408L, 0x1002881044000B0AL, 0x08410000A1000042L,
        0x08008040042A8001L, 0x40248500C0010020L, 0x0221200010008080L, 0x9024221142020008L,
        0x8028009100050008L, 0x0002001014020008L, 0x0900090218440010L, 0x08CA00C081020004L,
        0x028002C121008900L, 0x0004224502048200L, 0x04001000E0008280L, 0x1107100018048080L,
        0x0018000402004040L, 0x0400840002008080L, 0x0282000824110A00L, 0x0100004091040200L,
        0x1084144020810202L, 0x5380820140211102L, 0x00002C1020004101L, 0x0000100100200429L,
        0x4206008830842022L, 0x005100040012D803L, 0x904004C10806101CL, 0x0200044021088C0AL,
    };
    private static final long[] BISHOP_MULTIPLIERS = {
        0x4020A20091031200L, 0x0024080083021000L, 0x821000C489002800L, 0x0708084900248000L,
        0x4003114001000400L, 0x980104202C001000L, 0x0001009050084000L, 0x0060208804112000L,
        0x4000400815210210L, 0x20201208020C2040L, 0x00200800840C8802L, 0x505808094D000082L,
        0x0121020210020200L, 0x0080220A100D0000L, 0x4004040E05110800L, 0x1008402092082100L,
        0x40200A5002020800L, 0x0204021001020410L, 0x4030080486208100L, 0x1008260402420000L,
        0x8102011012103482L, 0x0802001D00410480L, 0x6002408501182000L, 0x0000500084088813L,
        0x2020091490026802L, 0x0144028010101120L, 0xA00048080C480500L, 0x0082012002008200L,
        0x20CA040022008200L, 0x000102000500A880L, 0x204202200C088A04L, 0x231A094102104200L,
        0x0088601400880840L, 0x0000888410600C00L, 0x044B004101980800L, 0x02028A0080880080L,
        0x1018012400804100L, 0x00100130C02200C0L, 0x100B440100028808L, 0x101085011040C401L,
        0x0088182410000400L, 0xA000821520003010L, 0x80010080D0001101L, 0x088800A034400800L,
        0x0802101A02000290L, 0x2020218100400200L, 0x000810030A000360L, 0x902410C411000040L,
        0x002C03A211100080L, 0x1011024610042000L, 0x0A88020484440814L, 0x1020040120A802B2L,
        0x0002001012020080L, 0x01040C200C110040L, 0x0140080301360042L, 0x0010441280820841L,
        0x0801184404200801L, 0x1140010410840440L, 0x0000021024320800L, 0x00000210020D0400L,
        0x0001028D40086610L, 0x0000108520040100L, 0x1080200805080080L, 0x0810101200842201L,
    };
    private static final int[][] ROOK_STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private static final int[][] BISHOP_STEPS = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    // A square's mask, multiplier, shift and table offset are adjacent, so that a lookup reads one cache line of them.
    private static final int STRIDE = 4;
    private static final int BISHOPS = Square.COUNT * STRIDE;
    private static final long[] LOOKUPS = new long[2 * BISHOPS];

    // A power of two, so that masking the index removes the bounds check.
    private static final long[] ATTACKS = new long[1 << 17];

    static {
        int offset = 0;
        for (int square = 0; square < Square.COUNT; square++) {
            offset = fill(square * STRIDE, offset, square, ROOK_MULTIPLIERS[square], ROOK_STEPS);
            offset = fill(BISHOPS + square * STRIDE, offset, square, BISHOP_MULTIPLIERS[square], BISHOP_STEPS);
        }
    }

    private Magics() {}

    static long rook(int square, long occupied) {
        return ATTACKS[index((square & 63) * STRIDE, occupied)];
    }

    static long bishop(int square, long occupied) {
        return ATTACKS[index(BISHOPS + (square & 63) * STRIDE, occupied)];
    }

    private static int index(int lookup, long occupied) {
        long hash = ((occupied & LOOKUPS[lookup]) * LOOKUPS[lookup + 1]) >>> (int) LOOKUPS[lookup + 2];
        return (int) (hash + LOOKUPS[lookup + 3]) & (ATTACKS.length - 1);
    }

    /** Fills one square's part of the table, and returns the offset after it. */
    private static int fill(int lookup, int offset, int square, long multiplier, int[][] steps) {
        long ownRank = Bitboard.RANK_1 << (square & 56);
        long ownFile = Bitboard.FILE_A << Square.file(square);
        long edges =
                ((Bitboard.RANK_1 | Bitboard.RANK_8) & ~ownRank) | ((Bitboard.FILE_A | Bitboard.FILE_H) & ~ownFile);
        long mask = Slides.from(square, steps, 0) & ~edges;
        LOOKUPS[lookup] = mask;
        LOOKUPS[lookup + 1] = multiplier;
        LOOKUPS[lookup + 2] = 64L - Long.bitCount(mask);
        LOOKUPS[lookup + 3] = offset;
        long blockers = 0;
        do {
            ATTACKS[index(lookup, blockers)] = Slides.from(square, steps, blockers);
            blockers = (blockers - mask) & mask;
        } while (blockers != 0);
        return offset + (1 << Long.bitCount(mask));
    }
}
