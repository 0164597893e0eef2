Lesson:
  Version: 2
  Gaps:
    - Solution: "CancelAbilityWithTags: [Ability.Channel]"
      Start: ""
      Wrong: "CancelAbilityWithTags: [Ability]"
    - Solution: "BlockAbilityWithTags: [Ability.Attack]"
      Start: ""
      Wrong: "BlockAbilityWithTags: [Ability.Channel]"
  en:
    Title: Cancel and block
    Text: |
      A unit can run many abilities at once, and nothing stops it unless you say so. This [monk]
      [meditates, rolls and punches](@2.25) all at the same time.

      Abilities sort this out through tags. `AssetTags` say what an ability is: [Meditate] is a channel, and [Punch] is
      an attack. Another ability can then name those tags in two ways.

      `CancelAbilityWithTags` looks back. At the moment it starts, it stops what is already running.

      `BlockAbilityWithTags` looks ahead. For as long as it is active, those abilities cannot start; but one that has
      begun goes on.
    Task: |
      Make [Roll] break off any channel, and forbid new attacks until it is over. A punch that is already on its way
      should be left to finish.
    Hint: |
      Add both fields to [Roll], each with one of the two tags. Which ability is running when the roll starts, and which
      comes later?
    Afterword: |
      Click [the blocked punch](monk.Punch@2.25): it names the roll. A cancelled ability runs its `OnCancel`, which is the
      place for a refund.
    Unreal: |
      Cancel Abilities With Tag and Block Abilities With Tag, matched against an ability's own tags. Those are
      `AbilityTags`, which newer editors show as Asset Tags.
    EX-GAS: |
      The same pair, under the same names. Each matches an ability that has any of the tags.
  zh:
    Title: 取消与阻止
    Text: |
      一个单位可以同时运行多个技能，你不说，就没有什么会拦着它。这位[武僧](monk)正在[一边冥想、一边翻滚、一边出拳](@2.25)。

      技能之间靠标签来协调。`AssetTags` 说明技能是什么：[Meditate] 是引导，[Punch] 是攻击。别的技能可以用两种方式指名这些标签。

      `CancelAbilityWithTags` 管过去：在它开始的那一刻，停止已经在运行的技能。

      `BlockAbilityWithTags` 管将来：在它激活期间，那些技能无法开始，但已经开始的会继续。
    Task: |
      让 [Roll] 打断所有引导，并在结束前禁止发起新的攻击。已经打出去的拳应当照常完成。
    Hint: |
      给 [Roll] 加上这两个字段，各填一个标签。翻滚开始时哪个技能正在运行？哪个是之后才来的？
    Afterword: |
      点击[被阻止的那一拳](monk.Punch@2.25)，它会指出是翻滚挡住了它。被取消的技能会执行 `OnCancel`，返还消耗可以写在那里。
    Unreal: |
      对应 Cancel Abilities With Tag 和 Block Abilities With Tag，匹配的是技能自身的标签 `AbilityTags`，较新的编辑器把它显示为 Asset Tags。
    EX-GAS: |
      同样的一对字段，名字也相同。技能只要拥有其中任意一个标签就算匹配。
