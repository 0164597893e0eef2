# What the tests of C and of C# play. They supply Shove, halved and FindInSight.
Tags: [Input.Click, State.Marked, State.Warded]
UnitVariables: {Combo: 2}
AttributeSets:
  Weapon: {DURABILITY: 5}

Actions:
  Shove:
    Parameters:
      By: {Type: Number, Default: 1}
    StandIn:
      - Damage: {Amount: 1, Type: PURE}

Effects:
  Ward:
    Description: Soaks {$ATK / 2} damage.
    Icon: shield
    Duration: 4
    Shield: $ATK / 2
    GrantedTags: State.Warded
    Variables: {Hits: 3}
  Bleed:
    OnExecute:
      - Damage: {Amount: setByCaller(Depth), Type: PURE}

Abilities:
  Fireball:
    Description: Deals {$Power} damage.
    Cost: {MANA: 30}
    Cooldown: 8
    Charges: 2
    Range: 6
    ActivationBlockedTags: State.Warded
    Variables: {Power: 100}
    MainActions:
      - Wait: 1
      - Damage: {Amount: $Power, Type: PURE}
  Dash:
    Targeting: Point
    MainActions:
      - Move: {To: $POINT, Speed: 12}
  Lance:
    Targeting: Point
    MainActions: [CreateProjectile: Tip]
    Projectiles:
      Tip:
        ProjectileType: Directional
        MoveSpeed: 30
        Distance: 20
        Radius: 0.5
        OnProjectileHit:
          - Damage: {Amount: 50, Type: PURE}
  Gust:
    MainActions:
      - Shove: halved(6)
  Glare:
    MainActions:
      - FindInSight: {MaxCount: 1}
      - Damage: {Target: $SKILL_TARGET, Amount: 7, Type: PURE}
  Hum:
    Targeting: Point
    MainActions:
      - PlayCue:
          Cue: Arc
          Target: $SELF
          UntilEnd: true
          Parameters: {Size: 2, IsBig: true, Tint: red, At: $POINT, Who: $SELF, Beats: "list(4, 5)"}
      - CreateArea: Pool
      - WaitEvent: Input.Click
    Areas:
      Pool: {Circle: 3, Duration: 2}
  Restless:
    Passive: true
    MainActions:
      - Shove: {Target: $SELF, By: 2}

Presets:
  Mage: {Abilities: [Fireball, Dash, Lance, Gust, Glare, Hum], Attributes: {MANA: 50}}

Scenarios:
  Ambush:
    Units:
      wolf: {Abilities: [Restless]}
