version: 2
topics: {name: orders, partitions: 4, rate: 100, weights: [7, 1, 1, 1], backlog: [90, 0, 2, 0]}
consumers: 2
consumer: {client: librdkafka, per_batch: 4ms, not_modelled: [idle-between-polls]}
compare:
  - {name: librdkafka}
  - {name: Quarkus, client: java, commit: after_work, threads: 1}
