version: 2
title: "KafkaJS: a slow handler"
begin: cold
duration: 42s
topics:
  - {name: orders, partitions: 6, rate: 12, record_size: 100}
consumer:
  client: kafkajs
  processing: 20ms
  config: {session.timeout.ms: 7000}
consumers: 3
events:
  - {at: 13500ms, slow: {consumer: c3, processing: 12s}}
compare:
  - {name: eager}
