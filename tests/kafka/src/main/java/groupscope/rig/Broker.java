package groupscope.rig;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.internals.Topic;
import org.apache.kafka.common.utils.Time;

/** One KRaft broker and controller inside this process, on loopback only. It ends with the process. */
final class Broker {
    static final InetAddress LOOPBACK = new InetSocketAddress("127.0.0.1", 0).getAddress();

    private final String address;
    private final Relay relay;
    private final Admin admin;
    private final List<Journal> journals = new CopyOnWriteArrayList<>();

    Broker(Path folder, boolean prints) throws Exception {
        LogTap.install(List.of("org.apache.kafka.coordinator.group.GroupMetadataManager"), prints, event -> {
            long atUs = Clock.nowUs();
            journals.forEach(journal -> journal.brokerLogged(atUs, event));
        });
        String controller;
        String behindRelay;
        try (ServerSocket first = new ServerSocket(0, 1, LOOPBACK);
             ServerSocket second = new ServerSocket(0, 1, LOOPBACK);
             ServerSocket third = new ServerSocket(0, 1, LOOPBACK)) {
            address = addressOf(first.getLocalPort());
            controller = addressOf(second.getLocalPort());
            behindRelay = addressOf(third.getLocalPort());
            relay = new Relay(third.getLocalPort());
        }
        Properties config = new Properties();
        try (var defaults = Broker.class.getResourceAsStream("/broker.properties")) {
            config.load(defaults);
        }
        config.put("listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller
            + ",RELAYED://" + behindRelay);
        // Clients go wherever the broker says that it is, so it has to name the relay.
        config.put("advertised.listeners", "PLAINTEXT://" + address + ",RELAYED://" + addressOf(relay.port()));
        config.put("controller.quorum.voters", "1@" + controller);
        config.put("log.dirs", folder.resolve("data").toString());
        format(folder.resolve("broker.properties"), config);
        new KafkaRaftServer(KafkaConfig.fromProps(config), Time.SYSTEM).startup();

        admin = Admin.create(Map.of("bootstrap.servers", address, "retry.backoff.ms", "10"));
        admin.createTopics(List.of(new NewTopic(Topic.GROUP_METADATA_TOPIC_NAME, 1, (short) 1)))
            .all().get();
        Clock.probeLateness(lateUs -> journals.forEach(journal -> journal.late(Clock.nowUs(), lateUs)));
    }

    private static String addressOf(int port) {
        return LOOPBACK.getHostAddress() + ":" + port;
    }

    private static void format(Path file, Properties config) throws IOException {
        try (Writer writer = Files.newBufferedWriter(file)) {
            config.store(writer, null);
        }
        String[] arguments = {"format", "--cluster-id=" + Uuid.randomUuid(), "--config=" + file};
        if (StorageTool.execute(arguments, new PrintStream(OutputStream.nullOutputStream())) != 0) {
            throw new IOException("could not format the broker's storage");
        }
    }

    String address() {
        return address;
    }

    Relay relay() {
        return relay;
    }

    Admin admin() {
        return admin;
    }

    void configureGroup(String group, Map<String, String> settings) throws Exception {
        List<AlterConfigOp> changes = settings.entrySet().stream()
            .map(setting -> new ConfigEntry(setting.getKey(), setting.getValue()))
            .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET)).toList();
        admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.GROUP, group), changes))
            .all().get();
    }

    /** The journals that hear the coordinator's log and this process's lateness. */
    List<Journal> journals() {
        return journals;
    }

    /** What every consumer needs. None of it changes how a group behaves. */
    Map<String, Object> consumerSettings(boolean isRelayed) {
        return Map.of("bootstrap.servers", isRelayed ? addressOf(relay.port()) : address,
            "enable.metrics.push", false, "metric.reporters", "",
            "interceptor.classes", CommitWitness.class.getName());
    }
}
