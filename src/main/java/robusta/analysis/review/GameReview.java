package robusta.analysis.review;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import robusta.analysis.Evaluation;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.notation.PgnGame;

/** A game that holds no notes of ours, with what the search found in it. */
record GameReview(PgnGame game, Findings findings) {
    Evaluation evaluation(int ply) {
        return findings.evaluations().get(ply);
    }

    Optional<Note> note(int ply) {
        return Optional.ofNullable(findings.notes().get(ply));
    }

    Verdict verdict(int ply) {
        return note(ply).map(Note::verdict).orElse(Verdict.UNMARKED);
    }

    /** Where this colour moved, null moves aside. */
    IntStream plies(int colour) {
        int[] moves = game.moves();
        int first = game.start().sideToMove() == colour ? 0 : 1;
        return IntStream.iterate(first, ply -> ply < moves.length, ply -> ply + 2)
                .filter(ply -> moves[ply] != Move.NONE);
    }

    long count(int colour, Verdict verdict) {
        return plies(colour).filter(ply -> verdict(ply) == verdict).count();
    }

    OptionalDouble accuracy(int colour) {
        return Accuracy.of(findings.evaluations(), colour, plies(colour));
    }

    /** A tag's value, unless it only says that nothing is known. */
    Optional<String> known(String tag) {
        return game.tag(tag).map(value -> value.replace(".??", "").strip()).filter(value -> !value.matches("[?-]*"));
    }

    /** The name in the game's tags, or else the colour. */
    String player(int colour) {
        return known(Colour.name(colour)).orElse(Colour.name(colour));
    }

    String playersWithAccuracy() {
        return IntStream.of(Colour.WHITE, Colour.BLACK)
                .mapToObj(colour -> {
                    OptionalDouble accuracy = accuracy(colour);
                    return player(colour) + (accuracy.isPresent() ? " (" + accuracy.getAsDouble() + "%)" : "");
                })
                .collect(Collectors.joining(" - "));
    }
}
