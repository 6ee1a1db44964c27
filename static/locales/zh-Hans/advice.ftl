### Simplified Chinese, model-written. The notes for translators are in ../en/advice.ftl.

finding-no-progress = 毫无进展
finding-no-progress-evidence = 尽管有消息在等待，{ $count } 个分区的已提交偏移量却一直没动，最长已有 { $time }。
finding-no-progress-refused = 有 { $refused } 次提交被拒绝，所以同样的消息被反复处理。
finding-no-progress-remedy = 先确保有存活的消费者能在 max.poll.interval.ms 内处理完一个批次并提交。

finding-fatal-error = 消费者因错误退出
finding-fatal-error-evidence = { $who } 因 { $error } 退出。
finding-fatal-error-remedy = 客户端不会自行从这个错误中恢复。请检查 group.instance.id、分配器和 auto.offset.reset，并确认进程会被重启。

finding-poll-limit = { $kind ->
    [past] 批次耗时超过 poll 时限
   *[near] 批次耗时接近 poll 时限
}
finding-poll-limit-evidence = { $who } 处理 { $records } 条消息，每条 { $pace }，共需 { $batch }，而 max.poll.interval.ms 是 { $limit }。
finding-poll-limit-overruns = 组内的消费者共超时 { $count } 次。
finding-poll-limit-static = 静态成员这时不会主动离开，所以未必有再均衡来暴露问题。
finding-poll-limit-remedy = 调小 max.poll.records 或调大 max.poll.interval.ms，直到较慢的批次也只用掉一半时限。

finding-poll-blocked = poll 循环阻塞太久
finding-poll-blocked-evidence = { $who } 的批次并不长，却超过 max.poll.interval.ms（{ $limit }）没有调用 poll()。组内共发生 { $count } 次。
finding-poll-blocked-remedy = 给阻塞线程或再均衡回调的操作加上时限，或调大 max.poll.interval.ms。

finding-batch-past-session = cooperative 成员的批次比会话还长
finding-batch-past-session-evidence = { $who } 处理一批 { $records } 条消息要 { $batch }，而 session.timeout.ms 是 { $session }。cooperative 成员在重新加入期间会继续处理批次，并且在下次 poll() 之前不发送心跳。
finding-batch-past-session-remedy = 调小 max.poll.records，直到批次耗时远小于会话超时时间。

finding-slow-hand-over = KIP-848 的交接可能超过 poll 间隔
finding-slow-hand-over-evidence = { $who } 处理一批 { $records } 条消息要 { $batch }，而 max.poll.interval.ms 是 { $limit }。交出分区最多需要三次 poll()，总耗时超过这个间隔的成员会被 broker 移除。
finding-slow-hand-over-remedy = 调小 max.poll.records，或调大 max.poll.interval.ms，直到它容得下三个批次。

finding-can-lose-records = 消息可能丢失
finding-can-lose-records-evidence = { $kind ->
    [hand-off] 开着自动提交，却把消息交给其他线程处理，一旦崩溃，还在排队的消息就会丢失。
    [commit-first] 先提交偏移量再处理批次，一旦崩溃，这批剩下的消息就会丢失。
   *[swallowed] 重试之后仍然失败的消息被直接丢弃。
}
finding-can-lose-records-lost = 这次运行丢失了 { $lost } 条。
finding-can-lose-records-remedy = { $kind ->
    [swallowed] 把失败的消息写入死信主题。
   *[other] 只提交已处理完的消息，并让处理逻辑可以安全地重复执行。
}

finding-latest-skips = auto.offset.reset=latest 会跳过消息
finding-latest-skips-evidence = { $partition } 没有已提交的偏移量，所以 { $who } 从末尾开始消费。共跳过 { $skipped } 条。
finding-latest-skips-remedy = 把 auto.offset.reset 设为 earliest，尤其是在增加分区之前。

