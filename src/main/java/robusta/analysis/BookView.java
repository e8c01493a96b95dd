package robusta.analysis;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import robusta.book.PolyglotBook.WeightedMove;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.notation.UciMove;

/** A position's book moves, heaviest first, for a person or for a program. */
public final class BookView {
    private final Position position;
    private final List<WeightedMove> moves;
    private final double totalWeight;

    public BookView(Position position, List<WeightedMove> moves) {
        this.position = position.copy();
        this.moves = moves.stream()
                .sorted(Comparator.comparingInt(WeightedMove::weight).reversed())
                .toList();
        this.totalWeight = moves.stream().mapToInt(WeightedMove::weight).sum();
    }

    public List<String> rows() {
        List<String> rows = new ArrayList<>(List.of(Fen.format(position)));
        rows.add(moves.isEmpty() ? "The book has no move here." : "move      share  weight");
        for (WeightedMove move : moves) {
            rows.add(String.format(
                    Locale.ROOT,
                    "%-8s %5.1f%% %7d",
                    San.format(position, move.move()),
                    100.0 * move.weight() / totalWeight,
                    move.weight()));
        }
        return rows;
    }

    public String json(boolean chess960) {
        JsonArray list = new JsonArray();
        for (WeightedMove move : moves) {
            JsonObject entry = new JsonObject();
            entry.addProperty("san", San.format(position, move.move()));
            entry.addProperty("uci", UciMove.format(move.move(), chess960));
            entry.addProperty("weight", move.weight());
            entry.addProperty("share", move.weight() / totalWeight);
            list.add(entry);
        }
        JsonObject json = new JsonObject();
        json.addProperty("version", ScoreJson.VERSION);
        json.addProperty("fen", Fen.format(position));
        json.add("moves", list);
        return json.toString();
    }
}
