# A blow's mean is (Flat + Ratio × MATK) × (1 + Crit × (Big − 1)) = 200.
Abilities:
  Hit:
    Range: 10
    Charges: 2
    Cooldown: 1
    DataTable: {Crit: 25%, Big: 2, Plain: 60 + 50% * $MATK}
    MainActions:
      - If:
          Condition: chance($Crit)
          Then: [Damage: $Plain * $Big]
          Else: [Damage: $Plain]
Scenarios:
  Once:
    Duration: 0
    Units:
      hero: {Abilities: [Hit], Attributes: {MATK: 200}}
      foe: {}
    Script: [Cast: Hit]
    Measures: {Dealt: $hero.damageDealt}
