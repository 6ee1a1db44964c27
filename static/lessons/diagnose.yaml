scenarios:
  first:
    duration: 4m
    topics: [{name: orders, partitions: 3, rate: 40, keys: {count: 100, skew: 2}}]
    consumer: &consumer {processing: 50ms, config: {max.poll.records: 20}}
    consumers: 3
    compare: &lone [{name: billing}]
  second:
    duration: 4m
    topics: [{name: orders, partitions: 3, rate: 90}]
    consumer: *consumer
    consumers: 3
    compare: *lone
  third:
    duration: 4m
    topics: [{name: orders, partitions: 3, rate: 30}]
    consumer: *consumer
    consumers: 3
    events: [{at: 90s, stall: {consumer: c2, for: 140s}}]
    compare: *lone
  log:
    duration: 70s
    topics: [{name: orders, partitions: 4, rate: 20}]
    consumers: 3
    events: [{at: 30s, stall: {consumer: c3, for: 20s}}, {at: 31s, add: c4}]
    compare: *lone
steps:
  - {id: first, scenario: first, at: 3m, blind: true, describe: [2m, 3m], choices: 3, answer: b}
  - {id: hot, at: 3m, graph: lag, describe: [2m, 3m], claims: [billing/hottest_percent > 55]}
  - {id: second, scenario: second, at: 3m, blind: true, describe: [2m, 3m], choices: 3, answer: a}
  - id: slow
    at: 3m
    graph: lag
    describe: [2m, 3m]
    figures: {lag: [billing, greatest, LAG]}
    claims: [billing/least/LAG > 1700, lag < 2000, billing/hottest_percent = 33]
  - {id: third, scenario: third, at: 3m, blind: true, describe: [2m, 3m], choices: 3, answer: c}
  - id: stuck
    at: 3m
    graph: lag
    describe: [2m, 3m]
    figures:
      offset: [billing, least, CURRENT-OFFSET]
      lag: [billing, greatest, LAG]
      rebalances: [billing, rebalances]
    claims: [rebalances = 0, lag > 800, offset < 1000]
  - {id: log, scenario: log, at: 40s, zoom: [25s, 60s], blind: true, log: c1, choices: 3, answer: b}
  - id: waited
    at: 40s
    zoom: [25s, 60s]
    log: c1
    point: pause
    figures: {wait: [billing, longest_pause_ms]}
    claims: [wait > 15s, billing/evictions = 0]
  - {id: play, at: 58s, tab: log, tasks: [{id: owners}, {id: paste, full_page: true}]}
