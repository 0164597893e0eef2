# Title: Soak and Spark
# Mechanic: Channels and combos
Description: >
  Elemental reactions. Water leaves Wet for 8 s. Fire
  on Wet deals 1.5 times as much, and ice freezes for
  2 s; either uses it up.
Use: [Combat]

# The spells only say what element they are.
Abilities:
  Water:
    Color: dodgerblue
    Icon: droplets
    MainActions: [ApplyEffect: Wet]
  Fire:
    Color: orangered
    AssetTags: Element.Fire
    MainActions: [Damage: 100]
  Ice:
    Color: lightblue
    AssetTags: Element.Ice
    MainActions: [Damage: 40]

# The reactions live in Wet, so they work for any
# fire or ice that is added later.
Effects:
  Wet:
    Color: dodgerblue
    Duration: 8
    Stacking: Refresh
    Triggers:
      - Event: Event.Damage.Taking
        Condition: $EVENT.hasTag(Element.Fire)
        Actions:
          - SetAmount: 1.5 * $AMOUNT
          - PlayCue: Steam
          - RemoveEffect   # itself
      - Event: Event.Damage.Taken
        Condition: $EVENT.hasTag(Element.Ice)
        Actions:
          - ApplyEffect:
              Target: $HOLDER
              Effect: Frozen
          - RemoveEffect

  Frozen:
    Extends: Stun
    Icon: snowflake
    Color: lightblue
    Duration: 2
    GrantedTags: State.Stunned.Frozen

Presets:
  Mage: {Abilities: [Water, Fire, Ice]}

Cues:
  Steam:
    Text: Steam
    Look: Smoke
    Color: silver
    Size: 1.5

Scenarios:
  Steam, then frost:
    Duration: 9
    Units: {mage: {Preset: Mage}, foe: {}}
    Script:
      - {At: 0.5, Cast: Water}
      - {At: 1.5, Cast: Fire}
      - {At: 2.5, Cast: Fire}
      - {At: 3.5, Cast: Water}
      - {At: 4.5, Cast: Ice}
      - {At: 7.5, Cast: Ice}
    Expect:
      - {At: 1.5, That: $foe.damageTaken == 150}
      # Dry again, so the second fire is plain.
      - {At: 2.5, That: $foe.damageTaken == 150 + 100}
      - At: 4.5
        That:
          - $foe.damageTaken == 250 + 40
          - $foe.hasTag(State.Stunned)
          - $foe.remaining(Frozen) == 2
          - $foe.stacks(Wet) == 0
      - {At: 7.5, That: $foe.stacks(Frozen) == 0}

  It dries in 8 s:
    Units: {mage: {Preset: Mage}, foe: {}}
    Script:
      - {At: 0, Cast: Water}
      - {At: 8, Cast: Fire}
    Expect:
      - {At: 7.9, That: $foe.stacks(Wet) == 1}
      - That: $foe.damageTaken == 100
