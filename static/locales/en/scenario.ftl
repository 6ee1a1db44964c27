### Errors and notes about a scenario.

## Where a problem or a note belongs.

problem-at-field = { $field }: { $message }
problem-at-line = Line { $line }, column { $column }: { $message }
problem-at-field-and-line = { $field } (line { $line }, column { $column }): { $message }
problem-in-variant = { $message } (In the variant "{ $variant }".)
problem-suggestion = { $message } Did you mean "{ $nearest }"?

## Why a scenario is refused.

fault-syntax = This is not valid YAML or JSON: { $detail }.
fault-unclosed = This { $found } is never closed: a { $missing } is missing.
fault-unopened = This { $found } closes nothing.
fault-full-width = This is the full-width character "{ $found }". YAML needs the plain "{ $meant }".
fault-tab = This line is indented with a tab. YAML takes only spaces.
fault-no-space = A space must follow this colon.
fault-no-colon = A colon is missing after this key.
fault-comma-in-number = Write a number without commas, as in 50000 or 0.5.
fault-no-unit = { $number } needs a unit, as in { $number }s or { $number }ms.
fault-empty = The scenario is empty. It needs at least "topics" and "consumers".
fault-several-documents = A second YAML document starts here. A file holds one scenario.
fault-newer-version = This version of the format is newer than this release of Groupscope, which reads up to version { $version }.
fault-unknown-key = This key is unknown.
fault-misplaced = This Kafka setting belongs under "{ $section }".
fault-repeated-key = This key is given twice.
fault-missing = This is required, and missing.
fault-expected-mapping = Expected keys with values, written as "key: value".
fault-expected-text = Expected a name or a single value.
fault-expected-whole-number = Expected a whole number that is not negative.
fault-expected-signed-number = Expected a whole number.
fault-expected-decimal = Expected 0, or a number from 0.001 up.
fault-expected-instance-id = Kafka allows only letters, digits, ".", "_" and "-" in an instance id. For one id to each consumer, write "static: true".
fault-expected-flag = Expected true or false.
fault-expected-duration = Expected a duration such as 250ms, 45s, 5m or 1h, no finer than 1us.
fault-expected-rate = Expected records a second: 0, or a number from 0.001 up.
fault-not-one-of = Expected one of: { $choices }.
fault-out-of-range = This must be from { $least } to { $most }.
fault-not-positive = This must be more than 0.
fault-none-listed = At least one is needed.
fault-needs-one-of = This needs one of: { $choices }.
fault-contradicts = This contradicts "{ $name }" beside it. Remove one of them.
fault-several-changes = An event does one thing. Write several events with the same "at".
fault-repeated-name = The name "{ $name }" is already taken.
fault-unknown-topic = The topic "{ $name }" is unknown.
fault-unknown-consumer = The consumer "{ $name }" is unknown.
fault-unknown-group = No consumer has the group.id "{ $name }".
fault-not-yet-added = The consumer "{ $name }" is unknown at this point: a later event adds it, at { $time }.
fault-shrinks =
    Kafka cannot shrink a topic, and "{ $name }" has { $partitions ->
        [one] 1 partition
       *[other] { $partitions } partitions
    } by then.
fault-heartbeat-not-below-session = { $setting } ({ $value }) must be below { $bound } ({ $limit }).
fault-outside-bound = The broker would refuse a { $setting } of { $value }, which is past its { $bound } ({ $limit }). That bound can be set under "broker".
fault-other-protocol =
    { $protocol ->
        [consumer] A client refuses { $setting } under group.protocol=consumer, where the broker sets the timers and assigns the partitions. Remove it.
       *[classic] A client refuses { $setting } unless group.protocol is consumer.
    }
fault-not-in-release = Kafka { $release } does not have this.
fault-not-in-client = { $client } does not have "{ $name }". It has: { $choices }.
fault-eager-with-cooperative = { $client } refuses a list that has cooperative-sticky beside an eager assignor. Keep one kind.
fault-poll-interval-below-session = { $client } refuses to start with { $setting } ({ $value }) below { $bound } ({ $limit }).
fault-not-a-link = This link holds no scenario. A share link has "#s=" in it.
fault-damaged-link = This link is damaged, perhaps cut short when it was copied. Ask for it again.
fault-newer-link = This link was made by a newer release of Groupscope.
fault-limit-consumers = This is past the limit of 2,000 consumers alive at once.
fault-limit-names = This is past the limit of 20,000 names of consumers, those that were replaced included.
fault-limit-partitions = This is past the limit of 20,000 partitions over all topics.
fault-limit-hours = This is past the limit of 24 hours.
fault-limit-events = This is past the limit of 10,000 events.
fault-limit-variants = This is past the limit of 8 variants.
fault-limit-text = This is past the limit of 1 MB of text.
fault-limit-aliases = With its YAML aliases written out, this is past the limit of 2 MB.
fault-limit-nesting = This is past the limit of 32 levels of nesting.
fault-limit-name = This is past the limit of 249 characters in a name.
fault-limit-rate = This is past the limit of 10,000,000 records a second for a topic.
fault-limit-backlog = This is past the limit of 1,000,000,000,000 records in a backlog.
fault-limit-actions = Counted once for each consumer that they reach, the events are past the limit of 200,000.
fault-limit-layers = With every deploy applied to every kind of consumer, this is past the limit of 50,000 sets of overrides.
fault-limit-keys = This is past the limit of 100,000 keys over all topics.
fault-limit-checking = Checking every consumer, deploy and event in every variant is past the limit of 200,000,000 steps. Take fewer of them.
fault-limit-pasted = This is past the limit of 100,000 settings and other values.
fault-limit-steps = This is past the limit of { $limit } steps of work in one run, which lasted for its first { $reached }. Shorten it, or take fewer variants, consumers or events.
fault-limit-subscriptions = This is past the limit of 4,000,000 pairs of a consumer and a topic.

