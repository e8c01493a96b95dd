package robusta.uci;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The commands that have been read and not yet answered, oldest first. The oldest may be under way. */
final class TaskQueue {
    private final Deque<Task> tasks = new ArrayDeque<>();

    /** Those that can run for long. They are kept apart, so that a script of many commands is not scanned for each. */
    private final Deque<Task> longTasks = new ArrayDeque<>();

    private boolean closed;

    synchronized void add(Task task) {
        tasks.add(task);
        if (task.command().name().equals("go") || task.command().name().equals("bench")) {
            longTasks.add(task);
        }
        notifyAll();
    }

    /** Waits for a task, which stays queued until it is finished. Null once the queue is closed and empty. */
    synchronized Task next() throws InterruptedException {
        while (tasks.isEmpty() && !closed) {
            wait();
        }
        return tasks.peek();
    }

    synchronized void finish() {
        if (tasks.remove() == longTasks.peek()) {
            longTasks.remove();
        }
    }

    /** No more tasks will come. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }

    synchronized boolean isEmpty() {
        return tasks.isEmpty();
    }

    /** Whether a search that nobody has stopped is under way or waiting. */
    synchronized boolean hasLiveSearch() {
        for (Task task : longTasks) {
            if (task.isLiveSearch()) {
                return true;
            }
        }
        return false;
    }

    /** Every {@code go} and {@code bench}. */
    synchronized List<Task> longTasks() {
        return new ArrayList<>(longTasks);
    }
}
