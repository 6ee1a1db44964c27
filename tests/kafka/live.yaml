# Played against a real broker on every CI run, by tests/kafka/check.
version: 1
duration: 26s
topics:
  - {name: orders, partitions: 4, rate: 20, record_size: 100}
consumer:
  config: {session.timeout.ms: 6000, heartbeat.interval.ms: 1000}
consumers: 2
events:
  - {at: 13s, kill: c2}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - name: kip-848
    config: {group.protocol: consumer}
    broker:
      group.consumer.session.timeout.ms: 6000
      group.consumer.min.session.timeout.ms: 6000
      group.consumer.heartbeat.interval.ms: 1000
      group.consumer.min.heartbeat.interval.ms: 1000
