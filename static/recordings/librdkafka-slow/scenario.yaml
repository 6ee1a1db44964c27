version: 2
title: "librdkafka: a slow handler"
begin: cold
duration: 42s
topics:
  - {name: orders, partitions: 6, rate: 12, record_size: 100}
consumer:
  client: librdkafka
  processing: 20ms
  config: {session.timeout.ms: 7000, max.poll.interval.ms: 8000}
consumers: 3
events:
  - {at: 13500ms, slow: {consumer: c3, processing: 12s}}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer}
    broker:
      group.consumer.session.timeout.ms: 7000
      group.consumer.min.session.timeout.ms: 7000
      group.consumer.heartbeat.interval.ms: 3000
      group.consumer.min.heartbeat.interval.ms: 3000
