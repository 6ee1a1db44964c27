### Traditional Chinese, model-written. The notes for translators are in ../en/advice.ftl.

finding-no-progress = 毫無進展
finding-no-progress-evidence = 儘管有訊息在等待，{ $count } 個分割區的已提交位移卻一直沒動，最長已有 { $time }。
finding-no-progress-refused = 有 { $refused } 次提交被拒絕，所以同樣的訊息被反覆處理。
finding-no-progress-remedy = 先確保有存活的消費者能在 max.poll.interval.ms 內處理完一個批次並提交。

finding-fatal-error = 消費者因錯誤退出
finding-fatal-error-evidence = { $who } 因 { $error } 退出。
finding-fatal-error-remedy = 用戶端不會自行從這個錯誤中恢復。請檢查 group.instance.id、分配器和 auto.offset.reset，並確認處理程序會被重新啟動。

finding-poll-limit = { $kind ->
    [past] 批次耗時超過 poll 時限
   *[near] 批次耗時接近 poll 時限
}
finding-poll-limit-evidence = { $who } 處理 { $records } 則訊息，每則 { $pace }，共需 { $batch }，而 max.poll.interval.ms 是 { $limit }。
finding-poll-limit-overruns = 群組內的消費者共逾時 { $count } 次。
finding-poll-limit-static = 靜態成員這時不會主動離開，所以未必有重新平衡來暴露問題。
finding-poll-limit-remedy = 調小 max.poll.records 或調大 max.poll.interval.ms，直到較慢的批次也只用掉一半時限。

finding-poll-blocked = poll 迴圈阻塞太久
finding-poll-blocked-evidence = { $who } 的批次並不長，卻超過 max.poll.interval.ms（{ $limit }）沒有呼叫 poll()。群組內共發生 { $count } 次。
finding-poll-blocked-remedy = 給阻塞執行緒或重新平衡回呼的操作加上時限，或調大 max.poll.interval.ms。

finding-batch-past-session = cooperative 成員的批次比工作階段還長
finding-batch-past-session-evidence = { $who } 處理一批 { $records } 則訊息要 { $batch }，而 session.timeout.ms 是 { $session }。cooperative 成員在重新加入期間會繼續處理批次，並且在下次 poll() 之前不傳送心跳。
finding-batch-past-session-remedy = 調小 max.poll.records，直到批次耗時遠小於工作階段逾時時間。

finding-slow-hand-over = KIP-848 的交接可能超過 poll 間隔
finding-slow-hand-over-evidence = { $who } 處理一批 { $records } 則訊息要 { $batch }，而 max.poll.interval.ms 是 { $limit }。交出分割區最多需要三次 poll()，總耗時超過這個間隔的成員會被 broker 移除。
finding-slow-hand-over-remedy = 調小 max.poll.records，或調大 max.poll.interval.ms，直到它容得下三個批次。

finding-can-lose-records = 訊息可能遺失
finding-can-lose-records-evidence = { $kind ->
    [hand-off] 開著自動提交，卻把訊息交給其他執行緒處理，一旦當機，還在排隊的訊息就會遺失。
    [commit-first] 先提交位移再處理批次，一旦當機，這批剩下的訊息就會遺失。
   *[swallowed] 重試之後仍然失敗的訊息被直接丟棄。
}
finding-can-lose-records-lost = 這次模擬遺失了 { $lost } 則。
finding-can-lose-records-remedy = { $kind ->
    [swallowed] 把失敗的訊息寫入死信主題。
   *[other] 只提交已處理完的訊息，並讓處理邏輯可以安全地重複執行。
}

finding-latest-skips = auto.offset.reset=latest 會跳過訊息
finding-latest-skips-evidence = { $partition } 沒有已提交的位移，所以 { $who } 從結尾開始消費。共跳過 { $skipped } 則。
finding-latest-skips-remedy = 把 auto.offset.reset 設為 earliest，尤其是在增加分割區之前。

