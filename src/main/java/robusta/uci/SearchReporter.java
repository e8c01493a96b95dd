package robusta.uci;

import java.util.List;
import robusta.chess.Position;
import robusta.notation.UciMove;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.score.WinChances;
import robusta.search.job.Line;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/** Writes one search's {@code info} lines and its {@code bestmove}. */
final class SearchReporter implements SearchListener {
    private final Output output;
    private final Position root;
    private final boolean chess960;
    private final boolean showWdl;
    private final StringBuilder text = new StringBuilder(512);
    private SearchReport last;

    SearchReporter(Output output, Position root, UciOptions options) {
        this.output = output;
        this.root = root;
        this.chess960 = options.chess960();
        this.showWdl = options.showWdl();
    }

    @Override
    public void onReport(SearchReport report) {
        last = report;
        for (int i = 0; i < report.lines().size(); i++) {
            sendLine(report, report.lines().get(i), i + 1);
        }
    }

    @Override
    public void onCurrentMove(int depth, int move, int number) {
        text.setLength(0);
        text.append("info depth ").append(depth);
        text.append(" currmove ").append(UciMove.format(move, chess960));
        output.send(text.append(" currmovenumber ").append(number));
    }

    /** Clients expect the last line to be exact, to begin with the best move, and to count every node. */
    void onFinalReport(SearchReport report) {
        if (report.lines().isEmpty()) {
            output.send("info depth 0 score " + (root.inCheck() ? "mate 0" : "cp 0"));
        } else if (!repeatsLast(report)) {
            onReport(report);
        }
    }

    private boolean repeatsLast(SearchReport report) {
        if (last == null || last.nodes() != report.nodes()) {
            return false;
        }
        // A record's own equals would be linked on first use, which costs a short clock dearly.
        Line line = report.lines().get(0);
        Line lastLine = last.lines().get(0);
        return line.moves().equals(lastLine.moves())
                && line.score() == lastLine.score()
                && line.bound() == lastLine.bound();
    }

    /** The {@code bestmove} line for what was last reported; if nothing was, for the first of these moves. */
    String bestMoveOr(int... moves) {
        if (last == null) {
            return "bestmove " + (moves.length == 0 ? "(none)" : UciMove.format(moves[0], chess960));
        }
        List<Integer> best = last.lines().get(0).moves();
        String answer = "bestmove " + UciMove.format(best.get(0), chess960);
        return best.size() == 1 ? answer : answer + " ponder " + UciMove.format(best.get(1), chess960);
    }

    private void sendLine(SearchReport report, Line line, int rank) {
        text.setLength(0);
        text.append("info depth ").append(line.depth());
        text.append(" seldepth ").append(line.selectiveDepth());
        text.append(" multipv ").append(rank);
        appendScore(line);
        text.append(" nodes ").append(report.nodes());
        text.append(" nps ").append(report.nodesPerSecond());
        text.append(" hashfull ").append(report.permilleFull());
        text.append(" tbhits ").append(report.tablebaseHits());
        text.append(" time ").append(report.millis());
        text.append(" pv");
        for (int move : line.moves()) {
            text.append(' ').append(UciMove.format(move, chess960));
        }
        output.send(text);
    }

    private void appendScore(Line line) {
        if (Score.isMate(line.score())) {
            text.append(" score mate ").append(Score.movesToMate(line.score()));
        } else {
            text.append(" score cp ").append(WinChances.centipawns(line.score()));
        }
        if (line.bound() != Bound.EXACT) {
            text.append(line.bound() == Bound.LOWER ? " lowerbound" : " upperbound");
        }
        if (showWdl) {
            WinChances outcome = line.chances(root);
            text.append(" wdl ").append(outcome.win());
            text.append(' ').append(outcome.draw());
            text.append(' ').append(outcome.loss());
        }
    }
}
