# Title: Mirror Guard
# Mechanic: Defence
Description: >
  A reflected arrow. For 2 s, every enemy projectile
  that comes from the front flies back at its owner,
  with all that it carries.

Abilities:
  MirrorGuard:
    Color: skyblue
    Icon: shield
    Targeting: Point   # she turns to face it
    MainActions: [Wait: 2]
    Triggers:
      - Event: Event.Projectile.Arriving
        Condition: >
          $SELF.isEnemy($OTHER)
          and abs($SELF.angleTo($OTHER)) <= 90
        Actions:
          - Redirect: {Target: $OTHER, Owner: $SELF}

  # It knows nothing of being reflected.
  Shoot:
    Color: limegreen
    Icon: bow-arrow
    MainActions: [CreateProjectile: Arrow]
    Projectiles:
      Arrow:
        MoveSpeed: 10
        OnProjectileHit:
          - Damage: 100
          - ApplyEffect: Poison

Effects:
  Poison: {Duration: 2, Period: 1, OnPeriod: [Damage: 10]}

Scenarios:
  One in front, one behind:
    Duration: 5
    Units:
      knight: {Abilities: [MirrorGuard]}
      front: {Abilities: [Shoot], Position: [8, 0]}
      back: {Abilities: [Shoot], Position: [-8, 0]}
    Script:
      - {At: 0, Cast: MirrorGuard, Point: [8, 0]}
      - {At: 0, Unit: front, Cast: Shoot}
      - {At: 1, Unit: back, Cast: Shoot}
    Expect:
      # 0.8 s there, and 0.8 s back.
      - {At: 1.5, That: $front.HP == 1000}
      - {At: 1.6, That: $front.HP == 900}
      - That:
          - $front.damageTaken == 100 + 2 * 10
          - $knight.damageDealt == 120
          - $knight.damageTaken == 120   # from behind
          - $back.damageTaken == 0
