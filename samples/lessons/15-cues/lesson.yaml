Lesson:
  Version: 2
  Gaps:
    - Solution: "CueOnRemove: Shatter"
      Start: ""
      Wrong: "CueOnAdd: Shatter"
    - Solution: "- ApplyEffect: Barrier"
      Start: |
        - ApplyEffect: Barrier
        - Wait: 3
        - PlayCue: Shatter
  en:
    Title: Cues
    Text: |
      A **cue** is a request for something to see or hear. The rules only name it, and the game decides what it looks
      like. A cue never changes a number, so a server can run the same fight with every cue turned off.

      An action can play one, but cues are best hung on effects, which know when things really happen: `CueOnAdd`,
      `CueOnRemove`, `CueOnExecute` for an instant effect or a beat, and `CueDurational` for as long as it is active.

      [Glow] is hung on [Barrier], and stops when [the club breaks it](ogre.Club@1.5). [Shatter] is timed by hand, and
      [plays two seconds late](mage.Shatter@3.5).
    Task: |
      Make [Shatter] play once, at the moment that the [Barrier] goes, however it goes.
    Hint: |
      Add a cue field to [Barrier], and delete the last two actions of [Protect].
    Afterword: |
      It is right when the barrier breaks and when it runs out, and it will still be right when someone adds a dispel.
    Unreal: |
      Gameplay Cues are set off by tags. A `GameplayCueNotify_Static` suits a one-off burst, and a
      `GameplayCueNotify_Actor` can keep state. Instant effects execute their cues; lasting ones add and remove them.
    EX-GAS: |
      `GameplayCueInstant` and `GameplayCueDurational`, with the same fields on an effect. Its rule is the same, that a
      cue must not touch the numbers, but there a cue is code that you write.
  zh:
    Title: Cue（表现）
    Text: |
      **Cue** 是一个“请播放点什么”的请求。规则只给出它的名字，具体长什么样由游戏决定。Cue 从不改变任何数值，所以服务器关掉全部 Cue，也能跑出同一场战斗。

      动作可以播放 Cue，但最好把它挂在效果上，因为效果才知道事情真正发生的时刻：`CueOnAdd`、`CueOnRemove`、用于即时效果或每一跳的 `CueOnExecute`，以及在激活期间一直播放的 `CueDurational`。

      [Glow] 挂在 [Barrier] 上，[护盾被木棒打碎](ogre.Club@1.5)时就停了。[Shatter] 却是手动计时的，[晚了两秒才播放](mage.Shatter@3.5)。
    Task: |
      无论 [Barrier] 因何消失，都让 [Shatter] 在那一刻播放，且只播放一次。
    Hint: |
      给 [Barrier] 加一个 Cue 字段，再删掉 [Protect] 的最后两个动作。
    Afterword: |
      护盾被打碎时它是对的，自然到期时也是对的；将来有人加了驱散，它依然是对的。
    Unreal: |
      Gameplay Cue 由标签触发。`GameplayCueNotify_Static` 适合一次性的表现，`GameplayCueNotify_Actor` 可以保存状态。即时效果“执行”Cue，持续效果则“添加”和“移除”它。
    EX-GAS: |
      分为 `GameplayCueInstant` 和 `GameplayCueDurational`，效果上的字段与这里相同。原则也一样：Cue 不得影响数值；只是在那里，Cue 是你自己编写的代码。
