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

    private int entry(Snapshot board, int layer, int square, int flips) {
        return firstRows[firstLayer + layer] + ((code(board, square) * BOTH) ^ flips);
    }

    /** Lists all of a board's rows as added. */
    public void findAll(Snapshot board) {
        int whiteView = shape.view(Colour.WHITE, board.kingSquare(Colour.WHITE));
        int flips = useViews(whiteView, shape.view(Colour.BLACK, board.kingSquare(Colour.BLACK)));
        int end = 0;
        for (int layer = 0; layer < Snapshot.LAYERS; layer++) {
            for (long rest = board.layers[layer]; rest != 0; rest = Bitboard.withoutFirst(rest)) {
                entries[end++] = entry(board, layer, Bitboard.first(rest), flips);
            }
        }
        removals = 0;
        count = listPairs(board, Bitboard.ALL, flips, end);
    }

    /** Lists the rows that turn the sums of {@code before} into those of {@code after}, if both have these views. */
    void find(Snapshot before, Snapshot after, int whiteView, int blackView, BoardKernel kernel) {
        int flips = useViews(whiteView, blackView);
        long replaced = before.differences(after);
        long lost = kernel.missingLayers(before.layers, after.layers, replaced);
        long gained = kernel.missingLayers(after.layers, before.layers, replaced);
        removals = listMissing(before, after, lost, replaced, flips, 0);
        count = listMissing(after, before, gained, replaced, flips, removals);
    }

    /** Returns the bits that each view flips in a piece and square. */
    private int useViews(int whiteView, int blackView) {
        firstLayer = ((whiteView & 1) + 2 * (blackView & 1)) * Snapshot.LAYERS;
        firstRows[firstLayer + Snapshot.PIECES] =
                entry(Shape.zone(whiteView), Shape.zone(blackView)) * Shape.ROWS_PER_ZONE;
        return entry(Shape.rowInZone(whiteView, 0, 0), Shape.rowInZone(blackView, 0, 0));
    }

    /** Lists the inputs of {@code board} that {@code other} lacks. {@code changed} has a bit for each layer with any. */
    private int listMissing(Snapshot board, Snapshot other, long changed, long replaced, int flips, int start) {
        long[] own = board.layers;
        long[] others = other.layers;
        int end = start;
        for (long layers = changed; layers != 0; layers &= layers - 1) {
            int layer = Long.numberOfTrailingZeros(layers);
            long rest = own[layer] & (~others[layer] | replaced);
            do {
                entries[end++] = entry(board, layer, Bitboard.first(rest), flips);
                rest = Bitboard.withoutFirst(rest);
            } while (rest != 0);
        }
        return (replaced & board.ofType(Piece.PAWN)) == 0 ? end : listPairs(board, replaced, flips, end);
    }

    /** Lists, once each, this board's pairs that hold a pawn on a replaced square. */
    private int listPairs(Snapshot board, long replaced, int flips, int start) {
        int whiteFlips = row(flips, Colour.WHITE);
        int blackFlips = row(flips, Colour.BLACK);
        long others = board.ofType(Piece.PAWN) & PAWN_RANKS;
        int end = start;
        for (long rest = others & replaced; rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int square = Bitboard.first(rest);
            int first = code(board, square);
            others ^= Bitboard.of(square);
            for (long near = others & filesAround(square); near != 0; near = Bitboard.withoutFirst(near)) {
                int second = code(board, Bitboard.first(near));
                int forWhite = InputRows.pair(first ^ whiteFlips, second ^ whiteFlips);
                int forBlack = InputRows.pair(first ^ blackFlips, second ^ blackFlips);
                entries[end++] = pieceRows * BOTH + entry(forWhite, forBlack);
            }
        }
        return end;
    }

    private static long filesAround(int square) {
        return (((7 << Square.file(square)) >> 1) & 0xFF) * Bitboard.FILE_A;
    }

    private static int code(Snapshot board, int square) {
        return (board.pieceAt(square) << 6) | square;
    }
}
