version: 2
title: "KafkaJS: a join behind a backlog"
begin: cold
duration: 30s
topics:
  - {name: orders, partitions: 6, rate: 4, backlog: 120, record_size: 100}
consumer:
  client: kafkajs
  processing: 1100ms
  config: {session.timeout.ms: 10000}
consumers: 2
events:
  - {at: 13500ms, add: c3}
compare:
  - {name: eager}
