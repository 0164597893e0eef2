Lesson:
  Version: 2
  Gaps:
    - Solution: "Value: max(0, 2 * $SOURCE.ATK - $TARGET.ARMOR)"
      Start: "Value: 2 * $SOURCE.ATK"
      Wrong: "Value: 2 * $SOURCE.ATK - $TARGET.ARMOR"
    - Solution: |
        - ModifyAttribute:
            Target: $SOURCE
            Attribute: HP
            Magnitude: $Harm / 2
      Start: ""
      Wrong: |
        - ModifyAttribute:
            Attribute: HP
            Magnitude: $Harm / 2
  en:
    Title: Execution calculations
    Text: |
      A modifier changes one attribute by one number. Some rules need more: read both units, work something out, and
      change several things by the result. That is an **execution calculation**.

      Here it is an instant effect's `OnExecute`. It reads `$SOURCE`, who applied the effect, and `$TARGET`, who got it,
      as in `$TARGET.ARMOR`. `SetVariable` keeps a result under a name, so [Drain] works out `$Harm` once, and later
      actions share it. An action changes the target, unless it says `Target: $SOURCE`.

      An execution happens, and is over. Nothing is held, so nothing can be taken back. For now this one is simple:
      [the knight](knight.HP@2) and [the golem](golem.HP@3) bleed as freely as the [squire].
    Task: |
      Take the target's `ARMOR` off the harm, but never go below 0: `max(a, b)` gives the larger of two numbers. Then give
      the [vampire] half of the harm as health.
    Hint: |
      The value is `max(0, ... - $TARGET.ARMOR)`. Copy the `ModifyAttribute`, aim the copy at `$SOURCE`, and give it half
      of `$Harm`, with no minus sign.
    Afterword: |
      One formula, and two results that cannot disagree. Click [her health](vampire.HP@2) to follow it back. For an
      execution on every beat, put the same actions under `OnPeriod`.
    Unreal: |
      A `UGameplayEffectExecutionCalculation`, written in C++ and listed in an effect's Executions. It captures attributes
      of both sides, and puts out modifiers for the target, often on a meta attribute; to heal the source, it applies a
      second effect. Only instant and periodic effects run one, and it is never predicted.
    EX-GAS: |
      Version 1 has no working executions. A rule like this one goes in the ability's own code, or in a timeline's
      `InstantAbilityTask`.
  zh:
    Title: 执行计算
    Text: |
      一个修改器只能用一个数改变一个属性。有些规则需要更多：读取双方的数值，算出结果，再据此改变好几样东西。这就是**执行计算**（execution calculation）。

      在这里，它是即时效果的 `OnExecute`。它可以读取施加效果的 `$SOURCE` 和承受效果的 `$TARGET`，比如 `$TARGET.ARMOR`。`SetVariable` 用一个名字保存结果，所以 [Drain] 只算一次 `$Harm`，后面的动作都能用。动作默认改变目标，除非写上 `Target: $SOURCE`。

      执行发生之后就结束了。没有任何东西被持有，所以也无从收回。眼下这个执行还很简单：[骑士](knight.HP@2)和[石魔像](golem.HP@3)掉的血与[侍从](squire)一样多。
    Task: |
      从伤害中减去目标的 `ARMOR`，但不能低于 0：`max(a, b)` 取两个数中较大的一个。再让[吸血鬼](vampire)回复伤害一半的生命。
    Hint: |
      数值是 `max(0, ... - $TARGET.ARMOR)`。复制那个 `ModifyAttribute`，让副本作用于 `$SOURCE`，数值为 `$Harm` 的一半，不带负号。
    Afterword: |
      一条公式，两个结果，永远对得上。点击[她的生命值](vampire.HP@2)可以一路追溯。想在每一跳都执行，就把同样的动作写在 `OnPeriod` 下。
    Unreal: |
      对应 `UGameplayEffectExecutionCalculation`，用 C++ 编写，列在效果的 Executions 中。它捕获双方的属性，输出作用于目标的修改器，通常写入元属性；要治疗来源，得再施加一个效果。只有即时效果和周期效果会运行它，而且它从不被预测。
    EX-GAS: |
      1.x 版没有可用的执行计算。这类规则要写在技能自己的代码里，或时间线的 `InstantAbilityTask` 里。
