Lesson:
  Version: 2
  Gaps:
    - Solution: "Period: 0.5"
      Start: "Period: 1"
      Wrong: "Period: 2"
    - Solution: "ExecuteOnApply: true"
      Start: ""
  en:
    Title: Periods
    Text: |
      Give a lasting effect a `Period`, and it **beats**. Its modifiers are no longer held: each beat applies them to the
      base, like a small instant effect. That is why [the ogre's health](ogre.HP@5) stays down after [Bleeding] ends.

      Count beats with care, as they decide the total. The first comes one period after the effect lands, so
      [the cut](rogue.Gash@1) does nothing [until a second later](ogre.HP@2). A beat that falls on the last moment still
      counts. So 3 seconds at a period of 1 is three beats.

      `ExecuteOnApply: true` adds one more, at the start.
    Task: |
      The cut feels slow. Make [Bleeding] hurt the moment it lands, and then twice a second. How much will it do in all?
    Hint: |
      `Period` is the time between beats, in seconds. The first beat needs a line of its own.
    Afterword: |
      Seven beats, not six: 350 damage. For more than a modifier, such as damage that armour reduces, put actions under
      `OnPeriod`.
    Unreal: |
      `Period`, and `bExecutePeriodicEffectOnApplication` for the beat at the start. **That is on by default**, so a bleed of
      10 a second for 3 seconds does 30 here and 40 there. Each beat is treated as an instant effect, and changes the base
      value.
    EX-GAS: |
      A period there runs a second effect, its `PeriodExecution`, which must be given. GasLab has that field too, but an
      effect can also beat its own modifiers.
  zh:
    Title: 周期
    Text: |
      给持续效果加上 `Period`，它就会按周期一**跳**一跳地生效。它的修改器不再被持有，而是每一跳都像一个小小的即时效果那样改变基础值。所以 [Bleeding] 结束后，[食人魔的生命值](ogre.HP@5)不会回升。

      跳数决定总量，要仔细数。第一跳发生在施加后一个周期，所以[这一刀](rogue.Gash@1)要到[一秒之后](ogre.HP@2)才见效。恰好落在最后一刻的那一跳也算数。因此持续 3 秒、周期 1 秒，一共三跳。

      `ExecuteOnApply: true` 会在开头再加一跳。
    Task: |
      这一刀手感太慢。让 [Bleeding] 在施加的瞬间就造成伤害，之后每秒两次。总共会造成多少伤害？
    Hint: |
      `Period` 是两跳之间的秒数。开头那一跳需要单独写一行。
    Afterword: |
      是七跳而不是六跳，共 350 点伤害。如果修改器不够用，比如需要被护甲减免的伤害，就把动作写在 `OnPeriod` 下。
    Unreal: |
      对应 `Period`，开头那一跳是 `bExecutePeriodicEffectOnApplication`。**它默认是开启的**，所以每秒 10 点、持续 3 秒的流血，在这里是 30，在那里是 40。每一跳都被当作即时效果，改变基础值。
    EX-GAS: |
      它的周期执行的是另一个效果 `PeriodExecution`，且不能为空。GasLab 也有这个字段，但效果也可以直接按周期执行自己的修改器。
