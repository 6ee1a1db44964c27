### Figures, explanations and the labels on a timeline.

## Lengths of time

unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount } s
unit-partition-seconds = { $amount } partition-seconds
unit-minutes = { $amount } min
unit-minutes-seconds = { $amount } min { $rest } s
unit-hours = { $amount } h
unit-hours-minutes = { $amount } h { $rest } min

## Figures. A suffix follows the figure's value, as in "6 moved".

figure-at-least = ≥ { $value }
figure-unknown = unknown
promise-kept = Promise kept in this run: { $bounds }
promise-broken = Promise broken in this run: { $bounds }
promise-unknown = This run cannot tell whether the promise is kept: { $bounds }
promise-bound = { $value } { $figure } (at most { $bound })
figure-rebalances = Rebalances
figure-rebalances-suffix =
    { $count ->
        [one] rebalance
       *[other] rebalances
    }
figure-rebalances-help = Generations that reached Stable or, under KIP-848, target assignments computed.
figure-moved = Partitions moved
figure-moved-suffix = moved
figure-moved-help = Times a partition went to another consumer than the one that held it last.
figure-paused-partition-ms = Total pause
figure-paused-partition-ms-suffix = paused
figure-paused-partition-ms-help = Time in which no consumer could work on a partition, summed over all partitions: 12 paused for 5 s make 60 partition-seconds.
figure-longest-pause-ms = Longest pause
figure-longest-pause-ms-suffix = longest pause
figure-longest-pause-ms-help = The longest unbroken pause of one partition.
figure-peak-lag = Peak lag
figure-peak-lag-suffix = peak lag
figure-peak-lag-help = The most records that were ever written but not committed, summed over all partitions.
figure-produced = Produced
figure-produced-suffix = produced
figure-produced-help = Records written, backlog included.
figure-processed = Processed
figure-processed-suffix = processed
figure-processed-help = Distinct records processed at least once.
figure-duplicates = Duplicates
figure-duplicates-suffix =
    { $count ->
        [one] duplicate
       *[other] duplicates
    }
figure-duplicates-help = Times a record was processed after its first.
figure-lost = Lost
figure-lost-suffix = lost
figure-lost-help = Records never processed because a commit ran ahead of them.
figure-skipped = Skipped
figure-skipped-suffix = skipped
figure-skipped-help = Records never processed because an offset reset jumped over them.
figure-remaining = Remaining
figure-remaining-suffix = remaining
figure-remaining-help = Records still to be processed when the run ends.
figure-rejected-repeats = Rejected repeats
figure-rejected-repeats-suffix = rejected
figure-rejected-repeats-help = Duplicates that an idempotent handler turned away, so that they had no effect.
figure-dead-lettered = Dead-lettered
figure-dead-lettered-suffix = dead-lettered
figure-dead-lettered-help = Records that kept failing and went to a dead-letter topic. They count as processed.
figure-stuck-partitions = Making no progress
figure-stuck-partitions-suffix = making no progress
figure-stuck-partitions-help = Partitions where records wait and the committed offset stands still: their holders keep being evicted, or nobody has committed for longer than the timeouts.
figure-open-pauses = Still paused at the end
figure-open-pauses-suffix = still paused
figure-open-pauses-help = Partitions whose pause had not ended when the run did.
figure-peak-delay-ms = Peak delay
figure-peak-delay-ms-suffix = peak delay
figure-peak-delay-ms-help = The longest that a record waited, from its writing until its handler ended or the run did.
figure-final-delay-ms = Delay at the end
figure-final-delay-ms-suffix = delay at the end
figure-final-delay-ms-help = The age of the oldest record that is still waiting when the run ends.
figure-evictions = Evictions
figure-evictions-suffix =
    { $count ->
        [one] eviction
       *[other] evictions
    }
figure-evictions-help = Times that a living consumer was put out of its group, for any reason.
figure-refused-commits = Refused commits
figure-refused-commits-suffix =
    { $count ->
        [one] refused commit
       *[other] refused commits
    }
figure-refused-commits-help = Commits that the coordinator refused for good. One that only had to wait for a rebalance is not counted.
figure-fatal-errors = Fatal errors
figure-fatal-errors-suffix =
    { $count ->
        [one] fatal error
       *[other] fatal errors
    }
figure-fatal-errors-help = Consumer processes that an error ended.
figure-interrupted = Interrupted
figure-interrupted-suffix = interrupted
figure-interrupted-help = Records that were inside a handler when its process died, and so may have had their effect twice.
figure-pending-repeats = Repeats still to come
figure-pending-repeats-suffix = still to be repeated
figure-pending-repeats-help = Processed records that their owner has yet to read again when the run ends.

