package robusta.play;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import robusta.api.ChessEngine;
import robusta.api.GameState;
import robusta.api.SearchLimits;

/** The engine at one level. It warms up while the person looks at the board. */
public final class Opponent implements AutoCloseable {
    private static final String LIMIT_STRENGTH = "UCI_LimitStrength";
    private static final SearchLimits HINT = SearchLimits.NONE.withNodes(100_000);

    private final int elo;
    private final CompletableFuture<ChessEngine> engine;

    public Opponent(int elo) {
        this.elo = elo;
        this.engine = CompletableFuture.supplyAsync(
                () -> ChessEngine.open(Map.of("Hash", "16", LIMIT_STRENGTH, "true", "UCI_Elo", Integer.toString(elo))));
    }

    int elo() {
        return elo;
    }

    void awaitReady() {
        engine.join();
    }

    String move(GameState game, SearchLimits limits) {
        return engine.join().search(game, limits).bestMove().orElseThrow();
    }

    /** The best move at full strength. */
    String hint(GameState game) {
        engine.join().setOption(LIMIT_STRENGTH, "false");
        String move = move(game, HINT);
        engine.join().setOption(LIMIT_STRENGTH, "true");
        return move;
    }

    /** Does not wait for an engine that has yet to open. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // nobody is left to hear of a failure
    public void close() {
        engine.thenAccept(ChessEngine::close);
    }
}
