### Traditional Chinese, model-written. The notes for translators are in ../en/analysis.ftl.

unit-microseconds = { $amount } 微秒
unit-milliseconds = { $amount } 毫秒
unit-seconds = { $amount } 秒
unit-partition-seconds = { $amount } 分割區·秒
unit-minutes = { $amount } 分鐘
unit-minutes-seconds = { $amount } 分 { $rest } 秒
unit-hours = { $amount } 小時
unit-hours-minutes = { $amount } 小時 { $rest } 分

figure-at-least = ≥ { $value }
figure-unknown = 未知
promise-kept = 本次模擬守住了承諾：{ $bounds }
promise-broken = 本次模擬未守住承諾：{ $bounds }
promise-unknown = 本次模擬無法判斷是否守住承諾：{ $bounds }
promise-bound = { $value } { $figure }（上限 { $bound }）
figure-rebalances = 重新平衡次數
figure-rebalances-suffix = 次重新平衡
figure-rebalances-help = 進入 Stable 狀態的世代數；在 KIP-848 下，則是計算目標分配的次數。
figure-moved = 分割區遷移
figure-moved-suffix = 次遷移
figure-moved-help = 分割區從上一個持有者轉到另一個消費者的次數。
figure-paused-partition-ms = 累計暫停
figure-paused-partition-ms-suffix = 累計暫停
figure-paused-partition-ms-help = 沒有消費者能處理某個分割區的時間，所有分割區相加。
figure-longest-pause-ms = 最長暫停
figure-longest-pause-ms-suffix = 最長暫停
figure-longest-pause-ms-help = 單一分割區最長的一次連續暫停。
figure-peak-lag = 積壓峰值
figure-peak-lag-suffix = 積壓峰值
figure-peak-lag-help = 已寫入但未提交的訊息最多時有多少則，所有分割區相加。
figure-produced = 已生產
figure-produced-suffix = 則已生產
figure-produced-help = 寫入的訊息數，包括初始積壓。
figure-processed = 已處理
figure-processed-suffix = 則已處理
figure-processed-help = 至少處理過一次的訊息數，重複的不另計。
figure-duplicates = 重複消費
figure-duplicates-suffix = 次重複
figure-duplicates-help = 訊息在首次處理之後又被處理的次數。
figure-lost = 遺失
figure-lost-suffix = 則遺失
figure-lost-help = 因提交搶在處理之前，而從未被處理的訊息。
figure-skipped = 跳過
figure-skipped-suffix = 則被跳過
figure-skipped-help = 因位移重設越過了它們，而從未被處理的訊息。
figure-remaining = 剩餘
figure-remaining-suffix = 則剩餘
figure-remaining-help = 模擬結束時仍待處理的訊息。
figure-rejected-repeats = 被拒絕的重複
figure-rejected-repeats-suffix = 次被拒絕
figure-rejected-repeats-help = 被冪等處理擋下、因而沒有造成影響的重複。
figure-dead-lettered = 轉入死信
figure-dead-lettered-suffix = 則死信
figure-dead-lettered-help = 反覆失敗後寫入死信主題的訊息，算作已處理。
figure-stuck-partitions = 毫無進展
figure-stuck-partitions-suffix = 個分割區無進展
figure-stuck-partitions-help = 有訊息在等待、已提交位移卻停滯不動的分割區：持有者接連被踢出，或者超過各項時限仍無人提交。
figure-open-pauses = 結束時仍暫停
figure-open-pauses-suffix = 個仍在暫停
figure-open-pauses-help = 模擬結束時還沒有恢復的分割區。
figure-peak-delay-ms = 延遲峰值
figure-peak-delay-ms-suffix = 延遲峰值
figure-peak-delay-ms-help = 訊息等待最久的一次：從寫入算起，到處理完畢或模擬結束為止。
figure-final-delay-ms = 結束時的延遲
figure-final-delay-ms-suffix = 結束時的延遲
figure-final-delay-ms-help = 模擬結束時，仍在等待的最早一則訊息已等了多久。
figure-evictions = 被踢出次數
figure-evictions-suffix = 次被踢出
figure-evictions-help = 仍在執行的消費者被踢出消費者群組的次數，不論原因。
figure-refused-commits = 被拒絕的提交
figure-refused-commits-suffix = 次提交被拒絕
figure-refused-commits-help = 被協調器徹底拒絕的提交。只需等重新平衡結束的不計在內。
figure-fatal-errors = 致命錯誤
figure-fatal-errors-suffix = 次致命錯誤
figure-fatal-errors-help = 因錯誤而結束的消費者處理程序數。
figure-interrupted = 處理被打斷
figure-interrupted-suffix = 則被打斷
figure-interrupted-help = 處理程序終止時正在處理的訊息，它們可能生效了兩次。
figure-pending-repeats = 尚未發生的重複
figure-pending-repeats-suffix = 則尚待重複
figure-pending-repeats-help = 模擬結束時，已處理過、但持有者還會再讀一遍的訊息。

