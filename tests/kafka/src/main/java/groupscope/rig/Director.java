package groupscope.rig;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.sourceforge.argparse4j.ArgumentParsers;
import net.sourceforge.argparse4j.impl.Arguments;
import net.sourceforge.argparse4j.inf.ArgumentParser;
import net.sourceforge.argparse4j.inf.Namespace;

/** Records the takes that are missing beside each scenario file, several at a time. */
public final class Director {
    private static final ObjectMapper JSON =
        new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    private static final int MOST_ATTEMPTS = 4;
    private static final long REHEARSAL_US = 18 * Clock.SECOND;
    /** Takes start apart, so that their busy moments do not coincide. */
    private static final long STAGGER_US = 673 * Clock.MILLISECOND;

    private final Namespace options;
    private final Broker broker;
    private final ProcessPool pool;
    private final OffsetsTopic offsetsTopic;
    private int takesStarted;

    private record Job(Path output, String scenario, Plan plan, long durationUs, int attempt) {
        Job rehearsal() {
            return new Job(output, scenario, plan, Math.min(durationUs, REHEARSAL_US), attempt);
        }

        Job again() {
            if (attempt == MOST_ATTEMPTS) {
                throw new IllegalStateException("the machine is too busy to record " + output);
            }
            return new Job(output, scenario, plan, durationUs, attempt + 1);
        }
    }

    private Director(Namespace options) throws Exception {
        this.options = options;
        boolean prints = options.getString("logs") != null;
        broker = new Broker(Path.of(options.getString("scratch")), prints);
        pool = new ProcessPool(broker, prints);
        offsetsTopic = new OffsetsTopic(broker);
    }