## What a consumer is doing at the playhead

status-leader = leader · { $doing }
status-not-started = not started yet
status-joining = joining
status-at-barrier = rejoined, waiting for the rest
status-awaiting-assignment = waiting for its assignment
status-consuming =
    { $count ->
        [one] consuming 1 partition
       *[other] consuming { $count } partitions
    }
status-idle = idle: no partitions
status-batch =
    { $count ->
        [one] processing 1 record
       *[other] processing a batch of { $count }
    }
status-holding-up = must finish its batch to rejoin
status-evicted = evicted, but still working
status-assign-callback = loading its new partitions
status-revoke-callback = giving up partitions
status-lost-callback = dropping lost partitions
status-stalled = stalled, still heartbeating
status-dead-unnoticed = dead; session ends in { $time }
status-away = stopped; its place is kept for { $time }
status-frozen = frozen
status-cut-off = cut off from the brokers
status-reconciling = applying a new assignment
status-stopped = stopped
status-dead = dead
status-failed = failed: { $error }

## Lists and counts. $number is $count with its thousands marked.

list-separator = {", "}
quoted = “{ $text }”
list-and = { $first } and { $last }
all-consumers = all consumers
name-and-others =
    { $others ->
        [0] { $name }
        [one] { $name } and 1 other
       *[other] { $name } and { $others } others
    }
count-records =
    { $count ->
        [one] 1 record
       *[other] { $number } records
    }
count-partitions =
    { $count ->
        [one] 1 partition
       *[other] { $number } partitions
    }
count-all-partitions =
    { $count ->
        [1] the only partition
        [2] both partitions
       *[other] all { $number } partitions
    }
count-evictions =
    { $count ->
        [one] 1 eviction
       *[other] { $number } evictions
    }
count-duplicates =
    { $count ->
        [0] no duplicates
        [one] 1 duplicate
       *[other] { $number } duplicates
    }
count-duplicates-open =
    { $count ->
        [0] no duplicates yet
        [one] at least 1 duplicate
       *[other] at least { $number } duplicates
    }

## The headline: "When c4 joined, eager paused all 12 partitions for up to 6 s; ..."

headline = { $when }, { $clauses }.
headline-clause = { $who } { $outcome }
headline-separator = {"; "}
headline-everyone =
    { $count ->
        [1] the group
        [2] both variants
       *[other] all { $count } variants
    }
headline-others-between = the others fell in between
headline-sequel = { $sentence } { $value }
headline-least-overall = { $sentence } Over the whole run, though, { $value } paused least.
headline-totals = pauses added up to { $totals }
headline-total = { $time } under { $name }
headline-started-late = { $sentence } Start-up decides part of this result: from a cold start, { $value } had not settled when the figures began.
headline-cold-start = { $sentence } Start-up decides part of this result: from a cold start, the group had not settled when the figures began.
when-start-up = At start-up
when-whole-run = Over the whole run
when-same = Meanwhile
when-several = Over the { $count } events from { $time } on
when-add = When { $who } joined
when-start = When { $who } came back
when-stop = When { $who } stopped
when-kill = When { $who } died
when-expand = When { $topic } grew to { $partitions } partitions
when-subscribe = When { $who } changed topics
when-slow = When { $who } slowed down
when-stall = When { $who } stalled
when-freeze = When { $who } froze
when-cut = When the network failed for { $who }
when-rate = When the rate of { $topic } changed
when-reset-offsets = At the reset of offsets
when-poison = After the bad record on { $partition }
when-deploy = During the deploy
lasting =
    { $count ->
        [1] for { $time }
       *[other] for up to { $time }
    }
lasting-open = for { $time } and counting
outcome-unpaused = paused nothing
outcome-paused = paused { $partitions } { $lasting }
outcome-paused-unevenly = paused { $partitions } ({ $long } { $lasting }, the rest { $briefly })
outcome-paused-in-all = paused for { $time }
outcome-paused-in-all-open = paused for { $time } and counting
outcome-no-failure = had no fatal errors
outcome-failed =
    { $count ->
        [one] lost a consumer to { $error }
       *[other] had { $count } fatal errors, first { $error }
    }
