Description: An event that is sent with a `Point` has that as its `$EVENT.point`, and is about no projectile.
Tags: [Input.Click]

Abilities:
  Blink:
    Targeting: Self
    MainActions:
      - WaitEvent: Input.Click
      - Wait: 2
      - Move: {To: $EVENT.point}
  Flare:
    MainActions: [CreateProjectile: Spark]
    Projectiles:
      Spark:
        MoveSpeed: 10
        OnProjectileHit:
          - SendEvent: {Event: Input.Click, Target: $SELF}
          - SendEvent: {Event: Input.Click, Target: $SELF, Point: $TARGET}
  Count:
    Passive: true
    Triggers:
      - Event: Input.Click
        Actions:
          - If:
              Condition: $EVENT.projectile.alive
              Then: [Damage: {Target: $SELF, Amount: 1}]
              Else: [Damage: {Target: $SELF, Amount: 10 * $EVENT.point.x}]

Scenarios:
  The point outlasts a wait:
    Units:
      mage: {Abilities: [Blink]}
      orc: {Position: [9, 0]}
    Script:
      - Cast: Blink
      - At: 1
        Actions: [SendEvent: {Event: Input.Click, Target: $SELF, Point: "point(3, -4)"}]
    Expect:
      - {At: 3, That: [$mage.x == 3, $mage.y == -4]}

  Without one it is where the other party stands:
    Units:
      mage: {Abilities: [Blink]}
      orc: {Position: [9, 0]}
    Script:
      - Cast: Blink
      - At: 1
        Unit: orc
        Actions: [SendEvent: {Event: Input.Click, Target: $mage}]
    Expect:
      - {At: 3, That: [$mage.x == 9, $mage.y == 0]}

  A point takes the place of the projectile:
    Units:
      mage: {Abilities: [Flare, Count]}
      orc: {Position: [5, 0]}
    Script: [Cast: Flare]
    Expect:
      - {At: 1, That: $mage.damageTaken == 1 + 50}
