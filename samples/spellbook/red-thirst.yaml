# Title: Red Thirst
# Mechanic: Passives and procs
Description: >
  Lifesteal. Attacks heal 20% of the damage that gets
  through. Overheal becomes a shield of up to 150.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6

Abilities:
  RedThirst:
    Color: crimson
    Icon: droplet
    Passive: true
    WhileOwned: {AddAttributes: {LIFESTEAL: 20%}}
    Triggers:
      # $EXCESS is the healing that had no room.
      - Event: Event.Heal.Taken
        Condition: >
          $EVENT.hasTag(Lifesteal) and $EXCESS > 0
        Actions:
          - ApplyEffect:
              Effect: BloodShield
              SetByCaller: {Overheal: $EXCESS}

Effects:
  BloodShield:
    Color: crimson
    Icon: shield
    Duration: Infinite
    Stacking: Refresh
    Shield: >
      min(150, $HOLDER.shield + setByCaller(Overheal))

Presets:
  Vampire:
    Abilities: [RedThirst]
    Attributes: {ATK: 400, HP: 900}

Scenarios:
  Drinking past full:
    Units:
      vampire: {Preset: Vampire}
      guard:
        Position: [2, 0]
        Attributes: {MAX_HP: 2000, ARMOR: 100}
    Script:
      - {At: 1, Every: 1, Until: 7, Cast: Attack}
      - {At: 8, Unit: guard, Actions: [Damage: 200]}
    Expect:
      # Armour halves 400 to 200, and 20% is 40.
      - {At: 1, That: $vampire.HP == 940}
      # 900 + 3 × 40 is 20 too many.
      - At: 3
        That:
          - $vampire.HP == 1000
          - $vampire.shield == 20
      - {At: 6, That: $vampire.shield == 20 + 3 * 40}
      - {At: 7, That: $vampire.shield == 150}
      - {At: 8, That: $vampire.HP == 950}  # 200 - 150

  Only attacks, and only their overheal:
    Duration: 3
    Units: {vampire: {Preset: Vampire}, foe: {}}
    Script:
      - {At: 1, Actions: [Damage: 100]}
      - {At: 2, Target: vampire, Actions: [Heal: 500]}
    Expect:
      - {At: 1, That: $vampire.HP == 900}
      - {At: 2, That: $vampire.shield == 0}
