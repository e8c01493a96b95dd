package robusta.cli;

/** The jar's first class. It alone is compiled for Java 8, so that an old Java gets a sentence and not a stack trace. */
public final class Launcher {
    private static final int OLDEST_JAVA = 17;

    private Launcher() {}

    public static void main(String[] args) {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < OLDEST_JAVA) {
            System.err.println("robusta: this is Java " + version + ", in " + System.getProperty("java.home")
                    + ", but Robusta needs Java " + OLDEST_JAVA + " or newer. Install one, or use the download that"
                    + " includes Java.");
            System.exit(ExitCode.BAD_INPUT);
        }
        Main.main(args);
    }
}
