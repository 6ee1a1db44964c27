# The other spellings that version 1 allows. It says the same as longhand.json.
Duration: 1m30s
warmup: 0.25m
latency: 2
kafka: 4.4
new_group: no
topics:
  - &topic {name: orders, partitions: 4, rate: 1_000/s, backlog: 1e3, keys: 10}
  - {<<: *topic, name: audit, keys: null}
  - {name: users, partitions: 1, keys: EVEN}
consumer:
  topics: orders
  commit: After-Batch
  static: yes
  config:
    Max.Poll.Records: 50
consumers: [a, {name: b}]
events: {at: 30000, kill: [a]}
compare:
  name: only
  config:
    partition.assignment.strategy: org.apache.kafka.clients.consumer.StickyAssignor,range
