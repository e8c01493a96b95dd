package robusta.lab.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import robusta.lab.Lab;
import robusta.lab.Plan;
import robusta.lab.Theory;
import robusta.report.Html;
import robusta.report.Template;

/** Plots nodes against depth on a logarithmic scale, beside the theory's bounds. */
final class GrowthChart {
    private static final int LEFT = 46;
    private static final int RIGHT = 560;
    private static final int TOP = 14;
    private static final int BOTTOM = 370;
    private static final int LABEL_HEIGHT = 13;

    /** With more lines than there are colours, these are the ones that get a colour and a name. */
    private static final List<String> LANDMARKS = List.of("minimax", "failsoft", "ordering", "quiescence", "lmr");

    private static final Template GRID = new Template("<path class=\"grid\" d=\"M{{left}} {{y}}H{{right}}\"/>"
            + "<text x=\"8\" y=\"{{y}}\" dy=\"4\">10<tspan dy=\"-5\" font-size=\"9\">{{power}}</tspan></text>");
    private static final Template TICK =
            new Template("<text x=\"{{x}}\" y=\"{{y}}\" text-anchor=\"middle\">{{depth}}</text>");
    private static final Template LINE = new Template("<g class=\"line {{style}}\"><title>{{name}}</title>"
            + "<polyline points=\"{{points}}\"/><text x=\"{{x}}\" y=\"{{y}}\" dx=\"8\" dy=\"4\">{{name}}</text></g>");

    private record Line(String name, String style, List<Double> nodesByDepth) {
        double last() {
            return nodesByDepth.get(nodesByDepth.size() - 1);
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final int depth;
    private final int decades;

    GrowthChart(Lab lab, List<Plan> plans, int depth, double branching) {
        this.depth = depth;
        addLine("b^d", "bound", d -> Theory.allLeaves(branching, d));
        addLine("b^(3d/4)", "bound", d -> Theory.randomLeaves(branching, d));
        addLine("minimal tree", "bound", d -> Theory.minimalLeaves(branching, d));
        int colours = 0;
        for (Plan plan : plans) {
            boolean named = plans.size() <= LANDMARKS.size() || LANDMARKS.contains(plan.name());
            addLine(
                    plan.name(),
                    named ? "colour-" + colours++ : "faint",
                    d -> lab.measure(plan, d).meanNodes());
        }
        double most =
                lines.stream().flatMap(line -> line.nodesByDepth().stream()).reduce(10.0, Math::max);
        decades = (int) Math.ceil(Math.log10(most));
    }

    private void addLine(String name, String style, IntToDoubleFunction nodesAtDepth) {
        List<Double> nodes = IntStream.rangeClosed(0, depth)
                .mapToObj(d -> d == 0 ? 1 : nodesAtDepth.applyAsDouble(d))
                .toList();
        lines.add(new Line(name, style, nodes));
    }

    Html draw() {
        List<Html> parts = new ArrayList<>();
        for (int power = 0; power <= decades; power += 1 + decades / 16) {
            parts.add(GRID.fill(Map.of("left", LEFT, "right", RIGHT, "y", y(Math.pow(10, power)), "power", power)));
        }
        for (int d = 0; d <= depth; d++) {
            parts.add(TICK.fill(Map.of("x", x(d), "y", BOTTOM + 18, "depth", d)));
        }
        lines.stream().filter(GrowthChart::isFaint).forEach(line -> parts.add(drawLine(line, y(line.last()))));
        List<Line> named = lines.stream()
                .filter(line -> !isFaint(line))
                .sorted(Comparator.comparingDouble(Line::last).reversed())
                .toList();
        int labelY = TOP - LABEL_HEIGHT;
        for (Line line : named) {
            labelY = Math.max(y(line.last()), labelY + LABEL_HEIGHT); // pushed down, clear of the one above
            parts.add(drawLine(line, labelY));
        }
        return Html.join(parts);
    }

    private static boolean isFaint(Line line) {
        return line.style().equals("faint");
    }

    private Html drawLine(Line line, int labelY) {
        String points = IntStream.rangeClosed(0, depth)
                .mapToObj(d -> x(d) + "," + y(line.nodesByDepth().get(d)))
                .collect(Collectors.joining(" "));
        return LINE.fill(Map.of("style", line.style(), "name", line.name(), "points", points, "x", RIGHT, "y", labelY));
    }

    private int x(int atDepth) {
        return LEFT + (RIGHT - LEFT) * atDepth / depth;
    }

    private int y(double nodes) {
        return (int) Math.round(BOTTOM - (BOTTOM - TOP) * Math.log10(nodes) / decades);
    }
}
