//! Settings written the way people keep them. What is written here imports again unchanged.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Properties,
    SpringYaml,
    Environment,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Properties, Self::SpringYaml, Self::Environment];

    /// What the format calls one of Kafka's settings.
    fn key(self, name: &str) -> String {
        match self {
            Self::Properties | Self::SpringYaml => name.to_owned(),
            Self::Environment => {
                format!("KAFKA_CONSUMER_{}", name.to_ascii_uppercase().replace('.', "_"))
            }
        }
    }
}

/// Takes Kafka's names, with values as the Java client reads them. A setting without a value must
/// go, which a comment says.
pub fn export(settings: &[(&str, Option<&str>)], format: Format) -> String {
    // Spring Boot applies `properties` last, so these win over its own keys for the same settings.
    let (head, indent) = match format {
        Format::SpringYaml => ("spring:\n  kafka:\n    consumer:\n      properties:\n", "        "),
        _ => ("", ""),
    };
    let line = |&(name, value): &(&str, Option<&str>)| {
        let key = format.key(name);
        match (value, format) {
            (None, _) => format!("{indent}# remove {key}\n"),
            (Some(value), Format::SpringYaml) if !is_plain_yaml(value) => {
                format!("{indent}{key}: '{}'\n", value.replace('\'', "''"))
            }
            (Some(value), Format::SpringYaml) => format!("{indent}{key}: {value}\n"),
            (Some(value), _) => format!("{key}={}\n", value.replace(", ", ",")),
        }
    };
    settings.iter().map(line).fold(head.to_owned(), |text, line| text + &line)
}

fn is_plain_yaml(value: &str) -> bool {
    !value.is_empty() && value.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '.')
}
