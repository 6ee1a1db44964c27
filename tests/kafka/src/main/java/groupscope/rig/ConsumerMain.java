package groupscope.rig;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A JVM of consumers: obeys commands on standard input, and reports on standard output. */
public final class ConsumerMain {
    /** Unbuffered, so that a kill loses nothing. */
    private static final OutputStream REPORTS = new FileOutputStream(FileDescriptor.out);
    private static final String INTERNALS = "org.apache.kafka.clients.consumer.internals.";
    /** Whose thread this is. A consumer's threads, and those that Kafka starts for it, inherit it. */
    private static final ThreadLocal<String> SEAT = new InheritableThreadLocal<>();

    private ConsumerMain() {
    }

    public static void main(String[] args) throws IOException {
        LogTap.install(
            List.of(INTERNALS + "ConsumerCoordinator", INTERNALS + "SubscriptionState",
                INTERNALS + "ConsumerMembershipManager", INTERNALS + "CommitRequestManager",
                INTERNALS + "ConsumerHeartbeatRequestManager", INTERNALS + "AbstractCoordinator",
                "org.springframework.kafka.listener.KafkaMessageListenerContainer"),
            System.getenv(PrintedLogs.VARIABLE) != null, ConsumerMain::report);
        BufferedReader commands =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Map<String, Application> applications = new HashMap<>();
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            List<String> words = List.of(line.split("\t"));
            List<String> arguments = words.subList(2, words.size());
            SEAT.set(words.get(0));
            Application application = applications.get(SEAT.get());
            if (application == null && !words.get(1).equals("start")) {
                continue;
            }
            switch (words.get(1)) {
                case "start" -> applications.put(SEAT.get(), start(settings(arguments)));
                case "stop" -> application.stop();
                case "abandon" -> application.abandon();
                case "subscribe" -> ((PollLoop) application).subscribe(arguments);
                case "pace" -> application.handler.pace(Long.parseLong(arguments.get(0)));
                case "stall" -> ((PollLoop) application).stall(Long.parseLong(arguments.get(0)));
                case "poison" -> application.handler.poison(arguments.get(0));
                default -> throw new IllegalArgumentException("unknown command: " + line);
            }
            applications.values().removeIf(Application::hasExited);
        }
        Runtime.getRuntime().halt(0);
    }

    private static Application start(Map<String, String> settings) {
        return Client.valueOf(settings.get(Application.OWN + "client")) == Client.SPRING
            ? SpringListener.start(settings) : PollLoop.start(settings);
    }

    private static Map<String, String> settings(List<String> pairs) {
        Map<String, String> settings = new HashMap<>();
        for (String pair : pairs) {
            String[] keyAndValue = pair.split("=", 2);
            settings.put(keyAndValue[0], keyAndValue[1]);
        }
        return settings;
    }

    static synchronized void report(String event) {
        if (SEAT.get() == null) {
            return;
        }
        try {
            String line = Clock.nowUs() + " " + SEAT.get() + " " + event + "\n";
            REPORTS.write(line.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
