Lesson:
  Version: 2
  Gaps:
    - Solution: |
        - WaitEvent:
            Event: Event.Input.Released
            Timeout: 2
      Start: "- Wait: 1"
      Wrong: "- WaitEvent: Event.Input.Released"
    - Solution: "ActivatedBy: Event.Damage.Taken"
      Start: ""
      Wrong: "ActivatedBy: Event.Damage.Dealt"
  en:
    Title: Tasks and input
    Text: |
      Most of an ability's life is spent waiting: for time, for an animation, for the player. Each such wait is a
      **task**, which hands control back when its thing happens, and is dropped if the ability is cancelled.

      `Wait` is the simplest. `WaitEvent: {Event: NAME, Timeout: SECONDS}` waits for that event, or for at most that long,
      and then the sequence goes on. Input is an event too: a key that comes up sends its cast `Event.Input.Released`. [Draw] hits
      harder the longer it has run, but it takes no notice when the [archer] [lets go](@1).

      A key is not the only way to begin. An ability with `ActivatedBy` and an event's name is cast whenever that event is
      raised on its owner, at the other party, such as the attacker, and with its usual cost and cooldown.
    Task: |
      Make [Draw] shoot when she lets go, or after 2 seconds if she holds on. Then make [Kick] start by itself when she
      takes damage, which raises `Event.Damage.Taken`.
    Hint: |
      Replace the `Wait` with `- WaitEvent:`, and indent an `Event` and a `Timeout` under it. [Kick] needs one new line,
      beside its `Cooldown`.
    Afterword: |
      The [wolf] bites twice and is kicked once: [the second kick](archer.Kick@6) is on cooldown, like any cast. To hold
      the key yourself, play this fight from [the arena](#arena).
    Unreal: |
      Ability Tasks: `WaitDelay`, `WaitGameplayEvent`, `WaitInputRelease` and many more. Several run side by side, so a
      timeout is a second task. The ability runs until you call `EndAbility`. `ActivatedBy` is its Ability Triggers.
    EX-GAS: |
      Its tasks are marks and clips on a timeline, and do not wait. Your own input code calls `TryActivateAbility` and
      `TryEndAbility`, and a charge is counted in `AbilityTick`.
  zh:
    Title: 任务与输入
    Text: |
      技能的一生大半在等待：等时间，等动画，等玩家。每一次这样的等待都是一个**任务**（task）：等的事情发生时，它交还控制权；技能被取消时，它随之作废。

      最简单的是 `Wait`。`WaitEvent: {Event: 事件名, Timeout: 秒数}` 等待该事件，最多等这么久，之后序列继续。输入也是事件：松开按键时，对应的施放会收到 `Event.Input.Released`。[Draw] 运行得越久伤害越高，可[弓手](archer)[松手](@1)时它却毫无反应。

      按键并不是启动技能的唯一方式。给技能写上 `ActivatedBy` 和一个事件名，每当拥有者身上发生该事件，它就会朝事件的另一方（比如攻击者）施放，消耗和冷却照常计算。
    Task: |
      让 [Draw] 在她松手时射出；如果一直不松手，就在 2 秒后射出。再让 [Kick] 在她受到伤害时自动启动，对应的事件是 `Event.Damage.Taken`。
    Hint: |
      把 `Wait` 换成 `- WaitEvent:`，在它下面缩进写上 `Event` 和 `Timeout`。[Kick] 只需在 `Cooldown` 旁边加一行。
    Afterword: |
      [狼](wolf)咬了两口，只挨了一脚：[第二脚](archer.Kick@6)和普通施放一样还在冷却。想亲手按住按键，就从[战场](#arena)上场试玩。
    Unreal: |
      对应 Ability Task：`WaitDelay`、`WaitGameplayEvent`、`WaitInputRelease` 等等。多个任务可以并行，所以超时就是再开一个任务。技能会一直运行到你调用 `EndAbility`。`ActivatedBy` 对应它的 Ability Triggers。
    EX-GAS: |
      它的任务是时间线上的标记和片段，不会等待。由你自己的输入代码调用 `TryActivateAbility` 和 `TryEndAbility`，蓄力则在 `AbilityTick` 里计时。
