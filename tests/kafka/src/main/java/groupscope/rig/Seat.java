package groupscope.rig;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The director's handle on one consumer, from its start to its exit, in some {@link ConsumerProcess}. */
final class Seat {
    private final ConsumerProcess process;
    private final String id;
    private final CompletableFuture<Void> exit = new CompletableFuture<>();
    private volatile Listener listener = (atUs, event) -> { };

    interface Listener {
        void heard(long atUs, String event);
    }

    Seat(ConsumerProcess process, String id) {
        this.process = process;
        this.id = id;
    }

    void start(Map<String, Object> settings, Listener newListener) {
        listener = newListener;
        send("start", settings.entrySet().stream().map(Object::toString).toList());
    }

    void send(String command, List<?> arguments) {
        process.send(id, command, arguments);
    }

    void hear(long atUs, String event) {
        listener.heard(atUs, event);
        if (event.startsWith("exited")) {
            exit.complete(null);
        }
    }

    /** Completes when the consumer has closed or died, and its last report has been heard. */
    CompletableFuture<Void> exit() {
        return exit;
    }

    ConsumerProcess process() {
        return process;
    }
}
