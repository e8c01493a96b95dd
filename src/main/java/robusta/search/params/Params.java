package robusta.search.params;

/** The search's margins and weights: name, value, and the range that a tuner may try. */
public final class Params {
    // Evaluation. A pawn's advantage is worth about 150 units.
    public static final Tunable MATERIAL_SCALE_BASE = Tunable.of("MaterialScaleBase", 900, 700, 1100);
    public static final Tunable MATERIAL_SCALE_PER_OFFICER = Tunable.of("MaterialScalePerOfficer", 16, 0, 32);
    public static final Tunable FIFTY_MOVE_HORIZON = Tunable.of("FiftyMoveHorizon", 220, 120, 400);
    public static final Tunable OPTIMISM = Tunable.of("Optimism", 24, 0, 80);
    public static final Tunable CORRECTION_PAWN_WEIGHT = Tunable.of("CorrectionPawnWeight", 44, 20, 160);
    public static final Tunable CORRECTION_OFFICER_WEIGHT = Tunable.of("CorrectionOfficerWeight", 70, 20, 160);
    public static final Tunable CORRECTION_MOVES_WEIGHT = Tunable.of("CorrectionMovesWeight", 108, 20, 160);

    // Pruning a whole node.
    public static final Tunable REVERSE_FUTILITY_DEPTH = Tunable.of("ReverseFutilityDepth", 10, 4, 14);
    public static final Tunable REVERSE_FUTILITY_MARGIN = Tunable.of("ReverseFutilityMargin", 58, 30, 150);
    public static final Tunable REVERSE_FUTILITY_FLOOR = Tunable.of("ReverseFutilityFloor", 28, 0, 60);
    public static final Tunable RAZORING_DEPTH = Tunable.of("RazoringDepth", 4, 1, 6);
    public static final Tunable RAZORING_MARGIN = Tunable.of("RazoringMargin", 290, 150, 500);
    public static final Tunable NULL_MOVE_DEPTH = Tunable.of("NullMoveDepth", 3, 2, 5);
    public static final Tunable NULL_MOVE_LEAD = Tunable.of("NullMoveLead", 110, 0, 300);
    public static final Tunable NULL_MOVE_LEAD_PER_PLY = Tunable.of("NullMoveLeadPerPly", 18, 5, 40);
    public static final Tunable NULL_MOVE_REDUCTION = Tunable.of("NullMoveReduction", 4, 2, 6);
    public static final Tunable NULL_MOVE_PLIES_PER_REDUCTION = Tunable.of("NullMovePliesPerReduction", 3, 2, 6);
    public static final Tunable NULL_MOVE_LEAD_PER_REDUCTION = Tunable.of("NullMoveLeadPerReduction", 135, 100, 400);
    public static final Tunable NULL_MOVE_VERIFY_DEPTH = Tunable.of("NullMoveVerifyDepth", 15, 8, 20);
    public static final Tunable PROBCUT_DEPTH = Tunable.of("ProbcutDepth", 5, 5, 8);
    public static final Tunable PROBCUT_MARGIN = Tunable.of("ProbcutMargin", 220, 100, 350);
    public static final Tunable PROBCUT_IMPROVING = Tunable.of("ProbcutImproving", 50, 0, 100);
    public static final Tunable ITERATIVE_REDUCTION_DEPTH = Tunable.of("IterativeReductionDepth", 4, 2, 8);
    public static final Tunable IMPROVING_LEAD = Tunable.of("ImprovingLead", 20, 0, 100);
    public static final Tunable HINDSIGHT_MARGIN = Tunable.of("HindsightMargin", 70, 20, 250);

