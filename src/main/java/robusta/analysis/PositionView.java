package robusta.analysis;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.notation.UciMove;
import robusta.report.TextBoard;
import robusta.score.WinChances;
import robusta.search.job.Line;
import robusta.search.job.SearchReport;

/** A position and the search's lines in it, for a person or for a program. Scores and chances are White's. */
public final class PositionView {
    private static final String BOLD = "\033[1m";
    private static final String RESET = "\033[0m";

    private final Position position;
    private final boolean chess960;
    private final boolean coloured;

    public PositionView(Position position, boolean chess960, boolean coloured) {
        this.position = position.copy();
        this.chess960 = chess960;
        this.coloured = coloured;
    }

    public List<String> board() {
        List<String> rows = new ArrayList<>(TextBoard.draw(position, coloured));
        String mover = Colour.name(position.sideToMove());
        rows.add("");
        rows.add(Fen.format(position));
        rows.add(
                switch (status()) {
                    case "checkmate" -> mover + " is checkmated.";
                    case "stalemate" -> mover + " is stalemated.";
                    default -> mover + " to move.";
                });
        return rows;
    }

    public List<String> table(SearchReport report) {
        if (report.lines().isEmpty()) {
            return List.of();
        }
        List<String> rows = new ArrayList<>(List.of("", "  score  White   draw  Black  line"));
        for (Line line : report.lines()) {
            WinChances chances = whitesChances(line);
            String score = String.format(
                    Locale.ROOT, "%7s", Evaluation.of(line.score(), position).signed());
            rows.add(String.format(
                    Locale.ROOT,
                    "%s %5.1f%% %5.1f%% %5.1f%%  %s",
                    coloured ? BOLD + score + RESET : score,
                    chances.win() / 10.0,
                    chances.draw() / 10.0,
                    chances.loss() / 10.0,
                    numbered(line)));
        }
        rows.add("");
        rows.add(String.format(
                Locale.ROOT,
                "depth %d, %,d nodes in %.1f s",
                report.lines().get(0).depth(),
                report.nodes(),
                report.millis() / 1000.0));
        return rows;
    }

    /** A row for each line, which stands by itself in a log. */
    List<String> logRows(SearchReport report) {
        return report.lines().stream()
                .map(line -> String.format(
                        Locale.ROOT,
                        "depth %3d %7s %,15d nodes %9.1f s  %s",
                        line.depth(),
                        Evaluation.of(line.score(), position).signed(),
                        report.nodes(),
                        report.millis() / 1000.0,
                        numbered(line)))
                .toList();
    }

    String fen() {
        return Fen.format(position);
    }

    public String json(SearchReport report) {
        JsonObject json = new JsonObject();
        json.addProperty("version", ScoreJson.VERSION);
        json.addProperty("fen", Fen.format(position));
        json.addProperty("status", status());
        json.addProperty("nodes", report.nodes());
        json.addProperty("millis", report.millis());
        JsonArray lines = new JsonArray();
        report.lines().forEach(line -> lines.add(json(line)));
        json.add("lines", lines);
        return json.toString();
    }

    private JsonObject json(Line line) {
        WinChances chances = whitesChances(line);
        JsonArray wdl = new JsonArray();
        List.of(chances.win(), chances.draw(), chances.loss()).forEach(wdl::add);
        JsonArray san = new JsonArray();
        JsonArray uci = new JsonArray();
        Position walker = position.copy();
        for (int move : line.moves()) {
            san.add(San.format(walker, move));
            uci.add(UciMove.format(move, chess960));
            walker.make(move);
        }
        JsonObject json = new JsonObject();
        json.addProperty("depth", line.depth());
        json.add("score", ScoreJson.of(Evaluation.of(line.score(), position)));
        json.add("wdl", wdl);
        json.add("san", san);
        json.add("uci", uci);
        return json;
    }

    private String status() {
        return MoveGenerator.count(position) > 0 ? "playing" : position.inCheck() ? "checkmate" : "stalemate";
    }

    private WinChances whitesChances(Line line) {
        WinChances movers = line.chances(position);
        return position.sideToMove() == Colour.WHITE ? movers : movers.forOpponent();
    }

    private String numbered(Line line) {
        return San.formatLine(
                position, line.moves().stream().mapToInt(Integer::intValue).toArray());
    }
}
