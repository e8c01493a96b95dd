package robusta.tablebase;

import java.util.Arrays;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;

/**
 * The contents of one Syzygy file, checked against its name. It gives values as they are stored, which is not always
 * the truth: see {@link Prober}. Damage shows as a {@link DamagedTableException} or an index out of bounds.
 */
final class Table {
    static final int BLOCK_ALIGNMENT = 64;
    static final int CHECKSUM_BYTES = 16;

    /** A DTZ file holds only one side to move; this is its answer for the other. */
    static final int OTHER_SIDE = Integer.MAX_VALUE;

    private static final String WRONG_MATERIAL = "it holds other material than its name says";

    private final boolean symmetric;
    private final boolean hasPawns;
    private final int sides;
    private final Part[] parts;
    private final DtzCoding[] codings;

    /** The material in the file's own colours, which need not be those of its name. */
    private final long material;

    Table(MappedFile file, TableKind kind, long namedMaterial) {
        Cursor cursor = new Cursor(file);
        kind.checkOutline(file.length(), cursor.u32());
        symmetric = Material.isSymmetric(namedMaterial);
        hasPawns = Material.coloursWithPawns(namedMaterial) > 0;
        sides = kind == TableKind.WDL && !symmetric ? 2 : 1;
        int summary = (symmetric ? 0 : 1) | (hasPawns ? 2 : 0) | (Material.men(namedMaterial) << 4);
        DamagedTableException.require(cursor.u8() == summary, WRONG_MATERIAL);

        Indexer[] indexers = new Indexer[(hasPawns ? PawnHead.SLOTS : 1) * sides];
        material = readIndexers(cursor, namedMaterial, indexers);
        cursor.align(Short.BYTES);
        parts = new Part[indexers.length];
        Arrays.setAll(parts, i -> new Part(indexers[i], kind, cursor));
        codings = new DtzCoding[kind == TableKind.DTZ ? parts.length : 0];
        Arrays.setAll(codings, i -> new DtzCoding(parts[i].flags(), cursor));
        cursor.align(Short.BYTES);
        Part.locateValues(parts, cursor);
        cursor.align(BLOCK_ALIGNMENT);
        cursor.skip(CHECKSUM_BYTES);
        DamagedTableException.require(cursor.remaining() == 0, "it is longer than its header says");
    }

    /** Fills in each part's indexer, and returns the material that they all list. */
    private long readIndexers(Cursor cursor, long namedMaterial, Indexer[] indexers) {
        long listed = Material.NONE;
        for (int slot = 0; slot < indexers.length / sides; slot++) {
            int[][] places = readNibbles(cursor, Math.max(1, Material.coloursWithPawns(namedMaterial)));
            int[][] nibbles = readNibbles(cursor, Material.men(namedMaterial));
            for (int side = 0; side < sides; side++) {
                int[] pieces = Arrays.stream(nibbles[side]).map(Table::piece).toArray();
                long sum = Arrays.stream(pieces).mapToLong(Material::ofPiece).sum();
                listed = listed == Material.NONE ? sum : listed;
                DamagedTableException.require(
                        sum == listed && Material.canonical(sum) == Material.canonical(namedMaterial), WRONG_MATERIAL);
                indexers[slot * sides + side] = new Indexer(pieces, sum, slot, places[side]);
            }
        }
        return listed;
    }

    /** The low nibbles of some bytes, which are for side 0, and their high nibbles, for side 1. */
    private static int[][] readNibbles(Cursor cursor, int bytes) {
        int[][] nibbles = new int[2][bytes];
        for (int i = 0; i < bytes; i++) {
            int both = cursor.u8();
            nibbles[0][i] = both & 15;
            nibbles[1][i] = both >>> 4;
        }
        return nibbles;
    }

    private static int piece(int nibble) {
        int type = (nibble & 7) - 1;
        DamagedTableException.require(type >= Piece.PAWN && type <= Piece.KING, WRONG_MATERIAL);
        return Piece.of(nibble >>> 3, type);
    }

    /** 1 if the position's colours must be exchanged to match the file's, else 0. */
    int swap(Position position) {
        if (symmetric) {
            return position.sideToMove() == Colour.BLACK ? 1 : 0;
        }
        return Material.of(position) == material ? 0 : 1;
    }

    int slot(Position position, int swap) {
        int leadingColour = Piece.colour(parts[0].indexer().firstPiece()) ^ swap;
        return hasPawns ? PawnHead.slot(position.pieces(leadingColour, Piece.PAWN)) : 0;
    }

    Part part(int slot, int side) {
        return parts[slot * sides + side];
    }

    /** The stored WDL. {@code squares} is scratch space. */
    int wdl(Position position, int[] squares) {
        int swap = swap(position);
        Part part = part(slot(position, swap), position.sideToMove() ^ swap);
        int wdl = Wdl.LOSS + part.rawValue(part.indexer().index(position, swap, squares));
        DamagedTableException.require(wdl <= Wdl.WIN, "a value is out of range");
        return wdl;
    }

    /** The stored DTZ of a position whose true WDL is not a draw, or {@link #OTHER_SIDE}. */
    int dtz(Position position, int wdl, int[] squares) {
        int swap = swap(position);
        int slot = slot(position, swap);
        if ((position.sideToMove() ^ swap) != codings[slot].turn() && (hasPawns || !symmetric)) {
            return OTHER_SIDE;
        }
        Part part = part(slot, 0);
        return codings[slot].distance(part.rawValue(part.indexer().index(position, swap, squares)), wdl);
    }
}
