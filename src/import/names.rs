//! The one table of key names: what a key means, however a framework spells it.

use crate::scenario::settings::{self, Scope, Setting};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// Of several keys for one setting, the highest rank wins.
    Setting {
        setting: &'static Setting,
        rank: u8,
    },
    SpringIgnores(&'static Setting),
    Unused(&'static str),
    Topics,
    Concurrency,
    AckMode,
    /// It makes a Quarkus channel one that reads from Kafka, or from something else.
    Connector,
    ActiveProfiles,
    /// The profiles that its document is for.
    OnProfile,
    Nothing,
}

/// Other names for settings, without their separators.
const ALIASES: [(&str, &Setting); 11] = [
    ("sessiontimeout", settings::SESSION_TIMEOUT),
    ("heartbeatinterval", settings::HEARTBEAT_INTERVAL),
    ("maxpollinterval", settings::MAX_POLL_INTERVAL),
    ("autocommitinterval", settings::AUTO_COMMIT_INTERVAL),
    ("autocommitenable", settings::ENABLE_AUTO_COMMIT),
    ("metadatamaxage", settings::METADATA_MAX_AGE),
    ("fetchmessagemaxbytes", settings::MAX_PARTITION_FETCH_BYTES),
    ("partitionassignors", settings::STRATEGY),
    ("consumergroup", settings::GROUP_ID),
    ("consumergroupname", settings::GROUP_ID),
    ("kafkagroup", settings::GROUP_ID),
];

/// All that Spring Boot binds directly under `spring.kafka.consumer`, of what the model uses.
pub(super) const SPRING_KEYS: [(&str, &Setting); 8] = [
    ("group-id", settings::GROUP_ID),
    ("client-id", settings::CLIENT_ID),
    ("auto-offset-reset", settings::AUTO_OFFSET_RESET),
    ("enable-auto-commit", settings::ENABLE_AUTO_COMMIT),
    ("max-poll-records", settings::MAX_POLL_RECORDS),
    ("auto-commit-interval", settings::AUTO_COMMIT_INTERVAL),
    ("heartbeat-interval", settings::HEARTBEAT_INTERVAL),
    ("max-poll-interval", settings::MAX_POLL_INTERVAL),
];

/// Before a setting's name, these show that it is not the consumer's.
const OTHERS: [&str; 10] = [
    "producer",
    "outgoing",
    "admin",
    "zookeeper",
    "broker",
    "controller",
    "share",
    "servlet",
    "oauth2",
    "oidc",
];
const CHANNEL_PREFIX: &str = "mp.messaging.incoming.";

/// Whether it is spelled like an environment variable.
pub(super) fn is_variable(key: &str) -> bool {
    key.contains(|letter: char| letter.is_ascii_uppercase())
        && key.chars().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_')
}

/// Its letters and digits, in lower case.
pub(super) fn squashed(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// Its words in lower case, with a dot between each two.
fn dotted(key: &str) -> String {
    let mut words = String::new();
    let mut before = '.';
    for letter in key.chars() {
        let is_hump = letter.is_ascii_uppercase() && before.is_ascii_lowercase();
        if letter.is_ascii_alphanumeric() {
            if !words.is_empty() && (is_hump || !before.is_ascii_alphanumeric()) {
                words.push('.');
            }
            words.push(letter.to_ascii_lowercase());
        }
        before = letter;
    }
    words
}

/// The Quarkus channel that a key is for.
pub(super) fn channel(key: &str) -> Option<String> {
    let words = dotted(key);
    let rest = words.split_once(CHANNEL_PREFIX)?.1;
    let before = ending(rest).map(|(before, _)| before);
    // A file shows where the name ends; a variable's name does not.
    let written = key.split_once(CHANNEL_PREFIX).and_then(|(_, rest)| rest.split('.').next());
    let name =
        written.map(dotted).or(before.or(rest.rsplit_once('.').map(|it| it.0)).map(str::to_owned));
    name.map(|name| name.replace('.', "-"))
}

pub(super) fn meaning(key: &str) -> Meaning {
    let words = dotted(key);
    let words =
        words.strip_suffix(".config").filter(|_| key.ends_with("_CONFIG")).unwrap_or(&words);
    let ends = |ending: &str| {
        words.strip_suffix(ending).is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    let is_channel = words.contains(CHANNEL_PREFIX);
    if ends("spring.profiles.active") || ends("quarkus.profile") {
        return Meaning::ActiveProfiles;
    }
    if ends("spring.config.activate.on.profile") || ends("spring.profiles") {
        return Meaning::OnProfile;
    }
    let is_ours = is_channel || ["kafka", "consumer", "binder"].iter().any(|it| words.contains(it));
    let found = ending(words);
    let before = found.map_or(words, |(before, _)| before);
    let is_for_others = !is_channel && before.split('.').any(|word| OTHERS.contains(&word));
    match found {
        _ if is_for_others && found.is_none_or(|(_, it)| it.scope == Scope::Consumer) => {
            Meaning::Nothing
        }
        Some((before, setting)) if before.contains("spring.kafka") => spring(key, before, setting),
        Some((before, setting)) => {
            // Plenty of other things have a group id, a client id or a session timeout.
            let is_telling =
                words.ends_with(".ms") || words.contains("poll") || words.contains("auto.");
            let is_bare =
                before.is_empty() && !(is_variable(key) && setting == settings::CLIENT_ID);
            let rank = u8::from(is_channel) * 2 + u8::from(before.contains("consumer"));
            if is_ours || is_telling || is_bare || setting == settings::STRATEGY {
                Meaning::Setting { setting, rank }
            } else {
                Meaning::Nothing
            }
        }
        None if words.contains("spring.cloud.stream.bindings") && ends("group") => {
            Meaning::Setting { setting: settings::GROUP_ID, rank: 0 }
        }
        None if is_ours && ends("concurrency") => Meaning::Concurrency,
        None if is_ours && squashed(words).ends_with("listenerackmode") => Meaning::AckMode,
        None if is_channel && ends("connector") => Meaning::Connector,
        None if is_ours && (ends("topic") || ends("topics")) && !is_side_topic(words) => {
            Meaning::Topics
        }
        None => unused(words, is_ours).map_or(Meaning::Nothing, Meaning::Unused),
    }
}

fn is_side_topic(words: &str) -> bool {
    let sides = ["dead", "dlq", "dlt", "retry", "template", "out", "output", "create", "internal"];
    words.split('.').any(|word| sides.contains(&word))
}

/// Every way to cut `words` at a dot, with the longest ending first.
fn cuts(words: &str) -> impl Iterator<Item = (&str, &str)> {
    const MOST_WORDS_IN_A_NAME: usize = 9;
    let inner = words.match_indices('.').map(|(dot, _)| (&words[..dot], &words[dot + 1..]));
    let too_long = words.split('.').count().saturating_sub(MOST_WORDS_IN_A_NAME);
    [("", words)].into_iter().chain(inner).skip(too_long)
}

/// The setting that `words` end with, and the words before it.
fn ending(words: &str) -> Option<(&str, &'static Setting)> {
    cuts(words).find_map(|(before, ending)| {
        let named = settings::MODELLED.iter().map(|&setting| (setting.name, setting));
        let letters = |name: &str| {
            name.bytes().filter(|&it| it != b'.').eq(ending.bytes().filter(|&it| it != b'.'))
        };
        named.chain(ALIASES).find(|(name, _)| letters(name)).map(|(_, setting)| (before, setting))
    })
}

/// Spring Boot binds a few keys in any spelling, and passes on `properties` exactly as written.
fn spring(key: &str, before: &str, setting: &'static Setting) -> Meaning {
    let is_variable = is_variable(key);
    let last = squashed(key.rsplit('.').next().unwrap_or_default());
    let is_bound = SPRING_KEYS.iter().any(|&(name, bound)| {
        bound == setting
            && if is_variable { last.ends_with(&squashed(name)) } else { last == squashed(name) }
    });
    let spelled = if is_variable { dotted(key) } else { key.to_ascii_lowercase() };
    let is_exact = spelled.trim_end_matches(']').ends_with(setting.name);
    let rank = match before.rsplit("spring.kafka").next().unwrap_or_default() {
        "" if is_bound && setting == settings::CLIENT_ID => 0,
        ".properties" if is_exact => 0,
        ".consumer" if is_bound => 1,
        ".consumer.properties" if is_exact => 2,
        "" | ".properties" | ".consumer" | ".consumer.properties" => {
            return Meaning::SpringIgnores(setting);
        }
        ".listener" if setting != settings::CLIENT_ID => return Meaning::SpringIgnores(setting),
        _ => return Meaning::Nothing,
    };
    Meaning::Setting { setting, rank }
}

/// Only a name from Kafka's own list is ever reported, never the user's key.
fn unused(words: &str, is_ours: bool) -> Option<&'static str> {
    let cuts: Vec<_> = cuts(words).filter(|(before, _)| is_ours || before.is_empty()).collect();
    let known = settings::names(Scope::Consumer).chain(settings::private_names());
    let found = known.filter_map(|name| {
        let fits =
            |ending: &str| name == ending || (name.ends_with('.') && ending.starts_with(name));
        Some((cuts.iter().position(|(_, ending)| fits(ending))?, name))
    });
    found.min_by_key(|&(place, _)| place).map(|(_, name)| name)
}
