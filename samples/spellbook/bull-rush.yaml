# Title: Bull Rush
# Mechanic: Movement and control
Description: >
  A dash with knockback. Rushes 8 m; each enemy
  touched takes 90 and is pushed 3 m. A root stops it.
Use: [Combat]

Abilities:
  Rush:
    Color: chocolate
    Icon: chevrons-right
    Targeting: Point   # he turns to face it
    MainActions:
      # A root or a stun stops a unit's own move.
      - Move:
          To: $SELF.ahead(8)
          Speed: 20
          Radius: 1
          Team: $ENEMY
          OnHit:   # once for each unit touched
            - Damage: 90
            - Move:
                Target: $TARGET
                Away: $SELF
                Distance: 3
                Duration: 0.3

Scenarios:
  Skittles:
    Duration: 3
    Units:
      bull: {Abilities: [Rush]}
      right: {Position: [2, -1]}
      ahead: {Position: [4, 0]}
      left: {Position: [6, 1]}
      clear: {Position: [5, -2]}
    Script: [{At: 1, Cast: Rush, Point: [9, 0]}]
    Expect:
      # 8 / 20 = 0.4 s
      - {At: 1.2, That: $bull.x == 4}
      - {At: 1.4, That: $bull.x == 8}
      # He brushes left at 6 / 20 = 0.3 s.
      - {At: 1.3, That: $left.HP == 910}
      - {At: 1.45, That: $left.y == 1 + 1.5}
      - {At: 1.6, That: $left.y == 1 + 3}
      - That:
          - $right.y == -1 - 3
          - $ahead.x == 4 + 3
          # He overtakes this one, but hits it once.
          - $ahead.HP == 910
          - $clear.HP == 1000

  Rooted halfway:
    Duration: 3
    Units:
      bull: {Abilities: [Rush]}
      foe: {Position: [7, 0]}
    Script:
      - {At: 0, Cast: Rush}
      - {At: 0.2, Apply: Root}
    Expect:
      # 0.2 s × 20 = 4 m
      - That: [$bull.x == 4, $foe.HP == 1000]
