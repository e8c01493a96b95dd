package robusta.analysis.review;

import java.util.List;
import java.util.Map;
import robusta.analysis.Evaluation;

/**
 * All that the search found in a game's main line. A ply counts from 0, and names a move and the position before it.
 *
 * @param evaluations one more than there are moves
 * @param notes by ply
 */
record Findings(Effort effort, List<Evaluation> evaluations, Map<Integer, Note> notes) {}
