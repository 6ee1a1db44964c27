### Simplified Chinese, model-written. The notes for translators are in ../en/findings.ftl.

findings-heading = 诊断
findings-none = 没有发现问题，这个组看起来很健康。
findings-in-group = 消费者组 { $name }
findings-show = 在时间线上查看 { $time }
findings-risk = 风险：这次运行中没有造成损害。
findings-cost = 代价：{ $list }。
findings-cost-delay = { $partitions } 的延迟最长达 { $time }
findings-cost-fatal = { $number } 次致命错误
findings-cost-lost = 丢失 { $records }
findings-cost-skipped = 跳过 { $records }

finding-silence = { $way ->
    [freeze] { $who } 冻结了 { $time }
    [cut] { $who } 有 { $time } 连不上任何 broker
    [stall] { $who } 的 poll 线程阻塞了 { $time }
    [callback] { $who } 在再均衡回调里花了 { $time }
    [batch] { $who } 忙于处理消息达 { $time }
    [unknown] { $who } 离开了 { $time }
   *[waiting] { $who } 等待 broker 或自己的线程达 { $time }
}
finding-end-silence = { $way ->
    [freeze] 请查明是什么让进程停顿，例如垃圾回收或 CPU 限额。
    [cut] 请查明它与 broker 之间的网络为何中断。
    [stall] 给阻塞线程的操作加上时限。
    [callback] 请加快再均衡回调。
    [batch] { $batches ->
        [one] 请加快单条消息的处理，或把耗时的工作交给其他线程。
       *[many] 请更频繁地调用 poll()：减小批次，或把耗时的任务交给其他线程。
    }
    [unknown] 日志没有显示它被什么耽搁。如果是一批消息，请调低 max.poll.records；如果是某次调用，请给它加上超时。
   *[waiting] 请查明它在等什么：缓慢的网络，还是关闭时要等待处理完的工作线程。
}
finding-shorter-session = 调小 { $setting } 能更快交出它的分区，但存活的成员也会因更短的停顿被踢出。
finding-longer-session = 把 { $setting } 设为 { $roomy }，它就能留在组内，但发现崩溃也要这么久。
finding-brokers-session = 这是 broker 的配置，取值须在 group.consumer.min.session.timeout.ms 和 group.consumer.max.session.timeout.ms 之间。
finding-longer-limit = 把 { $patience } 设为 { $roomy }，就容得下这么久而不被踢出。
finding-smaller-batches = 把 max.poll.records 调小到 { $fits } 也能解决。
finding-no-smaller-batches = 减小批次没有用，因为一条消息就要这么久。

finding-no-progress = 毫无进展
finding-no-progress-evidence = 尽管有消息在等待，{ $count } 个分区的已提交偏移量从 { $since } 起就没动过。
finding-no-progress-refused = 此后有 { $refused } 次提交被拒绝。
finding-no-progress-remedy = 先确保有存活的消费者能在 { $patience } 内处理完一个批次并提交。

finding-fatal-error = 消费者因错误退出
finding-fatal-error-evidence = { $who } 因 { $error } 退出。{ $way ->
    [INCONSISTENT_GROUP_PROTOCOL] 它提供的是 { $own }，而现有成员使用 { $groups }，双方没有共同的分配器。
    [FENCED_INSTANCE_ID] 另一个进程用相同的 group.instance.id 加入，取代了它。
    [UNRELEASED_INSTANCE_ID] 它的 group.instance.id 仍属于一个尚未离开的成员。
    [NoOffsetForPartitionException] 有分区没有已提交的偏移量，而 auto.offset.reset 是 none。
   *[other] 客户端不会自行从这个错误中恢复。
}
finding-fatal-error-remedy = { $way ->
    [INCONSISTENT_GROUP_PROTOCOL] 分两次发布来修改 partition.assignment.strategy：先改为 [{ $own }, { $groups }]，等所有成员都用上之后，再去掉 { $groups }。
    [FENCED_INSTANCE_ID] 给每个进程各自的 group.instance.id，并在新进程启动前先停止旧进程。
    [UNRELEASED_INSTANCE_ID] 给每个进程各自的 group.instance.id。崩溃之后，等旧会话超时再重启，或去掉这个 ID。
    [NoOffsetForPartitionException] 把 auto.offset.reset 设为 earliest，或在开始消费之前，先为新的组和分区提交偏移量。
   *[other] 请在客户端日志里查找原因，并重启进程。
}

