package robusta.engine;

import java.util.ArrayList;
import java.util.List;
import robusta.notation.NotationException;
import robusta.search.hash.TranspositionTable;
import robusta.search.params.Tunable;

/** The engine's options by name. Listing them loads nothing large, so that a GUI gets its answer at once. */
public final class Options {
    public static final Option HASH = Option.spin("Hash", 64, 1, TranspositionTable.MAX_MEGABYTES);
    public static final Option THREADS = Option.spin("Threads", 1, 1, 1024);
    public static final Option MULTI_PV = Option.spin("MultiPV", 1, 1, 256);
    public static final Option CLEAR_HASH = Option.button("Clear Hash");
    public static final Option EVAL_FILE = Option.string("EvalFile");
    public static final Option LIMIT_STRENGTH = Option.check("UCI_LimitStrength", false);
    public static final Option ELO = Option.spin("UCI_Elo", 1500, Level.MIN_ELO, Level.MAX_ELO);
    public static final Option SYZYGY_PATH = Option.string("SyzygyPath");
    public static final Option SYZYGY_PROBE_LIMIT = Option.spin("SyzygyProbeLimit", 7, 0, 7);
    public static final Option SYZYGY_FIFTY_MOVE_RULE = Option.check("Syzygy50MoveRule", true);
    public static final Option OWN_BOOK = Option.check("OwnBook", false);
    public static final Option BOOK_FILE = Option.string("BookFile");

    private Options() {}

    public static List<Option> all() {
        List<Option> all =
                new ArrayList<>(List.of(HASH, THREADS, MULTI_PV, CLEAR_HASH, EVAL_FILE, LIMIT_STRENGTH, ELO));
        all.addAll(List.of(SYZYGY_PATH, SYZYGY_PROBE_LIMIT, SYZYGY_FIFTY_MOVE_RULE, OWN_BOOK, BOOK_FILE));
        if (Tunable.TUNING) {
            for (Tunable tunable : Tunable.all()) {
                all.add(optionFor(tunable));
            }
        }
        return all;
    }

    /** Sets an option from text, or throws {@link OptionException}. Names match in any case. */
    public static void set(Engine engine, String name, String value) {
        if (HASH.isNamed(name)) {
            engine.setHash(HASH.number(value));
        } else if (THREADS.isNamed(name)) {
            engine.setThreads(THREADS.number(value));
        } else if (MULTI_PV.isNamed(name)) {
            engine.setMultiPv(MULTI_PV.number(value));
        } else if (CLEAR_HASH.isNamed(name)) {
            engine.clear();
        } else if (EVAL_FILE.isNamed(name)) {
            engine.setEvalFile(value);
        } else if (LIMIT_STRENGTH.isNamed(name)) {
            engine.setLimitStrength(LIMIT_STRENGTH.flag(value));
        } else if (ELO.isNamed(name)) {
            engine.setElo(ELO.number(value));
        } else if (SYZYGY_PATH.isNamed(name)) {
            engine.setSyzygyPath(value);
        } else if (SYZYGY_PROBE_LIMIT.isNamed(name)) {
            engine.setSyzygyProbeLimit(SYZYGY_PROBE_LIMIT.number(value));
        } else if (SYZYGY_FIFTY_MOVE_RULE.isNamed(name)) {
            engine.setSyzygyFiftyMoveRule(SYZYGY_FIFTY_MOVE_RULE.flag(value));
        } else if (OWN_BOOK.isNamed(name)) {
            engine.setOwnBook(OWN_BOOK.flag(value));
        } else if (BOOK_FILE.isNamed(name)) {
            engine.setBookFile(value);
        } else {
            tune(name, value);
        }
    }

    /** Unlike every other option, a tunable is shared by all the engines of a JVM. */
    private static void tune(String name, String value) {
        for (Tunable tunable : Tunable.TUNING ? Tunable.all() : List.<Tunable>of()) {
            Option option = optionFor(tunable);
            if (option.isNamed(name)) {
                tunable.set(option.number(value));
                return;
            }
        }
        throw new OptionException("there is no option " + NotationException.quote(name));
    }

    private static Option optionFor(Tunable tunable) {
        return Option.spin(tunable.name(), tunable.base(), tunable.min(), tunable.max());
    }
}
