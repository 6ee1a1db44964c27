package groupscope.rig;

import groupscope.rig.LogTap.Rule;
import java.util.List;
import java.util.stream.Stream;

/** Which log messages are events. The first rule that fits wins. */
final class LogRules {
    private static final String GENERATION = "Generation\\{generationId=(\\d+)";

    private static final List<Rule> JAVA = List.of(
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

    private static final List<Rule> SPRING = List.of(
        new Rule("Non-fatal commit failure", "commit-refused RebalanceInProgressException"),
        new Rule("Consumer exception .*CommitFailedException", "commit-refused CommitFailedException"));

    private static final List<Rule> LIBRDKAFKA = List.of(
        new Rule("(?:Heartbeat for group \"|: ConsumerGroupHeartbeat of member id)", "heartbeat"),
        new Rule("Joining group \".* and member id \"([^\"]*)\"", "join $1"),
        new Rule("JoinGroup response: GenerationId (\\d+), Protocol (\\S+), .*my MemberId (\\S+),",
            "joined $3 $1 $2"),
        new Rule("SyncGroup response: Success", "synced GENERATION"),
        new Rule("heartbeat error response .*rebalance in progress", "heard REBALANCE_IN_PROGRESS"),
        new Rule("heartbeat error response .*Unknown member", "heard UNKNOWN_MEMBER_ID"),
        new Rule("heartbeat error response .*generation id is not valid", "heard ILLEGAL_GENERATION"),
        new Rule("\\|MAXPOLL\\|", "poll-interval-exceeded"),
        new Rule("OffsetCommit for \\d+ partition.* returned: Success", "commit"),
        new Rule("OffsetCommit for \\d+ partition.* returned: .*rebalance in progress",
            "commit-refused RebalanceInProgressException"),
        new Rule("OffsetCommit for \\d+ partition.* returned: .*(?:Unknown member|generation id is not valid)",
            "commit-refused CommitFailedException"),
        // Under KIP-848 it logs no states, so they are named after the Java client's.
        new Rule("updating member id \"\\(not-set\\)\" -> \"([^\"]+)\"", "membership $1 0 JOINING"),
        new Rule("response received for member id \"([^\"]+)\" with epoch (\\d+)", "known-as $1 $2"),
        new Rule("received target assignment \"\"", "membership MEMBER GENERATION STABLE"),
        new Rule("Reconciliation starts", "membership MEMBER GENERATION RECONCILING"),
        new Rule("Target assignment acked", "membership MEMBER GENERATION STABLE"),
        new Rule("Expediting next heartbeat.*: rejoining", "membership MEMBER 0 JOINING"));

    private static final List<Rule> KAFKAJS = List.of(
        new Rule("Request Heartbeat\\(", "heartbeat"),
        new Rule("Request JoinGroup\\(", "join"),
        new Rule("Response JoinGroup\\(.*\"memberId\":\"([^\"]+)\",\"generationId\":(\\d+),\"groupProtocol\":\"(\\w+)",
            "joined $1 $2 $3"),
        new Rule("Response SyncGroup\\(.*\\{\\}", "synced GENERATION"),
        new Rule("Response Heartbeat\\(.*is rebalancing", "heard REBALANCE_IN_PROGRESS"),
        new Rule("Response Heartbeat\\(.*not aware of this member", "heard UNKNOWN_MEMBER_ID"),
        new Rule("Response Heartbeat\\(.*generation id is not valid", "heard ILLEGAL_GENERATION"),
        new Rule("Response OffsetCommit\\(.*\\{\\}", "commit"),
        new Rule("Response OffsetCommit\\(.*is rebalancing", "commit-refused RebalanceInProgressException"),
        new Rule("Response OffsetCommit\\(", "commit-refused CommitFailedException"));

    /** It words the end of its poll interval as the Java client does. */
    private static final List<Rule> KAFKA_PYTHON = List.of(
        new Rule("Sending HeartbeatRequest to", "heartbeat"),
        new Rule("Sending JoinGroup \\(JoinGroupRequest.*? member_id='([^']*)'", "join $1"),
        new Rule("Successfully joined group \\S+ <Generation (\\d+) \\(member_id: (\\S+), protocol: (\\S+)\\)",
            "joined $2 $1 $3"),
        new Rule("Received SyncGroup response: .*error_code=0", "synced GENERATION"),
        new Rule("is rebalancing; rejoining", "heard REBALANCE_IN_PROGRESS"),
        new Rule("local member_id was not recognized", "heard UNKNOWN_MEMBER_ID"),
        new Rule("generation id is not +current", "heard ILLEGAL_GENERATION"),
        new Rule("Received OffsetCommitResponse: (?!.*error_code=[1-9])", "commit"),
        new Rule("offset commit failed.*RebalanceInProgress", "commit-refused RebalanceInProgressException"),
        new Rule("offset commit failed.*(?:CommitFailed|UnknownMemberId|IllegalGeneration)",
            "commit-refused CommitFailedException"));

    /** {@link MemberIdentities} fills in MEMBER and GENERATION, where a message does not tell them. */
    static final List<Rule> CLIENT =
        Stream.of(JAVA, SPRING, LIBRDKAFKA, KAFKAJS, KAFKA_PYTHON).flatMap(List::stream).toList();

    private static final String PREPARING = "Preparing to rebalance group (\\S+) .*reason: ";

    /** Each event starts with the group's id. */
    static final List<Rule> COORDINATOR = List.of(
        new Rule(PREPARING + "Adding new member (\\S+)", "$1 preparing joined $2"),
        new Rule(PREPARING + "(?:Updating metadata for (?:static )?member|Leader) (\\S+)",
            "$1 preparing rejoined $2"),
        new Rule(PREPARING + "Group's selected protocol will change because static member (\\S+)",
            "$1 preparing rejoined $2"),
        new Rule(PREPARING, "$1 preparing removed"),
        new Rule("\\[GroupId (\\S+)\\] Converted the \\w+ group to a (\\w+) group", "$1 converted $2"),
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
        new Rule("\\[GroupId (\\S+)\\] Member (\\S+) joins the consumer group using the classic",
            "$1 classic-join $2"),
        new Rule("\\[GroupId (\\S+)\\] (?:Static m|M)ember (\\S+) (?:.* )?joins the consumer group",
            "$1 admitted $2"));

    private LogRules() {
    }
}
