version: 2
title: A rolling move from KIP-848 back to the classic protocol
begin: cold
duration: 84s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  on_assign: 100ms
  config: {group.protocol: consumer}
consumers: 3
compare:
  - name: eager
    events:
      - at: 14s
        deploy:
          downtime: 9s
          gap: 13s
          config: {group.protocol: classic, partition.assignment.strategy: range, session.timeout.ms: 10000}
  - name: cooperative
    events:
      - at: 14s
        deploy:
          downtime: 9s
          gap: 13s
          config: {group.protocol: classic, partition.assignment.strategy: cooperative-sticky, session.timeout.ms: 10000}
