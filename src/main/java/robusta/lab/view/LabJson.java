package robusta.lab.view;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import robusta.chess.Move;
import robusta.lab.Lab;
import robusta.lab.Row;
import robusta.lab.Theory;
import robusta.lab.technique.Catalogue;
import robusta.notation.San;

/** Writes the lab's results for a program, as an array of objects. */
final class LabJson {
    /** Rises only if a field changes its meaning or goes. */
    private static final int VERSION = 1;

    private LabJson() {}

    static String ofRows(Lab lab, List<Row> rows) {
        return array(rows.stream().map(row -> object(lab, row)).toList());
    }

    static String ofTheory(List<Theory> depths) {
        return array(depths.stream().map(LabJson::object).toList());
    }

    static String ofCatalogue() {
        return array(Catalogue.ENTRIES.stream().map(LabJson::object).toList());
    }

    private static JsonObject object(Lab lab, Row row) {
        JsonObject json = versioned();
        json.addProperty("technique", row.plan().name());
        json.addProperty("exact", row.plan().isExact());
        json.addProperty("depth", row.depth());
        json.addProperty("positions", row.results().size());
        json.addProperty("nodes", row.nodes());
        json.addProperty("value", row.value());
        int move = row.results().get(0).move();
        if (row.results().size() == 1 && move != Move.NONE) {
            json.addProperty("move", San.format(lab.positions().get(0), move));
        }
        json.addProperty("branchingFactor", row.branchingFactor());
        json.addProperty("millis", row.millis());
        json.addProperty("fired", row.firings());
        row.agreement().ifPresent(agreement -> {
            json.addProperty("valueAgreement", agreement.value());
            json.addProperty("moveAgreement", agreement.move());
        });
        row.base().ifPresent(base -> {
            json.addProperty("base", base.plan().name());
            json.addProperty("baseNodes", base.nodes());
        });
        row.speedUp().ifPresent(speedUp -> json.addProperty("speedUp", speedUp));
        return json;
    }

    private static JsonObject object(Theory theory) {
        JsonObject json = versioned();
        json.addProperty("branching", theory.branching());
        json.addProperty("depth", theory.depth());
        json.addProperty("best", theory.best());
        json.addProperty("random", theory.random());
        json.addProperty("worst", theory.worst());
        return json;
    }

    private static JsonObject object(Catalogue.Entry entry) {
        JsonObject json = versioned();
        json.addProperty("technique", entry.name());
        json.addProperty("exact", entry.exact());
        json.addProperty("idea", entry.idea());
        JsonArray needs = new JsonArray();
        entry.needs().forEach(needs::add);
        json.add("needs", needs);
        return json;
    }

    private static JsonObject versioned() {
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        return json;
    }

    private static String array(List<JsonObject> objects) {
        return objects.stream().map(JsonObject::toString).collect(Collectors.joining(",\n", "[\n", "\n]"));
    }
}
