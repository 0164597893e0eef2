Lesson:
  Version: 2
  Gaps:
    - Solution: "MultiplyAttributes: {ATK: 150%}"
      Start: "BonusAttributes: {ATK: 50%}"
      Wrong: "MultiplyAttributes: {ATK: 50%}"
  en:
    Title: How modifiers combine
    Text: |
      What do two buffs of 50% make: double, or 2.25 times? Ability systems disagree, so GasLab has three formulas, and
      this project has a scenario for each.

      [Standard] is `(base + adds) × (1 + bonuses) × multipliers`. Bonuses such as [Banner] are summed, so each new one
      matters less. Multipliers such as [Berserk] compound.

      [Summed] sums the multipliers too: two of × 1.5 make × 2.

      [Sequential] takes modifiers in the order they arrived. The [Sword] came after the banner, so the banner does not
      boost it.

      Pick one, and click [the knight's attack](knight.ATK@4) to see its working.
    Task: |
      [Ultimate] should make him half as strong again, whatever else he has. Under [Standard] that is 270 to 405, but he
      only reaches 360. Change how it combines.
    Hint: |
      As a bonus it is added to the banner's 50%. Write it the way [Berserk] is written. Half as strong again is × 1.5,
      not × 50%.
    Afterword: |
      The same four buffs give 405, 360 and 382.5. Before you carry numbers into a game, set `Rules.Aggregation` to the
      formula that the game uses.
    Unreal: |
      Its present formula is nearest to [Standard]: `MultiplyAdditive` is summed, as bonuses are, and `MultiplyCompound`
      compounds. Older versions have only the first, called Multiply, and so match [Summed].

      Of two overrides, GasLab takes the latest. Unreal's code takes the first in its list, though tranek's much-read guide
      says the last. Removals reorder that list, so count on neither.
    EX-GAS: |
      Its operations are `Add`, `Minus`, `Multiply`, `Divide` and `Override`, each applied in turn to the running value, as
      in [Sequential]. For `Minus`, add a negative number here.
  zh:
    Title: 修改器如何合并
    Text: |
      两个 50% 的增益叠在一起，是 2 倍还是 2.25 倍？各家技能系统的答案不同，所以 GasLab 提供三种公式，本项目为每种各准备了一个场景。

      [Standard] 是 `(基础值 + 加值) × (1 + 加成) × 乘数`。[Banner] 这样的加成彼此相加，所以越叠越不值钱；[Berserk] 这样的乘数则彼此相乘。

      [Summed] 把乘数也加起来：两个 × 1.5 得到 × 2。

      [Sequential] 按到达的先后逐个计算。[Sword] 比战旗来得晚，所以吃不到战旗的加成。

      任选一个场景，再点击[骑士的攻击力](knight.ATK@4)查看计算过程。
    Task: |
      无论骑士身上还有什么，[Ultimate] 都应让他再强一半。在 [Standard] 下应从 270 变为 405，现在却只有 360。请改变它的合并方式。
    Hint: |
      作为加成，它只是与战旗的 50% 相加。照着 [Berserk] 的写法改。“再强一半”是 × 1.5，不是 × 50%。
    Afterword: |
      同样四个增益，得到 405、360 和 382.5。把数值搬进游戏之前，先把 `Rules.Aggregation` 设成那款游戏所用的公式。
    Unreal: |
      它现在的公式最接近 [Standard]：`MultiplyAdditive` 像加成一样相加，`MultiplyCompound` 则连乘。旧版本只有前一种，叫作 Multiply，所以与 [Summed] 相同。

      有两个覆盖（Override）时，GasLab 取最新的。虚幻的代码取列表中的第一个，而流传很广的 tranek 文档说的是最后一个。移除修改器还会打乱列表的顺序，所以两种说法都别依赖。
    EX-GAS: |
      运算有 `Add`、`Minus`、`Multiply`、`Divide` 和 `Override`，依次作用于中间结果，与 [Sequential] 相同。`Minus` 在这里写成加一个负数。
