package robusta.lab.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robusta.lab.core.Node;
import robusta.lab.core.Search;
import robusta.lab.core.SyntheticTree;
import robusta.lab.core.Technique;
import robusta.report.Html;
import robusta.report.Template;
import robusta.score.Score;

/** Watches alpha-beta search a small synthetic tree, and draws it with the branches that were cut greyed. */
final class TreeDrawing extends Technique {
    private static final int BRANCHING = 3;
    private static final int DEPTH = 3;
    private static final int LARGEST_VALUE = 9;
    private static final long SEED = 4;
    private static final int WIDTH = 1080;
    private static final int ROW_HEIGHT = 76;
    private static final int TOP = 22;

    private static final Template EDGE = new Template("<path class=\"{{state}}\" d=\"M{{x}} {{y}}L{{toX}} {{toY}}\"/>");
    private static final Template NODE = new Template(
            "<g class=\"{{state}}\" transform=\"translate({{x}} {{y}})\">"
                    + "<rect x=\"-16\" y=\"-16\" width=\"32\" height=\"32\" rx=\"{{radius}}\"/><text dy=\"5\">{{label}}</text></g>");

    /** By node number, for the visited nodes. Values are for the root's side. */
    private final Map<Long, String> labels = new HashMap<>();

    private final List<Html> edges = new ArrayList<>();
    private final List<Html> nodes = new ArrayList<>();

    private TreeDrawing() {}

    static Html draw() {
        TreeDrawing drawing = new TreeDrawing();
        new Search(new SyntheticTree(BRANCHING, LARGEST_VALUE, SEED), List.of(drawing)).run(DEPTH);
        drawing.drawSubtree(0, 0, WIDTH / 2, WIDTH);
        return Html.join(List.of(Html.join(drawing.edges), Html.join(drawing.nodes)));
    }

    @Override
    public int atHorizon(Node node) {
        label(node, node.evaluation(), 0);
        return Score.NONE;
    }

    @Override
    public void learn(Node node) {
        label(node, node.best, node.isCutOff() ? 1 : node.best <= node.firstAlpha ? -1 : 0);
    }

    /** The direction is 1 if the mover's true value may be higher, and -1 if it may be lower. */
    private void label(Node node, int value, int direction) {
        int sign = node.ply % 2 == 0 ? 1 : -1;
        String relation = direction == 0 ? "" : direction == sign ? "≥" : "≤";
        labels.put(node.search.game.key(), relation + sign * value);
    }

    private void drawSubtree(long number, int ply, int x, int width) {
        int y = TOP + ply * ROW_HEIGHT;
        String label = labels.getOrDefault(number, "");
        int radius = ply % 2 == 0 ? 4 : 16;
        nodes.add(NODE.fill(Map.of("state", state(number), "x", x, "y", y, "radius", radius, "label", label)));
        for (int move = 1; ply < DEPTH && move <= BRANCHING; move++) {
            long child = number * BRANCHING + move;
            int childX = x + (2 * move - BRANCHING - 1) * width / (2 * BRANCHING);
            edges.add(EDGE.fill(Map.of("state", state(child), "x", x, "y", y, "toX", childX, "toY", y + ROW_HEIGHT)));
            drawSubtree(child, ply + 1, childX, width / BRANCHING);
        }
    }

    private String state(long number) {
        return labels.containsKey(number) ? "visited" : "cut";
    }
}
