package robusta.search;

import java.util.ArrayList;
import java.util.List;
import robusta.score.Bound;
import robusta.score.Score;
import robusta.search.job.Line;

/** What one thread's search has found so far, and what of it stands if the search is cut short. */
final class Findings {
    /** The lines of the last finished iteration, best first. */
    private List<Line> lines = List.of();

    /** The finished lines of the iteration under way, best first. */
    private final List<Line> fresh = new ArrayList<>();

    /** The latest line to beat its window in the search for the next line, or null. */
    private Line candidate;

    /** What no move could beat in the last window, if that failed low. */
    private int ceiling = Score.INFINITE;

    List<Line> lines() {
        return lines;
    }

    int freshCount() {
        return fresh.size();
    }

    Line candidate() {
        return candidate;
    }

    void noteCandidate(Line line) {
        candidate = line;
        ceiling = Score.INFINITE;
    }

    void noteFailLow(int score) {
        ceiling = score;
    }

    /** The candidate's score has fallen inside its window. */
    void finishLine() {
        int place = fresh.size();
        while (place > 0 && fresh.get(place - 1).score() < candidate.score()) {
            place--;
        }
        fresh.add(place, candidate);
        candidate = null;
    }

    void finishIteration() {
        lines = List.copyOf(fresh);
        fresh.clear();
    }

    /** The best that is known in mid-iteration, with exact bounds. Empty if no move has been searched. */
    List<Line> afterAbort() {
        if (lines.isEmpty()) {
            return fresh.isEmpty() && candidate != null ? List.of(candidate) : List.copyOf(fresh);
        }
        return lines.size() == 1 ? List.of(latest(lines.get(0))) : withFreshWin();
    }

    /** Threads vote by their scores, so each must give its latest, though that is only a bound. */
    private Line latest(Line last) {
        Line lead = candidate == null ? last : candidate;
        int score = Math.min(lead.score(), ceiling);
        // An unfinished search cannot vouch for a mate's length.
        score = Score.isDecisive(score) ? last.score() : score;
        if (Score.isDecisive(score) || Score.isWin(last.score())) {
            return last;
        }
        Line shown = lead.firstMove() == last.firstMove() && !Score.isLoss(last.score()) ? last : lead;
        return exact(shown, last.depth(), shown.isDrawn() ? shown.score() : score);
    }

    private static Line exact(Line line, int depth, int score) {
        return new Line(depth, line.selectiveDepth(), score, Bound.EXACT, line.moves(), line.isDrawn());
    }

    /** Estimates of different depths cannot be ranked together, but a proven win outranks them all. */
    private List<Line> withFreshWin() {
        if (fresh.isEmpty()
                || !Score.isWin(fresh.get(0).score())
                || fresh.get(0).score() <= lines.get(0).score()) {
            return lines;
        }
        List<Line> merged = new ArrayList<>(fresh.subList(0, 1));
        for (Line line : lines) {
            if (line.firstMove() != fresh.get(0).firstMove() && merged.size() < lines.size()) {
                merged.add(line);
            }
        }
        return merged;
    }
}