outcome-stuck = made no progress on { $partitions } after { $time }, and delayed records { $lasting }
outcome-delayed = delayed records { $lasting }
outcome-unread = left { $partitions } unread { $lasting }
outcome-with-evictions = { $outcome } ({ $evictions }, { $duplicates })
outcome-dead-lettered = sent { $dead } to a dead-letter topic
outcome-rejected-all = made { $duplicates }, all rejected
outcome-rejected-some = made { $duplicates }, { $rejected } of them rejected
outcome-not-evicted = had no evictions
outcome-evicted = had { $evictions }
outcome-evicted-and-repeated = had { $evictions } and { $duplicates }
outcome-nothing-dropped = missed no records
outcome-lost = lost { $lost }
outcome-skipped = skipped { $skipped }
outcome-lost-and-skipped = lost { $lost } and skipped { $skipped }
outcome-repeated = made { $duplicates }
outcome-lagged = lagged by up to { $records }

## Events, on the chips above a picture

chip-add = + { $who }
chip-start = start { $who }
chip-stop = stop { $who }
chip-kill = × { $who }
chip-expand = { $topic } → { $partitions }
chip-subscribe = subscribe { $who }
chip-slow = slow { $who }
chip-stall = stall { $who }
chip-freeze = freeze { $who }
chip-cut = cut { $who }
chip-rate = { $topic } rate
chip-reset-offsets = reset offsets
chip-poison = bad record
chip-deploy = deploy

act-add = Adding { $who }…
act-start = Starting { $who } again…
act-stop = Stopping { $who } cleanly…
act-kill = Killed { $who }. Nobody tells the coordinator…
act-expand = { $topic } now has { $partitions } partitions…
act-subscribe = New topics for { $who }…
act-slow = Slowing { $who } down…
act-stall = Stalling { $who }…
act-freeze = Freezing { $who }, heartbeats and all…
act-cut = Cutting { $who } off…
act-rate = The rate of { $topic } changes…
act-reset-offsets = Asking to reset the offsets…
act-poison = A bad record on { $partition }…
act-deploy = Deploying…

live-paused = { $paused } of { $partitions } paused
live-session = { $time } left of { $name }’s session
live-metadata = { $time } until new partitions are seen

## Labels on a timeline. A "-short" form is used where the long one does not fit.

row-group = group
row-heartbeats = heartbeats
row-sessions = sessions
row-lag = lag
row-delay = delay
row-paused = paused
phase-empty = empty
phase-stable = stable · generation { $generation }
phase-stable-short = generation { $generation }
phase-stable-epoch = stable · epoch { $generation }
phase-stable-epoch-short = epoch { $generation }
phase-assigning = assigning
phase-reconciling = reconciling to epoch { $epoch }
phase-reconciling-short = reconciling
phase-rebalancing = rebalancing
phase-round = round { $round }
mark-metadata = metadata refresh
mark-lag-of = { $name } only
mark-peak = peak { $value }
mark-off-scale = ↑ { $value } in the warm-up
mark-promise = promised: { $value }
mark-reset = offsets reset
mark-reset-refused = reset refused
mark-stuck = no progress since { $time }
mark-keys-moved =
    { $disordered ->
        [0] { $percent }% of keys moved
       *[other] { $percent }% of keys moved, { $disordered } out of order
    }
mark-session = session runs out in { $time }
mark-session-of = { $name }: session runs out in { $time }
key-evicted = evicted for polling too late
pause-start-up = starting up
pause-rebalance = no owner
pause-owner-left = { $name } left
pause-owner-dead = { $name } is dead, not yet noticed
pause-assign-callback = { $name } in assign callback
pause-revoke-callback = { $name } in revoke callback
pause-lost-callback = { $name } in lost callback
pause-reserved = kept for { $name }
pause-frozen = { $name } is frozen
pause-cut-off = { $name } is cut off
pause-metadata = waiting for a metadata refresh
pause-no-subscriber = no consumer is running
key-consuming = consuming, in the owner’s colour
key-consuming-overview = consuming
key-overlap = held by two consumers at once
key-rebalance = paused: no owner during a rebalance
key-rebalance-or-callback = paused by a rebalance or its callbacks
key-callback = paused: owner is in a rebalance callback
key-absent = paused: owner is dead, away, frozen or cut off
key-unclaimed = paused: not discovered, or no consumer
key-share = paused by a rebalance; stronger where more are
key-heartbeats = heartbeats
key-batch = a long batch, or a stall
key-duplicated = records processed again
key-lost = records lost
key-skipped = records skipped
key-rejected = repeats rejected by the handler
key-dead-lettered = a record sent to a dead-letter topic
key-poison = a slow or failing record is begun
key-traffic = a partition’s share of the records
key-delay = delay: the age of the oldest waiting record
key-lag = lag: records written and not yet committed
key-promise = the most that is promised
key-rebalancing = the group is rebalancing
key-silence = no heartbeat arrives; at the cross, the session runs out

