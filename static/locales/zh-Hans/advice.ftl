### Simplified Chinese, model-written. The notes for translators are in ../en/advice.ftl.

trial-as-written = 原场景
trial-deploy = 发布
trial-crash = 崩溃
trial-scale-out = 扩容
trial-slowdown = 变慢

advice-pitch = 调整诊断所指向的配置，重新运行场景，并查看每种解法在发布、崩溃、扩容和变慢时的代价。
advice-start = 寻找更好的配置
advice-title = 试验过的配置 · { $name }
advice-method = { $tried ->
    [1] 只运行了当前配置。
   *[other] 在原场景上试验了 { $tried } 套配置。其他试验用来显示改动的代价。
}
advice-method-deploy = 发布时，每个消费者停机 { $downtime }。
advice-method-slowdown = 变慢时，每条消息耗时 { $pace }，其间一个消费者冻结 { $hiccup }。
advice-method-seeds = { $seeds ->
    [1] 指标来自一个随机种子。
   *[other] 指标是 { $seeds } 个随机种子的中位数。
}
advice-now-holds = 当前配置守住了承诺。
advice-now-broken = 当前配置未守住承诺。
advice-holds = 守住了承诺。
advice-still-broken = 仍未守住承诺。
advice-left-out = “{ $trial }”试验无法进行。{ $why }
advice-invalid = 它的事件不适用于这个组的配置。
advice-needless = 就这个场景里发生的事而言，没有值得修改的配置。换成别的事件，可能需要别的配置。
advice-none = 没有找到既有帮助、又不会让别的方面变差的配置。解决办法见诊断。
advice-cures = 解决了“{ $title }”。
advice-trade-off = 选项 { $number }（有得有失）
advice-semicolon = ；
advice-no-consumers = 一开始没有任何消费者，所以无从建议。
advice-current = 当前
advice-option = 选项 { $number }
advice-recommended = 选项 { $number }（推荐）
advice-side-by-side = 并排对比
advice-in-trial = { $trial }：{ $list }
advice-gains = 好处
advice-costs = 代价
advice-no-costs = 在这些试验中没有。
advice-steps = 修改之前
advice-one-deploy = 一次滚动发布即可安全完成。
advice-remaining = 仍然存在的问题
advice-compare = 在时间线上对比
advice-format = 格式

snippet-as-java-properties = Java properties
snippet-as-spring-yaml = Spring YAML
snippet-as-spring-properties = Spring properties
snippet-as-spring-variables = Spring 环境变量
snippet-as-confluent-kafka = Python（confluent-kafka）
snippet-as-librdkafka-properties = librdkafka properties
snippet-as-kafka-python = Python（kafka-python）
snippet-as-kafkajs = JavaScript（KafkaJS）
snippet-as-words = 文字说明
snippet-own-settings = 你的其他配置写在这里。
snippet-at-the-end = 把以下内容加到 { $file } 或当前 profile 的文件末尾。
snippet-only-spring-reads-variables = Spring Boot 会读取这些变量，Kafka 自带的客户端不会。
snippet-code-wins = @KafkaListener(properties) 或你自己的 ConsumerFactory 中的值优先于这些配置。
snippet-brokers = 在 broker 上设置：{ $setting }
snippet-remove = 删除所有 { $name } 配置。
snippet-set = 把客户端中相当于 { $name } 的配置设为 { $value }。
snippet-lacks = { $client } 没有 { $name }。
snippet-id-from-host = 每个进程都要有自己的环境变量 HOSTNAME，且重启后不变，如 StatefulSet 中那样。
snippet-id-consumers = 同一进程中若有该组的多个消费者，每个都要加上自己的后缀。
snippet-id-listeners = Spring 会按 concurrency 自动加后缀。同一进程中若有该组的多个监听器，每个都要有自己的 ID。
snippet-id-provider = 需要 kafka-clients 3.5 或更高版本。如果已有 config.providers，请把 env 加进去。
snippet-id-in-compose = 在 Docker Compose 中请写成 { $text }。
snippet-id-in-code = 修改代码：把 { $name } 设为该消费者独有、且重启后不变的名称。
snippet-code = 修改代码：使其行为与场景中的 { $name }: { $value } 一致。
snippet-commit-after-batch = 修改代码：每批处理完后调用 { $call }。
snippet-commit-after-record = 修改代码：每条记录处理完后调用 { $call }，提交它的下一个偏移量。
snippet-commit-after-work = 修改代码：其他线程处理时继续 poll，只提交已处理完的记录。
snippet-store-after-work = 修改代码：一条记录及其之前的记录都处理完后，才存储它的偏移量。
snippet-acknowledge-after-work = 修改代码：记录处理完后调用 acknowledge()。
snippet-work-in-listener = 修改代码：在监听方法内完成处理，且不再接收 Acknowledgment 参数。
snippet-commit-on-revoke = 修改代码：在 { $callback } 中调用 { $call }。
snippet-commit-before-giving-up = 修改代码：交出分区之前先提交。

