Lesson:
  Version: 2
  Gaps:
    - Solution: |
        Stacking:
          Type: AggregateBySource
          LimitCount: 3
      Start: ""
      Wrong: |
        Stacking:
          Type: AggregateByTarget
          LimitCount: 6
  en:
    Title: Stacking
    Text: |
      Apply an effect twice, and by default you get two **instances**, each with its own timer. Nothing limits them:
      look at [the pile on the golem](golem.Sundered@4), and at what is left of [its armour](golem.ARMOR@4).

      With `Stacking`, a new application joins the instance that is there. Its **stack count** goes up, as far as
      `LimitCount`; its modifiers scale with the count; and its timer starts again.

      The `Type` says who shares. `AggregateByTarget` keeps one stack on the victim, for all attackers together.
      `AggregateBySource` keeps one for each attacker, so that a second player is not wasted.
    Task: |
      Let the [knight] and the [dwarf] each build a stack of [Sundered] of their own, of at most 3.
    Hint: |
      Add `Stacking:` to the effect, and indent two lines under it: a `Type` and a `LimitCount`.
    Afterword: |
      Ten bars have become [two](golem.Sundered@5). Try `AggregateByTarget`: the dwarf then only keeps the knight's stack
      alive.
    Unreal: |
      `EGameplayEffectStackingType` has `None`, `AggregateBySource` and `AggregateByTarget` too.

      Mind an effect with a period. By default a new stack restarts the period there, and brings another beat on
      application. Here it keeps the rhythm. `PeriodResetPolicy: ResetOnSuccessfulApplication` restarts it, but adds no beat.
    EX-GAS: |
      The same types, but a stack is known by its `stackingCodeName`, and an effect without one does not stack. In GasLab
      `CodeName` is needed only for different effects to share a stack.

      Its modifiers do not scale with the count, unless a `StackModCalculation` reads it. Three stacks of + 10 on 100 give
      110 there, and 130 here, even under `Sequential`. To match it, write `ScaleWithStacks: false`.
  zh:
    Title: 按来源与按目标堆叠
    Text: |
      同一个效果施加两次，默认会得到两个**实例**，各有各的计时，而且数量没有上限：看看[石魔像身上那一摞](golem.Sundered@4)，再看看[它的护甲](golem.ARMOR@4)还剩多少。

      有了 `Stacking`，新的施加会并入已有的实例：**层数**增加，最多到 `LimitCount`；修改器随层数放大；计时重新开始。

      `Type` 决定由谁共用。`AggregateByTarget` 在目标身上只保留一份堆叠，所有攻击者共用；`AggregateBySource` 为每个攻击者各保留一份，第二位玩家就不会白打。
    Task: |
      让[骑士](knight)和[矮人](dwarf)各自叠自己的 [Sundered]，每人最多 3 层。
    Hint: |
      给效果加上 `Stacking:`，再在它下面缩进写两行：`Type` 和 `LimitCount`。
    Afterword: |
      十根横条变成了[两根](golem.Sundered@5)。试试 `AggregateByTarget`：那样矮人就只是在替骑士的堆叠续时间。
    Unreal: |
      `EGameplayEffectStackingType` 同样有 `None`、`AggregateBySource` 和 `AggregateByTarget`。

      带周期的效果要当心。在那里，新的一层默认会让周期重新开始，并且在施加时再跳一次；这里则保持原有节奏。`PeriodResetPolicy: ResetOnSuccessfulApplication` 会让周期重新开始，但不会多跳一次。
    EX-GAS: |
      类型相同，但堆叠靠 `stackingCodeName` 识别，没填就不会堆叠。在 GasLab 中，只有不同效果要共用堆叠时才需要 `CodeName`。

      它的修改器不随层数放大，除非用 `StackModCalculation` 读取层数。基础值 100 叠三层 + 10，在那里是 110，在这里即使用 `Sequential` 也是 130。要与它一致，请写 `ScaleWithStacks: false`。
