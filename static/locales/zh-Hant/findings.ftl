### Traditional Chinese, model-written. The notes for translators are in ../en/findings.ftl.

findings-heading = 診斷
findings-none = 沒有發現問題，這個群組看起來很健康。
findings-in-group = 消費者群組 { $name }
findings-show = 在時間軸上查看 { $time }
findings-risk = 風險：這次模擬中沒有造成損害。
findings-cost = 代價：{ $list }。
findings-cost-delay = { $partitions } 的延遲最長達 { $time }
findings-cost-fatal = { $number } 次致命錯誤
findings-cost-lost = 遺失 { $records }
findings-cost-skipped = 跳過 { $records }

finding-silence = { $way ->
    [freeze] { $who } 凍結了 { $time }
    [cut] { $who } 有 { $time } 連不上任何 broker
    [stall] { $who } 的 poll 執行緒阻塞了 { $time }
    [callback] { $who } 在重新平衡回呼裡花了 { $time }
    [batch] { $who } 忙於處理訊息達 { $time }
    [unknown] { $who } 離開了 { $time }
   *[waiting] { $who } 等待 broker 或自己的執行緒達 { $time }
}
finding-end-silence = { $way ->
    [freeze] 請查明是什麼讓處理程序停頓，例如垃圾回收或 CPU 限額。
    [cut] 請查明它與 broker 之間的網路為何中斷。
    [stall] 給阻塞執行緒的操作加上時限。
    [callback] 請加快重新平衡回呼。
    [batch] { $batches ->
        [one] 請加快單則訊息的處理，或把耗時的工作交給其他執行緒。
       *[many] 請更頻繁地呼叫 poll()：減小批次，或把耗時的任務交給其他執行緒。
    }
    [unknown] 日誌沒有顯示它被什麼耽擱。如果是一批訊息，請調低 max.poll.records；如果是某次呼叫，請給它加上超時。
   *[waiting] 請查明它在等什麼：緩慢的網路，還是關閉時要等待處理完的工作執行緒。
}
finding-shorter-session = 調小 { $setting } 能更快交出它的分割區，但存活的成員也會因更短的停頓被踢出。
finding-longer-session = 把 { $setting } 設為 { $roomy }，它就能留在群組內，但發現當機也要這麼久。
finding-brokers-session = 這是 broker 的設定，取值須在 group.consumer.min.session.timeout.ms 和 group.consumer.max.session.timeout.ms 之間。
finding-longer-limit = 把 { $patience } 設為 { $roomy }，就容得下這麼久而不被踢出。
finding-smaller-batches = 把 max.poll.records 調小到 { $fits } 也能解決。
finding-no-smaller-batches = 減小批次沒有用，因為一則訊息就要這麼久。

finding-no-progress = 毫無進展
finding-no-progress-evidence = 儘管有訊息在等待，{ $count } 個分割區的已提交位移從 { $since } 起就沒動過。
finding-no-progress-refused = 此後有 { $refused } 次提交被拒絕。
finding-no-progress-remedy = 先確保有存活的消費者能在 { $patience } 內處理完一個批次並提交。

finding-fatal-error = 消費者因錯誤退出
finding-fatal-error-evidence = { $who } 因 { $error } 退出。{ $way ->
    [INCONSISTENT_GROUP_PROTOCOL] 它提供的是 { $own }，而現有成員使用 { $groups }，雙方沒有共同的分配器。
    [FENCED_INSTANCE_ID] 另一個處理程序用相同的 group.instance.id 加入，取代了它。
    [UNRELEASED_INSTANCE_ID] 它的 group.instance.id 仍屬於一個尚未離開的成員。
    [NoOffsetForPartitionException] 有分割區沒有已提交的位移，而 auto.offset.reset 是 none。
   *[other] 用戶端不會自行從這個錯誤中恢復。
}
finding-fatal-error-remedy = { $way ->
    [INCONSISTENT_GROUP_PROTOCOL] 分兩次部署來修改 partition.assignment.strategy：先改為 [{ $own }, { $groups }]，等所有成員都用上之後，再去掉 { $groups }。
    [FENCED_INSTANCE_ID] 給每個處理程序各自的 group.instance.id，並在新處理程序啟動前先停止舊處理程序。
    [UNRELEASED_INSTANCE_ID] 給每個處理程序各自的 group.instance.id。當機之後，等舊工作階段逾時再重新啟動，或去掉這個 ID。
    [NoOffsetForPartitionException] 把 auto.offset.reset 設為 earliest，或在開始消費之前，先為新的群組和分割區提交位移。
   *[other] 請在用戶端記錄裡查找原因，並重新啟動處理程序。
}

