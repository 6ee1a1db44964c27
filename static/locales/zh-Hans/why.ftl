### Simplified Chinese, model-written. The notes for translators are in ../en/why.ftl.

why-figures-begin = 统计从这里开始，所以只计入这次暂停的最后 { $length }。
why-title-pause = 暂停了 { $length }，主要是 { $reason }
why-title-open-pause = 运行的最后 { $length } 一直暂停，主要是 { $reason }
why-title-rebalance = 再均衡历时 { $length }，主要是 { $reason }
why-title-instant-rebalance = 一次无需等待的再均衡
why-title-duplicated = { $count ->
        [1] 偏移量 { $offset } 的消息被重复处理
       *[other] 从偏移量 { $offset } 起的 { $records } 条消息被重复处理
    }
why-title-rejected = { $count ->
        [1] 偏移量 { $offset } 的消息再次到来，被拒绝了
       *[other] 从偏移量 { $offset } 起的 { $records } 条消息再次到来，被拒绝了
    }
why-title-dead-lettered = 偏移量 { $offset } 的消息转入了死信主题
why-title-lost = { $count ->
        [1] 偏移量 { $offset } 的消息丢失了
       *[other] 从偏移量 { $offset } 起的 { $records } 条消息丢失了
    }
why-title-skipped = { $count ->
        [1] 偏移量 { $offset } 的消息被跳过了
       *[other] 从偏移量 { $offset } 起的 { $records } 条消息被跳过了
    }

why-mostly-session = 在等 { $name } 的会话超时
why-mostly-return = 在等 { $name } 回来
why-mostly-heartbeat = 在等 { $name } 的下一次心跳
why-mostly-any-heartbeat = 在等下一次心跳
why-mostly-metadata = 在等元数据刷新
why-mostly-initial-delay = 在等更多成员加入
why-mostly-batch = 在等 { $name } 处理完当前批次
why-mostly-stall = 在等 { $name } 调用 poll()
why-mostly-assign-callback = 花在 { $name } 的分配回调上
why-mostly-revoke-callback = 花在 { $name } 的撤销回调上
why-mostly-frozen = 因为 { $name } 冻结了
why-mostly-cut = 因为 { $name } 断网了
why-mostly-no-subscriber = 因为没有消费者在运行
why-mostly-unassigned = 因为分配结果里没有它的持有者
why-mostly-messages = 花在网络往返上

why-wait-session = 协调器无从得知 { $name } 已经不在，等了 { $value }，它的会话才超时。会话从最后一次收到 { $name } 的消息时算起。
why-wait-return = { $name } 是静态成员，所以分区一直为它保留。它离开了 { $value }。
why-wait-heartbeat = 协调器无法主动通知 { $name }。它要到 { $value } 后，才从下一次心跳的响应中得知。
why-wait-any-heartbeat = 协调器要收到成员的心跳才会行动，这是 { $value } 之后的事。
why-wait-metadata = 只有组长会留意分区数，而它要再过 { $value } 才刷新元数据。
why-wait-initial-delay = 组里原本没有成员，所以协调器先等 { $value }，看是否还有成员加入。
why-wait-batch = { $name } 的批次才处理到一半，要到下次 poll() 才能配合，这花了 { $value }。
why-wait-stall = { $name } 的 poll 线程被阻塞。它的心跳照常，所以整个组等了它 { $value }。
why-wait-assign-callback = { $name } 执行分配回调用了 { $value }，期间不消费任何消息。
why-wait-revoke-callback = { $name } 执行撤销回调用了 { $value }，期间不消费任何消息。
why-wait-frozen = { $name } 处于冻结状态，因此耽误了 { $value }。
why-wait-cut = { $name } 连不上任何 broker，因此耽误了 { $value }。
why-wait-no-subscriber = 有 { $value }，这个主题没有任何消费者在运行。
why-wait-unassigned = 有 { $value }，它没有被分配给任何运行中的消费者。
why-wait-messages = 请求和响应在网络上花了 { $value }。

why-trigger-joined = { $name } 申请加入，触发再均衡。
why-trigger-left = { $name } 声明离开，触发再均衡。
why-trigger-polled-late = { $name } 没能在 max.poll.interval.ms 内调用 poll()，于是离开，触发再均衡。
why-trigger-expired = { $name } 的会话超时，被移除，触发再均衡。
why-trigger-timed-out = { $name } 没能及时配合，被移除，触发再均衡。
why-trigger-subscribed = { $name } 改订其他主题，触发再均衡。
why-trigger-metadata = { $name } 发现 { $value } 的分区变多了，发起再均衡。
why-trigger-grew = 协调器发现 { $value } 的分区变多了，发起再均衡。
why-trigger-revoked = { $name } 交出分区后重新加入，第二轮开始。
why-trigger-rejoined = { $name } 重新加入，触发再均衡。

why-created = { $value } 是这个组的新分区。
why-generation = 同步屏障解除。组长 { $name } 分配分区，进入第 { $value } 代。
why-target = 协调器算出纪元 { $value } 的目标分配。
why-killed = { $name } 崩溃，没有通知任何一方。
why-closed = { $name } 关闭，不再持有 { $value }。
why-fatal = { $name } 因 { $value } 退出。
why-gave-up = { $name } 交出 { $value }。
why-lost-partition = { $name } 发现自己已不是成员，于是放弃 { $value }。
why-resumed = { $value } 由 { $name } 恢复消费。
why-resumed-on-old-owner = { $value } 由原来的持有者 { $name } 恢复消费。
why-stable = 再均衡结束。
why-committed = 偏移量 { $value } 已提交。此后再没有提交成功。
why-commit-refused = { $name } 提交失败：{ $value }。
why-evicted = 消费者组抛下 { $name } 继续运行，而它仍持有 { $value }。
why-polled-late = { $name } 没能在 max.poll.interval.ms 内调用 poll()。
why-offsets-reset = 运维人员重置了这个组的偏移量。
why-reread = { $name } 接手，从已提交的偏移量 { $value } 开始消费。
why-overlapped = { $name } 仍在处理 { $value }，于是两边处理了同样的消息。
why-committed-first = { $name } 还没处理这个批次，就先提交了。
why-committed-queued = 消息还在排队等 { $name } 的其他线程处理，就已被自动提交。
why-swallowed = 消息处理失败。{ $name } 吞掉了错误，之后的提交越过了这条消息。
why-dead-lettered = 最后一次重试也失败了，{ $name } 把消息写入死信主题。
why-started-at-end = { $value } 没有已提交的偏移量，所以 { $name } 从日志末尾开始消费。
why-left-out = … 还有 { $count } 步 …

why-stages = 时间花在哪里
why-stage-absence = 无人能处理
why-stage-noticing = 察觉
why-stage-barrier = 同步屏障
why-stage-second-round = 第二轮
why-stage-hand-over = 交接
why-stage-callbacks = 回调

why-lever = 由什么决定
why-try = 试一试，并排对比
why-hint = 在时间线上选择任意一段暂停、一个标记或一次再均衡，即可查看原因。
why-nothing = 这次运行没有任何暂停。强杀或添加一个消费者，再回来看看。
why-go-to = 跳到 { $value }
why-wait-any-metadata = 每个成员都会留意分区数，而最近的一次元数据刷新还要再过 { $value }。
why-committed-in-hand = { $name } 还在处理这条消息，定时器就已经把它提交了。
why-see-tried = 已有对比：{ $name }
