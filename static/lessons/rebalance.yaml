scenarios:
  join: &join
    duration: 60s
    topics: [&orders {name: orders, partitions: 6, rate: 60}]
    consumer:
      topics: [orders]
      on_assign: 1s
      config: {metadata.max.age.ms: 60s, auto.offset.reset: earliest}
    consumers: 2
    events: [{at: 31s, add: c3}]
    compare: [{name: billing}]
  subscribe:
    <<: *join
    topics: [*orders, {name: refunds, partitions: 2, rate: 4}]
    consumers: 3
    events: [{at: 31s, subscribe: {consumer: c1, topics: [orders, refunds]}}]
  expand:
    <<: *join
    duration: 80s
    consumers: 3
    events: [{at: 30s, expand: {topic: orders, partitions: 8}}]
  open: {<<: *join, duration: 150s}
steps:
  - id: tables
    scenario: join
    until: 30s
    figures: {each: [billing, holds, c1]}
    claims: [billing/holds/c2 = each]
  - {id: predict, until: 30s, choices: 3, answer: b}
  - id: owners
    at: 34s
    point: pause
    figures:
      moved: [billing, moved]
      pause: [billing, longest_pause_ms]
      duplicates: [billing, duplicates]
      lost: [billing, lost]
    claims: [moved > 1, duplicates = 0, lost = 0]
  - id: subscription
    scenario: subscribe
    at: 34s
    point: rebalance
    figures: {paused: [billing, partitions_paused]}
    claims: [paused = 8]
  - id: partitions
    scenario: expand
    at: 45s
    point: pause
    figures: {wait: [billing, longest_pause_ms]}
    claims: [wait > 25s, billing/open_pauses = 0]
  - id: play
    scenario: open
    at: 65s
    shows: [longest_pause_ms]
    tasks: [{id: add}, {id: stop}, {id: expand}, {id: why}]
