Description: Hits of several types, and conversion.
DamageTypes: {FIRE: $AMOUNT * 2, COLD: $AMOUNT * 10}
UnitVariables: {Blows: 0}
Effects:
  Greedy:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Dealing
        Actions: [ConvertDamage: {From: PURE, To: FIRE, Share: 150%}, ConvertDamage: {From: PURE, To: COLD, Share: 50%}]
  Chained:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Dealing
        Actions: [ConvertDamage: {From: PURE, To: FIRE}, ConvertDamage: {From: FIRE, To: COLD, Share: 50%}]
  Doubled: {Duration: Infinite, Triggers: [{Event: Event.Damage.Dealing, Actions: [SetAmount: 2 * $AMOUNT]}]}
  Stoked: {Duration: Infinite, Triggers: [{Event: Event.Damage.Dealing, Actions: [SetAmount: {Type: FIRE, Value: $AMOUNT + 5}]}]}
  FearsCold:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Taken
        Condition: $EVENT.hasTag(Damage.COLD) and not $EVENT.hasTag(Damage.PURE)
        Actions: [SetVariable: {Name: Blows, Value: $Blows + 1}]
Scenarios:
  Shares past the whole are scaled down, and the event has the new types:
    Units: {hero: {Items: [Greedy]}, foe: {Items: [FearsCold]}}
    Script: [Actions: [Damage: 40]]
    Expect: [That: [$foe.damageTaken == 30 * 2 + 10 * 10, $foe.Blows == 1]]
  A type passes on what it has gained:
    Units: {hero: {Items: [Chained]}, foe: {}}
    Script: [Actions: [Damage: 40]]
    Expect: [That: $foe.damageTaken == 20 * 2 + 20 * 10]
  SetAmount scales every part:
    Units: {hero: {Items: [Doubled]}, foe: {}}
    Script: [Actions: [Damage: {Parts: {FIRE: 3, COLD: 1}}]]
    Expect: [That: $foe.damageTaken == 6 * 2 + 2 * 10]
  With a type it changes one part, or adds it:
    Units: {hero: {Items: [Stoked]}, foe: {}}
    Script: [Actions: [Damage: {Parts: {FIRE: 3, COLD: 1}}], {At: 1, Actions: [Damage: 7]}]
    Expect: [{At: 0, That: $foe.damageTaken == 8 * 2 + 10}, That: $foe.damageTaken == 26 + 7 + 5 * 2]
