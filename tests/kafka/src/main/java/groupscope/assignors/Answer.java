package groupscope.assignors;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Each member's partitions, and the measures by which two answers are compared. */
record Answer(Group group, Map<String, Set<String>> partitions) {

    Set<String> of(Group.Member member) {
        return partitions.getOrDefault(member.id(), Set.of());
    }

    List<Integer> sortedCounts() {
        return group.members().stream().map(member -> of(member).size()).sorted().toList();
    }

    /** How many owned partitions are given up. */
    long moves() {
        return group.members().stream()
                .flatMap(member -> member.owned().stream().filter(owned -> !of(member).contains(owned)))
                .count();
    }

    /** Each partition has one owner, who subscribes to it; a cooperative round may withhold owned ones. */
    boolean isLegal() {
        var unassigned = group.subscribedPartitions();
        var claimed = new HashSet<String>();
        group.members().forEach(member -> claimed.addAll(member.owned()));
        boolean cooperative = group.assignor().equals("cooperative-sticky");
        for (var member : group.members()) {
            for (var partition : of(member)) {
                boolean subscribed = member.topics().contains(Group.partition(partition).topic());
                boolean snatched =
                        cooperative && claimed.contains(partition) && !member.owned().contains(partition);
                if (!unassigned.remove(partition) || !subscribed || snatched) {
                    return false;
                }
            }
        }
        return cooperative ? claimed.containsAll(unassigned) : unassigned.isEmpty();
    }
}
