Description: What talents and items hook into, such as kills, gifts, steps, costs, sizes and ongoing conditions.
Use: [Combat]
UnitVariables: {Mark: 0}
Abilities:
  Scorch: {AssetTags: Fire, Cost: {MANA: 30}, MainActions: [Damage: 2000]}
  Ignite: {AssetTags: Fire, MainActions: [ApplyEffect: Burn]}
  Mend: {Targeting: Ally, TargetRequiredTags: Hero, MainActions: [Heal: 10]}
  Drag: {MainActions: [Move: {To: $SELF, Speed: 1, Wait: false, UntilEnd: true}, Wait: 9]}
Effects:
  Burn: {Duration: 2, Period: 1, OnPeriod: [Damage: 10]}
  Pyromaniac:
    Duration: Infinite
    Triggers:
      - {Event: Event.Kill, Condition: $EVENT.hasTag(Fire), Actions: [SetVariable: {Name: Mark, Value: $Mark + 1}]}
      - {Event: Event.Damage.Dealing, Condition: $EVENT.ability.hasTag(Fire), Actions: [SetAmount: $AMOUNT + 1]}
  Bully:
    Duration: Infinite
    Triggers: [{Event: Event.Effect.Given, Condition: $EVENT.effect.hasTag(State.Stunned), Actions: [Damage: {Target: $OTHER, Amount: 7}]}]
  Odometer: {Duration: Infinite, Triggers: [{Event: Event.Moved, Actions: [SetVariable: {Name: Mark, Value: $Mark + $AMOUNT}]}]}
  Lurking: {Duration: Infinite, GrantedTags: State.Invisible, While: "$HOLDER.enemiesWithin(3).where($IT.hasTag(Hero)).count == 0"}
  BloodPact: {Duration: 1, ModifyAbilities: [{Tags: Fire, PaidWith: HP}, {Stat: Cost, Operation: Multiply, Magnitude: 2}]}
  Anchored: {Duration: Infinite, AddAttributes: {ARMOR: $POINT.x}}
  Giant: {Duration: 1, BonusAttributes: {SIZE: 100%}}
Scenarios:
  A kill has the tags of its blow:
    Units: {hero: {Abilities: [Scorch], Items: [Pyromaniac]}, a: {}, b: {}}
    Script: [Cast: Scorch, {At: 1, Actions: [Damage: 2000]}]
    Expect: [That: [not $b.alive, $hero.Mark == 1]]
  A beat knows the tags of its ability:
    Units: {hero: {Abilities: [Ignite], Items: [Pyromaniac]}, foe: {}}
    Script: [Cast: Ignite]
    Expect: [That: $foe.damageTaken == 22]
  A source hears of what it gives:
    Units: {hero: {Items: [Bully]}, foe: {}}
    Script: [{Apply: Airborne, Target: foe}, {Apply: Root, Target: foe}, {Unit: foe, Apply: Stun, Target: hero}]
    Expect: [That: [$foe.damageTaken == 7, $hero.damageTaken == 0]]
  A cast for an ally falls back on its caster:
    Units: {hero: {Abilities: [Mend], Tags: Hero, Attributes: {HP: 500}}, minion: {Team: Blue}}
    Script: [{Cast: Mend, Result: Success}]
    Expect: [That: $hero.HP == 510]
  A step knows its length:
    Units: {hero: {Items: [Odometer]}}
    Script: [Actions: [Move: {To: [6, 0], Speed: 6}, Move: {To: [9, 4]}]]
    Expect: [That: $hero.Mark == 11]
  With no cast behind it, a held $POINT follows its holder:
    Units: {hero: {Effects: [Anchored]}}
    Script: [Actions: [Move: {To: [6, 0]}]]
    Expect: [That: $hero.ARMOR == 6]
  A pull ends with its cast:
    Units: {hero: {Abilities: [Drag]}, foe: {}}
    Script: [Cast: Drag, {At: 2, Apply: Stun}]
    Expect: [That: $foe.x == 3]
  An effect is active while its condition holds:
    Units: {hero: {Effects: [Lurking]}, minion: {Position: [1, 0]}, scout: {Tags: Hero}}
    Script:
      - {At: 1, Unit: scout, Actions: [Move: {To: [3, 0]}]}
      - {At: 2, Actions: [Kill: scout]}
      - {At: 3, AddTag: State.Revealed}
    Expect:
      - {At: 0, That: not $minion.sees($hero)}
      - {At: 1, That: not $hero.hasTag(State.Invisible)}
      - {At: 2, That: not $minion.sees($hero)}
      - {At: 3, That: [$hero.hasTag(State.Invisible), $minion.sees($hero)]}
  Another attribute pays:
    Units: {hero: {Abilities: [Scorch], Attributes: {MANA: 0}}, foe: {}}
    Script: [{Cast: Scorch, Result: FailCost}, Apply: BloodPact, {Cast: Scorch, Result: Success}]
    Expect: [{At: 0, That: [$hero.HP == 940, $hero.cost(Scorch) == 60]}, That: $hero.cost(Scorch) == 30]
  A unit grows:
    Units: {hero: {Radius: 2}, foe: {}}
    Script: [{Cast: Attack, Result: FailOtherReason}, Apply: Giant, {Cast: Attack, Result: Success}]
    Expect: [{At: 0, That: $hero.radius == 4}, {At: 1, That: $hero.radius == 2}]
