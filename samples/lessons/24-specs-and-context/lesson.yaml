Lesson:
  Version: 2
  Gaps:
    - Solution: |
        MainActions:
          - PrepareEffect:
              Effect: Wound
              As: Load
          - CreateProjectile: Stone
        Projectiles:
          Stone:
            MoveSpeed: 6
            OnProjectileHit:
              - ApplyEffect: $Load
      Start: |
        MainActions:
          - CreateProjectile: Stone
        Projectiles:
          Stone:
            MoveSpeed: 6
            OnProjectileHit:
              - ApplyEffect: Wound
      Wrong: |
        MainActions:
          - CreateProjectile: Stone
        Projectiles:
          Stone:
            MoveSpeed: 6
            OnProjectileHit:
              - PrepareEffect: {Effect: Wound, As: Load}
              - ApplyEffect: $Load
    - Solution: "HP: -snapshot($SOURCE.ATK) - 10 * $TARGET.distance($SPEC.origin)"
      Start: "HP: -snapshot($SOURCE.ATK) - 10 * $TARGET.distance($SOURCE)"
      Wrong: "HP: -snapshot($SOURCE.ATK) - 10 * $SOURCE.distance($SPEC.origin)"
  en:
    Title: Specs and context
    Text: |
      The [slinger] throws with [Focus], and it wears off while the stone flies. [Wound] takes its snapshot only as it
      lands, so [this throw is weak](ogre.HP@2), and [the next](ogre.HP@3.5) gains from a focus that came too late.

      An effect is a blank form. A **spec** is that form filled in, with everything but its target: who made it, at what
      level, and the snapshots of its source. `PrepareEffect: {Effect: Wound, As: Load}` makes one and keeps it in a
      variable. `ApplyEffect: $Load` applies it, whenever you like.

      A spec also has a **context**, which says where it came from. Inside the effect the spec is `$SPEC`, so
      `$SPEC.ability` is the ability that made it, and `$SPEC.origin` is where its source stood then.
    Task: |
      Make [Lob] prepare its [Wound] before it creates the stone, and make the stone apply that spec. Then mend the bonus
      for range: measure it from where the stone was thrown, not from where she has walked to.
    Hint: |
      `PrepareEffect` goes first under `MainActions`, and the hit applies `$Load`. In [Wound], give `distance` the spec's
      origin in place of `$SOURCE`.
    Afterword: |
      What she earned at the throw now arrives with the stone, even if she has died by then. One spec can be applied many
      times, as by a blast that catches five.
    Unreal: |
      Every application goes through an `FGameplayEffectSpec`, from `MakeOutgoingSpec`, and a projectile often carries
      one. Its `FGameplayEffectContext` has the instigator, the causer, an origin and a hit result. Games extend it, to
      say that a hit was critical, for one.
    EX-GAS: |
      `GameplayEffectSpec`, from `CreateSpec`, has a source and a level, and no separate context. It takes its snapshots
      again as it is applied, so pass a number from the launch with `RegisterValue`.
  zh:
    Title: Spec 与上下文
    Text: |
      [投石手](slinger)带着 [Focus] 出手，可石头还在飞，专注就结束了。[Wound] 到命中时才取快照，所以[这一投很弱](ogre.HP@2)，而[下一投](ogre.HP@3.5)却沾了迟来的专注的光。

      效果是一张空白表格，**Spec** 则是填好的表格，只差目标：谁创建了它、等级是多少，以及来源的各项快照。`PrepareEffect: {Effect: Wound, As: Load}` 创建一个 Spec 并存进变量，之后随时可以用 `ApplyEffect: $Load` 施加它。

      Spec 还带有**上下文**（context），说明它的来历。在效果内部，这个 Spec 叫作 `$SPEC`：`$SPEC.ability` 是创建它的技能，`$SPEC.origin` 是创建时来源所站的位置。
    Task: |
      让 [Lob] 在创建石头之前准备好 [Wound]，并让石头施加这个 Spec。再修正距离加成：从石头出手的位置量起，而不是从她走到的位置。
    Hint: |
      `PrepareEffect` 写在 `MainActions` 的最前面，命中时施加 `$Load`。在 [Wound] 中，把 `distance` 里的 `$SOURCE` 换成 Spec 的起点。
    Afterword: |
      她出手时挣来的威力，现在会随石头一起到达，哪怕那时她已经死了。一个 Spec 可以施加多次，比如一次波及五人的爆炸。
    Unreal: |
      每次施加都要经过由 `MakeOutgoingSpec` 创建的 `FGameplayEffectSpec`，投射物常常就带着一个。它的 `FGameplayEffectContext` 记录发起者、直接造成者、起点和命中结果。游戏通常会扩展它，比如记下这一击是否暴击。
    EX-GAS: |
      由 `CreateSpec` 创建的 `GameplayEffectSpec` 带有来源和等级，没有单独的上下文。它在施加时会重新取快照，所以出手时的数值要用 `RegisterValue` 传入。
