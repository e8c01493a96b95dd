package robusta.analysis.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.Replay;
import robusta.notation.UciMove;

/** A position in which a player went wrong, and the move that they played. */
record Puzzle(int ply, Position position, int played, Note note) {
    /** Far beyond any real game, and short of what would fill the heap. */
    private static final int MOST_IN_A_GAME = 1000;

    /** An inaccuracy has too many good answers, and too little between them, to make a puzzle. */
    static boolean isWorthSolving(Verdict verdict, Outlook before) {
        return verdict.isSerious() || (verdict != Verdict.GOOD && before.matesSoon());
    }

    static List<Puzzle> in(GameReview review, IntPredicate isSolversColour) {
        List<Puzzle> puzzles = new ArrayList<>();
        Replay replay = new Replay(review.game().start());
        int[] moves = review.game().moves();
        for (int ply = 0; ply < moves.length && puzzles.size() < MOST_IN_A_GAME; ply++) {
            int colour = replay.position().sideToMove();
            Note note = review.note(ply).orElse(null);
            if (note != null
                    && isSolversColour.test(colour)
                    && isWorthSolving(note.verdict(), Outlook.of(review.evaluation(ply), colour))) {
                puzzles.add(new Puzzle(ply, new Replay(replay.position()).position(), moves[ply], note));
            }
            replay.play(moves[ply]);
        }
        return puzzles;
    }

    /** The best move first. */
    List<Integer> answers() {
        return Stream.concat(Stream.of(note.better().get(0)), note.alsoGood().stream())
                .toList();
    }

    /** The same on every page that holds this mistake. Browsers store progress under it, so it may never change. */
    String id() {
        String identity = Fen.format(position, true) + " " + UciMove.format(played, true);
        return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().substring(24);
    }
}
