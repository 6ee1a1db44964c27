scenarios:
  order:
    duration: 90s
    topics:
      - {name: single, partitions: 1, rate: 40}
      - {name: by-key, partitions: 4, rate: 40, keys: {count: 200}}
    consumer: {processing: 50ms, config: {max.poll.records: 20}}
    consumers: 4
    compare: [{name: one-order, topics: [single]}, {name: order-per-key, topics: [by-key]}]
  hot:
    duration: 90s
    topics: [{name: orders, partitions: 4, rate: 40, keys: {count: 200, skew: 2}}]
    consumer: {processing: 50ms, config: {max.poll.records: 20}}
    consumers: 4
    compare: &lone [{name: billing}]
  keyless:
    duration: 60s
    topics: [{name: orders, partitions: 4, rate: 5, record_size: 100, keys: none}]
    consumers: 2
    compare: *lone
  expand:
    duration: 3m
    topics: [{name: orders, partitions: 3, rate: 30, backlog: 3000, keys: {count: 100}}]
    consumer:
      processing: 80ms
      config: {max.poll.records: 20, auto.offset.reset: earliest, metadata.max.age.ms: 10000}
    consumers: 4
    events: [{at: 45s, expand: {topic: orders, partitions: 4}}]
    compare: *lone
steps:
  - id: order
    scenario: order
    at: 60s
    figures: {single: [one-order, remaining], keyed: [order-per-key, remaining]}
    claims: [single > 1500, keyed < 50]
  - id: hot
    scenario: hot
    at: 90s
    graph: lag
    describe: [90s]
    figures: {most: [billing, greatest, LOG-END-OFFSET], lag: [billing, greatest, LAG]}
    claims: [billing/hottest_percent > 50, lag > 300]
  - id: keyless
    scenario: keyless
    at: 60s
    describe: [60s]
    figures: {most: [billing, greatest, LOG-END-OFFSET], fewest: [billing, least, LOG-END-OFFSET]}
    claims: [billing/hottest_percent > 50, most > fewest]
  - {id: predict, scenario: expand, until: 44s, choices: 3, answer: c}
  - id: moved
    at: 60s
    figures: {moved: [billing, keys_moved], disordered: [billing, keys_out_of_order]}
    claims: [moved > 65, moved < 85, disordered > 1]
  - {id: play, at: 100s, tab: why, tasks: [{id: follow}, {id: drain, full_page: true}]}
