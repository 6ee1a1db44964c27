package groupscope.rig;

import static groupscope.rig.ConsumerMain.report;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** An ordinary poll loop around Kafka's own Java client. */
final class PollLoop extends Application implements ConsumerRebalanceListener {
    private static final Duration POLL_TIMEOUT = Duration.ofMillis(100);

    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Thread pollThread = new Thread(this::live, "poll");
    private final AtomicReference<List<String>> nextSubscription = new AtomicReference<>();
    private final AtomicLong stallUntilUs = new AtomicLong();
    /** Null unless records are handed to other threads. */
    private final ExecutorService workers;
    private volatile boolean stopping;
    private volatile boolean abandoned;

    private PollLoop(Map<String, String> settings) {
        super(settings);
        consumer = new KafkaConsumer<>(clientConfig(), new ByteArrayDeserializer(), new ByteArrayDeserializer());
        settings.keySet().stream().filter(key -> key.startsWith(OWN + "poison."))
            .forEach(key -> handler.poison(settings.get(key)));
        int workerThreads = (int) own("worker_threads");
        workers = workerThreads == 0 ? null : Executors.newFixedThreadPool(workerThreads);
        nextSubscription.set(topics());
    }

    static Application start(Map<String, String> settings) {
        PollLoop application = new PollLoop(settings);
        application.pollThread.start();
        return application;
    }

    @Override
    void stop() {
        stopping = true;
        consumer.wakeup();
    }

    @Override
    void abandon() {
        abandoned = true;
        stop();
        LockSupport.unpark(pollThread);
    }

    void subscribe(List<String> topics) {
        nextSubscription.set(topics);
        consumer.wakeup();
    }

    @Override
    boolean hasExited() {
        return !pollThread.isAlive();
    }

    void stall(long forUs) {
        stallUntilUs.set(Clock.nowUs() + forUs);
        consumer.wakeup();
        LockSupport.unpark(pollThread);
    }

    private boolean commits(String style) {
        return settings.get(OWN + "commit").equals(style);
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
        if (workers != null) {
            workers.shutdownNow();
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
        reportHanded(batch);
        if (workers == null) {
            process(batch);
        } else {
            batch.forEach(item -> workers.execute(() -> {
                Clock.sleepUntil(Clock.nowUs() + handler.costUs(item));
                handler.reportDone(item);
            }));
        }
    }

    private void process(ConsumerRecords<byte[], byte[]> batch) {
        if (commits("BeforeProcessing")) {
            commit(consumer::commitSync);
        }
        report("batch " + batch.count());
        long doneUs = work(Clock.nowUs() + own("per_batch_us"));
        for (ConsumerRecord<byte[], byte[]> item : batch) {
            doneUs = work(Math.max(doneUs, Clock.nowUs() - CARRIED_OVERSHOOT_US) + handler.costUs(item));
            handler.reportDone(item);
            if (commits("AfterRecord")) {
                TopicPartition partition = new TopicPartition(item.topic(), item.partition());
                OffsetAndMetadata next = new OffsetAndMetadata(item.offset() + 1);
                commit(() -> consumer.commitSync(Map.of(partition, next)));
                doneUs = Clock.nowUs();
            }
        }
        report("batch-end");
        if (commits("AfterBatch")) {
            commit(consumer::commitSync);
        }
    }

    private void commit(Runnable call) {
        try {
            call.run();
        } catch (WakeupException command) {
            commit(call);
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

    private void callback(String kind, Collection<TopicPartition> partitions, long eachUs) {
        reportCallback(kind, partitions);
        if (kind.equals("revoked") && Boolean.parseBoolean(settings.get(OWN + "commits_on_revoke"))) {
            commit(consumer::commitSync);
        }
        work(Clock.nowUs() + eachUs * partitions.size());
        report("callback-end");
    }
}
