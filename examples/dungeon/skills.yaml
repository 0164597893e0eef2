Description: Mages against waves of monsters. The walls and the shrine are the game's own, in level.ts.
Use: [Combat]

Actions:
  ToShrine:
    Description: Puts a unit on the level's shrine, which only the game knows.
    StandIn:
      - Move: {Target: $TARGET, To: "point(0, 0)"}

Effects:
  Burning:
    Description: It takes {$STACKS * 6} damage twice a second.
    Color: orangered
    Duration: 2
    Period: 0.5
    Stacking: {LimitCount: 3}
    OnPeriod: [Damage: $STACKS * 6]
  Ward:
    Description: A shield against {$MATK} damage.
    Color: gold
    Duration: 6
    Shield: $MATK

Abilities:
  Firebolt:
    Description: Deals {$Power} damage to the first monster in its way, and sets it burning.
    Color: orange
    Targeting: Point
    Cooldown: 0.4
    Buffer: 0.2
    DataTable:
      Power: 40 + 10 * $LEVEL
    MainActions: [CreateProjectile: Bolt]
    Projectiles:
      Bolt:
        ProjectileType: Directional
        MoveSpeed: 16
        Distance: 14
        Radius: 0.25
        OnProjectileHit: [Damage: $Power, ApplyEffect: Burning]
  Dash:
    Description: Dashes 5 m, or as far as a wall.
    Color: turquoise
    Targeting: Point
    Charges: 2
    Cooldown: 3
    MainActions:
      - Move: {Toward: $POINT, Distance: 5, Speed: 22}
  Gust:
    Description: Throws nearby monsters back. One that meets a wall takes {$Power} damage, and is stunned.
    Color: lightskyblue
    Targeting: Self
    Cost: {MANA: 20}
    Cooldown: 4
    DataTable:
      Power: 80 + 20 * $LEVEL
    MainActions: [CreateArea: Wind]
    Areas:
      Wind:
        Circle: 3
        Duration: 0.2
        OnEnter:
          - Move:
              Away: $SELF
              Distance: 5
              Speed: 18
              OnWall: [Damage: $Power, ApplyEffect: {Effect: Stun, EffectDuration: 2}]
  Meteor:
    Description: After a moment, deals {$Power} damage within 2 m of a point.
    Color: tomato
    Targeting: Point
    Range: 9
    Cost: {MANA: 45}
    Cooldown: 6
    DataTable:
      Power: 150 + 30 * $LEVEL
    MainActions: [Wait: 0.6, CreateArea: Crater]
    Areas:
      Crater: {Circle: 2, Duration: 0.4, OnEnter: [Damage: $Power, ApplyEffect: Burning]}
  Recall:
    Description: Takes you to the shrine, and shields you against {$MATK} damage.
    Color: gold
    Targeting: Self
    Cost: {MANA: 30}
    Cooldown: 10
    MainActions: [Wait: 1, ToShrine, ApplyEffect: Ward]

Presets:
  Mage:
    Radius: 0.5
    Abilities: [Firebolt, Dash, Gust, Meteor, Recall]
    Attributes: {BASE_MOVE_SPEED: 5, MAX_MANA: 100, MANA_REGEN: 6, HP_REGEN: 10}
  Goblin:
    Radius: 0.4
    Rotation: [Attack]
    Attributes:
      MAX_HP: 110 + 20 * $LEVEL
      ATK: 15 + 5 * $LEVEL
      ATTACK_RANGE: 0.4
      BASE_MOVE_SPEED: random(2, 3)
  Archer:
    Radius: 0.4
    Rotation: [Attack]
    Attributes: {MAX_HP: 80 + 10 * $LEVEL, ATK: 25 + 5 * $LEVEL, ATTACK_RANGE: 7, PROJECTILE_SPEED: 9, BASE_MOVE_SPEED: 1.8}
  Ogre:
    Radius: 0.8
    Rotation: [Attack]
    Attributes: {MAX_HP: 350 + 80 * $LEVEL, ATK: 50 + 10 * $LEVEL, ATTACK_RANGE: 0.6, BASE_MOVE_SPEED: 1.3}

Scenarios:
  A gust pins a goblin, and the mage goes home:
    Walls: [{From: [8, -2], To: [8, 2]}]
    Units:
      mage: {Preset: Mage, Position: [3, 0]}
      goblin: {Preset: Goblin, Position: [5, 0]}
    Script: [Cast: Gust, {At: 0.5, Cast: Recall}]
    Expect:
      - {At: 2, That: [$goblin.damageTaken == 100, $mage.x == 0, $mage.stacks(Ward) == 1]}
