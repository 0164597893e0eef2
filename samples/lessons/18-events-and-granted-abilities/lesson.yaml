Lesson:
  Version: 2
  Gaps:
    - Solution: "- Event: Event.Damage.Taken"
      Start: "- Event: Event.Damage.Dealt"
      Wrong: "- Event: Event.Damage"
    - Solution: |
        GrantedAbilities:
          - Ability: Thorns
      Start: ""
      Wrong: |
        GrantedAbilities:
          - {Ability: Thorns, RemovePolicy: None}
  en:
    Title: Events and granted abilities
    Text: |
      Whatever happens to a unit raises an **event** on it, named by a tag. [One blow](ogre.Club@1.5) raises
      `Event.Damage.Dealt` on the attacker, and `Event.Damage.Taken` on the victim.

      An ability's `Triggers` listen for events while it is active, and a `Passive` one is active from the moment that
      it is granted. In a trigger, `$OTHER` is the other party and `$AMOUNT` is how much.

      An effect can lend an ability to its holder, by listing it under `GrantedAbilities`. By default the ability goes
      when the effect does. That is how a buff gets behaviour, and not only numbers.
    Task: |
      While the [druid] wears the [ThornCoat], whoever hits her should take half of it back. Make the coat grant
      [Thorns], and make [Thorns] listen for the right event.
    Hint: |
      In the coat, add `GrantedAbilities:` with one entry, `- Ability: Thorns`. Does the druid deal the blow that should
      set it off, or take it?
    Afterword: |
      Click [the ogre's health](ogre.HP@1.5), and follow the change back through the trigger to his own club. Two coats
      would not bounce for ever: a trigger never hears an event that it caused.
    Unreal: |
      Its Ability Triggers start an ability in answer to an event, which is `ActivatedBy` here; a running one listens with a
      `WaitGameplayEvent` task. A lasting effect can grant abilities, and when it goes they are cancelled at once, left to
      finish, or kept.
    EX-GAS: |
      `GrantedAbilities`, each with an `ActivationPolicy`, a `DeactivationPolicy` and a `RemovePolicy`. GasLab has the
      same three, with the same choices.
  zh:
    Title: 事件与授予的技能
    Text: |
      单位身上发生的每件事都会引发一个**事件**，事件以标签命名。[一次攻击](ogre.Club@1.5)会在攻击者身上引发 `Event.Damage.Dealt`，在受击者身上引发 `Event.Damage.Taken`。

      技能的 `Triggers` 在技能激活期间监听事件，而 `Passive` 技能从被授予起就处于激活状态。在触发器里，`$OTHER` 是对方，`$AMOUNT` 是数量。

      效果可以把技能列在 `GrantedAbilities` 下，借给持有者使用。默认情况下，效果消失，技能也随之消失。增益就是这样拥有行为，而不只是数值的。
    Task: |
      [德鲁伊](druid)披着 [ThornCoat] 时，打她的人应当承受一半的反伤。让这件外衣授予 [Thorns]，并让 [Thorns] 监听正确的事件。
    Hint: |
      给外衣加上 `GrantedAbilities:`，其下写一项 `- Ability: Thorns`。应当触发反伤的那一击，德鲁伊是“造成”还是“受到”？
    Afterword: |
      点击[食人魔的生命值](ogre.HP@1.5)，沿着这次变化经过触发器，一路追溯到他自己的木棒。两件荆棘外衣不会无限互弹：触发器听不到由它自己引起的事件。
    Unreal: |
      它的 Ability Triggers 用事件来启动技能，对应这里的 `ActivatedBy`；运行中的技能则用 `WaitGameplayEvent` 任务来监听。持续效果可以授予技能，效果消失时，这些技能可以被立即取消、允许执行完毕，或者保留下来。
    EX-GAS: |
      `GrantedAbilities` 的每一项都有 `ActivationPolicy`、`DeactivationPolicy` 和 `RemovePolicy`。GasLab 有同样的三个策略，选项也相同。
