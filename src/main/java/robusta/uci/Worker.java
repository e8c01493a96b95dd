package robusta.uci;

import java.util.concurrent.CountDownLatch;
import robusta.engine.WarmUp;

/** Sets the engine up, then carries out the queued commands in order. */
final class Worker implements Runnable {
    private final TaskQueue tasks;
    private final Output output;
    private final WarmUp warmUp;
    private final CountDownLatch setUp;
    private final CountDownLatch sessionEnd;

    Worker(TaskQueue tasks, Output output, WarmUp warmUp, CountDownLatch setUp, CountDownLatch sessionEnd) {
        this.tasks = tasks;
        this.output = output;
        this.warmUp = warmUp;
        this.setUp = setUp;
        this.sessionEnd = sessionEnd;
    }

    @Override
    public void run() {
        try (Interpreter interpreter = new Interpreter(output, warmUp)) {
            setUp.countDown();
            warmUp.start(); // only now, or it would take the processor from the set-up that readyok waits for
            for (Task task = tasks.next(); task != null; task = tasks.next()) {
                task.begin(output);
                String bestMove = interpreter.carryOut(task);
                task.stop(); // first, or an isready that follows the bestmove could find the search still alive
                if (bestMove != null) {
                    output.send(bestMove);
                }
                if (task.command().name().equals("go")) {
                    warmUp.resume();
                }
                tasks.finish();
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error failure) {
            output.failure(failure);
        } finally {
            output.replaceLog(null);
            sessionEnd.countDown();
        }
    }
}
