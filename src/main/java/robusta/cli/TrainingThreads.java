package robusta.cli;

import picocli.CommandLine.Option;
import robusta.nnue.VectorModule;

/** The option that datagen and train share: unlike the engine, they take every core unless told otherwise. */
final class TrainingThreads {
    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on.")
    int threads = Runtime.getRuntime().availableProcessors();

    /** The number of threads, once it is sure that they will have the Vector API. */
    int count() {
        BadInputException.requireRange("--threads", threads, 1, 4096);
        if (!VectorModule.load()) {
            throw new BadInputException(
                    "this needs the Vector API: start Java with --add-modules jdk.incubator.vector");
        }
        return threads;
    }
}
