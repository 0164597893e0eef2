Lesson:
  Version: 2
  Gaps:
    - Solution: "POWER: {Formula: 5 * $WISDOM}"
      Start: "POWER: {Base: 5 * $WISDOM}"
      Wrong: "POWER: 200"
    - Solution: "ARMOR: snapshot($SOURCE.POWER)"
      Start: "ARMOR: $SOURCE.POWER"
      Wrong: "ARMOR: snapshot($TARGET.POWER)"
  en:
    Title: Snapshot or track
    Text: |
      When one number is made from another, ask: is it read once, or does it follow?

      An attribute's `Base` is read once, as its starting value. So [Insight] doubles
      [the priest's wisdom](priest.WISDOM@2), and [her power](priest.POWER@2) stays where it was. Written as a `Formula`
      it would be a **derived** attribute, always up to date.

      A held modifier is the other way round: it **tracks**. [Ward] gives as much armour as its source has power right
      now. Wrap a value in `snapshot(...)`, and it is read once, when the effect is applied.
    Task: |
      First make [POWER] follow [WISDOM], and watch [the knight's armour](knight.ARMOR@3) sag when the insight ends. Then
      make each [Ward] keep the strength that it was cast with.
    Hint: |
      Change one word in [POWER]. In [Ward], put `snapshot( )` around what it reads.
    Afterword: |
      The [knight] keeps 200, and the [archer], warded later, gets 100. Snapshots reward players who time their buffs;
      tracking is easier to read. Choose on purpose.
    Unreal: |
      Each captured attribute has a snapshot switch. A snapshot of the source is taken when the effect's spec is made,
      which may be before it is applied. A derived attribute is an infinite effect with Attribute Based modifiers.
    EX-GAS: |
      `AttributeBasedModCalculation` has a `captureType` of `Track` or `SnapShot`. GasLab accepts that form too, as
      `AttributeBased`. Its manual marks derived attributes as work in progress.
  zh:
    Title: 快照还是追踪
    Text: |
      当一个数值由另一个算出时，要先问：它是只读一次，还是一直跟随？

      属性的 `Base` 只在开始时读一次。所以 [Insight] 让[牧师的智慧](priest.WISDOM@2)翻了倍，[她的法强](priest.POWER@2)却原地不动。如果写成 `Formula`，它就是**派生**属性，始终保持最新。

      持有的修改器正相反，它默认**追踪**：来源此刻有多少法强，[Ward] 就给多少护甲。用 `snapshot(...)` 包住一个值，它就只在效果施加时读一次。
    Task: |
      先让 [POWER] 跟随 [WISDOM]，观察洞察结束时[骑士的护甲](knight.ARMOR@3)如何回落。再让每个 [Ward] 保持施加那一刻的强度。
    Hint: |
      [POWER] 只需改一个词。在 [Ward] 中，用 `snapshot( )` 包住它读取的值。
    Afterword: |
      [骑士](knight)保住了 200，后来才得到守护的[弓手](archer)是 100。快照奖励会卡时机的玩家，追踪则更直观。要有意识地做选择。
    Unreal: |
      每个被捕获的属性都有快照开关。来源的快照在创建效果的 Spec 时就已取得，可能早于施加。派生属性是用带 Attribute Based 修改器的无限效果实现的。
    EX-GAS: |
      `AttributeBasedModCalculation` 的 `captureType` 可取 `Track` 或 `SnapShot`。GasLab 也接受这种写法，叫作 `AttributeBased`。它的文档把派生属性标为开发中。
