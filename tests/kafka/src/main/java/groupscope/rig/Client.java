package groupscope.rig;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The client libraries, and how the rig runs a consumer of each. */
enum Client {
    @JsonProperty("java") JAVA,
    @JsonProperty("spring") SPRING,
    @JsonProperty("librdkafka") LIBRDKAFKA,
    @JsonProperty("kafkajs") KAFKAJS,
    @JsonProperty("kafka-python") KAFKA_PYTHON;

    static final String JAVA_COMMAND = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    /** Another release of the Java client, for the consumers alone. */
    static final String OLDER_JAR = System.getenv("JAVA_CLIENT_JAR");

    /** Starts a process that obeys the commands of {@link ConsumerMain}, and reports as it does. */
    List<String> command() {
        return switch (this) {
            case JAVA, SPRING -> jvmCommand();
            case LIBRDKAFKA -> List.of(System.getenv("CLIENTS_PYTHON"), "-B", script("with_librdkafka.py"));
            case KAFKA_PYTHON -> List.of(System.getenv("CLIENTS_PYTHON"), "-B", script("with_kafka_python.py"));
            case KAFKAJS -> List.of("node", script("with-kafkajs.cjs"));
        };
    }

    /** Only a JVM can hold several consumers at a time. */
    boolean isOnJvm() {
        return this == JAVA || this == SPRING;
    }

    /** The values of {@code group.protocol} that it has. */
    List<String> protocols() {
        boolean isOld = isOnJvm() && OLDER_JAR != null;
        return isOld || this == KAFKAJS || this == KAFKA_PYTHON ? List.of("classic") : List.of("classic", "consumer");
    }

    /** How it commits when left alone. Only the Java application can commit in other ways. */
    String usualCommit() {
        return this == SPRING ? "AfterBatch" : "Auto";
    }

    private static String script(String name) {
        return Path.of(System.getProperty("rig.consumers"), name).toString();
    }

    private static List<String> jvmCommand() {
        // A short class path makes for a quicker start.
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(
                ".*(classes|(kafka-clients|slf4j|spring-|micrometer-|commons-logging)[^/]*jar)"))
            .map(entry -> OLDER_JAR != null && entry.contains("kafka-clients") ? OLDER_JAR : entry)
            .collect(Collectors.joining(File.pathSeparator));
        return List.of(JAVA_COMMAND, "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+AlwaysPreTouch", "-Xms48m", "-Xmx256m",
            "-XX:MetaspaceSize=64m", "-cp", classPath, ConsumerMain.class.getName());
    }
}