## What is accepted, but may surprise.

remark-no-effect = Kafka has this setting, but it has no effect in the model.
remark-private = This setting has no effect in the model. It may be private, so links leave it out.
remark-already-running = "{ $name }" is already running, so this has no effect.
remark-already-stopping = "{ $name }" is already stopping, so this has no effect.
remark-already-down = "{ $name }" is down at this point, so this has no effect.
remark-already-that-large = "{ $name }" already has at least that many partitions, so this has no effect.
remark-not-in-variant = The variant "{ $variant }" has no "{ $name }", so this does nothing to it there.
remark-no-unit = Without a unit, this is { $number } milliseconds. For seconds, write { $number }s.
remark-number-as-name = This adds one consumer, named "{ $name }". To add several, list their names: [c4, c5].
remark-after-the-end = The run ends before this event, so it has no effect.
remark-nobody-to-deploy = None of its consumers is meant to be running at this point, so this restarts none.
remark-deploy-outlasts-run = The run ends before this deploy does, at { $time }.
remark-dropped = This is dropped where group.protocol is { $protocol }, which does not have it.
remark-not-in-client = { $client } has no such setting, so this has no effect there.
remark-client-not-modelled = { $client ->
        [other] This client
       *[named] { $client }
    } is not modelled. The run follows the nearest rules that are, so take its figures as rough.
remark-client-without-group = A { $client } job shares out its partitions by itself, and has no group rebalances. This run does not describe it.
remark-preview = In Kafka 3.9 KIP-848 is a preview, which the broker must turn on. It is for production from 4.0.
remark-outside-bound = A real broker would need its { $bound } ({ $limit }) moved too, to allow a { $setting } of { $value }.

## What Kafka's settings do.

setting-group-protocol = How the group rebalances: classic, through a leader and a barrier, or consumer (KIP-848), through the broker.
setting-partition-assignment-strategy = The assignors that a member offers, best first. It is cooperative only if all of them are.
setting-session-timeout-ms = How long the broker waits for a heartbeat before it gives a member up.
setting-heartbeat-interval-ms = How often a member reports in, and so how soon it hears of a rebalance.
setting-max-poll-interval-ms = The longest a batch may take before the member is put out of the group.
setting-max-poll-records = The most records in one batch.
setting-enable-auto-commit = Whether poll() commits on a timer. If not, the application commits.
setting-auto-commit-interval-ms = The time between automatic commits, and so how much a crash repeats.
setting-auto-offset-reset = Where to start on a partition that has no committed offset.
setting-metadata-max-age-ms = How often a client asks about topics, and so how soon new partitions are found.
setting-max-partition-fetch-bytes = The most that one fetch brings from one partition.
setting-group-id = Consumers with the same id share the partitions and the offsets.
setting-group-instance-id = A lasting identity, so that a quick restart causes no rebalance.
setting-client-id = The start of a member's id, which decides the members' order. Default: the consumer's name.
setting-group-initial-rebalance-delay-ms = How long an empty group waits for more members before its first rebalance.
setting-group-min-session-timeout-ms = The shortest session timeout that the broker accepts.
setting-group-max-session-timeout-ms = The longest session timeout that the broker accepts.
setting-group-remote-assignor = Under KIP-848, the broker's assignor. Uniform keeps partitions where they are; range does not try to.
setting-group-consumer-session-timeout-ms = Under KIP-848, how long the broker waits for a heartbeat before it gives a member up.
setting-group-consumer-heartbeat-interval-ms = Under KIP-848, how often a member reports in, and so how long each step of a hand-over takes.
setting-group-consumer-assignment-interval-ms = Under KIP-848, the shortest time between two target assignments.
setting-group-consumer-min-session-timeout-ms = The shortest session timeout that KIP-848 groups may be given.
setting-group-consumer-max-session-timeout-ms = The longest session timeout that KIP-848 groups may be given.
setting-group-consumer-min-heartbeat-interval-ms = The shortest heartbeat interval that KIP-848 groups may be given.
setting-group-consumer-max-heartbeat-interval-ms = The longest heartbeat interval that KIP-848 groups may be given.
fault-sum-out-of-range = These must add up to between 1 and { $most }.
fault-not-one-for-each = This needs one number for each partition: { $partitions }, and not { $listed }.
remark-no-batches = Other threads take the records one by one, so this has no effect.
fault-limit-pasted-bytes = A paste may have at most 8 MB, tables and logs included.
fault-damaged = This value is not readable as UTF-8. Save the file in that encoding.
setting-group-consumer-migration-policy = Which way a group that has members may convert between the classic protocol and KIP-848.
fault-needs-pods = This event needs pods, and this group has consumers. Use deploy, add or stop.
fault-not-for-pods = Kubernetes starts and replaces pods itself. Use rollout or scale.
fault-no-room-to-roll = max_surge and max_unavailable cannot both be 0: a rollout could never begin.
fault-above-max = This must not be above max, which is { $most }.
fault-expected-share = Expected a count or a percentage, such as 2 or 25%.
remark-no-such-pod = There is no { $name } at that time, so this has no effect.
remark-no-surge = A StatefulSet never surges, so this has no effect there.
fault-unknown-item = There is no "{ $name }" in this list.
fault-not-a-number = Only a count, a rate or a length of time can be varied.
fault-empty-range = There is nothing to vary. Give values such as 2,4,8, or a range from low to high such as 2..8.
fault-limit-points = A sweep may have at most 64 points.
remark-no-pods = Only pods have this figure, so the bound is left out where there are none.
