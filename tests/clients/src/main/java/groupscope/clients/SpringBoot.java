package groupscope.clients;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.kafka.KafkaAutoConfiguration;
import org.springframework.boot.autoconfigure.kafka.KafkaProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.util.FileSystemUtils;

/** A Spring Boot application with nothing in it but Kafka's auto-configuration. */
@ImportAutoConfiguration(KafkaAutoConfiguration.class)
final class SpringBoot {
    /** Starts it, and returns the settings of the consumer that it makes, with two of its listeners'. */
    static Map<String, String> start(Main.Application application, JavaClient client) throws IOException {
        Path folder = Files.createTempDirectory("groupscope-spring");
        try {
            for (Map.Entry<String, String> file : application.files().entrySet()) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
            List<String> arguments = new ArrayList<>(application.arguments());
            arguments.add("--spring.config.location=" + folder.toUri());
            arguments.add("--spring.kafka.bootstrap-servers=" + client.address());
            try (ConfigurableApplicationContext context = run(application.variables(), arguments)) {
                return settings(context, client);
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private static ConfigurableApplicationContext run(Map<String, Object> variables, List<String> arguments) {
        SpringApplication spring = new SpringApplication(SpringBoot.class);
        spring.setBannerMode(Banner.Mode.OFF);
        spring.setRegisterShutdownHook(false);
        // One process plays many applications, so each has variables of its own in place of the real ones.
        spring.setEnvironment(new StandardEnvironment() {
            @Override
            public Map<String, Object> getSystemEnvironment() {
                return variables;
            }
        });
        return spring.run(arguments.toArray(String[]::new));
    }

    private static Map<String, String> settings(ConfigurableApplicationContext context, JavaClient client) {
        ConsumerFactory<?, ?> factory = context.getBean(ConsumerFactory.class);
        Map<String, String> settings = client.start(factory.getConfigurationProperties());
        KafkaProperties.Listener listener = context.getBean(KafkaProperties.class).getListener();
        if (listener.getConcurrency() != null) {
            settings.put("concurrency", listener.getConcurrency().toString());
        }
        if (listener.getAckMode() != null) {
            settings.put("ack-mode", listener.getAckMode().name());
        }
        return settings;
    }
}
