package robusta.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.testing.Positions;

class RulesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a pawn steps once or twice       | start                          | e2 | e3 e4
        a blocked pawn cannot jump       | 4k3/8/8/8/8/4n3/4P3/4K3 w      | e2 |
        four promotions each way         | 1n2k3/P7/8/8/8/8/8/4K3 w       | a7 | a8b a8n a8q a8r b8b b8n b8q b8r
        a pinned knight is stuck         | 4r1k1/8/8/8/8/8/4N3/4K3 w      | e2 |
        a pinned rook keeps to its line  | 6k1/8/8/8/4r3/8/4R3/4K3 w      | e2 | e3 e4
        a pinned pawn takes its pinner   | 6k1/8/8/8/8/2b1n3/3P4/4K3 w    | d2 | c3
        a check is blocked or taken      | 4r1k1/8/8/1B6/8/8/8/4K3 w      | b5 | e2 e8
        double check stops all but kings | 4r1k1/8/8/1B6/8/3n4/8/4K3 w    | b5 |
        a king cannot retreat on the ray | 4r1k1/8/8/8/8/8/4K3/8 w        | e2 | d1 d2 d3 f1 f2 f3
        kings keep apart                 | 8/8/8/8/8/k7/8/K7 w            | a1 | b1
        en passant                       | 4k3/8/8/3pP3/8/8/8/4K3 w - d6  | e5 | d6 e6
        en passant would open the rank   | 4k3/8/8/K2pP2r/8/8/8/8 w - d6  | e5 | e6
        en passant takes the checker     | 4k3/8/8/3pP3/4K3/8/8/8 w - d6  | e5 | d6
        en passant along a pin           | 1b2k3/8/8/3pP3/8/8/7K/8 w - d6 | e5 | d6
        """)
    void aPieceHasExactlyTheseTargets(String guards, String fen, String from, String targets) {
        String found = Arrays.stream(MoveGenerator.legalMoves(Positions.after(fen, null)))
                .mapToObj(move -> UciMove.format(move, false))
                .filter(move -> move.startsWith(from))
                .map(move -> move.substring(2))
                .sorted()
                .collect(Collectors.joining(" "));
        assertEquals(targets == null ? "" : targets, found);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        both wings                             | 4k3/8/8/8/8/8/8/R3K2R w KQ        | e1a1 e1h1
        only with the right                    | 4k3/8/8/8/8/8/8/R3K2R w Q         | e1a1
        not out of check                       | 4r1k1/8/8/8/8/8/8/R3K2R w KQ      |
        not through check                      | 4kr2/8/8/8/8/8/8/R3K2R w KQ       | e1a1
        not into check                         | 2r1k3/8/8/8/8/8/8/R3K2R w KQ      | e1h1
        the rook may be attacked               | 1r2k2r/8/8/8/8/8/8/R3K2R w KQ     | e1a1 e1h1
        the rook needs a free path             | 4k3/8/8/8/8/8/8/RN2K2R w KQ       | e1h1
        Chess960: the king stays               | 4k3/8/8/8/8/8/8/6KR w H           | g1h1
        Chess960: the rook stays               | 4k3/8/8/8/8/8/8/4KR2 w F          | e1f1
        Chess960: they change places           | 4k3/8/8/8/8/8/8/5KR1 w G          | f1g1
        Chess960: the other rook is in the way | 4k3/8/8/8/8/8/8/RKR5 w CA         | b1c1
        Chess960: the rook was a shield        | 4k3/8/8/8/8/8/8/qRK5 w B          |
        double Chess960: Black has its own     | rk5r/8/8/8/8/8/4PPP1/4RKR1 b GEha | b8a8 b8h8
        """)
    void castlesExactlyThus(String guards, String fen, String castlings) {
        String found = Arrays.stream(MoveGenerator.legalMoves(Fen.parse(fen)))
                .filter(Move::isCastling)
                .mapToObj(move -> UciMove.format(move, true))
                .sorted()
                .collect(Collectors.joining(" "));
        assertEquals(castlings == null ? "" : castlings, found);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        short castling           | r3k2r/8/8/8/8/8/8/R3K2R w KQkq | e1g1      | r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1
        long castling            | r3k2r/8/8/8/8/8/8/R3K2R b KQkq | e8c8      | 2kr3r/8/8/8/8/8/8/R3K2R w KQ - 1 2
        Chess960 castling        | 4k3/8/8/8/8/8/8/5KR1 w G       | f1g1      | 4k3/8/8/8/8/8/8/5RK1 b - - 1 1
        rook takes rook          | r3k2r/8/8/8/8/8/8/R3K2R w KQkq | a1a8      | R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1
        promotion takes a right  | 4k2r/6P1/8/8/8/8/8/4K3 w k - 9 | g7h8n     | 4k2N/8/8/8/8/8/8/4K3 b - - 0 1
        en passant is offered    | 4k3/3p4/8/4P3/8/8/8/4K3 b      | d7d5      | 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2
        but not to a pinned pawn | 4k3/3p4/8/K3P2r/8/8/8/8 b      | d7d5      | 4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2
        en passant is taken      | 4k3/3p4/8/4P3/8/8/8/4K3 b      | d7d5 e5d6 | 4k3/8/3P4/8/8/8/8/4K3 b - - 0 2
        en passant lapses        | 4k3/3p4/8/4P3/8/8/8/4K3 b      | d7d5 e1e2 | 4k3/8/8/3pP3/8/8/4K3/8 b - - 1 2
        """)
    void movesLeadHere(String guards, String fen, String moves, String expected) {
        assertEquals(expected, Fen.format(Positions.after(fen, moves)));
    }

    @Test
    void aGameMayOutgrowItsHistory() {
        Position position = Positions.after(
                        "start", "g1f3 g8f6 f3g1 f6g8 ".repeat(500).strip())
                .copy();
        assertEquals(1001, position.moveNumber());
        while (position.pliesMade() > 0) {
            position.unmake();
        }
        assertEquals(Fen.START, Fen.format(position));
    }
}
