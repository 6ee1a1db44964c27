version: 2
title: "Spring Kafka: a join behind a backlog"
begin: cold
duration: 30s
topics:
  - {name: orders, partitions: 6, rate: 12, backlog: 3000, record_size: 100}
consumer:
  client: spring
  processing: 44ms
  on_assign: 100ms
  config: {session.timeout.ms: 10000, max.poll.records: 50}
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