key-consuming-short = consuming
key-consuming-overview-short = consuming
key-overlap-short = two owners
key-rebalancing-short = group rebalancing
key-rebalance-short = paused: no owner
key-rebalance-or-callback-short = paused: rebalance
key-callback-short = paused: callback
key-absent-short = paused: owner absent
key-unclaimed-short = paused: unclaimed
key-share-short = share paused
key-heartbeats-short = heartbeats
key-silence-short = no heartbeats
key-batch-short = long batch or stall
key-evicted-short = evicted
key-duplicated-short = duplicates
key-lost-short = lost
key-skipped-short = skipped
key-rejected-short = repeats rejected
key-dead-lettered-short = dead letter
key-poison-short = bad record
key-traffic-short = share of records
key-delay-short = delay
key-lag-short = lag
key-promise-short = promise

## Remarks on a variant

remark-stuck = No progress: on { $partitions } the committed offset has not moved since { $time }, though records are waiting.
remark-started-late = Start-up lasted until { $until }, and the figures count from { $from }. To leave it out, raise warmup and move the events later.
remark-failed = { $name } stopped at { $time } with the fatal error { $error }.
remark-reset-refused = The reset of offsets at { $time } was refused, because the group still had members.
remark-shift-refused = The shift of offsets at { $time } was refused, because { $partition } had no committed offset to shift from.
remark-expansion =
    Growing { $topic } from { $from } to { $to } partitions moved { $moved } of { $keys } keys ({ $percent }%). { $disordered ->
        [0] All stayed in order.
       *[other] For { $disordered } of them, newer records were processed while older ones still waited.
    }
remark-in-group = In { $group }: { $remark }
key-move-stayed = { $key } stayed on { $from }, so its records stayed in order.
key-move-in-order = { $key } moved from { $from } to { $to }. No newer record was processed before the older ones were done.
key-move-overtaken = { $key } moved from { $from } to { $to } and lost its order: at { $time } newer records were processed while older ones still waited on { $from }.

## Tooltips, and the table that stands in for a timeline

tip-range = { $from } to { $to }
tip-paused = paused for { $time }
tip-paused-open = paused for { $time } and counting
tip-cause = { $time }: { $cause }
tip-rebalance = Rebalance
tip-generation =
    { $members ->
        [one] generation { $number }, 1 member
       *[other] generation { $number }, { $members } members
    }
tip-epoch =
    { $members ->
        [one] target for epoch { $number }, 1 member
       *[other] target for epoch { $number }, { $members } members
    }
tip-band = { $paused } of { $count } paused
tip-lag = lag: { $records }
tip-delay = delay: { $time }
tip-held = held by { $name } since { $time }
tip-duplicated = { $records } processed again
tip-rejected = { $records } rejected as already seen
tip-dead-lettered = { $records } dead-lettered
tip-lost = { $records } lost
tip-skipped = { $records } skipped
tip-by = { $what } by { $name }
tip-offsets =
    { $count ->
        [1] offset { $from }
       *[other] offsets { $from } to { $to }
    }
table-held = held by { $names }
table-paused = paused: { $cause }

## Exports

export-figure = Figure
status-stopping = stopping
figure-restarts = Restarts
figure-restarts-suffix = { $count ->
    [one] restart
   *[other] restarts
}
figure-restarts-help = Times that a pod was restarted, by its liveness probe or after a crash.
figure-peak-pods = Most pods
figure-peak-pods-suffix = pods at most
figure-peak-pods-help = The most pods alive at once, those that were starting or stopping included.
figure-pod-seconds = Pod-seconds
figure-pod-seconds-suffix = pod-seconds
figure-pod-seconds-help = The lifetimes of all pods, added up: what the run costs to host.
when-rollout = During the rollout
chip-rollout = rollout
act-rollout = Rolling out…
when-scale = On scaling to { $count ->
    [one] 1 pod
   *[other] { $count } pods
}
chip-scale = scale to { $count }
act-scale = Scaling to { $count }…
row-pods = pods
row-pod-count = count
key-pod-ready = a pod that is ready, in the colour of its consumers
key-pod-ready-short = pod
key-pod-starting = a pod that is starting, or stopping after SIGTERM
key-pod-starting-short = starting or stopping
key-pod-back-off = a pod that waits to be restarted
key-pod-back-off-short = back-off
key-pod-count = how many pods there are; the darker part is ready
key-pod-count-short = pod count
when-quicken = When { $who } sped up
chip-quicken = speed up { $who }
act-quicken = Speeding { $who } up…
