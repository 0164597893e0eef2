Lesson:
  Version: 2
  Gaps:
    - Solution: "Duration: 3"
      Start: ""
      Wrong: "Duration: Infinite"
  en:
    Title: Base and current
    Text: |
      Every attribute is two numbers. The **base** value is what the unit really has. The **current** value is the base
      with every buff and debuff on top, and it is what skills read.

      An effect with no `Duration` changes the base, for good. That is right for [Training]: the knight
      [keeps those 10 points](knight.ATK@2).

      An effect that lasts leaves the base alone. Its modifier is **held**, and the current value is worked out afresh
      from whatever is held. So nobody has to undo a buff: when it goes, it is no longer counted.
    Task: |
      [Rage] should pass, but the knight is [still enraged at the end](knight.ATK@6). Make it last 3 seconds.
    Hint: |
      Give [Rage] a line of its own, `Duration: 3`, indented like its `AddAttributes`.
    Afterword: |
      [Training] arrived in the middle of the rage and outlived it. Click [his attack at 3 s](knight.ATK@3) to see the
      base and the modifier add up.
    Unreal: |
      The two are `BaseValue` and `CurrentValue`, in `FGameplayAttributeData`. They are floats, where GasLab counts exact
      millionths.
    EX-GAS: |
      `BaseValue` and `CurrentValue` again. Each attribute has an `AttributeAggregator`, which updates the current value
      when the base changes.
  zh:
    Title: 基础值与当前值
    Text: |
      每个属性都有两个数。**基础值**是单位真正拥有的数值；**当前值**是在基础值上叠加所有增益和减益的结果，技能读到的是它。

      没有 `Duration` 的效果会永久改变基础值。这对 [Training] 来说正合适：骑士会[一直保留这 10 点](knight.ATK@2)。

      持续效果不碰基础值。它的修改器被单位**持有**，当前值则根据所有持有的修改器重新计算。所以没有人需要“撤销”增益：它一消失，就不再被计入。
    Task: |
      [Rage] 本该消退，可骑士[到最后还在狂怒](knight.ATK@6)。让它只持续 3 秒。
    Hint: |
      给 [Rage] 加一行 `Duration: 3`，缩进与它的 `AddAttributes` 相同。
    Afterword: |
      [Training] 在狂怒期间生效，狂怒结束后依然保留。点击[第 3 秒的攻击力](knight.ATK@3)，看基础值和修改器如何相加。
    Unreal: |
      这两个数是 `FGameplayAttributeData` 中的 `BaseValue` 和 `CurrentValue`。它们是浮点数，而 GasLab 用精确的百万分之一计数。
    EX-GAS: |
      同样叫 `BaseValue` 和 `CurrentValue`。每个属性对应一个 `AttributeAggregator`，基础值变化时由它更新当前值。
