Tables: {Mage: mage.csv}
Abilities:
  Lance: {MainActions: [Damage: $Mage.Lance]}
Presets:
  Mage: {Attributes: $Mage, Abilities: [Lance]}
Scenarios:
  Once:
    Duration: 0
    Units: {mage: {Preset: Mage}, foe: {}}
    Script: [Cast: Lance]
    Measures: {Dealt: $mage.damageDealt, Share: $mage.damageDealt / $mage.MAX_HP}
