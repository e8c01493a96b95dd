package robusta.analysis.suite;

import robusta.analysis.Analyst;
import robusta.search.job.Limits;
import robusta.search.job.Line;
import robusta.search.job.SearchListener;
import robusta.search.job.SearchReport;

/**
 * The engine's try at a problem.
 *
 * @param solution the report from which on the answer stayed right, or null if it ended wrong
 */
public record Attempt(Problem problem, SearchReport last, SearchReport solution) {
    /** Starts from an empty hash table, so that no position's result depends on another's. */
    static Attempt make(Problem problem, Analyst analyst, Limits limits) {
        SolutionWatch watch = new SolutionWatch(problem);
        analyst.forget();
        SearchReport last = analyst.searchFully(problem.position(), limits, watch);
        watch.onReport(last);
        return new Attempt(problem, last, watch.solution);
    }

    boolean isSolved() {
        return solution != null;
    }

    Line answer() {
        return last.lines().get(0);
    }

    static final class SolutionWatch implements SearchListener {
        private final Problem problem;
        SearchReport solution;

        SolutionWatch(Problem problem) {
            this.problem = problem;
        }

        @Override
        public void onReport(SearchReport report) {
            Line line = report.lines().get(0);
            if (!problem.isSolvedBy(line)) {
                solution = null;
            } else if (solution == null) {
                solution = report;
            }
        }
    }
}
