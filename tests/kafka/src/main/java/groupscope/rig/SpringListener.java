package groupscope.rig;

import static groupscope.rig.ConsumerMain.report;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListener;

/** A listener of single records in Spring Kafka's container, at its defaults: what @KafkaListener makes. */
final class SpringListener extends Application
    implements MessageListener<byte[], byte[]>, ConsumerAwareRebalanceListener {

    private final KafkaMessageListenerContainer<byte[], byte[]> container;
    private final CountDownLatch abandoned = new CountDownLatch(1);
    private final Thread probe = Clock.probeLateness(lateUs -> report("late " + lateUs));
    private volatile boolean exited;
    private long doneUs;
    /** Spring follows a loss with its revocation callbacks, all inside one callback of the client. */
    private boolean isLosing;

    private SpringListener(Map<String, String> settings) {
        super(settings);
        Map<String, Object> config = clientConfig();
        // Left unset, as users leave it, the container turns auto-commit off by itself.
        config.remove(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG);
        config.merge(ConsumerConfig.INTERCEPTOR_CLASSES_CONFIG, BatchWitness.class.getName(),
            (first, second) -> first + "," + second);
        ContainerProperties properties = new ContainerProperties(topics().toArray(String[]::new));
        properties.setMessageListener(this);
        properties.setConsumerRebalanceListener(this);
        container = new KafkaMessageListenerContainer<>(
            new DefaultKafkaConsumerFactory<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer()),
            properties);
    }

    static Application start(Map<String, String> settings) {
        report("library spring-kafka " + ContainerProperties.class.getPackage().getImplementationVersion());
        SpringListener application = new SpringListener(settings);
        application.container.start();
        return application;
    }

    @Override
    void stop() {
        container.stop(() -> {
            probe.interrupt();
            exited = true;
            report("exited closed");
        });
    }

    @Override
    void abandon() {
        abandoned.countDown();
        // A container that is already stopping would run the callback at once.
        if (container.isRunning()) {
            stop();
        }
    }

    @Override
    boolean hasExited() {
        return exited;
    }

    @Override
    public void onMessage(ConsumerRecord<byte[], byte[]> item) {
        doneUs = Math.max(doneUs, Clock.nowUs() - (BatchWitness.isAtStart() ? 0 : CARRIED_OVERSHOOT_US))
            + handler.costUs(item);
        work(doneUs - Clock.nowUs());
        handler.reportDone(item);
        BatchWitness.countRecord();
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        reportCallback("assigned", partitions);
        work(own("on_assign_us") * partitions.size());
        report("callback-end");
    }

    @Override
    public void onPartitionsLost(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        reportCallback("lost", partitions);
        isLosing = true;
    }

    @Override
    public void onPartitionsRevokedBeforeCommit(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        if (!isLosing) {
            reportCallback("revoked", partitions);
        }
    }

    @Override
    public void onPartitionsRevokedAfterCommit(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        work(own("on_revoke_us") * partitions.size());
        isLosing = false;
        report("callback-end");
    }

    private void work(long forUs) {
        try {
            abandoned.await(forUs, TimeUnit.MICROSECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
