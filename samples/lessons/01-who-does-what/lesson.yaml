Lesson:
  Version: 2
  Gaps:
    - Solution: "- ApplyEffect: Wound"
      Start: ""
      Wrong: "- ApplyEffect: {Effect: Wound, Target: $SELF}"
  en:
    Title: Who does what
    Text: |
      A Gameplay Ability System, or GAS, splits every skill into three parts: who, does, what.

      **Who** is a unit. The [knight] and the [goblin] are units, and each carries numbers called attributes, such as
      [the goblin's health](goblin.HP).

      **Does** is an ability: something a unit can start, which takes time. [Slash] is a list of actions, run from top
      to bottom.

      **What** is an effect: a change to a unit. [Wound] takes away 150 health. It knows nothing about swords, so a trap
      or a spell could use it too. An ability applies one with the action `ApplyEffect`, followed by the effect's name.

      The underlined words point at things: try one. The fight in [the arena](#arena) is run again each time you type in
      [the editor](#editor).
    Task: |
      The knight swings three times, and nothing happens. Make [Slash] apply [Wound] after its wait, with
      `ApplyEffect`.
    Hint: |
      Add a third action under `- Wait: 0.3`, with its dash in the same column: `- ApplyEffect: Wound`.
    Afterword: |
      The effect goes to the cast's target, unless you name another. Look at [the timeline](#timeline): each cast is
      followed by a step down in health.
    Unreal: |
      A unit is an actor with an Ability System Component (ASC). It is granted Gameplay Abilities, and they change
      attributes through Gameplay Effects. Effects are data; an ability's logic is C++ or Blueprint, not a list.
    EX-GAS: |
      This GAS for Unity sums itself up as "who do what": `AbilitySystemComponent`, `Ability`, `GameplayEffect`.
      A designer fills in an `AbilityAsset`, and a programmer writes its logic in an `AbilitySpec`.
      These notes follow its version 1.
  zh:
    Title: 谁、做、什么
    Text: |
      Gameplay Ability System（简称 GAS）把每个技能拆成三部分：谁、做、什么。

      **谁**是单位。[骑士](knight)和[哥布林](goblin)都是单位，各自带着一组叫作“属性”的数值，比如[哥布林的生命值](goblin.HP)。

      **做**是技能：单位可以发起、需要时间完成的行为。[Slash] 是一串动作，从上到下依次执行。

      **什么**是效果：对单位的一次改变。[Wound] 扣除 150 点生命。它并不知道剑的存在，所以陷阱或法术也能用它。技能用动作 `ApplyEffect` 施加效果，后面写上效果的名字。

      带下划线的词都指向页面上的东西，点一个试试。每当你在[编辑器](#editor)里输入，[战场](#arena)上的战斗就会重新运行。
    Task: |
      骑士挥了三剑，却什么也没发生。让 [Slash] 在等待之后用 `ApplyEffect` 施加 [Wound]。
    Hint: |
      在 `- Wait: 0.3` 下面加上第三个动作，短横线要对齐：`- ApplyEffect: Wound`。
    Afterword: |
      效果默认作用于本次施放的目标。看看[时间轴](#timeline)：每次施放之后，生命值都下降一级台阶。
    Unreal: |
      单位是带有 Ability System Component（ASC）的 Actor。它被授予 Gameplay Ability，技能再通过 Gameplay Effect 改变属性。效果是纯数据；技能逻辑用 C++ 或蓝图编写，而不是一张列表。
    EX-GAS: |
      这个 Unity 版的 GAS 把自己概括为“WHO DO WHAT”：`AbilitySystemComponent`、`Ability`、`GameplayEffect`。策划配置 `AbilityAsset`，程序在 `AbilitySpec` 中编写逻辑。本教程的对照以它的 1.x 版为准。
