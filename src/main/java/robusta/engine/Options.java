package robusta.engine;

import java.util.List;
import robusta.search.hash.TranspositionTable;
import robusta.search.params.Tunable;

/** The engine's options, each with its action. Listing them loads nothing large, so that a GUI gets its answer at once. */
public final class Options {
    // Only an option whose range is read elsewhere needs a constant.
    public static final Option HASH = Option.spin("Hash", 64, 1, TranspositionTable.MAX_MEGABYTES);
    public static final Option THREADS = Option.spin("Threads", 1, 1, 1024);
    public static final Option MULTI_PV = Option.spin("MultiPV", 1, 1, 256);
    public static final Option ELO = Option.spin("UCI_Elo", 1500, Level.MIN_ELO, Level.MAX_ELO);
    static final Option SKILL = Option.spin("Skill Level", Handicap.MAX_SKILL, 0, Handicap.MAX_SKILL);
    static final Option PROBE_DEPTH = Option.spin("SyzygyProbeDepth", 1, 1, 100);

    private Options() {}

    /** Offers every option, in the order that a GUI shows them. A listing needs no engine. */
    public static void offerAll(OptionMenu menu, Engine engine) {
        if (menu.offer(HASH)) {
            engine.setHash(menu.number());
        }
        if (menu.offer(THREADS)) {
            engine.setThreads(menu.number());
        }
        if (menu.offer(MULTI_PV)) {
            engine.setMultiPv(menu.number());
        }
        if (menu.offer(Option.button("Clear Hash"))) {
            engine.clear();
        }
        if (menu.offer(Option.string("HashFile"))) {
            engine.hashButtons().setFile(menu.path());
        }
        if (menu.offer(Option.button("Save Hash"))) {
            engine.hashButtons().save();
        }
        if (menu.offer(Option.button("Load Hash"))) {
            engine.hashButtons().load();
        }
        if (menu.offer(Option.string("EvalFile"))) {
            engine.setEvalFile(menu.path());
        }
        if (menu.offer(Option.check("UCI_LimitStrength", false))) {
            engine.setLimitStrength(menu.flag());
        }
        if (menu.offer(ELO)) {
            engine.setElo(menu.number());
        }
        if (menu.offer(SKILL)) {
            engine.setSkillLevel(menu.number());
        }
        if (menu.offer(Option.string("SyzygyPath"))) {
            engine.setSyzygyPath(menu.text());
        }
        if (menu.offer(PROBE_DEPTH)) {
            engine.setSyzygyProbeDepth(menu.number());
        }
        if (menu.offer(Option.spin("SyzygyProbeLimit", Syzygy.MAX_MEN, 0, Syzygy.MAX_MEN))) {
            engine.setSyzygyProbeLimit(menu.number());
        }
        if (menu.offer(Option.check("Syzygy50MoveRule", true))) {
            engine.setSyzygyFiftyMoveRule(menu.flag());
        }
        if (menu.offer(Option.check("OwnBook", false))) {
            engine.setOwnBook(menu.flag());
        }
        if (menu.offer(Option.string("BookFile"))) {
            engine.setBookFile(menu.path());
        }
        if (Tunable.TUNING) {
            offerTunables(menu);
        }
    }

    /** Unlike every other option, a tunable is shared by all the engines of a JVM. */
    private static void offerTunables(OptionMenu menu) {
        for (Tunable tunable : Tunable.all()) {
            if (menu.offer(Option.spin(tunable.name(), tunable.base(), tunable.min(), tunable.max()))) {
                tunable.set(menu.number());
            }
        }
    }

    public static List<Option> all() {
        OptionMenu menu = OptionMenu.listing();
        offerAll(menu, null);
        return menu.offered();
    }

    /** Sets an option from text, or throws {@link OptionException}. Names match in any case. */
    public static void set(Engine engine, String name, String value) {
        OptionMenu menu = OptionMenu.setting(name, value);
        offerAll(menu, engine);
        menu.requirePicked();
    }
}
