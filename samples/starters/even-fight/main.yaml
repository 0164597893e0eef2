# Title: An Even Fight
# Mechanic: Balance
Description: >
  A mage whose numbers are a spreadsheet's, and who
  loses at every level. Open Balance, and solve one
  factor on her Lance column.
Tables: {Mage: Mage.csv}

Abilities:
  Lance:
    Description: >
      Deals {$Mage.Lance} (+{50% * $MATK}) damage.
    Color: deepskyblue
    Icon: zap
    Cooldown: 1
    MainActions:
      - Damage: $Mage.Lance + 50% * $MATK

  Maul:
    Description: A wild swing that feeds the ogre.
    Color: tomato
    Icon: hammer
    MainActions:
      - Wait: 0.5
      - Damage: $ATK * random(50%, 150%)
      - Heal: {Target: $SELF, Amount: 50% * $RESULT}
      - Wait: 0.5

Presets:
  Mage:
    Icon: wand
    Attributes: $Mage
    Abilities: [Lance]
    Rotation: [Lance]
  Ogre:
    Icon: skull
    Attributes:
      MAX_HP: 800/1000/1200/1400/1600
      ATK: 60/75/90/105/120
    Abilities: [Maul]
    Rotation: [Maul]

Scenarios:
  Duel:
    Duration: 30
    Units:
      mage: {Preset: Mage}
      ogre: {Preset: Ogre}
    Balance:
      - {Measure: timeToKill, AtMost: 12, Runs: 100}
