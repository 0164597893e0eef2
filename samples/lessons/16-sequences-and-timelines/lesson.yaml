Lesson:
  Version: 2
  Gaps:
    - Solution: |
        - Buff:
            - {From: 0f, To: 45f, Effect: Poise}
      Start: ""
      Wrong: |
        - Buff:
            - {From: 0f, To: 90f, Effect: Poise}
  en:
    Title: Sequences and timelines
    Text: |
      There are two ways to lay an ability out in time.

      A **sequence**, like that of [Bash], is a list of steps with waits between them. It can branch, loop and wait for
      events, so it suits logic.

      A **timeline**, like that of [Cleave], pins things to frames on parallel tracks, so it suits a move that must match
      an animation. `45f` is 45 ticks, at 60 a second. A **mark** happens `At` one frame. A **clip** covers a stretch,
      `From` one frame `To` another, and is cleaned up even if the ability is cut short.

      A stun cancels abilities, so [the first cleave](knight.Cleave@1) never lands.
    Task: |
      Give [Cleave] super armour: hold [Poise] from its first frame until the blow lands, at `45f`. After that, the
      knight should be open to a stun.
    Hint: |
      Add a third track, `- Buff:`, and under it one clip: `- {From: ..., To: ..., Effect: Poise}`.
    Afterword: |
      [The first bash](knight.Stunned@1) is refused, and [the second](knight.Stunned@4) punishes his recovery. [Poise] is
      infinite, yet it lasts exactly as long as its clip.
    Unreal: |
      An ability spans time with Ability Tasks, such as `WaitDelay` and `PlayMontageAndWait`. Like a sequence here, they
      are ended when their ability ends.
    EX-GAS: |
      `TimelineAbility` has the six kinds of track that GasLab has, and an editor for them. Its Buff clip also holds an
      effect on the owner for the length of the clip.
  zh:
    Title: 序列与时间线
    Text: |
      在时间上编排一个技能，有两种方式。

      **序列**，如 [Bash]，是一串步骤，中间穿插等待。它可以分支、循环、等待事件，适合写逻辑。

      **时间线**，如 [Cleave]，把事情钉在并行轨道的某一帧上，适合必须与动画对齐的招式。`45f` 是 45 帧，每秒 60 帧。**标记**在 `At` 指定的那一帧发生；**片段**覆盖从 `From` 到 `To` 的一段，即使技能被打断也会被清理干净。

      眩晕会取消技能，所以[第一次劈砍](knight.Cleave@1)没能命中。
    Task: |
      给 [Cleave] 加上霸体：从第一帧到 `45f` 命中为止持有 [Poise]。在那之后，骑士应当可以被眩晕。
    Hint: |
      加上第三条轨道 `- Buff:`，再在它下面写一个片段：`- {From: ..., To: ..., Effect: Poise}`。
    Afterword: |
      [第一次猛击](knight.Stunned@1)被拒绝了，[第二次](knight.Stunned@4)则抓住了他的后摇。[Poise] 是无限效果，却恰好只持续一个片段那么久。
    Unreal: |
      技能靠 Ability Task 跨越时间，例如 `WaitDelay` 和 `PlayMontageAndWait`。与这里的序列一样，技能结束时它们也随之结束。
    EX-GAS: |
      `TimelineAbility` 有与 GasLab 相同的六种轨道，并配有编辑器。它的 Buff 片段同样是让技能持有者在片段期间持有一个效果。
