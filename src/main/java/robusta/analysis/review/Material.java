package robusta.analysis.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;

/**
 * What one side has gained by a calm point of a line, where no capture is under way.
 *
 * @param surplus for each type from pawn to queen, how many more it has than the other side, less how many at the start
 * @param promoted whether a pawn has promoted on the way
 */
record Material(int plies, List<Integer> surplus, boolean promoted) {
    private static final int[] PAWNS = {1, 3, 3, 5, 9};
    private static final List<String> NAMES = List.of("pawn", "knight", "bishop", "rook", "queen");
    private static final List<String> NUMBERS = List.of("two", "three", "four", "five", "six", "seven", "eight");

    /** A gain that takes longer is not something that a reader can follow. */
    private static final int MAX_PLIES = 10;

    /** The gain that this colour makes early in the line, and keeps to its end. */
    static Optional<Material> wonIn(Position start, List<Integer> line, int colour) {
        List<Material> points = calmPoints(start, line, colour);
        Material won = null;
        for (int i = 0; i < points.size() && points.get(i).plies <= MAX_PLIES; i++) {
            Material point = points.get(i);
            // A stray pawn, won or given back later, does not change what happened to a piece.
            int least = point.pawns() >= PAWNS[Piece.KNIGHT] ? point.pawns() - 1 : point.pawns();
            boolean lasts = points.stream().skip(i).allMatch(later -> later.pawns() >= least);
            if (lasts && point.pawns() >= (won == null ? 1 : won.pawns() + 2)) {
                won = point;
            }
        }
        return Optional.ofNullable(won);
    }

    /** What this colour is up, in pawns, at the line's last calm point. */
    static int outcome(Position start, List<Integer> line, int colour) {
        List<Material> points = calmPoints(start, line, colour);
        return points.isEmpty() ? 0 : points.get(points.size() - 1).pawns();
    }

    private static List<Material> calmPoints(Position start, List<Integer> line, int colour) {
        List<Material> points = new ArrayList<>();
        Position position = start.copy();
        boolean promoted = false;
        for (int plies = 1; plies <= line.size(); plies++) {
            position.make(line.get(plies - 1));
            promoted |= Move.isPromotion(line.get(plies - 1));
            boolean busy = plies < line.size() ? Move.isNoisy(line.get(plies)) : canWinMaterial(position);
            if (!busy && !position.inCheck()) {
                List<Integer> surplus = new ArrayList<>();
                for (int type = Piece.PAWN; type < Piece.KING; type++) {
                    surplus.add(lead(position, colour, type) - lead(start, colour, type));
                }
                points.add(new Material(plies, surplus, promoted));
            }
        }
        return points;
    }

    private static boolean canWinMaterial(Position position) {
        return Arrays.stream(MoveGenerator.legalMoves(position))
                .anyMatch(move -> Move.isNoisy(move) && See.atLeast(position, move, See.value(Piece.PAWN) / 2));
    }

    private static int lead(Position position, int colour, int type) {
        return Long.bitCount(position.pieces(colour, type))
                - Long.bitCount(position.pieces(Colour.other(colour), type));
    }

    /** Its worth, by the count that players use. */
    int pawns() {
        int sum = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            sum += PAWNS[type] * surplus.get(type);
        }
        return sum;
    }

    /**
     * Such as {@code a rook}, {@code the exchange} or {@code the queen for a bishop and a pawn}.
     *
     * @param definite whether a single piece is {@code the rook}
     */
    String words(boolean definite) {
        int[] net = surplus.stream().mapToInt(Integer::intValue).toArray();
        while (net[Piece.KNIGHT] * net[Piece.BISHOP] < 0) { // one minor piece for another is a trade
            net[Piece.KNIGHT] -= Integer.signum(net[Piece.KNIGHT]);
            net[Piece.BISHOP] -= Integer.signum(net[Piece.BISHOP]);
        }
        List<String> taken = names(net, 1, definite);
        List<String> given = names(net, -1, false);
        // A new queen is counted like one captured, and would be misnamed.
        if (taken.size() > 2 || taken.size() + given.size() > 3 || (promoted && net[Piece.QUEEN] != 0)) {
            return "material";
        }
        boolean rookForMinor = net[Piece.ROOK] == 1 && net[Piece.KNIGHT] + net[Piece.BISHOP] == -1;
        if (rookForMinor && taken.size() + given.size() == 2) {
            return "the exchange";
        }
        return String.join(" and ", taken) + (given.isEmpty() ? "" : " for " + String.join(" and ", given));
    }

    private static List<String> names(int[] net, int sign, boolean definite) {
        List<String> names = new ArrayList<>();
        for (int type = Piece.QUEEN; type >= Piece.PAWN; type--) {
            int count = sign * net[type];
            if (count > 1) {
                names.add((count - 2 < NUMBERS.size() ? NUMBERS.get(count - 2) : "many") + " " + NAMES.get(type) + "s");
            } else if (count == 1) {
                boolean the = type == Piece.QUEEN || (definite && type != Piece.PAWN && names.isEmpty());
                names.add((the ? "the " : "a ") + NAMES.get(type));
            }
        }
        return names;
    }
}
