# Each partition takes 2 s to load.
version: 2
title: Scale out, then a crash, under three protocols
duration: 3m
topics:
  - {name: orders, partitions: 12, rate: 120}
consumer:
  processing: 5ms
  on_assign: 2s
consumers: 3
events:
  - {at: 61s, add: c4}
  - {at: 91s, kill: c2}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - {name: kip-848, config: {group.protocol: consumer}}
