### Simplified Chinese, model-written. The notes for translators are in ../en/analysis.ftl.

unit-microseconds = { $amount } 微秒
unit-milliseconds = { $amount } 毫秒
unit-seconds = { $amount } 秒
unit-partition-seconds = { $amount } 分区·秒
unit-minutes = { $amount } 分钟
unit-minutes-seconds = { $amount } 分 { $rest } 秒
unit-hours = { $amount } 小时
unit-hours-minutes = { $amount } 小时 { $rest } 分

figure-at-least = ≥ { $value }
figure-unknown = 未知
promise-kept = 本次运行守住了承诺：{ $bounds }
promise-broken = 本次运行未守住承诺：{ $bounds }
promise-unknown = 本次运行无法判断是否守住承诺：{ $bounds }
promise-bound = { $value } { $figure }（上限 { $bound }）
figure-rebalances = 再均衡次数
figure-rebalances-suffix = 次再均衡
figure-rebalances-help = 进入 Stable 状态的代数；在 KIP-848 下，则是计算目标分配的次数。
figure-moved = 分区迁移
figure-moved-suffix = 次迁移
figure-moved-help = 分区从上一个持有者转到另一个消费者的次数。
figure-paused-partition-ms = 累计暂停
figure-paused-partition-ms-suffix = 累计暂停
figure-paused-partition-ms-help = 没有消费者能处理某个分区的时间，所有分区相加。
figure-longest-pause-ms = 最长暂停
figure-longest-pause-ms-suffix = 最长暂停
figure-longest-pause-ms-help = 单个分区最长的一次连续暂停。
figure-peak-lag = 积压峰值
figure-peak-lag-suffix = 积压峰值
figure-peak-lag-help = 已写入但未提交的消息最多时有多少条，所有分区相加。
figure-produced = 已生产
figure-produced-suffix = 条已生产
figure-produced-help = 写入的消息数，包括初始积压。
figure-processed = 已处理
figure-processed-suffix = 条已处理
figure-processed-help = 至少处理过一次的消息数，重复的不另计。
figure-duplicates = 重复消费
figure-duplicates-suffix = 次重复
figure-duplicates-help = 消息在首次处理之后又被处理的次数。
figure-lost = 丢失
figure-lost-suffix = 条丢失
figure-lost-help = 因提交抢在处理之前，而从未被处理的消息。
figure-skipped = 跳过
figure-skipped-suffix = 条被跳过
figure-skipped-help = 因偏移量重置越过了它们，而从未被处理的消息。
figure-remaining = 剩余
figure-remaining-suffix = 条剩余
figure-remaining-help = 运行结束时仍待处理的消息。
figure-rejected-repeats = 被拒绝的重复
figure-rejected-repeats-suffix = 次被拒绝
figure-rejected-repeats-help = 被幂等处理挡下、因而没有造成影响的重复。
figure-dead-lettered = 转入死信
figure-dead-lettered-suffix = 条死信
figure-dead-lettered-help = 反复失败后写入死信主题的消息，算作已处理。
figure-stuck-partitions = 毫无进展
figure-stuck-partitions-suffix = 个分区无进展
figure-stuck-partitions-help = 有消息在等待、已提交偏移量却停滞不动的分区：持有者接连被踢出，或者超过各项时限仍无人提交。
figure-open-pauses = 结束时仍暂停
figure-open-pauses-suffix = 个仍在暂停
figure-open-pauses-help = 运行结束时还没有恢复的分区。
figure-peak-delay-ms = 延迟峰值
figure-peak-delay-ms-suffix = 延迟峰值
figure-peak-delay-ms-help = 消息等待最久的一次：从写入算起，到处理完毕或运行结束为止。
figure-final-delay-ms = 结束时的延迟
figure-final-delay-ms-suffix = 结束时的延迟
figure-final-delay-ms-help = 运行结束时，仍在等待的最早一条消息已等了多久。
figure-evictions = 被踢出次数
figure-evictions-suffix = 次被踢出
figure-evictions-help = 仍在运行的消费者被踢出消费者组的次数，不论原因。
figure-refused-commits = 被拒绝的提交
figure-refused-commits-suffix = 次提交被拒绝
figure-refused-commits-help = 被协调器彻底拒绝的提交。只需等再均衡结束的不计在内。
figure-fatal-errors = 致命错误
figure-fatal-errors-suffix = 次致命错误
figure-fatal-errors-help = 因错误而退出的消费者进程数。
figure-interrupted = 处理被打断
figure-interrupted-suffix = 条被打断
figure-interrupted-help = 进程终止时正在处理的消息，它们可能生效了两次。
figure-pending-repeats = 尚未发生的重复
figure-pending-repeats-suffix = 条尚待重复
figure-pending-repeats-help = 运行结束时，已处理过、但持有者还会再读一遍的消息。