finding-capacity = 處理能力不足
finding-capacity-evidence = { $count } 個工作中的消費者每秒能處理 { $handled } 則訊息，而每秒寫入 { $arriving } 則。
finding-capacity-grows = 積壓會無止境地增加。
finding-capacity-clears = 照這個速度，清完積壓的 { $waiting } 則訊息要 { $time }。
finding-capacity-remedy = 任何重新平衡設定都改變不了這一點。請加快訊息的處理，或者{ $kind ->
    [partitions] 增加分割區：至少要有 { $needed } 個消費者在工作，而每個都得有分割區。
   *[consumers] 至少執行 { $needed } 個消費者；現有的分割區夠 { $partitions } 個消費者使用。
}

finding-overloaded-consumer = 單一消費者處理能力不足
finding-overloaded-consumer-evidence = { $who } 持有 { $count } 個分割區，每秒寫入 { $arriving } 則訊息，它卻只能處理 { $handled } 則。整個群組的處理能力其實是夠的。
finding-overloaded-consumer-remedy = 增加消費者，或選用能平均分配分割區的數量和分配器。

finding-hot-partition = 存在熱點分割區
finding-hot-partition-evidence = { $partition } 承擔了所在主題 { $percent }% 的訊息。持有者 { $who } 每秒收到 { $arriving } 則，只能處理 { $handled } 則。
finding-hot-partition-remedy = 無論增加多少消費者，一個分割區都只由一個來消費。請打散它的鍵，或加快這些訊息的處理。

finding-repeated-rebalances = 反覆重新平衡造成積壓
finding-repeated-rebalances-evidence = 這個群組重新平衡了 { $rebalances } 次，分割區有 { $percent }% 的時間處於暫停，積壓達到 { $lag } 則。
finding-repeated-rebalances-evictions = 執行中的消費者被踢出 { $count } 次。
finding-repeated-rebalances-remedy = 如果有成員被踢出，先解決它；再試試其他協定或靜態成員。

finding-restart-outlasts-session = 靜態成員的重新啟動比工作階段還長
finding-restart-outlasts-session-evidence = { $who } 停機 { $time }，而工作階段逾時時間是 { $session }。它的分割區一直等到工作階段逾時，最後還是發生了重新平衡。
finding-restart-outlasts-session-remedy = 讓工作階段逾時時間長於重新啟動耗時，或去掉 group.instance.id。

finding-changing-instance-id = 每次部署都會更換執行個體 ID
finding-changing-instance-id-evidence = { $who } 回來時換了新的 group.instance.id。舊成員不會宣告離開，所以它的分割區要等 { $session }，直到工作階段逾時。
finding-changing-instance-id-remedy = 使用重新啟動後不變的 ID，例如 StatefulSet 的 Pod 名稱，或去掉 group.instance.id。

finding-looks-cooperative = 策略看似 cooperative，實為 eager
finding-looks-cooperative-evidence = partition.assignment.strategy 在 cooperative-sticky 之外還列出了 { $eager }。只有全部分配器都是 cooperative，成員才是 cooperative，所以每次重新平衡仍會撤銷所有分割區。
finding-looks-cooperative-remedy = 等所有成員都列出 cooperative-sticky 之後，再部署一次，只保留它。

finding-few-heartbeats = 一個工作階段內的心跳太少
finding-few-heartbeats-evidence = { $who } 每 { $heartbeat } 傳送一次心跳，而工作階段逾時時間是 { $session }。只要一兩次心跳遲到，它就會被踢出。
finding-few-heartbeats-remedy = 心跳間隔不要超過工作階段逾時時間的三分之一，即 { $third }。

finding-range-piles-up = Range 把分割區堆給排在前面的成員
finding-range-piles-up-evidence = { $who } 持有 { $most } 個分割區，另一個成員卻只有 { $fewest } 個。Range 對 { $topics } 個主題逐一分配，除不盡的部分總是落到同樣的成員頭上。
finding-range-piles-up-remedy = 除非這些主題必須依分割區做 join，否則請改用 cooperative-sticky，或 KIP-848 下的 uniform。

finding-idle-consumers = 有消費者閒置
finding-idle-consumers-evidence = { $members } 個消費者中有 { $count } 個沒有分割區。這個群組共消費 { $partitions } 個分割區。
finding-idle-consumers-remedy = { $kind ->
    [surplus] 它們只是備用，不會增加處理能力。請減少消費者，或增加分割區。
   *[uneven] 分割區是夠的，請檢查分配器，以及各個成員訂閱了什麼。
}

