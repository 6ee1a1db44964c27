### Traditional Chinese, model-written. The notes for translators are in ../en/why.ftl.

why-figures-begin = 統計從這裡開始，所以只計入這次暫停的最後 { $length }。
why-title-pause = 暫停了 { $length }，主要是 { $reason }
why-title-open-pause = 整段模擬的最後 { $length } 一直暫停，主要是 { $reason }
why-title-rebalance = 重新平衡歷時 { $length }，主要是 { $reason }
why-title-instant-rebalance = 一次無需等待的重新平衡
why-title-duplicated = { $count ->
        [1] 位移 { $offset } 的訊息被重複處理
       *[other] 從位移 { $offset } 起的 { $records } 則訊息被重複處理
    }
why-title-rejected = { $count ->
        [1] 位移 { $offset } 的訊息再次到來，被拒絕了
       *[other] 從位移 { $offset } 起的 { $records } 則訊息再次到來，被拒絕了
    }
why-title-dead-lettered = 位移 { $offset } 的訊息轉入了死信主題
why-title-lost = { $count ->
        [1] 位移 { $offset } 的訊息遺失了
       *[other] 從位移 { $offset } 起的 { $records } 則訊息遺失了
    }
why-title-skipped = { $count ->
        [1] 位移 { $offset } 的訊息被跳過了
       *[other] 從位移 { $offset } 起的 { $records } 則訊息被跳過了
    }

why-mostly-session = 在等 { $name } 的工作階段逾時
why-mostly-return = 在等 { $name } 回來
why-mostly-heartbeat = 在等 { $name } 的下一次心跳
why-mostly-any-heartbeat = 在等下一次心跳
why-mostly-metadata = 在等中繼資料更新
why-mostly-initial-delay = 在等更多成員加入
why-mostly-batch = 在等 { $name } 處理完目前的批次
why-mostly-stall = 在等 { $name } 呼叫 poll()
why-mostly-assign-callback = 花在 { $name } 的分配回呼上
why-mostly-revoke-callback = 花在 { $name } 的撤銷回呼上
why-mostly-frozen = 因為 { $name } 凍結了
why-mostly-cut = 因為 { $name } 斷線了
why-mostly-no-subscriber = 因為沒有消費者在執行
why-mostly-unassigned = 因為分配結果裡沒有它的持有者
why-mostly-messages = 花在網路往返上

why-wait-session = 協調器無從得知 { $name } 已經不在，等了 { $value }，它的工作階段才逾時。工作階段從最後一次收到 { $name } 的訊息時算起。
why-wait-return = { $name } 是靜態成員，所以分割區一直為它保留。它離開了 { $value }。
why-wait-heartbeat = 協調器無法主動通知 { $name }。它要到 { $value } 後，才從下一次心跳的回應中得知。
why-wait-any-heartbeat = 協調器要收到成員的心跳才會行動，這是 { $value } 之後的事。
why-wait-metadata = 只有組長會留意分割區數，而它要再過 { $value } 才更新中繼資料。
why-wait-initial-delay = 群組裡原本沒有成員，所以協調器先等 { $value }，看是否還有成員加入。
why-wait-batch = { $name } 的批次才處理到一半，要到下次 poll() 才能配合，這花了 { $value }。
why-wait-stall = { $name } 的 poll 執行緒被阻塞。它的心跳照常，所以整個群組等了它 { $value }。
why-wait-assign-callback = { $name } 執行分配回呼用了 { $value }，期間不消費任何訊息。
why-wait-revoke-callback = { $name } 執行撤銷回呼用了 { $value }，期間不消費任何訊息。
why-wait-frozen = { $name } 處於凍結狀態，因此耽誤了 { $value }。
why-wait-cut = { $name } 連不上任何 broker，因此耽誤了 { $value }。
why-wait-no-subscriber = 有 { $value }，這個主題沒有任何消費者在執行。
why-wait-unassigned = 有 { $value }，它沒有被分配給任何執行中的消費者。
why-wait-messages = 請求和回應在網路上花了 { $value }。

why-trigger-joined = { $name } 申請加入，觸發重新平衡。
why-trigger-left = { $name } 宣告離開，觸發重新平衡。
why-trigger-polled-late = { $name } 沒能在 max.poll.interval.ms 內呼叫 poll()，於是離開，觸發重新平衡。
why-trigger-expired = { $name } 的工作階段逾時，被移除，觸發重新平衡。
why-trigger-timed-out = { $name } 沒能及時配合，被移除，觸發重新平衡。
why-trigger-subscribed = { $name } 改訂其他主題，觸發重新平衡。
why-trigger-metadata = { $name } 發現 { $value } 的分割區變多了，發起重新平衡。
why-trigger-grew = 協調器發現 { $value } 的分割區變多了，發起重新平衡。
why-trigger-revoked = { $name } 交出分割區後重新加入，第二輪開始。
why-trigger-rejoined = { $name } 重新加入，觸發重新平衡。

why-created = { $value } 是這個群組的新分割區。
why-generation = 同步屏障解除。組長 { $name } 分配分割區，進入第 { $value } 代。
why-target = 協調器算出紀元 { $value } 的目標分配。
why-killed = { $name } 當機，沒有通知任何一方。
why-closed = { $name } 關閉，不再持有 { $value }。
why-fatal = { $name } 因 { $value } 退出。
why-gave-up = { $name } 交出 { $value }。
why-lost-partition = { $name } 發現自己已不是成員，於是放棄 { $value }。
why-resumed = { $value } 由 { $name } 恢復消費。
why-resumed-on-old-owner = { $value } 由原來的持有者 { $name } 恢復消費。
why-stable = 重新平衡結束。
why-committed = 位移 { $value } 已提交。此後再沒有提交成功。
why-commit-refused = { $name } 提交失敗：{ $value }。
why-evicted = 消費者群組拋下 { $name } 繼續運作，而它仍持有 { $value }。
why-polled-late = { $name } 沒能在 max.poll.interval.ms 內呼叫 poll()。
why-offsets-reset = 維運人員重設了這個群組的位移。
why-reread = { $name } 接手，從已提交的位移 { $value } 開始消費。
why-overlapped = { $name } 仍在處理 { $value }，於是兩邊處理了同樣的訊息。
why-committed-first = { $name } 還沒處理這個批次，就先提交了。
why-committed-queued = 訊息還在排隊等 { $name } 的其他執行緒處理，就已被自動提交。
why-swallowed = 訊息處理失敗。{ $name } 吞掉了錯誤，之後的提交越過了這則訊息。
why-dead-lettered = 最後一次重試也失敗了，{ $name } 把訊息寫入死信主題。
why-started-at-end = { $value } 沒有已提交的位移，所以 { $name } 從日誌結尾開始消費。
why-left-out = … 還有 { $count } 步 …

why-stages = 時間花在哪裡
why-stage-absence = 無人能處理
why-stage-noticing = 察覺
why-stage-barrier = 同步屏障
why-stage-second-round = 第二輪
why-stage-hand-over = 交接
why-stage-callbacks = 回呼

why-lever = 由什麼決定
why-try = 試一試，並排比較
why-hint = 在時間軸上選擇任意一段暫停、一個標記或一次重新平衡，即可查看原因。
why-nothing = 這次模擬沒有任何暫停。強制終止或新增一個消費者，再回來看看。
why-go-to = 跳到 { $value }
why-wait-any-metadata = 每個成員都會留意分割區數，而最近的一次中繼資料更新還要再過 { $value }。
why-committed-in-hand = { $name } 還在處理這則訊息，計時器就已經把它提交了。
why-see-tried = 已有比較：{ $name }
