package robusta.chess;

import java.util.Arrays;

/**
 * A position and the moves that led to it. Making and unmaking a move stores only primitives, so it allocates nothing
 * and meets no collector barrier. Not thread-safe: each thread takes a {@link #copy}.
 */
public final class Position extends Board {
    /** How many moves a copy can make before its history must grow. */
    private static final int SPARE_PLIES = 256;

    // The slots of one undo record.
    private static final int KEY = 0;
    private static final int PAWN_KEY = 1;
    private static final int OFFICER_KEYS = 2;
    private static final int CHECKERS = 3;
    private static final int PINNED = 4;
    private static final int THREATS = 5;
    private static final int CASTLING = 6;
    private static final int SMALL_FIELDS = 7;
    private static final int RECORD = 8;

    /** The fifty-move count stops here, so that it fits its 16 bits of the undo record. */
    private static final int MAX_CLOCK = 0xFFFF;

    private long[] undo = new long[RECORD];
    private int ply;
    private int firstPly;
    private int sideToMove;
    private long castlingRooks;
    private int enPassantSquare = Square.NONE;
    private int halfmoveClock;
    private int reversiblePlies;
    private long key;
    private long pawnKey;
    private long officerKeys;
    private long checkers;
    private long pinned;
    private long threats;

    /** An empty board, of use only after {@link #setUp} or {@link #copyFrom}. */
    public Position() {}

    /**
     * Starts afresh from 64 pieces. The caller vouches for one king a side, no pawn on a back rank, and castling rooks
     * on their king's back rank. An en-passant square is kept only if the capture is legal.
     */
    public void setUp(int[] pieces, int mover, long castling, int enPassant, int halfmoves, int moveNumber) {
        clear();
        key = 0;
        pawnKey = 0;
        officerKeys = 0;
        for (int square = 0; square < Square.COUNT; square++) {
            if (pieces[square] != Piece.NONE) {
                add(pieces[square], square);
            }
        }
        ply = 0;
        firstPly = 2 * (moveNumber - 1) + mover;
        sideToMove = mover;
        castlingRooks = castling;
        halfmoveClock = Math.min(halfmoves, MAX_CLOCK);
        reversiblePlies = 0;
        enPassantSquare = Square.NONE;
        key ^= Zobrist.castling(castling) ^ (mover == Colour.BLACK ? Zobrist.BLACK_TO_MOVE : 0);
        if (Legality.followsDoublePush(this, enPassant)) {
            offerEnPassant(enPassant);
        }
        findChecksAndPins();
    }

    public Position copy() {
        Position copy = new Position();
        copy.copyFrom(this);
        return copy;
    }

    /** Becomes the other position, history included. */
    public void copyFrom(Position other) {
        copyPieces(other);
        if (undo.length < (other.ply + SPARE_PLIES) * RECORD) {
            undo = new long[(other.ply + 2 * SPARE_PLIES) * RECORD];
        }
        System.arraycopy(other.undo, 0, undo, 0, other.ply * RECORD);
        ply = other.ply;
        firstPly = other.firstPly;
        sideToMove = other.sideToMove;
        other.saveState(undo, ply * RECORD, Move.NONE, Piece.NONE);
        restoreState(ply * RECORD);
    }

    public int sideToMove() {
        return sideToMove;
    }

    /** The squares of the rooks, of both colours, that may still castle. */
    public long castlingRooks() {
        return castlingRooks;
    }

    /** The target of a legal en-passant capture, or {@link Square#NONE}. */
    public int enPassantSquare() {
        return enPassantSquare;
    }

    /** Half-moves since the last capture or pawn move. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    public int moveNumber() {
        return (firstPly + ply) / 2 + 1;
    }

    /** How many moves have been made since the set-up, and so can be unmade. */
    public int pliesMade() {
        return ply;
    }

    public long key() {
        return key;
    }

    /** A key of the pawns alone. */
    public long pawnKey() {
        return pawnKey;
    }

    /** A key of one colour's pieces other than pawns. */
    public int officerKey(int colour) {
        return (int) (officerKeys >>> (32 * colour));
    }

    /** The enemy pieces that give check. */
    public long checkers() {
        return checkers;
    }

    public boolean inCheck() {
        return checkers != 0;
    }

    /** The mover's pieces that shield its king from a slider. */
    public long pinned() {
        return pinned;
    }

    /** The squares that the opponent attacks, looking through the mover's king. Computed on first use. */
    public long threats() {
        if (threats == 0) {
            threats = attackedBy(Colour.other(sideToMove), occupied() ^ pieces(sideToMove, Piece.KING));
        }
        return threats;
    }

