Description: Several casts of one ability at once.

UnitVariables: {Ends: 0, Cancels: 0, Heard: 0}

Effects:
  Loan: {Duration: 2, GrantedAbilities: [Ability: Ward]}
  Once: {Duration: 0.1, GrantedAbilities: [{Ability: Fuse, RemovePolicy: WhenEnd}]}
  Flute: {Duration: 9, OngoingBlockedTags: Mute, GrantedAbilities: [{Ability: Ward, DeactivationPolicy: SyncWithEffect}]}

Abilities:
  Fuse: {Instancing: PerExecution, MainActions: [Wait: 1, Damage: 10]}
  Single: {Instancing: PerActor, MainActions: [Wait: 1, Damage: 10]}
  Tally:
    Instancing: PerExecution
    Variables: {Count: 1, Began: $TIME}
    MainActions: [SetVariable: {Name: Count, Value: $Count + 1}, Wait: 2, Damage: $Count + 10 * $Began]
  Ward:
    Instancing: PerExecution
    ManualEnd: true
    ActivationOwnedTags: Warded
    BlockAbilityWithTags: Loud
    OnCancel: [SetVariable: {Name: Cancels, Value: $Cancels + 1}]
    OnEnd: [SetVariable: {Name: Ends, Value: $Ends + 1}]
  Shout: {AssetTags: Loud}
  Brief: {Instancing: PerExecution, ManualEnd: true, MainActions: [Wait: 1, EndAbility]}
  Lone: {Instancing: PerExecution, AssetTags: Lone, BlockAbilityWithTags: Lone, MainActions: [Wait: 1]}
  Restart: {Instancing: PerExecution, AssetTags: Again, CancelAbilityWithTags: Again, MainActions: [Wait: 1, Damage: 10]}
  Priced: {Instancing: PerExecution, Cost: {MANA: 30}, Charges: 2, Cooldown: 1, Range: 6, MainActions: [Wait: 5]}
  Remote: {Instancing: PerExecution, MainActions: [WaitEvent: Event.Input.Released, Damage: 10]}
  Leech:
    Instancing: PerExecution
    Variables: {Began: $TIME}
    MainActions: [Wait: 1, CreateProjectile: Dart, Damage: 10]
    Projectiles: {Dart: {MoveSpeed: 20, OnProjectileHit: [Damage: 10]}}
    Triggers:
      - {Event: Event.Damage.Dealt, Actions: [SetVariable: {Name: Heard, Value: $Heard + 1 + 100 * $Began}]}
  Swarm: {Instancing: PerExecution, ManualEnd: true}
  Scatter: {Instancing: PerExecution, Cooldown: 0.25, MainActions: [StartSubActions: Burn], SubActions: {Burn: [Wait: 1]}}

