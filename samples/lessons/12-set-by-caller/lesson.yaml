Lesson:
  Version: 2
  Gaps:
    - Solution: "HP: -setByCaller(Power)"
      Start: "HP: -40"
      Wrong: "HP: setByCaller(Power)"
    - Solution: "Power: [100, 160, 250]"
      Start: "Power: 100"
      Wrong: "Power: 100 * $LEVEL"
  en:
    Title: SetByCaller and levels
    Text: |
      You do not want forty wound effects that differ by one number. There are two ways to leave that number open.

      With **SetByCaller**, whoever applies the effect hands over named values, and the effect reads one with
      `setByCaller(Name)`. [Jab] and [Smash] both hand over a `Power`, but [Wound] ignores it, so
      [every blow does 40](ogre.HP@3.5).

      With **levels**, a list such as `[10, 20, 35]` stands in place of any number. Level 1 takes the first entry, and
      levels past the end take the last. The [squire], the [knight] and the [champion] know [Smash] at levels 1, 2 and 3.
    Task: |
      Make [Wound] take away as much health as its caller says. Then make [Smash] hit for 100, 160 and 250 at its three
      levels.
    Hint: |
      Replace the 40 in [Wound], and keep the minus sign. Replace the 100 in [Smash] with a list.
    Afterword: |
      One effect now serves every weapon. An effect also takes the level of the ability that applies it, so lists work
      inside effects too.
    Unreal: |
      Set By Caller values travel on the `GameplayEffectSpec`, and a modifier finds its own by a tag, not a plain name.
      A missing one is an error that gives 0, as here. Levels are a Scalable Float, which reads a row of a table.
    EX-GAS: |
      The caller uses `RegisterValue` on the spec, with a name or a tag. Its `ScalableFloatModCalculation` is no table of
      levels, but `magnitude * k + b`.
  zh:
    Title: SetByCaller 与等级
    Text: |
      你不会想要四十个只差一个数字的受伤效果。有两种办法可以把这个数字留空。

      用 **SetByCaller**，施加效果的一方传入带名字的数值，效果再用 `setByCaller(名字)` 读取。[Jab] 和 [Smash] 都传入了 `Power`，但 [Wound] 没有理会，所以[每一击都是 40](ogre.HP@3.5)。

      用**等级**，任何数字都可以换成 `[10, 20, 35]` 这样的列表：1 级取第一项，超出末尾的等级取最后一项。[侍从](squire)、[骑士](knight)和[冠军](champion)的 [Smash] 分别是 1、2、3 级。
    Task: |
      让 [Wound] 按调用方给出的数值扣除生命。再让 [Smash] 在三个等级分别造成 100、160 和 250 点伤害。
    Hint: |
      替换 [Wound] 里的 40，负号要保留。把 [Smash] 里的 100 换成列表。
    Afterword: |
      现在一个效果就能服务所有武器。效果还会继承施加它的技能的等级，所以列表在效果里同样可用。
    Unreal: |
      Set By Caller 的数值存放在 `GameplayEffectSpec` 上，修改器只能按标签而不是普通名字查找。缺少数值会报错并得到 0，与这里相同。等级用 Scalable Float 实现，它读取表格中的一行。
    EX-GAS: |
      调用方在 Spec 上调用 `RegisterValue`，键可以是名字或标签。它的 `ScalableFloatModCalculation` 不是等级表，而是 `magnitude * k + b`。
