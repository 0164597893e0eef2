Description: Abilities and effects as values, and copies of casts.
UnitVariables: {Casts: 0, Rank: 0}
Abilities:
  Zap: {Cooldown: 5, Range: 6, Cost: {MANA: 10}, MainActions: [Wait: 0.5, Damage: [10, 20, 30]]}
  Stance: {Toggle: true}
  Replay:
    MainActions: [ActivateAbility: {Ability: $TARGET.lastCast, Copy: true, Level: 3}]
Effects:
  Poison: {Duration: [2, 4]}
  Mark: {Duration: 3, AssetTags: Curse}
  Counting:
    Duration: Infinite
    Triggers: [{Event: Event.Ability.Activated, Actions: [SetVariable: {Name: Casts, Value: $Casts + 1}]}]
  Overclock:
    Duration: Infinite
    Triggers: [{Event: Event.Damage.Dealt, Condition: $EVENT.ability == Zap, Actions: [ReduceCooldown: $EVENT.ability]}]
  Spiteful:
    Duration: Infinite
    Triggers:
      - Event: Event.Effect.Applied
        Condition: $OTHER != $HOLDER
        Actions: [ApplyEffect: {Target: $OTHER, Effect: $EVENT.effect, Level: $EVENT.level}]
Scenarios:
  An effect is sent back at its level:
    Units: {hero: {}, foe: {Items: [Spiteful]}}
    Script: [{Apply: Poison, Target: foe, Level: 2}]
    Expect: [{At: 0, That: "$hero.remaining(Poison, $foe) == 4"}]
  Damage knows its ability:
    Units: {hero: {Abilities: [Zap], Items: [Overclock]}, foe: {}}
    Script: [Cast: Zap]
    Expect: [{At: 0.4, That: $hero.cooldown(Zap) == 4.6}, {At: 0.5, That: $hero.cooldown(Zap) == 0}]
  A copy needs no grant or range, and is not the last cast:
    Units: {hero: {Abilities: [Replay], Items: [Counting]}, foe: {Abilities: [Zap], Position: [6, 0]}}
    Script:
      - {At: 0, Cast: Replay}
      - {At: 1, Unit: foe, Cast: Zap}
      - {At: 2, Unit: foe, Actions: [Move: {To: [30, 0]}]}
      - {At: 3, Cast: Replay}
    Expect:
      - {At: 2, That: $foe.HP == 1000}
      - That: [$foe.HP == 970, $hero.MANA == 100, $hero.Casts == 2, $hero.lastCast == Replay, not $hero.hasAbility(Zap)]
  A toggle is not copied:
    Units: {hero: {}}
    Script: [Actions: [ActivateAbility: {Ability: Stance, Copy: true}]]
    Expect: [That: not $hero.isActive(Stance)]
  Only one source's effects are extended:
    Units: {hero: {}, foe: {}, rival: {}}
    Script:
      - {Apply: Mark, Target: foe}
      - {Unit: rival, Apply: Mark, Target: foe}
      - Actions: [ExtendEffect: {Tags: Curse, From: $SELF, By: 2}]
    Expect: [{At: 0, That: ["$foe.remaining(Mark, $hero) == 5", "$foe.remaining(Mark, $rival) == 3", "$foe.instances(Mark, $rival) == 1"]}]