status-leader = 組長 · { $doing }
status-not-started = 尚未啟動
status-joining = 正在加入
status-at-barrier = 已重新加入，等待其他成員
status-awaiting-assignment = 等待分配結果
status-consuming = 正在消費 { $count } 個分割區
status-idle = 閒置：沒有分割區
status-batch = 正在處理 { $count } 則訊息
status-holding-up = 處理完這批才能重新加入
status-evicted = 已被踢出，但仍在處理
status-assign-callback = 正在載入新分割區
status-revoke-callback = 正在交出分割區
status-lost-callback = 正在清理失去的分割區
status-stalled = 已阻塞，心跳照常
status-dead-unnoticed = 已當機；{ $time } 後工作階段逾時
status-away = 已停止；位置再保留 { $time }
status-frozen = 已凍結
status-cut-off = 連不上 broker
status-reconciling = 正在執行新的分配
status-stopped = 已停止
status-dead = 已當機
status-failed = 出錯退出：{ $error }

list-separator = 、
quoted = 「{ $text }」
list-and = { $first } 和 { $last }
all-consumers = 所有消費者
name-and-others =
    { $others ->
        [0] { $name }
       *[other] { $name } 及另外 { $others } 個
    }
count-records = { $number } 則訊息
count-partitions = { $number } 個分割區
count-all-partitions =
    { $count ->
        [1] 唯一的分割區
       *[other] 全部 { $number } 個分割區
    }
count-evictions = { $number } 次踢出
count-duplicates = { $number } 次重複消費
count-duplicates-open = 至少 { $number } 次重複消費

headline = { $when }，{ $clauses }。
headline-clause = { $who } { $outcome }
headline-separator = ；
headline-everyone =
    { $count ->
        [1] 消費者群組
        [2] 兩個方案都
       *[other] { $count } 個方案都
    }
headline-others-between = 其餘方案介於兩者之間
headline-sequel = { $sentence }{ $value }
headline-least-overall = { $sentence }不過從全程來看，{ $value } 暫停得最少。
headline-totals = 累計暫停時間分別是：{ $totals }
headline-total = { $name } { $time }
headline-started-late = { $sentence }這個結果有一部分取決於冷啟動：開始統計指標時，{ $value } 還在啟動過程中。
headline-cold-start = { $sentence }這個結果有一部分取決於冷啟動：開始統計指標時，這個群組還在啟動過程中。
when-start-up = 啟動時
when-whole-run = 從全程來看
when-same = 同時
when-several = 在 { $time } 起的 { $count } 個事件中
when-add = { $who } 加入時
when-start = { $who } 回來時
when-stop = { $who } 停止時
when-kill = { $who } 當機時
when-expand = { $topic } 擴增到 { $partitions } 個分割區時
when-subscribe = { $who } 變更訂閱時
when-slow = { $who } 變慢時
when-stall = { $who } 阻塞時
when-freeze = { $who } 凍結時
when-cut = { $who } 斷線時
when-rate = { $topic } 的速率改變時
when-reset-offsets = 重設位移時
when-poison = { $partition } 出現問題訊息後
when-deploy = 部署期間
lasting =
    { $count ->
        [1] 歷時 { $time }
       *[other] 最長 { $time }
    }
