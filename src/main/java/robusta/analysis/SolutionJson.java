package robusta.analysis;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import robusta.chess.Position;
import robusta.mate.Solution;
import robusta.mate.Solution.Attack;
import robusta.mate.Solution.Defence;
import robusta.mate.Solution.Try;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.notation.UciMove;

/** A problem's solution for a program. docs/problems.md gives the fields. */
public final class SolutionJson {
    private final Position position;
    private final boolean chess960;

    private SolutionJson(Position position, boolean chess960) {
        this.position = position.copy();
        this.chess960 = chess960;
    }

    /** {@code id} is null for a problem that has none. */
    public static String of(String id, Position position, Solution solution, boolean chess960) {
        SolutionJson tree = new SolutionJson(position, chess960);
        JsonObject json = new JsonObject();
        json.addProperty("version", ScoreJson.VERSION);
        if (id != null) {
            json.addProperty("id", id);
        }
        json.addProperty("fen", Fen.format(position));
        json.addProperty("moves", solution.moves());
        json.addProperty(
                "status",
                switch (solution.status()) {
                    case MATE -> "solved";
                    case NO_MATE -> "unsolvable";
                    case STOPPED -> "stopped";
                });
        json.addProperty("nodes", solution.nodes());
        json.add("keys", array(solution.keys(), tree::attack));
        json.add("tries", array(solution.tries(), tree::attempt));
        return json.toString();
    }

    private JsonObject attack(Attack attack) {
        JsonObject json = move(attack.move());
        json.addProperty("mate", attack.mateIn());
        if (attack.mateIn() > 1 && !attack.isCut()) {
            position.make(attack.move());
            json.add("threats", threats(attack.threats()));
            json.add("defences", array(attack.defences(), this::defence));
            json.add("otherReplies", array(attack.idleReplies(), this::move));
            position.unmake();
        }
        return json;
    }

    private JsonObject defence(Defence defence) {
        JsonObject json = move(defence.move());
        position.make(defence.move());
        json.addProperty("dual", defence.continuations().size() > 1);
        json.add("continuations", array(defence.continuations(), this::attack));
        position.unmake();
        return json;
    }

    private JsonObject attempt(Try attempt) {
        JsonObject json = move(attempt.move());
        position.make(attempt.move());
        json.add("threats", threats(attempt.threats()));
        json.add("refutation", move(attempt.refutation()));
        position.unmake();
        return json;
    }

    private JsonArray threats(List<Attack> threats) {
        if (threats.isEmpty()) {
            return new JsonArray(); // the defender may be in check, and then cannot pass
        }
        position.makeNull();
        JsonArray json = array(threats, this::attack);
        position.unmake();
        return json;
    }

    private JsonObject move(int move) {
        JsonObject json = new JsonObject();
        json.addProperty("san", San.format(position, move));
        json.addProperty("uci", UciMove.format(move, chess960));
        return json;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonObject> form) {
        JsonArray json = new JsonArray();
        items.forEach(item -> json.add(form.apply(item)));
        return json;
    }
}
