# Nothing happens until you make it. Each partition takes 2 s to load.
version: 2
title: Empty playground
duration: 2m
topics:
  - {name: orders, partitions: 12, rate: 120}
consumer:
  processing: 5ms
  on_assign: 2s
consumers: 3
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