finding-poll-limit = { $kind ->
    [past] 批次耗時超過 poll 時限
   *[near] 批次耗時接近 poll 時限
}
finding-poll-limit-evidence = { $who } 處理 { $records } 則訊息，每則 { $pace }，共需 { $batch }，而 max.poll.interval.ms 是 { $limit }。
finding-poll-limit-static = 靜態成員逾時後不會主動離開，所以未必有重新平衡來暴露問題。
finding-poll-limit-remedy = 把 max.poll.interval.ms 調大到 { $roomy }，較慢的批次也容得下。

finding-poll-blocked = poll 迴圈被阻塞
finding-poll-blocked-evidence = { $silence }，其間沒有呼叫 poll()。max.poll.interval.ms 是 { $limit }。
finding-poll-blocked-remedy = { $cure }

finding-batch-past-session = cooperative 成員的批次比工作階段還長
finding-batch-past-session-evidence = { $who } 處理一批 { $records } 則訊息要 { $batch }，而 session.timeout.ms 是 { $session }。cooperative 成員在重新加入期間會繼續處理批次，並且在下次 poll() 之前不傳送心跳。
finding-batch-past-session-remedy = eager 分配器沒有這個問題，因為它的成員在重新加入期間不處理批次。

finding-slow-hand-over = KIP-848 的 poll 間隔要容得下多個批次
finding-slow-hand-over-evidence = { $who } 處理一批 { $records } 則訊息要 { $batch }，而 max.poll.interval.ms 是 { $limit }。有積壓時，每兩次 poll() 才重新計時一次；交出分割區最多需要三次 poll()，也必須在這個間隔內完成。
finding-slow-hand-over-remedy = 把 max.poll.interval.ms 調大到 { $roomy }，就容得下三個批次。

finding-slow-record = 一則訊息拖住了消費者
finding-slow-record-evidence = { $who } 處理 { $partition } 上位移為 { $offset } 的訊息要 { $time }，後面的訊息只能等待。
finding-slow-record-retries = 這則訊息處理失敗，會重試 { $count } 次，每次退避 { $backoff }。
finding-slow-record-limit = { $patience } 是 { $limit }。
finding-slow-record-remedy = { $count ->
    [0] 給處理邏輯加上時限，並把這類訊息轉入死信主題。
   *[other] 減少重試次數或縮短退避時間，或把重試轉到單獨的主題。
}

finding-session-expired = 存活成員的工作階段逾時
finding-session-expired-evidence = { $silence }，心跳因此中斷，而 { $setting } 是 { $session }。共有 { $count } 次工作階段這樣逾時。
finding-session-expired-remedy = { $cure }

finding-member-unreachable = 有成員無法工作
finding-member-unreachable-evidence = { $silence }。由於 { $setting } 是 { $session }，它仍是成員，分割區只能等它。
finding-member-unreachable-remedy = { $cure }

