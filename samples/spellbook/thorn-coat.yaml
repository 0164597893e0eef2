# Title: Thorn Coat
# Mechanic: Defence
Description: >
  Reflect. For 4.5 s, returns 80% of the damage
  taken, before mitigation. What it returns cannot be
  reflected or lifesteal.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6

Abilities:
  ThornCoat:
    Color: seagreen
    Icon: sprout
    Targeting: Self
    MainActions: [ApplyEffect: Thorns]

Effects:
  Thorns:
    Color: seagreen
    Duration: 4.5
    Stacking: Refresh
    Triggers:
      - Event: Event.Damage.Taken
        Condition: not $EVENT.hasTag(Reflected)
        Actions:
          - Damage:
              Target: $OTHER       # who struck
              Amount: 80% * $RAW   # before armour
              Tags: Reflected      # for others to see

  # Unlike LIFESTEAL, this one is for skills too.
  Lifesteal:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Dealt
        Condition: not $EVENT.hasTag(Reflected)
        Actions: [Heal: 50% * $AMOUNT]

Scenarios:
  Hitting a hedge:
    Duration: 7
    Units:
      druid:
        Abilities: [ThornCoat]
        Attributes: {ARMOR: 100}
      bandit: {Position: [2, 0]}
    Script:
      - {At: 1.5, Cast: ThornCoat}
      - At: 1
        Every: 1
        Until: 6
        Unit: bandit
        Cast: Attack
    Expect:
      # Armour halves 100, yet 80% × 100 comes back.
      - At: 2
        That:
          - $druid.damageTaken == 2 * 50
          - $bandit.damageTaken == 80
      # It ends at 1.5 + 4.5 = 6 s, before that blow.
      - {At: 5, That: $druid.remaining(Thorns) == 1}
      - That: $bandit.damageTaken == 4 * 80

  Two coats, and lifesteal:
    Duration: 3
    Units:
      druid: {Effects: [Thorns, Lifesteal]}
      rival: {Effects: [Thorns]}
    Script:
      - {At: 1, Unit: rival, Cast: Attack}
      - {At: 2, Cast: Attack}
    Expect:
      # 100 one way, 80 back, and there it stops.
      - At: 1
        That: [$druid.HP == 900, $rival.HP == 920]
      # His own attack does heal him: 50% × 100.
      - {At: 2, That: $druid.HP == 900 + 50 - 80}
