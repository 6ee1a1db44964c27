scenarios:
  one:
    duration: 40s
    topics: [{name: orders, partitions: 5, rate: 10}]
    consumers: 3
    compare: &two
      - {name: range, config: {partition.assignment.strategy: range}}
      - {name: roundrobin, config: {partition.assignment.strategy: roundrobin}}
  several: &several
    duration: 40s
    topics:
      - {name: a, partitions: 4, rate: 10}
      - {name: b, partitions: 4, rate: 10}
      - {name: c, partitions: 4, rate: 10}
    consumers: 3
    compare: *two
  unset:
    <<: *several
    compare:
      - {name: nothing-set}
      - {name: roundrobin, config: {partition.assignment.strategy: roundrobin}}
  leave:
    duration: 60s
    topics: [{name: orders, partitions: 8, rate: 10}]
    consumers: 4
    events: [{at: 30s, stop: c1}]
    compare:
      - {name: roundrobin, config: {partition.assignment.strategy: roundrobin}}
      - {name: sticky, config: {partition.assignment.strategy: sticky}}
  crowd:
    duration: 60s
    topics: [{name: orders, partitions: 3, rate: 10}]
    consumer: {config: {metadata.max.age.ms: 5s, auto.offset.reset: earliest}}
    consumers: 5
    compare: [{name: billing}]
steps:
  - id: one
    scenario: one
    at: 20s
    figures:
      block: [range, partitions_of, c1]
      dealt: [roundrobin, partitions_of, c1]
      last: [range, holds, c3]
    claims: [block = 2, dealt = 2, last = 1, roundrobin/holds/c3 = last]
  - {id: predict, scenario: several, at: 20s, blind: true, choices: 3, answer: c}
  - id: several
    at: 20s
    figures: {first: [range, holds, c1], other: [range, holds, c2], even: [roundrobin, holds, c1]}
    claims: [first = 6, other = 3, range/holds/c3 = other, even = 4]
  - id: default
    scenario: unset
    at: 20s
    figures: {first: [nothing-set, holds, c1], even: [roundrobin, holds, c1]}
    claims: [first = 6, even = 4]
  - id: sticky
    scenario: leave
    at: 40s
    figures: {dealt: [roundrobin, moved], kept: [sticky, moved]}
    claims: [kept = 2, dealt > kept]
  - id: crowd
    scenario: crowd
    at: 20s
    lanes: consumers
    claims: [billing/holds/c4 = 0, billing/holds/c5 = 0]
  - id: play
    at: 15s
    lanes: consumers
    shows: [rebalances, longest_pause_ms]
    tasks: [{id: stop}, {id: expand}]
