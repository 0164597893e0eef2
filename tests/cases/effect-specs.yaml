Description: Effects that are prepared now and applied later.

UnitVariables: {Stored: $NO_SPEC, Seen: 0}

Effects:
  Wound: {AddAttributes: {HP: -snapshot($ATK)}}
  Live: {AddAttributes: {HP: -$ATK}}
  Pierce: {AddAttributes: {HP: -(snapshot($ATK) - snapshot($TARGET.ARMOR))}}
  Mixed: {AddAttributes: {HP: -snapshot($ATK - $TARGET.ARMOR)}}
  Nested: {AddAttributes: {HP: -snapshot(snapshot($ATK) + $MATK)}}
  Rage: {Duration: Infinite, AddAttributes: {ATK: 400, MATK: 400}}
  Plate: {Duration: Infinite, AddAttributes: {ARMOR: 30}}
  Graded: {Duration: 1, AddAttributes: {ARMOR: [1, 2, 3], MATK: setByCaller(Power)}}
  Rot: {Duration: 2, Period: 1, PeriodExecution: Wound}
  Sunder: {Duration: 5, Stacking: Refresh, AddAttributes: {ATK: -50% * snapshot($TARGET.ATK)}}
  Pile: {Duration: 5, Stacking: {LimitCount: 5}, ScaleWithStacks: false, AddAttributes: {ARMOR: snapshot($STACKS)}}
  Venom: {Duration: 2, OnAdd: [Damage: snapshot($STACKS)], Stacking: {StacksAtOnce: true, LimitCount: 5}}
  Picky: {Condition: snapshot($ATK) < 200, Duration: snapshot($ATK) / 100, GrantedTags: Picked}
  Snipe:
    OnExecute: [Damage: "if($SPEC == $NO_SPEC, 1, 10 * $TARGET.distance($SPEC.origin))"]
  Plague:
    Duration: 1
    AddAttributes: {ARMOR: snapshot($ATK)}
    OnExpire: [ApplyEffect: {Effect: $SPEC, Target: $HOLDER.nearestAlly}]

Actions:
  Deliver:
    Parameters: {What: $NO_SPEC}
    Actions: [ApplyEffect: $What]

Abilities:
  Lob:
    MainActions: [PrepareEffect: {Effect: Wound, As: Load}, CreateProjectile: Stone]
    Projectiles: {Stone: {MoveSpeed: 5, OnProjectileHit: [ApplyEffect: $Load]}}
  Later:
    Variables: {Which: "'Wound'"}
    MainActions: [PrepareEffect: {Effect: $Which, As: Load}, Wait: 1, ApplyEffect: $Load]
  Charge:
    MainActions:
      - SetVariable: {Name: Power, Value: 2}
      - PrepareEffect: {Effect: Blast, As: Load}
      - SetVariable: {Name: Power, Value: 7}
      - Wait: 1
      - ApplyEffect: $Load
    Modifiers: {Blast: {AddAttributes: {HP: -snapshot($ATK * $Power) - $Power}}}
  Bottle:
    MainActions:
      - PrepareEffect: {Effect: Graded, As: Load, Level: 3, SetByCaller: {Power: $ATK}, EffectDuration: 4}
      - SetVariable: {Name: Stored, Unit: $TARGET, Value: $Load}
  Store: {MainActions: [PrepareEffect: {Effect: Wound, As: Stored}]}
  Uncork: {MainActions: [ApplyEffect: $Stored]}
  Hold: {MainActions: [ApplyEffect: {Effect: $Stored, UntilEnd: true}, Wait: 1]}
  Pass: {MainActions: [ActivateAbility: {Ability: Catch, Variables: {Got: $Stored}}, Deliver: $Stored]}
  Catch: {Variables: {Got: $NO_SPEC}, MainActions: [ApplyEffect: $Got]}
  Mine:
    MainActions: [CreateArea: {AreaName: Trap, At: [2, 3]}]
    Areas: {Trap: {Circle: 9, Duration: 1, OnEnter: [PrepareEffect: {Effect: Wound, As: Stored}]}}
  Gift:
    MainActions:
      - PrepareEffect: {Effect: Wound, As: Load}
      - SetVariable: {Name: Stored, Unit: $SELF.owner, Value: $Load}
    Passive: true

