package groupscope.rig;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.internals.Topic;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.serialization.ByteBufferDeserializer;
import org.apache.kafka.coordinator.common.runtime.CoordinatorRecord;
import org.apache.kafka.coordinator.group.GroupCoordinatorRecordSerde;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupCurrentMemberAssignmentKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupCurrentMemberAssignmentValue;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupMetadataKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupMetadataValue;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMetadataKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMetadataValue;
import org.apache.kafka.coordinator.group.generated.OffsetCommitKey;
import org.apache.kafka.coordinator.group.generated.OffsetCommitValue;
import org.apache.kafka.coordinator.group.modern.MemberState;

/** Reads what the coordinator stored: committed offsets, and epochs that a consumer may skip. */
final class OffsetsTopic {
    private static final TopicPartition PARTITION =
        new TopicPartition(Topic.GROUP_METADATA_TOPIC_NAME, 0);

    private final KafkaConsumer<ByteBuffer, ByteBuffer> reader;
    private final GroupCoordinatorRecordSerde serde = new GroupCoordinatorRecordSerde();

    OffsetsTopic(Broker broker) {
        reader = new KafkaConsumer<>(Map.of("bootstrap.servers", broker.address()),
            new ByteBufferDeserializer(), new ByteBufferDeserializer());
        reader.assign(List.of(PARTITION));
        reader.seek(PARTITION, 0);
    }

    /** Offers every journal what was stored since the last call. */
    void copyTo(List<Journal> journals) {
        long wallClockAheadUs = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()) - Clock.nowUs();
        long end = reader.endOffsets(List.of(PARTITION)).get(PARTITION);
        while (reader.position(PARTITION) < end) {
            for (ConsumerRecord<ByteBuffer, ByteBuffer> stored : reader.poll(Duration.ofSeconds(1))) {
                String event = describe(serde.deserialize(stored.key(), stored.value()));
                if (event != null) {
                    // Rounded up, so that a record comes after the log message of its cause.
                    long atUs = (stored.timestamp() + 1) * Clock.MILLISECOND - wallClockAheadUs;
                    journals.forEach(journal -> journal.coordinatorDid(atUs, event));
                }
            }
        }
    }

    /** The group's id and an event, or null for a record of no interest. */
    private static String describe(CoordinatorRecord stored) {
        ApiMessage value = stored.value() == null ? null : stored.value().message();
        if (stored.key() instanceof OffsetCommitKey key && value instanceof OffsetCommitValue commit) {
            return "%s committed %s-%d %d"
                .formatted(key.group(), key.topic(), key.partition(), commit.offset());
        }
        if (stored.key() instanceof ConsumerGroupMetadataKey key
            && value instanceof ConsumerGroupMetadataValue group) {
            return key.groupId() + " group-epoch " + group.epoch();
        }
        if (stored.key() instanceof ConsumerGroupTargetAssignmentMetadataKey key
            && value instanceof ConsumerGroupTargetAssignmentMetadataValue target) {
            return key.groupId() + " target " + target.assignmentEpoch();
        }
        if (stored.key() instanceof ConsumerGroupCurrentMemberAssignmentKey key
            && value instanceof ConsumerGroupCurrentMemberAssignmentValue member) {
            return "%s member-epoch %s %d %s".formatted(key.groupId(), key.memberId(),
                member.memberEpoch(), MemberState.fromValue(member.state()));
        }
        return null;
    }
}
