package robusta.nnue;

import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import robusta.chess.Piece;
import robusta.chess.Position;

/** A network's value as docs/formats.md defines it, with no accumulator, cache or kernel. */
final class Definition {
    /** In the order of their rows: a piece's letter, and a slider's direction. */
    static final List<String> ATTACKS =
            List.of(("P p N n BNE BNW BSW BSE bNE bNW bSW bSE RN- R-E RS- R-W rN- r-E rS- r-W"
                            + " QN- Q-E QNE QNW QS- Q-W QSW QSE qN- q-E qNE qNW qS- q-W qSW qSE K k")
                    .split(" "));

    private Definition() {}

    static int value(Network network, Position position) {
        int bucket = (position.pieceCount() - 1) / 4;
        int[][] views = {
            sums(network, position, position.sideToMove()), sums(network, position, position.sideToMove() ^ 1)
        };
        return network instanceof ThreatNetwork threats
                ? smallLayers(threats, views, bucket)
                : outputLayer((PieceNetwork) network, views, bucket);
    }

    private static int[] sums(Network network, Position position, int colour) {
        ShortBuffer weights = network.weightBuffer();
        int[] sums = new int[network.shape().width()];
        for (int row : rows(network.shape(), position, colour)) {
            for (int unit = 0; unit < sums.length; unit++) {
                sums[unit] += network instanceof ThreatNetwork
                        ? byteWeight(
                                weights.get((row * sums.length) / 2 + unit % (sums.length / 2)), unit < sums.length / 2)
                        : weights.get(row * sums.length + unit);
            }
        }
        return sums;
    }

    private static int byteWeight(short pair, boolean isLow) {
        return isLow ? (pair & 255) - 128 : pair >> 8;
    }

    private static List<Integer> rows(Shape shape, Position position, int colour) {
        int view = shape.view(colour, position.kingSquare(colour));
        int flip = view & 63;
        List<Integer> rows = new ArrayList<>();
        for (int square = 0; square < 64; square++) {
            int piece = position.pieceAt(square);
            if (piece != Piece.NONE) {
                rows.add(Shape.row(view, piece, square));
            }
            if (piece == Piece.NONE || Piece.type(piece) == Piece.KING || shape.inputs() == Shape.Inputs.PIECES) {
                continue;
            }
            long attackers = position.attackers(square, position.occupied());
            for (int attacker = 0; attacker < 12; attacker++) {
                long rest = attackers & position.pieces(attacker & 1, attacker >> 1);
                for (int seen = 0; rest != 0 && (seen < 2 || attacker >> 1 != Piece.KNIGHT); seen++, rest &= rest - 1) {
                    int attack = attack(attacker ^ colour, Long.numberOfTrailingZeros(rest) ^ flip, square ^ flip);
                    rows.add(shape.pieceRows() + 640 * attack + 64 * (piece ^ colour) + (square ^ flip));
                }
            }
            for (int other = 0; other < square && piece < 2; other++) {
                if (position.pieceAt(other) < 2 && Math.abs(other % 8 - square % 8) <= 1) {
                    int otherCode = 64 * (position.pieceAt(other) ^ colour) + (other ^ flip);
                    rows.add(shape.pieceRows() + InputRows.pair(64 * (piece ^ colour) + (square ^ flip), otherCode));
                }
            }
        }
        return rows;
    }

    private static int attack(int attacker, int from, int to) {
        String letter = String.valueOf(Piece.letter(attacker));
        String way = "S-N".charAt(1 + Integer.signum(to / 8 - from / 8)) + ""
                + "W-E".charAt(1 + Integer.signum(to % 8 - from % 8));
        return ATTACKS.indexOf(ATTACKS.contains(letter) ? letter : letter + way);
    }

    private static int outputLayer(PieceNetwork network, int[][] views, int bucket) {
        int width = network.shape().width();
        ShortBuffer weights = network.weightBuffer().position(network.shape().hiddenWeights() + 2 * bucket * width);
        long total = network.outputBias(bucket);
        for (int[] sums : views) {
            for (int sum : sums) {
                total += (long) clamp(sum) * clamp(sum) * weights.get();
            }
        }
        return (int) (total * network.scale() / (255 * 255 * 64));
    }

    private static int smallLayers(ThreatNetwork network, int[][] views, int bucket) {
        int width = network.shape().width();
        ShortBuffer weights = network.weightBuffer()
                .position(network.shape().hiddenWeights() / 2 + 16 * bucket * width)
                .slice();
        FloatBuffer floats = network.floatBuffer().position(1136 * bucket).slice();
        float[] activations = new float[32];
        long output = (int) (floats.get(1120) * 16384);
        for (int unit = 0; unit < 16; unit++) {
            int total = 0;
            for (int input = 0; input < width; input++) {
                int[] sums = views[2 * input / width];
                int i = input % (width / 2);
                int product = (clamp(sums[i]) * clamp(sums[i + width / 2]) + 256) / 512;
                total += product * weights.get(input / 2 * 32 + 2 * unit + input % 2);
            }
            float sum = total * (1f / 24576) + floats.get(unit);
            activations[unit] = Math.max(0, Math.min(1, sum));
            activations[16 + unit] = Math.min(1, sum * sum);
            output += (long) Math.rint(sum * floats.get(1072 + unit) * 16384);
        }
        for (int unit = 0; unit < 32; unit++) {
            float sum = floats.get(1040 + unit);
            for (int input = 0; input < 32; input++) {
                sum += activations[input] * floats.get(16 + 32 * input + unit);
            }
            output += (long) Math.rint(Math.max(0, Math.min(1, sum)) * floats.get(1088 + unit) * 16384);
        }
        return (int) (output * network.scale() / 16384);
    }

    private static int clamp(int sum) {
        return Math.max(0, Math.min(255, sum));
    }
}
