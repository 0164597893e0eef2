# Who acts first, and what units start with.
Effects:
  Belt: {Duration: Infinite, AddAttributes: {MAX_HP: 500, MAX_MANA: 50}}
Abilities:
  Tough: {Passive: true, MainActions: [ApplyEffect: {Effect: {Duration: Infinite, BonusAttributes: {MAX_HP: 100%}}}]}
  Count:
    Passive: true
    MainActions:
      - FindSkillTarget: {Team: $ALL}
      - SetVariable: {Name: Seen, Value: $SKILL_TARGET.count}
  Smite: {Cooldown: 99, MainActions: [Damage: 1000]}
  Call: {Targeting: Self, MainActions: [Summon: wolf]}
UnitVariables: {Seen: 0}
Presets:
  wolf: {}
  Duellist: {Abilities: [Smite], Rotation: [Smite]}
Scenarios:
  Seed 1 keeps the written order:
    Units: {a: {Preset: Duellist}, b: {Preset: Duellist}}
    Expect: [That: [$a.alive, not $b.alive]]
  Each of three enemies acts first equally often:
    Duration: 0
    Units:
      a: {Preset: Duellist, Team: A, Position: [-1, 0]}
      b: {Preset: Duellist, Team: B, Position: [1, 0]}
      c: {Preset: Duellist, Team: C, Position: [0, 9]}
    Measures: {FirstFalls: not $a.alive, SecondFalls: not $b.alive}
    Balance:
      - {Measure: FirstFalls, AtLeast: 78%, AtMost: 89%, Runs: 600}
      - {Measure: SecondFalls, AtLeast: 78%, AtMost: 89%, Runs: 600}
  A tie for the nearest falls either way:
    Duration: 0
    Units:
      a: {Preset: Duellist}
      left: {Position: [0, 3]}
      right: {Position: [0, -3]}
    Measures: {Left: $left.alive}
    Balance: [{Measure: Left, AtLeast: 44%, AtMost: 56%, Runs: 600}]
  A passive finds the units that are written after its own:
    Units: {a: {Abilities: [Count]}, b: {}, c: {Abilities: [Count]}}
    Expect: [That: [$a.Seen == $c.Seen, $a.Seen >= 2]]
  Every pool is full after effects and passives:
    Units: {a: {Effects: [Belt], Abilities: [Tough]}}
    Expect: [{At: 0, That: [$a.HP == 3000, $a.MANA == 150]}]
  A written start may use the room that an effect makes:
    Units: {a: {Effects: [Belt], Attributes: {HP: 1200}}}
    Expect: [{At: 0, That: [$a.HP == 1200, $a.MAX_HP == 1500]}]
  A maximum that rises later does not fill:
    Units: {a: {}}
    Script: [{At: 0, Apply: Belt}]
    Expect: [That: $a.HP == 1000]
  Mana that is written alone raises its maximum too:
    Units: {a: {Attributes: {MANA: 400}}}
    Expect: [That: [$a.MANA == 400, $a.MAX_MANA == 400]]
  Teams forgive case and separators:
    Units: {a: {Team: Night Watch}, b: {Team: night_watch}, c: {Team: RED}, d: {}}
    Expect: [That: [not $a.isEnemy($b), not $c.isEnemy($d), $a.isEnemy($c)]]
