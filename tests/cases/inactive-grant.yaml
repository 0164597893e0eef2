Description: With OnlyWhileActive, an ability cannot be cast while the effect that grants it is inactive.

Abilities:
  Hum: {ManualEnd: true}
  Glow: {Passive: true}
  Thorns: {ActivatedBy: Event.Damage.Taken, MainActions: [Damage: 10]}

Effects:
  Flute:
    Duration: Infinite
    OngoingBlockedTags: Mute
    GrantedAbilities: [{Ability: Hum, DeactivationPolicy: SyncWithEffect, OnlyWhileActive: true}]
  Plain: {Duration: Infinite, OngoingBlockedTags: Mute, GrantedAbilities: [{Ability: Hum, DeactivationPolicy: SyncWithEffect}]}
  Ticket:
    Duration: 1
    Stacking: {LimitCount: 1, QueueOverflowApplication: true}
    OngoingCondition: $LEVEL > 1
    GrantedAbilities: [{Ability: Hum, OnlyWhileActive: true}]
  Charm:
    Duration: Infinite
    OngoingCondition: not $TARGET.hasTag(Mute)
    GrantedAbilities:
      - {Ability: Hum, ActivationPolicy: WhenAdded, OnlyWhileActive: true}
      - {Ability: Glow, DeactivationPolicy: SyncWithEffect, OnlyWhileActive: true}
      - {Ability: Thorns, OnlyWhileActive: true}

Scenarios:
  No new cast:
    Units: {a: {Effects: [Flute]}}
    Script: [{At: 1, AddTag: Mute}, {At: 2, Cast: Hum}]
    Expect: [{At: 2, That: not $a.isActive(Hum)}]

  It keeps the ability, and can cast it once the effect is active again:
    Units: {a: {Effects: [Flute], Tags: Mute}}
    Script: [{Cast: Hum, Result: FailOtherReason}, {At: 1, RemoveTag: Mute}, {At: 1, Cast: Hum, Result: Success}]
    Expect: [{At: 0, That: $a.hasAbility(Hum)}]

  By default it can be cast:
    Units: {a: {Effects: [Plain], Tags: Mute}}
    Script: [Cast: Hum]
    Expect: [That: $a.isActive(Hum)]

  Any other grant will do:
    Units: {a: {Effects: [Flute], Tags: Mute, Abilities: [Hum]}, b: {Effects: [Flute, Plain], Tags: Mute}}
    Script: [Cast: Hum, {Unit: b, Cast: Hum}]
    Expect: [That: [$a.isActive(Hum), $b.isActive(Hum)]]

  An effect that begins active starts its abilities:
    Units: {a: {}}
    Script: [Apply: Charm, {At: 1, AddTag: Mute}, {At: 2, RemoveTag: Mute}]
    Expect:
      - {At: 0, That: [$a.isActive(Hum), $a.isActive(Glow)]}
      - {At: 1.5, That: [$a.isActive(Hum), not $a.isActive(Glow)]}
      - That: $a.isActive(Glow)

  One that begins inactive holds them back:
    Units: {a: {Tags: Mute}, wolf: {}}
    Script: [Apply: Charm, {At: 1, RemoveTag: Mute}, {Unit: wolf, Every: 2, Until: 3, Actions: [Damage: 1]}]
    Expect:
      - {At: 0.5, That: [not $a.isActive(Hum), not $a.isActive(Glow), $wolf.HP == 1000]}
      - That: [not $a.isActive(Hum), $a.isActive(Glow), $wolf.HP == 990]

  A copy that waits in a queue is inactive:
    Units: {a: {}}
    Script:
      - Apply: Ticket
      - {Apply: Ticket, Level: 2}
      - {At: 0.5, Cast: Hum, Result: FailOtherReason}
      - {At: 1.5, Cast: Hum, Result: Success}
    Expect: [{At: 0, That: $a.instances(Ticket) == 2}]
