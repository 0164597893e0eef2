Description: Effects that modify abilities, and effects that abilities hold.
Abilities:
  Bolt:
    AssetTags: Spell.Fire
    Cost: {MANA: 20}
    Cooldown: 4
    Range: 4
    DamageTable: {Ability: [100, 200, 300]}
    MainActions: [ApplyAbilityDamage]
  Poke: {Cost: {MANA: 20}, MainActions: [Damage: 1]}
  Aura: {WhileOwned: {AddAttributes: {ARMOR: [10, 20]}}}
Effects:
  Reach: {Duration: 2, ModifyAbilities: [{Tags: Spell, Stat: Range, Magnitude: 1}]}
  Cheap: {Duration: Infinite, Stacking: {}, ModifyAbilities: [{Stat: Cost, Operation: Bonus, Magnitude: -40%}]}
  Spare: {Duration: Infinite, ModifyAbilities: [{Ability: Bolt, Stat: Charges, Magnitude: 1}]}
  Learned: {Duration: 2, ModifyAbilities: [{Stat: Level, Magnitude: 1}]}
  Mixed:
    Duration: Infinite
    OngoingBlockedTags: Muted
    ModifyAbilities:
      - {Stat: Ability, Operation: AddFinal, Magnitude: 1}
      - {Stat: Ability, Operation: Multiply, Magnitude: 2}
      - {Stat: Ability, Operation: Bonus, Magnitude: 50%}
      - {Stat: Ability, Magnitude: 10% * $ATK}
Presets:
  Mage: {Abilities: [Bolt, Poke, Aura]}
Scenarios:
  Range, while the effect lasts:
    Units: {hero: {Preset: Mage}, foe: {}}
    Script:
      - {At: 0, Cast: Bolt, Result: FailOtherReason}
      - {At: 1, Apply: Reach}
      - {At: 1, Cast: Bolt, Result: Success}
      - {At: 5, Cast: Bolt, Result: FailOtherReason}
  Stacks count, and a cost stops at nothing:
    Units: {hero: {Preset: Mage}, foe: {}}
    Script: [Apply: Cheap, Cast: Poke, {At: 1, Apply: Cheap, Stacks: 2}, {At: 1, Cast: Poke}]
    Expect: [{At: 0, That: $hero.MANA == 88}, That: $hero.MANA == 88]
  A plain cooldown gains a charge:
    Units: {hero: {Preset: Mage, Items: [Spare]}, foe: {Position: [4, 0]}}
    Script: [Cast: Bolt, {At: 1, Cast: Bolt, Result: Success}, {At: 2, Cast: Bolt, Result: FailCooldown}]
    Expect: [{At: 4, That: $hero.charges(Bolt) == 1}, {At: 8, That: $hero.charges(Bolt) == 2}]
  A level reaches tables and what is held:
    Units: {hero: {Preset: Mage}, foe: {Position: [4, 0]}}
    Script: [Apply: Learned, Cast: Bolt]
    Expect:
      - {At: 0, That: [$foe.HP == 800, $hero.ARMOR == 20, $hero.abilityLevel(Bolt) == 2]}
      - {At: 2, That: $hero.ARMOR == 10}
  They combine as an attribute's do, while active:
    Units: {hero: {Preset: Mage, Items: [Mixed]}, foe: {Position: [4, 0]}}
    Script: [Cast: Bolt, {At: 1, AddTag: Muted}, {At: 4, Cast: Bolt}]
    Expect: [{At: 0, That: $foe.damageTaken == 110 * 1.5 * 2 + 1}, That: $foe.damageTaken == 331 + 100]
  What is held goes with the ability and with death:
    Units: {hero: {Preset: Mage}}
    Script:
      - {At: 1, Actions: [RemoveAbility: Aura]}
      - {At: 2, Actions: [GrantAbility: {Ability: Aura, Level: 2}]}
      - {At: 3, Actions: [Kill: $SELF]}
      - {At: 4, Actions: [Revive: {Target: $SELF}]}
    Expect:
      - {At: 1, That: $hero.ARMOR == 0}
      - {At: 2, That: $hero.ARMOR == 20}
      - {At: 3, That: $hero.ARMOR == 0}
      - {At: 4, That: $hero.ARMOR == 20}
