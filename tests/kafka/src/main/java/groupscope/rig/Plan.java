package groupscope.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;

/**
 * One variant, as {@code groupscope plan} prints it. Reading fails on a field that is not named
 * here, so that the rig never plays less than a scenario asks for.
 */
record Plan(String name, long seed, long latencyUs, String release, BrokerSettings broker,
            boolean newGroup, List<Topic> topics, List<String> groups, List<String> consumers,
            List<Profile> profiles, List<Step> steps) {

    private static final Set<String> PLAYABLE =
        Set.of("Start", "Stop", "Kill", "Stall", "Freeze", "Subscribe", "Slow", "Expand");
    private static final BrokerSettings DEFAULTS = new BrokerSettings(3 * Clock.SECOND, Clock.SECOND);

    record Resolved(Long durationUs, long windowStartUs, List<Plan> plans) {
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
    }

    /** One JVM for each start. */
    int jvmsNeeded() {
        return (int) steps.stream().filter(step -> step.kind().equals("Start")).count();
    }

    void requirePlayable() {
        require(release.equals("V4_4") && broker.equals(DEFAULTS), "another release or broker delay");
        for (Topic topic : topics) {
            require(topic.keys().asText().equals("Even"), "keys");
        }
        boolean slowed = false;
        for (Step step : steps) {
            require(PLAYABLE.contains(step.kind()), step.kind());
            slowed |= step.kind().equals("Slow");
            require(!step.kind().equals("Slow") || step.get("for_us").isNull(), "a slowdown that ends");
            require(!slowed || !step.kind().equals("Start"), "a start after a slowdown");
        }
    }

    private void require(boolean playable, String what) {
        if (!playable) {
            throw new IllegalArgumentException("the rig cannot play " + what + ", in variant " + name);
        }
    }
}
