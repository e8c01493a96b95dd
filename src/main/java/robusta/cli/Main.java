package robusta.cli;

/** The entry point. It names no picocli or Logback class, so that neither loads unless a command needs it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(RobustaCommand.run(args));
    }
}
