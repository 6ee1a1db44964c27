package groupscope.rig;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Saves what Kafka's own command-line tools print, as samples for the importers. */
final class ToolOutput {
    private static final String GROUPS = "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand";
    private static final String TOPICS = "org.apache.kafka.tools.TopicCommand";
    private static final List<String> VIEWS = List.of("offsets", "members", "state");

    private final Broker broker;
    private final Path folder;

    ToolOutput(Broker broker, Path folder) {
        this.broker = broker;
        this.folder = folder;
    }

    void describe(List<String> groups) throws IOException {
        run("topics", TOPICS);
        run("all-groups", GROUPS, "--all-groups");
        for (String group : groups) {
            for (String view : VIEWS) {
                run(group + "-" + view, GROUPS, "--group", group, "--" + view);
                run(group + "-" + view + "-verbose", GROUPS, "--group", group, "--" + view, "--verbose");
            }
        }
    }

    /** Both output streams go to the file, as they would to a terminal. */
    private void run(String name, String tool, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(Client.JAVA_COMMAND, "-XX:TieredStopAtLevel=1",
            "-Djava.util.logging.config.file=/dev/null", "-cp", System.getProperty("java.class.path"),
            tool, "--bootstrap-server", broker.address(), "--describe"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".txt").toFile()).start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("the tool failed: see " + name + ".txt");
        }
    }
}
