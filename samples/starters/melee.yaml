# Title: Melee Attack
# Mechanic: Skill files
Description: >
  The simplest skill: wind up, hit, recover. It grows
  with level and attack, and quickens with attack
  speed.
Use: [Combat]

# A skill file has one ability's fields at its top
# level. The ability is named after the file.
Color: orange
Icon: sword
AssetTags: Attack    # a disarm stops it
Range: 2

DataTable:
  Power:             # one line for each level
    - 100% * $ATK
    - 120% * $ATK + 10
    - 150% * $ATK + 30

MainActions:
  - PlayAnim: Swing
  - WaitCastPoint    # 0.3 s / attack speed
  - Strike: $Power   # it can crit, miss and leech
  - WaitRecoverTime  # 0.4 s / attack speed

Scenarios:
  Walk up and swing:
    Duration: 5
    Units:
      fighter:
        Abilities: [melee]
        Rotation: [melee]   # whenever he can
      bandit:
        Position: [7, 0]
        Attributes: {MAX_HP: 500}
    Expect:
      # 7 - 2 = 5 m to walk, at 5 m a second.
      - {At: 1, That: $fighter.x == 5}
      # The blow lands 0.3 s later. 1f is one tick,
      # a sixtieth of a second, so 1.3 s is 78f.
      - {At: 77f, That: $bandit.HP == 500}
      - {At: 1.3, That: $bandit.HP == 400}
      # Then one every 0.3 + 0.4 s. The fifth kills,
      # at 1.3 + 4 × 0.7 = 4.1 s.
      - {At: 4, That: $bandit.HP == 100}
      - {At: 4.1, That: not $bandit.alive}

  Level 3, twice as fast, against armour:
    Duration: 2
    Units:
      fighter:
        Level: 3
        Abilities: [melee]
        Attributes: {ATTACK_SPEED: 2}
      guard:
        Position: [2, 0]
        Attributes: {ARMOR: 50}
    Script:
      - {At: 0, Cast: melee}
      - At: 0.3
        Cast: melee
        Result: FailHasActivated
      # He has recovered after 0.7 / 2 s.
      - {At: 0.35, Cast: melee, Result: Success}
    Expect:
      # (150 + 30) × 100 / (100 + 50) = 120
      - {At: 0.15, That: $guard.HP == 880}
      - {At: 0.5, That: $guard.HP == 760}