Scenarios:
  Two casts at once:
    Units: {hero: {Abilities: [Fuse]}, wolf: {}}
    Script: [Cast: Fuse, {At: 0.5, Cast: Fuse, Result: Success}]
    Expect:
      - {At: 1, That: [$wolf.HP == 990, $hero.isActive(Fuse)]}
      - {At: 1.5, That: [$wolf.HP == 980, not $hero.isActive(Fuse)]}

  PerActor has one at a time:
    Units: {hero: {Abilities: [Single]}, wolf: {}}
    Script: [Cast: Single, {At: 0.5, Cast: Single, Result: FailHasActivated}]
    Expect: [That: $wolf.HP == 990]

  Each starts its variables afresh:
    Units: {hero: {Abilities: [Tally]}, wolf: {}}
    Script: [Cast: Tally, {At: 1, Cast: Tally}, {At: 5, Cast: Tally}]
    Expect: [{At: 2, That: $wolf.HP == 998}, {At: 3, That: $wolf.HP == 986}, That: $wolf.HP == 934]

  Each owns its tags and blocks others, and Cancel stops them all:
    Units: {hero: {Abilities: [Ward, Shout]}}
    Script:
      - Cast: Ward
      - Cast: Ward
      - {Cast: Shout, Result: FailTagRequirement}
      - {At: 1, Cancel: Ward}
      - {At: 1, Cast: Shout, Result: Success}
    Expect:
      - {At: 0, That: $hero.tagCount(Warded) == 2}
      - That: [$hero.tagCount(Warded) == 0, $hero.Cancels == 2, not $hero.isActive(Ward)]

  End stops them all:
    Units: {hero: {Abilities: [Ward]}}
    Script: [Cast: Ward, Cast: Ward, End: Ward]
    Expect: [That: [$hero.Ends == 2, $hero.Cancels == 0]]

  CancelAbility and death cancel them all:
    Units: {a: {Abilities: [Ward]}}
    Script: [Cast: Ward, Cast: Ward, Actions: [CancelAbility: Ward], {At: 1, Cast: Ward}, {At: 1, Cast: Ward}, {At: 2, Actions: [Kill: $SELF]}]
    Expect: [{At: 0, That: $a.Cancels == 2}, That: [$a.Cancels == 4, not $a.isActive(Ward)]]

  EndAbility ends only its own:
    Units: {hero: {Abilities: [Brief]}}
    Script: [Cast: Brief, {At: 0.5, Cast: Brief}]
    Expect: [{At: 1, That: $hero.isActive(Brief)}, {At: 1.5, That: not $hero.isActive(Brief)}]

  Losing the ability cancels them all, and its effect's going inactive ends them all:
    Units: {a: {Effects: [Loan]}, b: {Effects: [Flute]}}
    Script: [Cast: Ward, Cast: Ward, {Unit: b, Cast: Ward}, {Unit: b, Cast: Ward}, {At: 1, Unit: b, AddTag: Mute}]
    Expect: [{At: 2, That: [$a.Cancels == 2, $b.Ends == 2, $b.Cancels == 0]}]

  A grant that lasts until the end waits for the last:
    Units: {hero: {Effects: [Once]}, wolf: {}}
    Script: [Cast: Fuse, {At: 0.5, Cast: Fuse}]
    Expect: [{At: 1, That: $hero.hasAbility(Fuse)}, That: [$wolf.HP == 980, not $hero.hasAbility(Fuse)]]

  It can block itself, or cancel its earlier casts:
    Units: {hero: {Abilities: [Lone, Restart]}, wolf: {}}
    Script: [Cast: Lone, {Cast: Lone, Result: FailTagRequirement}, Cast: Restart, {At: 0.5, Cast: Restart}]
    Expect: [{At: 1, That: $wolf.HP == 1000}, That: $wolf.HP == 990]

  Each pays and is in range, and they share charges:
    Units: {hero: {Abilities: [Priced]}, wolf: {}, far: {Position: [9, 0]}}
    Script:
      - Cast: Priced
      - {Cast: Priced, Target: far, Result: FailOtherReason}
      - {Cast: Priced, Result: Success}
      - {Cast: Priced, Result: FailCooldown}
      - {At: 1, Cast: Priced, Result: Success}
      - {At: 2, Cast: Priced, Result: FailCost}
    Expect: [That: $hero.MANA == 10]

  All hear a release, which aims only the newest anew:
    Units: {hero: {Abilities: [Remote]}, a: {}, b: {}, c: {}}
    Script: [{Cast: Remote, Target: a}, {Cast: Remote, Target: b}, {At: 1, Release: Remote, Target: c}]
    Expect: [That: [$a.HP == 990, $b.HP == 1000, $c.HP == 990]]

  A cast's triggers hear its own hits, even after it, and not another's:
    Units: {hero: {Abilities: [Leech]}, wolf: {}}
    Script: [Cast: Leech, {At: 0.5, Cast: Leech}]
    Expect: [{At: 1.4, That: $hero.Heard == 2}, That: $hero.Heard == 104]

  A rotation overlaps what is past its MainActions:
    Units: {hero: {Abilities: [Scatter], Rotation: [Scatter]}, wolf: {}}
    Expect: [{At: 0.9, That: $hero.casts(Scatter) == 4}]

  There can be 256:
    Units: {hero: {Abilities: [Swarm]}}
    Script:
      - Actions: [Repeat: {Count: 255, Actions: [ActivateAbility: Swarm]}]
      - {Cast: Swarm, Result: Success}
      - {Cast: Swarm, Result: FailHasActivated}
    Expect: [That: $hero.casts(Swarm) == 256]
