package robusta.training.fit;

import java.util.Map;
import robusta.nnue.Shape;

/** The layouts of king zones that the trainer offers. They are finest at home, where kings spend most of their time. */
public final class KingZones {
    /** A hexadecimal digit for each square of files a-d, rank by rank from the first. */
    private static final Map<Integer, String> LAYOUTS = Map.of(
            1, "0000 0000 0000 0000 0000 0000 0000 0000",
            4, "0011 2222 3333 3333 3333 3333 3333 3333",
            8, "0123 4455 6666 6666 7777 7777 7777 7777",
            16, "0123 4567 8899 aabb ccdd ccdd eeff eeff");

    private KingZones() {}

    public static byte[] layout(int zones) {
        if (!LAYOUTS.containsKey(zones)) {
            throw new IllegalArgumentException("king zones must number 1, 4, 8 or 16, not " + zones);
        }
        String digits = LAYOUTS.get(zones).replace(" ", "");
        byte[] layout = new byte[Shape.KING_SQUARES];
        for (int square = 0; square < layout.length; square++) {
            layout[square] = (byte) Character.digit(digits.charAt(square), 16);
        }
        return layout;
    }
}
