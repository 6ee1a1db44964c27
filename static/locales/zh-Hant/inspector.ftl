### Traditional Chinese, model-written. The notes for translators are in ../en/inspector.ftl.

tab-why = 原因
tab-group = 成員
tab-messages = 請求
tab-log = 日誌
inspector-group-choice = 消費者群組
inspector-at = { $name } · { $time }
inspector-no-group = 這個方案沒有消費者，所以也沒有消費者群組。

diagram-coordinator = 協調器
diagram-empty = 沒有成員
diagram-generation = 第 { $number } 代
diagram-epoch = 紀元 { $number }
diagram-awaits = 正在等 { $who }
diagram-initial-delay = 正在等更多成員
diagram-syncing = 正在等組長的分配結果
diagram-assigning = 即將計算目標分配
diagram-reconciling = 成員正在向紀元 { $number } 收斂
diagram-unowned = 沒有持有者
diagram-unowned-count = { $count } 個分割區沒有持有者
diagram-members = 成員
diagram-leader = 組長
diagram-idle = 閒置
diagram-session = 工作階段
diagram-session-help = session.timeout.ms 的剩餘時間，每次心跳都會重新計時
diagram-poll = poll
diagram-poll-help = max.poll.interval.ms 的剩餘時間，每次 poll() 都會重新計時
diagram-partitions = 分割區
diagram-held = { $partition }：{ $who }
diagram-paused = { $partition }：{ $who }，已暫停
diagram-stale = { $partition }：{ $who } 還不知道自己已失去它
diagram-free = { $partition }：沒有持有者
diagram-key = 空心的分割區表示已暫停。飛向協調器的小圓點是心跳。
diagram-key-held = 分割區，顏色代表持有者
diagram-key-paused = 已暫停
diagram-key-heartbeat = 心跳

messages-none = 這個群組從未重新平衡。
messages-unrecorded = 實錄只有消費者看到的情況，沒有請求和回應本身。
messages-title = { $time } 的重新平衡：{ $cause }
messages-previous = 上一次重新平衡
messages-next = 下一次重新平衡
messages-list = 請求與回應
messages-later = { $time } 後
messages-to = { $who } 傳給協調器
messages-from = 協調器傳給 { $who }
messages-unheard = 另有 { $count } 個消費者參與。
messages-key = 實線是請求，虛線是回應。沒有帶來變化的心跳和提交已省略。
message-to-leader = 給組長，帶有成員名單
message-from-leader = 帶有整個群組的分配結果
message-generation = 第 { $number } 代
message-epoch = 紀元 { $number }
message-partitions = { $count } 個分割區

log-search = 搜尋日誌
log-list = 日誌項目
log-no-match = 沒有符合的內容。
log-partly-searched = 只搜尋了前 { $count } 則。
log-in-group = { $group }：{ $text }
log-rebalance = 重新平衡開始：{ $cause }。
log-barrier = 第 { $generation } 代有 { $count } 個成員，組長是 { $who }。
log-target = { $assignor } 分配器為 { $count } 個成員算出紀元 { $epoch } 的目標分配。
log-stable = 消費者群組已穩定。
log-empty = 消費者群組已沒有成員。
log-cause-joined = { $who } 加入
log-cause-left = { $who } 離開
log-cause-late = { $who } 太遲呼叫 poll()
log-cause-expired = { $who } 的工作階段逾時
log-cause-timed-out = { $who } 沒趕上重新平衡的時限
log-cause-subscribed = { $who } 變更了訂閱
log-cause-grew = { $topic } 的分割區變多了
log-cause-revoked = { $who } 交出了分割區
log-cause-rejoined = { $who } 重新加入
log-heard = { $who } 收到 { $error }。
log-assigned = { $who } 分到 { message-partitions }。
log-revoked = { $who } 撤銷 { message-partitions }。
log-lost = { $who } 發現自己失去了 { message-partitions }。
log-late = { $who } 超過了 max.poll.interval.ms。
log-removed = 協調器移除一個成員：{ $cause }。
log-refused = { $count ->
    [1] { $who } 的提交被拒絕：{ $error }。
   *[other] { $who } 連續 { $count } 次提交被拒絕：{ $error }。
}
log-refreshed = { $who } 更新中繼資料：{ $topic } 有 { message-partitions }。
log-failed = { $who } 因 { $error } 出錯。
log-exited = { $who } 已退出。
log-returned = { $who } 以靜態成員的身分回到原位。
log-took-over = { $who } 取代了執行個體 ID 相同的 { $other }。
log-left-behind = 重新平衡不再等 { $who }，但它仍是成員。
log-reassigned = 在紀元 { $epoch }，{ $who } 被告知接手 { $gains } 個分割區、交出 { $loses } 個。
log-released = { $who } 確認已交出 { message-partitions }。
log-met-poison = { $who } 在 { $partition } 的位移 { $offset } 遇到問題訊息。
log-reset = 有人要求重設位移。
log-reset-refused = 群組內還有成員，重設被拒絕。
log-shift-refused = { $partition } 沒有已提交的位移，平移被拒絕。
log-reset-done = 位移已重設。
log-start = { $who } 啟動。
log-stop = { $who } 收到停止指令。
log-kill = { $who } 被強制終止。
log-expand = { $topic } 擴增到 { message-partitions }。
log-subscribe = { $who } 改訂其他主題。
log-slow = { $who } 現在處理一則訊息要 { $time }。
log-slow-all = 所有消費者現在處理一則訊息都要 { $time }。
log-stall = { $who } 阻塞 { $time }。
log-freeze = { $who } 凍結 { $time }。
log-cut = { $who } 斷線 { $time }。
log-rate = { $topic } 現在每秒寫入 { $rate } 則訊息。
log-poison = 一則問題訊息寫入 { $partition }。

describe-partition = 分割區
describe-committed = 位移
describe-log-end = 結尾
describe-lag = 積壓
describe-owner = 持有者
describe-full = 依命令列工具的格式顯示…
log-upgraded = 協調者把消費者組轉換為 KIP-848。
log-downgraded = 協調者把消費者組轉換為經典協議。
log-rollout = 滾動更新開始。
log-scale = Pod 數被設為 { $count }。
log-autoscaled = 積壓為 { $lag }，自動伸縮器把 Pod 從 { $from } 個調到 { $to } 個。
log-pod-starting = { $by ->
    [rollout] 滾動更新建立 { $who }。
    [scale] 擴容建立 { $who }。
    [autoscaler] 自動伸縮器加入 { $who }。
    [probe] { $who } 未透過存活探針，被重啟。
    [crash] { $who } 崩潰後被重啟。
   *[other] 建立 { $who }，頂替被停止的 Pod。
}
log-pod-ready = { $who } 已就緒。
log-pod-stopping = { $by ->
    [rollout] 滾動更新向 { $who } 傳送 SIGTERM。
    [scale] 縮容向 { $who } 傳送 SIGTERM。
    [autoscaler] 自動伸縮器用 SIGTERM 撤下 { $who }。
    [probe] { $who } 沒有及時 poll，未透過存活探針，收到 SIGTERM。
   *[other] { $who } 被刪除，收到 SIGTERM。
}
log-pod-back-off = { $by ->
    [crash] { $who } 已崩潰，將被重啟。
   *[other] { $who } 已停止，將被重啟。
}
log-pod-gone = { $who } 已消失。
log-grace-expired = { $time } 的寬限期已過，{ $who } 收到 SIGKILL。
