package robusta.uci;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import robusta.engine.WarmUp;
import robusta.notation.NotationException;

/** One dialogue with a GUI. It reads commands, acts on those that cannot wait, and queues the rest for a worker. */
public final class UciSession {
    /** How long {@code quit} lets the commands before it finish, so that a script's last answers are not lost. */
    private static final long QUIT_GRACE_MILLIS = 2000;

    /** How long after the start an {@code isready} with nothing before it waits for the engine to be set up. */
    private static final long SET_UP_GRACE_NANOS = 250_000_000;

    private final long startNanos = System.nanoTime();
    private final CountDownLatch setUp = new CountDownLatch(1);
    private final CommandReader reader;
    private final Output output;
    private final WarmUp warmUp;
    private final TaskQueue tasks = new TaskQueue();
    private final CountDownLatch end = new CountDownLatch(1);

    UciSession(InputStream in, OutputStream out, WarmUp warmUp) {
        this.reader = new CommandReader(in);
        this.output = new Output(out, end);
        this.warmUp = warmUp;
    }

    /** Speaks UCI on stdin and stdout, until {@code quit} or until either is closed. */
    public static void runOnStandardStreams() {
        // System.out would hide a closed pipe.
        new UciSession(System.in, new FileOutputStream(FileDescriptor.out), new WarmUp(true)).run();
    }

    /** The name and version, from the jar's manifest. */
    public static String engineName() {
        return "Robusta "
                + Objects.requireNonNullElse(UciSession.class.getPackage().getImplementationVersion(), "dev");
    }

    /** Reading has a thread of its own, since a read cannot be interrupted when the output closes. */
    void run() {
        startDaemon("robusta-reader", new Reading());
        startDaemon("robusta-worker", new Worker(tasks, output, warmUp, setUp, end));
        try {
            end.await();
        } catch (InterruptedException interrupt) {
            end.countDown();
            Thread.currentThread().interrupt();
        }
        warmUp.cancel();
        stopAll();
        tasks.close();
    }

    private static void startDaemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        thread.start();
    }

    private final class Reading implements Runnable {
        @Override
        public void run() {
            try {
                Command command = reader.read();
                while (command != null && obey(command)) {
                    command = reader.read();
                }
                finish(command != null);
            } catch (InterruptedException | RuntimeException | Error failure) {
                output.failure(failure);
                end.countDown(); // an engine that cannot hear would run for ever
            }
        }
    }

    /** Returns false for {@code quit}. */
    private boolean obey(Command command) throws InterruptedException {
        boolean logged = output.logReceived(command);
        if (command.isTooLong()) {
            refuseLongLine(command);
            return true;
        }
        if (command.isBlankOrComment()) {
            return true;
        }
        if (!command.unknownWords().isEmpty()) {
            String words = NotationException.quote(String.join(" ", command.unknownWords()));
            output.notice("unknown command " + words + "; 'help' lists the commands");
        }
        switch (command.name()) {
            case "", "debug", "register", "quit" -> {}
            case "uci" -> greet();
            case "stop" -> stopAll();
            case "ponderhit" -> tasks.longTasks().forEach(Task::ponderHit);
            case "isready" -> answerWhenReady(command, logged);
            default -> enqueue(command, logged);
        }
        return !command.name().equals("quit");
    }

    private void refuseLongLine(Command command) {
        output.error("a line may be at most 1 MiB long");
        // The old position must not be searched in place of a refused one, and every go needs its bestmove.
        if (command.name().equals("position") || command.name().equals("go")) {
            enqueue(command, true);
        }
    }

    private void greet() {
        List<String> lines = new ArrayList<>();
        lines.add("id name " + engineName());
        lines.add("id author the Robusta authors");
        lines.addAll(UciOptions.declarations());
        lines.add("uciok");
        output.send(lines.toArray(new String[0]));
    }

    private void answerWhenReady(Command command, boolean logged) throws InterruptedException {
        if (tasks.hasLiveSearch() || (tasks.isEmpty() && isSlowToSetUp())) {
            output.send("readyok");
        } else {
            enqueue(command, logged);
        }
    }

    /** A slow machine must not keep a GUI from its first answer. Later commands queue behind the set-up. */
    private boolean isSlowToSetUp() throws InterruptedException {
        return !setUp.await(startNanos + SET_UP_GRACE_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    private void enqueue(Command command, boolean logged) {
        if (command.name().equals("go")) {
            warmUp.pause(); // a clock may be running; the worker resumes it
        }
        tasks.add(new Task(command, logged, tasks.hasLiveSearch()));
    }

    private void stopAll() {
        for (Task task : tasks.longTasks()) {
            task.stop();
        }
    }

    private void finish(boolean quit) throws InterruptedException {
        for (Task task : tasks.longTasks()) {
            if (quit ? task.isSearch() : task.needsInput()) {
                task.stop();
            }
        }
        if (quit) {
            warmUp.cancel();
        }
        tasks.close();
        if (tasks.isEmpty() || (quit && !end.await(QUIT_GRACE_MILLIS, TimeUnit.MILLISECONDS))) {
            end.countDown();
        }
    }
}