    // Pruning single moves. The late-move scale and history count sixteenths of a move.
    public static final Tunable LATE_MOVE_BASE = Tunable.of("LateMoveBase", 4, 1, 8);
    public static final Tunable LATE_MOVE_SCALE = Tunable.of("LateMoveScale", 18, 8, 32);
    public static final Tunable LATE_MOVE_HISTORY_DIVISOR = Tunable.of("LateMoveHistoryDivisor", 228, 64, 1024);
    public static final Tunable FUTILITY_DEPTH = Tunable.of("FutilityDepth", 10, 4, 14);
    public static final Tunable FUTILITY_BASE = Tunable.of("FutilityBase", 55, 0, 300);
    public static final Tunable FUTILITY_MARGIN = Tunable.of("FutilityMargin", 92, 50, 200);
    public static final Tunable FUTILITY_HISTORY_DIVISOR = Tunable.of("FutilityHistoryDivisor", 100, 32, 512);
    public static final Tunable CAPTURE_FUTILITY_DEPTH = Tunable.of("CaptureFutilityDepth", 6, 2, 10);
    public static final Tunable CAPTURE_FUTILITY_MARGIN = Tunable.of("CaptureFutilityMargin", 90, 60, 250);
    public static final Tunable HISTORY_PRUNING_DEPTH = Tunable.of("HistoryPruningDepth", 5, 2, 8);
    public static final Tunable HISTORY_PRUNING_MARGIN = Tunable.of("HistoryPruningMargin", 3700, 1000, 8000);
    public static final Tunable SEE_QUIET_MARGIN = Tunable.of("SeeQuietMargin", 31, 8, 50);
    public static final Tunable SEE_NOISY_MARGIN = Tunable.of("SeeNoisyMargin", 112, 40, 200);
    public static final Tunable SEE_HISTORY_DIVISOR = Tunable.of("SeeHistoryDivisor", 48, 16, 128);
    public static final Tunable SEE_QUIET_HISTORY_DIVISOR = Tunable.of("SeeQuietHistoryDivisor", 128, 32, 512);
    public static final Tunable DELTA_MARGIN = Tunable.of("DeltaMargin", 195, 80, 400);
    public static final Tunable QUIESCENCE_SEE_MARGIN = Tunable.of("QuiescenceSeeMargin", 60, 0, 150);

    // Singular extensions. The margin is in sixteenths of a unit per ply.
    public static final Tunable SINGULAR_DEPTH = Tunable.of("SingularDepth", 6, 4, 10);
    public static final Tunable SINGULAR_MARGIN = Tunable.of("SingularMargin", 16, 6, 40);
    public static final Tunable LIKELY_SINGULAR_MARGIN = Tunable.of("LikelySingularMargin", 25, 0, 100);
    public static final Tunable DOUBLE_EXTENSION_MARGIN = Tunable.of("DoubleExtensionMargin", 14, 0, 50);
    public static final Tunable TRIPLE_EXTENSION_MARGIN = Tunable.of("TripleExtensionMargin", 65, 30, 200);

    // Late move reductions, in 1,024ths of a ply.
    public static final Tunable REDUCTION_QUIET_BASE = Tunable.of("ReductionQuietBase", 1000, 0, 1600);
    public static final Tunable REDUCTION_NOISY_BASE = Tunable.of("ReductionNoisyBase", -300, -800, 1000);
    public static final Tunable REDUCTION_QUIET_SCALE = Tunable.of("ReductionQuietScale", 450, 250, 650);
    public static final Tunable REDUCTION_NOISY_SCALE = Tunable.of("ReductionNoisyScale", 305, 150, 550);
    public static final Tunable REDUCTION_CUT_NODE = Tunable.of("ReductionCutNode", 1950, 500, 3000);
    public static final Tunable REDUCTION_NOT_IMPROVING = Tunable.of("ReductionNotImproving", 700, 0, 1500);
    public static final Tunable REDUCTION_NOISY_HASH_MOVE = Tunable.of("ReductionNoisyHashMove", 900, 0, 1800);
    public static final Tunable REDUCTION_MANY_CUTOFFS = Tunable.of("ReductionManyCutoffs", 800, 0, 1600);
    public static final Tunable REDUCTION_PV = Tunable.of("ReductionPv", 700, 0, 1600);
    public static final Tunable REDUCTION_WAS_PV = Tunable.of("ReductionWasPv", 900, 0, 1800);
    public static final Tunable REDUCTION_DEEP_PV = Tunable.of("ReductionDeepPv", 500, 0, 1200);
    public static final Tunable REDUCTION_CHECK = Tunable.of("ReductionCheck", 1200, 0, 2000);
    public static final Tunable REDUCTION_KILLER = Tunable.of("ReductionKiller", 820, 0, 1600);
    public static final Tunable REDUCTION_PER_CORRECTION = Tunable.of("ReductionPerCorrection", 5, 0, 15);
    public static final Tunable REDUCTION_QUIET_HISTORY = Tunable.of("ReductionQuietHistory", 110, 30, 250);
    public static final Tunable REDUCTION_NOISY_HISTORY = Tunable.of("ReductionNoisyHistory", 128, 30, 250);
    public static final Tunable DEEPER_MARGIN = Tunable.of("DeeperMargin", 60, 10, 120);
    public static final Tunable SHALLOWER_MARGIN = Tunable.of("ShallowerMargin", 5, 0, 30);

