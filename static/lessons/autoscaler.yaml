scenarios:
  scaled: &scaled
    duration: 25m
    topics: [{name: orders, partitions: 12, rate: 15, backlog: 60000}]
    consumer: {processing: 100ms, commit: after_batch, on_assign: 2s}
    pods: {replicas: 2, startup: 40s, grace: 60s}
    compare:
      - &autoscaled
        name: autoscaled
        pods: {autoscale: {min: 2, max: 12, lag_threshold: 5000, scale_down_window: 1m}}
  both:
    <<: *scaled
    compare: [{name: at-once, events: [{at: 15s, scale: 12}]}, *autoscaled]
steps:
  - {id: predict, scenario: scaled, until: 14s, choices: 3, answer: b}
  - id: steps
    at: 12m
    graph: lag
    figures: {rebalances: [autoscaled, rebalances], left: [autoscaled, remaining]}
    claims: [rebalances > 4, left > 1000, autoscaled/peak_pods = 12]
  - id: once
    scenario: both
    at: 12m
    graph: lag
    figures:
      delay: [at-once, peak_delay_ms]
      slow: [autoscaled, peak_delay_ms]
      cost: [at-once, pod_seconds]
      cheap: [autoscaled, pod_seconds]
    claims: [delay < slow, cost > cheap]
  - {id: play, at: 15m, shows: [peak_pods], tasks: [{id: add}]}
