Lesson:
  Version: 2
  Gaps:
    - Solution: |
        DenyOverflowApplication: true
        ClearStackOnOverflow: true
      Start: ""
      Wrong: "DenyOverflowApplication: true"
    - Solution: "ExpirationPolicy: RemoveSingleStackAndRefreshDuration"
      Start: "ExpirationPolicy: ClearEntireStack"
      Wrong: "ExpirationPolicy: RefreshDuration"
  en:
    Title: Overflow and expiry
    Text: |
      An application to a full stack **overflows**, and applies the `OverflowEffects`. That is how "the third hit
      freezes" is built. Mind the count: the limit of [Chill] is 2, because it is [the third](ogre.Frozen@2.5) that
      spills over.

      The stack then stays full, so every later hit freezes again, and the [ogre] never moves.
      `DenyOverflowApplication` refuses the hit that overflows, and with it `ClearStackOnOverflow` empties the stack.

      When time runs out, the `ExpirationPolicy` decides: `ClearEntireStack`, `RemoveSingleStackAndRefreshDuration`, or
      `RefreshDuration`, which never ends.
    Task: |
      Make a freeze use up the [Chill], so that the [mage] must build it again. And when she stops, let the stacks
      [wear off](ogre.Chill@5.9) one at a time.
    Hint: |
      Under `Stacking`, set both overflow switches to `true`; clearing works only together with denying. Then pick
      another policy.
    Afterword: |
      Build up, pay off, wear off, with no script at all. There is also `Independent`, which gives each stack a timer of
      its own.
    Unreal: |
      `OverflowEffects`, `bDenyOverflowApplication` and `bClearStackOnOverflow`, and the same three expiration policies.
      `Independent` is not among them.
    EX-GAS: |
      The same fields and the same three policies. Its manual gives the same warning: for a burst on the third stack,
      `limitCount` is 2.
  zh:
    Title: 溢出与到期
    Text: |
      向已满的堆叠再施加一次就会**溢出**，并施加 `OverflowEffects`。“第三下冰冻”就是这样做的。注意计数：[Chill] 的上限是 2，因为溢出的是[第三下](ogre.Frozen@2.5)。

      溢出后堆叠仍然是满的，于是之后每一下都会再次冰冻，[食人魔](ogre)再也动不了。`DenyOverflowApplication` 会拒绝溢出的那次施加；在此基础上，`ClearStackOnOverflow` 会清空堆叠。

      时间耗尽时由 `ExpirationPolicy` 决定去留：`ClearEntireStack`（全部清除）、`RemoveSingleStackAndRefreshDuration`（减一层并重新计时），或永不结束的 `RefreshDuration`。
    Task: |
      让冰冻消耗掉全部 [Chill]，[法师](mage)必须重新叠层。她停手之后，让层数一层一层地[消退](ogre.Chill@5.9)。
    Hint: |
      在 `Stacking` 下把两个溢出开关都设为 `true`，清空必须与拒绝一起使用。然后换一种到期策略。
    Afterword: |
      积累、爆发、消退，全程不用写脚本。另外还有 `Independent`，它让每一层各自计时。
    Unreal: |
      对应 `OverflowEffects`、`bDenyOverflowApplication` 和 `bClearStackOnOverflow`，到期策略也是同样三种，其中没有 `Independent`。
    EX-GAS: |
      字段相同，三种策略也相同。它的文档给出了同样的提醒：要在第三层爆发，`limitCount` 应当是 2。
