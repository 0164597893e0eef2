Lesson:
  Version: 2
  Gaps:
    - Solution: "ActivationBlockedTags: [State.Debuff]"
      Start: "ActivationBlockedTags: [State]"
      Wrong: ""
    - Solution: "- Heal: {Amount: 300, Target: $SELF}"
      Start: "- Heal: {Amount: 300}"
    - Solution: "BonusAttributes: {ATK: 20%}"
      Start: "MultiplyAttributes: {ATK: 20%}"
      Wrong: "BonusAttributes: {ATK: 120%}"
    - Solution: "OngoingBlockedTags: [State.Debuff]"
      Start: "OngoingRequiredTags: [State.Debuff]"
      Wrong: ""
  en:
    Title: A broken hero
    Text: |
      This [paladin] loads without a single warning, and loses a fight that she should win. There are four mistakes.
      Do not hunt for them in the text: ask [Why?](#why), as you would in a project too large to read.

      Click a **value** for its formula and every modifier: [her attack](paladin.ATK@0.5) looks low.

      Click a **failed cast** or an **inactive effect** for the check that failed, and who granted the tag in the way:
      [this smite](paladin.Smite@0.5), or [her plate](paladin.Plate@1).

      Click an **event** in [the log](#log) for its chain of causes: where did [her prayer](@2.5) go?
    Task: |
      Mend her to match the design. [Blessing] gives 20% more attack. [Prayer] heals herself. [Smite] and [Plate] both
      work, except while she has a debuff.
    Hint: |
      One tag is too broad, one operation shrinks what it should grow, one condition is inside out, and one action goes
      to the wrong unit. Each is one line.
    Afterword: |
      That is part one. Every skill in the samples is made of these same parts: open one and take it apart. Part two is for
      those who are going on to Unreal.
    Unreal: |
      `showdebug abilitysystem` draws an actor's attributes, effects and abilities over the running game, a category at
      a time.
    EX-GAS: |
      The GAS Watcher lists a unit's abilities, attributes, effects and tags while the game runs, much like
      [the watcher](#watcher) here.
  zh:
    Title: 修好这位英雄
    Text: |
      这位[圣骑士](paladin)加载时没有任何警告，却输掉了本该赢的战斗。一共有四处错误。别在文本里硬找，去问[“为什么？”](#why)，就像面对一个大到读不完的项目那样。

      点击**数值**，查看它的公式和每个修改器：[她的攻击力](paladin.ATK@0.5)似乎太低了。

      点击**失败的施放**或**未激活的效果**，查看没通过的检查，以及挡路的标签是谁授予的：比如[这次惩击](paladin.Smite@0.5)，或[她的板甲](paladin.Plate@1)。

      点击[日志](#log)里的**事件**，查看它的因果链：[她的祈祷](@2.5)落到哪里去了？
    Task: |
      按设计把她修好：[Blessing] 提高 20% 攻击力；[Prayer] 治疗她自己；[Smite] 和 [Plate] 平时都有效，只在她带有减益时失效。
    Hint: |
      一个标签范围太大，一个运算把该放大的缩小了，一个条件写反了，还有一个动作找错了对象。每处都只需改一行。
    Afterword: |
      第一部分到此结束。示例里的每个技能都由这些零件组成，不妨打开一个拆开看看。第二部分写给接下来要用虚幻引擎的人。
    Unreal: |
      `showdebug abilitysystem` 会把 Actor 的属性、效果和技能叠加显示在运行中的游戏上，一次显示一类。
    EX-GAS: |
      GAS Watcher 在游戏运行时列出单位的技能、属性、效果和标签，与这里的[监视器](#watcher)很像。
