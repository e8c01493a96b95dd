package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.notation.Replay;
import robusta.notation.San;

/**
 * A move as the page's script takes it, so that it need not know the rules: {@code Nf3 g1f3}. A move that does more than
 * carry one piece lists every square that changes, with what it then holds: {@code O-O e1g1 e1.f1Rg1Kh1.}.
 */
final class MoveCode {
    private MoveCode() {}

    static String of(Position position, int move) {
        String san = San.format(position, move);
        if (move == Move.NONE) {
            return san;
        }
        // In Chess960 a king that castles by one step or none is moved onto its rook, which no other move can mean.
        boolean kingLeaps = Move.isCastling(move) && Square.distance(Move.from(move), Move.castledKing(move)) > 1;
        String path = Square.name(Move.from(move)) + Square.name(kingLeaps ? Move.castledKing(move) : Move.to(move));
        boolean plain = !Move.isCastling(move) && !Move.isEnPassant(move) && !Move.isPromotion(move);
        return san + " " + path + (plain ? "" : " " + changes(position, move));
    }

    static List<String> ofLine(Position start, List<Integer> moves) {
        Replay replay = new Replay(start);
        List<String> codes = new ArrayList<>();
        for (int move : moves) {
            codes.add(of(replay.position(), move));
            replay.play(move);
        }
        return codes;
    }

    private static String changes(Position before, int move) {
        Position after = new Replay(before).position();
        after.make(move);
        StringBuilder changes = new StringBuilder();
        for (int square = 0; square < Square.COUNT; square++) {
            int piece = after.pieceAt(square);
            if (piece != before.pieceAt(square)) {
                changes.append(Square.name(square)).append(piece == Piece.NONE ? '.' : Piece.letter(piece));
            }
        }
        return changes.toString();
    }
}
