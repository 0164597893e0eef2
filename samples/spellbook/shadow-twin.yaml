# Title: Shadow Twin
# Mechanic: Copies and builds
Description: >
  A double that copies casts. For 6 s, a shadow casts
  each of its owner's spells from where it stands, for
  half the damage. Nothing can touch it.
Use: [Combat]

Abilities:
  ShadowTwin:
    Color: slateblue
    Icon: ghost
    Targeting: Point
    MainActions:
      - Summon: {Preset: Shadow, At: $POINT, Lifetime: 6}
    WhileOwned:
      Duration: Infinite
      Triggers:
        - Event: Event.Ability.Activated
          Condition: $EVENT.hasTag(Spell)
          Actions:
            - ActivateAbility:
                Unit: $SELF.summons
                Ability: $EVENT.ability
                Copy: true

  Spin:
    Color: slateblue
    Icon: tornado
    AssetTags: Spell
    Targeting: Self
    MainActions:
      - Damage:
          Target: $SELF.enemiesWithin(3)
          Amount: [100, 200]

Presets:
  Shadow:
    Icon: ghost
    Tags: [State.Untargetable]
    Effects:
      - Duration: Infinite
        Triggers:
          - Event: Event.Damage.Dealing
            Actions: [SetAmount: 50% * $AMOUNT]

Scenarios:
  Two blades:
    Duration: 8
    Units:
      ninja: {Abilities: {ShadowTwin: 1, Spin: 2}}
      between: {Position: [3, 0]}
      beyond: {Position: [8, 0]}
    Script:
      - {At: 0, Cast: ShadowTwin, Point: [6, 0]}
      - {At: 1, Every: 6, Cast: Spin}
    Expect:
      # The shadow casts at the ninja's level.
      - At: 1
        That:
          - $between.damageTaken == 200 + 100
          - $beyond.damageTaken == 100
      # By 7 s it has gone.
      - That: $between.damageTaken == 300 + 200
