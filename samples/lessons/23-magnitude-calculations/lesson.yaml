Lesson:
  Version: 2
  Gaps:
    - Solution: "Formula: $Most * (1 - $TARGET.HP / $TARGET.MAX_HP)"
      Start: "Formula: $Most"
      Wrong: "Formula: $Most * $TARGET.HP / $TARGET.MAX_HP"
    - Solution: "ARMOR: Desperation(80)"
      Start: "ARMOR: 80"
      Wrong: "ARMOR: snapshot(Desperation(80))"
  en:
    Title: Magnitude calculations
    Text: |
      A **magnitude calculation** is the modest cousin of an execution. It changes nothing, and only gives one number,
      for a modifier to use. So it can sit in a lasting effect, follow what it reads, and go when the effect does.

      Here it is one of the project's `Calculations`: a `Formula` with a name, which any effect can call. [Fury] calls
      [Desperation] with 200, which the formula reads as `$Most`.

      It can also read the effect's `$SOURCE` and `$TARGET`. `$TARGET.HP / $TARGET.MAX_HP` is the share of health that
      the holder has left, from 1 down to 0. So far it reads neither, and [the berserker's attack](berserker.ATK@0) is
      at its highest before he has a scratch.
    Task: |
      Make [Desperation] give `$Most` times the share of health that is **missing**: nothing when he is whole, and half
      at half health. Then make [Grit] use it too, for at most 80 armour.
    Hint: |
      What is missing is `(1 - ...)`, with the share that is left in place of the dots. In [Grit], call it as [Fury] does.
    Afterword: |
      [His attack](berserker.ATK@4) falls again when he heals, and nobody had to apply anything. Use a magnitude
      calculation when one number will do, and an execution when it will not.
    Unreal: |
      A Modifier Magnitude Calculation, or MMC: a `UGameplayModMagnitudeCalculation` that returns one float. It must
      declare the attributes that it captures, and follows those that are not snapshots. Unlike an execution, it works in
      any effect, and can be predicted.
    EX-GAS: |
      `ModifierMagnitudeCalculation`, also called an MMC: an asset whose `CalculateMagnitude` gets the spec and the
      modifier's own number, as `$Most` is given here. Only the attribute-based kind is tracked.
  zh:
    Title: 数值计算
    Text: |
      **数值计算**（magnitude calculation）比执行计算朴素得多。它什么都不改变，只给出一个数，供修改器使用。所以它可以放在持续效果里，跟随它读取的值，并随效果一起消失。

      在这里，它是项目的 `Calculations` 之一：一条有名字的 `Formula`，任何效果都能调用。[Fury] 用 200 调用 [Desperation]，公式通过 `$Most` 读到这个数。

      它也能读取效果的 `$SOURCE` 和 `$TARGET`。`$TARGET.HP / $TARGET.MAX_HP` 是持有者剩余生命的比例，从 1 到 0。目前它两者都没读，所以[狂战士的攻击力](berserker.ATK@0)在他毫发无伤时就已经最高了。
    Task: |
      让 [Desperation] 给出 `$Most` 乘以**已损失**生命的比例：满血时为 0，半血时为一半。再让 [Grit] 也使用它，最多提供 80 点护甲。
    Hint: |
      已损失的比例是 `(1 - ...)`，省略号处填剩余的比例。在 [Grit] 中，照着 [Fury] 的写法调用它。
    Afterword: |
      他一回血，[攻击力](berserker.ATK@4)就随之回落，谁也不必再施加什么。一个数够用时就用数值计算，不够用时才用执行计算。
    Unreal: |
      对应 Modifier Magnitude Calculation（MMC）：返回一个浮点数的 `UGameplayModMagnitudeCalculation`。它必须声明要捕获的属性，并跟随其中非快照的那些。与执行计算不同，它可用于任何效果，也可以被预测。
    EX-GAS: |
      对应 `ModifierMagnitudeCalculation`，同样简称 MMC：一种资源，它的 `CalculateMagnitude` 会收到 Spec 和修改器自己的数值，就像这里的 `$Most`。只有基于属性的那一种会追踪变化。
