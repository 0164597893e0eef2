# Where units stand and face when the scenario does not say.
Abilities:
  Melee: {Range: 1.5, MainActions: [WaitCastPoint, Damage: 250, WaitRecoverTime]}
  Cleave:
    Targeting: Self
    MainActions: [Wait: 0.5, FindSkillTarget: {Cone: {Radius: 6, Angle: 90}}, Damage: {Target: $SKILL_TARGET, Amount: 500}]
Presets:
  Brawler: {Abilities: [Melee], Rotation: [Melee]}
  Cleaver: {Abilities: [Cleave], Rotation: [Cleave]}
Scenarios:
  With one side acting, the first unit faces a row of the rest:
    Duration: 0
    Units: {a: {Preset: Cleaver}, pal: {Team: Blue}, foe: {}}
    Expect: [That: [$pal.x == 5, $foe.y == 2, $foe.ahead(1).x == 6]]
  In a fight each team has a row, and faces the other:
    Duration: 0
    Units: {a: {Preset: Cleaver}, pal: {Team: Blue}, foe: {Preset: Cleaver}, shy: {Facing: 0}}
    Expect: [That: [$pal.x == 0, $pal.y == 2, $foe.y == 0, $a.ahead(1).x == 1, $foe.ahead(1).x == 4, $shy.ahead(1).x == 6]]
  Equal teams are even:
    Duration: 12
    Units: {a: {Preset: Brawler, Count: 3, Team: Blue}, b: {Preset: Brawler, Count: 3, Team: Red}}
    Measures: {Lead: "if($a1.alive or $a2.alive or $a3.alive, 1, 0) - if($b1.alive or $b2.alive or $b3.alive, 1, 0)"}
    Balance: [{Measure: Lead, AtLeast: -0.15, AtMost: 0.15, Runs: 400}]
  So are cones:
    Duration: 2
    Units: {a: {Preset: Cleaver}, b: {Preset: Cleaver}}
    Balance: [{Measure: Red.winRate, AtLeast: 43%, AtMost: 57%, Runs: 400}]
  And three teams:
    Duration: 12
    Units: {a: {Preset: Brawler, Team: A}, b: {Preset: Brawler, Team: B}, c: {Preset: Brawler, Team: C}}
    Balance:
      - {Measure: A.winRate, AtLeast: 26%, AtMost: 41%, Runs: 400}
      - {Measure: C.winRate, AtLeast: 26%, AtMost: 41%, Runs: 400}
