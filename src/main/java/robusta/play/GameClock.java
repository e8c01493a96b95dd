package robusta.play;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.api.Side;
import robusta.notation.NotationException;

/** A chess clock with an increment. */
public final class GameClock {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4}(?:[.,]\\d{1,3})?)(?: *[+|] *(\\d{1,4}))?");

    private final Duration initial;
    private final Duration increment;
    private final LongSupplier nanoTime;
    private final Map<Side, Duration> remaining = new EnumMap<>(Side.class);
    private Side running;
    private long startNanos;

    private GameClock(Duration initial, Duration increment, LongSupplier nanoTime) {
        this.initial = initial;
        this.increment = increment;
        this.nanoTime = nanoTime;
        remaining.put(Side.WHITE, initial);
        remaining.put(Side.BLACK, initial);
    }

    /** Reads minutes, and seconds added for each move: {@code 10+5}. Throws {@link IllegalArgumentException}. */
    public static GameClock parse(String text, LongSupplier nanoTime) {
        Matcher parts = FORM.matcher(text.strip());
        long millis =
                parts.matches() ? Math.round(Double.parseDouble(parts.group(1).replace(',', '.')) * 60_000) : 0;
        if (millis == 0) {
            throw new IllegalArgumentException(
                    NotationException.quote(text) + " is no clock; 10+5 means ten minutes, and five seconds a move");
        }
        long seconds = parts.group(2) == null ? 0 : Long.parseLong(parts.group(2));
        return new GameClock(Duration.ofMillis(millis), Duration.ofSeconds(seconds), nanoTime);
    }

    /** Runs this side's time, unless it runs already. */
    void start(Side side) {
        if (running != side) {
            running = side;
            startNanos = nanoTime.getAsLong();
        }
    }

    /** Ends the running side's move. Returns false, and adds nothing, if its time has run out. */
    boolean press() {
        Duration left = remaining(running);
        remaining.put(running, left.isZero() ? left : left.plus(increment));
        running = null;
        return !left.isZero();
    }

    /** Never negative. */
    Duration remaining(Side side) {
        Duration left = remaining.get(side).minusNanos(side == running ? nanoTime.getAsLong() - startNanos : 0);
        return left.isNegative() ? Duration.ZERO : left;
    }

    Duration increment() {
        return increment;
    }

    /** The value of PGN's TimeControl tag. */
    String timeControl() {
        String seconds =
                BigDecimal.valueOf(initial.toMillis(), 3).stripTrailingZeros().toPlainString();
        return increment.isZero() ? seconds : seconds + "+" + increment.toSeconds();
    }

    String face(Side side) {
        Duration left = remaining(side);
        return String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart());
    }
}
