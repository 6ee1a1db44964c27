### What real logs tell of a group, and the page that reads them.

inferred = { $text } (inferred)
phase-stable-unnumbered = stable
row-timeouts = timeouts
key-unknown = the logs do not show who held it
key-unknown-short = unknown
why-fell-silent = { $name } is not heard from again. That it died now is inferred.
why-mostly-unknown = for a reason that the logs do not show
why-wait-unknown = The logs do not show what is waited for during { $value }.
why-wait-no-poll = { $name } does not poll for { $value }, and the group waits for it.
why-trigger-unknown = A rebalance begins. The logs do not show why.
logs-when = From { $from } to { $to } ({ $notes })
logs-when-bare = From { $from } to { $to }
logs-the-group = the group
logs-rebalanced = { $when }, { $group } { $count ->
    [0] completed no rebalance
    [one] rebalanced once
   *[other] rebalanced { $number } times
}.
logs-rebalanced-at-least = { $when }, { $count ->
    [0] these logs do not show how often { $group } rebalanced
    [one] { $group } rebalanced at least once
   *[other] { $group } rebalanced at least { $number } times
}.
logs-cause-at = at { $time }, { $cause }
logs-separator = { "; " }
logs-set-off = What set it off: { $list }.
logs-costliest = Costliest: { $cause }. That paused at least { $paused }. The longest pause took { $longest }, mostly { $reason }.
logs-costliest-untimed = Probably the costliest: { $cause }. Its partitions stood still from its death on, and the logs do not show when that was.
logs-count-joined = { $count ->
    [one] 1 join
   *[other] { $number } joins
}
logs-count-left = { $count ->
    [one] 1 departure
   *[other] { $number } departures
}
logs-count-expired = { $count ->
    [one] 1 expired session
   *[other] { $number } expired sessions
}
logs-count-poll-timeout = { $count ->
    [one] 1 poll timeout
   *[other] { $number } poll timeouts
}
logs-count-grew = { $count ->
    [one] 1 topic expansion
   *[other] { $number } topic expansions
}
logs-count-subscribed = { $count ->
    [one] 1 change of subscription
   *[other] { $number } changes of subscription
}
logs-count-unknown = { $count ->
    [one] 1 cause that the logs do not show
   *[other] { $number } causes that the logs do not show
}
logs-count-second-rounds = { $count ->
    [one] 1 second round to hand partitions over
   *[other] { $number } second rounds to hand partitions over
}
logs-cause-joined = { $who } joined
logs-cause-left = { $who } left
logs-cause-left-unexplained = { $who } left, and no line says why
logs-cause-expired = the session of { $who } expired
logs-cause-poll-timeout = { $who } did not poll within max.poll.interval.ms
logs-cause-grew = a topic got more partitions
logs-cause-subscribed = { $who } changed its subscription
logs-cause-unknown = a cause that the logs do not show
logs-cause-unknown-of = something that the logs do not show befell { $who }
logs-gap-no-clients = Who held which partition: only the consumers’ own logs show that.
logs-gap-no-debug = Owners and rounds: librdkafka logs them only with debug=cgrp.
logs-gap-only-warnings = Owners and rounds: the client logs them at the INFO level.
logs-gap-missing-members = What { $count ->
    [one] a member
   *[other] up to { $count } members
} without a log held. Add every consumer’s log.
logs-gap-missing-rounds = Some rounds. The broker’s whole log, at the INFO level, has them all.
logs-gap-no-broker = What set some rounds off. The log of the broker that coordinates the group states each reason.
logs-gap-no-settings = Some consumers’ settings, so a replay takes defaults for them. A Java client lists its own as it starts.
logs-gap-unknown-death = When { $name } fell silent. That follows from its session.timeout.ms, which no line gives.
logs-gap-no-date = The date: the stamps have only a time of day.
logs-gap-older = Anything before the last 23 hours, which was left out.
logs-gap-overlong = The ends of lines longer than a megabyte ({ $count }).
logs-gap-set-back = The exact times of { $name }, whose clock was set back by { $time }.
logs-gap-set-forward = The exact times of { $name }, whose clock was set forward by { $time }.
logs-gap-records = Lag, delay, duplicates and the time spent in callbacks. No log level shows them; your metrics may.
logs-refusal-unreadable = { $name } cannot be read: { $detail }
logs-refusal-packed = { $name } is an archive. Unpack it first: only plain text and gzip are read.
logs-refusal-endless-field = { $name } looks like CSV, but a quotation mark in it is not closed within a megabyte.
logs-refusal-too-many-bytes = The logs are larger than 4 GB unpacked. Keep the hours around the incident.
logs-refusal-too-many-lines = The logs have more than 200,000 lines about consumer groups. Keep the hours around the incident, or choose one group.
logs-refusal-too-large = The group has more consumers or partitions than a scenario may have.
logs-refusal-no-activity = No line tells of a consumer group. Expected are lines such as “Successfully joined group” from a Java client, Spring Kafka, KafkaJS or kafka-python at the INFO level, from librdkafka with debug=cgrp, or “Preparing to rebalance group” from a broker.
logs-refusal-no-stamps = { $name } has lines about a group, but no time on them. With kubectl logs or docker logs, add --timestamps.
logs-refusal-which-group = Which group? The logs tell of { $detail }.
logs-refusal-entangled = Several processes write as { $name }, and their lines cannot be told apart. Give one file for each, or add --prefix to kubectl logs.
logs-refusal-zones = The stamps of { $ahead } are { $time } ahead of those of { $behind }. Which time zone is { $name } in?
logs-refusal-clocks = The clock of { $ahead } seems to be { $time } ahead of that of { $behind }. Should they be aligned?
logs-likeness = Against the logs: { $matched } of { $count } rounds begin within { $within } s, with the same kind of cause. Evictions: { $simulated } here; the logs show { $logged ->
    [0] none
   *[other] { $logged }
}.
logs-causes = What changed the group
logs-gaps = What these logs do not show
logs-bad-zone = Give the zone as an offset from UTC, such as +08:00.
logs-no-replay = These logs show too little to be replayed: that takes a consumer’s own log, with its partitions.
logs-caption = Figures count what the logs show.
logs-panel = From the logs
logs-replay-panel = Replay
logs-title = See what happened, from logs
logs-pitch = Drop or paste the logs of your consumers, of the broker, or both. They never leave this browser, and enter no link or storage.
logs-paste = Paste logs here
logs-choose = Choose files
logs-read = Read
logs-sample = Try a sample incident
logs-again = Show the last logs
logs-reading = Reading the logs…
logs-zone = Time zone, such as +08:00
logs-align = Align the clocks
logs-keep = Keep them as they are
logs-replay = Replay this
logs-replay-pitch = Simulates this group, so that you can try other settings on it.
logs-close = Close the logs
logs-back = Back to the logs
logs-names = The replay calls them
logs-lines = The lines that show it
logs-not-shown = Logs do not show this. A replay does.
logs-no-pause = These logs show no partition standing still. Choose a rebalance in the group’s row.
logs-no-findings = The logs alone bear out no finding. A replay can tell more.
logs-export = Save report
logs-export-help = One HTML file with the story, the picture and only the lines that it cites.
logs-use-zone = Use this zone
key-holder = the consumer that holds the partition
key-holder-short = held
logs-costliest-hidden = Probably the costliest: { $cause }. It held partitions all the while, and the logs do not show how far they fell behind.
logs-replay-fitted = The times of the events, and how slow a slow member is, are fitted to the logs. They are not measured.
