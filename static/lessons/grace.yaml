scenarios:
  short: &short
    duration: 8m
    topics: [{name: orders, partitions: 8, rate: 39, backlog: 4000}]
    consumer: {processing: 100ms, commit: after_batch, config: {max.poll.records: 500}}
    pods: {replicas: 4, startup: 20s, grace: 30s}
    events: [{at: 60s, rollout: {}}]
    compare: [&default {name: default}]
  cures:
    <<: *short
    compare:
      - {name: long-grace, pods: {grace: 60s}}
      - {name: small-batch, config: {max.poll.records: 100}}
steps:
  - {id: predict, scenario: short, until: 59s, choices: 3, answer: c}
  - id: killed
    at: 120s
    point: pause
    figures: {duplicates: [default, duplicates], wait: [default, longest_pause_ms]}
    claims: [duplicates > 0, wait > 45s, default/interrupted > 0]
  - id: cures
    scenario: cures
    at: 120s
    figures: {longer: [long-grace, duplicates], smaller: [small-batch, duplicates]}
    claims: [longer = 0, smaller = 0, long-grace/interrupted = 0, small-batch/interrupted = 0]
  - {id: play, at: 320s, shows: [duplicates], tasks: [{id: kill}]}
