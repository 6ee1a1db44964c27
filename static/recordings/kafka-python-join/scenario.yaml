version: 2
title: "kafka-python: a join behind a backlog"
begin: cold
duration: 30s
topics:
  - {name: orders, partitions: 6, rate: 12, backlog: 3000, record_size: 100}
consumer:
  client: kafka-python
  processing: 44ms
  on_assign: 100ms
  config: {session.timeout.ms: 10000, max.poll.records: 50}
consumers: 2
events:
  - {at: 13500ms, add: c3}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