status-leader = 组长 · { $doing }
status-not-started = 尚未启动
status-joining = 正在加入
status-at-barrier = 已重新加入，等待其他成员
status-awaiting-assignment = 等待分配结果
status-consuming = 正在消费 { $count } 个分区
status-idle = 空闲：没有分区
status-batch = 正在处理 { $count } 条消息
status-holding-up = 处理完这批才能重新加入
status-evicted = 已被踢出，但仍在处理
status-assign-callback = 正在加载新分区
status-revoke-callback = 正在交出分区
status-lost-callback = 正在清理失去的分区
status-stalled = 已阻塞，心跳照常
status-dead-unnoticed = 已崩溃；{ $time } 后会话超时
status-away = 已停止；位置再保留 { $time }
status-frozen = 已冻结
status-cut-off = 连不上 broker
status-reconciling = 正在执行新的分配
status-stopped = 已停止
status-dead = 已崩溃
status-failed = 出错退出：{ $error }

list-separator = 、
quoted = “{ $text }”
list-and = { $first } 和 { $last }
all-consumers = 所有消费者
name-and-others =
    { $others ->
        [0] { $name }
       *[other] { $name } 及另外 { $others } 个
    }
count-records = { $number } 条消息
count-partitions = { $number } 个分区
count-all-partitions =
    { $count ->
        [1] 唯一的分区
       *[other] 全部 { $number } 个分区
    }
count-evictions = { $number } 次踢出
count-duplicates = { $number } 次重复消费
count-duplicates-open = 至少 { $number } 次重复消费

headline = { $when }，{ $clauses }。
headline-clause = { $who } { $outcome }
headline-separator = ；
headline-everyone =
    { $count ->
        [1] 消费者组
        [2] 两个方案都
       *[other] { $count } 个方案都
    }
headline-others-between = 其余方案介于两者之间
headline-sequel = { $sentence }{ $value }
headline-least-overall = { $sentence }不过从全程来看，{ $value } 暂停得最少。
headline-totals = 累计暂停时间分别是：{ $totals }
headline-total = { $name } { $time }
headline-started-late = { $sentence }这个结果有一部分取决于冷启动：开始统计指标时，{ $value } 还在启动过程中。
headline-cold-start = { $sentence }这个结果有一部分取决于冷启动：开始统计指标时，这个组还在启动过程中。
when-start-up = 启动时
when-whole-run = 从全程来看
when-same = 同时
when-several = 在 { $time } 起的 { $count } 个事件中
when-add = { $who } 加入时
when-start = { $who } 回来时
when-stop = { $who } 停止时
when-kill = { $who } 崩溃时
when-expand = { $topic } 扩到 { $partitions } 个分区时
when-subscribe = { $who } 更改订阅时
when-slow = { $who } 变慢时
when-stall = { $who } 阻塞时
when-freeze = { $who } 冻结时
when-cut = { $who } 断网时
when-rate = { $topic } 的速率改变时
when-reset-offsets = 重置偏移量时
when-poison = { $partition } 出现问题消息后
when-deploy = 发布期间
lasting =
    { $count ->
        [1] 历时 { $time }
       *[other] 最长 { $time }
    }
lasting-open = 已有 { $time }，仍未恢复
outcome-unpaused = 没有暂停任何分区
outcome-paused = 暂停了 { $partitions }，{ $lasting }
outcome-paused-unevenly = 暂停了 { $partitions }（其中 { $long } 个 { $lasting }，其余 { $briefly }）
outcome-paused-in-all = 让分区累计暂停了 { $time }
outcome-paused-in-all-open = 让分区累计暂停了 { $time }，仍未恢复
outcome-no-failure = 没有出现致命错误
outcome-failed =
    { $count ->
        [1] 有一个消费者因 { $error } 退出
       *[other] 出现了 { $count } 次致命错误，第一次是 { $error }
    }
outcome-stuck = 有 { $partitions } 从 { $time } 起毫无进展，消息延迟{ $lasting }
outcome-delayed = 的消息延迟{ $lasting }
outcome-unread = 有 { $partitions } 无人消费，{ $lasting }
outcome-with-evictions = { $outcome }（{ $evictions }，{ $duplicates }）
outcome-dead-lettered = 把 { $dead } 转入了死信主题
outcome-rejected-all = 出现 { $duplicates }，全部被拒绝
outcome-rejected-some = 出现 { $duplicates }，其中 { $rejected } 次被拒绝
outcome-not-evicted = 没有成员被踢出
outcome-evicted = 发生了 { $evictions }
outcome-evicted-and-repeated = 发生了 { $evictions }，并有 { $duplicates }
outcome-nothing-dropped = 没有漏掉任何消息
outcome-lost = 丢失了 { $lost }
outcome-skipped = 跳过了 { $skipped }
outcome-lost-and-skipped = 丢失了 { $lost }，跳过了 { $skipped }
outcome-repeated = 出现 { $duplicates }
outcome-lagged = 最多积压了 { $records }

