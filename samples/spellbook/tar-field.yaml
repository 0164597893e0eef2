# Title: Tar Field
# Mechanic: Areas, auras and summons
Description: >
  A ground zone. For 8 s, enemies in a 4 m circle take
  20 a second and are 30% slower. Only the strongest
  slow applies.
Use: [Combat]

Abilities:
  TarField:
    Color: mediumpurple
    Icon: snail
    Targeting: Point
    MainActions: [CreateArea: Tar]
    Areas:
      Tar:
        Color: mediumpurple
        Circle: {Radius: 4}
        Duration: 8
        Effect: Tarred   # held while inside
        Period: 1
        OnPeriod: [Damage: 20]

Effects:
  # The library's Slow is 30%, and of all slows only
  # the strongest counts.
  Tarred:
    Extends: Slow
    Color: mediumpurple
    Duration: Infinite

Scenarios:
  Wading through:
    Units:
      shaman: {Abilities: [TarField]}
      stuck: {Position: [8, 4]}   # on the edge
      brute:
        Position: [16.5, 0]
        Attributes:
          ATK: 10
          BASE_CAST_POINT: 0
          BASE_RECOVER_TIME: 1
        Rotation: [Attack]
    Script: [{Cast: TarField, Point: [8, 0]}]
    Expect:
      # He is in after 4.5 / 5 = 0.9 s, and wades 8 m
      # at 5 × 70% = 3.5: out again at 3.2 s.
      - {At: 0.8, That: $brute.MOVE_SPEED == 5}
      - {At: 1, That: $brute.MOVE_SPEED == 3.5}
      - {At: 3.1, That: $brute.MOVE_SPEED == 3.5}
      - {At: 3.3, That: $brute.MOVE_SPEED == 5}
      - That: $brute.damageTaken == 3 * 20
      - {At: 7.9, That: $stuck.MOVE_SPEED == 3.5}
      - {At: 8, That: $stuck.MOVE_SPEED == 5}
      - That: $stuck.damageTaken == 8 * 20

  Only the strongest slow:
    Duration: 6
    Units: {shaman: {Abilities: [TarField]}, foe: {}}
    Script:
      - Cast: TarField
      - At: 1
        Apply: Slow
        Target: foe
        SetByCaller: {Slow: 10%}
      - At: 3
        Apply: Slow
        Target: foe
        SetByCaller: {Slow: 50%}
      - {At: 5, Cast: TarField}
    Expect:
      - {At: 1, That: $foe.MOVE_SPEED == 3.5}  # 30%
      - {At: 3, That: $foe.MOVE_SPEED == 2.5}  # 50%
      - {At: 5, That: $foe.MOVE_SPEED == 3.5}  # 30%
