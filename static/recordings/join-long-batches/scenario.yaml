version: 1
title: Join, with long batches
duration: 38s
topics:
  - {name: orders, partitions: 12, rate: 24, backlog: 12000, record_size: 100}
consumer:
  processing: 17ms
  config: {session.timeout.ms: 10000, max.poll.records: 100}
consumers: [c1, {name: c2, processing: 24ms}, {name: c3, processing: 37ms}]
events:
  - {at: 13500ms, add: c4}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
