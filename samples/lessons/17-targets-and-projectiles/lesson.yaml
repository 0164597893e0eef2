Lesson:
  Version: 2
  Gaps:
    - Solution: |
        - FindSkillTargetInRange:
            Team: $ENEMY
            Circle: {Radius: 3}
      Start: |
        - FindSkillTargetInRange:
            Team: $ALL
            Circle: {Radius: 5}
      Wrong: |
        - FindSkillTargetInRange:
            Team: $ALL
            Circle: {Radius: 3}
    - Solution: "Target: $SKILL_TARGET"
      Start: "Target: $TARGET"
      Wrong: "Target: $SELF"
  en:
    Title: Targets and projectiles
    Text: |
      Damage and effects go to somebody. Unless the action has a `Target`, that is `$TARGET`: whom the cast was aimed at.

      A **projectile** carries actions to another place and time. [Fireball] is over as soon as the ball leaves, and the
      ball flies on. When [it hits](@1.5), `OnProjectileHit` runs, with the unit that it struck as `$TARGET`.

      A **search** picks units by `Team` and by shape: a `Circle`, `Box` or `Cone`, here centred on the ball. It does
      nothing to them. It only leaves the group in `$SKILL_TARGET`, and an action aimed at a group runs once for each.
    Task: |
      The blast is drawn, but only the [orc] is hurt. Make it damage every enemy within 3 m: the [goblin] too, but not
      the far [archer], nor your own [knight].
    Hint: |
      Make the `Target` of `Damage` the group that was found. Then see who is caught, and mend the search's `Team` and
      `Radius`.
    Afterword: |
      Drag the units about in [the arena](#arena) to test the edge. With `MaxCount` and `Sort: Nearest`, the same search
      picks the next link of a chain lightning.
    Unreal: |
      The `WaitTargetData` task spawns a targeting actor, and waits for it to give target data. For a projectile, it is
      common for the ability to make an effect's spec and hand it over, to be applied on impact.
    EX-GAS: |
      A `TargetCatcher` finds whom a timeline's effects go to: `CatchSelf`, `CatchTarget`, `CatchAreaBox2D` or
      `CatchAreaCircle2D`. A timeline in GasLab has a `Catcher` for the same job.
  zh:
    Title: 目标与投射物
    Text: |
      伤害和效果总要有作用对象。动作没写 `Target` 时，对象就是 `$TARGET`：本次施放瞄准的单位。

      **投射物**把动作带到别的地点和时间。火球一出手，[Fireball] 就结束了，火球则继续飞行。[命中](@1.5)时执行 `OnProjectileHit`，此时的 `$TARGET` 是被击中的单位。

      **搜索**按 `Team` 和形状挑选单位，形状可以是 `Circle`、`Box` 或 `Cone`，这里以火球为中心。搜索本身不对它们做任何事，只是把这组单位存入 `$SKILL_TARGET`；以一组单位为目标的动作，会对每个单位各执行一次。
    Task: |
      爆炸范围画出来了，受伤的却只有[兽人](orc)。让它伤害 3 米内的所有敌人：包括[哥布林](goblin)，但不包括远处的[弓手](archer)和己方的[骑士](knight)。
    Hint: |
      把 `Damage` 的 `Target` 改为搜索到的那组单位。看看谁被波及，再修正搜索的 `Team` 和 `Radius`。
    Afterword: |
      在[战场](#arena)上拖动单位，试试范围的边缘。加上 `MaxCount` 和 `Sort: Nearest`，同样的搜索就能为闪电链挑选下一个目标。
    Unreal: |
      `WaitTargetData` 任务会生成一个负责选目标的 Actor，并等待它给出目标数据。对于投射物，常见的做法是由技能创建效果的 Spec 交给它，命中时再施加。
    EX-GAS: |
      `TargetCatcher` 负责为时间线上的效果寻找对象：`CatchSelf`、`CatchTarget`、`CatchAreaBox2D` 或 `CatchAreaCircle2D`。GasLab 的时间线用 `Catcher` 做同样的事。