findings-heading = 診斷
findings-none = 沒有發現問題，這個群組看起來很健康。
findings-in-group = 消費者群組 { $name }
findings-show = 在時間軸上查看 { $time }

trial-as-written = 原情境
trial-deploy = 部署
trial-crash = 當機
trial-scale-out = 擴充
trial-slowdown = 變慢
measure-failures = 致命錯誤
measure-evictions = 被踢出
measure-refused-commits = 提交被拒絕
measure-missed = 漏掉的訊息
measure-paused-partition-ms = 累計暫停
measure-longest-pause-ms = 最長暫停
measure-duplicates = 重複消費
measure-rebalances = 重新平衡

tab-advice = 建議
advice-heading = 經過試驗的設定
advice-pitch = 換用其他協定、批次大小和逾時時間，讓這個群組分別經歷部署、當機、擴充和變慢。
advice-start = 尋找更好的設定
advice-title = 為 { $name } 試驗過的設定
advice-method = 共試驗了 { $tried } 套設定，每套都經歷了：原情境、停機 { $downtime } 的部署、當機、擴充，以及每則訊息變慢至 { $pace }、其間一個消費者凍結 { $hiccup }。{ $seeds ->
    [1] 指標來自一個亂數種子。
   *[other] 指標是 { $seeds } 個亂數種子的中位數。
}
advice-cut-short = 這個群組太大，有些設定沒有試驗。
advice-none = 沒有哪套設定明顯優於目前的設定。
advice-no-consumers = 一開始沒有任何消費者，所以無從建議。
advice-past-limits = 再加一次部署或一個消費者，這個情境就會超出上限。
advice-current = 目前
advice-option = 選項 { $number }
advice-recommended = 選項 { $number }（推薦）
advice-side-by-side = 並排比較
advice-comma = ，
advice-in-trial = { $trial }：{ $list }
advice-unset = 未設定
advice-gains = 好處
advice-costs = 代價
advice-no-costs = 在這些試驗中沒有。
advice-steps = 修改之前
advice-one-deploy = 一次滾動部署即可安全完成。
advice-remaining = 仍然存在的問題
advice-compare = 在時間軸上比較
advice-format = 格式
advice-as-properties = Java properties
advice-as-spring = Spring YAML
advice-as-environment = 環境變數

step-bridge = 這需要兩次滾動部署，因為沒有共同分配器的成員不能待在同一個群組裡。第一次先把 partition.assignment.strategy 設為 { $bridge }；等所有成員都換好，再部署一次，只保留新的值。
step-to-kip-848 = broker 和用戶端都必須是 Kafka 4.0 或更新的版本；若仍設定了 partition.assignment.strategy、session.timeout.ms 或 heartbeat.interval.ms，用戶端會拒絕啟動。Kafka 會在一次滾動部署中完成消費者群組的轉換；這個轉換過程沒有模擬。
step-to-classic = 只要 group.consumer.migration.policy 允許，Kafka 會在最後一個 KIP-848 成員離開時把消費者群組轉換回去；這個轉換過程沒有模擬。
step-turn-eager = eager 重新平衡會先收回所有分割區，再重新分配。試驗中假定每個分割區為此耗時 { $time }；如果你的分割區要載入狀態，請設定 on_assign 後重新尋找。
step-stable-ids = 每個消費者都要有自己的 group.instance.id，且重新啟動後不變，例如 StatefulSet 的 Pod 名稱。請先停止舊處理程序，再啟動新處理程序。
step-shorter-session = 當機能更快被發現，但只要處理程序或網路停頓超過 { $time }，健康的消費者也會被踢出。
step-longer-session = 消費者當機後，它的分割區最長要等 { $time }。
step-longer-poll-interval = 卡住的消費者要過 { $time } 才會被發現，也可能把重新平衡拖住這麼久。

work-progress = 進度
work-cancel = 取消
work-failed = 引擎意外停止了。

ranges-switch = { $seeds } 個亂數種子的波動範圍
ranges-span = { $low } 至 { $high }
ranges-caption = { $seeds } 個亂數種子的中位數（第 5 至第 95 百分位）
ranges-failed = 有些亂數種子沒能完成模擬。
