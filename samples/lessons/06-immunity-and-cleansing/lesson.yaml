Lesson:
  Version: 2
  Gaps:
    - Solution: "ApplicationImmunityTags: [Body.Stone]"
      Start: ""
      Wrong: "ApplicationImmunityTags: [Body]"
    - Solution: "RemoveEffectsWithTags: [State.Debuff]"
      Start: ""
      Wrong: "RemoveEffectsWithTags: [State]"
  en:
    Title: Immunity and cleansing
    Text: |
      Tags decide whether an effect lands. An effect that does not is **refused**, and changes nothing.

      `ApplicationRequiredTags` lists what the target must have. [Poison] needs a `Body`, so it is
      [refused on the ghost](ghost.Poison@0.5). `ApplicationImmunityTags` is its opposite: any one of those tags keeps
      the effect off.

      An effect can also guard its holder. While [Antidote] lasts, its `GrantsImmunityTo`
      [refuses new debuffs](knight.Poison@3). But immunity only watches the door. To throw out what is already inside,
      an effect needs `RemoveEffectsWithTags`.
    Task: |
      Stop [Poison] from landing on anything of stone, such as the [golem]. Then make [Antidote] cure the debuffs that
      the [knight] already has, and leave his blessing alone.
    Hint: |
      One new line in each effect. The golem's tag is `Body.Stone`, and the poison grants a tag under `State.Debuff`.
    Afterword: |
      Every refusal has a reason on record. Click [the golem's](golem.Poison@0.5) to see which check stopped it.
    Unreal: |
      Application Tag Requirements, Remove Gameplay Effects with Tags, and granted application immunity. Recent versions
      set up an effect's behaviour through Gameplay Effect Components.
    EX-GAS: |
      `ApplicationRequiredTags` needs all of its tags, and `ApplicationImmunityTags` any, as here. Cleansing is
      `RemoveGameplayEffectsWithTags`, a spelling that GasLab accepts too.
  zh:
    Title: 条件、免疫与净化
    Text: |
      标签决定效果能否施加成功。没能施加的效果称为被**拒绝**，它不会改变任何东西。

      `ApplicationRequiredTags` 列出目标必须拥有的标签。[Poison] 要求目标有 `Body`，所以[在幽灵身上被拒绝](ghost.Poison@0.5)。`ApplicationImmunityTags` 正相反：目标只要有其中任意一个，效果就无法施加。

      效果也可以保护持有者。[Antidote] 持续期间，它的 `GrantsImmunityTo` 会[拒绝新的减益](knight.Poison@3)。但免疫只管守门；要赶走已经进门的效果，得用 `RemoveEffectsWithTags`。
    Task: |
      让 [Poison] 无法施加给[石魔像](golem)这类石头做的单位。再让 [Antidote] 清除[骑士](knight)身上已有的减益，但保留他的祝福。
    Hint: |
      两个效果各加一行。石魔像的标签是 `Body.Stone`，而中毒授予的标签位于 `State.Debuff` 之下。
    Afterword: |
      每次拒绝都记录了原因。点击[石魔像的这一次](golem.Poison@0.5)，看是哪项检查拦下了它。
    Unreal: |
      对应 Application Tag Requirements、Remove Gameplay Effects with Tags 和授予的施加免疫。较新的版本通过 Gameplay Effect Component 来配置效果的行为。
    EX-GAS: |
      `ApplicationRequiredTags` 要求拥有全部标签，`ApplicationImmunityTags` 只需任意一个，与这里相同。净化是 `RemoveGameplayEffectsWithTags`，GasLab 也接受这种写法。
