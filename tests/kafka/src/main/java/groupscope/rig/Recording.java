package groupscope.rig;

import java.util.List;
import org.apache.kafka.common.utils.internals.AppInfoParser;

/**
 * The file that a take leaves.
 *
 * @param latenessMs the longest that the director, the broker or a consumer overslept
 * @param producerDelayMs the longest that a record took from being due to being acknowledged
 * @param produced acknowledged records, for each topic
 */
record Recording(int version, String kafka, String scenario, String variant, long latenessMs,
                 long producerDelayMs, List<Long> produced, List<String> events) {

    /** A take is judged by this alone, never by its figures. */
    static final long MOST_LATENESS_MS = 100;

    static Recording of(String scenario, String variant, Take take) {
        List<Journal.Entry> entries = take.entries();
        long latenessUs = entries.stream().filter(entry -> entry.event().startsWith("late "))
            .mapToLong(entry -> Long.parseLong(entry.words()[1])).max().orElse(0);
        long producerDelayUs = take.feeds().stream().mapToLong(Feed::worstDelayUs).max().orElse(0);
        return new Recording(1, AppInfoParser.getVersion(), scenario, variant,
            latenessUs / Clock.MILLISECOND, producerDelayUs / Clock.MILLISECOND,
            take.feeds().stream().map(Feed::written).toList(), Condenser.lines(entries));
    }
}
