Description: Presets, units, commands and the tallies that expectations read.
AttributeSets:
  Pack:
    Script:
      - At: 0
        Apply: Sleep
      - At: 1
        Apply: Wet
      - At: 2
        Apply: Sleep
        Result: Refused
    RANK: 0
UnitVariables:
  MOOD: 1
Scenarios:
  S:
    Units:
      hero: {}
    Script:
      - At: 2
        Remove: Fur
      - At: 1
        Apply: Fur
    Expect:
      - At: 2
        That: $hero.ARMOR == 0
      - At: 1
        That: $hero.ARMOR == 1
other.yaml
Effects:
  Fur:
    Duration: Infinite
    AddAttributes:
      ARMOR: $LEVEL
