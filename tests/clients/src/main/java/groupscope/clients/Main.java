package groupscope.clients;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Reads a JSON list of applications, and prints for each the settings that take effect, or why it does not start. */
public final class Main {
    /**
     * What a user deploys. Without {@code spring}, its one file is handed to Kafka's client as Java properties.
     *
     * @param files the text of each file, by its name
     * @param variables Spring's environment variables; Kafka's own client reads those of this process
     * @param arguments Spring's command line
     */
    record Application(
            boolean spring, Map<String, String> files, Map<String, Object> variables, List<String> arguments) { }

    private Main() { }

    /** The one argument is the address to give to every client. */
    public static void main(String[] arguments) throws IOException {
        ObjectMapper json = new ObjectMapper();
        JavaClient client = new JavaClient(arguments[0]);
        List<Map<String, String>> answers = new ArrayList<>();
        for (Application application : json.readValue(System.in, Application[].class)) {
            try {
                answers.add(application.spring()
                        ? SpringBoot.start(application, client)
                        : client.start(properties(application)));
            } catch (RuntimeException refusal) {
                answers.add(Map.of("refused", rootCause(refusal).toString()));
            }
        }
        json.writeValue(System.out, answers);
    }

    private static Map<String, Object> properties(Application application) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(String.join("", application.files().values())));
        Map<String, Object> settings = new HashMap<>();
        properties.forEach((name, value) -> settings.put((String) name, value));
        return settings;
    }

    private static Throwable rootCause(Throwable error) {
        return error.getCause() == null ? error : rootCause(error.getCause());
    }
}