finding-waits-for-departed = 分割區在等待已經不在的成員
finding-waits-for-departed-evidence = { $way ->
    [stopped] { $who } 已停止，但靜態成員不會宣告離開，所以它的分割區要等滿 { $setting }，即 { $session }。
    [restarting] { $who } 是靜態成員，重新啟動期間分割區會為它保留，最長為 { $setting }，即 { $session }。
   *[died] { $who } 沒有離開群組就結束了，所以協調器要等滿 { $setting }，即 { $session }。
}
finding-waits-for-departed-remedy = { $way ->
    [stopped] 用管理用戶端的 removeMembersFromConsumerGroup 移除不再回來的成員，或去掉 group.instance.id。
    [restarting] 加快重新啟動，或去掉 group.instance.id，讓其他成員在它正常停止後接手。
   *[died] 儘量讓消費者在處理程序結束之前正常關閉。
}

finding-restart-outlasts-session = 靜態成員的重新啟動比工作階段還長
finding-restart-outlasts-session-evidence = { $who } 停機 { $time }，而 { $setting } 是 { $session }。它的分割區一直等到工作階段逾時，最後還是發生了重新平衡。
finding-restart-outlasts-session-remedy = 讓重新啟動耗時短於工作階段逾時時間，或去掉 group.instance.id。

finding-changing-instance-id = 每次部署都會更換執行個體 ID
finding-changing-instance-id-evidence = { $who } 回來時換了新的 group.instance.id。舊成員不會宣告離開，所以它的分割區要等 { $session }，直到工作階段逾時。
finding-changing-instance-id-remedy = 使用重新啟動後不變的 ID，例如 StatefulSet 的 Pod 名稱，或去掉 group.instance.id。

finding-few-heartbeats = 一個工作階段內的心跳太少
finding-few-heartbeats-evidence = { $who } 每 { $heartbeat } 傳送一次心跳，而工作階段逾時時間是 { $session }。只要一兩次心跳遲到，它就會被踢出。
finding-few-heartbeats-remedy = { $beat } 不要超過工作階段逾時時間的三分之一，即 { $third }。

finding-waits-for-member = 重新平衡在等待一個忙碌的成員
finding-waits-for-member-evidence = { $silence }，其他分割區都在等它。成員只有呼叫 poll() 時才參與重新平衡，而 max.poll.interval.ms 允許它缺席 { $limit }。
finding-waits-for-member-remedy = { $cure }

finding-slow-rebalance = 重新平衡讓分割區暫停太久
finding-repeated-rebalances = 反覆重新平衡造成延遲
finding-rebalances-evidence = { $count ->
    [0] 分割區在等待這個群組完成分配。
   *[other] 這個群組重新平衡了 { $count } 次，分割區只能等待。
}
finding-rebalances-callbacks = 每交出並接手一個分割區，回呼要花 { $time }，其間消費者不處理任何訊息。
finding-rebalances-remedy = { $kind ->
    [eager] eager 重新平衡會撤銷所有分割區再重新分配。請加快回呼。
    [callbacks] 請加快回呼，例如在其他執行緒上載入狀態。
   *[protocol] 成員透過心跳得知每一步，所以調小 { $beat } 能縮短重新平衡。
}

finding-unrelated-topics = 成員同在一個群組，卻沒有共同的主題
finding-unrelated-topics-evidence = { $who } 的訂閱與消費 { $topic } 的成員毫無重疊。它們共用一個 group.id，所以任何一個加入或離開，其他成員都要跟著重新平衡。
finding-unrelated-topics-remedy = 給每種訂閱各自的 group.id。

finding-looks-cooperative = 策略看似 cooperative，實為 eager
finding-looks-cooperative-evidence = partition.assignment.strategy 在 cooperative-sticky 之外還列出了 { $eager }。只有全部分配器都是 cooperative，成員才是 cooperative，所以每次重新平衡仍會撤銷所有分割區。
finding-looks-cooperative-remedy = 等所有成員都列出 cooperative-sticky 之後，再部署一次，只保留它。