finding-capacity = 处理能力不足
finding-capacity-evidence = { $count } 个工作中的消费者每秒能处理 { $handled } 条消息，而每秒写入 { $arriving } 条。
finding-capacity-grows = 积压会无限增长。
finding-capacity-clears = 照这个速度，清完积压的 { $waiting } 条消息要 { $time }。
finding-capacity-remedy = 任何再均衡配置都改变不了这一点。请加快消息的处理，或者{ $kind ->
    [partitions] 增加分区：至少要有 { $needed } 个消费者在工作，而每个都得有分区。
   *[consumers] 至少运行 { $needed } 个消费者；现有的分区够 { $partitions } 个消费者使用。
}

finding-overloaded-consumer = 单个消费者处理能力不足
finding-overloaded-consumer-evidence = { $who } 持有 { $count } 个分区，每秒写入 { $arriving } 条消息，它却只能处理 { $handled } 条。整个组的处理能力其实是够的。
finding-overloaded-consumer-remedy = 增加消费者，或选用能把分区分匀的数量和分配器。

finding-hot-partition = 存在热点分区
finding-hot-partition-evidence = { $partition } 承担了所在主题 { $percent }% 的消息。持有者 { $who } 每秒收到 { $arriving } 条，只能处理 { $handled } 条。
finding-hot-partition-remedy = 无论增加多少消费者，一个分区都只由一个来消费。请打散它的键，或加快这些消息的处理。

finding-repeated-rebalances = 反复再均衡造成积压
finding-repeated-rebalances-evidence = 这个组再均衡了 { $rebalances } 次，分区有 { $percent }% 的时间处于暂停，积压达到 { $lag } 条。
finding-repeated-rebalances-evictions = 运行中的消费者被踢出 { $count } 次。
finding-repeated-rebalances-remedy = 如果有成员被踢出，先解决它；再试试其他协议或静态成员。

finding-restart-outlasts-session = 静态成员的重启比会话还长
finding-restart-outlasts-session-evidence = { $who } 停机 { $time }，而会话超时时间是 { $session }。它的分区一直等到会话超时，最后还是发生了再均衡。
finding-restart-outlasts-session-remedy = 让会话超时时间长于重启耗时，或去掉 group.instance.id。

finding-changing-instance-id = 每次发布都会更换实例 ID
finding-changing-instance-id-evidence = { $who } 回来时换了新的 group.instance.id。旧成员不会声明离开，所以它的分区要等 { $session }，直到会话超时。
finding-changing-instance-id-remedy = 使用重启后不变的 ID，例如 StatefulSet 的 Pod 名称，或去掉 group.instance.id。

finding-looks-cooperative = 策略看似 cooperative，实为 eager
finding-looks-cooperative-evidence = partition.assignment.strategy 在 cooperative-sticky 之外还列出了 { $eager }。只有全部分配器都是 cooperative，成员才是 cooperative，所以每次再均衡仍会撤销所有分区。
finding-looks-cooperative-remedy = 等所有成员都列出 cooperative-sticky 之后，再发布一次，只保留它。

finding-few-heartbeats = 一个会话内的心跳太少
finding-few-heartbeats-evidence = { $who } 每 { $heartbeat } 发送一次心跳，而会话超时时间是 { $session }。只要一两次心跳迟到，它就会被踢出。
finding-few-heartbeats-remedy = 心跳间隔不要超过会话超时时间的三分之一，即 { $third }。

finding-range-piles-up = Range 把分区堆给靠前的成员
finding-range-piles-up-evidence = { $who } 持有 { $most } 个分区，另一个成员却只有 { $fewest } 个。Range 对 { $topics } 个主题逐个分配，除不尽的部分总是落到同样的成员头上。
finding-range-piles-up-remedy = 除非这些主题必须按分区做 join，否则请改用 cooperative-sticky，或 KIP-848 下的 uniform。

finding-idle-consumers = 有消费者空闲
finding-idle-consumers-evidence = { $members } 个消费者中有 { $count } 个没有分区。这个组共消费 { $partitions } 个分区。
finding-idle-consumers-remedy = { $kind ->
    [surplus] 它们只是备用，不会增加处理能力。请减少消费者，或增加分区。
   *[uneven] 分区是够的，请检查分配器，以及各个成员订阅了什么。
}

