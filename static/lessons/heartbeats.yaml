scenarios:
  crash: &crash
    duration: 100s
    topics: [{name: orders, partitions: 4, rate: 40}]
    consumers: 2
    events: [{at: 31s, kill: c2}]
    compare: [{name: crash}]
  stop:
    <<: *crash
    compare: [{name: stop, events: [{at: 31s, stop: c2}]}, {name: crash}]
  freeze:
    <<: *crash
    duration: 110s
    compare: [{name: gc-pause, events: [{at: 31s, freeze: {consumer: c2, for: 60s}}]}, {name: crash}]
  releases:
    <<: *crash
    compare: [{name: kafka-2.8, kafka: "2.8"}, {name: kafka-4.4, kafka: "4.4"}]
steps:
  - {id: beats, scenario: crash, until: 30s}
  - {id: predict, until: 30s, choices: 3, answer: c}
  - id: crash
    at: 55s
    point: pause
    figures: {wait: [crash, longest_pause_ms]}
    claims: [wait > 41s, wait < 49s]
  - id: stop
    scenario: stop
    at: 32s
    point: pause
    figures: {wait: [stop, longest_pause_ms], duplicates: [stop, duplicates], crash: [crash, duplicates]}
    claims: [wait < 3.5s, duplicates = 0, crash > 0]
  - id: freeze
    scenario: freeze
    at: 55s
    point: pause
    figures: {wait: [gc-pause, longest_pause_ms], rebalances: [gc-pause, rebalances]}
    claims: [wait > 41s, wait < 49s, rebalances = 2]
  - id: releases
    scenario: releases
    at: 36s
    point: pause
    figures: {old: [kafka-2.8, longest_pause_ms], new: [kafka-4.4, longest_pause_ms]}
    claims: [old > 6s, old < 14s, new > 41s, new < 49s]
  - id: play
    scenario: crash
    at: 55s
    point: pause
    tab: why
    tasks: [{id: shorter}, {id: freeze, full_page: true}]
