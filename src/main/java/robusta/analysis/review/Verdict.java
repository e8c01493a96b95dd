package robusta.analysis.review;

import java.util.List;
import java.util.Optional;
import robusta.notation.Movetext.Nag;

/** What a move is called. The rules for faults are those that Lichess publishes, since people know its marks. */
enum Verdict {
    GOOD("Good move", 1),
    UNMARKED("", 0),
    INACCURACY("Inaccuracy", 6),
    MISTAKE("Mistake", 2),
    BLUNDER("Blunder", 4);

    static final List<Verdict> FAULTS = List.of(INACCURACY, MISTAKE, BLUNDER);

    /** Of winning chances. */
    static final double POINTS_A_GRADE = 5;

    private final String word;
    private final int glyph;

    Verdict(String word, int glyph) {
        this.word = word;
        this.glyph = glyph;
    }

    /** For a move that was not the best one. Never {@link #GOOD}. */
    static Verdict of(Outlook before, Outlook after) {
        if (after.isMated() && !before.isMated()) {
            return ofMate(-before.centipawns());
        }
        if (before.mates() && !after.mates()) {
            return ofMate(after.centipawns());
        }
        int grade = (int) ((before.chances() - after.chances()) / POINTS_A_GRADE);
        return grade <= 0 ? UNMARKED : FAULTS.get(Math.min(grade, FAULTS.size()) - 1);
    }

    /** A mate missed or allowed matters less where the game is decided without it. */
    private static Verdict ofMate(double winnersLead) {
        return winnersLead >= 1000 ? INACCURACY : winnersLead > 700 ? MISTAKE : BLUNDER;
    }

    static Optional<Verdict> named(String word) {
        return List.of(values()).stream()
                .filter(verdict -> verdict.word.equals(word))
                .findFirst();
    }

    String word() {
        return word;
    }

    Nag glyph() {
        return new Nag(glyph);
    }

    boolean isSerious() {
        return this == MISTAKE || this == BLUNDER;
    }
}
