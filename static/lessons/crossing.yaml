scenarios:
  cheap: &cheap
    duration: 60s
    topics: [{name: orders, partitions: 12, rate: 120}]
    consumer: {on_assign: 20ms}
    consumers: 3
    events: [{at: 20s, add: c4}]
    compare:
      - {name: eager, config: {partition.assignment.strategy: sticky}}
      - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  costly:
    <<: *cheap
    consumer: {on_assign: 1s}
steps:
  - {id: predict, scenario: cheap, until: 19s, choices: 2, answer: a}
  - id: cheap
    at: 30s
    figures: {eager: [eager, paused_partition_ms], cooperative: [cooperative, paused_partition_ms]}
    claims: [eager < cooperative]
  - id: costly
    scenario: costly
    at: 30s
    sweep: [consumer.on_assign=0s..1s, paused_partition_ms]
    figures: {eager: [eager, paused_partition_ms], cooperative: [cooperative, paused_partition_ms]}
    claims: [cooperative < eager]
  - id: figure
    at: 30s
    sweep: [consumer.on_assign=0s..1s, peak_delay_ms]
    figures: {eager: [eager, peak_delay_ms], cooperative: [cooperative, peak_delay_ms]}
    claims: [eager < cooperative]
  - {id: play, at: 40s, shows: [paused_partition_ms], tasks: [{id: stop}]}
