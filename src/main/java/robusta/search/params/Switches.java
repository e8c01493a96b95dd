package robusta.search.params;

/** The techniques that a tuning run can switch off, to measure what each is worth. */
public final class Switches {
    public static final Tunable MATE_DISTANCE = Tunable.onOff("UseMateDistance");
    public static final Tunable UPCOMING_REPETITION = Tunable.onOff("UseUpcomingRepetition");
    public static final Tunable HASH_CUTOFFS = Tunable.onOff("UseHashCutoffs");
    public static final Tunable REVERSE_FUTILITY = Tunable.onOff("UseReverseFutility");
    public static final Tunable RAZORING = Tunable.onOff("UseRazoring");
    public static final Tunable NULL_MOVE = Tunable.onOff("UseNullMove");
    public static final Tunable PROBCUT = Tunable.onOff("UseProbcut");
    public static final Tunable ITERATIVE_REDUCTIONS = Tunable.onOff("UseIterativeReductions");
    public static final Tunable HINDSIGHT = Tunable.onOff("UseHindsight");
    public static final Tunable LATE_MOVE_PRUNING = Tunable.onOff("UseLateMovePruning");
    public static final Tunable FUTILITY = Tunable.onOff("UseFutility");
    public static final Tunable CAPTURE_FUTILITY = Tunable.onOff("UseCaptureFutility");
    public static final Tunable HISTORY_PRUNING = Tunable.onOff("UseHistoryPruning");
    public static final Tunable SEE_PRUNING = Tunable.onOff("UseSeePruning");
    public static final Tunable SINGULAR_EXTENSIONS = Tunable.onOff("UseSingularExtensions");
    public static final Tunable MULTI_CUT = Tunable.onOff("UseMultiCut");
    public static final Tunable NEGATIVE_EXTENSIONS = Tunable.onOff("UseNegativeExtensions");
    public static final Tunable LATE_MOVE_REDUCTIONS = Tunable.onOff("UseLateMoveReductions");
    public static final Tunable REDUCTION_AFTER_BEST = Tunable.onOff("UseReductionAfterBest");
    public static final Tunable MODEST_CUTOFFS = Tunable.onOff("UseModestCutoffs");
    public static final Tunable DELTA_PRUNING = Tunable.onOff("UseDeltaPruning");
    public static final Tunable QUIESCENCE_PRUNING = Tunable.onOff("UseQuiescencePruning");
    public static final Tunable HISTORY = Tunable.onOff("UseHistory");
    public static final Tunable SURPRISE_HISTORY = Tunable.onOff("UseSurpriseHistory");
    public static final Tunable VERIFICATION_HISTORY = Tunable.onOff("UseVerificationHistory");
    public static final Tunable PV_HISTORY = Tunable.onOff("UsePvHistory");
    public static final Tunable KILLERS = Tunable.onOff("UseKillers");
    public static final Tunable CORRECTIONS = Tunable.onOff("UseCorrections");
    public static final Tunable ASPIRATION = Tunable.onOff("UseAspiration");

    private Switches() {}

    /** Does nothing but initialise this class, which registers its tunables. */
    static void load() {}
}
