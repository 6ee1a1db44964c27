scenarios:
  busy: &busy
    duration: 110s
    topics: [{name: orders, partitions: 8, rate: 40}]
    consumers: 3
    events:
      - {at: 30s, stall: {consumer: c3, for: 50s}}
      - {at: 36s, add: c4}
    compare:
      - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
      - {name: kip-848, config: {group.protocol: consumer}}
  crash:
    <<: *busy
    events: [{at: 31s, kill: c2}]
steps:
  - {id: broker, scenario: busy, until: 29s, variant: kip-848}
  - {id: predict, until: 29s, variant: kip-848, choices: 2, answer: a}
  - id: busy
    at: 48s
    variant: kip-848
    figures: {new: [kip-848, partitions_of, c4]}
    claims: [new > 0, cooperative/holds/c4 = 0, cooperative/next_partition_ms/c4/36s > 44s]
  - id: epochs
    at: 38s
    zoom: [33s, 53s]
    variant: kip-848
    point: rebalance
    tab: messages
    claims: [kip-848/rebalances = 1]
  - id: crash
    scenario: crash
    at: 55s
    variant: kip-848
    point: pause
    figures: {new: [kip-848, longest_pause_ms], classic: [cooperative, longest_pause_ms]}
    claims: [new > 40s, classic > 40s]
  - {id: play, at: 90s, variant: kip-848, tasks: [{id: expand}]}
