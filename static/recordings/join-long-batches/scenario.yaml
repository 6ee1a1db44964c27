version: 1
title: Join, with long batches
duration: 38s
topics:
  - {name: orders, partitions: 12, rate: 24, backlog: 12000, record_size: 100}
consumer:
  processing: 17ms
  config: {session.timeout.ms: 10000, max.poll.records: 100}
consumers: [c1, {name: c2, processing: 24ms}, {name: c3, processing: 37ms}]
events:
  - {at: 13500ms, add: c4}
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
