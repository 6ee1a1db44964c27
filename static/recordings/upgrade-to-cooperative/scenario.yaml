version: 1
title: From eager to cooperative, in two bounces and in one
duration: 44s
topics:
  - {name: orders, partitions: 12, rate: 24, record_size: 100}
consumer:
  processing: 5ms
  config: {session.timeout.ms: 10000, partition.assignment.strategy: range}
consumers: 2
compare:
  - name: two-bounces
    events:
      - at: 13s
        deploy: {downtime: 4s, gap: 2s, config: {partition.assignment.strategy: [cooperative-sticky, range]}}
      - at: 28s
        deploy: {downtime: 4s, gap: 2s, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: one-bounce
    events:
      - at: 13s
        deploy: {downtime: 4s, gap: 2s, config: {partition.assignment.strategy: cooperative-sticky}}
