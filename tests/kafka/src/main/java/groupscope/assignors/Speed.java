package groupscope.assignors;

import com.fasterxml.jackson.databind.ObjectMapper;
import groupscope.assignors.Group.Member;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Times Kafka's assignors on a large group, and writes each group with its time to the file named,
 * as JSON lines, for benches/assignors.rs to time Groupscope's on the same.
 */
public final class Speed {
    private static final List<String> ASSIGNORS =
            List.of("range", "roundrobin", "sticky", "cooperative-sticky", "server-range", "uniform");
    private static final int MEMBERS = 1_000;
    private static final int TOPICS = 100;
    private static final int PARTITIONS = 100;
    /** Before the second rebalance, so many members leave and so many join. */
    private static final int LEAVING = 10;
    private static final int JOINING = 20;
    private static final int MOST_CALLS = 40;
    private static final long PATIENCE_NS = 3_000_000_000L;

    private record Timing(String assignor, boolean alike, boolean isNew, long kafkaNs, Group group) {}

    private Speed() {}

    public static void main(String[] args) throws IOException {
        Call.silenceKafka();
        var json = new ObjectMapper();
        var lines = new ArrayList<String>();
        var topics = new TreeMap<String, Integer>();
        for (int number = 0; number < TOPICS; number++) {
            topics.put("topic-" + number, PARTITIONS);
        }
        for (var assignor : ASSIGNORS) {
            for (boolean alike : List.of(true, false)) {
                var random = new Random(1);
                var founders = members(random, MEMBERS + LEAVING - JOINING, topics, alike);
                var first = Call.prepare(new Group(assignor, topics, founders), new HashMap<>());
                first.run();
                var answer = first.answer();

                var newcomers = members(random, JOINING, topics, alike);
                var fresh = new ArrayList<>(founders.subList(LEAVING, founders.size()));
                var seasoned = new ArrayList<>(fresh);
                seasoned.replaceAll(member -> member.owning(answer.of(member), 1));
                for (var members : List.of(fresh, seasoned)) {
                    members.addAll(newcomers);
                    var group = new Group(assignor, topics, members);
                    var timing = new Timing(assignor, alike, members == fresh, bestNs(group), group);
                    lines.add(json.writeValueAsString(timing));
                }
            }
        }
        Files.write(Path.of(args[0]), lines);
    }

    private static List<Member> members(Random random, int count, Map<String, Integer> all, boolean alike) {
        var members = new ArrayList<Member>();
        while (members.size() < count) {
            var topics = new TreeSet<>(all.keySet());
            topics.removeIf(name -> !alike && random.nextBoolean());
            var id = "consumer-" + new UUID(random.nextLong(), random.nextLong());
            members.add(new Member(id, null, topics, Set.of(), -1));
        }
        return members;
    }

    /** The calling thread's processor time, which leaves out the compiler's and the collector's. */
    private static long bestNs(Group group) {
        var clock = ManagementFactory.getThreadMXBean();
        long bestNs = Long.MAX_VALUE;
        long spentNs = 0;
        for (int calls = 0; calls < MOST_CALLS && spentNs < PATIENCE_NS; calls++) {
            var call = Call.prepare(group, new HashMap<>());
            long startNs = clock.getCurrentThreadCpuTime();
            call.run();
            long tookNs = clock.getCurrentThreadCpuTime() - startNs;
            bestNs = Math.min(bestNs, tookNs);
            spentNs += tookNs;
        }
        return bestNs;
    }
}
