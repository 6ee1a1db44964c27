package groupscope.rig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.utils.internals.AppInfoParser;

/**
 * The file that a take leaves.
 *
 * @param clients the libraries other than Kafka's own that the consumers used, with their versions
 * @param jvms how many JVMs the consumers ran in
 * @param latenessMs the longest that the director, the broker or a consumer overslept
 * @param producerDelayMs the longest that a record took from being due to being acknowledged
 * @param produced acknowledged records, for each topic
 */
record Recording(int version, String kafka, List<String> clients, String scenario, String variant, int jvms,
                 long latenessMs, long producerDelayMs, List<Long> produced, List<String> events) {

    /** A take is judged by this alone, never by its figures. */
    static final long MOST_LATENESS_MS = 100;

    static Recording of(String scenario, String variant, Take take) {
        List<Journal.Entry> entries = take.entries();
        long producerDelayUs = take.feeds().stream().mapToLong(Feed::worstDelayUs).max().orElse(0);
        List<String> clients = entries.stream().filter(entry -> entry.words()[0].equals("library"))
            .map(entry -> entry.event().split(" ", 2)[1]).distinct().sorted().toList();
        return new Recording(1, AppInfoParser.getVersion(), clients, scenario, variant, take.jvmCount(),
            latenessUs(entries) / Clock.MILLISECOND, producerDelayUs / Clock.MILLISECOND,
            take.feeds().stream().map(Feed::written).toList(), Condenser.lines(entries));
    }

    /** A process that was frozen on purpose is late only from its thaw. */
    private static long latenessUs(List<Journal.Entry> entries) {
        Map<String, Long> thawedUs = new HashMap<>();
        long worstUs = 0;
        for (Journal.Entry entry : entries) {
            if (entry.event().equals("thawed")) {
                thawedUs.put(entry.who(), entry.atUs());
            } else if (entry.event().startsWith("late ")) {
                long awakeUs = entry.atUs() - thawedUs.getOrDefault(entry.who(), 0L);
                worstUs = Math.max(worstUs, Math.min(awakeUs, Long.parseLong(entry.words()[1])));
            }
        }
        return worstUs;
    }
}