lasting-open = 已有 { $time }，仍未恢復
outcome-unpaused = 沒有暫停任何分割區
outcome-paused = 暫停了 { $partitions }，{ $lasting }
outcome-paused-unevenly = 暫停了 { $partitions }（其中 { $long } 個 { $lasting }，其餘 { $briefly }）
outcome-paused-in-all = 讓分割區累計暫停了 { $time }
outcome-paused-in-all-open = 讓分割區累計暫停了 { $time }，仍未恢復
outcome-no-failure = 沒有出現致命錯誤
outcome-failed =
    { $count ->
        [1] 有一個消費者因 { $error } 退出
       *[other] 出現了 { $count } 次致命錯誤，第一次是 { $error }
    }
outcome-stuck = 有 { $partitions } 從 { $time } 起毫無進展，訊息延遲{ $lasting }
outcome-delayed = 的訊息延遲{ $lasting }
outcome-unread = 有 { $partitions } 無人消費，{ $lasting }
outcome-with-evictions = { $outcome }（{ $evictions }，{ $duplicates }）
outcome-dead-lettered = 把 { $dead } 轉入了死信主題
outcome-rejected-all = 出現 { $duplicates }，全部被拒絕
outcome-rejected-some = 出現 { $duplicates }，其中 { $rejected } 次被拒絕
outcome-not-evicted = 沒有成員被踢出
outcome-evicted = 發生了 { $evictions }
outcome-evicted-and-repeated = 發生了 { $evictions }，並有 { $duplicates }
outcome-nothing-dropped = 沒有漏掉任何訊息
outcome-lost = 遺失了 { $lost }
outcome-skipped = 跳過了 { $skipped }
outcome-lost-and-skipped = 遺失了 { $lost }，跳過了 { $skipped }
outcome-repeated = 出現 { $duplicates }
outcome-lagged = 最多積壓了 { $records }

chip-add = + { $who }
chip-start = 啟動 { $who }
chip-stop = 停止 { $who }
chip-kill = × { $who }
chip-expand = { $topic } → { $partitions }
chip-subscribe = { $who } 改訂閱
chip-slow = { $who } 變慢
chip-stall = { $who } 阻塞
chip-freeze = { $who } 凍結
chip-cut = { $who } 斷線
chip-rate = { $topic } 速率
chip-reset-offsets = 重設位移
chip-poison = 問題訊息
chip-deploy = 部署

act-add = 正在加入 { $who }…
act-start = 正在重新啟動 { $who }…
act-stop = 正在正常停止 { $who }…
act-kill = 已強制終止 { $who }。沒有人通知協調器…
act-expand = { $topic } 現在有 { $partitions } 個分割區…
act-subscribe = { $who } 變更訂閱…
act-slow = { $who } 變慢…
act-stall = { $who } 阻塞…
act-freeze = { $who } 凍結，心跳也停了…
act-cut = { $who } 斷線…
act-rate = { $topic } 的速率改變…
act-reset-offsets = 要求重設位移…
act-poison = { $partition } 出現問題訊息…
act-deploy = 正在部署…

live-paused = { $paused }/{ $partitions } 暫停
live-session = { $name } 的工作階段還剩 { $time }
live-metadata = { $time }後發現新分割區

