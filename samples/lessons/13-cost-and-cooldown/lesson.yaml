Lesson:
  Version: 2
  Gaps:
    - Solution: |
        Icon: snowflake
        Cost: {MANA: 30}
      Start: "Icon: snowflake"
      Wrong: |
        Icon: snowflake
        Cost: {HP: 30}
    - Solution: |
        Cooldown: BoltCooldown
        MainActions:
          - Damage: 90
      Start: |
        MainActions:
          - Damage: 90
      Wrong: |
        Cooldown: 2
        MainActions:
          - Damage: 90
  en:
    Title: Cost and cooldown
    Text: |
      Before an ability starts, it must be affordable and ready. If so it **commits**: it pays its `Cost` and starts its
      `Cooldown`. If not, the cast fails and nothing is spent. Failures are crosses on the timeline; click
      [this one](mage.Firebolt@5) for its reasons.

      Neither is new machinery. A cost is an instant effect on the caster. A cooldown can be plain seconds, as in
      `Cooldown: 2`, but in classic GAS it is a timed effect that grants a tag.

      [Firebolt] does it that way: it cannot be cast while the [mage] has the tag of [BoltCooldown], whoever put it there.
    Task: |
      [Frostbolt] is free, and always ready. Make it cost 30 mana, and share one cooldown with [Firebolt], so that
      casting either locks both.
    Hint: |
      `Cooldown: 2` would give it a timer of its own. To share, both abilities must name the same effect.
    Afterword: |
      A global cooldown is built in just this way. For uses that recharge one at a time, give seconds and add `Charges`.
    Unreal: |
      Cost and cooldown are each a Gameplay Effect, applied when the ability is committed. It checks for the cooldown's
      tag, not for the effect itself.
    EX-GAS: |
      Both are effects there too. An ability also has a cooldown time, which replaces that effect's duration; GasLab
      calls it `CooldownTime`.
  zh:
    Title: 消耗与冷却
    Text: |
      技能开始之前，必须付得起消耗、并且不在冷却中。满足时它会**提交**：支付 `Cost`，开始 `Cooldown`。否则施放失败，什么也不会花掉。失败在时间轴上是一个叉，点击[这一个](mage.Firebolt@5)查看原因。

      两者都不是新机制。消耗就是作用于施放者的即时效果。冷却可以直接写秒数，如 `Cooldown: 2`；但在经典的 GAS 里，它是一个授予标签的限时效果。

      [Firebolt] 用的正是这种方式：只要[法师](mage)带着 [BoltCooldown] 的标签，不管是谁加上的，它就无法施放。
    Task: |
      [Frostbolt] 既免费又没有冷却。让它消耗 30 点法力，并与 [Firebolt] 共用冷却：施放任何一个，两个都被锁住。
    Hint: |
      `Cooldown: 2` 会让它单独计时。要共用冷却，两个技能必须指定同一个效果。
    Afterword: |
      公共冷却就是这样做出来的。如果想要逐次恢复的充能，就写秒数并加上 `Charges`。
    Unreal: |
      消耗和冷却各是一个 Gameplay Effect，在技能提交时施加。技能检查的是冷却标签，而不是效果本身。
    EX-GAS: |
      两者同样都是效果。技能另有一个 CD 时间，会覆盖冷却效果的持续时间；在 GasLab 中叫作 `CooldownTime`。
