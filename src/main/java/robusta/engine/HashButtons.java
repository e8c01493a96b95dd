package robusta.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The options {@code HashFile}, {@code Save Hash} and {@code Load Hash}. */
final class HashButtons {
    private final Engine engine;
    private final Consumer<String> notices;
    private Path file;

    HashButtons(Engine engine, Consumer<String> notices) {
        this.engine = engine;
        this.notices = notices;
    }

    /** Null for none. */
    void setFile(Path newFile) {
        file = newFile;
    }

    void save() {
        requireFile("Save Hash");
        if (engine.hasEmptyHash()) { // a GUI may have cleared it unasked, and the file may hold a night's work
            throw new OptionException("Save Hash: the table is empty, so " + file + " is left as it is");
        }
        try {
            engine.saveHash(file);
        } catch (IOException refused) {
            throw new OptionException("Save Hash: " + refused.getMessage(), refused);
        }
        notices.accept("saved the hash table to " + file);
    }

    void load() {
        requireFile("Load Hash");
        try {
            engine.loadHash(file);
        } catch (IOException refused) {
            throw new OptionException("Load Hash: " + refused.getMessage(), refused);
        }
        notices.accept("loaded the hash table from " + file);
    }

    private void requireFile(String button) {
        if (file == null) {
            throw new OptionException(button + " needs a file: set HashFile first");
        }
    }
}
