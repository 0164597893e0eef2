Lesson:
  Version: 2
  Gaps:
    - Solution: |
        - If:
            Condition: chance(50%)
            Then:
              - PlayCue: Critical
              - Damage: 40
      Start: |
        - PlayCue:
            When: chance(50%)
            Cue: Critical
        - Damage:
            When: chance(50%)
            Amount: 40
      Wrong: |
        - If:
            Condition: chance(50%)
            Then:
              - PlayCue: Critical
              - Damage: {When: chance(50%), Amount: 40}
  en:
    Title: Seeds and replay
    Text: |
      Watch this fight twice, and the same arrows are critical. The dice are a list of numbers that is fixed by the
      scenario's `Seed`, and each `chance` or `random` takes the next one. An action's `When` asks once for that action;
      an `If` asks its `Condition` once, for all the actions under its `Then`.

      Nothing else is left to luck. Time moves in ticks, and numbers are exact millionths. So a project and a seed give
      the same fight on every machine, and that is all a **replay** needs.

      It also means that a bug which happens "sometimes" happens every time, on the right seed. [Monday], [Tuesday] and
      [Friday] differ only in theirs. Step through one in [the log](#log).
    Task: |
      Players report [Critical] flashes with no extra damage, and extra damage with no flash. Keep the chance at 50%, and
      make the two always agree, on every seed.
    Hint: |
      Each `chance` is a roll of its own. Roll once, in an `- If:` with a `Condition`, and put both actions under its
      `Then`.
    Afterword: |
      One roll fewer moved every later roll, so other arrows are critical now: a replay holds only for the same project.
      Try more seeds in the toolbar. One seed shows what can happen; only many show what is usual.
    Unreal: |
      Its GAS is not deterministic, and never replays a world. The server sends clients its results; a client that acts ahead
      marks each side effect with a prediction key, and takes those back. For rolls that repeat, the engine has
      `FRandomStream`, which takes a seed.
    EX-GAS: |
      Its attributes and durations are floats, where GasLab's are whole millionths and ticks. Its clock is `GASTimer`,
      which gives a timestamp and a frame count.
  zh:
    Title: 确定性、种子与回放
    Text: |
      把这场战斗看两遍，暴击的总是同样几箭。所谓骰子，是由场景的 `Seed` 决定的一串数字，每个 `chance` 或 `random` 依次取走下一个。动作的 `When` 只为这个动作判断一次；`If` 则用它的 `Condition` 为 `Then` 下的所有动作判断一次。

      除此之外没有任何偶然。时间按帧推进，数值是精确的百万分之一。所以同一个项目加同一个种子，在任何机器上都是同一场战斗，**回放**需要的仅此而已。

      这也意味着，“偶尔”出现的 bug，只要种子对了就每次必现。[Monday]、[Tuesday] 和 [Friday] 只有种子不同。挑一个，在[日志](#log)里逐条看看。
    Task: |
      玩家反馈：有时闪了 [Critical] 却没有额外伤害，有时有额外伤害却没闪。保持 50% 的概率，让两者在任何种子下都一致。
    Hint: |
      每个 `chance` 都是一次独立的掷骰。用带 `Condition` 的 `- If:` 只掷一次，把两个动作都放到它的 `Then` 下。
    Afterword: |
      少掷一次，之后的每次掷骰都跟着挪了位，所以现在暴击的是另外几箭：回放只对同一个项目成立。在工具栏里多试几个种子。一个种子说明可能发生什么，许多种子才能说明通常发生什么。
    Unreal: |
      它的 GAS 不是确定性的，也从不重放整个世界。服务器把结果发给客户端；抢先行动的客户端给每个副作用标上预测键，事后再把它们撤销。需要可重复的随机数时，引擎提供了可设定种子的 `FRandomStream`。
    EX-GAS: |
      它的属性和持续时间是浮点数，而 GasLab 用的是整数的百万分之一和帧。它的时钟是 `GASTimer`，提供时间戳和帧数。
