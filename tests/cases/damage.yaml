Description: The way of damage and healing, from the action to the health attribute.

UnitVariables:
  LOG: 0

Actions:
  Note:
    Description: Appends a digit to LOG, so that an expectation can read the order of things.
    Parameters: {Digit: 0}
    Actions: [{SetVariable: {Name: LOG, Unit: $SELF, Value: $LOG * 10 + $Digit}}]

DamageTypes:
  HOLY: $AMOUNT * if($TARGET.hasTag(Trait.Undead), 2, 1) + $SOURCE.level

Effects:
  Amplify: {Duration: Infinite, Triggers: [{Event: Event.Damage.Dealing, Actions: [{SetAmount: $AMOUNT + 100}]}]}
  Block: {Duration: Infinite, Triggers: [{Event: Event.Damage.Taking, Actions: [{SetAmount: $AMOUNT - 30}]}]}
  Halve: {Duration: Infinite, Triggers: [{Event: Event.Damage.Taking, Priority: 1, Actions: [{SetAmount: $AMOUNT / 2}]}]}
  Record:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Taken
        Actions:
          - ModifyAttribute: {Attribute: ATK, Operation: Override, Magnitude: $RAW}
          - ModifyAttribute: {Attribute: MATK, Operation: Override, Magnitude: $AMOUNT}
  Overkill: {Duration: Infinite, Triggers: [{Event: Event.Damage.Dealt, Actions: [{Note: $AMOUNT / 100}, {Note: $EXCESS / 100}]}]}
  Overheal: {Duration: Infinite, Triggers: [{Event: Event.Heal.Taken, Actions: [{Note: $AMOUNT / 100}, {Note: $EXCESS / 100}]}]}
  Crit: {Duration: Infinite, Triggers: [{Event: Event.Damage.Dealing, Actions: [{SetAmount: {Value: 2 * $AMOUNT, Tags: [Hit.Critical]}}]}]}
  Sorter:
    Duration: Infinite
    Triggers:
      - {Event: Event.Damage.Taken, Condition: $EVENT.hasTag(Hit.Critical), Actions: [{Note: 1}]}
      - {Event: Event.Damage.Taken, Condition: $EVENT.hasTag(Hit.Melee), Actions: [{Note: 2}]}
      - {Event: Event.Damage.Taken, Condition: $EVENT.hasTag(School.Fire), Actions: [{Note: 3}]}
      - {Event: Event.Damage.Taken, Condition: $EVENT.hasTag(Damage.MAGICAL), Actions: [{Note: 4}]}
      - {Event: Event.Damage.Taken, Condition: $EVENT.hasTag(Damage.PURE), Actions: [{Note: 5}]}
      - {Event: Event.Heal.Taken, Condition: $EVENT.hasTag(Hit.Melee), Actions: [{Note: 6}]}
  Ember: {AssetTags: [School.Fire], OnExecute: [{Damage: 1}]}
  Raw: {AddAttributes: {HP: -100}}
  Small: {Duration: 9, Shield: 50, OnRemove: [{Note: 1}], OnExpire: [{Note: 2}]}
  Large: {Duration: 9, Shield: $MATK, Stacking: Refresh}
  Healer: {Duration: Infinite, Triggers: [{Event: Event.Heal.Dealing, Actions: [{SetAmount: $AMOUNT + 20}]}]}
  Wounded: {Duration: Infinite, Triggers: [{Event: Event.Heal.Taking, Actions: [{SetAmount: $AMOUNT / 2 - 20}]}]}

Abilities:
  Tabled:
    AssetTags: [School.Fire]
    DataTable: {Base: [10, 20]}
    DamageTable:
      Ability: {Type: MAGICAL, Levels: [$Base, $Base + $MATK]}
      Splash: {Type: PHYSICAL, Levels: [1% * $TARGET.MAX_HP]}
    MainActions:
      - ApplyAbilityDamage: {Duration: 1}
      - ApplyAbilityDamage: Splash
      - Wait: 1
      - AbilityApplyDamage: {Name: Splash, Scale: 50%, Tags: [Hit.Melee]}
  Drain:
    MainActions:
      - FindSkillTarget
      - Damage: {Target: $SKILL_TARGET, Amount: 100, Type: PHYSICAL}
      - Heal: {Target: $SELF, Amount: $RESULT}
      - Damage: $RESULT / 10
  Reach: {MainActions: [{Note: $HIT.count + 1}, {Damage: 0}, {Damage: 0}, {Note: $HIT.count + 1}]}

