# Title: Cornered Beast
# Mechanic: Passives and procs
Description: >
  A live formula. Gains 1% attack speed for each 1% of
  missing health, up to 70%.
Use: [Combat]

Abilities:
  CorneredBeast:
    Color: tomato
    Icon: cat
    Passive: true
    MainActions:
      - ApplyEffect: {Effect: Frenzy, UntilEnd: true}

Effects:
  Frenzy:
    Color: tomato
    Icon: chevrons-up
    Duration: Infinite
    DataTable: {Most: 70%}
    # A held modifier is always up to date, so this
    # needs no trigger and no period.
    BonusAttributes:
      ATTACK_SPEED: min($Most, 1 - $HP / $MAX_HP)

Scenarios:
  Faster with every wound:
    Duration: 12
    Units:
      beast:
        Abilities: [CorneredBeast]
        Attributes: {ATK: 40}
        Rotation: [Attack]
      hunter:
        Position: [2, 0]
        Attributes: {MAX_HP: 2000}
    Script:
      - At: 2
        Every: 2
        Until: 8
        Unit: hunter
        Actions: [Damage: 225]
      - {At: 10, Target: beast, Actions: [Heal: 500]}
    Expect:
      - {At: 1, That: $beast.ATTACK_SPEED == 1}
      # Each wound is 225 / 1000 = 22.5%.
      - {At: 2, That: $beast.ATTACK_SPEED == 1.225}
      - {At: 6, That: $beast.ATTACK_SPEED == 1.675}
      # 90% is missing, but 70% is the most.
      - {At: 8, That: $beast.ATTACK_SPEED == 1.7}
      # Healed to 600, so 40% is missing.
      - {At: 10, That: $beast.ATTACK_SPEED == 1.4}
