//! One setting given another value, as advice and Why propose it.

use serde::{Deserialize, Serialize};

use super::settings::{self, Scope};
use super::{
    Change, Commit, Consumers, Identity, InstanceId, MILLISECOND, Micros, OffsetReset, Overrides,
    Profile, Protocol, SECOND, Scenario, ServerAssignor, Time, Variant,
};

const CHANGING_ID: &str = "${random.uuid}";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingChange {
    /// One of Kafka's, or one of the keys below, which stand for the application's code.
    pub name: String,
    /// `None` is unset.
    pub from: Option<String>,
    pub to: Option<String>,
}

impl SettingChange {
    pub const ON_ASSIGN: &str = "on_assign";
    pub const ON_REVOKE: &str = "on_revoke";
    pub const COMMIT: &str = "commit";
    pub const COMMIT_ON_REVOKE: &str = "commit_on_revoke";
    /// Stands for an instance id that is each process's own, and outlives its restarts.
    pub const STABLE_ID: &str = "${HOSTNAME}";

    pub fn new(name: &str, from: impl ToString, to: impl ToString) -> Self {
        Self { name: name.to_owned(), from: Some(from.to_string()), to: Some(to.to_string()) }
    }

    /// The settings in which two profiles differ, with values as the Java client takes them.
    pub fn between(old: &Profile, new: &Profile) -> Vec<Self> {
        let pairs = values(old).into_iter().zip(values(new)).filter(|(from, to)| from != to);
        let changes = pairs.map(|((name, from), (_, to))| Self { name: name.to_owned(), from, to });
        // KIP-848's assignor and the brokers' timers come and go with the protocol, unasked.
        let is_asked = |it: &Self| match it.is_for_brokers() {
            true => it.from.is_some() && it.to.is_some(),
            false => it.from.is_some() || it.to.as_deref() != Some("uniform"),
        };
        changes.filter(is_asked).collect()
    }

    /// Whether a layer gives the setting its new value.
    pub fn is_made_in(&self, layer: &Overrides) -> bool {
        let new = canonical(&self.name, self.to.as_deref().unwrap_or_default());
        written(layer, &self.name) == Some(new)
    }

    /// Makes the change in `variant`, wherever its old value comes from: the shared settings, a
    /// consumer's own, or those that a deploy brings in. Whoever has a third value keeps it.
    pub fn apply(&self, scenario: &Scenario, variant: &mut Variant) {
        let (name, setting) = (self.name.as_str(), settings::find(&self.name));
        if self.is_for_brokers() {
            return self.on_brokers().for_each(|(name, value)| variant.broker.set(name, value));
        }
        let old = canonical(name, self.from.as_deref().unwrap_or_default());
        let shared = written(&variant.overrides, name).or(written(&scenario.consumer, name));
        let client = variant.overrides.client.or(scenario.consumer.client).unwrap_or_default();
        let release = variant.kafka.or(scenario.kafka).unwrap_or(Scenario::DEFAULT_RELEASE);
        let shared = shared.unwrap_or_else(|| match (setting, name) {
            (Some(setting), _) => canonical(name, client.default_of(setting, release)),
            (_, Self::COMMIT) => {
                let flag = client.default_of(settings::ENABLE_AUTO_COMMIT, release);
                Commit::implied_by(flag == "true").word().to_owned()
            }
            (_, Self::COMMIT_ON_REVOKE) => false.to_string(),
            _ => Time(0).to_string(),
        });

        let mut consumers = variant.consumers.take().unwrap_or_else(|| scenario.consumers.clone());
        let mut events = variant.events.take().unwrap_or_else(|| scenario.events.clone());
        let mut layers: Vec<&mut Overrides> = Vec::new();
        if let Consumers::List(list) = &mut consumers {
            layers.extend(list.iter_mut().map(|it| &mut it.overrides));
        }
        for event in events.iter_mut().chain(&mut variant.more_events) {
            match &mut event.change {
                Change::Add(added) => layers.extend(added.iter_mut().map(|it| &mut it.overrides)),
                Change::Deploy(deploy) => layers.push(&mut deploy.overrides),
                Change::Rollout(overrides) => layers.push(overrides),
                _ => {}
            }
        }
        let mut is_made = false;
        for layer in layers {
            if written(layer, name).as_ref() == Some(&old) {
                self.write_in(layer);
                is_made = true;
            }
            self.drop_foreign(layer);
        }
        if shared == old || !is_made {
            self.write_in(&mut variant.overrides);
        }
        variant.set_lists(consumers, events, scenario);
    }

