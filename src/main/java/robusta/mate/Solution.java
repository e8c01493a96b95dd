package robusta.mate;

import java.util.List;
import robusta.mate.MateResult.Status;

/**
 * The solution of a direct-mate problem, as problemists write it. Everything in it is proved.
 *
 * @param moves the stipulation: mate within so many moves
 * @param status {@code STOPPED} if keys, tries or variations may be missing
 * @param keys every first move that meets the stipulation, quickest first
 * @param tries every first move that exactly one defence refutes
 */
public record Solution(int moves, Status status, List<Attack> keys, List<Try> tries, long nodes) {
    /**
     * A move that mates in {@code mateIn} moves, itself included, and no fewer. Its lists are all empty if it mates at
     * once, or if the tree is cut here.
     *
     * @param threats the quickest mates if the defender could pass; none after a check, or in zugzwang
     * @param defences the replies that parry every threat
     * @param idleReplies the other replies, after which a threat is carried out
     */
    public record Attack(
            int move, int mateIn, List<Attack> threats, List<Defence> defences, List<Integer> idleReplies) {
        static Attack unfollowed(int move, int mateIn) {
            return new Attack(move, mateIn, List.of(), List.of(), List.of());
        }

        /** Whether the play goes on, but is not given. */
        public boolean isCut() {
            return mateIn > 1 && defences.isEmpty() && idleReplies.isEmpty();
        }
    }

    /** A reply and the quickest mates against it. More than one is a dual. */
    public record Defence(int move, List<Attack> continuations) {}

    /** A first move that fails to one reply only. The play after its threats is not given. */
    public record Try(int move, List<Attack> threats, int refutation) {}
}
