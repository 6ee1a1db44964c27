scenarios:
  main:
    duration: 150s
    topics:
      - {name: orders, partitions: 6, rate: 60}
      - {name: refunds, partitions: 2, rate: 4}
    consumer:
      topics: [orders]
      on_assign: 1s
      config: {metadata.max.age.ms: 60000, auto.offset.reset: earliest}
    consumers: 2
    events:
      - {at: 31s, add: c3}
      - {at: 61s, subscribe: {consumer: c1, topics: [orders, refunds]}}
      - {at: 90s, expand: {topic: orders, partitions: 8}}
steps:
  - {id: tables, scenario: main, until: 30s, tab: group}
  - {id: predict, until: 30s, tab: group, choices: 3, answer: b}
  - id: owners
    at: 34s
    zoom: [20s, 55s]
    point: pause
    figures:
      moved: [default, moved, 30s, 60s]
      pause: [default, longest_pause_ms, 30s, 60s]
      duplicates: [default, duplicates]
      lost: [default, lost]
    claims: [moved > 0, duplicates = 0, lost = 0]
  - id: subscription
    at: 62s
    point: rebalance
    figures: {paused: [default, partitions_paused, 60s, 85s]}
    claims: [paused = 8]
  - id: partitions
    at: 100s
    point: pause
    figures: {wait: [default, longest_pause_ms, 90s, 150s], open: [default, open_pauses]}
    claims: [wait > 25s, open = 0]
  - {id: play, at: 50s}
