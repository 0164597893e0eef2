Lesson:
  Version: 2
  Gaps:
    - Solution: "AddAttributes: {MANA: 40}"
      Start: |
        Duration: 2
        AddAttributes: {MANA: 40}
      Wrong: |
        Duration: Infinite
        AddAttributes: {MANA: 40}
    - Solution: "Duration: 2"
      Start: "Duration: Infinite"
      Wrong: ""
    - Solution: "Duration: Infinite"
      Start: ""
      Wrong: "Duration: 999"
  en:
    Title: Instant, timed, infinite
    Text: |
      An effect has one of three lifetimes, and choosing it is the first decision you make.

      **Instant**, with no `Duration`: it changes the base and is gone. There is nothing left to remove. Use it for
      damage, healing and costs.

      **Timed**, as in `Duration: 2`: it stays on the unit, and leaves by itself. Most buffs are timed.

      **Infinite**, written `Duration: Infinite`: it stays until something removes it. Use it for equipment and stances.
      It is not the same as instant, because it can be taken back.
    Task: |
      All three lifetimes are mixed up. The mana from [Ether] should be hers to keep. [Haste] should last 2 seconds. The
      [Amulet] should work for as long as it is worn, and she [takes it off at 6 s](mage.ARMOR@6).
    Hint: |
      Each effect has the lifetime that another needs. [Ether] should end up with no `Duration` line at all.
    Afterword: |
      In [the timeline](#timeline), the [mage] has a bar for each lasting effect. The instant one has no length: it
      left only a step in her mana.
    Unreal: |
      The same three: Instant, Has Duration and Infinite. The last two go into the Active Gameplay Effects Container. An
      instant effect is "executed", and never enters it.
    EX-GAS: |
      `DurationPolicy` is `Instant`, `Duration` or `Infinite`. GasLab accepts that field too, but works it out from
      `Duration` when it is left out.
  zh:
    Title: 即时、限时与无限
    Text: |
      效果有三种生命周期，选哪一种是你要做的第一个决定。

      **即时**，不写 `Duration`：改变基础值后立刻消失，没有任何东西可供移除。用于伤害、治疗和消耗。

      **限时**，如 `Duration: 2`：留在单位身上，到时自行离开。大多数增益都是限时的。

      **无限**，写作 `Duration: Infinite`：一直留着，直到被移除。用于装备和姿态。它和即时不同，因为它可以被收回。
    Task: |
      三个效果的生命周期全弄混了。[Ether] 回复的法力应当永远归她所有；[Haste] 应持续 2 秒；[Amulet] 戴着就一直生效，而她会[在第 6 秒摘下它](mage.ARMOR@6)。
    Hint: |
      每个效果拿的都是别人需要的生命周期。[Ether] 最后应当完全没有 `Duration` 这一行。
    Afterword: |
      在[时间轴](#timeline)里，[法师](mage)的两个持续效果各是一根横条；即时效果没有长度，只在法力曲线上留下一级台阶。
    Unreal: |
      同样是三种：Instant、Has Duration 和 Infinite。后两种会进入 Active Gameplay Effects Container；即时效果只被“执行”，从不进入其中。
    EX-GAS: |
      `DurationPolicy` 可取 `Instant`、`Duration` 或 `Infinite`。GasLab 也接受这个字段，省略时则根据 `Duration` 推断。