row-group = 群組
row-heartbeats = 心跳
row-sessions = 工作階段
row-lag = 積壓
row-delay = 延遲
row-paused = 暫停
phase-empty = 無成員
phase-stable = 穩定 · 第 { $generation } 代
phase-stable-short = 第 { $generation } 代
phase-stable-epoch = 穩定 · 紀元 { $generation }
phase-stable-epoch-short = 紀元 { $generation }
phase-assigning = 分配中
phase-reconciling = 向紀元 { $epoch } 收斂
phase-reconciling-short = 收斂中
phase-rebalancing = 重新平衡中
phase-round = 第 { $round } 輪
mark-metadata = 更新中繼資料
mark-lag-of = 僅 { $name }
mark-peak = 峰值 { $value }
mark-off-scale = ↑ 預熱期間 { $value }
mark-promise = 承諾：{ $value }
mark-reset = 位移已重設
mark-reset-refused = 重設被拒絕
mark-stuck = 從 { $time } 起毫無進展
mark-keys-moved =
    { $disordered ->
        [0] { $percent }% 的鍵換了分割區
       *[other] { $percent }% 的鍵換了分割區，{ $disordered } 個亂序
    }
mark-session = { $time } 後工作階段逾時
mark-session-of = { $name }：{ $time } 後工作階段逾時
key-evicted = 因 poll 太遲被踢出
pause-start-up = 正在啟動
pause-rebalance = 沒有持有者
pause-owner-left = { $name } 已離開
pause-owner-dead = { $name } 已當機，尚未被發現
pause-assign-callback = { $name } 在執行分配回呼
pause-revoke-callback = { $name } 在執行撤銷回呼
pause-lost-callback = { $name } 在執行遺失回呼
pause-reserved = 為 { $name } 保留
pause-frozen = { $name } 已凍結
pause-cut-off = { $name } 已斷線
pause-metadata = 等待更新中繼資料
pause-no-subscriber = 沒有消費者在執行
key-consuming = 消費中，顏色代表持有者
key-consuming-overview = 消費中
key-overlap = 同時被兩個消費者持有
key-rebalance = 暫停：重新平衡期間沒有持有者
key-rebalance-or-callback = 因重新平衡或其回呼而暫停
key-callback = 暫停：持有者在執行重新平衡回呼
key-absent = 暫停：持有者當機、離開、凍結或斷線
key-unclaimed = 暫停：尚未被發現，或沒有消費者
key-share = 因重新平衡而暫停；分割區越多，顏色越濃
key-heartbeats = 心跳
key-batch = 耗時很長的批次，或阻塞
key-duplicated = 重複處理的訊息
key-lost = 遺失的訊息
key-skipped = 被跳過的訊息
key-rejected = 被冪等處理拒絕的重複
key-dead-lettered = 轉入死信主題的訊息
key-poison = 開始處理很慢或會失敗的訊息
key-traffic = 該分割區的訊息佔比
key-delay = 延遲：最早的待處理訊息已等待多久
key-lag = 積壓：已寫入但未提交的訊息
key-promise = 承諾的上限
key-rebalancing = 群組正在重新平衡
key-silence = 收不到心跳；工作階段在叉號處到期

key-consuming-short = 消費中
key-consuming-overview-short = 消費中
key-overlap-short = 兩個持有者
key-rebalancing-short = 群組重新平衡中
key-rebalance-short = 暫停：無持有者
key-rebalance-or-callback-short = 暫停：重新平衡
key-callback-short = 暫停：回呼
key-absent-short = 暫停：持有者缺席
key-unclaimed-short = 暫停：無人認領
key-share-short = 暫停的比例
key-heartbeats-short = 心跳
key-silence-short = 沒有心跳
key-batch-short = 長批次或阻塞
key-evicted-short = 被踢出
key-duplicated-short = 重複
key-lost-short = 遺失
key-skipped-short = 跳過
key-rejected-short = 重複被拒
key-dead-lettered-short = 死信
key-poison-short = 問題訊息
key-traffic-short = 訊息佔比
key-delay-short = 延遲
key-lag-short = 積壓
key-promise-short = 承諾