    public static void main(String[] args) {
        Namespace options = parser().parseArgsOrFail(args);
        Runtime.getRuntime().addShutdownHook(new Thread(
            () -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
        try {
            List<Job> jobs = missingTakes(options);
            if (options.getString("describe") != null) {
                new Director(options).describe(jobs.get(0));
            } else if (!jobs.isEmpty()) {
                new Director(options).recordAll(jobs);
            }
        } catch (IllegalArgumentException refusal) {
            System.err.println(refusal.getMessage());
            System.exit(2);
        } catch (Exception error) {
            error.printStackTrace();
            System.exit(1);
        }
        System.exit(0);
    }

    private static ArgumentParser parser() {
        ArgumentParser parser = ArgumentParsers.newArgumentParser("tests/kafka/record").defaultHelp(true)
            .description("Writes each missing VARIANT-TAKE.json beside its scenario file.");
        parser.addArgument("--scratch").required(true).help("an empty folder for the broker");
        parser.addArgument("--groupscope").required(true).help("the command that resolves scenarios");
        parser.addArgument("--takes").type(Integer.class).setDefault(3).help("of each variant");
        parser.addArgument("--at-once").type(Integer.class).setDefault(6).help("takes played together");
        parser.addArgument("--share-jvm").action(Arguments.storeTrue())
            .help("run a take's consumers in one JVM, but for those that are killed or frozen");
        parser.addArgument("--keep-late").action(Arguments.storeTrue())
            .help("keep a take even if the machine disturbed it");
        parser.addArgument("--logs")
            .help("a folder for each take's full journal, and the logs of its clients and broker");
        parser.addArgument("--describe")
            .help("record nothing, but save in this folder what Kafka's tools print at the end");
        parser.addArgument("scenario").nargs("+");
        return parser;
    }

    private static List<Job> missingTakes(Namespace options) throws Exception {
        List<Job> jobs = new ArrayList<>();
        for (String file : options.<String>getList("scenario")) {
            Process resolver = new ProcessBuilder(options.getString("groupscope"), "plan", file)
                .redirectError(ProcessBuilder.Redirect.INHERIT).start();
            byte[] output = resolver.getInputStream().readAllBytes();
            if (resolver.waitFor() != 0) {
                throw new IOException("could not resolve " + file);
            }
            Plan.Resolved resolved = JSON.readValue(output, Plan.Resolved.class);
            if (resolved.durationUs() == null) {
                throw new IllegalArgumentException(file + " must state its duration");
            }
            if (resolved.begins().contains("Settled")) {
                throw new IllegalArgumentException(
                    file + " must say `begin: cold` or `version: 1`: the rig starts every consumer at time 0");
            }
            for (int take = 1; take <= options.getInt("takes"); take++) {
                for (Plan plan : resolved.plans()) {
                    plan.requirePlayable();
                    Path path = Path.of(file).resolveSibling(plan.name() + "-" + take + ".json");
                    if (!Files.exists(path)) {
                        jobs.add(new Job(path, Files.readString(Path.of(file)), plan,
                            resolved.durationUs(), 1));
                    }
                }
            }
        }
        jobs.sort(Comparator.comparingLong(Job::durationUs));
        return jobs;
    }

    private void describe(Job job) throws Exception {
        Plan plan = job.plan();
        List<ConsumerProcess> processes = pool.lend(plan.processesNeeded(false));
        new Take(broker, plan, job.durationUs(), "", processes, false).play(Clock.nowUs());
        new ToolOutput(broker, Path.of(options.getString("describe"))).describe(plan.groups());
    }

    private void recordAll(List<Job> jobs) throws Exception {
        if (!options.getBoolean("keep_late")) {
            // A rehearsal, never kept: the JVMs compile so much in the first takes that these run late.
            playTogether(jobs.stream().limit(options.getInt("at_once")).map(Job::rehearsal).toList());
        }
        while (!jobs.isEmpty()) {
            List<Job> next = jobs.subList(0, Math.min(options.getInt("at_once"), jobs.size()));
            List<Job> together = List.copyOf(next);
            next.clear();
            List<Take> takes = playTogether(together);
            for (int index = 0; index < takes.size(); index++) {
                if (!keep(together.get(index), takes.get(index))) {
                    jobs.add(together.get(index).again());
                }
            }
        }
    }

    private List<Take> playTogether(List<Job> jobs) throws Exception {
        boolean isSharing = options.getBoolean("share_jvm");
        List<ConsumerProcess> processes =
            pool.lend(jobs.stream().flatMap(job -> job.plan().processesNeeded(isSharing).stream()).toList());
        List<Take> takes = new ArrayList<>();
        for (Job job : jobs) {
            int needed = job.plan().processesNeeded(isSharing).size();
            takes.add(new Take(broker, job.plan(), job.durationUs(), "take" + ++takesStarted + ".",
                processes.subList(0, needed), isSharing));
            processes = processes.subList(needed, processes.size());
        }
        // Collecting now spares the broker a long pause in the middle of a take.
        System.gc();
        List<CompletableFuture<Void>> playing = new ArrayList<>();
        long firstStartUs = Clock.nowUs() + Clock.SECOND;
        for (Take take : takes) {
            long startUs = firstStartUs + playing.size() * STAGGER_US;
            playing.add(CompletableFuture.runAsync(() -> take.play(startUs), Take.OWN_THREAD));
        }
        playing.forEach(CompletableFuture::join);
        takes.stream().map(take -> CompletableFuture.runAsync(take::strike, Take.OWN_THREAD))
            .toList().forEach(CompletableFuture::join);
        offsetsTopic.copyTo(takes.stream().map(Take::journal).toList());
        return takes;
    }

    /** Writes the recording, unless the machine disturbed the take. */
    private boolean keep(Job job, Take take) throws IOException {
        Recording recording = Recording.of(job.scenario(), job.plan().name(), take);
        boolean kept =
            recording.latenessMs() <= Recording.MOST_LATENESS_MS || options.getBoolean("keep_late");
        System.out.printf("%s: at most %d ms late, %s%n", job.output(), recording.latenessMs(),
            kept ? "kept" : "to be played again");
        DefaultIndenter ownLine = new DefaultIndenter("", "\n");
        ObjectWriter writer =
            JSON.writer(new DefaultPrettyPrinter().withObjectIndenter(ownLine).withArrayIndenter(ownLine));
        if (kept) {
            writer.writeValue(job.output().toFile(), recording);
        }
        if (options.getString("logs") != null) {
            Path scenarioFolder = job.output().toAbsolutePath().getParent().getFileName();
            String name = scenarioFolder + "-" + job.output().getFileName().toString().replace(".json", "");
            Path folder = Files.createDirectories(Path.of(options.getString("logs"), name));
            PrintedLogs.write(folder, take.entries());
            Files.write(folder.resolve("journal.txt"), take.entries().stream().map(Journal.Entry::line).toList());
            writer.writeValue(folder.resolve("take.json").toFile(),
                Map.of("started_ms", take.startedAtUnixMs(), "recording", recording));
        }
        return kept;
    }
}
