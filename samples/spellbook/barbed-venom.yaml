# Title: Barbed Venom
# Mechanic: Damage over time
Description: >
  Poison stacks with independent timers. Each attack
  adds one, dealing 8 a second for its own 5 s. Past
  10, the oldest is replaced.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6

Abilities:
  BarbedVenom:
    Color: limegreen
    Icon: droplets
    Passive: true
    Triggers:
      - Event: Event.Attack.Hit
        Actions:
          - ApplyEffect:
              Target: $OTHER   # whoever was hit
              Effect: Venom

Effects:
  Venom:
    Color: limegreen
    Duration: 5
    Period: 1
    OnPeriod: [Damage: 8 * $STACKS]
    Stacking:
      LimitCount: 10
      ExpirationPolicy: Independent

Presets:
  Viper:
    Abilities: [BarbedVenom]
    Attributes: {ATK: 10}

Scenarios:
  Three bites wear off one by one:
    Duration: 9
    Units:
      viper: {Preset: Viper}
      foe:
        Position: [2, 0]
        Attributes: {MAX_HP: 200}
    Script:
      - {At: 0, Every: 1.5, Until: 3, Cast: Attack}
    Expect:
      # Three bites of 10, and beats of 8, 16 and 16.
      - {At: 3, That: $foe.damageTaken == 30 + 40}
      # They end at 0 + 5, 1.5 + 5 and 3 + 5 s.
      - {At: 4.9, That: $foe.stacks(Venom) == 3}
      - {At: 5, That: $foe.stacks(Venom) == 2}
      - {At: 6.5, That: $foe.stacks(Venom) == 1}
      - {At: 8, That: $foe.stacks(Venom) == 0}
      - That: $foe.damageTaken == 30 + 3 * 5 * 8

  Twelve bites, ten stacks:
    Units: {viper: {Preset: Viper}, foe: {}}
    Script:
      - {Every: 0.25, Until: 2.75, Cast: Attack}
    Expect:
      - {At: 2.75, That: $foe.stacks(Venom) == 10}
      # Those of 0 and 0.25 s were replaced, so the
      # first to end is that of 0.5 s.
      - {At: 5.4, That: $foe.stacks(Venom) == 10}
      - {At: 5.5, That: $foe.stacks(Venom) == 9}
      - {At: 7.7, That: $foe.stacks(Venom) == 1}
