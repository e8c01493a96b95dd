package robusta.analysis.review;

import java.util.List;
import java.util.Optional;
import robusta.chess.Attacks;
import robusta.chess.Bitboard;
import robusta.chess.Move;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;

/** Names the tactic in a blow, its answer and the capture that follows. The shape alone is not enough: it must pay. */
final class Motif {
    /** After the blow. */
    private final Position position;

    private final int blow;
    private final int answer;
    private final int capture;
    private final long enemies;

    private Motif(Position start, List<Integer> line) {
        blow = line.get(0);
        answer = line.get(1);
        capture = line.get(2);
        position = start.copy();
        position.make(blow);
        enemies = position.ofColour(position.sideToMove());
    }

    /** Such as {@code a fork}. */
    static Optional<String> of(Position start, List<Integer> line) {
        boolean possible = line.size() >= 3 && !Move.isCastling(line.get(0)) && Move.isCapture(line.get(2));
        return possible ? Optional.ofNullable(new Motif(start, line).name()) : Optional.empty();
    }

    private String name() {
        int from = Move.to(blow);
        int victim = Move.to(capture);
        if (!Bitboard.contains(enemies & ~position.ofType(Piece.PAWN), victim) || Move.to(answer) == victim) {
            return null;
        }
        boolean followsUp = Move.from(capture) == from;
        long between = Attacks.between(from, victim) & position.occupied();
        if (isDiscovery(followsUp)) {
            return "a discovered attack";
        }
        if (followsUp && between == Bitboard.of(Move.from(answer))) {
            return worth(Move.from(answer)) >= worth(victim) ? "a skewer" : "a pin";
        }
        if (!Bitboard.contains(attacks(from, position.occupied()), victim)) {
            return null;
        }
        return followsUp && hasSecondTarget(from, victim) ? "a fork" : pins(from, victim) ? "a pin" : null;
    }

    /** The blow uncovers the piece that captures, or a check that leaves it time to capture itself. */
    private boolean isDiscovery(boolean followsUp) {
        if (!followsUp) {
            long path = Attacks.between(Move.from(capture), Move.to(capture));
            return Bitboard.contains(path, Move.from(blow)) && (path & position.occupied()) == 0;
        }
        return (position.checkers() & ~Bitboard.of(Move.to(blow))) != 0;
    }

    private boolean hasSecondTarget(int from, int victim) {
        long targets = attacks(from, position.occupied()) & enemies & ~position.ofType(Piece.PAWN);
        for (long rest = targets & ~Bitboard.of(victim); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            int target = Bitboard.first(rest);
            if (worth(target) > worth(from) || (position.attackers(target, position.occupied()) & enemies) == 0) {
                return true;
            }
        }
        return false;
    }

    private boolean pins(int from, int victim) {
        long seen = attacks(from, position.occupied());
        long behind = attacks(from, position.occupied() & ~Bitboard.of(victim)) & ~seen & enemies;
        return behind != 0 && worth(Bitboard.first(behind)) > Math.max(worth(victim), worth(from));
    }

    private long attacks(int square, long occupied) {
        int piece = position.pieceAt(square);
        return Piece.type(piece) == Piece.PAWN
                ? Attacks.pawn(Piece.colour(piece), square)
                : Attacks.of(Piece.type(piece), square, occupied);
    }

    /** In whole pawns, so that knight and bishop are equals. */
    private int worth(int square) {
        int type = Piece.type(position.pieceAt(square));
        return type == Piece.KING ? Integer.MAX_VALUE : See.value(type) / See.value(Piece.PAWN);
    }
}
