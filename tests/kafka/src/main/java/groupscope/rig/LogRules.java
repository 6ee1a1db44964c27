package groupscope.rig;

import groupscope.rig.LogTap.Rule;
import java.util.List;

/** Which of Kafka's log messages are events. The first rule that fits wins. */
final class LogRules {
    private static final String GENERATION = "Generation\\{generationId=(\\d+)";

    static final List<Rule> CLIENT = List.of(
        new Rule("Sending Heartbeat request", "heartbeat"),
        new Rule("Sending JoinGroup .*? memberId='([^']*)'", "join $1"),
        new Rule("Successfully joined group with generation " + GENERATION
            + ", memberId='([^']*)', protocol='([^']*)'", "joined $2 $1 $3"),
        new Rule("Successfully synced group in generation " + GENERATION, "synced $1"),
        new Rule("Request joining group due to: group is already rebalancing",
            "heard REBALANCE_IN_PROGRESS"),
        new Rule("Resetting generation.* due to: encountered (\\w+) from", "heard $1"),
        new Rule("Request joining group due to: cached metadata has changed", "metadata-changed"),
        new Rule("[Cc]onsumer poll timeout has expired\\. This", "poll-interval-exceeded"),
        new Rule("Resetting offset for partition (\\S+) to position FetchPosition\\{offset=(\\d+)",
            "reset $1 $2"),
        new Rule("[Aa]uto-commit of offsets .* failed.*(rebalanc)",
            "commit-refused RebalanceInProgressException"),
        new Rule("[Aa]uto-commit of offsets .* failed", "commit-refused CommitFailedException"),
        new Rule("Member (\\S+) with epoch (-?\\d+) transitioned from \\w+ to (\\w+)",
            "membership $1 $2 $3"));

    private static final String PREPARING = "Preparing to rebalance group (\\S+) .*reason: ";

    /** Each event starts with the group's id. */
    static final List<Rule> COORDINATOR = List.of(
        new Rule(PREPARING + "Adding new member (\\S+)", "$1 preparing joined $2"),
        new Rule(PREPARING + "(?:Updating metadata for (?:static )?member|Leader) (\\S+)",
            "$1 preparing rejoined $2"),
        new Rule(PREPARING + "Group's selected protocol will change because static member (\\S+)",
            "$1 preparing rejoined $2"),
        new Rule(PREPARING, "$1 preparing removed"),
        new Rule("Stabilized group (\\S+) generation (\\d+) with (\\d+)", "$1 barrier $2 $3"),
        new Rule("Assignment received from leader (\\S+) for group (\\S+) for generation (\\d+)",
            "$2 stable $3 $1"),
        new Rule("Group (\\S+) with generation (\\d+) is now empty", "$1 barrier $2 0"),
        new Rule("Member (\\S+) in group (\\S+) has failed", "$2 removed $1 expired"),
        new Rule("\\[Group(?:Id)? (\\S+)\\] (?:Dynamic m|Static m|M)ember (\\S+) .*has left group"
            + ".*poll timeout", "$1 removed $2 poll-interval"),
        new Rule("\\[Group(?:Id)? (\\S+)\\] (?:Dynamic m|Static m|M)ember (\\S+) .*has left group",
            "$1 removed $2 left"),
        new Rule("\\[GroupId (\\S+)\\] (?:Static m|M)ember (\\S+) (?:with instance id \\S+ )?left the",
            "$1 removed $2 left"),
        new Rule("\\[GroupId (\\S+)\\] Member (\\S+) fenced from the group because the member session",
            "$1 removed $2 expired"),
        new Rule("\\[GroupId (\\S+)\\] Member (\\S+) fenced from the group",
            "$1 removed $2 rebalance-timeout"),
        new Rule("\\[GroupId (\\S+)\\] (?:Static m|M)ember (\\S+) (?:.* )?joins the consumer group",
            "$1 admitted $2"));

    private LogRules() {
    }
}
