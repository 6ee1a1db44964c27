scenarios:
  main:
    duration: 130s
    topics: [{name: orders, partitions: 4, rate: 40}]
    consumers: 2
    compare:
      - {name: stop, events: [{at: 31s, stop: c2}]}
      - {name: crash, events: [{at: 31s, kill: c2}]}
      - {name: gc-pause, events: [{at: 31s, freeze: {consumer: c2, for: 60s}}]}
  releases:
    duration: 100s
    topics: [{name: orders, partitions: 4, rate: 40}]
    consumers: 2
    events: [{at: 31s, kill: c2}]
    compare: [{name: kafka-2.8, kafka: "2.8"}, {name: kafka-4.4, kafka: "4.4"}]
steps:
  - {id: beats, scenario: main, until: 30s, tab: group}
  - {id: predict, until: 30s, tab: group, choices: 3, answer: c}
  - id: crash
    at: 55s
    variant: crash
    point: pause
    figures: {wait: [crash, longest_pause_ms]}
    claims: [wait > 41s, wait < 49s]
  - id: stop
    at: 32s
    variant: stop
    point: rebalance
    figures: {wait: [stop, longest_pause_ms], duplicates: [stop, duplicates], crash: [crash, duplicates]}
    claims: [wait < 3.5s, duplicates = 0, crash > 0]
  - id: freeze
    at: 85s
    variant: gc-pause
    figures: {wait: [gc-pause, longest_pause_ms], rebalances: [gc-pause, rebalances]}
    claims: [wait < 49s, rebalances = 2]
  - id: releases
    scenario: releases
    at: 36s
    point: pause
    figures: {old: [kafka-2.8, longest_pause_ms], new: [kafka-4.4, longest_pause_ms]}
    claims: [old > 6s, old < 14s, new > 41s, new < 49s]
  - {id: play, scenario: main, at: 55s, variant: crash, point: pause}
