package robusta.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Calls one engine's listeners, and keeps its latest notices until somebody listens. */
final class Listeners {
    private static final int MAX_UNHEARD = 20;

    private final Set<Thread> listening = ConcurrentHashMap.newKeySet();
    private final List<String> unheard = new ArrayList<>();
    private Consumer<String> notices;

    /** Such a call would wait for the engine, which waits for the listener. */
    void refuseCallFromOne() {
        if (listening.contains(Thread.currentThread())) {
            throw new IllegalStateException("a listener may not call its engine, or wait for its search");
        }
    }

    <T> void tell(Consumer<T> listener, T news) {
        boolean outermost = listening.add(Thread.currentThread());
        try {
            listener.accept(news);
        } finally {
            if (outermost) {
                listening.remove(Thread.currentThread());
            }
        }
    }

    void notice(String text) {
        Consumer<String> listener;
        synchronized (this) {
            listener = notices;
            if (listener == null) {
                if (unheard.size() == MAX_UNHEARD) {
                    unheard.remove(0);
                }
                unheard.add(text);
                return;
            }
        }
        tell(listener, text);
    }

    void onNotice(Consumer<String> listener) {
        List<String> missed;
        synchronized (this) {
            notices = listener;
            missed = takeUnheard();
        }
        missed.forEach(text -> tell(listener, text));
    }

    /** Empty if somebody listens. */
    synchronized List<String> takeUnheard() {
        List<String> taken = List.copyOf(unheard);
        unheard.clear();
        return taken;
    }
}
