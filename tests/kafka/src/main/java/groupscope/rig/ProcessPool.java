package groupscope.rig;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.NewTopic;

/** Processes that have already been consumers, so that loading code does not blur a take. */
final class ProcessPool {
    private static final String TOPIC = "warm-up";
    private static final int RECORDS = 300;

    private final Broker broker;
    private final boolean prints;
    private final List<ConsumerProcess> processes = new ArrayList<>();

    ProcessPool(Broker broker, boolean prints) throws Exception {
        this.prints = prints;
        this.broker = broker;
        broker.admin().createTopics(List.of(new NewTopic(TOPIC, 1, (short) 1))).all().get();
        try (Feed feed = new Feed(broker, TOPIC, new Plan.Topic(TOPIC, 1, 0, RECORDS, 1, null))) {
            feed.writeBacklog();
        }
    }

    /** An idle process for each of {@code clients}, in their order. Replaces those that were killed. */
    List<ConsumerProcess> lend(List<Client> clients) throws IOException {
        processes.removeIf(ConsumerProcess::isKilled);
        List<ConsumerProcess> lent = new ArrayList<>();
        List<CompletableFuture<Void>> warmUps = new ArrayList<>();
        for (Client client : clients) {
            ConsumerProcess process = processes.stream()
                .filter(each -> each.client() == client && !lent.contains(each)).findFirst().orElse(null);
            if (process == null) {
                process = new ConsumerProcess(client, prints);
                processes.add(process);
                warmUps.add(warmUp(process));
            }
            lent.add(process);
        }
        warmUps.forEach(CompletableFuture::join);
        return lent;
    }

    private CompletableFuture<Void> warmUp(ConsumerProcess process) {
        CompletableFuture<Void> warmUp = CompletableFuture.completedFuture(null);
        for (String protocol : process.client().protocols()) {
            warmUp = warmUp.thenCompose(done -> consumeInThrowawayGroup(process.newSeat(), protocol));
        }
        return warmUp.orTimeout(10, TimeUnit.MINUTES);
    }

    private CompletableFuture<Void> consumeInThrowawayGroup(Seat seat, String protocol) {
        Client client = seat.process().client();
        Map<String, Object> settings = new HashMap<>(broker.consumerSettings(false));
        settings.putAll(Map.of("group.id", TOPIC + UUID.randomUUID(), "group.protocol", protocol,
            "auto.offset.reset", "earliest", "max.poll.records", 10, Application.OWN + "client", client,
            Application.OWN + "topics", TOPIC, Application.OWN + "commit", "AfterBatch"));
        if (protocol.equals("classic")) {
            settings.put("partition.assignment.strategy",
                Profile.assignorClass(Client.OLDER_JAR == null ? "CooperativeSticky" : "Range"));
        }
        seat.start(settings, (atUs, event) -> {
            if (event.equals("record " + TOPIC + "-0 " + (RECORDS - 1))) {
                seat.send("stop", List.of());
            }
        });
        return seat.exit();
    }
}
