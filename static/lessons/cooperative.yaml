scenarios:
  costly: &costly
    duration: 60s
    topics: [{name: orders, partitions: 8, rate: 40}]
    consumer: {on_assign: 2s}
    consumers: 3
    events: [{at: 31s, add: c4}]
    compare:
      - &eager {name: range, config: {partition.assignment.strategy: range}}
      - {name: sticky, config: {partition.assignment.strategy: sticky}}
      - &cooperative {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  rounds: &rounds
    <<: *costly
    compare: [*eager, *cooperative]
  cheap:
    <<: *rounds
    consumer: {on_assign: 0s}
steps:
  - {id: protocols, scenario: costly, until: 30s}
  - {id: predict, until: 30s, choices: 2, answer: b}
  - id: sticky
    at: 34s
    variant: sticky
    point: pause
    figures:
      moved: [sticky, moved]
      stopped: [sticky, partitions_paused, 30s, 60s]
      cooperative: [cooperative, partitions_paused, 30s, 60s]
    claims: [moved = 2, stopped = 8, cooperative = 2]
  - id: rounds
    scenario: rounds
    at: 35s
    zoom: [28s, 46s]
    variant: cooperative
    point: pause
    figures:
      rounds: [cooperative, rebalances]
      total: [cooperative, paused_partition_ms]
      eager: [range, paused_partition_ms]
      longest: [cooperative, longest_pause_ms]
      eager_longest: [range, longest_pause_ms]
      stopped: [cooperative, partitions_paused, 30s, 60s]
      eager_stopped: [range, partitions_paused, 30s, 60s]
    claims: [rounds = 2, total < eager, longest > eager_longest]
  - id: cheap
    scenario: cheap
    at: 35s
    zoom: [28s, 40s]
    variant: cooperative
    point: pause
    figures: {eager: [range, paused_partition_ms], total: [cooperative, paused_partition_ms]}
    claims: [eager < 1s, total > eager]
  - {id: play, at: 45s}
