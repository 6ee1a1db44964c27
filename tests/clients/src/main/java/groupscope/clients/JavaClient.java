package groupscope.clients;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Kafka's own consumer, which is given {@code address} whatever its settings say. */
record JavaClient(String address) {
    /** Starts a consumer, and returns what it made of each of the settings that it knows. */
    Map<String, String> start(Map<String, Object> given) {
        Map<String, Object> all = new HashMap<>(given);
        all.put(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, address);
        all.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        all.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        all.putIfAbsent(ConsumerConfig.GROUP_ID_CONFIG, "named-in-the-code");

        // Only the constructor loads the assignors, and checks the instance id.
        new KafkaConsumer<byte[], byte[]>(all).close(Duration.ZERO);

        Map<String, String> settings = new TreeMap<>();
        ConsumerConfig config = new ConsumerConfig(all);
        config.values().forEach((name, value) -> {
            if (given.containsKey(name)) {
                settings.put(name, ConfigDef.convertToString(value, config.typeOf(name)));
            }
        });
        return settings;
    }
}
