Lesson:
  Version: 2
  Gaps:
    - Solution: "AddAttributes: {DAMAGE: 40}"
      Start: "AddAttributes: {HP: -40}"
      Wrong: "AddAttributes: {DAMAGE: -40}"
    - Solution: |
        - ModifyAttribute:
            Attribute: DAMAGE
            Operation: Override
            Magnitude: 0
      Start: ""
      Wrong: |
        - ModifyAttribute:
            Attribute: DAMAGE
            Magnitude: 0
  en:
    Title: Meta attributes and damage
    Text: |
      If every effect takes health by itself, then every effect must know about barriers. [Poison] does not, and
      [goes straight through](mage.HP@2.5) the [mage]'s barrier.

      A **meta attribute** is a letter box. [Wound] only adds to [DAMAGE], and says nothing of what that means. One piece
      of logic on the victim, [TakeDamage], hears the change and shares it out: first to the [BARRIER], then to health.
      That is a **damage pipeline**, and a new rule about damage is written there, once.

      A letter box must be emptied, or [the next blow](mage.DAMAGE@4.5) is counted with the last. `ModifyAttribute` adds
      its `Magnitude` to an attribute's base; with `Operation: Override` it sets the base instead.
    Task: |
      Send the 40 of each [Poison] beat through [DAMAGE]. Then make [TakeDamage] set [DAMAGE] back to 0 when it is done.
    Hint: |
      Write the poison's modifier like that of [Wound], with no minus sign. Add a third `ModifyAttribute` at the end of
      the trigger, with an `Attribute`, an `Operation` and a `Magnitude`.
    Afterword: |
      GasLab's `Damage` action is such a pipeline, ready made. The attacker's `Event.Damage.Dealing` triggers may change
      the amount, its damage type applies armour, and the victim's `Event.Damage.Taking` triggers and shields go last.
    Unreal: |
      There is no damage action, so games build just this. The attribute set's `PostGameplayEffectExecute` reads the meta
      attribute, zeroes it, and changes health. It runs for instant effects and beats, on the server, so damage that goes
      this way is not predicted.
    EX-GAS: |
      It has no such pipeline ready made. An attribute raises events before and after its base value changes, and your
      own code can share out damage from those.
  zh:
    Title: 元属性与伤害管线
    Text: |
      如果每个效果都自己扣生命，那么每个效果都得知道屏障的存在。[Poison] 就不知道，于是[直接穿过](mage.HP@2.5)了[法师](mage)的屏障。

      **元属性**（meta attribute）像一个信箱。[Wound] 只往 [DAMAGE] 里加数，不管它意味着什么。受害者身上的一段逻辑 [TakeDamage] 听到变化后再来分配：先扣 [BARRIER]，再扣生命。这就是**伤害管线**，关于伤害的新规则只需在这里写一次。

      信箱必须清空，否则[下一击](mage.DAMAGE@4.5)会连同上一击一起计算。`ModifyAttribute` 把 `Magnitude` 加到属性的基础值上；写上 `Operation: Override`，则改为直接设定基础值。
    Task: |
      让 [Poison] 每一跳的 40 点都经过 [DAMAGE]。再让 [TakeDamage] 处理完之后把 [DAMAGE] 设回 0。
    Hint: |
      照着 [Wound] 写中毒的修改器，不要负号。在触发器末尾加上第三个 `ModifyAttribute`，写明 `Attribute`、`Operation` 和 `Magnitude`。
    Afterword: |
      GasLab 的 `Damage` 动作就是一条现成的管线：攻击者的 `Event.Damage.Dealing` 触发器可以修改数值，伤害类型负责计算护甲，最后是受害者的 `Event.Damage.Taking` 触发器和护盾。
    Unreal: |
      它没有伤害动作，所以各个游戏都会搭一条这样的管线。属性集的 `PostGameplayEffectExecute` 读取元属性，把它清零，再修改生命。它只对即时效果和周期的每一跳调用，而且在服务器上运行，所以这样造成的伤害不会被预测。
    EX-GAS: |
      它没有现成的管线。属性在基础值变化前后会发出事件，你可以在自己的代码里据此分配伤害。
