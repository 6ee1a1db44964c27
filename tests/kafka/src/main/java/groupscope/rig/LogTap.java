package groupscope.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Listens to Kafka's own log, the only place where it tells of heartbeats, joins and evictions. */
final class LogTap extends Handler {
    /** The logging framework forgets the level of a logger that nobody refers to. */
    private final List<Logger> verboseLoggers = new ArrayList<>();
    private final Consumer<String> onEvent;

    /** Turns a message that contains {@code pattern} into {@code event}, which may cite groups. */
    record Rule(Pattern pattern, String event) {
        Rule(String pattern, String event) {
            this(Pattern.compile("^.*?" + pattern + ".*", Pattern.DOTALL), event);
        }
    }

    private LogTap(Consumer<String> onEvent) {
        this.onEvent = onEvent;
    }

    /**
     * Passes on all warnings, and the debugging messages of the named loggers, as {@code log} events. If
     * {@code prints}, it also passes on whatever a log file would hold, as {@code printed} events.
     */
    static void install(List<String> loggerNames, boolean prints, Consumer<String> onEvent) {
        LogManager.getLogManager().reset();
        LogTap tap = new LogTap(onEvent);
        Logger root = Logger.getLogger("");
        root.setLevel(prints ? Level.INFO : Level.WARNING);
        root.addHandler(tap);
        for (String name : loggerNames) {
            Logger logger = Logger.getLogger(name);
            logger.setLevel(Level.FINE);
            tap.verboseLoggers.add(logger);
        }
    }

    /** The event of the first rule that fits. */
    static Optional<String> translate(List<Rule> rules, String message) {
        for (Rule rule : rules) {
            Matcher matcher = rule.pattern().matcher(message);
            if (matcher.matches()) {
                return Optional.of(matcher.replaceFirst(rule.event()));
            }
        }
        return Optional.empty();
    }

    @Override
    public void publish(LogRecord entry) {
        String cause = entry.getThrown() == null ? "" : " " + entry.getThrown();
        int level = entry.getLevel().intValue();
        if (level >= Level.WARNING.intValue()
            || verboseLoggers.stream().anyMatch(logger -> logger.getName().equals(entry.getLoggerName()))) {
            onEvent.accept("log " + (entry.getMessage() + cause).replace('\n', ' '));
        }
        if (level >= Level.INFO.intValue() && Logger.getLogger("").isLoggable(Level.INFO)) {
            onEvent.accept(PrintedLogs.event(entry));
        }
    }

    @Override
    public void flush() {
    }

    @Override
    public void close() {
    }
}
