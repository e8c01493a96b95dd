package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.testing.RandomGames;

class SeeTest {
    /** Reads a balance like "+N-P" in the current piece values. */
    private static int material(String balance) {
        int sum = 0;
        for (int i = 0; i + 1 < balance.length(); i += 2) {
            int value = See.value(Piece.type(Piece.fromLetter(balance.charAt(i + 1))));
            sum += balance.charAt(i) == '+' ? value : -value;
        }
        return sum;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a safe quiet move            | 4k3/8/8/8/8/8/8/3RK3 w          | d1d5  | 0
        a quiet move that hangs      | 4k3/8/4p3/8/8/8/8/3RK3 w        | d1d5  | -R
        fleeing along the attack     | 7k/8/8/r2Q4/8/8/8/7K w          | d5f5  | -Q
        a free pawn                  | 4k3/8/8/3p4/8/8/8/3RK3 w        | d1d5  | +P
        a guarded pawn               | 4k3/8/4p3/3p4/8/8/8/3RK3 w      | d1d5  | +P-R
        an even trade                | 4k3/8/4p3/3p4/4P3/8/8/4K3 w     | e4d5  | 0
        the defender declines        | 3qk3/8/8/3p4/4P3/8/8/3RK3 w     | e4d5  | +P
        a rook behind a rook         | 3rk3/8/8/3p4/8/8/3R4/3RK3 w     | d2d5  | +P
        a defender behind a defender | 3rk3/3r4/8/3p4/8/8/3R4/3RK3 w   | d2d5  | +P-R
        a bishop behind a pawn       | 4k3/8/4p3/3p4/4P3/5B2/8/4K3 w   | e4d5  | +P
        the cheapest defender first  | 3qk3/8/4p3/3p4/8/2N5/8/3RK3 w   | c3d5  | +P-N
        a pinned defender            | 4k3/4n3/8/3p4/8/8/8/K2RR3 w     | d1d5  | +P
        but it takes along the pin   | 4k3/4r3/8/4p3/8/8/4R3/K3R3 w    | e2e5  | +P
        and takes the pinner         | 4k3/4r3/8/8/8/8/8/K3R3 w        | e1e5  | -R
        a pinned supporter           | 1r2k3/8/4p3/3p4/4P3/1B6/8/1K6 w | e4d5  | 0
        a king recaptures            | 8/8/4k3/3p4/8/8/8/3RK3 w        | d1d5  | +P-R
        but not on a guarded square  | 8/8/4k3/3p4/8/2N5/8/3RK3 w      | d1d5  | +P
        a king captures              | 4k3/8/8/8/8/8/3r4/4K3 w         | e1d2  | +R
        en passant                   | 4k3/8/8/3pP3/8/8/8/4K3 w - d6   | e5d6  | +P
        en passant opens the file    | 3rk3/8/8/3pP3/8/8/8/3RK3 w - d6 | e5d6  | +P
        a promotion                  | 4k3/P7/8/8/8/8/8/4K3 w          | a7a8q | +Q-P
        a promotion that is taken    | 1r2k3/P7/8/8/8/8/8/4K3 w        | a7a8q | -P
        a capturing promotion        | 1rk5/P7/8/8/8/8/8/4K3 w         | a7b8n | +R-P
        castling                     | 4k2r/8/8/8/8/8/8/4K2R w K       | e1g1  | 0
        Black captures               | 3rk3/8/8/8/3N4/4P3/8/4K3 b      | d8d4  | +N-R
        """)
    void anExchangeIsWorthExactlyThis(String guards, String fen, String text, String balance) {
        Position position = Fen.parse(fen);
        int move = UciMove.parse(position, text);
        assertTrue(See.atLeast(position, move, material(balance)));
        assertFalse(See.atLeast(position, move, material(balance) + 1));
    }

    @Property(seed = "1", tries = 40)
    void agreesWithPlayingTheExchangeOut(@ForAll long seed) {
        RandomGames.play(seed, position -> {
            for (int move : MoveGenerator.legalMoves(position)) {
                if (!Move.isCastling(move)) {
                    int worth = playOut(position, move);
                    assertTrue(
                            See.atLeast(position, move, worth) && !See.atLeast(position, move, worth + 1),
                            () -> UciMove.format(move, true) + " is worth " + worth + " in " + Fen.format(position));
                }
            }
        });
    }

    private static int playOut(Position position, int move) {
        long occupied = position.occupied() & ~Bitboard.of(Move.from(move)) & ~Bitboard.of(Move.victimSquare(move));
        int exposed = Move.isPromotion(move) ? Move.promotionType(move) : Piece.type(position.pieceAt(Move.from(move)));
        long pinned =
                pinnedAway(position, Colour.WHITE, Move.to(move)) | pinnedAway(position, Colour.BLACK, Move.to(move));
        return See.gain(position, move)
                - bestReply(position, Move.to(move), occupied, pinned, Colour.other(position.sideToMove()), exposed);
    }

    /** The men of a colour who, were they alone to go to the target, would let a new attacker at their king. */
    private static long pinnedAway(Position position, int colour, int target) {
        int king = position.kingSquare(colour);
        long enemies = position.ofColour(Colour.other(colour));
        long checkers = position.attackers(king, position.occupied());
        long pinned = 0;
        for (long rest = position.ofColour(colour); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            long man = Long.lowestOneBit(rest);
            boolean exposes = (position.attackers(king, position.occupied() ^ man) & enemies & ~checkers) != 0;
            pinned |= exposes && !Bitboard.contains(Attacks.line(king, Bitboard.first(man)), target) ? man : 0;
        }
        return pinned;
    }

    /** Plain minimax, in which losing a king costs more than any exchange wins. */
    private static int bestReply(Position position, int square, long occupied, long pinned, int colour, int exposed) {
        for (int type = Piece.PAWN; type <= Piece.KING; type++) {
            long attackers = position.attackers(square, occupied) & occupied & ~pinned & position.pieces(colour, type);
            if (attackers != 0 && exposed == Piece.KING) {
                return 100_000;
            }
            if (attackers != 0) {
                long rest = occupied ^ Long.lowestOneBit(attackers);
                return Math.max(
                        0, See.value(exposed) - bestReply(position, square, rest, pinned, Colour.other(colour), type));
            }
        }
        return 0;
    }
}
