### Simplified Chinese, model-written. The notes for translators are in ../en/inspector.ftl.

tab-why = 原因
tab-group = 成员
tab-messages = 请求
tab-log = 日志
inspector-group-choice = 消费者组
inspector-at = { $name } · { $time }
inspector-no-group = 这个方案没有消费者，所以也没有消费者组。

diagram-coordinator = 协调器
diagram-empty = 没有成员
diagram-generation = 第 { $number } 代
diagram-epoch = 纪元 { $number }
diagram-awaits = 正在等 { $who }
diagram-initial-delay = 正在等更多成员
diagram-syncing = 正在等组长的分配结果
diagram-assigning = 即将计算目标分配
diagram-reconciling = 成员正在向纪元 { $number } 收敛
diagram-unowned = 没有持有者
diagram-unowned-count = { $count } 个分区没有持有者
diagram-members = 成员
diagram-leader = 组长
diagram-idle = 空闲
diagram-session = 会话
diagram-session-help = session.timeout.ms 的剩余时间，每次心跳都会重新计时
diagram-poll = poll
diagram-poll-help = max.poll.interval.ms 的剩余时间，每次 poll() 都会重新计时
diagram-partitions = 分区
diagram-held = { $partition }：{ $who }
diagram-paused = { $partition }：{ $who }，已暂停
diagram-stale = { $partition }：{ $who } 还不知道自己已失去它
diagram-free = { $partition }：没有持有者
diagram-key = 空心的分区表示已暂停。飞向协调器的小圆点是心跳。
diagram-key-held = 分区，颜色代表持有者
diagram-key-paused = 已暂停
diagram-key-heartbeat = 心跳

messages-none = 这个组从未再均衡。
messages-unrecorded = 实录只有消费者看到的情况，没有请求和响应本身。
messages-title = { $time } 的再均衡：{ $cause }
messages-previous = 上一次再均衡
messages-next = 下一次再均衡
messages-list = 请求与响应
messages-later = { $time } 后
messages-to = { $who } 发给协调器
messages-from = 协调器发给 { $who }
messages-unheard = 另有 { $count } 个消费者参与。
messages-key = 实线是请求，虚线是响应。没有带来变化的心跳和提交已省略。
message-to-leader = 给组长，带有成员名单
message-from-leader = 带有全组的分配结果
message-generation = 第 { $number } 代
message-epoch = 纪元 { $number }
message-partitions = { $count } 个分区

log-search = 搜索日志
log-list = 日志条目
log-no-match = 没有匹配的内容。
log-partly-searched = 只搜索了前 { $count } 条。
log-in-group = { $group }：{ $text }
log-rebalance = 再均衡开始：{ $cause }。
log-barrier = 第 { $generation } 代有 { $count } 个成员，组长是 { $who }。
log-target = { $assignor } 分配器为 { $count } 个成员算出纪元 { $epoch } 的目标分配。
log-stable = 消费者组已稳定。
log-empty = 消费者组已没有成员。
log-cause-joined = { $who } 加入
log-cause-left = { $who } 离开
log-cause-late = { $who } 太迟调用 poll()
log-cause-expired = { $who } 的会话超时
log-cause-timed-out = { $who } 没赶上再均衡的时限
log-cause-subscribed = { $who } 更改了订阅
log-cause-grew = { $topic } 的分区变多了
log-cause-revoked = { $who } 交出了分区
log-cause-rejoined = { $who } 重新加入
log-heard = { $who } 收到 { $error }。
log-assigned = { $who } 分到 { message-partitions }。
log-revoked = { $who } 撤销 { message-partitions }。
log-lost = { $who } 发现自己失去了 { message-partitions }。
log-late = { $who } 超过了 max.poll.interval.ms。
log-removed = 协调器移除一个成员：{ $cause }。
log-refused = { $count ->
    [1] { $who } 的提交被拒绝：{ $error }。
   *[other] { $who } 连续 { $count } 次提交被拒绝：{ $error }。
}
log-refreshed = { $who } 刷新元数据：{ $topic } 有 { message-partitions }。
log-failed = { $who } 因 { $error } 出错。
log-exited = { $who } 已退出。
log-returned = { $who } 以静态成员的身份回到原位。
log-took-over = { $who } 取代了实例 ID 相同的 { $other }。
log-left-behind = 再均衡不再等 { $who }，但它仍是成员。
log-reassigned = 在纪元 { $epoch }，{ $who } 被告知接手 { $gains } 个分区、交出 { $loses } 个。
log-released = { $who } 确认已交出 { message-partitions }。
log-met-poison = { $who } 在 { $partition } 的偏移量 { $offset } 遇到问题消息。
log-reset = 有人要求重置偏移量。
log-reset-refused = 组内还有成员，重置被拒绝。
log-shift-refused = { $partition } 没有已提交的偏移量，平移被拒绝。
log-reset-done = 偏移量已重置。
log-start = { $who } 启动。
log-stop = { $who } 收到停止指令。
log-kill = { $who } 被强杀。
log-expand = { $topic } 扩到 { message-partitions }。
log-subscribe = { $who } 改订其他主题。
log-slow = { $who } 现在处理一条消息要 { $time }。
log-slow-all = 所有消费者现在处理一条消息都要 { $time }。
log-stall = { $who } 阻塞 { $time }。
log-freeze = { $who } 冻结 { $time }。
log-cut = { $who } 断网 { $time }。
log-rate = { $topic } 现在每秒写入 { $rate } 条消息。
log-poison = 一条问题消息写入 { $partition }。

describe-partition = 分区
describe-committed = 偏移量
describe-log-end = 末尾
describe-lag = 积压
describe-owner = 持有者
describe-full = 按命令行工具的格式显示…
log-upgraded = 协调者把消费者组转换为 KIP-848。
log-downgraded = 协调者把消费者组转换为经典协议。
log-rollout = 滚动更新开始。
log-scale = Pod 数被设为 { $count }。
log-autoscaled = 积压为 { $lag }，自动伸缩器把 Pod 从 { $from } 个调到 { $to } 个。
log-pod-starting = { $by ->
    [rollout] 滚动更新创建 { $who }。
    [scale] 扩容创建 { $who }。
    [autoscaler] 自动伸缩器加入 { $who }。
    [probe] { $who } 未通过存活探针，被重启。
    [crash] { $who } 崩溃后被重启。
   *[other] 创建 { $who }，顶替被停止的 Pod。
}
log-pod-ready = { $who } 已就绪。
log-pod-stopping = { $by ->
    [rollout] 滚动更新向 { $who } 发送 SIGTERM。
    [scale] 缩容向 { $who } 发送 SIGTERM。
    [autoscaler] 自动伸缩器用 SIGTERM 撤下 { $who }。
    [probe] { $who } 没有及时 poll，未通过存活探针，收到 SIGTERM。
   *[other] { $who } 被删除，收到 SIGTERM。
}
log-pod-back-off = { $by ->
    [crash] { $who } 已崩溃，将被重启。
   *[other] { $who } 已停止，将被重启。
}
log-pod-gone = { $who } 已消失。
log-grace-expired = { $time } 的宽限期已过，{ $who } 收到 SIGKILL。
