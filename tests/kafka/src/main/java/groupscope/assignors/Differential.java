package groupscope.assignors;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Puts the same random groups to Kafka's assignors and to {@code groupscope assign}, prints how
 * often they agree, and fails if that is less than promised.
 *
 * <p>Arguments: the groupscope command, a folder for the cases, and a seed.
 */
public final class Differential {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int CASES_PER_ROW = 1_250;

    private enum Promise { SAME_OWNERS, SAME_BALANCE_AND_MOVES, MOSTLY_SAME_BALANCE_AND_MOVES }

    private record Row(String assignor, boolean alike, Promise promise) {}

    private record Pair(Optional<Answer> kafka, Answer ours) {}

    private static final List<Row> ROWS = List.of(
            new Row("range", true, Promise.SAME_OWNERS),
            new Row("range", false, Promise.SAME_OWNERS),
            new Row("roundrobin", true, Promise.SAME_OWNERS),
            new Row("roundrobin", false, Promise.SAME_OWNERS),
            new Row("sticky", true, Promise.SAME_OWNERS),
            new Row("sticky", false, Promise.MOSTLY_SAME_BALANCE_AND_MOVES),
            new Row("cooperative-sticky", true, Promise.SAME_OWNERS),
            new Row("cooperative-sticky", false, Promise.MOSTLY_SAME_BALANCE_AND_MOVES),
            new Row("server-range", true, Promise.SAME_OWNERS),
            new Row("server-range", false, Promise.SAME_OWNERS),
            new Row("uniform", true, Promise.SAME_BALANCE_AND_MOVES),
            new Row("uniform", false, Promise.MOSTLY_SAME_BALANCE_AND_MOVES));

    private Differential() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Call.silenceKafka();
        var random = new Random(Long.parseLong(args[2]));
        System.out.println("| Assignor | Subscriptions | Cases | Same owners | Same balance and moves"
                + " | Ours illegal | Kafka's illegal | Kafka's endless |\n|---|---|--:|--:|--:|--:|--:|--:|");
        int failed = 0;
        for (var row : ROWS) {
            var groups = new ArrayList<Group>();
            while (groups.size() < CASES_PER_ROW) {
                groups.add(RandomGroups.next(random, row.assignor(), row.alike()));
            }
            var file = Path.of(args[1], row.assignor() + (row.alike() ? "-same" : "-differing") + ".jsonl");
            failed += report(row, answers(args[0], file, groups)) ? 0 : 1;
        }
        System.out.printf("%nassignors: %d passed, %d failed%n", ROWS.size() - failed, failed);
        System.exit(failed == 0 ? 0 : 1);
    }

    private static List<Pair> answers(String command, Path file, List<Group> groups)
            throws IOException, InterruptedException {
        var lines = new ArrayList<String>();
        for (var group : groups) {
            lines.add(JSON.writeValueAsString(group));
        }
        Files.write(file, lines);
        var process = new ProcessBuilder(command, "assign", file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        var replies = process.inputReader().lines().toList();
        if (process.waitFor() != 0 || replies.size() != groups.size()) {
            throw new IllegalStateException(command + " did not answer every line of " + file);
        }
        var pairs = new ArrayList<Pair>();
        for (int line = 0; line < groups.size(); line++) {
            var ours = JSON.readValue(replies.get(line), new TypeReference<Map<String, Set<String>>>() {});
            pairs.add(new Pair(Call.ask(groups.get(line)), new Answer(groups.get(line), ours)));
        }
        return pairs;
    }

    /** Prints the row, and says whether it keeps its promise. */
    private static boolean report(Row row, List<Pair> pairs) {
        long sameOwners = count(pairs, (kafka, ours) -> kafka.group().members().stream()
                .allMatch(member -> kafka.of(member).equals(ours.of(member))));
        long sameFigures = count(pairs, (kafka, ours) ->
                kafka.sortedCounts().equals(ours.sortedCounts()) && kafka.moves() == ours.moves());
        long illegal = pairs.stream().filter(pair -> !pair.ours().isLegal()).count();
        long endless = pairs.stream().filter(pair -> pair.kafka().isEmpty()).count();
        boolean kept = illegal == 0 && switch (row.promise()) {
            case SAME_OWNERS -> sameOwners == pairs.size();
            case SAME_BALANCE_AND_MOVES -> sameFigures == pairs.size();
            case MOSTLY_SAME_BALANCE_AND_MOVES -> sameFigures * 100 >= pairs.size() * 95L;
        };
        System.out.printf("| `%s` | %s | %d | %.1f%% | %.1f%% | %d | %d | %d |%s%n",
                row.assignor(), row.alike() ? "same" : "differing", pairs.size(),
                100.0 * sameOwners / pairs.size(), 100.0 * sameFigures / pairs.size(),
                illegal, count(pairs, (kafka, ours) -> !kafka.isLegal()), endless,
                kept ? "" : " FAILED " + row.promise());
        return kept;
    }

    /** A case that Kafka does not answer counts as a disagreement. */
    private static long count(List<Pair> pairs, BiPredicate<Answer, Answer> holds) {
        return pairs.stream()
                .filter(pair -> pair.kafka().filter(kafka -> holds.test(kafka, pair.ours())).isPresent())
                .count();
    }
}
