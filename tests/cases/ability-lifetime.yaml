Description: How a cast is aimed, starts, is recast, is interrupted and ends.

UnitVariables:
  LOG: 0

Actions:
  Note:
    Description: Appends a digit to LOG, so that an expectation can read the order of things.
    Parameters: {Digit: 0}
    Actions: [{SetVariable: {Name: LOG, Unit: $SELF, Value: $LOG * 10 + $Digit}}]

Effects:
  Stun: {Duration: 1, GrantedTags: [State.Stunned.Hard]}
  Focus: {Duration: Infinite, AddAttributes: {ATK: 10}}
  Listener:
    Duration: Infinite
    Triggers:
      - {Event: Event.Tag.Added.State.Busy, Actions: [{Note: 2}]}
      - {Event: Event.Attribute.Changed.MANA, Actions: [{Note: 3}]}
      - {Event: Event.Ability.Activated, Condition: $EVENT.hasTag(Ability.Grand) and $SELF.cooldown(Grand) == 5, Actions: [{Note: 4}]}
  Targeted: {Duration: Infinite, Triggers: [{Event: Event.Ability.Targeted, Actions: [{Note: 5}]}]}
  Mirror: {Duration: Infinite, Triggers: [{Event: Event.Ability.Targeted, Actions: [CancelAbility]}]}

Abilities:
  Hit: {MainActions: [{Damage: 10}]}
  Mend: {Targeting: Ally, MainActions: [{Heal: 10}]}
  Brace: {Targeting: Self, MainActions: [{Damage: 10}]}
  Leap: {Targeting: Point, MainActions: [{Note: 1 + $SKILL_TARGET.count}, {Damage: {Amount: 10, Target: ($TARGET)}}, {Move: {To: $POINT}}]}
  Pounce: {MainActions: [{Wait: 1}, {Move: {To: $POINT}}]}
  Idle: {AssetTags: [Ability.Idle], ManualEnd: true, OnCancel: [{Note: 1}]}
  Grand:
    AssetTags: [Ability.Grand]
    CancelAbilityWithTags: [Ability]
    ActivationOwnedTags: [State.Busy]
    Cost: {MANA: 10}
    Cooldown: 5
    MainActions: [{Note: 6}]
    Timeline: {Length: 1, Tracks: [{InstantTask: [{At: 0, Actions: [{Note: 7}]}]}]}
  Channel:
    AssetTags: [Ability.Channel]
    ActivationOwnedTags: [State.Busy]
    InterruptedByTags: [State.Silenced]
    MainActions: [{ApplyEffect: {Target: $SELF, Effect: Focus, UntilEnd: true}}, {Wait: 2}, {Note: 1}]
    OnCancel: [{Note: 2}]
    OnEnd: [{Note: "if($SELF.hasTag(State.Busy), 9, 3)"}]
  Steady: {IgnoresDisabling: true, ManualEnd: true}
  Innate: {Passive: true, MainActions: [{Note: 1}, {Damage: 1}]}
  Cloak: {Toggle: true, Cost: {MANA: 100}, Cooldown: 5, MainActions: [{Damage: 1}], OnCancel: [{Note: 2}], OnEnd: [{Note: 3}]}
  Combo:
    Recastable: true
    AssetTags: [Ability.Combo]
    ActivationOwnedTags: [State.Busy]
    ActivationBlockedTags: [State.Busy, State.Silenced]
    BlockAbilityWithTags: [Ability]
    Cost: {MANA: 100}
    Cooldown: 9
    MainActions: [{Damage: 1}, {WaitEvent: Event.Ability.Recast}, {Damage: 10}, {Move: {To: $POINT}}]
  Other: {Recastable: true, MainActions: [{WaitEvent: Event.Ability.Recast}, {Note: 1}]}
  Forked: {MainActions: [{StartSubActions: Tail}], SubActions: {Tail: [{Wait: 2}, {Note: 1}]}}
  Cut: {MainActions: [{StartSubActions: Tail}, {Wait: 1}, EndAbility, {Note: 2}], SubActions: {Tail: [{Wait: 2}, {Note: 1}]}, OnEnd: [{Note: 3}]}
  Parting: {OnEnd: [{Wait: 1}, {Note: 1}]}
  Legacy:
    ManualEnd: true
    MainActions: [{CreateProjectile: Shot}, {CreateArea: Pool}]
    Projectiles: {Shot: {MoveSpeed: 5, OnProjectileHit: [{Damage: 100}]}}
    Areas: {Pool: {Circle: {Radius: 1}, Duration: 2, Period: 1, OnPeriod: [{Damage: 1}]}}
  Watch: {MainActions: [{Wait: 2}], Triggers: [{Event: Ping, Actions: [{Note: 1}]}]}
  Reckless: {MainActions: [{ApplyEffect: {Target: $SELF, Effect: Stun}}, {Wait: 0.5}, {Note: 1}], OnCancel: [{Note: 2}]}
  Aimed: {Variables: {Power: 1}, MainActions: [{Damage: $Power}]}

