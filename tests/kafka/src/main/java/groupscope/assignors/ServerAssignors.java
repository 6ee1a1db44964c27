package groupscope.assignors;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.coordinator.group.api.assignor.GroupAssignment;
import org.apache.kafka.coordinator.group.api.assignor.GroupSpec;
import org.apache.kafka.coordinator.group.api.assignor.PartitionAssignor;
import org.apache.kafka.coordinator.group.api.assignor.SubscribedTopicDescriber;
import org.apache.kafka.coordinator.group.api.assignor.SubscriptionType;
import org.apache.kafka.coordinator.group.assignor.RangeAssignor;
import org.apache.kafka.coordinator.group.assignor.UniformAssignor;
import org.apache.kafka.coordinator.group.modern.Assignment;
import org.apache.kafka.coordinator.group.modern.GroupSpecImpl;
import org.apache.kafka.coordinator.group.modern.MemberSubscriptionAndAssignmentImpl;

/** Puts a group to the broker's assignors, as the coordinator of a KIP-848 group would. */
final class ServerAssignors implements Call, SubscribedTopicDescriber {
    private final Group group;
    private final PartitionAssignor assignor;
    private final Map<String, Uuid> topicIds = new HashMap<>();
    private final Map<Uuid, String> topicNames = new HashMap<>();
    private final Map<Uuid, Integer> partitionCounts = new HashMap<>();
    private final Map<Uuid, Map<Integer, String>> owners = new HashMap<>();
    private final GroupSpec spec;
    private GroupAssignment result;

    ServerAssignors(Group group) {
        this.group = group;
        assignor = group.assignor().equals("uniform") ? new UniformAssignor() : new RangeAssignor();
        group.topics().forEach((name, count) -> {
            // Real topic ids are random, so these too bear no relation to the order of the names.
            var digest = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
            var id = new Uuid(digest.getMostSignificantBits(), digest.getLeastSignificantBits());
            topicIds.put(name, id);
            topicNames.put(id, name);
            partitionCounts.put(id, count);
        });
        var members = new HashMap<String, MemberSubscriptionAndAssignmentImpl>();
        group.members().forEach(member -> members.put(member.id(), enrol(member)));
        var type = group.subscribesAlike() ? SubscriptionType.HOMOGENEOUS : SubscriptionType.HETEROGENEOUS;
        spec = new GroupSpecImpl(members, type, owners);
    }

    @Override
    public void run() {
        result = assignor.assign(spec, this);
    }

    @Override
    public Answer answer() {
        var partitions = new HashMap<String, Set<String>>();
        result.members().forEach((member, assignment) -> {
            var names = new TreeSet<String>();
            assignment.partitions().forEach((topic, numbers) ->
                    numbers.forEach(number -> names.add(topicNames.get(topic) + "-" + number)));
            partitions.put(member, names);
        });
        return new Answer(group, partitions);
    }

    @Override
    public int numPartitions(Uuid topic) {
        return partitionCounts.get(topic);
    }

    @Override
    public Set<String> racksForPartition(Uuid topic, int partition) {
        return Set.of();
    }

    private MemberSubscriptionAndAssignmentImpl enrol(Group.Member member) {
        var owned = new HashMap<Uuid, Set<Integer>>();
        member.owned().stream().map(Group::partition).forEach(partition -> {
            var topic = topicIds.get(partition.topic());
            owned.computeIfAbsent(topic, unused -> new HashSet<>()).add(partition.partition());
            owners.computeIfAbsent(topic, unused -> new HashMap<>()).put(partition.partition(), member.id());
        });
        var subscribed = new HashSet<>(member.topics().stream().map(topicIds::get).toList());
        var instanceId = Optional.ofNullable(member.instanceId());
        return new MemberSubscriptionAndAssignmentImpl(
                Optional.empty(), instanceId, subscribed, new Assignment(owned));
    }
}
