package robusta.search;

/** The techniques that a tuning run can switch off, to measure what each is worth. */
final class Switches {
    static final Tunable MATE_DISTANCE = Tunable.onOff("UseMateDistance");
    static final Tunable UPCOMING_REPETITION = Tunable.onOff("UseUpcomingRepetition");
    static final Tunable HASH_CUTOFFS = Tunable.onOff("UseHashCutoffs");
    static final Tunable REVERSE_FUTILITY = Tunable.onOff("UseReverseFutility");
    static final Tunable RAZORING = Tunable.onOff("UseRazoring");
    static final Tunable NULL_MOVE = Tunable.onOff("UseNullMove");
    static final Tunable PROBCUT = Tunable.onOff("UseProbcut");
    static final Tunable ITERATIVE_REDUCTIONS = Tunable.onOff("UseIterativeReductions");
    static final Tunable HINDSIGHT = Tunable.onOff("UseHindsight");
    static final Tunable LATE_MOVE_PRUNING = Tunable.onOff("UseLateMovePruning");
    static final Tunable FUTILITY = Tunable.onOff("UseFutility");
    static final Tunable CAPTURE_FUTILITY = Tunable.onOff("UseCaptureFutility");
    static final Tunable HISTORY_PRUNING = Tunable.onOff("UseHistoryPruning");
    static final Tunable SEE_PRUNING = Tunable.onOff("UseSeePruning");
    static final Tunable SINGULAR_EXTENSIONS = Tunable.onOff("UseSingularExtensions");
    static final Tunable MULTI_CUT = Tunable.onOff("UseMultiCut");
    static final Tunable NEGATIVE_EXTENSIONS = Tunable.onOff("UseNegativeExtensions");
    static final Tunable LATE_MOVE_REDUCTIONS = Tunable.onOff("UseLateMoveReductions");
    static final Tunable REDUCTION_AFTER_BEST = Tunable.onOff("UseReductionAfterBest");
    static final Tunable MODEST_CUTOFFS = Tunable.onOff("UseModestCutoffs");
    static final Tunable DELTA_PRUNING = Tunable.onOff("UseDeltaPruning");
    static final Tunable QUIESCENCE_PRUNING = Tunable.onOff("UseQuiescencePruning");
    static final Tunable HISTORY = Tunable.onOff("UseHistory");
    static final Tunable SURPRISE_HISTORY = Tunable.onOff("UseSurpriseHistory");
    static final Tunable VERIFICATION_HISTORY = Tunable.onOff("UseVerificationHistory");
    static final Tunable PV_HISTORY = Tunable.onOff("UsePvHistory");
    static final Tunable KILLERS = Tunable.onOff("UseKillers");
    static final Tunable CORRECTIONS = Tunable.onOff("UseCorrections");
    static final Tunable ASPIRATION = Tunable.onOff("UseAspiration");

    private Switches() {}

    /** Does nothing but initialise this class, which registers its tunables. */
    static void load() {}
}
