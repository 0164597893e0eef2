Lesson:
  Version: 2
  Gaps:
    - Solution: "OngoingBlockedTags: [State.Burning]"
      Start: "RemovalTags: [State.Burning]"
      Wrong: "ApplicationImmunityTags: [State.Burning]"
  en:
    Title: Applied is not active
    Text: |
      Everyone knows that fire stops a [troll] from healing. Here `RemovalTags` does it: [the torch](knight.Torch@1.75)
      removes [Regrowth]. But when the fire goes out, who puts it back? [Nobody does.](troll.HP@6)

      GAS has a state between on and gone. A lasting effect can be **applied**, and so still on its unit, without being
      **active**. Its modifiers and tags are off, its beats are lost, and its duration keeps running.

      `OngoingRequiredTags` and `OngoingBlockedTags` switch it. Application tags are tested once, at the door; these are
      watched for as long as the effect stays.
    Task: |
      Make [Regrowth] pause while the troll is [Burning], and come back by itself afterwards.
    Hint: |
      Keep the tag, and change the field's name. The effect should be blocked while the tag is there.
    Afterword: |
      The bar of [Regrowth](troll.Regrowth@3) is now hatched while the fire burns, and Why? names the tag in its way.
      The fire knows nothing about it.
    Unreal: |
      Ongoing Tag Requirements. An effect that fails them is **inhibited**: turned off without being removed. Its time keeps
      running, and its modifiers and tags return when they are met again.
    EX-GAS: |
      It separates Apply from Activate too, through `OngoingRequiredTags`, which has no blocked twin. But an inactive effect
      does not age there: it cannot run out, and its whole duration starts again when it comes back.
  zh:
    Title: 施加不等于激活
    Text: |
      众所周知，火能阻止[巨魔](troll)再生。这里是用 `RemovalTags` 做的：[火把](knight.Torch@1.75)会移除 [Regrowth]。可火灭之后，谁来把它加回去？[没有人。](troll.HP@6)

      在“生效”与“消失”之间，GAS 还有一种状态。持续效果可以已经**施加**、仍在单位身上，却没有**激活**：它的修改器和标签都不起作用，周期被跳过，而持续时间照常流逝。

      控制这个开关的是 `OngoingRequiredTags` 和 `OngoingBlockedTags`。施加条件只在进门时检查一次，这两个字段则在效果存在期间一直有效。
    Task: |
      让 [Regrowth] 在巨魔处于 [Burning] 时暂停，之后自行恢复。
    Hint: |
      标签不用动，换一个字段名。标签存在期间，效果应当被“阻止”。
    Afterword: |
      燃烧期间，[Regrowth](troll.Regrowth@3) 的横条现在画成斜线，“为什么？”会指出挡路的标签。而火焰对它一无所知。
    Unreal: |
      对应 Ongoing Tag Requirements。不满足时效果被**抑制**（inhibited）：关闭但不移除。它的时间照常流逝，再次满足时修改器和标签会恢复。
    EX-GAS: |
      它同样区分施加（Apply）和激活（Activate），由 `OngoingRequiredTags` 控制，但没有对应的“阻止”字段。另外，未激活的效果在那里不计时：它不会到期，重新激活时持续时间从头算起。
