### The titles of the bundled and the recorded scenarios, each under a key made of its own words.
### The page never fetches this file: it is what the translations are held against.

title-scale-out-then-a-crash-under-three-protocols = Scale out, then a crash, under three protocols
title-scale-out-then-a-crash = Scale out, then a crash
title-a-slow-database-starts-a-rebalance-storm = A slow database starts a rebalance storm
title-one-of-25-consumers-dies = One of 25 consumers dies
title-rolling-deploy-of-12-consumers-on-48-partitions = Rolling deploy of 12 consumers on 48 partitions
title-rolling-deploy-of-100-consumers-on-1-000-partitions = Rolling deploy of 100 consumers on 1,000 partitions
title-rolling-deploy-of-1-000-consumers-on-10-000-partitions = Rolling deploy of 1,000 consumers on 10,000 partitions
title-clean-leave = Clean leave
title-cold-start = Cold start
title-a-crash-in-a-batch-under-four-ways-to-commit = A crash in a batch, under four ways to commit
title-a-crash-with-records-queued-for-other-threads = A crash with records queued for other threads
title-a-deploy-that-kills-two-at-a-time = A deploy that kills, two at a time
title-new-partitions-skip-their-first-records = New partitions skip their first records
title-expansion = Expansion
title-a-freeze-longer-than-the-session = A freeze longer than the session
title-join-with-costly-callbacks = Join, with costly callbacks
title-join-with-idle-members = Join, with idle members
title-join-with-long-batches = Join, with long batches
title-kill-and-immediate-restart = Kill and immediate restart
title-kill-at-kafka-s-defaults = Kill, at Kafka's defaults
title-kill = Kill
title-leader-killed = Leader killed
title-a-join-a-leave-and-a-join-in-quick-succession = A join, a leave and a join in quick succession
title-poll-interval-eviction = Poll-interval eviction
title-rolling-deploy = Rolling deploy
title-a-member-slows-down-until-it-is-evicted = A member slows down until it is evicted
title-a-stalled-member-holds-the-barrier = A stalled member holds the barrier
title-a-static-member-crashes-and-restarts = A static member crashes and restarts
title-a-static-member-freezes-while-another-joins = A static member freezes while another joins
title-a-static-member-restarts-past-its-session = A static member restarts past its session
title-a-static-member-restarts-inside-its-session = A static member restarts inside its session
title-subscription-change = Subscription change
title-a-deploy-that-starts-each-replacement-first = A deploy that starts each replacement first
title-two-topics-manual-commits-a-crash-and-a-join = Two topics, manual commits, a crash and a join
title-from-eager-to-cooperative-in-two-bounces-and-in-one = From eager to cooperative, in two bounces and in one
