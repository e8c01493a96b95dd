package robusta.analysis.review;

import java.util.Arrays;
import java.util.Optional;
import robusta.notation.Movetext.Nag;

/** How bad a move was, by the expected score that it gave away. Worst first. */
enum Verdict {
    BLUNDER("Blunder", 4, 0.25),
    MISTAKE("Mistake", 2, 0.15),
    INACCURACY("Inaccuracy", 6, 0.08);

    private final String word;
    private final int glyph;
    private final double leastLoss;

    Verdict(String word, int glyph, double leastLoss) {
        this.word = word;
        this.glyph = glyph;
        this.leastLoss = leastLoss;
    }

    /** Empty for a sound move. */
    static Optional<Verdict> of(double loss) {
        return Arrays.stream(values())
                .filter(verdict -> loss >= verdict.leastLoss)
                .findFirst();
    }

    String word() {
        return word;
    }

    Nag glyph() {
        return new Nag(glyph);
    }
}
