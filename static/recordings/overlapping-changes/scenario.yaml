version: 1
title: A join, a leave and a join in quick succession
duration: 36s
topics:
  - {name: orders, partitions: 10, rate: 20, record_size: 100}
consumer:
  processing: 2ms
  on_assign: 400ms
  on_revoke: 300ms
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, add: c4}
  - {at: 17s, stop: c1}
  - {at: 19500ms, add: c5}
compare:
  - {name: eager, config: {partition.assignment.strategy: sticky}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer, auto.commit.interval.ms: 4000}
    broker:
      group.consumer.session.timeout.ms: 10000
      group.consumer.min.session.timeout.ms: 10000
      group.consumer.heartbeat.interval.ms: 3000
      group.consumer.min.heartbeat.interval.ms: 3000
