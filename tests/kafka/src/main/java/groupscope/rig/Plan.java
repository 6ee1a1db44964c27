package groupscope.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One variant, as {@code groupscope plan} prints it. Reading fails on a field that is not named
 * here, so that the rig never plays less than a scenario asks for.
 */
record Plan(String name, long seed, long latencyUs, String release, BrokerSettings broker,
            boolean newGroup, List<Topic> topics, List<String> groups, List<String> consumers,
            List<Profile> profiles, List<Step> steps) {

    record Resolved(Long durationUs, long windowStartUs, List<Plan> plans) {
    }

    record BrokerSettings(long initialRebalanceDelayUs) {
    }

    record Topic(String name, int partitions, long recordsPerKilosecond, long backlog,
                 int recordBytes) {
    }

    /** {@code action} is an object with one field, named for the kind of action. */
    record Step(long atUs, Integer event, JsonNode action) {
        String kind() {
            return action.fieldNames().next();
        }

        JsonNode get(String field) {
            return action.get(kind()).get(field);
        }
    }

    record Profile(int group, String clientId, List<Integer> topics, long processingUs,
                   long onAssignUs, long onRevokeUs, String commit, List<String> assignors,
                   long sessionTimeoutUs, long heartbeatIntervalUs, long maxPollIntervalUs,
                   int maxPollRecords, int maxPartitionFetchBytes, long autoCommitIntervalUs,
                   String autoOffsetReset, long metadataMaxAgeUs) {

        /** All but the names of the group and the topics, which differ from take to take. */
        Map<String, Object> settings(String consumer) {
            Map<String, Object> settings = new HashMap<>();
            settings.put("client.id", clientId == null ? consumer : clientId);
            settings.put("enable.auto.commit", commit.equals("Auto"));
            settings.put("auto.commit.interval.ms", autoCommitIntervalUs / Clock.MILLISECOND);
            settings.put("auto.offset.reset", autoOffsetReset.toLowerCase(Locale.ROOT));
            settings.put("max.poll.interval.ms", maxPollIntervalUs / Clock.MILLISECOND);
            settings.put("max.poll.records", maxPollRecords);
            settings.put("max.partition.fetch.bytes", maxPartitionFetchBytes);
            settings.put("metadata.max.age.ms", metadataMaxAgeUs / Clock.MILLISECOND);
            settings.put("session.timeout.ms", sessionTimeoutUs / Clock.MILLISECOND);
            settings.put("heartbeat.interval.ms", heartbeatIntervalUs / Clock.MILLISECOND);
            settings.put("partition.assignment.strategy",
                assignors.stream().map(Plan::assignorClass).collect(Collectors.joining(",")));
            settings.put(Application.OWN + "commit", commit);
            settings.put(Application.OWN + "processing_us", processingUs);
            settings.put(Application.OWN + "on_assign_us", onAssignUs);
            settings.put(Application.OWN + "on_revoke_us", onRevokeUs);
            return settings;
        }
    }

    static String assignorClass(String assignor) {
        return "org.apache.kafka.clients.consumer." + assignor + "Assignor";
    }

    /** One JVM for each start. */
    int jvmsNeeded() {
        return (int) steps.stream().filter(step -> step.kind().equals("Start")).count();
    }

    void requirePlayable() {
        if (!release.equals("V4_4") || broker.initialRebalanceDelayUs() != 3 * Clock.SECOND) {
            throw new IllegalArgumentException(
                "the rig's broker is Kafka 4.4, with the default initial rebalance delay");
        }
    }
}
