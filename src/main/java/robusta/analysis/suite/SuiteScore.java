package robusta.analysis.suite;

import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import robusta.analysis.Evaluation;
import robusta.analysis.ScoreJson;
import robusta.chess.Position;
import robusta.io.Printable;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.notation.UciMove;
import robusta.search.job.Line;

/** Prints each attempt as it comes, and then the totals: as a table, or as one JSON object. */
final class SuiteScore {
    private static final String ROW = "%-28s %-6s %-8s %7s %8s %5s  %s";

    private final PrintWriter out;

    /** Null if a table is wanted. */
    private final JsonWriter json;

    private long attempts;
    private long tests;
    private long solved;
    private long points;
    private long mostPoints;
    private long millisToSolve;

    SuiteScore(PrintWriter out, boolean json) {
        this.out = out;
        this.json = json ? new JsonWriter(out) : null;
    }

    void add(Attempt attempt) {
        if (attempts++ == 0) {
            printHead();
        }
        Problem problem = attempt.problem();
        tests += problem.isTest() ? 1 : 0;
        solved += attempt.isSolved() ? 1 : 0;
        millisToSolve += attempt.isSolved() ? attempt.solution().millis() : 0;
        points += problem.pointsFor(attempt.answer().firstMove());
        mostPoints += problem.mostPoints();
        if (json != null) {
            writeJson(() -> json.jsonValue(toJson(attempt).toString()));
        } else {
            out.println(row(attempt));
        }
        out.flush();
    }

    void printTotals() {
        if (attempts == 0) {
            printHead();
        }
        if (json != null) {
            writeJson(() -> {
                json.endArray();
                json.name("solved").value(solved).name("total").value(tests);
                json.name("points").value(points).name("maxPoints").value(mostPoints);
                json.endObject();
            });
            out.println();
        } else {
            if (solved > 0) {
                out.println("mean time to a solution " + seconds(millisToSolve / solved));
            }
            if (mostPoints > 0) {
                out.println("points " + points + " of " + mostPoints);
            }
            out.println("solved " + solved + " of " + tests);
        }
        out.flush();
    }

    private void printHead() {
        if (json != null) {
            writeJson(() -> {
                json.beginObject().name("version").value(ScoreJson.VERSION);
                json.name("positions").beginArray();
            });
        } else {
            out.println(String.format(Locale.ROOT, ROW, "id", "result", "move", "score", "time", "depth", "wanted"));
        }
    }

    private interface JsonStep {
        void write() throws IOException;
    }

    private static void writeJson(JsonStep step) {
        try {
            step.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String row(Attempt attempt) {
        Problem problem = attempt.problem();
        Line answer = attempt.answer();
        String earned = " (" + problem.pointsFor(answer.firstMove()) + " of " + problem.mostPoints() + " points)";
        return String.format(
                        Locale.ROOT,
                        ROW,
                        Printable.of(problem.id()),
                        attempt.isSolved() ? "ok" : problem.isTest() ? "missed" : "-",
                        San.format(problem.position(), answer.firstMove()),
                        Evaluation.of(answer.score(), problem.position()).signed(),
                        attempt.isSolved() ? seconds(attempt.solution().millis()) : "-",
                        attempt.isSolved() ? attempt.solution().lines().get(0).depth() : "-",
                        problem.goal() + (problem.points().isEmpty() ? "" : earned))
                .stripTrailing();
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.3f s", millis / 1000.0);
    }

    private static JsonObject toJson(Attempt attempt) {
        Problem problem = attempt.problem();
        Position position = problem.position();
        Line answer = attempt.answer();
        JsonObject json = new JsonObject();
        json.addProperty("id", problem.id());
        json.addProperty("line", problem.lineNumber());
        json.addProperty("fen", Fen.format(position));
        json.addProperty("wanted", problem.goal());
        json.addProperty("solved", problem.isTest() ? Boolean.valueOf(attempt.isSolved()) : null);
        json.addProperty("san", San.format(position, answer.firstMove()));
        json.addProperty("uci", UciMove.format(answer.firstMove(), false));
        json.add("score", ScoreJson.of(Evaluation.of(answer.score(), position)));
        json.addProperty("depth", answer.depth());
        json.addProperty("nodes", attempt.last().nodes());
        json.addProperty("millis", attempt.last().millis());
        if (attempt.isSolved()) {
            json.addProperty("solutionDepth", attempt.solution().lines().get(0).depth());
            json.addProperty("solutionMillis", attempt.solution().millis());
        }
        if (!problem.points().isEmpty()) {
            json.addProperty("points", problem.pointsFor(answer.firstMove()));
        }
        return json;
    }
}