findings-heading = 诊断
findings-none = 没有发现问题，这个组看起来很健康。
findings-in-group = 消费者组 { $name }
findings-show = 在时间线上查看 { $time }

trial-as-written = 原场景
trial-deploy = 发布
trial-crash = 崩溃
trial-scale-out = 扩容
trial-slowdown = 变慢
measure-failures = 致命错误
measure-evictions = 被踢出
measure-refused-commits = 提交被拒绝
measure-missed = 漏掉的消息
measure-paused-partition-ms = 累计暂停
measure-longest-pause-ms = 最长暂停
measure-duplicates = 重复消费
measure-rebalances = 再均衡

tab-advice = 建议
advice-heading = 经过试验的配置
advice-pitch = 换用其他协议、批次大小和超时时间，让这个组分别经历发布、崩溃、扩容和变慢。
advice-start = 寻找更好的配置
advice-title = 为 { $name } 试验过的配置
advice-method = 共试验了 { $tried } 套配置，每套都经历了：原场景、停机 { $downtime } 的发布、崩溃、扩容，以及每条消息变慢至 { $pace }、其间一个消费者冻结 { $hiccup }。{ $seeds ->
    [1] 指标来自一个随机种子。
   *[other] 指标是 { $seeds } 个随机种子的中位数。
}
advice-cut-short = 这个组太大，有些配置没有试验。
advice-none = 没有哪套配置明显优于当前配置。
advice-no-consumers = 一开始没有任何消费者，所以无从建议。
advice-past-limits = 再加一次发布或一个消费者，这个场景就会超出上限。
advice-current = 当前
advice-option = 选项 { $number }
advice-recommended = 选项 { $number }（推荐）
advice-side-by-side = 并排对比
advice-comma = ，
advice-in-trial = { $trial }：{ $list }
advice-unset = 未设置
advice-gains = 好处
advice-costs = 代价
advice-no-costs = 在这些试验中没有。
advice-steps = 修改之前
advice-one-deploy = 一次滚动发布即可安全完成。
advice-remaining = 仍然存在的问题
advice-compare = 在时间线上对比
advice-format = 格式
advice-as-properties = Java properties
advice-as-spring = Spring YAML
advice-as-environment = 环境变量

step-bridge = 这需要两次滚动发布，因为没有共同分配器的成员不能待在同一个组里。第一次先把 partition.assignment.strategy 设为 { $bridge }；等所有成员都换好，再发布一次，只保留新的值。
step-to-kip-848 = broker 和客户端都必须是 Kafka 4.0 或更高版本；若仍设置了 partition.assignment.strategy、session.timeout.ms 或 heartbeat.interval.ms，客户端会拒绝启动。Kafka 会在一次滚动发布中完成消费者组的转换；这个转换过程没有模拟。
step-to-classic = 只要 group.consumer.migration.policy 允许，Kafka 会在最后一个 KIP-848 成员离开时把消费者组转换回去；这个转换过程没有模拟。
step-turn-eager = eager 再均衡会先收回所有分区，再重新分配。试验中假定每个分区为此耗时 { $time }；如果你的分区要加载状态，请设置 on_assign 后重新寻找。
step-stable-ids = 每个消费者都要有自己的 group.instance.id，且重启后不变，例如 StatefulSet 的 Pod 名称。请先停止旧进程，再启动新进程。
step-shorter-session = 崩溃能更快被发现，但只要进程或网络停顿超过 { $time }，健康的消费者也会被踢出。
step-longer-session = 消费者崩溃后，它的分区最长要等 { $time }。
step-longer-poll-interval = 卡住的消费者要过 { $time } 才会被发现，也可能把再均衡拖住这么久。

work-progress = 进度
work-cancel = 取消
work-failed = 引擎意外停止了。

ranges-switch = { $seeds } 个随机种子的波动范围
ranges-span = { $low } 至 { $high }
ranges-caption = { $seeds } 个随机种子的中位数（第 5 至第 95 百分位）
ranges-failed = 有些随机种子没能完成模拟。
