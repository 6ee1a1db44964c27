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
      - {name: default}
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
    consumers: 5
steps:
  - id: one
    scenario: one
    at: 20s
    figures:
      block: [range, partitions_of, c1, 20s]
      dealt: [roundrobin, partitions_of, c1, 20s]
      last: [range, holds, c3, 20s]
      last_dealt: [roundrobin, holds, c3, 20s]
    claims: [block = 2, dealt = 2, last = 1, last_dealt = 1]
  - {id: predict, scenario: several, until: 5s, choices: 3, answer: c}
  - id: several
    at: 20s
    figures:
      first: [range, holds, c1, 20s]
      other: [range, holds, c2, 20s]
      even: [roundrobin, holds, c1, 20s]
    claims: [first = 6, other = 3, even = 4]
  - id: default
    scenario: unset
    at: 20s
    figures: {first: [default, holds, c1, 20s], even: [roundrobin, holds, c1, 20s]}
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
    figures: {fourth: [default, holds, c4, 20s], fifth: [default, holds, c5, 20s]}
    claims: [fourth = 0, fifth = 0]
  - {id: play, at: 25s}
