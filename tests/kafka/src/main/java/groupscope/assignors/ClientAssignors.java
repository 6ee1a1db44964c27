package groupscope.assignors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Assignment;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.consumer.StickyAssignor;
import org.apache.kafka.clients.consumer.internals.AbstractPartitionAssignor;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;

/** Puts a group to the assignors of the Java client, as the leader of a classic group would. */
final class ClientAssignors implements Call {
    private final Group group;
    private final AbstractPartitionAssignor assignor;
    private final Map<String, List<PartitionInfo>> topics;
    private final Map<String, Subscription> subscriptions = new HashMap<>();
    private Map<String, List<TopicPartition>> result;

    /** Fills {@code topics}, which Kafka then reads. */
    ClientAssignors(Group group, Map<String, List<PartitionInfo>> topics) {
        this.group = group;
        this.topics = topics;
        assignor = newAssignor();
        group.subscribedTopics().forEach((name, count) -> topics.put(name, IntStream.range(0, count)
                .mapToObj(number -> new PartitionInfo(name, number, Node.noNode(), new Node[0], new Node[0]))
                .toList()));
        group.members().forEach(member -> subscriptions.put(member.id(), subscription(member)));
    }

    @Override
    public void run() {
        result = assignor.assignPartitions(topics, subscriptions);
    }

    @Override
    public Answer answer() {
        var partitions = new HashMap<String, Set<String>>();
        result.forEach((id, owned) ->
                partitions.put(id, new TreeSet<>(owned.stream().map(String::valueOf).toList())));
        return new Answer(group, partitions);
    }

    private AbstractPartitionAssignor newAssignor() {
        return switch (group.assignor()) {
            case "range" -> new RangeAssignor();
            case "roundrobin" -> new RoundRobinAssignor();
            case "sticky" -> new StickyAssignor();
            case "cooperative-sticky" -> new CooperativeStickyAssignor();
            default -> throw new IllegalArgumentException(group.assignor());
        };
    }

    // The sticky assignors learn what a member owned only from its ConsumerGroupMetadata.
    @SuppressWarnings("removal")
    private Subscription subscription(Group.Member member) {
        var owned = member.owned().stream().map(Group::partition).toList();
        var instanceId = Optional.ofNullable(member.instanceId());
        var membersOwn = newAssignor();
        var metadata = new ConsumerGroupMetadata("group", member.generation(), member.id(), instanceId);
        membersOwn.onAssignment(new Assignment(owned), metadata);
        var userData = membersOwn.subscriptionUserData(member.topics());
        var subscription = new Subscription(
                new ArrayList<>(member.topics()), userData, owned, member.generation(), Optional.empty());
        subscription.setGroupInstanceId(instanceId);
        return subscription;
    }
}
