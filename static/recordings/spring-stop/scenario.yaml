version: 2
title: "Spring Kafka: a clean stop"
begin: cold
duration: 24s
topics:
  - {name: orders, partitions: 6, rate: 12, record_size: 100}
consumer:
  client: spring
  processing: 20ms
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, stop: c2}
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
