package groupscope.assignors;

import groupscope.assignors.Group.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/** Groups as they come to a rebalance: new, or assigned by Kafka before and changed since. */
final class RandomGroups {
    private static final List<String> TOPIC_NAMES =
            List.of("orders", "T1", "T10", "T2", "audit-log", "clicks");
    private static final int MAX_FOUNDERS = 30;
    private static final int MAX_PARTITIONS = 48;

    private final Random random;
    private final String assignor;
    private final boolean alike;
    private final int staticPercent;
    private final Map<String, Integer> topics = new TreeMap<>();
    private final List<Member> members = new ArrayList<>();
    private int joined;
    private int generation;

    private RandomGroups(Random random, String assignor, boolean alike) {
        this.random = random;
        this.assignor = assignor;
        this.alike = alike;
        staticPercent = List.of(0, 0, 50, 100).get(random.nextInt(4));
    }

    /** Draws until the subscriptions are as asked, since differing ones may agree by chance. */
    static Group next(Random random, String assignor, boolean alike) {
        while (true) {
            var group = new RandomGroups(random, assignor, alike).draw();
            if (group.subscribesAlike() == alike) {
                return group;
            }
        }
    }

    private Group draw() {
        var names = new ArrayList<>(TOPIC_NAMES);
        Collections.shuffle(names, random);
        names.subList(0, 1 + random.nextInt(names.size()))
                .forEach(name -> topics.put(name, upTo(MAX_PARTITIONS)));
        for (int founders = upTo(MAX_FOUNDERS); founders > 0; founders--) {
            join();
        }
        for (int rebalances = random.nextInt(5); rebalances > 0; rebalances--) {
            rebalance();
            for (int changes = upTo(3); changes > 0; changes--) {
                change();
            }
        }
        Collections.shuffle(members, random);
        return group();
    }

    /** From 1 to the limit; small numbers, where ties are many, are the likelier. */
    private int upTo(int limit) {
        return 1 + random.nextInt(random.nextBoolean() ? limit : (limit + 2) / 3);
    }

    private Group group() {
        return new Group(assignor, new TreeMap<>(topics), List.copyOf(members));
    }

    private void join() {
        String name = "consumer-" + ++joined;
        String instanceId = random.nextInt(100) < staticPercent ? "pod-" + joined : null;
        String id = name + "-" + new UUID(random.nextLong(), random.nextLong());
        members.add(new Member(id, instanceId, subscription(), Set.of(), -1));
    }

    private Set<String> subscription() {
        var names = new TreeSet<>(topics.keySet());
        names.removeIf(name -> !alike && random.nextBoolean());
        return names.isEmpty() ? subscription() : names;
    }

    /** Now and then a classic member misses the rebalance, and comes back with its outdated claims. */
    private void rebalance() {
        boolean someoneMissesIt = !group().isForServer() && members.size() > 1 && random.nextInt(8) == 0;
        var absent = someoneMissesIt ? members.remove(random.nextInt(members.size())) : null;
        generation++;
        Call.ask(group()).ifPresent(answer ->
                members.replaceAll(member -> member.owning(answer.of(member), generation)));
        if (absent != null) {
            members.add(absent);
        }
    }

    private void change() {
        int someone = random.nextInt(members.size());
        switch (random.nextInt(4)) {
            case 0 -> join();
            case 1 -> members.remove(someone);
            case 2 -> topics.merge(members.get(someone).topics().iterator().next(), upTo(8), Integer::sum);
            default -> members.set(someone, members.get(someone).subscribing(subscription()));
        }
        if (members.isEmpty()) {
            join();
        }
    }
}
