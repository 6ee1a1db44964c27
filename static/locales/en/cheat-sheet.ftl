### The cheat sheet. Its script reads only plain messages of one line. Text between backticks is set
### as code.

sheet-title = Kafka rebalancing cheat sheet
sheet-intro = For the Java client. Turn a card for the answer, and for a run that shows it.
sheet-note = Simulated by Groupscope. The Chinese translations are model-written.
sheet-language = Language
sheet-turn-all = Turn all cards
sheet-print = Print
sheet-run = See the run
sheet-myths = What tutorials get wrong
sheet-myths-hint = What is wrong with it?
sheet-questions = Check yourself
sheet-questions-hint = Show the answer
sheet-defaults = Defaults in Kafka 4.4
sheet-setting = Setting
sheet-default = Default
sheet-meaning = What it decides

card-whole-group = “Every rebalance stops the whole group.”
card-whole-group-back = Only an eager one must. Under cooperative and KIP-848, members give up only the partitions that move. The rest pause only while their owner runs a rebalance callback.
card-sticky = “StickyAssignor avoids stop-the-world.”
card-sticky-back = It is eager in every release. It moves few partitions, but all are given up first. The one that keeps working is `cooperative-sticky`.
card-since = “Cooperative rebalancing came in 0.11.”
card-since-back = Consumers got it in Kafka 2.4. What 0.11 brought was StickyAssignor, which has a similar name and is eager.
card-default = “The default is Range and RoundRobin.”
card-default-back = Not in Java. The list is Range, followed since 3.0 by CooperativeSticky. Range comes first, so a group left alone uses it, and is eager.
card-session = “The session times out after 10 s.”
card-session-back = That was the default from 0.10.1 to 2.8. Since 3.0 it is 45 s, and a crashed consumer’s partitions wait about that long.
card-leader = “Whoever joins first is the leader.”
card-leader-back = Only in an empty classic group. After that the leader stays as long as it takes part, whoever rejoins first. KIP-848 has no leader.
card-auto-commit = “Auto-commit loses records in a crash.”
card-auto-commit-back = A loop that finishes its records before it polls again repeats some, and loses none. Loss needs a commit ahead of the work, as with worker threads.
card-null-keys = “Null keys go round-robin.”
card-null-keys-back = Not since 2.4. The producer fills a batch for one partition before it picks another, so a quiet topic is lumpy.

card-triggers = What starts a rebalance?
card-triggers-back = A member joins or leaves, a subscription changes, or a topic gains partitions. The records stay put; only their owners change.
card-barrier = Why can one slow consumer stop the rest?
card-barrier-back = JoinGroup is a barrier: nobody is answered until all have asked, and a member asks only from inside `poll()`.
card-crowd = Do more consumers always add speed?
card-crowd-back = Only up to one for each partition. The rest hold nothing, and serve as standbys.
card-cheaper = Is cooperative always cheaper?
card-cheaper-back = No. A moved partition waits for a second round. With idle members and cheap callbacks, eager pauses less in all.
card-backlog = Does a lower `max.poll.interval.ms` clear a backlog?
card-backlog-back = No. It is a deadline, not a pace, and missing it evicts the consumer. Make batches fit, with a lower `max.poll.records`.
card-expand = What does adding partitions do to keys?
card-expand-back = Most keys change partition while their old records stay, so a key’s newer records can overtake older ones. Drain the topic first.
card-static = What does static membership cost?
card-static-back = A restart within the session needs no rebalance, but nobody stands in: the member’s partitions wait until it is back.
card-kip-848 = Does KIP-848 make a crash cheaper?
card-kip-848-back = Hardly. It does away with the leader and the barrier, but the broker still waits out the dead member’s session.

default-heartbeat-interval-ms = How soon a member hears of a rebalance.
default-session-timeout-ms = How long a silent member keeps its partitions.
default-max-poll-interval-ms = The longest that a batch may take, and that the barrier waits.
default-max-poll-records = How many records make one batch.
default-auto-commit-interval-ms = How much work a crash can repeat.
default-auto-offset-reset = Where to start on a partition with no committed offset.
default-metadata-max-age-ms = How late a classic group finds new partitions.
default-group-protocol = `consumer` chooses KIP-848, where the broker sets the heartbeat and the session.