    /** The piece that a move would capture, or {@link Piece#NONE}. */
    public int victim(int move) {
        return Move.isCapture(move) ? pieceAt(Move.victimSquare(move)) : Piece.NONE;
    }

    /** Whether the moved piece itself would attack the enemy king. Discovered checks and special moves are not seen. */
    public boolean givesDirectCheck(int move) {
        int type = Piece.type(pieceAt(Move.from(move)));
        int to = Move.to(move);
        long attacks = type == Piece.PAWN ? Attacks.pawn(sideToMove, to) : Attacks.of(type, to, occupied());
        return Move.kind(move) != Move.CASTLING && (attacks & pieces(Colour.other(sideToMove), Piece.KING)) != 0;
    }

    /** Whether the move steps out from between one of the mover's sliders and the enemy king. Special moves may do more. */
    public boolean uncoversCheck(int move) {
        int from = Move.from(move);
        int king = kingSquare(Colour.other(sideToMove));
        long line = Attacks.line(from, king);
        // The first test spares nearly every move the search for shields.
        return (line & slidersAimedAt(king) & ofColour(sideToMove) & ~Bitboard.of(from)) != 0
                && !Bitboard.contains(line, Move.to(move))
                && Bitboard.contains(enemyKingShields(), from);
    }

    /** The men that alone keep a slider from the enemy king. The mover's can uncover check; the enemy's are pinned. */
    public long enemyKingShields() {
        int king = kingSquare(Colour.other(sideToMove));
        long shields = 0;
        for (long rest = slidersAimedAt(king) & ofColour(sideToMove); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long blockers = Attacks.between(king, Bitboard.first(rest)) & occupied();
            shields |= Bitboard.hasSeveral(blockers) ? 0 : blockers;
        }
        return shields;
    }

    private long slidersAimedAt(int square) {
        return (Attacks.diagonals(square) & diagonalSliders()) | (Attacks.straights(square) & straightSliders());
    }

    /** The key after a move, unless the move castles, promotes, or changes castling or en-passant rights. */
    public long likelyKeyAfter(int move) {
        int piece = pieceAt(Move.from(move));
        int to = Move.to(move);
        long moved = Zobrist.piece(piece, Move.from(move)) ^ Zobrist.piece(piece, to);
        return key ^ Zobrist.BLACK_TO_MOVE ^ moved ^ Zobrist.piece(pieceAt(to), to);
    }

    /** How many plies back an equal position could stand: to the last capture, pawn move, null move or set-up. */
    int reversiblePlies() {
        return reversiblePlies;
    }

    long keyAgo(int plies) {
        return undo[(ply - plies) * RECORD + KEY];
    }

    /** Makes a legal move. */
    public void make(int move) {
        int captured = victim(move);
        beginMove(move, captured);
        int from = Move.from(move);
        int to = Move.to(move);
        int piece = pieceAt(from);
        take(piece, from);
        if (captured != Piece.NONE) {
            take(captured, Move.victimSquare(move));
        }
        if (Move.isCastling(move)) {
            landCastling(move, piece);
        } else {
            add(Move.isPromotion(move) ? Piece.of(Piece.colour(piece), Move.promotionType(move)) : piece, to);
        }
        if (castlingRooks != 0) {
            revokeCastling(piece, from, to);
        }
        boolean pawnMoved = Piece.type(piece) == Piece.PAWN;
        if (pawnMoved || captured != Piece.NONE) {
            halfmoveClock = 0;
            reversiblePlies = 0;
        }
        if (pawnMoved && (from ^ to) == 16) {
            offerEnPassant(to ^ 8);
        }
        findChecksAndPins();
    }

    /** Passes the turn. The mover must not be in check. */
    public void makeNull() {
        beginMove(Move.NONE, Piece.NONE);
        reversiblePlies = 0;
        findChecksAndPins();
    }

    /** Takes back the last move, null or not. */
    public void unmake() {
        ply--;
        sideToMove = Colour.other(sideToMove);
        long smallFields = restoreState(ply * RECORD);
        int move = (int) smallFields & 0xFFFF;
        if (move == Move.NONE) {
            return;
        }
        if (Move.isCastling(move)) {
            uncastle(move);
            return;
        }
        int piece = pieceAt(Move.to(move));
        remove(piece, Move.to(move));
        put(Move.isPromotion(move) ? Piece.of(sideToMove, Piece.PAWN) : piece, Move.from(move));
        if (Move.isCapture(move)) {
            put((int) (smallFields >>> 16) & 0xFF, Move.victimSquare(move));
        }
    }

