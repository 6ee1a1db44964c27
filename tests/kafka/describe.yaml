# The groups behind tests/data/imports/kafka-4.4:
#   tests/kafka/record --describe tests/data/imports/kafka-4.4 tests/kafka/describe.yaml
version: 1
duration: 20s
topics:
  - {name: orders, partitions: 6, rate: 30, backlog: 12000, record_size: 100}
  - {name: refunds, partitions: 2, rate: 2, record_size: 100}
consumer:
  processing: 50ms
  config: {max.poll.records: 10}
consumers:
  - {name: billing-1, config: {group.id: classic}}
  - {name: billing-2, config: {group.id: classic}}
  - {name: shipping-1, config: {group.id: kip-848, group.protocol: consumer}}
  - {name: shipping-2, config: {group.id: kip-848, group.protocol: consumer}}
  - {name: audit-0, static: true, topics: [refunds], config: {group.id: static}}
  - {name: audit-1, static: true, topics: [refunds], config: {group.id: static}}
  - {name: audit-2, static: true, topics: [refunds], config: {group.id: static}}
  - {name: export-1, config: {group.id: empty}}
events:
  - {at: 12s, stop: export-1}