Scenarios:
  The prelude's damage types:
    Units: {hero: {}, tough: {Attributes: {ARMOR: 300, MAGIC_RESIST: 25%}}, frail: {Attributes: {ARMOR: -50, MAGIC_RESIST: -50%}}}
    Script:
      - Actions:
          - FindSkillTarget
          - Damage: {Target: $SKILL_TARGET, Amount: 100, Type: PHYSICAL, Duration: 1}
          - Damage: {Target: $SKILL_TARGET, Amount: 100, Type: MAGICAL, Duration: 1}
          - Damage: {Target: $SKILL_TARGET, Amount: 100}
    Expect:
      - {At: 0, That: [$tough.HP == 975, $frail.HP == 900]}
      - {At: 1, That: [$tough.HP == 900, $frail.HP == 750]}
      - {At: 2, That: [$tough.HP == 800, $frail.HP == 650]}
  A damage type's formula sees both parties:
    Units: {hero: {Level: 3}, ghoul: {Tags: [Trait.Undead]}}
    Script: [{Actions: [{Damage: {Amount: 10, Type: HOLY}}]}]
    Expect: [{That: $ghoul.HP == 977}]
  Dealing comes before the formula, and Taking after it:
    Units: {hero: {Effects: [Amplify]}, dummy: {Effects: [Block, Record], Attributes: {ARMOR: 100}}}
    Script: [{Actions: [{Damage: {Amount: 100, Type: PHYSICAL}}]}]
    Expect: [{That: [$dummy.HP == 930, $dummy.ATK == 200, $dummy.MATK == 70]}]
  Damage never heals, and is announced even at 0:
    Units: {hero: {}, dummy: {Effects: [Block, Record], Attributes: {HP: 500}}}
    Script: [{Actions: [{Damage: 10}]}, {At: 1, Actions: [{Damage: (-100)}, {Heal: (-100)}]}]
    Expect: [{At: 0, That: [$dummy.ATK == 10, $dummy.MATK == 0]}, {That: $dummy.HP == 500}]
  Overkill is in the amount, and not in the totals:
    Units: {hero: {Effects: [Overkill]}, dummy: {Attributes: {HP: 200}}}
    Script: [{Actions: [{Damage: 500}, {Damage: 500}]}]
    Expect: [{That: [$hero.LOG == 53, $hero.damageDealt == 200, $dummy.damageTaken == 200]}]
  Overheal is in the amount, and not in the totals:
    Units: {hero: {}, dummy: {Effects: [Overheal], Attributes: {HP: 800}}}
    Script: [{Actions: [{Heal: 500}]}]
    Expect: [{That: [$dummy.LOG == 53, $hero.healingDone == 200, $dummy.HP == 1000]}]
  Healing has its own Dealing and Taking, and no formula:
    Units: {hero: {Effects: [Healer]}, dummy: {Effects: [Wounded], Attributes: {HP: 500, ARMOR: 100}}}
    Script: [{Actions: [{Heal: 100}, {Heal: 1}]}]
    Expect: [{That: $dummy.HP == 540}]
  An event carries the action's tags, its origin's, its type and those added on the way:
    Units: {hero: {}, dummy: {Effects: [Sorter]}}
    Script:
      - {At: 0, Actions: [{Damage: {Amount: 1, Type: MAGICAL, Tags: [Hit.Melee]}}, {Heal: {Amount: 1, Tags: Hit.Melee}}]}
      - {At: 1, Apply: Crit}
      - {At: 1, Apply: Ember, Target: dummy}
    Expect: [{At: 0, That: $dummy.LOG == 246}, {At: 1, That: [$dummy.LOG == 246135, $dummy.HP == 998]}]
  A health modifier is not damage:
    Units: {hero: {Effects: [Small, Block, Record, Raw]}}
    Expect: [{At: 0, That: [$hero.HP == 900, $hero.shield == 50, $hero.ATK == 100, $hero.damageTaken == 0]}]
  Source names who deals the damage:
    Units: {hero: {}, dummy: {Effects: [Amplify]}}
    Script: [{Actions: [{Damage: {Target: $SELF, Source: $dummy, Amount: 10}}]}]
    Expect: [{That: [$hero.HP == 890, $dummy.damageDealt == 110, $hero.damageDealt == 0]}]
  Shields absorb oldest first, and one that is used up is removed:
    Units: {hero: {}, dummy: {Effects: [Small, Large]}}
    Script: [{At: 1, Actions: [{Damage: 50}]}, {At: 2, Actions: [{Damage: 130}]}]
    Expect:
      - {At: 0, That: $dummy.shield == 150}
      - {At: 1, That: [$dummy.shield == 100, $dummy.LOG == 1, $dummy.HP == 1000]}
      - {At: 2, That: [$dummy.shield == 0, $dummy.HP == 970, $dummy.damageTaken == 30]}
  A shield absorbs after the formula and after higher priorities:
    Units: {hero: {}, dummy: {Effects: [Large, Halve, Block], Attributes: {ARMOR: 100}}}
    Script: [{Actions: [{Damage: {Amount: 240, Type: PHYSICAL}}]}]
    Expect: [{At: 0, That: [$dummy.shield == 40, $dummy.HP == 1000]}]
  Reapplying refills a shield with the value of that moment:
    Units: {hero: {Effects: [Large]}}
    Script:
      - {Target: hero, Actions: [{Damage: 30}, {ModifyAttribute: {Attribute: MATK, Magnitude: 100}}]}
      - {At: 1, Apply: Large}
    Expect: [{At: 0, That: $hero.shield == 70}, {At: 1, That: $hero.shield == 200}]
  A damage table has a type and levels for each entry:
    Units: {hero: {Abilities: {Tabled: 2}}, dummy: {Effects: [Sorter], Attributes: {MAGIC_RESIST: 50%, ARMOR: 25, MAX_HP: 2000}}}
    Script: [{Cast: Tabled}]
    Expect:
      - {At: 0, That: $dummy.damageTaken == 60}
      - {At: 1, That: $dummy.damageTaken == 76}
      - {At: 2, That: [$dummy.damageTaken == 84, $dummy.LOG == 34323]}
  RESULT is the last amount, summed over its targets:
    Units: {hero: {Abilities: [Drain], Attributes: {HP: 500}}, a: {}, b: {Attributes: {ARMOR: 100}}}
    Script: [{Cast: Drain}]
    Expect: [{That: [$hero.HP == 650, $a.HP == 885]}]
  HIT holds each unit once, even for no damage, and is empty for a new cast:
    Units: {hero: {Abilities: [Reach]}, dummy: {}}
    Script: [{Cast: Reach}, {Cast: Reach}]
    Expect: [{That: $hero.LOG == 1212}]
