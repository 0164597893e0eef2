Description: Abilities that an event on their owner starts.

UnitVariables: {Seen: 0}

Effects:
  Daze: {Duration: 1, GrantedTags: State.Stunned}
  Lend: {Duration: 2, GrantedAbilities: [Ability: Thorns]}
  Bruise: {Duration: Infinite, OnAdd: [Damage: 1]}

Abilities:
  Riposte: {ActivatedBy: Event.Damage.Taken, Cooldown: 5, MainActions: [Damage: 30]}
  Thorns: {ActivatedBy: Event.Damage.Taken, MainActions: [Damage: 10]}
  Barbs: {ActivatedBy: Event.Damage.Taken, Instancing: PerExecution, MainActions: [Wait: 0, Damage: 10]}
  Slow: {ActivatedBy: Event.Damage.Taken, MainActions: [Wait: 1, Damage: $AMOUNT]}
  Dear: {ActivatedBy: Event.Damage.Taken, Condition: $AMOUNT >= 40, Cost: {MANA: $AMOUNT}, Range: 6, MainActions: [Damage: 1]}
  Echo:
    ActivatedBy: [Ping, Ping.Loud]
    Timeline: {Tracks: [InstantTask: [{At: 1, Actions: [Damage: {Target: $OTHER, Amount: $AMOUNT}]}]]}
    OnEnd: [SetVariable: {Name: Seen, Value: "$Seen + if($EVENT.hasTag(Ping.Loud) and $TRIGGERED, $AMOUNT, 0)"}]
  Parry: {ActivatedBy: Event.Damage.Taking, Cooldown: 5, MainActions: [SetAmount: 0]}
  Brace: {ActivatedBy: Event.Damage.Taken, Targeting: Self, MainActions: [Heal: 5]}
  Smite: {ActivatedBy: Ping, Targeting: Enemy, MainActions: [Damage: 7]}
  Cleave: {ActivatedBy: Event.Kill, MainActions: [Damage: 7]}
  Mark: {ActivatedBy: Event.Kill, Targeting: Point, MainActions: [SetVariable: {Name: Seen, Value: $POINT.x}]}
  Stance: {ActivatedBy: Ping, Toggle: true}
  Jab: {Cooldown: 0.1, MainActions: [Damage: 1]}

Scenarios:
  An event starts an ability, at the other party:
    Units: {hero: {Abilities: [Riposte]}, near: {}, far: {Position: [9, 0]}}
    Script: [{Unit: far, Every: 1, Until: 2, Actions: [Damage: 1]}]
    Expect: [That: [$far.HP == 970, $near.HP == 1000]]

  Two who riposte each other stop after one blow each:
    Units: {a: {Abilities: [Thorns]}, b: {Abilities: [Thorns]}}
    Script: [Actions: [Damage: 1]]
    Expect: [That: [$a.HP == 990, $b.HP == 989]]

  So they do with casts that overlap:
    Units: {a: {Abilities: [Barbs]}, b: {Abilities: [Barbs]}}
    Script: [Actions: [Damage: 1]]
    Expect: [That: [$a.HP == 990, $b.HP == 989]]

  Its checks and its cost read the event:
    Units: {hero: {Abilities: [Dear]}, wolf: {}, far: {Position: [9, 0]}}
    Script:
      - {Unit: wolf, Actions: [Damage: 39]}
      - {At: 1, Unit: far, Actions: [Damage: 40]}
      - {At: 2, Unit: wolf, Actions: [Damage: 60, Damage: 60, Damage: 40]}
    Expect:
      - {At: 1, That: $hero.casts(Dear) == 0}
      - That: [$hero.casts(Dear) == 2, $hero.MANA == 0]

  It is not started while it is active, and keeps its own event:
    Units: {hero: {Abilities: [Slow]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [Damage: 20, Wait: 0.5, Damage: 300]}]
    Expect: [That: $wolf.HP == 980]

  Its timeline and its end read the event, which it hears once:
    Units: {hero: {Abilities: [Echo]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [SendEvent: {Event: Ping.Loud, Amount: 12}]}]
    Expect: [That: [$wolf.HP == 988, $hero.Seen == 12, $hero.casts(Echo) == 1]]

  It can change the blow that starts it:
    Units: {hero: {Abilities: [Parry]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [Damage: 20, Damage: 3]}]
    Expect: [That: $hero.HP == 997]

  The stunned and the dead do not answer, and the revived do once:
    Units: {hero: {Abilities: [Thorns], Effects: [Daze]}, wolf: {}}
    Script:
      - {Unit: wolf, Actions: [Damage: 1]}
      - {At: 2, Unit: wolf, Actions: [Damage: 5000]}
      - {At: 3, Unit: wolf, Actions: [Revive: {Target: $hero}, Damage: {Target: $hero, Amount: 1}]}
    Expect: [{At: 2, That: $wolf.HP == 1000}, That: $wolf.HP == 990]

  It listens only while it is granted:
    Units: {hero: {}, wolf: {}}
    Script:
      - {At: 0.5, Apply: Lend}
      - {At: 0.5, Apply: Lend}
      - {At: 4.5, Apply: Lend}
      - {Unit: wolf, Every: 1, Until: 8, Actions: [Damage: 1]}
    Expect: [{At: 4, That: $wolf.HP == 980}, That: $wolf.HP == 960]

  It misses what a unit starts with, as a passive does:
    Units: {hero: {Abilities: [Thorns], Effects: [Bruise]}, wolf: {}}
    Expect: [That: [$hero.HP == 999, $wolf.HP == 1000]]

  One that is for its owner stays so:
    Units: {hero: {Abilities: [Brace]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [Damage: 20]}]
    Expect: [That: $hero.HP == 985]

  With nobody fit to aim at, its Targeting decides:
    Units: {hero: {Abilities: [Smite, Cleave, Mark]}, pal: {Team: Blue}, wolf: {}, far: {Position: [9, 0]}}
    Script:
      - {Unit: pal, Actions: [SendEvent: {Event: Ping, Target: $hero}]}
      - {At: 1, Actions: [SendEvent: {Event: Ping, Target: $hero}]}
      - {At: 2, Actions: [Kill: $far]}
    Expect: [That: [$wolf.HP == 979, $pal.HP == 1000, $hero.HP == 1000, $hero.Seen == 9]]

  An event switches a toggle:
    Units: {hero: {Abilities: [Stance]}}
    Script: [{Every: 1, Until: 1.5, Actions: [SendEvent: {Event: Ping, Target: $SELF}]}]
    Expect: [{At: 0, That: $hero.isActive(Stance)}, That: not $hero.isActive(Stance)]

  A command can cast it too, and shares its cooldown:
    Units: {hero: {Abilities: [Riposte]}, wolf: {}}
    Script: [{Cast: Riposte, Result: Success}, {At: 1, Unit: wolf, Actions: [Damage: 1]}]
    Expect: [That: $wolf.HP == 970]

  A rotation waits for it:
    Units: {hero: {Abilities: [Slow, Jab], Rotation: [Jab]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [Damage: 20]}]
    Expect: [{At: 0.9, That: $hero.casts(Jab) == 0}, {At: 1.5, That: $hero.casts(Jab) > 0}]
