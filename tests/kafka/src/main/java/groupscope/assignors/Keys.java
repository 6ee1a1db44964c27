package groupscope.assignors;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;

/** Prints tests/data/keys.jsonl: random keys, a number of partitions, and where Kafka puts the key. */
public final class Keys {
    /** Letters of one, two and three bytes, since Java's bytes are signed and Rust's are not. */
    private static final String LETTERS = "abcxyzABC0123456789-_:\u00e9\u00ff\u6ce8\u6587";

    private Keys() {}

    public static void main(String[] args) {
        var random = new Random(1);
        for (int line = 0; line < 300; line++) {
            var key = new StringBuilder();
            random.ints(line % 25, 0, LETTERS.length()).forEach(index -> key.append(LETTERS.charAt(index)));
            // The largest count leaves the whole hash to be checked.
            int partitions = line % 2 == 0 ? Integer.MAX_VALUE : 1 + random.nextInt(100);
            byte[] bytes = key.toString().getBytes(StandardCharsets.UTF_8);
            int place = BuiltInPartitioner.partitionForKey(bytes, partitions);
            var json = "[\"" + key + "\"," + partitions + "," + place + "]\n";
            System.out.writeBytes(json.getBytes(StandardCharsets.UTF_8));
        }
        System.out.flush();
    }
}