finding-unread-partitions = 分割區有訊息，卻沒有持有者
finding-unread-partitions-evidence = { $way ->
    [new] { $partition } 是新分割區，要等中繼資料更新之後，這個群組才會知道它。metadata.max.age.ms 是 { $time }。
    [no-subscriber] 消費 { $partition } 的消費者都不在執行。
   *[unassigned] 這個群組的分配結果沒有把 { $partition } 分給任何成員。
}
finding-unread-partitions-remedy = { $way ->
    [new] 調小 metadata.max.age.ms，或在增加分割區後重新啟動一個消費者。
    [no-subscriber] 讓每個主題始終有消費者在執行：先啟動替代者，再停止最後一個。
   *[unassigned] 請觸發一次重新平衡，例如增加一個消費者。靜態成員回來時不會觸發重新平衡。
}

finding-capacity = 處理能力不足
finding-capacity-evidence = 在 { $time } 裡，每秒寫入 { $arriving } 則訊息，而 { $count } 個工作中的消費者每秒能處理 { $handled } 則。
finding-capacity-whole = 但分割區不能拆開來分。
finding-capacity-remedy = 任何重新平衡設定都改變不了這一點。請加快訊息的處理，或者{ $kind ->
    [partitions] 增加分割區：至少要有 { $needed } 個消費者在工作，而每個都得有分割區。
   *[consumers] 至少執行 { $needed } 個消費者，這樣 { $partitions } 個分割區分下來，誰都處理得過來。
}

finding-share = { $who } 持有 { $held } 個分割區，每秒寫入 { $received } 則訊息，它卻只能處理 { $own } 則。

finding-overloaded-consumer = 單一消費者分到的負載太多
finding-overloaded-consumer-evidence = 消費者是夠的，但分配器只數分割區，不看訊息量。
finding-overloaded-consumer-remedy = 選用能分散繁忙分割區的分配器：range 逐一主題分配，roundrobin 把所有主題放在一起分配。

finding-hot-partition = 存在熱點分割區
finding-hot-partition-evidence = { $partition } 承擔了所在主題 { $percent }% 的訊息，而平均分配應為 { $even }%。
finding-hot-partition-remedy = { $kind ->
    [alone] 無論增加多少消費者，一個分割區都只由一個來消費。請打散它的鍵，或加快這些訊息的處理。
   *[shared] 請打散它的鍵，或執行足夠多的消費者，讓它的持有者不再持有其他分割區。
}

finding-slow-consumer = 有成員比其他成員慢得多
finding-slow-consumer-evidence = { $names } 很慢：{ $who } 處理一則訊息要 { $pace }，而群組內其他成員只要 { $usual }。
finding-slow-consumer-remedy = 請修復或移除慢的成員。只要它們還是成員，分配器就會照樣分給它們一整份。

finding-slow-handler = 訊息處理耗時很長
finding-slow-handler-evidence = { $who } 跟得上寫入，但每則訊息要 { $pace }，同時到達的訊息只能依次等待。
finding-slow-handler-remedy = 請加快訊息的處理。如果這樣的延遲可以接受，請在 expect 裡用 peak_delay_ms 寫明。

finding-backlog = 清理積壓需要時間
finding-backlog-evidence = 這個群組開始消費時，{ $partition } 上已積壓了 { $records }，更新的訊息只能排在後面。
finding-backlog-remedy = { $kind ->
    [consumers] 請加快訊息的處理，或在積壓清完之前多執行一些消費者。
   *[full] 請加快訊息的處理。再增加消費者也分不到分割區。
}

finding-range-piles-up = Range 把分割區堆給排在前面的成員
finding-range-piles-up-evidence = { $who } 持有 { $most } 個分割區，另一個成員卻只有 { $fewest } 個。Range 對 { $topics } 個主題逐一分配，除不盡的部分總是落到同樣的成員頭上。
finding-range-piles-up-remedy = 除非這些主題必須依分割區做 join，否則請改用 cooperative-sticky。

finding-idle-consumers = 有消費者閒置
finding-idle-consumers-evidence = { $members } 個消費者中有 { $count } 個沒有分割區。這個群組共消費 { $partitions } 個分割區。
finding-idle-consumers-remedy = { $kind ->
    [surplus] 它們只是備用，不會增加處理能力。請減少消費者，或增加分割區。
   *[uneven] 分割區是夠的，請檢查分配器，以及各個成員訂閱了什麼。
}

