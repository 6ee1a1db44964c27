scenarios:
  rolling: &rolling
    duration: 170s
    topics: [{name: orders, partitions: 8, rate: 80}]
    consumer: {on_assign: 1s}
    consumers: 4
    events: [{at: 30s, deploy: {downtime: 20s, gap: 10s}}]
    compare: [{name: eager}]
  static:
    <<: *rolling
    compare:
      - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
      - {name: static, static: true}
  slow:
    <<: *rolling
    duration: 330s
    events: [{at: 30s, deploy: {downtime: 60s, gap: 10s}}]
    compare: [{name: static, static: true}]
  fleet:
    duration: 35m
    topics:
      - {name: small, partitions: 10}
      - {name: medium, partitions: 100}
      - {name: large, partitions: 400}
    consumer: {on_assign: 200ms}
    consumers: 5
    events: [{at: 30s, deploy: {downtime: 5s, gap: 5s}}]
    compare:
      - {name: 5-members, topics: [small]}
      - {name: 50-members, topics: [medium], consumers: 50}
      - {name: 200-members, topics: [large], consumers: 200}
steps:
  - id: rolling
    scenario: rolling
    at: 52s
    figures: {rebalances: [eager, rebalances], paused: [eager, paused_partition_ms]}
    claims: [rebalances = 8]
  - {id: predict, at: 52s, choices: 3, answer: b}
  - id: static
    scenario: static
    at: 40s
    variant: static
    point: pause
    figures:
      rebalances: [static, rebalances]
      wait: [static, longest_pause_ms]
      static: [static, paused_partition_ms]
      cooperative: [cooperative, paused_partition_ms]
    claims: [rebalances = 0, wait > 20s, cooperative < static]
  - id: slow
    scenario: slow
    at: 60s
    point: pause
    figures: {rebalances: [static, rebalances], wait: [static, longest_pause_ms]}
    claims: [rebalances = 8, wait > 42s]
  - id: fleet
    scenario: fleet
    at: 20s
    figures:
      small: [5-members, rebalances]
      medium: [50-members, rebalances]
      large: [200-members, rebalances]
      small_pause: [5-members, paused_partition_ms]
      medium_pause: [50-members, paused_partition_ms]
      large_pause: [200-members, paused_partition_ms]
    claims:
      - small = 10
      - medium = 100
      - large = 400
      - small_pause < 100s
      - medium_pause > 3000s
      - large_pause > 48000s
  - {id: play, scenario: static, at: 160s, tasks: [{id: quick, full_page: true}, {id: kill}]}
