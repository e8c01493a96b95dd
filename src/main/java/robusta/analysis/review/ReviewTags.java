package robusta.analysis.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import robusta.chess.Colour;
import robusta.notation.PgnGame;
import robusta.notation.PgnGame.Tag;

/** The tags that a review adds to a game. */
final class ReviewTags {
    /** Says that the main line's evaluations and the accuracy tags are ours. Its value is the version of the notes. */
    static final Tag REVIEWED = new Tag("RobustaReview", "2");

    static final String EFFORT = "RobustaEffort";
    static final String START_EVALUATION = "RobustaStartEval";

    private static final Set<String> ALWAYS_OURS = Set.of(REVIEWED.name(), EFFORT, START_EVALUATION);
    private static final List<String> ACCURACIES = List.of("WhiteAccuracy", "BlackAccuracy");
    private static final String SET_ASIDE = "Old";

    private ReviewTags() {}

    /** Of any version. */
    static boolean isReviewed(PgnGame game) {
        return game.tag(REVIEWED.name()).isPresent();
    }

    /** The tags that are not ours. Another program's accuracies stay, under other names. */
    static List<Tag> others(PgnGame game) {
        boolean ours = isReviewed(game);
        List<Tag> tags = new ArrayList<>();
        for (Tag tag : game.tags()) {
            boolean accuracy = ACCURACIES.contains(tag.name());
            if (!ALWAYS_OURS.contains(tag.name()) && !(accuracy && ours)) {
                tags.add(accuracy ? new Tag(SET_ASIDE + tag.name(), tag.value()) : tag);
            }
        }
        return tags;
    }

    static boolean isSetAside(Tag tag) {
        return ACCURACIES.stream().anyMatch(name -> tag.name().equals(SET_ASIDE + name));
    }

    /** The game's own tags, then ours. */
    static List<Tag> of(GameReview review) {
        List<Tag> tags = new ArrayList<>(review.game().tags());
        if (review.game().tag("Result").isEmpty()) {
            tags.add(new Tag("Result", review.game().result()));
        }
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            String name = ACCURACIES.get(colour);
            review.accuracy(colour).ifPresent(accuracy -> tags.add(new Tag(name, String.valueOf(accuracy))));
        }
        tags.add(new Tag(EFFORT, review.findings().effort().text()));
        tags.add(new Tag(START_EVALUATION, review.evaluation(0).plain()));
        tags.add(REVIEWED);
        return tags;
    }
}
