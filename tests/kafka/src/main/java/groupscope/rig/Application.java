package groupscope.rig;

import static groupscope.rig.ConsumerMain.report;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** An ordinary poll loop around a real consumer, which sleeps where an application would work. */
final class Application implements ConsumerRebalanceListener {
    /** Settings with this prefix are the application's; all others go to Kafka's client. */
    static final String OWN = "application.";
    private static final Duration POLL_TIMEOUT = Duration.ofMillis(100);
    /** Sleeps overshoot. Up to this much is taken off the next, so that a batch keeps its length. */
    private static final long CARRIED_OVERSHOOT_US = 2 * Clock.MILLISECOND;

    private final Map<String, String> settings;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Thread pollThread = new Thread(this::live, "poll");
    private final AtomicReference<List<String>> nextSubscription = new AtomicReference<>();
    private final AtomicLong stallUntilUs = new AtomicLong();
    private volatile long processingUs;
    private volatile boolean stopping;
    private volatile boolean abandoned;

    private Application(Map<String, String> settings) {
        this.settings = settings;
        Map<String, Object> config = new HashMap<>(settings);
        config.keySet().removeIf(key -> key.startsWith(OWN));
        consumer =
            new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        processingUs = Long.parseLong(own("processing_us"));
        nextSubscription.set(List.of(own("topics").split(",")));
    }

    static Application start(Map<String, String> settings) {
        Application application = new Application(settings);
        application.pollThread.start();
        return application;
    }

    /** Finishes the batch, commits and closes. */
    void stop() {
        stopping = true;
        consumer.wakeup();
    }

    /** Closes without finishing anything, because the take is over. */
    void abandon() {
        abandoned = true;
        stop();
        LockSupport.unpark(pollThread);
    }

    void subscribe(List<String> topics) {
        nextSubscription.set(topics);
        consumer.wakeup();
    }

    void pace(long newProcessingUs) {
        processingUs = newProcessingUs;
    }

    void stall(long forUs) {
        stallUntilUs.set(Clock.nowUs() + forUs);
        consumer.wakeup();
        LockSupport.unpark(pollThread);
    }

    private String own(String key) {
        return settings.get(OWN + key);
    }

    private void live() {
        Thread probe = Clock.probeLateness(lateUs -> report("late " + lateUs));
        String exit = "closed";
        try (consumer) {
            while (!stopping) {
                pollOnce();
            }
        } catch (RuntimeException error) {
            report("log " + error);
            exit = "fatal " + error.getClass().getSimpleName();
        }
        probe.interrupt();
        report("exited " + exit);
    }

    private void pollOnce() {
        serveStall();
        List<String> topics = nextSubscription.getAndSet(null);
        if (topics != null) {
            consumer.subscribe(topics, this);
        }
        ConsumerRecords<byte[], byte[]> batch;
        try {
            batch = consumer.poll(POLL_TIMEOUT);
        } catch (WakeupException command) {
            return;
        }
        if (batch.isEmpty()) {
            return;
        }
        report("batch " + batch.count());
        long doneUs = Clock.nowUs();
        for (ConsumerRecord<byte[], byte[]> item : batch) {
            doneUs = work(Math.max(doneUs, Clock.nowUs() - CARRIED_OVERSHOOT_US) + processingUs);
            report("record " + item.topic() + "-" + item.partition() + " " + item.offset());
        }
        report("batch-end");
        if (own("commit").equals("AfterBatch")) {
            commit();
        }
    }

    private void commit() {
        try {
            consumer.commitSync();
        } catch (WakeupException command) {
            commit();
        } catch (CommitFailedException | RebalanceInProgressException refusal) {
            report("commit-refused " + refusal.getClass().getSimpleName());
        }
    }

    /** Sleeps until {@code untilUs}, and longer by any stall. Returns when it was due to end. */
    private long work(long untilUs) {
        long dueUs = untilUs;
        while (!abandoned && Clock.nowUs() < dueUs) {
            LockSupport.parkNanos((dueUs - Clock.nowUs()) * 1_000);
            dueUs += serveStall();
        }
        return dueUs;
    }

    /** Returns how long the thread was held up. */
    private long serveStall() {
        long fromUs = Clock.nowUs();
        if (stallUntilUs.get() <= fromUs) {
            return 0;
        }
        report("stall");
        while (!abandoned && Clock.nowUs() < stallUntilUs.get()) {
            LockSupport.parkNanos((stallUntilUs.get() - Clock.nowUs()) * 1_000);
        }
        report("stall-end");
        return Clock.nowUs() - fromUs;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        callback("assigned", partitions, own("on_assign_us"));
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        callback("revoked", partitions, own("on_revoke_us"));
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        callback("lost", partitions, own("on_revoke_us"));
    }

    private void callback(String kind, Collection<TopicPartition> partitions, String eachUs) {
        report(kind + partitions.stream().map(partition -> " " + partition).sorted()
            .collect(Collectors.joining()));
        work(Clock.nowUs() + Long.parseLong(eachUs) * partitions.size());
        report("callback-end");
    }
}
