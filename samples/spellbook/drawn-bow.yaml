# Title: Drawn Bow
# Mechanic: Channels and combos
Description: >
  Hold to charge a piercing arrow. Over 1.5 s, damage
  grows from 80 to 200 and range from 9 to 16 m. Each
  enemy pierced weakens it.

Abilities:
  Bow:
    Color: goldenrod
    Icon: bow-arrow
    Targeting: Point
    MainActions:
      - ApplyEffect:
          Target: $SELF
          Effect: Drawing
          UntilEnd: true
      - WaitEvent:
          Event: Event.Input.Released
          Timeout: 1.5   # then it looses by itself
      # From 0 to 1. The arrow sees it too.
      - SetVariable: {Name: Draw, Value: $ELAPSED / 1.5}
      - CreateProjectile: Arrow
    Projectiles:
      Arrow:
        Color: goldenrod
        ProjectileType: DIRECTIONAL
        MoveSpeed: 20
        Distance: 9 + 7 * $Draw
        Pierce: Infinite
        OnProjectileHit:
          # $HIT is everyone that it has hit before.
          - Damage: >
              (80 + 120 * $Draw)
              * max(40%, 1 - 15% * $HIT.count)

Effects:
  Drawing:
    Icon: snail
    Duration: Infinite
    AddAttributes: {MOVE_SPEED_BONUS: -20%}

Scenarios:
  A full draw down the line:
    Duration: 4
    Units:
      archer: {Abilities: [Bow]}
      a: {Position: [4, 0]}
      b: {Position: [6.5, 0]}
      c: {Position: [9, 0]}
      d: {Position: [11.5, 0]}
      e: {Position: [14, 0]}
      f: {Position: [16, 0]}
      beyond: {Position: [17, 0]}
    Script: [Cast: Bow]
    Expect:
      # 5 × (1 - 20%) = 4, until it is loosed.
      - {At: 1.4, That: $archer.MOVE_SPEED == 4}
      - {At: 1.5, That: $archer.MOVE_SPEED == 5}
      - That:
          - $a.damageTaken == 200
          - $b.damageTaken == 170   # 85%
          - $c.damageTaken == 140   # 70%
          - $d.damageTaken == 110   # 55%
          - $e.damageTaken == 80    # 40%
          - $f.damageTaken == 80    # the floor
          - $beyond.damageTaken == 0

  A snap shot, and a half draw:
    Duration: 5
    Units:
      archer: {Abilities: [Bow]}
      a: {Position: [9, 0]}
      b: {Position: [9.6, 0]}
      c: {Position: [12.5, 0]}
      d: {Position: [13.1, 0]}
    Script:
      - {At: 0, Cast: Bow}
      - {At: 0, Release: Bow}
      - {At: 2, Cast: Bow}
      - {At: 2.75, Release: Bow}
    Expect:
      # It reaches 9 m, plus its radius of 0.5.
      - {At: 1, That: $a.damageTaken == 80}
      - {At: 1, That: $b.damageTaken == 0}
      # Half: 80 + 60 = 140, and 9 + 3.5 = 12.5 m.
      - That:
          - $a.damageTaken == 80 + 140
          - $c.damageTaken == 70% * 140
          - $d.damageTaken == 0
