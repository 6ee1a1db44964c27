scenarios:
  storm: &storm
    duration: 40m
    topics: [{name: orders, partitions: 3, rate: 1, backlog: 3000}]
    consumer: {processing: 1s, commit: after_batch, config: {max.poll.records: 200}}
    consumers: 3
    events: [{at: 5m, slow: {processing: 1600ms}}]
  remedies:
    <<: *storm
    compare:
      - {name: as-it-was}
      - {name: lower-limit, config: {max.poll.interval.ms: 120000}}
      - {name: small-batches, config: {max.poll.records: 50}}
steps:
  - {id: limit, scenario: storm, until: 290s, tab: group}
  - id: storm
    at: 12m
    point: records
    figures:
      evictions: [default, evictions]
      duplicates: [default, duplicates]
      stuck: [default, stuck_partitions]
    claims: [evictions > 5, duplicates > 0, stuck > 0]
  - {id: predict, at: 12m, choices: 3, answer: c}
  - id: lower
    scenario: remedies
    at: 20m
    variant: lower-limit
    figures:
      before: [as-it-was, remaining]
      after: [lower-limit, remaining]
      evictions: [lower-limit, evictions]
    claims: [after > before]
  - id: batches
    at: 20m
    variant: small-batches
    figures:
      evictions: [small-batches, evictions]
      after: [small-batches, remaining]
      before: [as-it-was, remaining]
    claims: [evictions = 0, after < before]
  - {id: play, at: 20m}
