version: 1
title: A deploy that kills, two at a time
duration: 42s
topics:
  - {name: orders, partitions: 8, rate: 16, record_size: 100}
consumer:
  processing: 10ms
  on_assign: 150ms
  config: {session.timeout.ms: 7000, heartbeat.interval.ms: 2000}
consumers: 4
events:
  - {at: 13s, deploy: {batch: 2, how: kill, downtime: 3s, gap: 10s}}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer}
    broker:
      group.consumer.session.timeout.ms: 7000
      group.consumer.min.session.timeout.ms: 7000
      group.consumer.heartbeat.interval.ms: 2000
      group.consumer.min.heartbeat.interval.ms: 2000
