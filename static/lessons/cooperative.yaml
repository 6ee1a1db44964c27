scenarios:
  costly: &costly
    duration: 60s
    topics: [{name: orders, partitions: 8, rate: 40}]
    consumer: {on_assign: 2s}
    consumers: 3
    events: [{at: 31s, add: c4}]
    compare:
      - {name: eager, config: {partition.assignment.strategy: range}}
      - &cooperative {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  sticky:
    <<: *costly
    compare: [{name: sticky, config: {partition.assignment.strategy: sticky}}, *cooperative]
  cheap:
    <<: *costly
    consumer: {on_assign: 0s}
steps:
  - {id: protocols, scenario: costly, until: 30s}
  - {id: predict, scenario: sticky, until: 30s, choices: 2, answer: b}
  - id: sticky
    at: 34s
    point: pause
    figures:
      moved: [sticky, moved]
      stopped: [sticky, partitions_paused]
      cooperative: [cooperative, partitions_paused]
    claims: [moved = 2, stopped = 8, cooperative = 2]
  - id: rounds
    scenario: costly
    at: 35s
    zoom: [28s, 46s]
    variant: cooperative
    point: pause
    figures:
      rounds: [cooperative, rebalances]
      total: [cooperative, paused_partition_ms]
      eager: [eager, paused_partition_ms]
      longest: [cooperative, longest_pause_ms]
      eager_longest: [eager, longest_pause_ms]
    claims: [rounds = 2, total < eager, longest > eager_longest]
  - id: cheap
    scenario: cheap
    at: 35s
    zoom: [28s, 40s]
    variant: cooperative
    point: pause
    figures: {eager: [eager, paused_partition_ms], total: [cooperative, paused_partition_ms]}
    claims: [eager < 1s, total > eager]
  - id: play
    at: 45s
    variant: cooperative
    shows: [rebalances]
    tasks: [{id: stop}, {id: callback, full_page: true}]
