package groupscope.rig;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The director's handle on one process of a client, which plays many consumers, in turn or together. */
final class ConsumerProcess {
    private final Client client;
    private final Process process;
    private final PrintWriter commands;
    private final Map<String, Seat> seats = new ConcurrentHashMap<>();
    private volatile boolean killed;

    ConsumerProcess(Client client, boolean prints) throws IOException {
        this.client = client;
        ProcessBuilder builder = new ProcessBuilder(client.command());
        if (prints) {
            builder.environment().put(PrintedLogs.VARIABLE, "1");
        }
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        commands = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        Clock.daemon("reports", this::readReports);
    }

    private void readReports() {
        try (BufferedReader reports = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = reports.readLine(); line != null; line = reports.readLine()) {
                String[] timeSeatAndEvent = line.split(" ", 3);
                seats.get(timeSeatAndEvent[1]).hear(Long.parseLong(timeSeatAndEvent[0]), timeSeatAndEvent[2]);
            }
        } catch (IOException | RuntimeException error) {
            seats.values().forEach(seat -> seat.exit().completeExceptionally(error));
        }
        for (Seat seat : seats.values()) {
            if (killed) {
                seat.exit().complete(null);
            } else {
                seat.exit().completeExceptionally(new IOException("a consumer's process died by itself"));
            }
        }
    }

    synchronized Seat newSeat() {
        String id = Integer.toString(seats.size());
        seats.put(id, new Seat(this, id));
        return seats.get(id);
    }

    void send(String seat, String command, List<?> arguments) {
        commands.println(seat + "\t" + command
            + arguments.stream().map(argument -> "\t" + argument).collect(Collectors.joining()));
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

    Client client() {
        return client;
    }

    boolean isKilled() {
        return killed;
    }
}
