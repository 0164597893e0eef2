# A search that only the dead can meet looks among the dead.
Abilities:
  Raise: {Targeting: Self, MainActions: [FindSkillTarget: {Team: $ALLY, Where: not $IT.alive}, Revive: {Target: $SKILL_TARGET}]}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Abilities: [Raise]}, pal: {Team: Blue}}
    Script: [Actions: [Kill: $pal], {At: 0.5, Cast: Raise}]
    Expect: [That: $pal.alive]
