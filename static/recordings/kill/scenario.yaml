version: 1
title: Kill
duration: 30s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, kill: c2}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