chip-add = + { $who }
chip-start = 启动 { $who }
chip-stop = 停止 { $who }
chip-kill = × { $who }
chip-expand = { $topic } → { $partitions }
chip-subscribe = { $who } 改订阅
chip-slow = { $who } 变慢
chip-stall = { $who } 阻塞
chip-freeze = { $who } 冻结
chip-cut = { $who } 断网
chip-rate = { $topic } 速率
chip-reset-offsets = 重置偏移量
chip-poison = 问题消息
chip-deploy = 发布

act-add = 正在加入 { $who }…
act-start = 正在重新启动 { $who }…
act-stop = 正在正常停止 { $who }…
act-kill = 已强杀 { $who }。没有人通知协调器…
act-expand = { $topic } 现在有 { $partitions } 个分区…
act-subscribe = { $who } 更改订阅…
act-slow = { $who } 变慢…
act-stall = { $who } 阻塞…
act-freeze = { $who } 冻结，心跳也停了…
act-cut = { $who } 断网…
act-rate = { $topic } 的速率改变…
act-reset-offsets = 请求重置偏移量…
act-poison = { $partition } 出现问题消息…
act-deploy = 正在发布…

live-paused = { $paused }/{ $partitions } 暂停
live-session = { $name } 的会话还剩 { $time }
live-metadata = { $time }后发现新分区

row-group = 组状态
row-heartbeats = 心跳
row-sessions = 会话
row-lag = 积压
row-delay = 延迟
row-paused = 暂停
phase-empty = 无成员
phase-stable = 稳定 · 第 { $generation } 代
phase-stable-short = 第 { $generation } 代
phase-stable-epoch = 稳定 · 纪元 { $generation }
phase-stable-epoch-short = 纪元 { $generation }
phase-assigning = 分配中
phase-reconciling = 向纪元 { $epoch } 收敛
phase-reconciling-short = 收敛中
phase-rebalancing = 再均衡中
phase-round = 第 { $round } 轮
mark-metadata = 刷新元数据
mark-lag-of = 仅 { $name }
mark-peak = 峰值 { $value }
mark-off-scale = ↑ 预热期间 { $value }
mark-promise = 承诺：{ $value }
mark-reset = 偏移量已重置
mark-reset-refused = 重置被拒绝
mark-stuck = 从 { $time } 起毫无进展
mark-keys-moved =
    { $disordered ->
        [0] { $percent }% 的键换了分区
       *[other] { $percent }% 的键换了分区，{ $disordered } 个乱序
    }
mark-session = { $time } 后会话超时
mark-session-of = { $name }：{ $time } 后会话超时
key-evicted = 因 poll 太迟被踢出
pause-start-up = 正在启动
pause-rebalance = 没有持有者
pause-owner-left = { $name } 已离开
pause-owner-dead = { $name } 已崩溃，尚未被发现
pause-assign-callback = { $name } 在执行分配回调
pause-revoke-callback = { $name } 在执行撤销回调
pause-lost-callback = { $name } 在执行丢失回调
pause-reserved = 为 { $name } 保留
pause-frozen = { $name } 已冻结
pause-cut-off = { $name } 已断网
pause-metadata = 等待刷新元数据
pause-no-subscriber = 没有消费者在运行
key-consuming = 消费中，颜色代表持有者
key-consuming-overview = 消费中
key-overlap = 同时被两个消费者持有
key-rebalance = 暂停：再均衡期间没有持有者
key-rebalance-or-callback = 因再均衡或其回调而暂停
key-callback = 暂停：持有者在执行再均衡回调
key-absent = 暂停：持有者崩溃、离开、冻结或断网
key-unclaimed = 暂停：尚未被发现，或没有消费者
key-share = 因再均衡而暂停；分区越多，颜色越浓
key-heartbeats = 心跳
key-batch = 耗时很长的批次，或阻塞
key-duplicated = 重复处理的消息
key-lost = 丢失的消息
key-skipped = 被跳过的消息
key-rejected = 被幂等处理拒绝的重复
key-dead-lettered = 转入死信主题的消息
key-poison = 开始处理很慢或会失败的消息
key-traffic = 该分区的消息占比
key-delay = 延迟：最早的待处理消息已等待多久
key-lag = 积压：已写入但未提交的消息
key-promise = 承诺的上限
key-rebalancing = 消费者组正在再均衡
key-silence = 收不到心跳；会话在叉号处到期

