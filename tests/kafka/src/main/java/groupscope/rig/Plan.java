package groupscope.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One variant, as {@code groupscope plan} prints it. Reading fails on a field that is not named
 * here, so that the rig never plays less than a scenario asks for.
 */
record Plan(String name, long seed, long latencyUs, String release, BrokerSettings broker,
            boolean newGroup, List<Topic> topics, List<String> groups, List<String> consumers,
            List<Profile> profiles, List<Step> steps, JsonNode pods, JsonNode migration) {

    private static final Set<String> PLAYABLE =
        Set.of("Start", "Stop", "Kill", "Stall", "Freeze", "Subscribe", "Slow", "Expand", "Cut", "Poison");
    private static final Set<String> PLAYABLE_BY_ANY_CLIENT = Set.of("Start", "Stop", "Kill", "Freeze", "Slow");
    private static final BrokerSettings DEFAULTS = new BrokerSettings(3 * Clock.SECOND, Clock.SECOND);

    record Resolved(Long durationUs, long windowStartUs, List<Plan> plans, List<String> begins) {
    }

    record BrokerSettings(long initialRebalanceDelayUs, long assignmentIntervalUs) {
    }

    record Topic(String name, int partitions, long recordsPerKilosecond, long backlog,
                 int recordBytes, JsonNode keys) {
    }

    /** {@code action} is an object with one field, named for the kind of action. */
    record Step(long atUs, Integer event, JsonNode action) {
        String kind() {
            return action.fieldNames().next();
        }

        JsonNode get(String field) {
            return action.get(kind()).get(field);
        }

        /** -1 if the step names none. */
        int consumer() {
            return action.get(kind()).path("consumer").asInt(-1);
        }
    }

    boolean undergoes(int consumer, String kind) {
        return steps.stream().anyMatch(step -> step.kind().equals(kind) && step.consumer() == consumer);
    }

    /** A signal reaches the whole JVM, so a consumer that is sent one cannot share it. */
    boolean canShareJvm(int consumer, Client client) {
        return client.isOnJvm() && !undergoes(consumer, "Kill") && !undergoes(consumer, "Freeze");
    }

    /** The client of each process: one for each start, but one for all the starts that share a JVM. */
    List<Client> processesNeeded(boolean isSharing) {
        List<Client> needed = new ArrayList<>();
        Set<Client> shared = EnumSet.noneOf(Client.class);
        for (Step step : steps) {
            if (step.kind().equals("Start")) {
                Client client = profiles.get(step.get("profile").asInt()).client();
                (isSharing && canShareJvm(step.consumer(), client) ? shared : needed).add(client);
            }
        }
        needed.addAll(shared);
        return needed;
    }

    void requirePlayable() {
        require(release.equals("V4_4") && broker.equals(DEFAULTS), "another release or broker delay");
        require(pods == null || pods.isNull(), "pods");
        require(migration == null || migration.isNull(), "another migration policy");
        for (Topic topic : topics) {
            require(topic.keys().asText().equals("Even"), "keys");
        }
        profiles.stream().filter(profile -> profile.client() != Client.JAVA).forEach(this::requireUsual);
        for (Profile profile : profiles) {
            require(profile.slowStartUs().isNull(), "slow_start");
            require(!profile.commit().has("AfterWork"), "commit: after_work");
            require(profile.perBatchUs() == 0 || profile.commit().isTextual(), "per_batch with other threads");
        }
        boolean slowed = false;
        for (Step step : steps) {
            require(PLAYABLE.contains(step.kind()), step.kind());
            slowed |= step.kind().equals("Slow");
            require(!step.kind().equals("Slow") || step.get("for_us").isNull(), "a slowdown that ends");
            require(!slowed || !step.kind().equals("Start"), "a start after a slowdown");
            require(!step.kind().equals("Cut") || profiles.stream().allMatch(profile -> profile.clientId() == null),
                "a cut together with client.id");
        }
    }

    /** The consumers of the other clients are the plain ones that their manuals show. */
    private void requireUsual(Profile profile) {
        Client client = profile.client();
        String with = " with " + client;
        steps.forEach(step -> require(PLAYABLE_BY_ANY_CLIENT.contains(step.kind()), step.kind() + with));
        require(profile.perBatchUs() == 0, "per_batch" + with);
        require(!newGroup, "a new group" + with);
        require(profile.commit().asText().equals(client.usualCommit()), "this way to commit" + with);
        require(profile.commitsOnRevoke() == (client == Client.SPRING), "this commit_on_revoke" + with);
        require(client != Client.KAFKAJS || profile.onAssignUs() + profile.onRevokeUs() == 0, "callbacks" + with);
    }

    private void require(boolean playable, String what) {
        if (!playable) {
            throw new IllegalArgumentException("the rig cannot play " + what + ", in variant " + name);
        }
    }
}
