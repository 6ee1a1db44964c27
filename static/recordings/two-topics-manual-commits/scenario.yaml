version: 1
title: Two topics, manual commits, a crash and a join
duration: 34s
topics:
  - {name: orders, partitions: 7, rate: 14, record_size: 100}
  - {name: refunds, partitions: 5, rate: 5, record_size: 100}
consumer:
  processing: 20ms
  on_assign: 300ms
  config: {session.timeout.ms: 7000, heartbeat.interval.ms: 2000, enable.auto.commit: false}
consumers: 4
events:
  - {at: 13s, kill: c3}
  - {at: 25s, add: c5}
compare:
  - {name: eager, config: {partition.assignment.strategy: roundrobin}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer}
    broker:
      group.consumer.session.timeout.ms: 7000
      group.consumer.min.session.timeout.ms: 7000
      group.consumer.heartbeat.interval.ms: 2000
      group.consumer.min.heartbeat.interval.ms: 2000