step-bridge = 这需要两次滚动发布，因为没有共同分配器的成员不能待在同一个组里。第一次先把 partition.assignment.strategy 设为 { $bridge }；等所有成员都换好，再发布一次，只保留新的值。
step-to-kip-848 = Broker 和客户端都必须是 Kafka 4.0 或更高版本；设置了 partition.assignment.strategy、session.timeout.ms 或 heartbeat.interval.ms 时客户端会拒绝启动。只要 group.consumer.migration.policy 允许，第一个新成员加入时 Kafka 就会转换消费者组。
step-to-classic = 只要 group.consumer.migration.policy 允许，最后一个 KIP-848 成员离开时 Kafka 就会把消费者组转换回去。
step-turn-eager = eager 再均衡会先收回所有分区，再重新分配。试验中假定每个分区为此耗时 { $time }；如果你的分区要加载状态，请设置 on_assign 后重新寻找。
step-stable-ids = 每个消费者都要有自己的 group.instance.id，且重启后不变，例如 StatefulSet 的 Pod 名称。请先停止旧进程，再启动新进程。
step-shorter-session = 崩溃能更快被发现，但只要进程或网络停顿超过 { $time }，健康的消费者也会被踢出。
step-longer-session = 消费者崩溃后，它的分区最长要等 { $time }。
step-longer-poll-interval = 卡住的消费者要过 { $time } 才会被发现，也可能把再均衡拖住这么久。
step-shorter-poll-interval = 卡住的消费者能更快被发现，但只要一批的处理超过 { $time }，健康的消费者也会被踢出。
step-read-from-earliest = 没有已提交偏移量的组，会把主题里保留的消息全部读一遍。
step-change-brokers = 在 KIP-848 下，会话和心跳由 broker 决定，所以这会影响所有没有单独设置这些值的组。
step-commit-on-revoke = 这需要修改代码：再均衡监听器在交出分区之前，必须先提交已处理的消息。
step-commit-after-batch = 这需要修改代码：在调用 poll 的线程上处理完每一批，然后提交。broker 每批都会收到一次提交，试验看不到这部分负载。

ranges-switch = { $seeds } 个随机种子的波动范围
ranges-playing = 正在模拟各个随机种子…
ranges-failed = 有些随机种子没能完成模拟。
advice-show = 查看找到的配置
step-restart-together = { $client } 不能同时列出 eager 和 cooperative 分配器，所以无法通过滚动发布完成这项修改。请先停止所有成员，再用新值启动。这次停机没有模拟。
step-way-there = 已模拟迁移过程，即一次滚动发布，其间两种成员并存：{ $list }。
step-way-barred = 滚动发布无法完成迁移：模拟中新成员退出了（{ $list }）。请先停止所有成员，或让 Broker 允许迁移。

sweep-question = 什么会改变这个结论？
sweep-pitch = 改变一个输入，看各方案在哪里互换优劣。
sweep-start = 改变一个输入
sweep-title = { $figure }随 { $path } 的变化
sweep-input = 输入
sweep-values = 取值
sweep-values-help = 范围，如 2..12 或 0..1s；或列表，如 2,4,8。
sweep-figure = 指标
sweep-apply = 绘制
sweep-playing = 正在运行每个取值…
sweep-table = 各个点。选择一个可打开它的运行。
sweep-open-point = 打开取值为 { $value } 的运行
sweep-caption = 每条线是 { $seeds } 个种子的中位数，色带是第 5 到第 95 百分位。
sweep-overridden = 这些方案有自己的值，保持不变：{ $names }。
sweep-lower-bounds = 有些运行在所计的事情结束前就停止了，所以其数字只是下限。
sweep-standard-trials = 场景没有事件，所以承诺还必须经得住一次发布和一次崩溃。
sweep-downstream = 在模型里，无论有多少消费者，每条消息的耗时都一样：下游不会因负载而变慢。
sweep-no-crossing = 在这些取值中，没有哪两个方案明显互换优劣。
sweep-crossing = 一旦{ $input ->
    [on-assign] 加载一个分区超过约 { $value }
    [on-revoke] 交出一个分区超过约 { $value }
    [processing] 一条消息耗时超过约 { $value }
    [rate] 每秒到达超过约 { $value } 条消息
    [consumers] 消费者多于约 { $value } 个
    [replicas] Pod 多于约 { $value } 个
   *[other] { $path } 超过约 { $value }
}，{ $better } 就优于 { $worse }（在 { $from } 与 { $to } 之间）。
sweep-never-holds = { $name } 在这些取值下都守不住承诺。
sweep-always-holds = { $name } 从 { $from } 起，在所有这些取值下都守住承诺。
sweep-holds-from = { $name }：在 { $path } 的这些取值中，守住承诺的最小值是 { $from }。
sweep-holds-between = { $name } 在 { $from } 到 { $to } 之间守住承诺，更高则不行。
sweep-holds-at-times = { $name } 在 { $from } 首次守住承诺，但并非每个更高的值都行。
sweep-mark-holds = 从 { $value } 起达标
sweep-at-value = 取 { $value } 时：{ $reason }
sweep-holds = 达标
sweep-broken = 未达标
sweep-assumed-field = 这个值是假定的。{ $help }
sweep-crossing-until = { $sentence }这一点只在不超过 { $value } 时是明确的。