finding-poll-limit = { $kind ->
    [past] 批次耗时超过 poll 时限
   *[near] 批次耗时接近 poll 时限
}
finding-poll-limit-evidence = { $who } 处理 { $records } 条消息，每条 { $pace }，共需 { $batch }，而 max.poll.interval.ms 是 { $limit }。
finding-poll-limit-static = 静态成员超时后不会主动离开，所以未必有再均衡来暴露问题。
finding-poll-limit-remedy = 把 max.poll.interval.ms 调大到 { $roomy }，较慢的批次也容得下。

finding-poll-blocked = poll 循环被阻塞
finding-poll-blocked-evidence = { $silence }，其间没有调用 poll()。max.poll.interval.ms 是 { $limit }。
finding-poll-blocked-remedy = { $cure }

finding-batch-past-session = cooperative 成员的批次比会话还长
finding-batch-past-session-evidence = { $who } 处理一批 { $records } 条消息要 { $batch }，而 session.timeout.ms 是 { $session }。cooperative 成员在重新加入期间会继续处理批次，并且在下次 poll() 之前不发送心跳。
finding-batch-past-session-remedy = eager 分配器没有这个问题，因为它的成员在重新加入期间不处理批次。

finding-slow-hand-over = KIP-848 的 poll 间隔要容得下多个批次
finding-slow-hand-over-evidence = { $who } 处理一批 { $records } 条消息要 { $batch }，而 max.poll.interval.ms 是 { $limit }。有积压时，每两次 poll() 才重新计时一次；交出分区最多需要三次 poll()，也必须在这个间隔内完成。
finding-slow-hand-over-remedy = 把 max.poll.interval.ms 调大到 { $roomy }，就容得下三个批次。

finding-slow-record = 一条消息拖住了消费者
finding-slow-record-evidence = { $who } 处理 { $partition } 上偏移量为 { $offset } 的消息要 { $time }，后面的消息只能等待。
finding-slow-record-retries = 这条消息处理失败，会重试 { $count } 次，每次退避 { $backoff }。
finding-slow-record-limit = { $patience } 是 { $limit }。
finding-slow-record-remedy = { $count ->
    [0] 给处理逻辑加上时限，并把这类消息转入死信主题。
   *[other] 减少重试次数或缩短退避时间，或把重试转到单独的主题。
}

finding-session-expired = 存活成员的会话超时
finding-session-expired-evidence = { $silence }，心跳因此中断，而 { $setting } 是 { $session }。共有 { $count } 次会话这样超时。
finding-session-expired-remedy = { $cure }

finding-member-unreachable = 有成员无法工作
finding-member-unreachable-evidence = { $silence }。由于 { $setting } 是 { $session }，它仍是成员，分区只能等它。
finding-member-unreachable-remedy = { $cure }

finding-waits-for-departed = 分区在等待已经不在的成员
finding-waits-for-departed-evidence = { $way ->
    [stopped] { $who } 已停止，但静态成员不会声明离开，所以它的分区要等满 { $setting }，即 { $session }。
    [restarting] { $who } 是静态成员，重启期间分区会为它保留，最长为 { $setting }，即 { $session }。
   *[died] { $who } 没有离开组就结束了，所以协调器要等满 { $setting }，即 { $session }。
}
finding-waits-for-departed-remedy = { $way ->
    [stopped] 用管理客户端的 removeMembersFromConsumerGroup 移除不再回来的成员，或去掉 group.instance.id。
    [restarting] 加快重启，或去掉 group.instance.id，让其他成员在它正常停止后接手。
   *[died] 尽量让消费者在进程结束之前正常关闭。
}

finding-restart-outlasts-session = 静态成员的重启比会话还长
finding-restart-outlasts-session-evidence = { $who } 停机 { $time }，而 { $setting } 是 { $session }。它的分区一直等到会话超时，最后还是发生了再均衡。
finding-restart-outlasts-session-remedy = 让重启耗时短于会话超时时间，或去掉 group.instance.id。

finding-changing-instance-id = 每次发布都会更换实例 ID
finding-changing-instance-id-evidence = { $who } 回来时换了新的 group.instance.id。旧成员不会声明离开，所以它的分区要等 { $session }，直到会话超时。
finding-changing-instance-id-remedy = 使用重启后不变的 ID，例如 StatefulSet 的 Pod 名称，或去掉 group.instance.id。

finding-few-heartbeats = 一个会话内的心跳太少
finding-few-heartbeats-evidence = { $who } 每 { $heartbeat } 发送一次心跳，而会话超时时间是 { $session }。只要一两次心跳迟到，它就会被踢出。
finding-few-heartbeats-remedy = { $beat } 不要超过会话超时时间的三分之一，即 { $third }。

