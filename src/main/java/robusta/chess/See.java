package robusta.chess;

/** Static exchange evaluation: what a move wins if both sides keep capturing on its target, cheapest piece first. */
public final class See {
    private static final int[] VALUES = {100, 320, 330, 500, 950, 0, 0, 0};

    private See() {}

    /** A type's value in exchanges, with a pawn at 100. A king, and no piece at all, count nothing. */
    public static int value(int type) {
        return VALUES[type & 7];
    }

    /** How much more one side's men are worth than the other's. */
    public static int materialLead(Position position, int colour) {
        int lead = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            int own = Long.bitCount(position.pieces(colour, type));
            lead += See.value(type) * (own - Long.bitCount(position.pieces(Colour.other(colour), type)));
        }
        return lead;
    }

    /** The material that a move takes or gains by promotion, before any reply. */
    public static int gain(Position position, int move) {
        int gain = value(Piece.type(position.victim(move)));
        return Move.isPromotion(move) ? gain + value(Move.promotionType(move)) - value(Piece.PAWN) : gain;
    }

    /** Whether a legal move nets at least {@code threshold}. A man who is pinned before it recaptures only along the pin. */
    public static boolean atLeast(Position position, int move, int threshold) {
        if (Move.isCastling(move)) {
            return threshold <= 0;
        }
        int surplus = gain(position, move) - threshold;
        if (surplus < 0) {
            return false;
        }
        int exposed = Move.isPromotion(move) ? Move.promotionType(move) : Piece.type(position.pieceAt(Move.from(move)));
        int shortfall = value(exposed) - surplus;
        return shortfall <= 0 || isOutOfReach(position, move) || survivesExchange(position, move, shortfall);
    }

    /** A slider behind the moving piece attacks its origin. Captures are not asked: most come before threats are known. */
    private static boolean isOutOfReach(Position position, int move) {
        return !Move.isNoisy(move)
                && (position.threats() & (Bitboard.of(Move.from(move)) | Bitboard.of(Move.to(move)))) == 0;
    }

    /** Plays out the captures. {@code shortfall} is what the side that last captured lacks if it loses its piece. */
    private static boolean survivesExchange(Position position, int move, int shortfall) {
        int target = Move.to(move);
        long occupied = position.occupied() & ~Bitboard.of(Move.from(move)) & ~Bitboard.of(Move.victimSquare(move));
        int leader = position.sideToMove();
        long attackers = position.attackers(target, occupied) & occupied;
        if ((attackers & ~position.ofColour(leader)) == 0) {
            return true;
        }
        long free = ~pinnedAway(position, target);
        attackers &= free;
        int lacking = shortfall;
        while (true) {
            long candidates = attackers & position.ofColour(Colour.other(leader));
            if (candidates == 0) {
                break;
            }
            int type = cheapestType(position, candidates);
            if (type == Piece.KING && (attackers & position.ofColour(leader)) != 0) {
                break;
            }
            leader = Colour.other(leader);
            // The new leader needs one unit less than the old one lacked, as the threshold is inclusive.
            lacking = value(type) - lacking + 1;
            if (lacking <= 0) {
                break;
            }
            occupied ^= Long.lowestOneBit(candidates & position.ofType(type));
            attackers = free & occupied & (attackers | slidersAt(position, target, occupied));
        }
        return leader == position.sideToMove();
    }

    private static long pinnedAway(Position position, int target) {
        int us = position.sideToMove();
        int them = Colour.other(us);
        long theirs = position.enemyKingShields() & position.ofColour(them);
        return (position.pinned() & ~Attacks.line(target, position.kingSquare(us)))
                | (theirs & ~Attacks.line(target, position.kingSquare(them)));
    }

    private static int cheapestType(Position position, long candidates) {
        int type = Piece.PAWN;
        while ((candidates & position.ofType(type)) == 0) {
            type++;
        }
        return type;
    }

    private static long slidersAt(Position position, int square, long occupied) {
        return (Attacks.bishop(square, occupied) & position.diagonalSliders())
                | (Attacks.rook(square, occupied) & position.straightSliders());
    }
}
