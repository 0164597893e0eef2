# Phasing, knock-downs, takedowns, the strength of a held slow, and casts that were triggered.
Use: [Combat]
Effects:
  Wraith: {Duration: Infinite, GrantedTags: State.Phased}
  Juggernaut: {Duration: Infinite, GrantedTags: State.Unstoppable}
  Cold: {Duration: Infinite, Aura: {Radius: 9, Team: $ENEMY, Effect: Slow, SetByCaller: {Slow: 2% * $TARGET.level}}}
Abilities:
  Dash: {Targeting: Self, MainActions: [Move: {To: [10, 0], Speed: 10}]}
  Trip: {MainActions: [StopMove]}
  Tar:
    MainActions: [CreateArea: Pit]
    Areas: {Pit: {Circle: 2, Duration: 3, Effect: Slow, SetByCaller: {Slow: 80%}}}
  Hunger:
    Passive: true
    WhileOwned: Takedowns
    Triggers: [{Event: Event.Takedown, Actions: [ModifyAttribute: {Attribute: ATK, Magnitude: $OTHER.level}]}]
  Vow: {Condition: not $TRIGGERED, MainActions: [Damage: 1]}
  Zap:
    MainActions: [CreateProjectile: Spark]
    Projectiles: {Spark: {MoveSpeed: 10, OnProjectileHit: [Damage: "if($TRIGGERED, 5, 50)"]}}

Scenarios:
  The phased dash and walk through walls:
    Duration: 2
    Walls: [{From: [5, -9], To: [5, 9]}]
    Units:
      solid: {Position: [0, 0], Abilities: [Dash]}
      ghost: {Position: [0, 0], Abilities: [Dash], Effects: [Wraith]}
      walker: {Position: [0, 1], Effects: [Wraith], Rotation: [Walk: [8, 1]]}
    Script: [{Unit: solid, Cast: Dash}, {Unit: ghost, Cast: Dash}]
    Expect: [That: [$solid.x < 5, $ghost.x == 10, $walker.x == 8, $walker.y == 1]]
  A knock-down ends a dash, unless it is unstoppable:
    Units:
      guard: {Position: [5, 5], Abilities: [Trip]}
      a: {Position: [0, 0], Abilities: [Dash]}
      b: {Position: [0, 0], Abilities: [Dash], Effects: [Juggernaut]}
    Script:
      - {Unit: a, Cast: Dash}
      - {Unit: b, Cast: Dash}
      - {At: 0.5, Cast: Trip, Target: a}
      - {At: 0.5, Cast: Trip, Target: b}
    Expect: [{At: 0.5, That: not $a.isActive(Dash)}, {At: 2, That: [$a.x == 5, $b.x == 10]}]
  An area and an aura say how strong their slow is:
    Units: {a: {Abilities: [Tar], Effects: [Cold]}, b: {Level: 5}}
    Script: [{At: 1, Cast: Tar}]
    Expect:
      - {At: 0.5, That: $b.MOVE_SPEED == 4.5}
      - {At: 3.5, That: $b.MOVE_SPEED == 1}
      - {At: 4, That: $b.MOVE_SPEED == 4.5}
  A takedown is a kill, or a recent hit:
    Units:
      a: {Abilities: [Hunger]}
      slain: {Level: 1}
      helped: {Level: 2}
      forgotten: {Level: 4}
      untouched: {Level: 8}
    Script:
      - Actions: [Damage: {Target: $slain, Amount: 5000}, Damage: {Target: "list($helped, $forgotten)", Amount: 1}]
      - {At: 9, Unit: untouched, Actions: [Kill: $helped]}
      - {At: 11, Unit: untouched, Actions: [Kill: $forgotten, Kill: $SELF]}
    Expect: [{At: 0, That: $a.ATK == 101}, {At: 9, That: $a.ATK == 103}, {At: 11, That: $a.ATK == 103}]
  A cast knows that it was triggered, in its condition and once it is over:
    Units: {a: {Abilities: [Vow, Zap]}, b: {}}
    Script:
      - Actions: [ActivateAbility: Vow, ActivateAbility: {Ability: Vow, Copy: true}, ActivateAbility: Zap]
      - {At: 1, Cast: Vow}
      - {At: 1, Cast: Zap}
    Expect: [{At: 0.9, That: $b.HP == 995}, {At: 2, That: $b.HP == 944}]
