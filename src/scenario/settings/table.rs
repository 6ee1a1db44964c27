//! Every Kafka setting that a scenario may name.

use super::{Kind, Scope, Setting};
use crate::scenario::Release;

const INT: u64 = i32::MAX as u64;
const MILLIS: Kind = Kind::Millis { least: 0, most: INT };
const POSITIVE_MILLIS: Kind = Kind::Millis { least: 1, most: INT };
const LONG_MILLIS: Kind = Kind::Millis { least: 0, most: i64::MAX as u64 };
const POLICIES: &[&str] = &["bidirectional", "upgrade", "downgrade", "disabled"];

const fn consumer(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { name, scope: Scope::Consumer, kind, default, earlier: None, since: Release::V2_8 }
}

const fn broker(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { scope: Scope::Broker, ..consumer(name, kind, default) }
}

const fn kip_848(name: &'static str, default: &'static str) -> Setting {
    broker(name, POSITIVE_MILLIS, default).since(Release::V3_9)
}

impl Setting {
    const fn until(self, release: Release, default: &'static str) -> Self {
        Self { earlier: Some((release, default)), ..self }
    }

    const fn since(self, since: Release) -> Self {
        Self { since, ..self }
    }
}

macro_rules! modelled {
    ($($constant:ident = $setting:expr;)*) => {
        $(pub const $constant: &Setting = &$setting;)*

        /// The settings that the model uses, in the order that a form should show them.
        pub const MODELLED: &[&Setting] = &[$($constant),*];
    };
}

modelled! {
    GROUP_PROTOCOL = consumer("group.protocol", Kind::Choice(&["classic", "consumer"]), "classic")
        .since(Release::V3_9);
    STRATEGY = consumer("partition.assignment.strategy", Kind::Assignors, "range,cooperative-sticky")
        .until(Release::V2_8, "range");
    REMOTE_ASSIGNOR = consumer("group.remote.assignor", Kind::Choice(&["uniform", "range"]), "uniform")
        .since(Release::V3_9);
    SESSION_TIMEOUT =
        consumer("session.timeout.ms", POSITIVE_MILLIS, "45000").until(Release::V2_8, "10000");
    HEARTBEAT_INTERVAL = consumer("heartbeat.interval.ms", POSITIVE_MILLIS, "3000");
    MAX_POLL_INTERVAL = consumer("max.poll.interval.ms", POSITIVE_MILLIS, "300000");
    MAX_POLL_RECORDS = consumer("max.poll.records", Kind::Count { least: 1, most: INT }, "500");
    ENABLE_AUTO_COMMIT = consumer("enable.auto.commit", Kind::Flag, "true");
    AUTO_COMMIT_INTERVAL = consumer("auto.commit.interval.ms", MILLIS, "5000");
    AUTO_OFFSET_RESET =
        consumer("auto.offset.reset", Kind::Choice(&["earliest", "latest", "none"]), "latest");
    METADATA_MAX_AGE = consumer("metadata.max.age.ms", LONG_MILLIS, "300000");
    MAX_PARTITION_FETCH_BYTES =
        consumer("max.partition.fetch.bytes", Kind::Count { least: 0, most: INT }, "1048576");
    GROUP_ID = consumer("group.id", Kind::Name, "group");
    GROUP_INSTANCE_ID = consumer("group.instance.id", Kind::Name, "");
    CLIENT_ID = consumer("client.id", Kind::Name, "");

    INITIAL_REBALANCE_DELAY = broker("group.initial.rebalance.delay.ms", MILLIS, "3000");
    MIN_SESSION_TIMEOUT = broker("group.min.session.timeout.ms", MILLIS, "6000");
    MAX_SESSION_TIMEOUT = broker("group.max.session.timeout.ms", MILLIS, "1800000");
    BROKER_SESSION_TIMEOUT = kip_848("group.consumer.session.timeout.ms", "45000");
    BROKER_HEARTBEAT_INTERVAL = kip_848("group.consumer.heartbeat.interval.ms", "5000");
    ASSIGNMENT_INTERVAL = broker("group.consumer.assignment.interval.ms", MILLIS, "1000")
        .until(Release::V3_9, "0")
        .since(Release::V4_4);
    MIGRATION_POLICY = broker("group.consumer.migration.policy", Kind::Choice(POLICIES), "bidirectional")
        .until(Release::V3_9, "disabled");
    BROKER_MIN_SESSION_TIMEOUT = kip_848("group.consumer.min.session.timeout.ms", "45000");
    BROKER_MAX_SESSION_TIMEOUT = kip_848("group.consumer.max.session.timeout.ms", "60000");
    BROKER_MIN_HEARTBEAT_INTERVAL = kip_848("group.consumer.min.heartbeat.interval.ms", "5000");
    BROKER_MAX_HEARTBEAT_INTERVAL = kip_848("group.consumer.max.heartbeat.interval.ms", "15000");
}

