Description: Walls that are raised, sizes, and moves that follow.
Abilities:
  Fence: {MainActions: [CreateWall: {From: [3, -3], To: [3, 3], Lifetime: 2}]}
  Breeze: {MainActions: [CreateWall: {From: [3, -3], To: [3, 3], Stops: [Shots, Homing], Team: $ENEMY, UntilEnd: true}, Wait: 2]}
  Dart:
    MainActions: [CreateProjectile: Dart]
    Projectiles: {Dart: {MoveSpeed: 10, OnProjectileHit: [Damage: 10]}}
  Ray:
    Targeting: Point
    MainActions: [CreateProjectile: Ray]
    Projectiles: {Ray: {ProjectileType: DIRECTIONAL, MoveSpeed: 10, OnProjectileHit: [Damage: 100]}}
  Carry: {MainActions: [Move: {Follow: $SELF, Wait: false}, Move: {To: [0, 6], Duration: 1}]}
  Drag: {MainActions: [Move: {Follow: $SELF, Distance: 5, Wait: false}, Move: {To: [-4, 0], Duration: 1}]}
  Hunt: {MainActions: [Move: {Follow: $TARGET, Speed: 10}, Damage: 1]}
Scenarios:
  A wall stops a dash and not a blink, until it falls:
    Units: {hero: {Abilities: [Fence]}, foe: {}}
    Script:
      - Cast: Fence
      - Actions: [Move: {To: [6, 0], Speed: 10}]
      - {At: 1, Actions: [Move: {To: [4, 0]}]}
      - {At: 2, Actions: [Move: {To: [0, 0], Speed: 10}]}
    Expect:
      - {At: 0.9, That: [$hero.x > 2.99, $hero.x < 3, not $hero.sees($foe)]}
      - {At: 1, That: [$hero.x == 4, $hero.sees($foe)]}
      - That: $hero.x == 0
  A tracking shot passes an ordinary wall:
    Units: {hero: {Abilities: [Fence, Dart, Ray]}, foe: {}}
    Script: [Cast: Fence, Cast: Dart, Cast: Ray]
    Expect: [That: $foe.HP == 990]
  A wall of wind stops one side's shots alone, and ends with its cast:
    Units: {hero: {Abilities: [Breeze, Dart]}, foe: {Abilities: [Dart, Ray]}}
    Script: [Cast: Breeze, Cast: Dart, {Unit: foe, Cast: Dart}, {Unit: foe, Cast: Ray}, {At: 2, Unit: foe, Cast: Dart}]
    Expect: [{At: 1.9, That: [$hero.HP == 1000, $foe.HP == 990, $hero.sees($foe)]}, That: $hero.HP == 990]
  No speed jumps a wall:
    Walls: [{From: [3, -3], To: [3, 3]}]
    Units: {hero: {}}
    Script: [Actions: [Move: {To: [1000, 0], Speed: 1000000}]]
    Expect: [That: $hero.x < 3]
  A walker goes round a corner and a dead end, keeping its size clear:
    Walls: [{From: [3, -3], To: [3, 3]}, {From: [3, 3], To: [-2, 3]}, {From: [3, -3], To: [-2, -3]}]
    Units: {hero: {Radius: 1, Rotation: [Walk: [6, 0]]}}
    Expect: [{At: 1, That: $hero.x < 0}, That: [$hero.x == 6, $hero.y == 0]]
  Shapes and shots catch an edge:
    Units: {hero: {Abilities: [Ray]}, big: {Position: [6, 2.5], Radius: 2}, small: {Position: [3, -2]}}
    Script:
      - {Cast: Ray, Point: [1, 0]}
      - Actions: [FindSkillTarget: {Box: {Size: [8, 1], Offset: [4, 0]}}, Damage: {Target: $SKILL_TARGET, Amount: 1}]
    Expect: [That: [$big.HP == 899, $small.HP == 1000, $hero.gap($big) == 4.5]]
  Carried, it keeps its place beside the carrier:
    Units: {hero: {Abilities: [Carry]}, foe: {Position: [1, 0]}}
    Script: [Cast: Carry, {At: 2, Actions: [Move: {To: [9, 9]}]}]
    Expect: [That: [$foe.x == 1, $foe.y == 6]]
  Dragged, it moves only when the leash is taut:
    Units: {hero: {Abilities: [Drag]}, foe: {Position: [3, 0]}}
    Script: [Cast: Drag]
    Expect: [{At: 0.5, That: $foe.x == 3}, That: $foe.x == 1]
  A chase ends on arrival:
    Units: {hero: {Abilities: [Hunt]}, foe: {}}
    Script: [Cast: Hunt, {Unit: foe, Actions: [Move: {To: [50, 0], Speed: 5}]}]
    Expect: [{At: 0.9, That: $foe.HP == 1000}, {At: 1.05, That: $foe.HP == 999}]
  Points:
    Units: {hero: {Position: [3, 4], Facing: 90}}
    Expect:
      - That:
          - $hero.position.length == 5
          - ($hero.position - point(3, 0)).angle == 90
          - $hero.position * 2 + point(1, 1) == point(7, 9)
          - point(1, 0).rotate(90) == point(0, 1)
          - point(4, 4).rotate(180, $hero) == point(2, 4)
          - point(0, 0).toward($hero, -10) == point(-6, -8)
          - $hero.angleTo([9, 4]) == -90
