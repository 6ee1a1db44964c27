### Advice and ranges.

## Advice

trial-as-written = As written
trial-deploy = Deploy
trial-crash = Crash
trial-scale-out = Scale-out
trial-slowdown = Slowdown

advice-pitch = Change the settings that the findings point at, play the scenario again, and see what each cure costs in a deploy, a crash, a scale-out and a slowdown.
advice-start = Find better settings
advice-title = Tested settings · { $name }
advice-method = { $tried ->
    [one] Only the current settings were played.
   *[other] { $tried } sets of settings were tried on the scenario as written. The other trials show what a change costs.
}
advice-method-deploy = In the deploy, each consumer is down for { $downtime }.
advice-method-slowdown = In the slowdown, a record takes { $pace } and one consumer freezes for { $hiccup }.
advice-method-seeds = { $seeds ->
    [one] Figures are of one seed.
   *[other] Figures are medians of { $seeds } seeds.
}
advice-now-holds = The current settings keep the promise.
advice-now-broken = The current settings break the promise.
advice-holds = The promise is kept.
advice-still-broken = The promise is still broken.
advice-left-out = The trial “{ $trial }” could not be played. { $why }
advice-invalid = Its events do not fit this group’s settings.
advice-needless = Nothing is worth changing for what happens in this scenario. Other events may call for other settings.
advice-none = No setting helps, as far as the search could find, without making something else worse. The findings say what would.
advice-cures = Cures “{ $title }”.
advice-trade-off = Option { $number }, a trade-off
advice-semicolon = ;{ " " }
advice-no-consumers = There is nothing to advise on, since no consumer is there at the start.
advice-current = Current
advice-option = Option { $number }
advice-recommended = Option { $number }, recommended
advice-side-by-side = Side by side
advice-in-trial = { $trial }: { $list }
advice-gains = Gains
advice-costs = Costs
advice-no-costs = None in these trials.
advice-steps = Before you change it
advice-one-deploy = One rolling deploy is safe.
advice-remaining = What remains
advice-compare = Compare on the timeline
advice-format = Format

snippet-as-java-properties = Java properties
snippet-as-spring-yaml = Spring YAML
snippet-as-spring-properties = Spring properties
snippet-as-spring-variables = Spring environment variables
snippet-as-confluent-kafka = Python (confluent-kafka)
snippet-as-librdkafka-properties = librdkafka properties
snippet-as-kafka-python = Python (kafka-python)
snippet-as-kafkajs = JavaScript (KafkaJS)
snippet-as-words = In words
snippet-own-settings = Your other settings go here.
snippet-at-the-end = Add this at the end of { $file }, or of the active profile’s file.
snippet-only-spring-reads-variables = Spring Boot reads these. Kafka’s own client does not.
snippet-code-wins = A value in @KafkaListener(properties), or in a ConsumerFactory of your own, wins over these.
snippet-brokers = On the brokers: { $setting }
snippet-remove = Remove { $name } wherever it is set.
snippet-set = Set your client’s equivalent of { $name } to { $value }.
snippet-lacks = { $client } has no { $name }.
snippet-id-from-host = Each process needs its own variable HOSTNAME, the same after a restart, as in a StatefulSet.
snippet-id-consumers = Several consumers of the group in one process each need a suffix of their own.
snippet-id-listeners = Spring adds a suffix for concurrency. Several listeners of the group in one process each need their own id.
snippet-id-provider = This needs kafka-clients 3.5 or later. If you have config.providers, add env to it.
snippet-id-in-compose = Under Docker Compose, write { $text }.
snippet-id-in-code = In the code: set { $name } to a name that no other consumer has, the same after a restart.
snippet-code = In the code: behave as the scenario’s { $name }: { $value }.
snippet-commit-after-batch = In the code: call { $call } after each batch has been processed.
snippet-commit-after-record = In the code: call { $call } after each record has been processed, with the offset that follows it.
snippet-commit-after-work = In the code: keep polling while other threads work, and commit only what they have finished.
snippet-store-after-work = In the code: store an offset only when its record, and all before it, have been processed.
snippet-acknowledge-after-work = In the code: call acknowledge() when a record has been processed.
snippet-work-in-listener = In the code: finish the work inside the listener method, and take no Acknowledgment.
snippet-commit-on-revoke = In the code: call { $call } in { $callback }.
snippet-commit-before-giving-up = In the code: commit before partitions are given up.