    /// The scenario with one more variant: the one at `index` with this change, right after it.
    pub fn beside(&self, scenario: &Scenario, index: usize) -> Scenario {
        let mut variant = scenario.with_variants().compare.swap_remove(index);
        let to = self.to.as_deref().unwrap_or_default();
        variant.name = format!("{}, {} {to}", variant.name, self.name);
        self.apply(scenario, &mut variant);
        scenario.with_variant_after(index, variant)
    }

    /// The variant that already is the one at `index` with this change, but for its name.
    pub fn made_in(&self, scenario: &Scenario, index: usize) -> Option<usize> {
        let mut changed = scenario.compare.get(index)?.clone();
        self.apply(scenario, &mut changed);
        (scenario.compare.iter().enumerate()).position(|(place, other)| {
            place != index && *other == Variant { name: other.name.clone(), ..changed.clone() }
        })
    }

    /// Gives the setting its new value in one layer, whatever it was there.
    pub fn write_in(&self, layer: &mut Overrides) {
        let to = self.to.as_deref();
        layer.config.remove(&self.name);
        match self.name.as_str() {
            Self::ON_ASSIGN => layer.on_assign = to.and_then(|it| it.parse().ok()),
            Self::ON_REVOKE => layer.on_revoke = to.and_then(|it| it.parse().ok()),
            Self::COMMIT_ON_REVOKE => layer.commit_on_revoke = to.and_then(|it| it.parse().ok()),
            Self::COMMIT => {
                layer.commit = to.and_then(|it| it.parse().ok());
                layer.config.remove(settings::ENABLE_AUTO_COMMIT.name);
            }
            name if name == settings::GROUP_INSTANCE_ID.name => {
                layer.identity = Some(to.map_or(Identity::Dynamic, |_| Identity::Static));
            }
            name => to.into_iter().for_each(|value| layer.config.set(name, value)),
        }
        self.drop_foreign(layer);
    }

    /// A client refuses to start with a setting of the other protocol.
    fn drop_foreign(&self, layer: &mut Overrides) {
        if self.name == settings::GROUP_PROTOCOL.name {
            let is_classic = self.to.as_deref() != Some("consumer");
            let foreign = settings::MODELLED.iter().filter(|it| !it.applies(is_classic));
            foreign.for_each(|setting| layer.config.remove(setting.name));
        }
    }

    pub fn is_for_brokers(&self) -> bool {
        settings::find(&self.name).is_some_and(|setting| setting.scope == Scope::Broker)
    }

    /// What to set on the brokers: the setting, and for a timer the bound that must give way.
    pub fn on_brokers(&self) -> impl Iterator<Item = (&str, &str)> {
        use settings::*;
        let timers = [
            [BROKER_SESSION_TIMEOUT, BROKER_MIN_SESSION_TIMEOUT, BROKER_MAX_SESSION_TIMEOUT],
            [
                BROKER_HEARTBEAT_INTERVAL,
                BROKER_MIN_HEARTBEAT_INTERVAL,
                BROKER_MAX_HEARTBEAT_INTERVAL,
            ],
        ];
        let [from, to] = [&self.from, &self.to].map(|it| it.as_ref()?.parse::<u64>().ok());
        let timer = timers.into_iter().find(|[timer, ..]| timer.name == self.name);
        let bound = timer.map(|[_, least, most]| if to < from { least.name } else { most.name });
        [self.name.as_str()]
            .into_iter()
            .chain(bound)
            .filter_map(|it| Some((it, self.to.as_deref()?)))
    }
}

