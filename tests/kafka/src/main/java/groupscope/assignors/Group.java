package groupscope.assignors;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;

/** One question for an assignor. As JSON, it is a line for {@code groupscope assign}. */
record Group(String assignor, Map<String, Integer> topics, List<Member> members) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Member(
            String id,
            @JsonProperty("instance_id") String instanceId,
            Set<String> topics,
            Set<String> owned,
            int generation) {

        Member owning(Set<String> partitions, int inGeneration) {
            return new Member(id, instanceId, topics, partitions, inGeneration);
        }

        Member subscribing(Set<String> names) {
            return new Member(id, instanceId, names, owned, generation);
        }
    }

    @JsonIgnore
    boolean isForServer() {
        return assignor.equals("uniform") || assignor.equals("server-range");
    }

    boolean subscribesAlike() {
        return members.stream().map(Member::topics).distinct().count() == 1;
    }

    Map<String, Integer> subscribedTopics() {
        var subscribed = new TreeMap<String, Integer>();
        members.forEach(member -> member.topics().forEach(name -> subscribed.put(name, topics.get(name))));
        return subscribed;
    }

    Set<String> subscribedPartitions() {
        var partitions = new TreeSet<String>();
        subscribedTopics().forEach((name, count) -> {
            for (int number = 0; number < count; number++) {
                partitions.add(name + "-" + number);
            }
        });
        return partitions;
    }

    static TopicPartition partition(String name) {
        int dash = name.lastIndexOf('-');
        return new TopicPartition(name.substring(0, dash), Integer.parseInt(name.substring(dash + 1)));
    }
}
