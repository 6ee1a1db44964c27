package groupscope.rig;

import groupscope.rig.Journal.Entry;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Each consumer's latest member id and generation, for the clients that do not log them with every event. */
final class MemberIdentities {
    /** Events whose next two words are a member id and a generation or an epoch. */
    private static final Set<String> TELLING = Set.of("joined", "membership", "known-as");

    private final Map<String, String> memberIds = new HashMap<>();
    private final Map<String, String> generations = new HashMap<>();

    /** The entry with its blanks filled in, or none if all that it tells is an identity. */
    Stream<Entry> complete(Entry entry) {
        String who = entry.who();
        String[] words = entry.words();
        for (int index = 1; index < words.length; index++) {
            words[index] = switch (words[index]) {
                case "MEMBER" -> memberIds.get(who);
                case "GENERATION" -> generations.get(who);
                default -> words[index];
            };
        }
        if (TELLING.contains(words[0])) {
            memberIds.put(who, words[1]);
            generations.put(who, words[2]);
        }
        return words[0].equals("known-as") ? Stream.empty()
            : Stream.of(new Entry(entry.atUs(), who, String.join(" ", words)));
    }
}
