package robusta.cli;

import robusta.nnue.VectorModule;
import robusta.uci.UciSession;

/** The entry point. It names no picocli or Logback class, so that neither loads unless a command needs it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        VectorModule.trustIndices();
        if (args.length == 0) {
            UciSession.runOnStandardStreams();
            System.exit(ExitCode.DONE);
        }
        System.exit(RobustaCommand.run(args));
    }
}
