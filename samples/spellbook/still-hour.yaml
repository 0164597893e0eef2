# Title: Still Hour
# Mechanic: Time and space
Description: >
  A time stop. For 3 s, time stands still for enemies
  within 5 m: their casts, cooldowns, effects and
  arrows all wait.
Use: [Combat]

Abilities:
  StillHour:
    Color: mediumpurple
    Icon: hourglass
    Targeting: Point
    MainActions: [CreateArea: Stillness]
    Areas:
      Stillness:
        Color: mediumpurple
        Icon: hourglass
        Circle: {Radius: 5}
        Duration: 3
        TimeScale: 0   # 0.5 would be slow motion

  Smite:
    Color: gold
    Icon: gavel
    Cooldown: 4
    MainActions: [Wait: 1, Damage: 100]

Scenarios:
  An arrow hangs in the air:
    Duration: 7
    Units:
      keeper: {Abilities: [StillHour]}
      priest: {Abilities: [Smite], Position: [6, 2]}
      archer:
        Position: [8, 0]
        Attributes:
          ATTACK_RANGE: 9
          PROJECTILE_SPEED: 10
    Script:
      - {At: 0, Unit: priest, Cast: Smite}
      - {At: 0, Unit: archer, Cast: Attack}
      - {At: 0.5, Cast: StillHour, Point: [6, 0]}
    Expect:
      - At: 3.4
        That:
          - $keeper.damageTaken == 0
          - $priest.cooldown(Smite) == 3.5
      # Both land 3 s late: at 1 and 0.3 + 0.8 s.
      - {At: 3.9, That: $keeper.damageTaken == 0}
      - {At: 4, That: $keeper.damageTaken == 100}
      - {At: 4.1, That: $keeper.damageTaken == 200}
