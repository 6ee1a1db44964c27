version: 2
title: "librdkafka: a join behind a backlog"
begin: cold
duration: 30s
topics:
  - {name: orders, partitions: 6, rate: 4, backlog: 120, record_size: 100}
consumer:
  client: librdkafka
  processing: 1100ms
  on_assign: 100ms
  config: {session.timeout.ms: 10000}
consumers: 2
events:
  - {at: 13500ms, add: c3}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer}
    broker:
      group.consumer.session.timeout.ms: 10000
      group.consumer.min.session.timeout.ms: 10000
      group.consumer.heartbeat.interval.ms: 3000
      group.consumer.min.heartbeat.interval.ms: 3000
