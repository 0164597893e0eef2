Abilities:
  Bolt:
    DataTable: {Base: 5, Crit: 0%}
    MainActions:
      - Damage: $Base + 80% * $MATK
      - Damage: >
          10 +
          $Base - $Base
      - Damage: $Base - $Base
          + 5
      - Damage: 0
      - Kill: {When: chance($Crit)}
Presets: {wolf: {}}
Scenarios:
  Hit:
    Duration: 0
    Units: {hero: {Abilities: [Bolt]}, troll: {}, ogre: {Attributes: {MAX_HP: 1000}}}
    Script: [{Cast: Bolt, Target: ogre}]
    Measures: {Dealt: $hero.damageDealt, Health: $troll.HP}
  Pack:
    Duration: 0
    Units: {hero: {}, "wolf#1": {}}
    Script: [Actions: [Summon: wolf]]
