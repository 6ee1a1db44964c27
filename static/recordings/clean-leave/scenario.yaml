version: 1
title: Clean leave
duration: 22s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, stop: c2}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
