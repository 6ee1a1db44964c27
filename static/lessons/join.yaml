scenarios:
  main:
    duration: 60s
    latency: 100ms
    topics: [{name: orders, partitions: 8, rate: 8}]
    consumers: 3
    events:
      - {at: 30s, stall: {consumer: c3, for: 10s}}
      - {at: 31s, add: c4}
    compare: &lone [{name: billing}]
  leaders:
    duration: 80s
    topics: [{name: orders, partitions: 8, rate: 8}]
    consumers: 1
    events:
      - {at: 21s, add: [c2, c3]}
      - {at: 31s, add: c4}
      - {at: 46s, stop: c1}
      - {at: 61s, start: c1}
    compare: *lone
steps:
  - {id: coordinator, scenario: main, until: 29s}
  - {id: predict, until: 29s, choices: 3, answer: c}
  - id: barrier
    at: 36s
    zoom: [28s, 44s]
    point: rebalance
    tab: messages
    figures: {pause: [billing, longest_pause_ms]}
    claims: [pause > 5s, billing/next_partition_ms/c1/30s > 10s]
  - id: sync
    at: 41s
    zoom: [39.5s, 42s]
    point: rebalance
    tab: messages
    figures: {each: [billing, holds, c4], leader: [billing, leader]}
    claims: [billing/rebalances = 1, each = 2, billing/holds/c1 = each, billing/leader_at/41s = leader]
  - id: leader
    scenario: leaders
    at: 70s
    tab: group
    figures: {heir: [billing, leader]}
    claims:
      - billing/leader_at/20s = 1
      - billing/leader_at/40s = 1
      - billing/leader_at/55s = heir
      - heir > 1
  - {id: play, scenario: main, at: 48s, tasks: [{id: dead}]}