finding-can-lose-records = 訊息可能遺失
finding-can-lose-records-evidence = { $way ->
    [hand-off] 開著自動提交，卻把訊息交給其他執行緒處理，一旦當機，還在排隊的訊息就會遺失。
    [in-hand] { $client } 在交出訊息時就存下它的位移，再由計時器提交。一旦當機，正在處理的那則訊息可能遺失。
    [commit-first] 先提交位移再處理批次，一旦當機，這批剩下的訊息就會遺失。
   *[swallowed] 重試之後仍然失敗的訊息被直接丟棄。
}
finding-can-lose-records-remedy = { $way ->
    [swallowed] 把失敗的訊息寫入死信主題。
    [in-hand] 把 enable.auto.offset.store 設為 false，處理完每則訊息之後再存它的位移。
   *[other] 只提交已處理完的訊息，並讓處理邏輯可以安全地重複執行。
}

finding-latest-skips = auto.offset.reset={ $latest } 會跳過訊息
finding-latest-skips-evidence = { $partition } 沒有已提交的位移，所以 { $who } 從結尾開始消費。
finding-latest-skips-remedy = 把 auto.offset.reset 設為 { $earliest }，尤其是在增加分割區之前。

finding-offsets-reset = 位移被重設
finding-offsets-reset-evidence = 把已提交的位移調大會跳過訊息；調小則會重複處理訊息，新訊息在此期間只能等待。
finding-offsets-reset-remedy = 重設之前先用 --dry-run 試一下，位移只移動必要的距離。

finding-repeats-after-crash = 當機造成重複處理
finding-repeats-after-crash-evidence = { $who } 當機了，它在最後一次提交之後處理過的訊息又被處理了一遍。
finding-repeats-after-crash-remedy = 請讓處理邏輯可以安全地重複執行，因為只要是先處理後提交，就無法完全避免重複。
finding-repeats-after-crash-interval = 如果批次耗時短於 { $time }，調小 auto.commit.interval.ms 能減少重複。

finding-repeats-on-hand-over = 交接造成重複處理
finding-repeats-on-hand-over-evidence = { $way ->
    [cooperative] cooperative 成員在撤銷分割區之前不會自動提交，所以 { $who } 在最後一次提交之後處理過的訊息又被處理了一遍。
    [no-commit] { $who } 交出分割區時沒有提交已處理的訊息，所以下一個持有者又處理了一遍。
   *[refused] { $who } 的最後一次提交被拒絕或來得太遲，所以下一個持有者又處理了一遍它的訊息。
}
finding-repeats-on-hand-over-remedy = { $way ->
    [refused] 請讓處理邏輯可以安全地重複執行。
   *[other] 在撤銷回呼裡提交，即情境中的 commit_on_revoke。
}

