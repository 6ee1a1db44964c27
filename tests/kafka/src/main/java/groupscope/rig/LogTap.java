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
    private final Consumer<String> onMessage;

    /** Turns a message that contains {@code pattern} into {@code event}, which may cite groups. */
    record Rule(Pattern pattern, String event) {
        Rule(String pattern, String event) {
            this(Pattern.compile("^.*?" + pattern + ".*", Pattern.DOTALL), event);
        }
    }

    private LogTap(Consumer<String> onMessage) {
        this.onMessage = onMessage;
    }

    /** Passes on all warnings, and the debugging messages of the named loggers. */
    static void install(List<String> loggerNames, Consumer<String> onMessage) {
        LogManager.getLogManager().reset();
        LogTap tap = new LogTap(onMessage);
        Logger root = Logger.getLogger("");
        root.setLevel(Level.WARNING);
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
        onMessage.accept((entry.getMessage() + cause).replace('\n', ' '));
    }

    @Override
    public void flush() {
    }

    @Override
    public void close() {
    }
}