remark-stuck = 毫無進展：儘管有訊息在等待，有 { $partitions } 的已提交位移從 { $time } 起就沒動過。
remark-started-late = 啟動過程持續到 { $until }，而指標從 { $from } 起統計。若要排除它，請調大 warmup，並把事件往後移。
remark-failed = { $name } 在 { $time } 因致命錯誤 { $error } 退出。
remark-reset-refused = { $time } 的位移重設被拒絕，因為群組內還有成員。
remark-shift-refused = { $time } 的位移平移被拒絕，因為 { $partition } 沒有可作起點的已提交位移。
remark-expansion =
    { $topic } 從 { $from } 個分割區擴增到 { $to } 個，{ $keys } 個鍵中有 { $moved } 個（{ $percent }%）換了分割區。{ $disordered ->
        [0] 順序都沒有亂。
       *[other] 其中 { $disordered } 個鍵的舊訊息還在等待，新訊息卻先被處理了。
    }
remark-in-group = 在 { $group } 中：{ $remark }
key-move-stayed = { $key } 仍在 { $from }，所以它的訊息依然有序。
key-move-in-order = { $key } 從 { $from } 換到了 { $to }。舊訊息處理完之前，沒有新訊息搶先。
key-move-overtaken = { $key } 從 { $from } 換到了 { $to }，順序因此被打亂：在 { $time }，舊訊息還在 { $from } 等待，新訊息卻先被處理了。

tip-range = { $from } 至 { $to }
tip-paused = 暫停 { $time }
tip-paused-open = 已暫停 { $time }，仍未恢復
tip-cause = { $time }：{ $cause }
tip-rebalance = 重新平衡
tip-generation = 第 { $number } 代，{ $members } 個成員
tip-epoch = 紀元 { $number } 的目標分配，{ $members } 個成員
tip-band = { $count } 個中有 { $paused } 個暫停
tip-lag = 積壓：{ $records }
tip-delay = 延遲：{ $time }
tip-held = 從 { $time } 起由 { $name } 持有
tip-duplicated = { $records } 被重複處理
tip-rejected = { $records } 因處理過而被拒絕
tip-dead-lettered = { $records } 轉入死信
tip-lost = { $records } 遺失
tip-skipped = { $records } 被跳過
tip-by = { $name }：{ $what }
tip-offsets =
    { $count ->
        [1] 位移 { $from }
       *[other] 位移 { $from } 至 { $to }
    }
table-held = 由 { $names } 持有
table-paused = 暫停：{ $cause }

export-figure = 指標
status-stopping = 正在停止
figure-restarts = 重啟次數
figure-restarts-suffix = 次重啟
figure-restarts-help = Pod 因存活探針或崩潰而重啟的次數。
figure-peak-pods = 最多 Pod 數
figure-peak-pods-suffix = 個 Pod（最多時）
figure-peak-pods-help = 同時存在的 Pod 最多有幾個，包括正在啟動或停止的。
figure-pod-seconds = Pod·秒
figure-pod-seconds-suffix = Pod·秒
figure-pod-seconds-help = 所有 Pod 的存活時間之和，即這次執行佔用的資源。
when-rollout = 滾動更新期間
chip-rollout = 滾動更新
act-rollout = 正在滾動更新…
when-scale = 伸縮到 { $count } 個 Pod 時
chip-scale = 伸縮到 { $count }
act-scale = 正在伸縮到 { $count } 個…
row-pods = Pod
row-pod-count = 數量
key-pod-ready = 已就緒的 Pod，顏色與它的消費者相同
key-pod-ready-short = Pod
key-pod-starting = 正在啟動，或收到 SIGTERM 後正在停止的 Pod
key-pod-starting-short = 啟動或停止中
key-pod-back-off = 等待重啟的 Pod
key-pod-back-off-short = 退避
key-pod-count = Pod 的數量；深色部分已就緒
key-pod-count-short = Pod 數
when-quicken = { $who } 變快時
chip-quicken = { $who } 變快
act-quicken = { $who } 變快…
