version: 2
title: A rolling move from the classic protocol to KIP-848
begin: cold
duration: 84s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  on_assign: 100ms
consumers: 3
compare:
  - name: eager
    config: {partition.assignment.strategy: range, session.timeout.ms: 10000}
    events: [{at: 14s, deploy: {downtime: 9s, gap: 13s, config: {group.protocol: consumer}}}]
  - name: cooperative
    config: {partition.assignment.strategy: cooperative-sticky, session.timeout.ms: 10000}
    events: [{at: 14s, deploy: {downtime: 9s, gap: 13s, config: {group.protocol: consumer}}}]