    private void beginMove(int move, int captured) {
        if ((ply + 1) * RECORD > undo.length) {
            undo = Arrays.copyOf(undo, 2 * undo.length);
        }
        saveState(undo, ply * RECORD, move, captured);
        ply++;
        sideToMove = Colour.other(sideToMove);
        key ^= Zobrist.BLACK_TO_MOVE ^ Zobrist.enPassant(enPassantSquare);
        enPassantSquare = Square.NONE;
        halfmoveClock = Math.min(halfmoveClock + 1, MAX_CLOCK);
        reversiblePlies = Math.min(reversiblePlies + 1, MAX_CLOCK);
    }

    private void saveState(long[] records, int at, int move, int captured) {
        records[at + KEY] = key;
        records[at + PAWN_KEY] = pawnKey;
        records[at + OFFICER_KEYS] = officerKeys;
        records[at + CHECKERS] = checkers;
        records[at + PINNED] = pinned;
        records[at + THREATS] = threats;
        records[at + CASTLING] = castlingRooks;
        records[at + SMALL_FIELDS] = move
                | (captured << 16)
                | (enPassantSquare << 24)
                | ((long) halfmoveClock << 32)
                | ((long) reversiblePlies << 48);
    }

    /** Restores all but the pieces, and returns the packed fields, which hold the move and its victim too. */
    private long restoreState(int at) {
        long[] records = undo;
        key = records[at + KEY];
        pawnKey = records[at + PAWN_KEY];
        officerKeys = records[at + OFFICER_KEYS];
        checkers = records[at + CHECKERS];
        pinned = records[at + PINNED];
        threats = records[at + THREATS];
        castlingRooks = records[at + CASTLING];
        long smallFields = records[at + SMALL_FIELDS];
        enPassantSquare = (int) (smallFields >>> 24) & 0xFF;
        halfmoveClock = (int) (smallFields >>> 32) & 0xFFFF;
        reversiblePlies = (int) (smallFields >>> 48);
        return smallFields;
    }

    private void add(int piece, int square) {
        put(piece, square);
        flipKeys(piece, square);
    }

    private void take(int piece, int square) {
        remove(piece, square);
        flipKeys(piece, square);
    }

    private void flipKeys(int piece, int square) {
        long change = Zobrist.piece(piece, square);
        long ifPawn = (Piece.type(piece) - 1L) >> 63; // a mask, since a branch here would often be mispredicted
        key ^= change;
        pawnKey ^= change & ifPawn;
        officerKeys ^= ((change & ~ifPawn) >>> 32) << (32 * Piece.colour(piece));
    }

    private void landCastling(int move, int king) {
        int rook = pieceAt(Move.to(move));
        take(rook, Move.to(move));
        add(king, Move.castledKing(move));
        add(rook, Move.castledRook(move));
    }

    private void uncastle(int move) {
        int king = Piece.of(sideToMove, Piece.KING);
        int rook = Piece.of(sideToMove, Piece.ROOK);
        remove(king, Move.castledKing(move));
        remove(rook, Move.castledRook(move));
        put(king, Move.from(move));
        put(rook, Move.to(move));
    }

    private void revokeCastling(int piece, int from, int to) {
        long touched = Bitboard.of(from) | Bitboard.of(to);
        if (Piece.type(piece) == Piece.KING) {
            touched |= Bitboard.relativeRank(Piece.colour(piece), 0);
        }
        key ^= Zobrist.castling(castlingRooks & touched);
        castlingRooks &= ~touched;
    }

    /** An en-passant square counts only if the capture is legal, or equal positions would get different keys. */
    private void offerEnPassant(int square) {
        if (Legality.enPassantCapturers(this, square) != 0) {
            enPassantSquare = square;
            key ^= Zobrist.enPassant(square);
        }
    }

    private void findChecksAndPins() {
        int king = kingSquare(sideToMove);
        long enemies = ofColour(Colour.other(sideToMove));
        long occupied = occupied();
        long checking = enemies
                & ((Attacks.pawn(sideToMove, king) & ofType(Piece.PAWN))
                        | (Attacks.knight(king) & ofType(Piece.KNIGHT)));
        long shields = 0;
        long snipers = enemies & slidersAimedAt(king);
        for (; snipers != 0; snipers = Bitboard.withoutFirst(snipers)) {
            long blockers = Attacks.between(king, Bitboard.first(snipers)) & occupied;
            checking |= blockers == 0 ? Long.lowestOneBit(snipers) : 0;
            shields |= Bitboard.hasSeveral(blockers) ? 0 : blockers;
        }
        checkers = checking;
        pinned = shields & ~enemies;
        threats = 0;
    }
}
