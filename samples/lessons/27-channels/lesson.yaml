Lesson:
  Version: 2
  Gaps:
    - Solution: |
        Operation: MultiplyAdditive
        Magnitude: 1.25
        Channel: 1
      Start: |
        Operation: MultiplyAdditive
        Magnitude: 1.25
      Wrong: |
        Operation: MultiplyCompound
        Magnitude: 1.25
    - Solution: |
        Operation: AddFinal
        Magnitude: 10
        Channel: 1
      Start: |
        Operation: AddBase
        Magnitude: 10
      Wrong: |
        Operation: AddFinal
        Magnitude: 10
  en:
    Title: Operations and channels
    Text: |
      GasLab knows Unreal's operations by their own names, and combines them as it does:
      `(base + AddBase) × MultiplyAdditive ÷ DivideAdditive × MultiplyCompound + AddFinal`.

      `MultiplyAdditive` factors sum what they exceed 1 by, as do divisors.
      So [Talent], at 1.5, and a [Song], at 1.25, make × 1.75, and
      [the song is worth less](knight.ATK@2) to a talented knight. `MultiplyCompound` would mend that, but two songs would
      then multiply each other as well.

      A **channel** is one whole pass of the formula. A modifier is in channel 0, unless it says `Channel: 1` or higher.
      Each channel takes the result of the one before as its base. So things add up within a channel, and channels
      multiply. Even `AddFinal` is final only in its own.
    Task: |
      Make songs work on top of all that the [knight] has, and still add to each other: from 180, one gives 225 and two
      give 270. Then make [Oil] add exactly 10, after everything else.
    Hint: |
      [Song] keeps its operation, and needs one new line under its `Magnitude`. [Oil] needs that line too, and another
      operation.
    Afterword: |
      Click [his attack](knight.ATK@4) to see each channel hand over to the next. Games often give gear, talents and
      passing buffs a channel each.
    Unreal: |
      Evaluation channels, from `Channel0` to `Channel9`. They are hidden until you turn on
      `bAllowGameplayModEvaluationChannels`, and give names to those that you want. In older versions, which have no
      `MultiplyCompound`, they are how multipliers are made to compound.
    EX-GAS: |
      It has no channels. Modifiers work in the order that their effects arrived, so the same buffs in another order can
      give another number.
  zh:
    Title: 运算与通道
    Text: |
      GasLab 认得虚幻各种运算的原名，合并方式也与它相同：`(基础值 + AddBase) × MultiplyAdditive ÷ DivideAdditive × MultiplyCompound + AddFinal`。

      `MultiplyAdditive` 的系数（除数也一样）把各自超出 1 的部分相加。所以 1.5 的 [Talent] 和 1.25 的 [Song] 合起来是 × 1.75，骑士有了天赋，[战歌就不那么值钱了](knight.ATK@2)。改用 `MultiplyCompound` 能解决这一点，可那样两首战歌也会彼此相乘。

      一个**通道**（channel）就是把整条公式算一遍。修改器默认在通道 0，除非写上 `Channel: 1` 或更大的数。每个通道都以前一个通道的结果作为基础值。于是通道之内相加，通道之间相乘。就连 `AddFinal` 也只在自己的通道里才是最后一步。
    Task: |
      让战歌作用在[骑士](knight)已有的一切之上，而战歌之间仍然相加：从 180 起，一首是 225，两首是 270。再让 [Oil] 在所有计算之后恰好加 10。
    Hint: |
      [Song] 的运算不变，只需在 `Magnitude` 下面加一行。[Oil] 也需要这一行，还要换一种运算。
    Afterword: |
      点击[他的攻击力](knight.ATK@4)，看每个通道如何把结果交给下一个。很多游戏会给装备、天赋和临时增益各分一个通道。
    Unreal: |
      对应求值通道，从 `Channel0` 到 `Channel9`。要先打开 `bAllowGameplayModEvaluationChannels`，并给想用的通道起名，它们才会出现。旧版本没有 `MultiplyCompound`，想让乘数连乘就得靠通道。
    EX-GAS: |
      它没有通道。修改器按效果到达的先后依次计算，所以同样的增益换个顺序，结果就可能不同。