finding-waits-for-member = 再均衡在等待一个忙碌的成员
finding-waits-for-member-evidence = { $silence }，其他分区都在等它。成员只有调用 poll() 时才参与再均衡，而 max.poll.interval.ms 允许它缺席 { $limit }。
finding-waits-for-member-remedy = { $cure }

finding-slow-rebalance = 再均衡让分区暂停太久
finding-repeated-rebalances = 反复再均衡造成延迟
finding-rebalances-evidence = { $count ->
    [0] 分区在等待这个组完成分配。
   *[other] 这个组再均衡了 { $count } 次，分区只能等待。
}
finding-rebalances-callbacks = 每交出并接手一个分区，回调要花 { $time }，其间消费者不处理任何消息。
finding-rebalances-remedy = { $kind ->
    [eager] eager 再均衡会撤销所有分区再重新分配。请加快回调。
    [callbacks] 请加快回调，例如在其他线程上加载状态。
   *[protocol] 成员通过心跳得知每一步，所以调小 { $beat } 能缩短再均衡。
}

finding-unrelated-topics = 成员同在一个组，却没有共同的主题
finding-unrelated-topics-evidence = { $who } 的订阅与消费 { $topic } 的成员毫无重叠。它们共用一个 group.id，所以任何一个加入或离开，其他成员都要跟着再均衡。
finding-unrelated-topics-remedy = 给每种订阅各自的 group.id。

finding-looks-cooperative = 策略看似 cooperative，实为 eager
finding-looks-cooperative-evidence = partition.assignment.strategy 在 cooperative-sticky 之外还列出了 { $eager }。只有全部分配器都是 cooperative，成员才是 cooperative，所以每次再均衡仍会撤销所有分区。
finding-looks-cooperative-remedy = 等所有成员都列出 cooperative-sticky 之后，再发布一次，只保留它。

finding-unread-partitions = 分区有消息，却没有持有者
finding-unread-partitions-evidence = { $way ->
    [new] { $partition } 是新分区，要等元数据刷新之后，这个组才会知道它。metadata.max.age.ms 是 { $time }。
    [no-subscriber] 消费 { $partition } 的消费者都不在运行。
   *[unassigned] 这个组的分配结果没有把 { $partition } 分给任何成员。
}
finding-unread-partitions-remedy = { $way ->
    [new] 调小 metadata.max.age.ms，或在增加分区后重启一个消费者。
    [no-subscriber] 让每个主题始终有消费者在运行：先启动替代者，再停止最后一个。
   *[unassigned] 请触发一次再均衡，例如增加一个消费者。静态成员回来时不会触发再均衡。
}

finding-capacity = 处理能力不足
finding-capacity-evidence = 在 { $time } 里，每秒写入 { $arriving } 条消息，而 { $count } 个工作中的消费者每秒能处理 { $handled } 条。
finding-capacity-whole = 但分区不能拆开来分。
finding-capacity-remedy = 任何再均衡配置都改变不了这一点。请加快消息的处理，或者{ $kind ->
    [partitions] 增加分区：至少要有 { $needed } 个消费者在工作，而每个都得有分区。
   *[consumers] 至少运行 { $needed } 个消费者，这样 { $partitions } 个分区分下来，谁都处理得过来。
}

finding-share = { $who } 持有 { $held } 个分区，每秒写入 { $received } 条消息，它却只能处理 { $own } 条。

finding-overloaded-consumer = 单个消费者分到的负载太多
finding-overloaded-consumer-evidence = 消费者是够的，但分配器只数分区，不看消息量。
finding-overloaded-consumer-remedy = 选用能分散繁忙分区的分配器：range 逐个主题分配，roundrobin 把所有主题放在一起分配。

finding-hot-partition = 存在热点分区
finding-hot-partition-evidence = { $partition } 承担了所在主题 { $percent }% 的消息，而平均分配应为 { $even }%。
finding-hot-partition-remedy = { $kind ->
    [alone] 无论增加多少消费者，一个分区都只由一个来消费。请打散它的键，或加快这些消息的处理。
   *[shared] 请打散它的键，或运行足够多的消费者，让它的持有者不再持有其他分区。
}

finding-slow-consumer = 有成员比其他成员慢得多
finding-slow-consumer-evidence = { $names } 很慢：{ $who } 处理一条消息要 { $pace }，而组内其他成员只要 { $usual }。
finding-slow-consumer-remedy = 请修复或移除慢的成员。只要它们还是成员，分配器就会照样分给它们一整份。

