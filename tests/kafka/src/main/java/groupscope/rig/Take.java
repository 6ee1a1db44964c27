package groupscope.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** One playing of one variant in real time, on topics and groups of its own. */
final class Take {
    static final Executor OWN_THREAD = task -> Clock.daemon("take", task);

    private final Broker broker;
    private final Plan plan;
    private final long durationUs;
    private final String prefix;
    private final Journal journal;
    private final List<ConsumerProcess> spareProcesses;
    private final boolean isSharing;
    private final Map<Client, ConsumerProcess> sharedJvms = new HashMap<>();
    private final int jvmCount;
    private final List<Feed> feeds = new ArrayList<>();
    private final Map<Integer, Seat> seatOfConsumer = new HashMap<>();
    private final List<String> poisons = new ArrayList<>();
    private final List<CompletableFuture<?>> background = new ArrayList<>();
    private long startUs;

    /** Creates the topics, writes their backlogs and commits the first offsets. */
    Take(Broker broker, Plan plan, long durationUs, String prefix, List<ConsumerProcess> processes,
         boolean isSharing) throws Exception {
        this.broker = broker;
        this.plan = plan;
        this.durationUs = durationUs;
        this.prefix = prefix;
        journal = new Journal(prefix);
        spareProcesses = new ArrayList<>(processes);
        this.isSharing = isSharing;
        jvmCount = (int) processes.stream().filter(process -> process.client().isOnJvm()).count();
        Map<TopicPartition, OffsetAndMetadata> zeros = new HashMap<>();
        for (Plan.Topic topic : plan.topics()) {
            String name = prefix + topic.name();
            broker.admin().createTopics(List.of(new NewTopic(name, topic.partitions(), (short) 1)))
                .all().get();
            Feed feed = new Feed(broker, name, topic);
            feed.writeBacklog();
            feeds.add(feed);
            for (int number = 0; number < topic.partitions(); number++) {
                zeros.put(new TopicPartition(name, number), new OffsetAndMetadata(0));
            }
        }
        for (String group : plan.groups()) {
            if (!plan.newGroup()) {
                broker.admin().alterConsumerGroupOffsets(prefix + group, zeros).all().get();
            }
        }
        for (Profile profile : plan.profiles()) {
            if (!profile.isClassic()) {
                broker.configureGroup(groupName(profile), profile.timers("consumer."));
            }
        }
    }

    /** Returns when the time is up. */
    void play(long atUs) {
        startUs = atUs;
        broker.journals().add(journal);
        for (int topic = 0; topic < feeds.size(); topic++) {
            int fedTopic = topic;
            background.add(CompletableFuture.runAsync(() -> feed(fedTopic), OWN_THREAD));
        }
        for (Plan.Step step : plan.steps()) {
            if (step.atUs() < durationUs) {
                Clock.sleepUntil(startUs + step.atUs());
                journal.late(Clock.nowUs(), Clock.nowUs() - startUs - step.atUs());
                journal.add(Clock.nowUs(), Journal.DIRECTOR, "step " + step.kind());
                perform(step);
            }
        }
        Clock.sleepUntil(startUs + durationUs);
    }

    /** Closes the consumers. That takes work, so it waits until no other take is playing. */
    void strike() {
        broker.journals().remove(journal);
        background.forEach(CompletableFuture::join);
        feeds.forEach(Feed::close);
        seatOfConsumer.values().forEach(seat -> seat.send("abandon", List.of()));
        seatOfConsumer.values().forEach(seat -> seat.exit().orTimeout(2, TimeUnit.MINUTES).join());
    }

    private void feed(int topic) {
        long fromUs = startUs;
        for (Plan.Step step : plan.steps()) {
            if (step.kind().equals("Expand") && step.get("topic").asInt() == topic) {
                long changeUs = startUs + Math.min(step.atUs(), durationUs);
                feeds.get(topic).write(fromUs, changeUs);
                feeds.get(topic).expand(step.get("partitions").asInt());
                fromUs = changeUs;
            }
        }
        feeds.get(topic).write(fromUs, startUs + durationUs);
    }

