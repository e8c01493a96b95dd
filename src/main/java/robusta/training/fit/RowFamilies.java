package robusta.training.fit;

import java.util.Arrays;
import robusta.chess.Square;
import robusta.nnue.InputRows;
import robusta.nnue.Shape;

/**
 * Groups a threat network's rows into families that share a part of their weights, so that rare rows learn from common
 * ones: a piece on one square in every king zone, one threat on every square and from every direction, and one figure of two pawns anywhere.
 */
final class RowFamilies {
    static final int PIECES = Shape.ROWS_PER_ZONE;

    private static final int THREATS = InputRows.UNDIRECTED_THREATS / Square.COUNT;

    /** Two colours each, three steps sideways and six ahead. */
    private static final int PAIRS = 4 * 3 * 6;

    static final int COUNT = PIECES + THREATS + PAIRS;

    private final int[] familyOfRow;
    private final int[][] rowsOfFamily = new int[COUNT][0];

    RowFamilies(Shape shape) {
        familyOfRow = new int[shape.rows()];
        for (int row = 0; row < shape.pieceRows(); row++) {
            join(row, row % PIECES);
        }
        for (int threat = 0; threat < InputRows.THREATS; threat++) {
            join(shape.pieceRows() + threat, PIECES + InputRows.undirected(threat) / Square.COUNT);
        }
        for (int rear = 0; rear < InputRows.PAWN_CODES; rear++) {
            for (int front = 0; front < InputRows.PAWN_CODES; front++) {
                int from = rear % Square.COUNT;
                int to = front % Square.COUNT;
                if (from < to && InputRows.formPair(from, to)) {
                    int colours = 2 * (rear / Square.COUNT) + front / Square.COUNT;
                    int offset = 3 * (Square.rank(to) - Square.rank(from)) + Square.file(to) - Square.file(from) + 1;
                    join(shape.pieceRows() + InputRows.pair(rear, front), PIECES + THREATS + 4 * offset + colours);
                }
            }
        }
    }

    private void join(int row, int family) {
        int size = rowsOfFamily[family].length;
        familyOfRow[row] = family;
        rowsOfFamily[family] = Arrays.copyOf(rowsOfFamily[family], size + 1);
        rowsOfFamily[family][size] = row;
    }

    int of(int row) {
        return familyOfRow[row];
    }

    int[] rows(int family) {
        return rowsOfFamily[family];
    }
}