finding-slow-handler = 消息处理耗时很长
finding-slow-handler-evidence = { $who } 跟得上写入，但每条消息要 { $pace }，同时到达的消息只能依次等待。
finding-slow-handler-remedy = 请加快消息的处理。如果这样的延迟可以接受，请在 expect 里用 peak_delay_ms 写明。

finding-backlog = 清理积压需要时间
finding-backlog-evidence = 这个组开始消费时，{ $partition } 上已积压了 { $records }，更新的消息只能排在后面。
finding-backlog-remedy = { $kind ->
    [consumers] 请加快消息的处理，或在积压清完之前多运行一些消费者。
   *[full] 请加快消息的处理。再增加消费者也分不到分区。
}

finding-range-piles-up = Range 把分区堆给靠前的成员
finding-range-piles-up-evidence = { $who } 持有 { $most } 个分区，另一个成员却只有 { $fewest } 个。Range 对 { $topics } 个主题逐个分配，除不尽的部分总是落到同样的成员头上。
finding-range-piles-up-remedy = 除非这些主题必须按分区做 join，否则请改用 cooperative-sticky。

finding-idle-consumers = 有消费者空闲
finding-idle-consumers-evidence = { $members } 个消费者中有 { $count } 个没有分区。这个组共消费 { $partitions } 个分区。
finding-idle-consumers-remedy = { $kind ->
    [surplus] 它们只是备用，不会增加处理能力。请减少消费者，或增加分区。
   *[uneven] 分区是够的，请检查分配器，以及各个成员订阅了什么。
}

finding-can-lose-records = 消息可能丢失
finding-can-lose-records-evidence = { $way ->
    [hand-off] 开着自动提交，却把消息交给其他线程处理，一旦崩溃，还在排队的消息就会丢失。
    [in-hand] { $client } 在交出消息时就存下它的偏移量，再由定时器提交。一旦崩溃，正在处理的那条消息可能丢失。
    [commit-first] 先提交偏移量再处理批次，一旦崩溃，这批剩下的消息就会丢失。
   *[swallowed] 重试之后仍然失败的消息被直接丢弃。
}
finding-can-lose-records-remedy = { $way ->
    [swallowed] 把失败的消息写入死信主题。
    [in-hand] 把 enable.auto.offset.store 设为 false，处理完每条消息之后再存它的偏移量。
   *[other] 只提交已处理完的消息，并让处理逻辑可以安全地重复执行。
}

finding-latest-skips = auto.offset.reset={ $latest } 会跳过消息
finding-latest-skips-evidence = { $partition } 没有已提交的偏移量，所以 { $who } 从末尾开始消费。
finding-latest-skips-remedy = 把 auto.offset.reset 设为 { $earliest }，尤其是在增加分区之前。

finding-offsets-reset = 偏移量被重置
finding-offsets-reset-evidence = 把已提交的偏移量调大会跳过消息；调小则会重复处理消息，新消息在此期间只能等待。
finding-offsets-reset-remedy = 重置之前先用 --dry-run 试一下，偏移量只移动必要的距离。

finding-repeats-after-crash = 崩溃造成重复处理
finding-repeats-after-crash-evidence = { $who } 崩溃了，它在最后一次提交之后处理过的消息又被处理了一遍。
finding-repeats-after-crash-remedy = 请让处理逻辑可以安全地重复执行，因为只要是先处理后提交，就无法完全避免重复。
finding-repeats-after-crash-interval = 如果批次耗时短于 { $time }，调小 auto.commit.interval.ms 能减少重复。

finding-repeats-on-hand-over = 交接造成重复处理
finding-repeats-on-hand-over-evidence = { $way ->
    [cooperative] cooperative 成员在撤销分区之前不会自动提交，所以 { $who } 在最后一次提交之后处理过的消息又被处理了一遍。
    [no-commit] { $who } 交出分区时没有提交已处理的消息，所以下一个持有者又处理了一遍。
   *[refused] { $who } 的最后一次提交被拒绝或来得太迟，所以下一个持有者又处理了一遍它的消息。
}
finding-repeats-on-hand-over-remedy = { $way ->
    [refused] 请让处理逻辑可以安全地重复执行。
   *[other] 在撤销回调里提交，即场景中的 commit_on_revoke。
}

