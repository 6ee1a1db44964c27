package groupscope.rig;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The director's handle on one {@link ConsumerMain}, which plays many consumers in turn. */
final class ConsumerJvm {
    static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Process process;
    private final PrintWriter commands;
    private volatile Listener listener = (atUs, event) -> { };
    private volatile CompletableFuture<Void> exit = CompletableFuture.completedFuture(null);
    private volatile boolean killed;

    interface Listener {
        void heard(long atUs, String event);
    }

    ConsumerJvm() throws IOException {
        // A short class path makes for a quicker start.
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(classes|(kafka-clients|slf4j)[^/]*jar)"))
            .collect(Collectors.joining(File.pathSeparator));
        process = new ProcessBuilder(JAVA, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData", "-XX:+AlwaysPreTouch", "-Xms48m", "-Xmx48m", "-XX:MetaspaceSize=64m",
            "-cp", classPath, ConsumerMain.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT).start();
        commands = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        Clock.daemon("reports", this::readReports);
    }

    private void readReports() {
        try (BufferedReader reports = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = reports.readLine(); line != null; line = reports.readLine()) {
                String[] timeAndEvent = line.split(" ", 2);
                listener.heard(Long.parseLong(timeAndEvent[0]), timeAndEvent[1]);
                if (timeAndEvent[1].startsWith("exited")) {
                    exit.complete(null);
                }
            }
        } catch (IOException | RuntimeException error) {
            exit.completeExceptionally(error);
        }
        if (killed) {
            exit.complete(null);
        } else {
            exit.completeExceptionally(new IOException("a consumer's JVM died by itself"));
        }
    }

    void start(Map<String, Object> settings, Listener newListener) {
        listener = newListener;
        exit = new CompletableFuture<>();
        send("start", settings.entrySet().stream().map(Object::toString).toList());
    }

    void send(String command, List<?> arguments) {
        commands.println(command
            + arguments.stream().map(argument -> "\t" + argument).collect(Collectors.joining()));
    }

    /** Completes when the consumer has closed or died, and its last report has been heard. */
    CompletableFuture<Void> exit() {
        return exit;
    }

    /** SIGKILL. Through the handle, which leaves the pipe open for the last reports. */
    void kill() {
        killed = true;
        process.toHandle().destroyForcibly();
    }

    /** Java cannot send SIGSTOP or SIGCONT itself. */
    void signal(String name) {
        try {
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().onExit().join();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    boolean isKilled() {
        return killed;
    }
}
