package groupscope.rig;

import groupscope.rig.Journal.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Shortens a journal to the lines of a recording, without changing any figure. */
final class Condenser {
    private static final long LONG_BATCH_US = 100 * Clock.MILLISECOND;
    private static final long LONGEST_RANGE_US = 2 * Clock.SECOND;
    private static final Set<String> NAMING_A_MEMBER = Set.of("join", "joined", "membership");
    private static final Set<String> ROUTINE = Set.of("heartbeat", "commit");

    private final List<Entry> lines = new ArrayList<>();
    private final UnfinishedRecords unfinished = new UnfinishedRecords();
    private final Map<String, String> nameOfMemberId = new HashMap<>();
    private final Map<String, String> latestMemberId = new HashMap<>();
    private final Map<String, String> latestCommit = new HashMap<>();
    private final Map<String, Entry> openBatches = new HashMap<>();
    private final Map<String, Map<String, Range>> openRanges = new TreeMap<>();

    /** Neighbouring records of one partition, and when the first and the last were done. */
    private record Range(long firstUs, long lastUs, long firstOffset, long count) {
    }

    private Condenser() {
    }

    /** Each line is milliseconds, who, and an event. */
    static List<String> lines(List<Entry> journal) {
        Condenser condenser = new Condenser();
        journal.stream().flatMap(entry -> Journal.interpret(entry).stream())
            .flatMap(new MemberIdentities()::complete).forEach(condenser::take);
        condenser.lines.addAll(condenser.unfinished.inHand(journal.get(journal.size() - 1).atUs()));
        condenser.openRanges.keySet().forEach(condenser::closeRanges);
        condenser.lines.addAll(condenser.openBatches.values());
        return condenser.lines.stream().sorted(Comparator.comparingLong(Entry::atUs))
            .map(condenser::format).toList();
    }

    private String format(Entry line) {
        String[] words = line.words();
        if (line.who().startsWith("@")) {
            for (int index = 0; index < words.length; index++) {
                words[index] = nameOfMemberId.getOrDefault(words[index], clientIdOf(words[index]));
            }
        }
        return new Entry(line.atUs(), line.who(), String.join(" ", words)).line();
    }

    /**
     * KafkaJS tells its member id only when it has joined, which may be after the take. A classic member id
     * is the client id and a UUID. Other words are left as they are.
     */
    private static String clientIdOf(String word) {
        return word.replaceFirst("-\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}$", "");
    }

    private void take(Entry entry) {
        String[] words = entry.words();
        lines.addAll(unfinished.follow(entry));
        switch (words[0]) {
            case "late", "handed", "library" -> { }
            case "record" -> extendRange(entry, words[1], Long.parseLong(words[2]));
            case "batch" -> openBatches.put(entry.who(), entry);
            case "batch-end" -> closeBatch(entry);
            case "committed" -> {
                if (!words[2].equals(latestCommit.put(entry.who() + " " + words[1], words[2]))) {
                    lines.add(entry);
                }
            }
            default -> {
                if (words[0].equals("exited") && openBatches.containsKey(entry.who())) {
                    lines.add(openBatches.remove(entry.who()));
                }
                if (!ROUTINE.contains(words[0])) {
                    closeRanges(entry.who());
                }
                boolean namesMember = NAMING_A_MEMBER.contains(words[0]) && words.length > 1;
                lines.add(namesMember ? withoutMemberId(entry, words[1]) : entry);
            }
        }
    }

    /** A member id gets a line of its own, once. */
    private Entry withoutMemberId(Entry entry, String memberId) {
        nameOfMemberId.put(memberId, entry.who());
        if (!memberId.equals(latestMemberId.put(entry.who(), memberId))) {
            lines.add(new Entry(entry.atUs(), entry.who(), "member-id " + memberId));
        }
        return new Entry(entry.atUs(), entry.who(), entry.event().replace(" " + memberId, ""));
    }

    private void closeBatch(Entry end) {
        Entry start = openBatches.remove(end.who());
        if (start != null && end.atUs() - start.atUs() >= LONG_BATCH_US) {
            lines.addAll(List.of(start, end));
            closeRanges(end.who());
        }
    }

    private void extendRange(Entry entry, String partition, long offset) {
        Map<String, Range> ranges = openRanges.computeIfAbsent(entry.who(), who -> new TreeMap<>());
        Range range = ranges.get(partition);
        if (range != null && range.firstOffset() + range.count() == offset
            && entry.atUs() - range.firstUs() < LONGEST_RANGE_US) {
            ranges.put(partition,
                new Range(range.firstUs(), entry.atUs(), range.firstOffset(), range.count() + 1));
            return;
        }
        if (range != null) {
            addRange(entry.who(), partition, range);
        }
        ranges.put(partition, new Range(entry.atUs(), entry.atUs(), offset, 1));
    }

    private void closeRanges(String who) {
        Map<String, Range> ranges = openRanges.getOrDefault(who, new TreeMap<>());
        ranges.forEach((partition, range) -> addRange(who, partition, range));
        ranges.clear();
    }

    private void addRange(String who, String partition, Range range) {
        lines.add(new Entry(range.lastUs(), who, "processed %s %d %d %d".formatted(partition,
            range.firstOffset(), range.count(), range.firstUs() / Clock.MILLISECOND)));
    }
}
