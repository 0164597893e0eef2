Lesson:
  Version: 2
  Gaps:
    - Solution: |
        Cooldown: 0.5
        Buffer: 0.2
      Start: "Cooldown: 0.5"
      Wrong: "Cooldown: 0.3"
  en:
    Title: A misprediction to mend
    Text: |
      A player reports that her arrows sometimes fly, and then never happened. Those are **rejected** predictions: the
      client cast, and the server would not. The cost, the cooldown and the damage are taken back, but she has already
      heard the [Twang].

      The [archer] shoots three times, and [the second](@1.5) and [the third](@3.5) are rejected. Click each in the
      Predictions lane of [the timeline](#timeline), and [Why?](#why) tells what the server knew. One rejection is right,
      and one is our fault.

      Her line has **jitter**: each message takes up to 0.2 s longer than the latency. So two commands that leave a
      cooldown apart can arrive closer together. An ability's `Buffer` is how many seconds a command may wait for a
      cooldown to end, and not fail.
    Task: |
      Make [Shoot] forgive this much jitter, and not much more. Its cooldown must stay as it is, and a stun must still
      stop it.
    Hint: |
      The second shot arrives a moment before the cooldown ends. Give [Shoot] a `Buffer` as long as the jitter.
    Afterword: |
      The stunned shot is still rejected, and should be: no client could have known. Mend the mispredictions that come
      from timing, and make the rest cheap to take back.

      That is the course. Its dictionary has our word for each of Unreal's and EX-GAS's terms.
    Unreal: |
      A rejection arrives as `ClientActivateAbilityFailed`. It ends the ability and removes what carries its key, but a
      cue that has played stays played. A key lasts only until the ability first waits; to predict after a delay, open a
      new window with `WaitNetSync`.

      Cooldowns are worse there than in the lab. Their removal is not predicted, so the client waits for the server's to
      end, and a distant player fires more slowly. There is no built-in buffer: games write their own.
    EX-GAS: |
      With no network it has no mispredictions. A cast during a cooldown gives `FailCooldown`, and any buffer is your own
      code.
  zh:
    Title: 修好一次预测错误
    Text: |
      有玩家反馈：箭有时明明射出去了，却又像从没发生过。这就是被**拒绝**的预测：客户端施放了，服务器却不同意。消耗、冷却和伤害都会被撤销，可那声 [Twang] 她已经听到了。

      [弓手](archer)射了三箭，其中[第二箭](@1.5)和[第三箭](@3.5)被拒绝。在[时间轴](#timeline)的“预测”一行里分别点击它们，[“为什么？”](#why)会告诉你服务器知道些什么。其中一次拒绝是对的，另一次是我们的错。

      她的线路有**抖动**（jitter）：每条消息最多会比延迟再慢 0.2 秒。所以两条相隔一个冷却发出的命令，到达时可能挨得更近。技能的 `Buffer` 是命令最多可以等待冷却结束的秒数，在此期间它不会失败。
    Task: |
      让 [Shoot] 容忍这么大的抖动，但不要宽出太多。它的冷却必须保持不变，眩晕也必须仍然能阻止它。
    Hint: |
      第二箭在冷却结束前的一瞬间到达。给 [Shoot] 加一个与抖动一样长的 `Buffer`。
    Afterword: |
      被眩晕的那一箭仍然遭到拒绝，也理应如此：任何客户端都不可能提前知道。因时机造成的预测错误要修好，其余的则要让撤销的代价足够小。

      课程到此结束。虚幻引擎和 EX-GAS 的各个术语在这里叫什么，请看术语对照。
    Unreal: |
      拒绝通过 `ClientActivateAbilityFailed` 传来。它会结束技能，并移除带有该预测键的东西，但已经播放的表现收不回来。预测键只在技能第一次等待之前有效；要在延时之后继续预测，得用 `WaitNetSync` 开一个新的窗口。

      那里的冷却比实验室更麻烦。冷却的移除不能预测，客户端只能等服务器的冷却结束，所以延迟高的玩家射速更慢。它没有内置的缓冲，各个游戏都自己写。
    EX-GAS: |
      没有网络，也就没有预测错误。冷却期间施放会得到 `FailCooldown`，缓冲要自己写。
