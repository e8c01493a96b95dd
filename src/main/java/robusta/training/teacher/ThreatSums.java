package robusta.training.teacher;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static robusta.training.teacher.HeadWeights.BUCKETS;
import static robusta.training.teacher.ThreatRows.ROW_SHORTS;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import robusta.chess.Bitboard;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.nnue.Aligned;

/**
 * The sums of Stockfish 18's threat rows, kept for each colour and wing of its king. An entry holds the sums of the packed
 * shorts, then those of their high halves; the low halves' sums are the difference.
 */
final class ThreatSums {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final int ENTRIES = 4;
    private static final int MAX_THREATS = 8 * Square.COUNT;

    /** The board as it was when an entry was last used. */
    private static final class Sight {
        final int[] pieces = new int[Square.COUNT];
        final long[] targets = new long[Square.COUNT];
        long occupied;
    }

    private final ThreatRows rows;
    private final short[] sums = Aligned.shorts(ENTRIES * 2 * ROW_SHORTS);
    private final int[] material = new int[ENTRIES * BUCKETS];
    private final Sight now = new Sight();
    private final Sight[] seen = {new Sight(), new Sight(), new Sight(), new Sight()};
    private final int[] added = new int[MAX_THREATS];
    private final int[] removed = new int[MAX_THREATS];

    ThreatSums(ThreatRows rows) {
        this.rows = rows;
    }

    int material(int entry, int bucket) {
        return material[entry * BUCKETS + bucket];
    }

    /** Finds the threats, once for both views. */
    void lookAt(Position position) {
        long occupied = position.occupied();
        for (long gone = now.occupied & ~occupied; gone != 0; gone = Bitboard.withoutFirst(gone)) {
            now.targets[Bitboard.first(gone)] = 0;
        }
        now.occupied = occupied;
        for (long rest = occupied; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            now.pieces[square] = position.pieceAt(square);
            now.targets[square] = ThreatRows.attacks(now.pieces[square], square, occupied) & occupied;
        }
    }

    /** Brings the entry for this colour's view up to date, and returns it. The king is mirrored onto files a-d. */
    int update(Position position, int colour) {
        int wing = Square.file(position.kingSquare(colour)) / 4;
        int entry = 2 * colour + wing;
        int flip = Square.relative(colour, 7 * wing);
        Sight before = seen[entry];
        long replaced = 0;
        for (long rest = before.occupied & now.occupied; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            replaced |= before.pieces[square] == now.pieces[square] ? 0 : Bitboard.of(square);
        }
        int removals = listMissing(before, now, replaced, colour, flip, removed);
        int additions = listMissing(now, before, replaced, colour, flip, added);
        int pairs = Math.max(additions, removals);
        for (int i = 0; i < pairs; i++) {
            added[i] = i < additions ? added[i] : ThreatRows.NONE;
            removed[i] = i < removals ? removed[i] : ThreatRows.NONE;
        }
        applyWeights(offset(entry), pairs);
        applyMaterial(entry, pairs);
        before.occupied = now.occupied;
        System.arraycopy(now.pieces, 0, before.pieces, 0, Square.COUNT);
        System.arraycopy(now.targets, 0, before.targets, 0, Square.COUNT);
        return entry;
    }

    /** Lists the rows of the threats in {@code sight} that {@code other} lacks. */
    private static int listMissing(Sight sight, Sight other, long replaced, int colour, int flip, int[] into) {
        int count = 0;
        for (long attackers = sight.occupied; attackers != 0; attackers = Bitboard.withoutFirst(attackers)) {
            int from = Bitboard.first(attackers);
            long kept = Bitboard.contains(replaced, from) ? 0 : other.targets[from] & ~replaced;
            for (long rest = sight.targets[from] & ~kept; rest != 0; rest = Bitboard.withoutFirst(rest)) {
                int to = Bitboard.first(rest);
                into[count] =
                        ThreatRows.row(sight.pieces[from] ^ colour, from ^ flip, sight.pieces[to] ^ colour, to ^ flip);
                count += into[count] == ThreatRows.NONE ? 0 : 1;
            }
        }
        return count;
    }

    private void applyWeights(int first, int pairs) {
        short[] weights = rows.weights;
        int lanes = SHORTS.length();
        for (int i = 0; i < ROW_SHORTS; i += 2 * lanes) {
            ShortVector packed = ShortVector.fromArray(SHORTS, sums, first + i);
            ShortVector nextPacked = ShortVector.fromArray(SHORTS, sums, first + i + lanes);
            ShortVector high = ShortVector.fromArray(SHORTS, sums, first + ROW_SHORTS + i);
            ShortVector nextHigh = ShortVector.fromArray(SHORTS, sums, first + ROW_SHORTS + i + lanes);
            for (int pair = 0; pair < pairs; pair++) {
                int in = ThreatRows.offset(added[pair]) + i;
                int out = ThreatRows.offset(removed[pair]) + i;
                ShortVector plus = ShortVector.fromArray(SHORTS, weights, in);
                ShortVector minus = ShortVector.fromArray(SHORTS, weights, out);
                ShortVector nextPlus = ShortVector.fromArray(SHORTS, weights, in + lanes);
                ShortVector nextMinus = ShortVector.fromArray(SHORTS, weights, out + lanes);
                packed = packed.add(plus.sub(minus));
                nextPacked = nextPacked.add(nextPlus.sub(nextMinus));
                high = high.add(plus.lanewise(ASHR, 8).sub(minus.lanewise(ASHR, 8)));
                nextHigh = nextHigh.add(nextPlus.lanewise(ASHR, 8).sub(nextMinus.lanewise(ASHR, 8)));
            }
            packed.intoArray(sums, first + i);
            nextPacked.intoArray(sums, first + i + lanes);
            high.intoArray(sums, first + ROW_SHORTS + i);
            nextHigh.intoArray(sums, first + ROW_SHORTS + i + lanes);
        }
    }

    private void applyMaterial(int entry, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            for (int bucket = 0; bucket < BUCKETS; bucket++) {
                material[entry * BUCKETS + bucket] +=
                        rows.material[added[pair] * BUCKETS + bucket] - rows.material[removed[pair] * BUCKETS + bucket];
            }
        }
    }

    /** Writes the sum of an entry and the full-width row at {@code source}. */
    void addTo(int entry, short[] sources, int source, short[] totals, int target) {
        for (int i = 0; i < ROW_SHORTS; i += SHORTS.length()) {
            ShortVector high = ShortVector.fromArray(SHORTS, sums, offset(entry) + ROW_SHORTS + i);
            ShortVector.fromArray(SHORTS, sums, offset(entry) + i)
                    .sub(high.lanewise(LSHL, 8))
                    .add(ShortVector.fromArray(SHORTS, sources, source + i))
                    .intoArray(totals, target + i);
            high.add(ShortVector.fromArray(SHORTS, sources, source + ROW_SHORTS + i))
                    .intoArray(totals, target + ROW_SHORTS + i);
        }
    }

    private static int offset(int entry) {
        return Aligned.SHORTS + entry * 2 * ROW_SHORTS;
    }
}
