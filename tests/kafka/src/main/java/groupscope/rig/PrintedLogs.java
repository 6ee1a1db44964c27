package groupscope.rig;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Collectors;

/** The log files that a take's processes would have left behind, for testing the reader of logs. */
final class PrintedLogs {
    static final String EVENT = "printed ";
    /** Set for the consumers' processes when their logs are to be kept. */
    static final String VARIABLE = "KEEP_LOGS";
    /** Stands for a line break, since a report is one line. */
    private static final char BREAK = '\u001f';
    private static final DateTimeFormatter STAMP =
        DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss,SSS").withZone(ZoneOffset.UTC);

    private PrintedLogs() {
    }

    /** In the layout of Kafka's own log4j configuration. */
    static String event(LogRecord entry) {
        StringWriter text = new StringWriter();
        Level level = entry.getLevel();
        text.append("[%s] %s %s (%s)\n".formatted(STAMP.format(entry.getInstant()),
            level == Level.SEVERE ? "ERROR" : level.getName().substring(0, 4), entry.getMessage(),
            entry.getLoggerName()));
        if (entry.getThrown() != null) {
            entry.getThrown().printStackTrace(new PrintWriter(text));
        }
        return EVENT + text.toString().stripTrailing().replace('\n', BREAK);
    }

    /** One file for each consumer, and one for the broker. */
    static void write(Path folder, List<Journal.Entry> entries) throws IOException {
        Map<String, List<String>> files = entries.stream().filter(entry -> entry.event().startsWith(EVENT))
            .collect(Collectors.groupingBy(entry -> entry.who().equals("@") ? "broker" : entry.who(),
                Collectors.mapping(entry -> entry.event().substring(EVENT.length()).replace(BREAK, '\n'),
                    Collectors.toList())));
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey() + ".log"), file.getValue());
        }
    }
}