Presets:
  Imp: {Attributes: {ATK: 70}, Abilities: [Gift]}

Scenarios:
  A spec is fixed at the launch:
    Units: {hero: {Abilities: [Lob]}, wolf: {}}
    Script: [Cast: Lob, {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 900]

  What is in no snapshot is read as it lands:
    Units: {hero: {Abilities: [Later]}, wolf: {}}
    Script: [Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Live'"}}], {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 500]

  The target's snapshots are taken as it lands:
    Units: {hero: {Abilities: [Later]}, wolf: {}}
    Script:
      - Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Pierce'"}}]
      - {At: 0.5, Apply: Rage}
      - {At: 0.5, Unit: wolf, Apply: Plate}
    Expect: [That: $wolf.HP == 930]

  A snapshot of both waits for the target:
    Units: {hero: {Abilities: [Later]}, wolf: {Effects: [Plate]}}
    Script: [Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Mixed'"}}], {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 530]

  A snapshot inside a snapshot of the source is early too:
    Units: {hero: {Abilities: [Later]}, wolf: {}}
    Script: [Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Nested'"}}], {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 800]

  The beats of a spec have its snapshots:
    Units: {hero: {Abilities: [Later]}, wolf: {}}
    Script: [Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Rot'"}}], {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 800]

  Its condition and duration have them too:
    Units: {hero: {Abilities: [Later]}, wolf: {}}
    Script: [Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Picky'"}}], {At: 0.5, Apply: Rage}]
    Expect: [{At: 1, That: [$wolf.hasTag(Picked), $wolf.remaining(Picky) == 1]}]

  A cast's variable is fixed in a snapshot, and live outside one:
    Units: {hero: {Abilities: [Charge]}, wolf: {}}
    Script: [Cast: Charge, {At: 0.5, Apply: Rage}]
    Expect: [That: $wolf.HP == 1000 - 200 - 7]

  Anyone can apply it, again and again, as its source and on its terms:
    Units: {hero: {Abilities: [Bottle]}, pal: {Team: Blue, Abilities: [Uncork]}, wolf: {}}
    Script:
      - {Cast: Bottle, Target: pal}
      - {At: 1, Apply: Rage}
      - {At: 2, Unit: pal, Cast: Uncork}
      - {At: 3, Unit: pal, Cast: Uncork}
    Expect:
      - {At: 2, That: [$wolf.ARMOR == 3, $wolf.MATK == 200, $wolf.remaining(Graded) == 4]}
      - {At: 3, That: ["$wolf.instances(Graded, $hero) == 2", "$wolf.instances(Graded, $pal) == 0"]}

  Its context can be read:
    Units: {hero: {Abilities: [Bottle], Position: [1, 2]}, wolf: {}}
    Script: [Cast: Bottle, {At: 1, Walk: [4, 4]}]
    Expect:
      - That:
          - $wolf.Stored != $NO_SPEC and $wolf.Stored == $wolf.Stored
          - $wolf.Stored.effect == Graded and $wolf.Stored.ability == Bottle
          - $wolf.Stored.source == $hero and $wolf.Stored.level == 3
          - $wolf.Stored.origin == point(1, 2) and $hero.x == 4
          - $wolf.Stored.setByCaller(Power) == 100 and $wolf.Stored.setByCaller(Other) == 0

  One that an area prepares comes from there:
    Units: {hero: {Abilities: [Mine]}, wolf: {}}
    Script: [Cast: Mine]
    Expect: [That: ["$hero.Stored.origin == point(2, 3)", $hero.Stored.causer.name == Trap]]

  An unset one does nothing, and has nothing:
    Units: {hero: {Abilities: [Uncork]}, wolf: {}}
    Script: [{Cast: Uncork, Result: Success}]
    Expect:
      - That:
          - $wolf.HP == 1000 and $hero.Stored == $NO_SPEC
          - $hero.Stored.effect == '' and $hero.Stored.source == $NOBODY and $hero.Stored.level == 0

  It passes through parameters and variables:
    Units: {hero: {Abilities: [Store, Pass, Catch]}, wolf: {}}
    Script: [Cast: Store, {At: 1, Apply: Rage}, {At: 2, Cast: Pass}]
    Expect: [That: $wolf.HP == 800]

  Stacks and a group each apply it once more:
    Units: {hero: {Abilities: [Store]}, wolf: {}, bear: {}}
    Script: [Cast: Store, Actions: [ApplyEffect: {Effect: $Stored, Stacks: 2, Target: $SELF.enemiesWithin(99)}]]
    Expect: [That: [$wolf.HP == 800, $bear.HP == 800]]

  UntilEnd is the applier's end:
    Units: {hero: {Abilities: [Bottle]}, wolf: {Abilities: [Hold]}}
    Script: [Cast: Bottle, {At: 1, Unit: wolf, Cast: Hold}]
    Expect: [{At: 1.5, That: $hero.ARMOR == 3}, {At: 2, That: $hero.ARMOR == 0}]

  A refresh does not build on the last, and sees its stacks:
    Units: {hero: {}, wolf: {}}
    Script:
      - Actions:
          - PrepareEffect: {Effect: Sunder, As: First}
          - PrepareEffect: {Effect: Pile, As: Second}
          - ApplyEffect: {Effect: $First, Stacks: 3}
          - ApplyEffect: {Effect: $Second, Stacks: 3}
    Expect: [{At: 1, That: [$wolf.ATK == 50, $wolf.ARMOR == 3]}]

  It outlives its source:
    Duration: 40
    Units: {hero: {Abilities: [Uncork]}, wolf: {}}
    Script:
      - Actions: [Summon: {Preset: Imp, Lifetime: 1}]
      - {At: 2, Every: 1, Until: 30, Unit: wolf, Actions: [Summon: {Preset: Imp, Lifetime: 0.5}]}
      - {At: 39, Cast: Uncork}
    Expect: [That: [$wolf.HP == 930, $hero.Stored.source.ATK == 70, $hero.Stored.source.owner == $hero]]

  The effect reads its context:
    Units: {hero: {Abilities: [Later]}, wolf: {Position: [4, 0]}}
    Script:
      - Actions: [ActivateAbility: {Ability: Later, Variables: {Which: "'Snipe'"}}]
      - {At: 0.5, Actions: [Move: {To: [2, 0]}]}
      - {At: 2, Apply: Snipe, Target: wolf}
    Expect: [{At: 1, That: [$wolf.HP == 960, $hero.x == 2]}, That: $wolf.HP == 959]

  An effect passes its own spec on:
    Units: {hero: {}, wolf: {}, bear: {}}
    Script:
      - {Target: wolf, Actions: [PrepareEffect: {Effect: Plague, As: Load}, ApplyEffect: $Load]}
      - {At: 0.5, Apply: Rage}
    Expect: [{At: 1.5, That: [$wolf.ARMOR == 0, $bear.ARMOR == 100]}]

  Lua prepares, reads, applies and clears one:
    Units: {hero: {}, wolf: {}}
    Script:
      - Actions:
          - PrepareEffect: {Effect: Live, As: Load}
          - RunScript: |
              act('PrepareEffect', {Effect = 'Wound', As = 'Load', Level = 2})
              act('ApplyEffect', {Effect = 'Rage', Target = self})
              act('ApplyEffect', '$Load')
              local spec = var.Load
              var.Load = nil
              act('ApplyEffect', '$Load')
              if spec.effect == 'Wound' and spec.source == self and var.Load == nil then var.Seen = spec.level end
    Expect: [That: [$wolf.HP == 900, $hero.Seen == 2]]

  An action brings stacks at once, by name or as a spec:
    Units: {hero: {}, wolf: {}}
    Script:
      - Actions:
          - ApplyEffect: {Effect: Venom, Stacks: 3, Target: $SELF}
          - PrepareEffect: {Effect: Venom, As: Load}
          - ApplyEffect: {Effect: $Load, Stacks: 9}
    Expect: [{At: 0, That: [$hero.HP == 997, $hero.stacks(Venom) == 3, $wolf.HP == 995, $wolf.stacks(Venom) == 5]}]
