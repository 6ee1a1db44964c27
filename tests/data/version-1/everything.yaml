# Every key, event and modelled setting of version 1, each with a value that is not its default.
version: 1
title: "Everything in version 1: 订单"
seed: 18446744073709551615
duration: 6m
warmup: 15s
latency: 2500us
kafka: "3.9"
new_group: true
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 5000
  group.max.session.timeout.ms: 10m
topics:
  - {name: orders, partitions: 6, rate: 60.125, backlog: 500, record_size: 400, keys: {count: 20, skew: 1.5}}
  - {name: audit, partitions: 2, rate: 4, keys: none}
  - {name: users, partitions: 3, rate: 6, keys: {alice: 50, bob: 1}}
  - {name: mail, partitions: 1, rate: 1, keys: [to, from]}
consumer:
  topics: [orders, audit, users]
  processing: 5ms
  on_assign: 200ms
  on_revoke: 100ms
  commit_on_revoke: true
  on_failure: {retries: 2, backoff: 1s, then: swallow}
  config:
    group.id: billing
    partition.assignment.strategy: [cooperative-sticky, range]
    session.timeout.ms: 20s
    heartbeat.interval.ms: 2000
    max.poll.interval.ms: 1m
    max.poll.records: 100
    auto.commit.interval.ms: 2000
    auto.offset.reset: earliest
    metadata.max.age.ms: 30s
    max.partition.fetch.bytes: 65536
    fetch.min.bytes: 1
consumers:
  - c1
  - {name: c2, static: true, commit: after_batch, idempotent: true}
  - {name: c3, static: changing, commit: hand_off, threads: 2}
  - {name: c4, commit: before_processing, config: {group.instance.id: fourth, client.id: app}}
  - {name: mailer, topics: [mail], config: {group.id: mailing, enable.auto.commit: false}}
events:
  - {at: 20s, add: {name: c5, commit: after_record, on_failure: {then: dead_letter}}}
  - {at: 30s, stop: mailer}
  - {at: 35s, reset_offsets: {group: mailing, topic: mail, to: earliest}}
  - {at: 36s, reset_offsets: {group: mailing, to: latest}}
  - {at: 37s, reset_offsets: {group: mailing, shift_by: -5}}
  - {at: 40s, kill: c1}
  - {at: 70s, start: [c1, mailer]}
  - {at: 80s, expand: {topic: orders, partitions: 8}}
  - {at: 90s, subscribe: {consumer: c5, topics: [audit]}}
  - {at: 100s, slow: {consumer: c2, processing: 50ms, for: 10s}}
  - {at: 110s, stall: {consumer: c3, for: 5s}}
  - {at: 2m, freeze: {consumer: c4, for: 25s}}
  - {at: 160s, cut: {consumer: [c1, c2], for: 8s}}
  - {at: 3m, rate: {topic: audit, rate: 8}}
  - {at: 190s, poison: {topic: users, partition: 1, offset: 2000, processing: 2s, fails: true}}
  - {at: 200s, deploy: {consumer: [c1, c2], batch: 2, downtime: 5s, gap: 2s, how: kill, processing: 4ms}}
  - {at: 4m, deploy: {consumer: c5, how: stop, surge: true, static: false, commit: auto}}
compare:
  - {name: as written}
  - {name: old, kafka: "2.8", config: {partition.assignment.strategy: [sticky, roundrobin]}}
  - name: KIP-848
    kafka: "4.4"
    broker:
      group.consumer.session.timeout.ms: 30s
      group.consumer.heartbeat.interval.ms: 4s
      group.consumer.assignment.interval.ms: 500
      group.consumer.min.session.timeout.ms: 10s
      group.consumer.max.session.timeout.ms: 2m
      group.consumer.min.heartbeat.interval.ms: 1s
      group.consumer.max.heartbeat.interval.ms: 20s
    consumers: 2
    events: [{at: 1m, add: c3}]
    config: {group.protocol: consumer, group.remote.assignor: range}