key-consuming-short = 消费中
key-consuming-overview-short = 消费中
key-overlap-short = 两个持有者
key-rebalancing-short = 组在再均衡
key-rebalance-short = 暂停：无持有者
key-rebalance-or-callback-short = 暂停：再均衡
key-callback-short = 暂停：回调
key-absent-short = 暂停：持有者缺席
key-unclaimed-short = 暂停：无人认领
key-share-short = 暂停的比例
key-heartbeats-short = 心跳
key-silence-short = 没有心跳
key-batch-short = 长批次或阻塞
key-evicted-short = 被踢出
key-duplicated-short = 重复
key-lost-short = 丢失
key-skipped-short = 跳过
key-rejected-short = 重复被拒
key-dead-lettered-short = 死信
key-poison-short = 问题消息
key-traffic-short = 消息占比
key-delay-short = 延迟
key-lag-short = 积压
key-promise-short = 承诺

remark-stuck = 毫无进展：尽管有消息在等待，有 { $partitions } 的已提交偏移量从 { $time } 起就没动过。
remark-started-late = 启动过程持续到 { $until }，而指标从 { $from } 起统计。若要排除它，请调大 warmup，并把事件往后移。
remark-failed = { $name } 在 { $time } 因致命错误 { $error } 退出。
remark-reset-refused = { $time } 的偏移量重置被拒绝，因为组内还有成员。
remark-shift-refused = { $time } 的偏移量平移被拒绝，因为 { $partition } 没有可作起点的已提交偏移量。
remark-expansion =
    { $topic } 从 { $from } 个分区扩到 { $to } 个，{ $keys } 个键中有 { $moved } 个（{ $percent }%）换了分区。{ $disordered ->
        [0] 顺序都没有乱。
       *[other] 其中 { $disordered } 个键的旧消息还在等待，新消息却先被处理了。
    }
remark-in-group = 在 { $group } 中：{ $remark }
key-move-stayed = { $key } 仍在 { $from }，所以它的消息依然有序。
key-move-in-order = { $key } 从 { $from } 换到了 { $to }。旧消息处理完之前，没有新消息抢先。
key-move-overtaken = { $key } 从 { $from } 换到了 { $to }，顺序因此被打乱：在 { $time }，旧消息还在 { $from } 等待，新消息却先被处理了。

tip-range = { $from } 至 { $to }
tip-paused = 暂停 { $time }
tip-paused-open = 已暂停 { $time }，仍未恢复
tip-cause = { $time }：{ $cause }
tip-rebalance = 再均衡
tip-generation = 第 { $number } 代，{ $members } 个成员
tip-epoch = 纪元 { $number } 的目标分配，{ $members } 个成员
tip-band = { $count } 个中有 { $paused } 个暂停
tip-lag = 积压：{ $records }
tip-delay = 延迟：{ $time }
tip-held = 从 { $time } 起由 { $name } 持有
tip-duplicated = { $records } 被重复处理
tip-rejected = { $records } 因处理过而被拒绝
tip-dead-lettered = { $records } 转入死信
tip-lost = { $records } 丢失
tip-skipped = { $records } 被跳过
tip-by = { $name }：{ $what }
tip-offsets =
    { $count ->
        [1] 偏移量 { $from }
       *[other] 偏移量 { $from } 至 { $to }
    }
table-held = 由 { $names } 持有
table-paused = 暂停：{ $cause }

export-figure = 指标
status-stopping = 正在停止
figure-restarts = 重启次数
figure-restarts-suffix = 次重启
figure-restarts-help = Pod 因存活探针或崩溃而重启的次数。
figure-peak-pods = 最多 Pod 数
figure-peak-pods-suffix = 个 Pod（最多时）
figure-peak-pods-help = 同时存在的 Pod 最多有几个，包括正在启动或停止的。
figure-pod-seconds = Pod·秒
figure-pod-seconds-suffix = Pod·秒
figure-pod-seconds-help = 所有 Pod 的存活时间之和，即这次运行占用的资源。
when-rollout = 滚动更新期间
chip-rollout = 滚动更新
act-rollout = 正在滚动更新…
when-scale = 伸缩到 { $count } 个 Pod 时
chip-scale = 伸缩到 { $count }
act-scale = 正在伸缩到 { $count } 个…
row-pods = Pod
row-pod-count = 数量
key-pod-ready = 已就绪的 Pod，颜色与它的消费者相同
key-pod-ready-short = Pod
key-pod-starting = 正在启动，或收到 SIGTERM 后正在停止的 Pod
key-pod-starting-short = 启动或停止中
key-pod-back-off = 等待重启的 Pod
key-pod-back-off-short = 退避
key-pod-count = Pod 的数量；深色部分已就绪
key-pod-count-short = Pod 数
when-quicken = { $who } 变快时
chip-quicken = { $who } 变快
act-quicken = { $who } 变快…
