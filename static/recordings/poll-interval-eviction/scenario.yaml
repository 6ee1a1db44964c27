version: 1
title: Poll-interval eviction
duration: 38s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  config: {session.timeout.ms: 10000, max.poll.interval.ms: 6500}
consumers: 3
events:
  - {at: 13500ms, stall: {consumer: c2, for: 12s}}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
