Lesson:
  Version: 2
  Gaps:
    - Solution: "When: $TARGET.hasTag(State.Debuff)"
      Start: "When: $TARGET.hasTag(State.Debuff.Burning)"
      Wrong: "When: $TARGET.hasTag(State)"
  en:
    Title: Tags
    Text: |
      A tag is a dotted name that says something about a unit. It replaces the `isBurning` and `isStunned` flags that
      would otherwise pile up in your code.

      [Burning] grants [a tag](imp.State.Debuff.Burning@1) for as long as it lasts. Tags are counted, so with two fires
      on the [imp] the tag would stay until both were out. The [mummy] was born with its tag.

      The dots make a tree, which [the watcher](#watcher) draws. A unit with `State.Debuff.Burning` also passes a test
      for `State.Debuff`, or for `State`. It never works the other way round.
    Task: |
      [Exploit] does 200 extra damage to burning targets. Make it punish every debuff, even ones that nobody has
      invented yet, but not the blessed [monk].
    Hint: |
      You need no `or`. Shorten the tag in `hasTag` to the branch that the imp, the yeti and the mummy share.
    Afterword: |
      [Exploit] has never heard of the mummy's curse, and works on it all the same. That is how tags let skills meet
      without knowing each other.
    Unreal: |
      Gameplay Tags (`FGameplayTag`) form the same kind of tree, and are counted too. They must be registered before use;
      in GasLab, declaring them is optional.
    EX-GAS: |
      `GameplayTag`. It tells a unit's own Fixed tags from the Dynamic ones that effects and abilities grant, as GasLab's
      watcher does.
  zh:
    Title: 标签
    Text: |
      标签是用点分隔的名字，用来描述单位的状况。它取代了代码里越堆越多的 `isBurning`、`isStunned` 之类的布尔值。

      [Burning] 在持续期间授予[一个标签](imp.State.Debuff.Burning@1)。标签是计数的：如果[小鬼](imp)身上有两团火，要两团都熄灭标签才会消失。[木乃伊](mummy)的标签则是天生的。

      这些点构成一棵树，[监视器](#watcher)会把它画出来。拥有 `State.Debuff.Burning` 的单位也能通过对 `State.Debuff` 或 `State` 的检测，反过来则不行。
    Task: |
      [Exploit] 对燃烧的目标额外造成 200 点伤害。让它对所有减益都生效，包括还没人设计出来的减益，但不包括受到祝福的[武僧](monk)。
    Hint: |
      不需要 `or`。把 `hasTag` 里的标签缩短到小鬼、雪人和木乃伊共有的那一级。
    Afterword: |
      [Exploit] 从没听说过木乃伊的诅咒，却照样对它生效。标签就是这样让互不相识的技能彼此配合的。
    Unreal: |
      Gameplay Tag（`FGameplayTag`）构成同样的树，也同样计数。它们必须先注册才能使用；在 GasLab 中，声明是可选的。
    EX-GAS: |
      `GameplayTag`。它区分单位固有的 Fixed Tag 和由效果、技能授予的 Dynamic Tag，GasLab 的监视器也这样区分。
