package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides what, if anything, to say about a move. */
final class Coach {
    /** Each further answer to a puzzle costs a search of a sixteenth of the effort. */
    private static final int ANSWER_HALVINGS = 4;

    private Coach() {}

    static Optional<Note> consider(Turn turn, Oracle oracle) {
        if (turn.played().move() == turn.best().move()) {
            return OnlyMove.praise(turn, oracle)
                    .map(praise -> new Note(Verdict.GOOD, turn.sentence(praise), List.of(), List.of(), List.of()));
        }
        Verdict verdict = Verdict.of(turn.before(), turn.after());
        Reason reason = Reason.find(turn, verdict, oracle);
        if (verdict == Verdict.UNMARKED && reason.text().isEmpty()) {
            return Optional.empty();
        }
        List<Integer> alsoGood = Puzzle.isWorthSolving(verdict, turn.before()) ? alsoGood(turn, oracle) : List.of();
        return Optional.of(new Note(verdict, turn.sentence(reason.text()), reason.better(), reason.reply(), alsoGood));
    }

    /** Takes the best of the remaining moves, until one is no longer about as good as the best of all. */
    private static List<Integer> alsoGood(Turn turn, Oracle oracle) {
        List<Integer> good = new ArrayList<>();
        List<Integer> remaining = turn.otherMoves();
        while (!remaining.isEmpty()) {
            Choice next = oracle.search(turn.position(), remaining, ANSWER_HALVINGS);
            if (!isAboutAsGood(next.outlook(turn.position()), turn)) {
                break;
            }
            good.add(next.move());
            remaining.remove(Integer.valueOf(next.move()));
        }
        return good;
    }

    private static boolean isAboutAsGood(Outlook other, Turn turn) {
        Outlook best = turn.before();
        if (best.matesSoon()) {
            Outlook played = turn.after();
            return other.matesSoon() && (!played.mates() || other.movesToMate() <= played.movesToMate());
        }
        return !other.isMated() && best.chances() - other.chances() < Verdict.POINTS_A_GRADE;
    }
}