finding-unexplained = 原因不明的損害
finding-unexplained-evidence = 原因不明：Groupscope 能識別的原因都解釋不了它。
finding-unexplained-remedy = 請查看這個時刻前後的時間軸和記錄。
finding-gentler = { $protocols ->
    [both] 在 cooperative-sticky 或 KIP-848 下
   *[cooperative] 在 cooperative-sticky 下
}，只有要遷移的分割區才需要等待。
finding-broker-notices = 在 KIP-848 下，broker 會自行發現新分割區。
finding-leaders-topics = { $client } 把組長訂閱的主題分給所有成員，不管它們訂閱了什麼。
finding-uniform = 在 KIP-848 下請用 uniform。
finding-no-heartbeat-thread = { $client } 沒有心跳執行緒，只在兩則訊息之間傳送心跳。
finding-heartbeat-in-handler = 耗時的處理邏輯也可以在中途呼叫 heartbeat()。
finding-handler-near-session = 一則訊息就佔去大半個工作階段
finding-handler-near-session-evidence = { $who } 處理一則訊息要 { $pace }，而 session.timeout.ms 是 { $session }。
finding-handler-near-session-remedy = 在處理邏輯裡呼叫 heartbeat()，或把 session.timeout.ms 調大到 { $roomy }。
finding-client-not-modelled = 沒有模擬這個用戶端的規則
finding-client-not-modelled-evidence = 這次執行裡的一些損失源於 Java 用戶端的規則。{ $client } 是否也會如此，並不清楚。
finding-client-not-modelled-remedy = 這次執行只有工作階段和處理能力方面的結果可以參考。
finding-no-group = { $client } 沒有消費者群組重新平衡
finding-no-group-evidence = { $client } 自行分配分割區，只把位移存在群組裡。這次執行裡的重新平衡不會發生在它身上。
finding-no-group-remedy = 請查看作業的重新啟動、檢查點和平行度。群組的任何設定都改變不了它的暫停。
finding-timing-not-modelled = 有些設定沒有模擬
finding-timing-not-modelled-evidence = 這次執行沒有考慮 { $names }，而它們會影響訊息何時被處理或提交。
finding-timing-not-modelled-remedy = 實際的延遲和重複數可能與這裡不同。

finding-grace-too-short = 寬限期太短
finding-grace-too-short-evidence = { $kind ->
    [batch] { $who } 的一批訊息需要 { $batch }，而 SIGTERM 之後 { $grace } 就是 SIGKILL。
   *[other] SIGTERM 之後 { $grace }，SIGKILL 到來時 { $who } 還沒有關閉。
}被強制終止的 Pod 既不提交也不退出消費者組：它的訊息會被重複處理，它的分割區要等會話結束。
finding-grace-too-short-remedy = { $kind ->
    [batch] 把 terminationGracePeriodSeconds（grace）提高到 { $roomy }。
   *[other] 提高 terminationGracePeriodSeconds（grace），或找出它遲遲不能關閉的原因。
}
finding-grace-smaller-batches = 調低 max.poll.records 也能讓它及時完成。
finding-restart-loop = 反覆重啟
finding-probe-restart = 存活探針重啟了一個 Pod
finding-restarts-evidence = { $way ->
    [probe] { $who } 所在的 Pod 因 { $limit } 沒有 poll，{ $count } 次未透過存活探針。
   *[crash] { $who } 所在的 Pod 崩潰後被重啟了 { $count } 次。
}
finding-restarts-batch = 滿的一批需要 { $batch }，所以健康但落後的消費者也通不過，而每次重啟都讓它更落後。
finding-restarts-stall = 此後它一直沒有就緒，滾動更新因此卡住。
finding-restarts-remedy = { $way ->
    [probe] 讓探針的容忍時間長於最長的一批，或縮短每一批。重啟只對卡死的消費者有用。
   *[crash] 重啟不能消除原因。請修復導致行程退出的問題，或者回滾。
}
finding-autoscaler-flaps = 自動伸縮器來回擺動
finding-autoscaler-flaps-evidence = 負載不變，它卻有 { $count } 次先撤下 Pod 又再加回，在 { $least } 到 { $most } 個之間。每次變化都是一次重新平衡。
finding-autoscaler-flaps-remedy = 積壓只說明落後多少，不說明需要多少 Pod。把 min 提高到跟得上的數量，或讓縮容視窗長於 { $time }。
finding-autoscaler-cannot-help = 自動伸縮器幫不上忙
finding-autoscaler-cannot-help-evidence = { $way ->
    [max] 它已到上限 { $pods } 個，訊息仍在越積越久。
   *[partitions] 它已為 { $partitions } 個分割區配了 { $consumers } 個消費者，訊息仍在越積越久。再加 Pod 只會空閒。
}
finding-autoscaler-cannot-help-remedy = { $way ->
    [max] 提高 max，或加快每條訊息的處理。
   *[partitions] 加快每條訊息的處理，讓訊息分佈更均勻，或增加分割區。
}