step-bridge = This takes two rolling deploys, since members with no assignor in common cannot share a group. In the first, set partition.assignment.strategy to { $bridge }. When every member has that, deploy the new value alone.
step-turn-eager = An eager rebalance takes every partition away and gives it back. The trials took that to cost { $time } a partition; if yours load state, set on_assign and search again.
step-to-kip-848 = Brokers and clients must be Kafka 4.0 or later, and the client refuses to start with partition.assignment.strategy, session.timeout.ms or heartbeat.interval.ms set. Kafka converts the group when the first new member joins, if group.consumer.migration.policy allows it.
step-to-classic = Kafka converts the group back when the last KIP-848 member leaves, if group.consumer.migration.policy allows it.
step-stable-ids = Every consumer needs its own group.instance.id, the same after each restart, such as the pod name of a StatefulSet. Stop the old process before the new one starts.
step-shorter-session = A crash is noticed sooner, but any pause of the process or the network longer than { $time } now evicts a healthy consumer.
step-longer-session = After a crash, the dead consumer’s partitions now wait for up to { $time }.
step-longer-poll-interval = A consumer that hangs is now noticed only after { $time }, and can hold up a rebalance for as long.
step-shorter-poll-interval = A hung consumer is noticed sooner, but any batch that takes longer than { $time } now evicts a healthy one.
step-read-from-earliest = A group without committed offsets now reads everything that its topics still hold.
step-change-brokers = Under KIP-848 the brokers set the session and the heartbeat, so this changes them for every group that has no values of its own.
step-commit-on-revoke = This is a change of code: the rebalance listener must commit what has been processed before it gives partitions up.
step-commit-after-batch = This is a change of code: process each batch on the polling thread, and then commit. The broker gets a commit for every batch, a load that the trials do not see.

## Ranges

ranges-switch = Ranges over { $seeds } seeds
ranges-playing = Playing every seed…
ranges-failed = Not every seed could be played.
advice-show = Show the settings found
step-restart-together = { $client } cannot list an eager assignor beside a cooperative one, so a rolling deploy cannot make this change. Stop every member, and then start them with the new value. That stop was not simulated.
step-way-there = The way there was simulated, as one rolling deploy through a mixed group: { $list }.
step-way-barred = A rolling deploy does not get there: in the simulation, new members died ({ $list }). Stop every member first, or have the brokers allow the migration.

## Sweeps

sweep-question = What would change this answer?
sweep-pitch = Vary one input, and see where the variants change places.
sweep-start = Vary an input
sweep-title = { $figure }, as { $path } varies
sweep-input = Input
sweep-values = Values
sweep-values-help = A range such as 2..12 or 0..1s, or a list such as 2,4,8.
sweep-figure = Figure
sweep-apply = Plot
sweep-playing = Playing each value…
sweep-table = The points. Choose one to open its run.
sweep-open-point = Open the run with { $value }
sweep-caption = Each line is the median of { $seeds } seeds, and its band the 5th to 95th percentile.
sweep-overridden = These variants have a value of their own, and keep it: { $names }.
sweep-lower-bounds = Some runs ended in the middle of what is counted, so their figures are lower bounds.
sweep-standard-trials = The scenario has no events, so its promise must also hold through a deploy and a crash.
sweep-downstream = In the model a record takes as long however many consumers there are: nothing downstream slows under load.
sweep-no-crossing = No two variants clearly change places among these values.
sweep-crossing = { $better } does better than { $worse } once { $input ->
    [on-assign] a partition takes over about { $value } to load
    [on-revoke] a partition takes over about { $value } to give up
    [processing] a record takes over about { $value }
    [rate] over about { $value } records arrive each second
    [consumers] there are more than about { $value } consumers
    [replicas] there are more than about { $value } pods
   *[other] { $path } is over about { $value }
} (between { $from } and { $to }).
sweep-never-holds = { $name } keeps the promise at none of these values.
sweep-always-holds = { $name } keeps the promise at all of these values, from { $from } on.
sweep-holds-from = { $name }: { $from } is the least of these values of { $path } that keeps the promise.
sweep-holds-between = { $name } keeps the promise from { $from } to { $to }, and not above.
sweep-holds-at-times = { $name } first keeps the promise at { $from }, but not at every higher value.
sweep-mark-holds = holds from { $value }
sweep-at-value = At { $value }: { $reason }
sweep-holds = holds
sweep-broken = broken
sweep-assumed-field = This value is a guess. { $help }
sweep-crossing-until = { $sentence } That is clear only up to { $value }.