Scenarios:
  Enemy is the nearest living enemy, and ties go by unit order:
    Units: {hero: {Abilities: [Hit]}, far: {Position: [9, 0]}, a: {Position: [0, 3]}, b: {Position: [3, 0]}, pal: {Team: Blue, Position: [1, 0]}}
    Script: [{Cast: Hit}, {At: 1, Target: a, Actions: [Kill]}, {At: 1, Cast: Hit}]
    Expect: [{At: 0, That: [$a.HP == 990, $b.HP == 1000]}, {That: [$b.HP == 990, $far.HP == 1000, $pal.HP == 1000]}]
  With nobody there, Ally means oneself and Enemy means no target:
    Units: {hero: {Abilities: [Mend, Hit], Attributes: {HP: 500}}}
    Script: [{Cast: Mend, Result: Success}, {Cast: Hit, Result: Success}]
    Expect: [{That: $hero.HP == 510}]
  Self is the default for passives and toggles:
    Units: {hero: {Abilities: [Brace, Innate, Cloak]}, dummy: {}}
    Script: [{Cast: Brace}, {Cast: Cloak}]
    Expect: [{That: [$hero.HP == 988, $dummy.HP == 1000]}]
  A cast at a point has no target:
    Units: {hero: {Abilities: [Leap]}, dummy: {}}
    Script: [{Cast: Leap}, {At: 1, Cast: Leap, Point: [5, -7]}]
    Expect:
      - {At: 0, That: [$hero.x == 5, $hero.y == 0]}
      - {That: [$hero.LOG == 11, $dummy.HP == 1000, "$hero.ahead(1) == point(5, -8)"]}
  The point is where the target stood:
    Units: {hero: {Abilities: [Pounce]}, dummy: {}}
    Script: [{Cast: Pounce}, {At: 0.5, Unit: dummy, Actions: [{Move: {To: [9, 9]}}]}]
    Expect: [{That: "$hero.position == point(5, 0)"}]
  A cast cancels, takes its tags, pays, is announced, and then starts:
    Units: {hero: {Abilities: [Idle, Grand], Effects: [Listener]}, dummy: {}}
    Script: [{Apply: Targeted, Target: dummy}, {Cast: Idle, Target: hero}, {Cast: Grand}]
    Expect: [{At: 0, That: [$hero.LOG == 1234567, $hero.isActive(Grand)]}]
  Targeted is raised only by an Enemy or Ally cast at another unit:
    Units: {hero: {Abilities: [Hit, Mend, Brace, Leap], Effects: [Targeted]}, pal: {Team: Blue, Effects: [Targeted]}, foe: {Effects: [Targeted]}}
    Script: [{Cast: Hit}, {Cast: Mend}, {Cast: Mend, Target: hero}, {Cast: Brace}, {Cast: Leap}]
    Expect: [{That: [$hero.LOG == 1, $pal.LOG == 5, $foe.LOG == 5]}]
  A cast that its target cancels is paid for and never starts:
    Units: {hero: {Abilities: [Grand]}, dummy: {Effects: [Mirror], Abilities: [Steady]}}
    Script: [{Unit: dummy, Cast: Steady}, {Cast: Grand, Result: Success}]
    Expect: [{At: 0, That: [$hero.LOG == 0, $hero.MANA == 90, $hero.cooldown(Grand) == 5, not $hero.isActive(Grand), $dummy.isActive(Steady)]}]
  Ending takes back tags and effects, then runs OnEnd:
    Units: {hero: {Abilities: [Channel]}}
    Script: [{Cast: Channel}]
    Expect: [{At: 1, That: $hero.ATK == 110}, {At: 2, That: [$hero.LOG == 13, $hero.ATK == 100]}]
  Cancelling stops the sequence and runs OnCancel, then OnEnd, once:
    Units: {hero: {Abilities: [Channel]}}
    Script: [{Cast: Channel}, {At: 1, Cancel: Channel}, {At: 1, Cancel: Channel}, {At: 1, End: Channel}]
    Expect: [{That: [$hero.LOG == 23, $hero.ATK == 100]}]
  A cancelled cast's wait does not wake the next cast:
    Units: {hero: {Abilities: [Channel]}}
    Script: [{Cast: Channel}, {At: 1, Cancel: Channel}, {At: 1, Cast: Channel}]
    Expect: [{At: 2, That: $hero.LOG == 23}, {At: 3, That: $hero.LOG == 2313}]
  Only gaining a tag interrupts:
    Units: {hero: {Abilities: [Channel], Tags: [State.Silenced]}}
    Script: [{Cast: Channel, Result: Success}]
    Expect: [{That: $hero.LOG == 13}]
  A disable spares passives and abilities that ignore it:
    Units: {hero: {Abilities: [Innate, Steady, Cloak]}}
    Script: [{Cast: Steady}, {Cast: Cloak}, {At: 1, Apply: Stun}]
    Expect: [{At: 1, That: [$hero.isActive(Innate), $hero.isActive(Steady), not $hero.isActive(Cloak), $hero.LOG == 123]}]
  A passive starts on a disabled unit:
    Units: {hero: {Abilities: [Innate], Effects: [Stun]}}
    Expect: [{At: 0, That: $hero.isActive(Innate)}]
  An ability that stuns its caster cancels itself:
    Units: {hero: {Abilities: [Reckless]}}
    Script: [{Cast: Reckless, Result: Success}]
    Expect: [{That: $hero.LOG == 2}]
  A toggle turns off for free, even on cooldown:
    Units: {hero: {Abilities: [Cloak]}}
    Script: [{Cast: Cloak}, {At: 1, Cast: Cloak, Result: Success}, {At: 2, Cast: Cloak, Result: FailCost}]
    Expect: [{At: 1, That: [$hero.LOG == 3, $hero.cooldown(Cloak) == 4]}]
  A recast is free, passes its own tags and blocks, and aims anew:
    Units: {hero: {Abilities: [Combo]}, a: {}, b: {}}
    Script: [{Cast: Combo, Target: a}, {At: 1, Cast: Combo, Target: b, Result: Success}]
    Expect: [{At: 1, That: [$a.HP == 999, $b.HP == 990, $hero.position == $b.position, $hero.cooldown(Combo) == 8]}]
  A recast must pass other tags:
    Units: {hero: {Abilities: [Combo]}, dummy: {}}
    Script: [{Cast: Combo}, {AddTag: State.Silenced}, {At: 1, Cast: Combo, Result: FailTagRequirement}]
    Expect: [{That: [$dummy.HP == 999, $hero.isActive(Combo)]}]
  Only the recast ability hears its recast:
    Units: {hero: {Abilities: [Combo, Other]}, dummy: {}}
    Script: [{Cast: Other}, {Cast: Combo}, {At: 1, Cast: Combo}]
    Expect: [{That: [$hero.LOG == 0, $dummy.HP == 989]}]
  An ability lasts as long as its sub-sequences:
    Units: {hero: {Abilities: [Forked]}}
    Script: [{Cast: Forked}]
    Expect: [{At: 119f, That: $hero.isActive(Forked)}, {At: 2, That: [$hero.LOG == 1, not $hero.isActive(Forked)]}]
  EndAbility stops every sequence:
    Units: {hero: {Abilities: [Cut]}}
    Script: [{Cast: Cut}]
    Expect: [{That: $hero.LOG == 3}]
  OnEnd may wait, while the ability is free to be cast again:
    Units: {hero: {Abilities: [Parting]}}
    Script: [{Every: 0.5, Until: 0.5, Cast: Parting, Result: Success}]
    Expect: [{At: 1, That: $hero.LOG == 1}, {At: 1.5, That: $hero.LOG == 11}]
  Projectiles and areas outlive a cancelled cast:
    Units: {hero: {Abilities: [Legacy]}, dummy: {}}
    Script: [{Cast: Legacy}, {At: 0.5, Cancel: Legacy}]
    Expect: [{That: $dummy.HP == 898}]
  An ability's triggers listen only while it is active:
    Units: {hero: {Abilities: [Watch]}}
    Script: [{Every: 1, Until: 4, Target: hero, Actions: [{SendEvent: Ping}]}, {At: 0.5, Cast: Watch}]
    Expect: [{That: $hero.LOG == 11}]
  CancelAbility by tag, and bare for all but passives:
    Units: {hero: {Abilities: [Innate, Idle, Steady, Channel]}}
    Script:
      - {Cast: Idle}
      - {Cast: Steady}
      - {Cast: Channel}
      - {At: 0.5, Actions: [{CancelAbility: {Tags: [Ability.Idle]}}]}
      - {At: 1, Actions: [CancelAbility]}
    Expect:
      - {At: 0.5, That: [not $hero.isActive(Idle), $hero.isActive(Channel)]}
      - {At: 1, That: [not $hero.isActive(Channel), not $hero.isActive(Steady), $hero.isActive(Innate)]}
  A cast takes a target, a point and variables from whoever starts it:
    Units: {hero: {Abilities: [Aimed, Leap]}, a: {Abilities: [Aimed]}, b: {}}
    Script:
      - {Cast: Aimed, Variables: {Power: 7}}
      - Target: b
        Actions:
          - ActivateAbility: {Ability: Aimed, Target: $TARGET, Variables: {Power: $ATK}}
          - ActivateAbility: {Ability: Leap, Point: [1, 2]}
      - {Target: a, Actions: [{ActivateAbility: {Ability: Aimed, Unit: $TARGET, Target: $SELF}}]}
    Expect: [{That: [$a.HP == 993, $b.HP == 900, $hero.y == 2, $hero.HP == 999]}]
