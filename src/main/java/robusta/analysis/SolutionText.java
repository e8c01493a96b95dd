package robusta.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import robusta.chess.Position;
import robusta.mate.MateResult.Status;
import robusta.mate.Solution;
import robusta.mate.Solution.Attack;
import robusta.mate.Solution.Defence;
import robusta.mate.Solution.Try;
import robusta.notation.Fen;
import robusta.notation.San;

/** A problem's solution as an indented tree, with ! after a key or a refutation and ? after a try. */
public final class SolutionText {
    private static final String INDENT = "    ";

    private final Position position;
    private final List<String> rows = new ArrayList<>();

    private SolutionText(Position position) {
        this.position = position.copy();
    }

    public static List<String> rows(Position position, Solution solution) {
        SolutionText text = new SolutionText(position);
        text.rows.add(Fen.format(position));
        text.rows.add("Mate in " + solution.moves() + ": " + verdict(solution));
        for (Attack key : solution.keys()) {
            text.rows.add("");
            String mark = key.mateIn() < solution.moves() && !key.isCut() ? "! (mate in " + key.mateIn() + ")" : "!";
            text.addAttack("", "", key, mark);
        }
        if (!solution.tries().isEmpty()) {
            text.rows.addAll(List.of("", "Tries:"));
            solution.tries().forEach(text::addTry);
        }
        return text.rows;
    }

    private static String verdict(Solution solution) {
        int keys = solution.keys().size();
        String count = keys == 1 ? "1 key" : keys + " keys";
        if (solution.status() == Status.STOPPED) {
            return "stopped before the end, with " + count + " proved so far";
        }
        return keys == 0 ? "proved that there is no solution" : keys == 1 ? count : count + ", so it is cooked";
    }

    private void addAttack(String indent, String lead, Attack attack, String mark) {
        String row = indent + lead + numbered(attack.move()) + mark;
        position.make(attack.move());
        if (attack.isCut()) {
            row += " (mate in " + attack.mateIn() + ")";
        } else if (attack.mateIn() > 1 && attack.threats().isEmpty() && !position.inCheck()) {
            row += " zugzwang";
        }
        rows.add(row);
        String deeper = indent + INDENT;
        if (!attack.threats().isEmpty()) {
            position.makeNull();
            attack.threats().forEach(threat -> addAttack(deeper, "threat: ", threat, ""));
            position.unmake();
        }
        attack.defences().forEach(defence -> addDefence(deeper, defence));
        if (!attack.idleReplies().isEmpty()) {
            String which = attack.defences().isEmpty() ? " any move" : " any other move";
            rows.add(deeper + San.moveNumber(position) + which + " allows a threat");
        }
        position.unmake();
    }

    private void addDefence(String indent, Defence defence) {
        String reply = numbered(defence.move());
        position.make(defence.move());
        if (defence.continuations().size() == 1) {
            addAttack(indent, reply + " ", defence.continuations().get(0), "");
        } else {
            rows.add(indent + reply);
            defence.continuations().forEach(dual -> addAttack(indent + INDENT, "", dual, " (dual)"));
        }
        position.unmake();
    }

    private void addTry(Try attempt) {
        String row = numbered(attempt.move()) + "?";
        position.make(attempt.move());
        if (!attempt.threats().isEmpty()) {
            position.makeNull();
            row += attempt.threats().stream()
                    .map(threat -> numbered(threat.move()))
                    .collect(Collectors.joining(", ", " (threat: ", ")"));
            position.unmake();
        }
        rows.add(row + " but " + numbered(attempt.refutation()) + "!");
        position.unmake();
    }

    private String numbered(int move) {
        return San.moveNumber(position) + " " + San.format(position, move);
    }
}
