version: 2
title: "kafka-python: a slow handler"
begin: cold
duration: 42s
topics:
  - {name: orders, partitions: 6, rate: 12, record_size: 100}
consumer:
  client: kafka-python
  processing: 20ms
  config: {session.timeout.ms: 7000, max.poll.interval.ms: 8000, max.poll.records: 10}
consumers: 3
events:
  - {at: 13500ms, slow: {consumer: c3, processing: 1200ms}}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
