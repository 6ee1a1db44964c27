version: 1
title: A member slows down until it is evicted
duration: 40s
topics:
  - {name: orders, partitions: 6, rate: 18, backlog: 9000, record_size: 100}
consumer:
  processing: 22ms
  config: {session.timeout.ms: 10000, max.poll.interval.ms: 7000, max.poll.records: 60}
consumers: 3
events:
  - {at: 13500ms, slow: {consumer: c3, processing: 170ms}}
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
