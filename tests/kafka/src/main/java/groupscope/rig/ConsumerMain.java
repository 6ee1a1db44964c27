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

/** A consumer's own JVM: obeys commands on standard input, and reports on standard output. */
public final class ConsumerMain {
    /** Unbuffered, so that a kill loses nothing. */
    private static final OutputStream REPORTS = new FileOutputStream(FileDescriptor.out);
    private static final String INTERNALS = "org.apache.kafka.clients.consumer.internals.";

    private ConsumerMain() {
    }

    public static void main(String[] args) throws IOException {
        LogTap.install(
            List.of(INTERNALS + "ConsumerCoordinator", INTERNALS + "SubscriptionState",
                INTERNALS + "ConsumerMembershipManager", INTERNALS + "CommitRequestManager",
                INTERNALS + "ConsumerHeartbeatRequestManager"),
            message -> report("log " + message));
        BufferedReader commands =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Application application = null;
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            List<String> words = List.of(line.split("\t"));
            List<String> arguments = words.subList(1, words.size());
            switch (words.get(0)) {
                case "start" -> application = Application.start(settings(arguments));
                case "stop" -> application.stop();
                case "abandon" -> application.abandon();
                case "subscribe" -> application.subscribe(arguments);
                case "pace" -> application.pace(Long.parseLong(arguments.get(0)));
                case "stall" -> application.stall(Long.parseLong(arguments.get(0)));
                default -> throw new IllegalArgumentException("unknown command: " + line);
            }
        }
        Runtime.getRuntime().halt(0);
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
        try {
            REPORTS.write((Clock.nowUs() + " " + event + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
