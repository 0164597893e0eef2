# It is aimed at a point, and searches around the caster.
Abilities:
  Blast: {Targeting: Point, MainActions: [FindSkillTarget: {Circle: 3}, Damage: {Target: $SKILL_TARGET, Amount: 100}]}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Abilities: [Blast]}, wolf: {Position: [8, 0]}}
    Script: [Cast: Blast]
    Expect: [That: $wolf.HP == 900]