    private void perform(Plan.Step step) {
        int consumer = step.consumer();
        Seat seat = seatOfConsumer.get(consumer);
        switch (step.kind()) {
            case "Start" -> start(consumer, step.get("profile").asInt());
            case "Stop" -> seat.send("stop", List.of());
            case "Kill" -> kill(consumer);
            case "Stall" -> seat.send("stall", List.of(step.get("for_us").asLong()));
            case "Freeze" -> background.add(CompletableFuture.runAsync(
                () -> freeze(plan.consumers().get(consumer), seat.process(), step), OWN_THREAD));
            case "Subscribe" -> {
                List<String> topics = new ArrayList<>();
                for (JsonNode topic : step.get("topics")) {
                    topics.add(topicName(topic.asInt()));
                }
                seat.send("subscribe", topics);
            }
            case "Slow" -> slow(consumer, step);
            case "Cut" -> broker.relay().cut(prefix + plan.consumers().get(consumer),
                startUs + step.atUs() + step.get("for_us").asLong());
            case "Poison" -> poison(step);
            case "Expand" -> background.add(broker.admin().createPartitions(Map.of(
                topicName(step.get("topic").asInt()),
                NewPartitions.increaseTo(step.get("partitions").asInt())))
                .all().toCompletionStage().toCompletableFuture());
            default -> throw new IllegalArgumentException("the rig cannot play " + step.action());
        }
    }

    private void start(int consumer, int profileIndex) {
        String name = plan.consumers().get(consumer);
        Profile profile = plan.profiles().get(profileIndex);
        Map<String, Object> settings = profile.settings(name);
        settings.putAll(broker.consumerSettings(plan.undergoes(consumer, "Cut")));
        // The relay tells the consumers of all takes apart by this. The journal takes the prefix off again.
        settings.put("client.id", prefix + settings.get("client.id"));
        for (int index = 0; index < poisons.size(); index++) {
            settings.put(Application.OWN + "poison." + index, poisons.get(index));
        }
        settings.put("group.id", groupName(profile));
        settings.put(Application.OWN + "topics",
            String.join(",", profile.topics().stream().map(this::topicName).toList()));
        Client client = profile.client();
        Seat seat = (isSharing && plan.canShareJvm(consumer, client)
            ? sharedJvms.computeIfAbsent(client, this::spareProcess) : spareProcess(client)).newSeat();
        Seat previous = seatOfConsumer.put(consumer, seat);
        Runnable launch = () -> {
            journal.add(Clock.nowUs(), name, "started");
            seat.start(settings, (atUs, event) -> journal.add(atUs, name, event));
        };
        if (previous == null || previous.process().isKilled()) {
            launch.run();
        } else {
            background.add(previous.exit().thenRun(launch));
        }
    }

    private ConsumerProcess spareProcess(Client client) {
        ConsumerProcess spare = spareProcesses.stream().filter(each -> each.client() == client).findFirst().get();
        spareProcesses.remove(spare);
        return spare;
    }

    private void kill(int consumer) {
        seatOfConsumer.get(consumer).process().kill();
        journal.add(Clock.nowUs(), plan.consumers().get(consumer), "exited killed");
    }

    private void freeze(String name, ConsumerProcess process, Plan.Step step) {
        process.signal("STOP");
        journal.add(Clock.nowUs(), name, "frozen");
        Clock.sleepUntil(startUs + step.atUs() + step.get("for_us").asLong());
        journal.add(Clock.nowUs(), name, "thawed");
        process.signal("CONT");
    }

    private void slow(int consumer, Plan.Step step) {
        seatOfConsumer.forEach((each, seat) -> {
            if (consumer < 0 || consumer == each) {
                seat.send("pace", List.of(step.get("processing_us").asLong()));
            }
        });
    }

    private void poison(Plan.Step step) {
        int topic = step.get("partition").get("topic").asInt();
        int number = step.get("partition").get("number").asInt();
        String poison = "%s-%d %d %d %b".formatted(topicName(topic), number,
            step.get("offset").asLong(feeds.get(topic).nextOffset(number)),
            step.get("poison").get("processing_us").asLong(-1), step.get("poison").get("fails").asBoolean());
        poisons.add(poison);
        seatOfConsumer.values().forEach(seat -> seat.send("poison", List.of(poison)));
    }

    private String groupName(Profile profile) {
        return prefix + plan.groups().get(profile.group());
    }

    private String topicName(int topic) {
        return prefix + plan.topics().get(topic).name();
    }

    Journal journal() {
        return journal;
    }

    List<Journal.Entry> entries() {
        return journal.between(startUs, startUs + durationUs);
    }

    long startedAtUnixMs() {
        return System.currentTimeMillis() - (Clock.nowUs() - startUs) / Clock.MILLISECOND;
    }

    int jvmCount() {
        return jvmCount;
    }

    List<Feed> feeds() {
        return feeds;
    }
}
