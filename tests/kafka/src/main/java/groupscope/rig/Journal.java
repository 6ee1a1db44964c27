package groupscope.rig;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Everything heard during one take, from all its processes, on one clock. */
final class Journal {
    static final String DIRECTOR = "rig";

    private final String prefix;
    private final List<Entry> entries = new ArrayList<>();

    /** {@code who} is a consumer's name, {@code @} and a group's name, or {@link #DIRECTOR}. */
    record Entry(long atUs, String who, String event) {
        String[] words() {
            return event.split(" ");
        }

        String line() {
            return atUs / Clock.MILLISECOND + " " + who + " " + event;
        }
    }

    /** {@code prefix} starts the names of this take's topics and groups, and no other's. */
    Journal(String prefix) {
        this.prefix = prefix;
    }

    synchronized void add(long atUs, String who, String event) {
        entries.add(new Entry(atUs, who, event));
    }

    void late(long atUs, long lateUs) {
        add(atUs, DIRECTOR, "late " + lateUs);
    }

    void brokerLogged(long atUs, String event) {
        if (event.contains(prefix)) {
            add(atUs, "@", event);
        }
    }

    /** Takes a group's id and an event, and ignores the groups of other takes. */
    void coordinatorDid(long atUs, String groupAndEvent) {
        if (groupAndEvent.startsWith(prefix)) {
            String[] parts = groupAndEvent.split(" ", 2);
            add(atUs, "@" + parts[0], parts[1]);
        }
    }

    /** In order of time from {@code startUs}, under the scenario's own names. */
    synchronized List<Entry> between(long startUs, long endUs) {
        return entries.stream()
            .filter(entry -> startUs <= entry.atUs() && entry.atUs() <= endUs)
            .sorted(Comparator.comparingLong(Entry::atUs))
            .map(entry -> new Entry(entry.atUs() - startUs, entry.who().replace(prefix, ""),
                entry.event().replace(prefix, "")))
            .toList();
    }

    /** Turns a log message into the event it tells of, if any. Other entries pass unchanged. */
    static Optional<Entry> interpret(Entry entry) {
        if (entry.event().startsWith(PrintedLogs.EVENT)) {
            return Optional.empty();
        }
        if (!entry.event().startsWith("log ")) {
            return Optional.of(entry);
        }
        if (entry.who().equals("@")) {
            return LogTap.translate(LogRules.COORDINATOR, entry.event())
                .map(event -> event.split(" ", 2))
                .map(parts -> new Entry(entry.atUs(), "@" + parts[0], parts[1]));
        }
        return LogTap.translate(LogRules.CLIENT, entry.event())
            .map(event -> new Entry(entry.atUs(), entry.who(), event.strip()));
    }
}