finding-unexplained = 原因不明的损害
finding-unexplained-evidence = 原因不明：Groupscope 能识别的原因都解释不了它。
finding-unexplained-remedy = 请查看这个时刻前后的时间线和日志。
finding-gentler = { $protocols ->
    [both] 在 cooperative-sticky 或 KIP-848 下
   *[cooperative] 在 cooperative-sticky 下
}，只有要迁移的分区才需要等待。
finding-broker-notices = 在 KIP-848 下，broker 会自行发现新分区。
finding-leaders-topics = { $client } 把组长订阅的主题分给所有成员，不管它们订阅了什么。
finding-uniform = 在 KIP-848 下请用 uniform。
finding-no-heartbeat-thread = { $client } 没有心跳线程，只在两条消息之间发送心跳。
finding-heartbeat-in-handler = 耗时的处理逻辑也可以在中途调用 heartbeat()。
finding-handler-near-session = 一条消息就占去大半个会话
finding-handler-near-session-evidence = { $who } 处理一条消息要 { $pace }，而 session.timeout.ms 是 { $session }。
finding-handler-near-session-remedy = 在处理逻辑里调用 heartbeat()，或把 session.timeout.ms 调大到 { $roomy }。
finding-client-not-modelled = 没有模拟这个客户端的规则
finding-client-not-modelled-evidence = 这次运行里的一些损失源于 Java 客户端的规则。{ $client } 是否也会如此，并不清楚。
finding-client-not-modelled-remedy = 这次运行只有会话和处理能力方面的结果可以参考。
finding-no-group = { $client } 没有消费者组再均衡
finding-no-group-evidence = { $client } 自行分配分区，只把偏移量存在组里。这次运行里的再均衡不会发生在它身上。
finding-no-group-remedy = 请查看作业的重启、检查点和并行度。组的任何配置都改变不了它的暂停。
finding-timing-not-modelled = 有些配置没有模拟
finding-timing-not-modelled-evidence = 这次运行没有考虑 { $names }，而它们会影响消息何时被处理或提交。
finding-timing-not-modelled-remedy = 实际的延迟和重复数可能与这里不同。

finding-grace-too-short = 宽限期太短
finding-grace-too-short-evidence = { $kind ->
    [batch] { $who } 的一批消息需要 { $batch }，而 SIGTERM 之后 { $grace } 就是 SIGKILL。
   *[other] SIGTERM 之后 { $grace }，SIGKILL 到来时 { $who } 还没有关闭。
}被强杀的 Pod 既不提交也不退出消费者组：它的消息会被重复处理，它的分区要等会话结束。
finding-grace-too-short-remedy = { $kind ->
    [batch] 把 terminationGracePeriodSeconds（grace）提高到 { $roomy }。
   *[other] 提高 terminationGracePeriodSeconds（grace），或找出它迟迟不能关闭的原因。
}
finding-grace-smaller-batches = 调低 max.poll.records 也能让它及时完成。
finding-restart-loop = 反复重启
finding-probe-restart = 存活探针重启了一个 Pod
finding-restarts-evidence = { $way ->
    [probe] { $who } 所在的 Pod 因 { $limit } 没有 poll，{ $count } 次未通过存活探针。
   *[crash] { $who } 所在的 Pod 崩溃后被重启了 { $count } 次。
}
finding-restarts-batch = 满的一批需要 { $batch }，所以健康但落后的消费者也通不过，而每次重启都让它更落后。
finding-restarts-stall = 此后它一直没有就绪，滚动更新因此卡住。
finding-restarts-remedy = { $way ->
    [probe] 让探针的容忍时间长于最长的一批，或缩短每一批。重启只对卡死的消费者有用。
   *[crash] 重启不能消除原因。请修复导致进程退出的问题，或者回滚。
}
finding-autoscaler-flaps = 自动伸缩器来回摆动
finding-autoscaler-flaps-evidence = 负载不变，它却有 { $count } 次先撤下 Pod 又再加回，在 { $least } 到 { $most } 个之间。每次变化都是一次再均衡。
finding-autoscaler-flaps-remedy = 积压只说明落后多少，不说明需要多少 Pod。把 min 提高到跟得上的数量，或让缩容窗口长于 { $time }。
finding-autoscaler-cannot-help = 自动伸缩器帮不上忙
finding-autoscaler-cannot-help-evidence = { $way ->
    [max] 它已到上限 { $pods } 个，消息仍在越积越久。
   *[partitions] 它已为 { $partitions } 个分区配了 { $consumers } 个消费者，消息仍在越积越久。再加 Pod 只会空闲。
}
finding-autoscaler-cannot-help-remedy = { $way ->
    [max] 提高 max，或加快每条消息的处理。
   *[partitions] 加快每条消息的处理，让消息分布更均匀，或增加分区。
}