    // Histories and move order.
    public static final Tunable HISTORY_BONUS_PER_PLY = Tunable.of("HistoryBonusPerPly", 360, 80, 500);
    public static final Tunable HISTORY_BONUS_MAX = Tunable.of("HistoryBonusMax", 2556, 1000, 4000);
    public static final Tunable HISTORY_PENALTY_PER_PLY = Tunable.of("HistoryPenaltyPerPly", 295, 80, 500);
    public static final Tunable HISTORY_PENALTY_MAX = Tunable.of("HistoryPenaltyMax", 1350, 800, 4000);
    public static final Tunable HISTORY_SURPRISE_MARGIN = Tunable.of("HistorySurpriseMargin", 90, 20, 250);
    public static final Tunable HISTORY_COLLAPSE_MARGIN = Tunable.of("HistoryCollapseMargin", 110, 30, 300);
    public static final Tunable HISTORY_PER_EVALUATION = Tunable.of("HistoryPerEvaluation", 6, 0, 16);
    public static final Tunable ORDER_CHECK_BONUS = Tunable.of("OrderCheckBonus", 11000, 0, 20000);
    public static final Tunable ORDER_PAWN_THREAT = Tunable.of("OrderPawnThreat", 6800, 0, 25000);
    public static final Tunable ORDER_ROOK_AT_RISK = Tunable.of("OrderRookAtRisk", 11000, 0, 25000);
    public static final Tunable ORDER_QUEEN_AT_RISK = Tunable.of("OrderQueenAtRisk", 17000, 0, 30000);
    public static final Tunable ORDER_ATTACK_BONUS = Tunable.of("OrderAttackBonus", 5000, 0, 10000);

    // The root, and time in thousandths.
    public static final Tunable ASPIRATION_WINDOW = Tunable.of("AspirationWindow", 14, 5, 40);
    public static final Tunable TIME_CLOCK_SHARE = Tunable.of("TimeClockShare", 25, 10, 80);
    public static final Tunable TIME_CLOCK_SHARE_RISE = Tunable.of("TimeClockShareRise", 30, 0, 60);
    public static final Tunable TIME_INCREMENT_SHARE = Tunable.of("TimeIncrementShare", 750, 400, 1000);
    public static final Tunable TIME_NODE_BASE = Tunable.of("TimeNodeBase", 2500, 1800, 3200);
    public static final Tunable TIME_NODE_SLOPE = Tunable.of("TimeNodeSlope", 1800, 1000, 2400);
    public static final Tunable TIME_UNSTABLE_MOVE = Tunable.of("TimeUnstableMove", 1200, 1000, 1600);
    public static final Tunable TIME_PER_STABLE_ITERATION = Tunable.of("TimePerStableIteration", 45, 10, 80);
    public static final Tunable TIME_PER_CHANGE = Tunable.of("TimePerChange", 120, 0, 400);
    public static final Tunable TIME_PER_SCORE_DROP = Tunable.of("TimePerScoreDrop", 8, 0, 25);

    private Params() {}

    /** Does nothing but initialise this class, which registers its tunables. */
    static void load() {}
}
