package robusta.tablebase;

/** The root moves that the tables leave for the search to choose from, and the result that they keep. */
public final class KeptMoves {
    private final int[] moves;
    private final int wdl;
    private final boolean usedDtz;

    KeptMoves(int[] moves, int wdl, boolean usedDtz) {
        this.moves = moves;
        this.wdl = wdl;
        this.usedDtz = usedDtz;
    }

    /** At least one move, in the candidates' order. */
    public int[] moves() {
        return moves.clone();
    }

    /** The {@link Wdl} result. It allows for the fifty-move count only if {@link #usedDtz}. */
    public int wdl() {
        return wdl;
    }

    /** Whether any choice among the moves converts a win. Otherwise they only keep it, and the search must progress. */
    public boolean usedDtz() {
        return usedDtz;
    }

    /** Whether the search should probe WDL. In other cases all moves would score alike, and the engine would drift. */
    public boolean searchShouldProbe() {
        return !usedDtz && wdl > Wdl.DRAW;
    }
}
