package robusta.analysis;

import com.google.gson.JsonObject;

/** What the JSON of the commands have in common. */
public final class ScoreJson {
    /** Rises only if a field changes its meaning or goes. */
    public static final int VERSION = 1;

    private ScoreJson() {}

    public static JsonObject of(Evaluation evaluation) {
        JsonObject json = new JsonObject();
        if (evaluation.isMate()) {
            json.addProperty("mate", evaluation.signedMovesToMate());
        } else {
            json.addProperty("cp", evaluation.centipawns());
        }
        return json;
    }
}
