Description: Projectiles, areas and summons as values.
UnitVariables: {Rank: 0, Seen: 0}
Abilities:
  Arrow:
    MainActions: [CreateProjectile: Arrow]
    Projectiles:
      Arrow: {MoveSpeed: 5, OnProjectileHit: [Damage: 100], OnProjectileEnd: [PlayCue: {Target: $SELF, Cue: Ended}]}
  Gust:
    MainActions:
      - FindProjectiles: {Circle: 4, As: Shots}
      - SetVariable: {Name: Seen, Value: $Shots.count}
      - Destroy: $Shots
  Fork:
    Targeting: Point
    MainActions: [CreateProjectile: Prong]
    Projectiles:
      Prong:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 10
        Distance: 6
        OnProjectileHit: [Damage: 10, CopyProjectile: {Angle: 90}]
  Storm:
    Targeting: Point
    MainActions:
      - CreateProjectile: {ProjectileName: Eye, As: Eye}
      - CreateArea: {AreaName: Wind, Follow: $Eye}
    Projectiles:
      Eye: {ProjectileType: DIRECTIONAL, MoveSpeed: 5, Pierce: Infinite}
    Areas:
      Wind: {Circle: 2, Duration: 3, OnEnter: [Damage: 7], OnEnd: [PlayCue: {Target: $SELF, Cue: Ended}]}
  Calm:
    MainActions: [FindAreas: {As: Zones}, Destroy: $Zones]
  Call:
    MainActions:
      - Summon: {Preset: Imp, Level: 3, Variables: {Rank: $LEVEL + 1}, Tags: Minion, As: Pet}
      - Wait: 1
      - Destroy: $Pet
Effects:
  Watchful:
    Duration: Infinite
    Triggers: [{Event: Event.Projectile.Launched, Actions: [SetVariable: {Name: Seen, Value: $Seen + 1}, CopyProjectile]}]
  Warded: {Duration: Infinite, Triggers: [{Event: Event.Projectile.Arriving, Actions: [Destroy]}]}
Presets:
  Imp: {Attributes: {ATK: [1, 2, 3]}}
Scenarios:
  A gust ends the enemy's shots that are near, and they know it:
    Units: {monk: {Abilities: [Gust, Arrow]}, near: {Abilities: [Arrow]}, far: {Abilities: [Arrow], Position: [15, 0]}}
    Script: [Cast: Arrow, {Unit: near, Cast: Arrow}, {Unit: far, Cast: Arrow}, {At: 0.5, Cast: Gust}]
    Expect:
      - {At: 0.5, That: [$monk.Seen == 1, $near.played(Ended) == 1]}
      - That: [$monk.HP == 900, $near.HP == 900]
  A shot that is ended as it arrives does not hit:
    Units: {hero: {Abilities: [Arrow]}, foe: {Items: [Warded]}}
    Script: [Cast: Arrow]
    Expect: [That: [$foe.HP == 1000, $hero.played(Ended) == 1]]
  A copy is not announced:
    Units: {hero: {Abilities: [Arrow], Items: [Watchful]}, foe: {}}
    Script: [Cast: Arrow]
    Expect: [That: [$hero.Seen == 1, $foe.HP == 800]]
  A fork passes by whom it came from:
    Units: {hero: {Abilities: [Fork]}, first: {Position: [4, 0]}, second: {Position: [4, 5]}, third: {Position: [-1, 5]}}
    Script: [{Cast: Fork, Point: [4, 0]}]
    Expect: [That: [$first.HP == 990, $second.HP == 990, $third.HP == 990]]
  An area rides a projectile, until it is dispelled:
    Units: {hero: {Abilities: [Storm]}, near: {Position: [6, 1.5]}, far: {Position: [12, 1.5], Abilities: [Calm]}}
    Script: [{Cast: Storm, Point: [1, 0]}, {At: 1.5, Unit: far, Cast: Calm}]
    Expect: [{At: 1.5, That: $hero.played(Ended) == 1}, That: [$near.HP == 993, $far.HP == 1000]]
  A summon is made to order, and sent away:
    Units: {hero: {Abilities: [Call]}}
    Script: [Cast: Call]
    Expect:
      - {At: 0, That: [$hero.summons.ATK == 3, $hero.summons.Rank == 2, $hero.summons.hasTag(Minion)]}
      - {At: 1, That: $hero.summons.count == 0}
