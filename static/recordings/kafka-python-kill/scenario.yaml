version: 2
title: "kafka-python: a kill"
begin: cold
duration: 32s
topics:
  - {name: orders, partitions: 6, rate: 12, record_size: 100}
consumer:
  client: kafka-python
  processing: 20ms
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, kill: c2}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
