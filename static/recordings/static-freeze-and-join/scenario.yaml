version: 1
title: A static member freezes while another joins
duration: 36s
topics:
  - {name: orders, partitions: 8, rate: 16, record_size: 100}
consumer:
  processing: 5ms
  static: true
  config: {session.timeout.ms: 10000}
consumers: 3
events:
  - {at: 13500ms, freeze: {consumer: c1, for: 6s}}
  - {at: 16500ms, add: c4}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer, group.remote.assignor: range}
    broker:
      group.consumer.session.timeout.ms: 10000
      group.consumer.min.session.timeout.ms: 10000
      group.consumer.heartbeat.interval.ms: 3000
      group.consumer.min.heartbeat.interval.ms: 3000
