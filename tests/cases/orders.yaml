# A script's Walk, Stop, Control and Release; summons by name; and Training.
Use: [Combat]

Abilities:
  Zap: {Cooldown: 1, Cost: {MANA: 40}, MainActions: [Damage: {Amount: 10, Type: PURE}]}
  Chant: {Targeting: Self, MainActions: [Wait: 1]}
  Finisher: {MainActions: [Damage: {Amount: 700, Type: PURE}]}
  Bow:
    Targeting: Point
    MainActions:
      - Wait: 0.25
      - WaitEvent: {Event: Event.Input.Released, Timeout: 2}
      - FindSkillTargetInRange: {Circle: {Center: $POINT, Radius: 1}}
      - Damage: {Target: $SKILL_TARGET, Amount: 100 * $ELAPSED, Type: PURE}
  Sling:
    MainActions:
      - WaitEvent: Event.Input.Released
      - Damage: {Amount: 7, Type: PURE}
  Whistle: {Targeting: Self, MainActions: [Summon: {Preset: Wolf, At: [0, 3]}]}
  Shout: {Targeting: Self, MainActions: [SendEvent: Event.Input.Released]}

Presets:
  Wolf: {Abilities: [Zap], Rotation: [Zap]}

Scenarios:
  A walk goes at the unit's speed, and ends where it is bound:
    Units: {hero: {}}
    Script: [Walk: [10, 0]]
    Expect:
      - {At: 1, That: $hero.x == 5}
      - {At: 3, That: $hero.x == 10}

  Stop ends a walk, and another walk turns it:
    Units: {hero: {}}
    Script:
      - {At: 0, Walk: [100, 0]}
      - {At: 1, Walk: [5, 100]}
      - {At: 2, Stop: false}
      - {At: 3, Stop: true}
    Expect: [That: [$hero.x == 5, $hero.y == 10]]

  A walk goes round a wall:
    Units: {hero: {}}
    Walls: [{From: [3, -2], To: [3, 2]}]
    Script: [Walk: [6, 0]]
    Expect:
      - {At: 1.2, That: $hero.x < 6}
      - {At: 2, That: [$hero.x == 6, $hero.y == 0]}

  A walk waits while its unit is busy or rooted, and then goes on:
    Units: {hero: {Abilities: [Chant]}}
    Script:
      - {At: 0, Walk: [100, 0]}
      - {At: 1, Cast: Chant}
      - {At: 3, Apply: Root}
    Expect:
      - {At: 2, That: $hero.x == 5}
      - {At: 4, That: $hero.x == 10}
      - {At: 5, That: $hero.x == 15}

  A rotation waits for a walk:
    Units: {hero: {Abilities: [Zap], Rotation: [Zap]}, foe: {}}
    Script: [Walk: [0, 5]]
    Expect:
      - {At: 0.95, That: $foe.damageTaken == 0}
      - {At: 1, That: $foe.damageTaken == 10}

  Control sets a rotation aside until it is given back:
    Units: {hero: {Abilities: [Zap], Rotation: [Zap]}, foe: {}}
    Script: [Control: true, {At: 2, Control: false}]
    Expect:
      - {At: 1.9, That: $foe.damageTaken == 0}
      - {At: 2, That: $foe.damageTaken == 10}

  An effect's rotation outranks a script:
    Units: {hero: {}, foe: {Position: [20, 0]}}
    Script:
      - Control: true
      - Walk: [-100, 0]
      - {Unit: foe, Apply: Charm, Target: hero}
    Expect:
      - {At: 1, That: $hero.x == 5}
      - {At: 3, That: $hero.x == -5}

  A release is aimed where it says:
    Units: {hero: {Abilities: [Bow]}, first: {Position: [5, 0]}, second: {Position: [0, 5]}}
    Script:
      - {At: 0, Cast: Bow, Point: [5, 0]}
      - {At: 1, Release: Bow, Point: [0, 5]}
    Expect: [That: [$first.damageTaken == 0, $second.damageTaken == 100, $hero.facing == 90]]

  A release with no aim keeps the cast's, and one with no cast does nothing:
    Units: {hero: {Abilities: [Bow]}, near: {Position: [2, 0]}, far: {Position: [9, 0]}}
    Script:
      - {At: 0, Release: Bow}
      - {At: 0, Cast: Bow, Point: [9, 0]}
      - {At: 1.5, Release: Bow}
    Expect: [That: [$near.damageTaken == 0, $far.damageTaken == 150]]

  A release that comes before the wait is heard when that begins:
    Units: {hero: {Abilities: [Bow]}, foe: {}}
    Script: [Cast: Bow, {At: 0.1, Release: Bow}]
    Expect: [That: $foe.damageTaken == 25]

  Only the ability that is released hears it:
    Units: {hero: {Abilities: [Bow, Sling]}, foe: {}}
    Script: [Cast: Bow, Cast: Sling, {At: 1, Release: Sling}]
    Expect:
      - {At: 1, That: $foe.damageTaken == 7}
      - {At: 3, That: $foe.damageTaken == 7 + 225}

  The event can also be sent like any other:
    Units: {hero: {Abilities: [Sling, Shout]}, foe: {}}
    Script: [Cast: Sling, {At: 1, Cast: Shout}]
    Expect: [{At: 1, That: $foe.damageTaken == 7}]

  A unit walks with a bow drawn, and keeps its aim:
    Units: {hero: {Abilities: [Bow]}, foe: {}}
    Script: [Cast: Bow, Walk: [0, 100]]
    Expect: [{At: 1.25, That: [$hero.y == 5, $hero.facing == 0]}]

  A summon is commanded and aimed at by its name:
    Duration: 3
    Units: {hero: {Abilities: [Whistle]}, foe: {Abilities: [Zap]}}
    Script:
      - {At: 0, Unit: foe, Cast: Zap, Target: Wolf#1, Result: FailOtherReason}
      - {At: 0, Cast: Whistle}
      - {At: 0, Unit: Wolf#1, Control: true}
      - {At: 1, Unit: foe, Cast: Zap, Target: Wolf#1, Result: Success}
      - {At: 2, Unit: Wolf#1, Cast: Zap, Result: Success}
    Expect: [That: [$hero.damageTaken == 0, $foe.damageDealt == 10, $foe.damageTaken == 10]]

  In training nobody dies or fights back, and casts are free:
    Training: true
    Units:
      hero: {Abilities: [Zap, Finisher]}
      dummy: {Abilities: [Zap], Rotation: [Zap]}
    Script:
      - {At: 0, Cast: Zap, Every: 0.1, Until: 0.4, Result: Success}
      - {At: 1, Cast: Finisher}
      - {At: 2, Cast: Finisher}
      - {At: 3, Actions: [Kill]}
    Expect:
      - {At: 1, That: [$dummy.HP == 250, $hero.MANA == 100]}
      - {At: 2, That: [$dummy.alive, $dummy.HP == 1000]}
      - That: [$dummy.alive, $dummy.HP == 1000, $hero.damageTaken == 0]
