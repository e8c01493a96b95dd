package robusta.nnue;

import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Square;

/** Finds the rows of a threat network that differ between two boards, for both views at once. */
public final class InputChanges extends RowChanges {
    /** Multiplying by this repeats a number in both halves of an entry. */
    private static final int BOTH = 0x10001;

    private static final long PAWN_RANKS = ~(Bitboard.RANK_1 | Bitboard.RANK_8);

    private final Shape shape;
    private final int pieceRows;

    /** By whether each view is mirrored, then by layer: the entry for a white pawn on a1. */
    private final int[] firstRows = new int[4 * Snapshot.LAYERS];

    /** Where the present views' part of {@link #firstRows} starts. */
    private int firstLayer;

    public InputChanges(Shape shape) {
        this.shape = shape;
        pieceRows = shape.pieceRows();
        for (int mirrors = 0; mirrors < 4; mirrors++) {
            for (int layer = 0; layer < Snapshot.PIECES; layer++) {
                firstRows[mirrors * Snapshot.LAYERS + layer] = entry(
                        firstRow(layer, Colour.WHITE, mirrors % 2 == 1),
                        firstRow(layer, Colour.BLACK, mirrors / 2 == 1));
            }
        }
    }

    private int firstRow(int layer, int colour, boolean isMirrored) {
        int direction = Direction.reflected(Snapshot.direction(layer), colour == Colour.BLACK, isMirrored);
        return pieceRows + InputRows.firstThreat(Snapshot.attacker(layer) ^ colour, direction);
    }

    private static int entry(int forWhite, int forBlack) {
        return forWhite | (forBlack << 16);
    }

    /** The entry for the first of these squares; nonsense if there is none. */
    private int firstEntry(Snapshot board, int layer, long squares, int flips) {
        return firstRows[firstLayer + layer] + ((code(board, Bitboard.first(squares) & 63) * BOTH) ^ flips);
    }

    /** Lists all of a board's rows as added. */
    public void findAll(Snapshot board) {
        int whiteView = shape.view(Colour.WHITE, board.kingSquare(Colour.WHITE));
        int flips = useViews(whiteView, shape.view(Colour.BLACK, board.kingSquare(Colour.BLACK)));
        int next = MIDDLE;
        for (int layer = 0; layer < Snapshot.LAYERS; layer++) {
            for (long rest = board.layers[layer]; rest != 0; rest = Bitboard.withoutFirst(rest)) {
                entries[next++] = firstEntry(board, layer, rest, flips);
            }
        }
        first = MIDDLE;
        end = listPairs(board, Bitboard.ALL, flips, next, 1);
    }

    /** Lists the rows that turn the sums of {@code before} into those of {@code after}, if both have these views. */
    void find(Snapshot before, Snapshot after, int whiteView, int blackView, BoardKernel kernel) {
        int flips = useViews(whiteView, blackView);
        long replaced = before.differences(after);
        listLayers(before, after, kernel.changedLayers(before.layers, after.layers, replaced), replaced, flips);
        if ((replaced & (before.ofType(Piece.PAWN) | after.ofType(Piece.PAWN))) != 0) {
            first = listPairs(before, replaced, flips, first - 1, -1) + 1;
            end = listPairs(after, replaced, flips, end, 1);
        }
    }

    /** A layer seldom loses or gains more than a square. Both entries are written, and kept if real, which spares branches. */
    private void listLayers(Snapshot before, Snapshot after, long changed, long replaced, int flips) {
        int low = MIDDLE;
        int high = MIDDLE;
        for (long layers = changed; layers != 0; layers &= layers - 1) {
            int layer = Long.numberOfTrailingZeros(layers);
            long kept = before.layers[layer] & after.layers[layer] & ~replaced;
            long lost = before.layers[layer] ^ kept;
            long gained = after.layers[layer] ^ kept;
            do {
                entries[low - 1] = firstEntry(before, layer, lost, flips);
                entries[high] = firstEntry(after, layer, gained, flips);
                low -= oneIfAny(lost);
                high += oneIfAny(gained);
                lost = Bitboard.withoutFirst(lost);
                gained = Bitboard.withoutFirst(gained);
            } while ((lost | gained) != 0);
        }
        first = low;
        end = high;
    }

    private static int oneIfAny(long squares) {
        return 1 - (Bitboard.first(squares) >> 6);
    }

    /** Returns the bits that each view flips in a piece and square. */
    private int useViews(int whiteView, int blackView) {
        firstLayer = ((whiteView & 1) + 2 * (blackView & 1)) * Snapshot.LAYERS;
        firstRows[firstLayer + Snapshot.PIECES] =
                entry(Shape.zone(whiteView), Shape.zone(blackView)) * Shape.ROWS_PER_ZONE;
        return entry(Shape.rowInZone(whiteView, 0, 0), Shape.rowInZone(blackView, 0, 0));
    }

    /** Lists, once each, this board's pairs that hold a pawn on a replaced square, and returns the next place. */
    private int listPairs(Snapshot board, long replaced, int flips, int start, int step) {
        int whiteFlips = row(flips, Colour.WHITE);
        int blackFlips = row(flips, Colour.BLACK);
        long others = board.ofType(Piece.PAWN) & PAWN_RANKS;
        int next = start;
        for (long rest = others & replaced; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            int one = code(board, square);
            others ^= Bitboard.of(square);
            for (long near = others & filesAround(square); near != 0; near = Bitboard.withoutFirst(near)) {
                int other = code(board, Bitboard.first(near));
                int forWhite = InputRows.pair(one ^ whiteFlips, other ^ whiteFlips);
                int forBlack = InputRows.pair(one ^ blackFlips, other ^ blackFlips);
                entries[next] = pieceRows * BOTH + entry(forWhite, forBlack);
                next += step;
            }
        }
        return next;
    }

    private static long filesAround(int square) {
        return (((7 << Square.file(square)) >> 1) & 0xFF) * Bitboard.FILE_A;
    }

    private static int code(Snapshot board, int square) {
        return (board.pieceAt(square) << 6) | square;
    }
}
