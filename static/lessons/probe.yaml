scenarios:
  probed: &probed
    duration: 15m
    topics: [{name: orders, partitions: 6, rate: 24, weights: [5, 5, 4, 4, 3, 3]}]
    consumer: {processing: 50ms, commit: after_batch, config: {max.poll.records: 500}}
    pods: {replicas: 3}
    events:
      - {at: 1m, slow: {processing: 200ms}}
      - {at: 8m, slow: {processing: 50ms}}
    compare: [&probe {name: probe, pods: {liveness: {no_poll_for: 60s}}}]
  cures:
    <<: *probed
    compare:
      - {<<: *probe, name: small-batch, config: {max.poll.records: 100}}
      - {name: no-probe}
      - *probe
steps:
  - {id: predict, scenario: probed, until: 59s, choices: 3, answer: b}
  - id: storm
    at: 6m
    figures: {restarts: [probe, restarts], duplicates: [probe, duplicates]}
    claims: [restarts > 3, duplicates > 0, probe/evictions = 0]
  - id: cures
    scenario: cures
    at: 6m
    figures:
      restarts: [small-batch, restarts]
      with: [probe, peak_delay_ms]
      without: [no-probe, peak_delay_ms]
    claims: [restarts = 0, without < with]
  - {id: play, at: 13m, shows: [restarts], tasks: [{id: kill}]}