/// One spelling for each value, so that `5m` and `300000` compare as equal.
fn canonical(name: &str, text: &str) -> String {
    settings::find(name).map_or(text.to_owned(), |setting| setting.for_java(text))
}

/// What a layer says of a setting, in the canonical spelling. An empty text unsets it.
fn written(layer: &Overrides, name: &str) -> Option<String> {
    let config = |name: &str| layer.config.get(name).map(|text| canonical(name, text));
    match name {
        SettingChange::ON_ASSIGN => layer.on_assign.map(|it| it.to_string()),
        SettingChange::ON_REVOKE => layer.on_revoke.map(|it| it.to_string()),
        SettingChange::COMMIT_ON_REVOKE => layer.commit_on_revoke.map(|it| it.to_string()),
        SettingChange::COMMIT => {
            let implied = config(settings::ENABLE_AUTO_COMMIT.name)
                .map(|flag| Commit::implied_by(flag == "true"));
            layer.commit.or(implied).map(|it| it.word().to_owned())
        }
        _ if name == settings::GROUP_INSTANCE_ID.name => config(name).or(layer
            .identity
            .map(|it| ["", SettingChange::STABLE_ID, CHANGING_ID][it as usize].to_owned())),
        _ => config(name),
    }
}

/// The settings of a profile that an operator can choose. `None` for one that it lacks.
fn values(profile: &Profile) -> [(&'static str, Option<String>); 15] {
    let (is_classic, remote) = match profile.protocol {
        Protocol::Classic => (true, None),
        Protocol::Consumer(ServerAssignor::Uniform) => (false, Some("uniform")),
        Protocol::Consumer(ServerAssignor::Range) => (false, Some("range")),
    };
    let word = |text: &str| Some(text.to_owned());
    let millis = |length_us: Micros| Some((length_us / MILLISECOND).to_string());
    let classes: Vec<_> = profile.assignors.iter().map(|it| it.java_class()).collect();
    let instance_id = profile.instance_id.as_ref().map(|id| match id {
        InstanceId::Name => SettingChange::STABLE_ID,
        InstanceId::Changing => CHANGING_ID,
        InstanceId::Fixed(id) => id,
    });
    let reset = match profile.auto_offset_reset {
        OffsetReset::Earliest => "earliest",
        OffsetReset::Latest => "latest",
        OffsetReset::None => "none",
        OffsetReset::ByDuration(back_us) => &format!("by_duration:PT{}S", back_us / SECOND),
    };
    use settings::*;
    [
        (GROUP_PROTOCOL.name, word(if is_classic { "classic" } else { "consumer" })),
        (STRATEGY.name, is_classic.then(|| classes.join(","))),
        (REMOTE_ASSIGNOR.name, remote.and_then(word)),
        (GROUP_INSTANCE_ID.name, instance_id.and_then(word)),
        (SESSION_TIMEOUT.name, millis(profile.session_timeout_us).filter(|_| is_classic)),
        (HEARTBEAT_INTERVAL.name, millis(profile.heartbeat_interval_us).filter(|_| is_classic)),
        (BROKER_SESSION_TIMEOUT.name, millis(profile.session_timeout_us).filter(|_| !is_classic)),
        (
            BROKER_HEARTBEAT_INTERVAL.name,
            millis(profile.heartbeat_interval_us).filter(|_| !is_classic),
        ),
        (MAX_POLL_RECORDS.name, Some(profile.max_poll_records.to_string())),
        (MAX_POLL_INTERVAL.name, millis(profile.max_poll_interval_us)),
        (AUTO_COMMIT_INTERVAL.name, millis(profile.auto_commit_interval_us)),
        (AUTO_OFFSET_RESET.name, word(reset)),
        (METADATA_MAX_AGE.name, millis(profile.metadata_max_age_us)),
        (SettingChange::COMMIT, word(profile.commit.written().word())),
        (SettingChange::COMMIT_ON_REVOKE, Some(profile.commits_on_revoke.to_string())),
    ]
}
