package groupscope.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** How one consumer process is started. A {@link JsonNode} is a name, or an object of one field. */
record Profile(Client client, int group, String clientId, JsonNode instanceId, JsonNode protocol,
               List<Integer> topics, long processingUs, long perBatchUs, JsonNode slowStartUs,
               long onAssignUs, long onRevokeUs,
               JsonNode commit, boolean commitsOnRevoke, boolean isIdempotent, JsonNode onFailure,
               List<String> assignors, long sessionTimeoutUs, long heartbeatIntervalUs,
               long maxPollIntervalUs, int maxPollRecords, int maxPartitionFetchBytes,
               long autoCommitIntervalUs, String autoOffsetReset, long metadataMaxAgeUs,
               List<String> notModelled) {

    static String assignorClass(String assignor) {
        return "org.apache.kafka.clients.consumer." + assignor + "Assignor";
    }

    boolean isClassic() {
        return protocol.isTextual();
    }

    /**
     * All but the names of the group and the topics, which differ from take to take. They have the Java
     * client's names, and the consumer of another client picks those that it has.
     */
    Map<String, Object> settings(String consumer) {
        Map<String, Object> settings = new HashMap<>();
        settings.put("client.id", clientId == null ? consumer : clientId);
        if (!instanceId.isNull()) {
            settings.put("group.instance.id", switch (instanceId.asText()) {
                case "Name" -> consumer;
                case "Changing" -> consumer + "-" + UUID.randomUUID();
                default -> instanceId.get("Fixed").asText();
            });
        }
        int workerThreads = commit.path("HandOff").path("threads").asInt();
        settings.put("enable.auto.commit", commit.asText().equals("Auto") || workerThreads > 0);
        settings.put("auto.commit.interval.ms", milliseconds(autoCommitIntervalUs));
        settings.put("auto.offset.reset", autoOffsetReset.toLowerCase(Locale.ROOT));
        settings.put("max.poll.interval.ms", milliseconds(maxPollIntervalUs));
        settings.put("max.poll.records", maxPollRecords);
        settings.put("max.partition.fetch.bytes", maxPartitionFetchBytes);
        settings.put("metadata.max.age.ms", milliseconds(metadataMaxAgeUs));
        if (isClassic()) {
            settings.putAll(timers(""));
            settings.put("partition.assignment.strategy",
                assignors.stream().map(Profile::assignorClass).collect(Collectors.joining(",")));
        } else {
            settings.put("group.protocol", "consumer");
            settings.put("group.remote.assignor", protocol.get("Consumer").asText().toLowerCase(Locale.ROOT));
        }
        settings.put(Application.OWN + "client", client);
        settings.put(Application.OWN + "commit", commit.asText());
        settings.put(Application.OWN + "commits_on_revoke", commitsOnRevoke);
        settings.put(Application.OWN + "worker_threads", workerThreads);
        settings.put(Application.OWN + "per_batch_us", perBatchUs);
        settings.put(Application.OWN + "processing_us", processingUs);
        settings.put(Application.OWN + "retries", onFailure.get("retries").asLong());
        settings.put(Application.OWN + "backoff_us", onFailure.get("backoff_us").asLong());
        settings.put(Application.OWN + "on_assign_us", onAssignUs);
        settings.put(Application.OWN + "on_revoke_us", onRevokeUs);
        return settings;
    }

    /** A classic client's settings or, with the prefix {@code consumer.}, a KIP-848 group's. */
    Map<String, String> timers(String prefix) {
        return Map.of(prefix + "session.timeout.ms", milliseconds(sessionTimeoutUs),
            prefix + "heartbeat.interval.ms", milliseconds(heartbeatIntervalUs));
    }

    private static String milliseconds(long microseconds) {
        return Long.toString(microseconds / Clock.MILLISECOND);
    }
}
