# A summon that dies and is revived counts toward the Limit again.
Presets:
  Wolf: {}
Abilities:
  Call:
    Targeting: Self
    MainActions:
      - Summon: {Preset: Wolf, Limit: 1, As: First}
      - Kill: $First
      - Summon: {Preset: Wolf, Limit: 1}
      - Revive: {Target: $First}
      - Summon: {Preset: Wolf, Limit: 1}
      - FindSkillTarget: {Team: $ALLY, Exclude: $SELF}
      - ModifyAttribute: {Target: $SELF, Attribute: ATK, Operation: Override, Magnitude: $SKILL_TARGET.count}
Scenarios:
  One wolf:
    Units: {hero: {Abilities: [Call]}}
    Script: [Cast: Call]
    Expect: [That: $hero.ATK == 1]
