scenarios:
  storm: &storm
    duration: 40m
    topics: [{name: orders, partitions: 3, rate: 1, backlog: 3000}]
    consumer: {processing: 1s, commit: after_batch, config: {max.poll.records: 200}}
    consumers: 3
    events: [{at: 5m, slow: {processing: 1600ms}}]
    compare: [{name: as-it-was}]
  lower:
    <<: *storm
    compare: [{name: lower-limit, config: {max.poll.interval.ms: 2m}}, {name: as-it-was}]
  batches:
    <<: *storm
    compare: [{name: small-batches, config: {max.poll.records: 50}}, {name: as-it-was}]
steps:
  - {id: limit, scenario: storm, until: 290s}
  - id: storm
    at: 12m
    point: records
    figures:
      evictions: [as-it-was, evictions]
      duplicates: [as-it-was, duplicates]
      stuck: [as-it-was, stuck_partitions]
    claims: [evictions > 5, duplicates > 0, stuck > 1]
  - {id: predict, at: 12m, choices: 3, answer: c}
  - id: lower
    scenario: lower
    at: 20m
    figures: {before: [as-it-was, remaining], after: [lower-limit, remaining]}
    claims: [after > before]
  - id: batches
    scenario: batches
    at: 20m
    figures:
      evictions: [small-batches, evictions]
      after: [small-batches, remaining]
    claims: [evictions = 0, after < as-it-was/remaining]
  - id: play
    at: 20m
    shows: [rebalances, longest_pause_ms, evictions]
    tasks: [{id: add}, {id: limit, full_page: true}]
