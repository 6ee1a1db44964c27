package groupscope.assignors;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.common.PartitionInfo;

/** One call of a Kafka assignor. Only {@link #run} is Kafka's work, so only that is ever timed. */
interface Call extends Runnable {
    /** The result of {@link #run}. */
    Answer answer();

    /** The sticky assignors would log every assignment. */
    static void silenceKafka() {
        Logger.getLogger("").setLevel(Level.OFF);
    }

    static Call prepare(Group group, Map<String, List<PartitionInfo>> emptyTopics) {
        return group.isForServer() ? new ServerAssignors(group) : new ClientAssignors(group, emptyTopics);
    }

    /** Kafka's answer for a small group, or none if its assignor goes round in circles. */
    static Optional<Answer> ask(Group group) {
        var call = prepare(group, new RationedMap<>());
        try {
            call.run();
            return Optional.of(call.answer());
        } catch (RationedMap.Exhausted endless) {
            return Optional.empty();
        }
    }
}
