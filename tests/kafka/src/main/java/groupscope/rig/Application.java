package groupscope.rig;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/** A program around a real consumer, in a JVM. It sleeps where an application would work. */
abstract class Application {
    /** Settings with this prefix are the application's; all others go to Kafka's client. */
    static final String OWN = "application.";
    /** Sleeps overshoot. Up to this much is taken off the next, so that a batch keeps its length. */
    static final long CARRIED_OVERSHOOT_US = 2 * Clock.MILLISECOND;

    final Map<String, String> settings;
    final Handler handler;

    Application(Map<String, String> settings) {
        this.settings = settings;
        handler = new Handler(own("processing_us"), own("retries"), own("backoff_us"));
    }

    /** Finishes the batch, commits and closes. */
    abstract void stop();

    /** Closes without finishing anything, because the take is over. */
    abstract void abandon();

    abstract boolean hasExited();

    final long own(String key) {
        return Long.parseLong(settings.getOrDefault(OWN + key, "0"));
    }

    final List<String> topics() {
        return List.of(settings.get(OWN + "topics").split(","));
    }

    final Map<String, Object> clientConfig() {
        Map<String, Object> config = new HashMap<>(settings);
        config.keySet().removeIf(key -> key.startsWith(OWN));
        return config;
    }

    static void reportHanded(ConsumerRecords<byte[], byte[]> batch) {
        for (TopicPartition partition : batch.partitions()) {
            List<ConsumerRecord<byte[], byte[]>> records = batch.records(partition);
            ConsumerMain.report("handed " + partition + " " + records.get(0).offset() + " " + records.size());
        }
    }

    static void reportCallback(String kind, Collection<TopicPartition> partitions) {
        ConsumerMain.report(kind + partitions.stream().map(partition -> " " + partition).sorted()
            .collect(Collectors.joining()));
    }
}