/// A client refuses these under `group.protocol: consumer`.
pub const CLASSIC_ONLY: &[&Setting] = &[STRATEGY, SESSION_TIMEOUT, HEARTBEAT_INTERVAL];

/// Of those that the model does not use, the ones that make records wait, with their defaults.
pub const TIMING: &[(&str, &str)] = &[("fetch.min.bytes", "1"), ("fetch.max.wait.ms", "500")];

/// Real, harmless to share, and not used by the model.
pub(super) const UNUSED_BY_CONSUMER: &str = "\
    allow.auto.create.topics auto.include.jmx.reporter check.crcs client.dns.lookup \
    connections.max.idle.ms default.api.timeout.ms enable.metrics.push exclude.internal.topics \
    fetch.max.bytes fetch.max.wait.ms fetch.min.bytes internal.leave.group.on.close \
    internal.throw.on.fetch.stable.offset.unsupported isolation.level \
    metadata.recovery.rebootstrap.trigger.ms metadata.recovery.strategy metrics.num.samples \
    metrics.recording.level metrics.sample.window.ms receive.buffer.bytes \
    reconnect.backoff.max.ms reconnect.backoff.ms request.timeout.ms retry.backoff.max.ms \
    retry.backoff.ms send.buffer.bytes share.acknowledgement.mode share.acquire.mode \
    socket.connection.setup.timeout.max.ms socket.connection.setup.timeout.ms";

pub(super) const UNUSED_BY_BROKER: &str = "\
    auto.create.topics.enable default.replication.factor group.consumer.max.size \
    group.consumer.max.assignment.interval.ms group.consumer.min.assignment.interval.ms \
    group.coordinator.append.linger.ms \
    group.coordinator.new.enable group.coordinator.rebalance.protocols group.coordinator.threads \
    group.consumer.assignor.offload.enable group.consumer.regex.refresh.interval.ms \
    group.coordinator.background.threads group.coordinator.cached.buffer.max.bytes \
    group.max.size log.retention.bytes log.retention.hours log.retention.minutes log.retention.ms \
    log.segment.bytes message.max.bytes min.insync.replicas num.io.threads num.network.threads \
    num.partitions offset.metadata.max.bytes offsets.commit.timeout.ms offsets.load.buffer.size \
    offsets.retention.check.interval.ms offsets.retention.minutes offsets.topic.compression.codec \
    offsets.topic.num.partitions offsets.topic.replication.factor offsets.topic.segment.bytes";

/// Real, unused, and apt to hold a secret, an address or a company's class names. One that ends
/// with a dot stands for every name that starts so.
pub(super) const PRIVATE: &str = "\
    advertised.listeners basic.auth. bootstrap.servers broker.id broker.rack client.rack \
    config.providers config.providers. controller. errors.deadletterqueue. group.consumer.assignors \
    group.share. group.streams. \
    interceptor.classes key.deserializer \
    listener. listeners log.dir log.dirs metric.reporters node.id schema.registry. \
    security.protocol security.providers sasl. ssl. value.deserializer zookeeper.";
