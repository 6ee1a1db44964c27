version: 1
title: A deploy that starts each replacement first
duration: 42s
topics:
  - {name: orders, partitions: 9, rate: 18, record_size: 100}
consumer:
  processing: 5ms
  on_revoke: 100ms
  config: {session.timeout.ms: 10000}
consumers: 2
events:
  - {at: 13500ms, deploy: {surge: true, downtime: 6s, gap: 3s}}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer, auto.commit.interval.ms: 4000}
    broker:
      group.consumer.session.timeout.ms: 10000
      group.consumer.min.session.timeout.ms: 10000
      group.consumer.heartbeat.interval.ms: 3000
      group.consumer.min.heartbeat.interval.ms: 3000
