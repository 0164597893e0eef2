# Title: Light Fingers
# Mechanic: Copies and builds
Description: >
  A spell thief. Steals the last spell that an enemy
  cast, at that enemy's level, for 20 s or until the
  next theft.

Abilities:
  Steal:
    Color: mediumspringgreen
    Icon: hand
    Targeting: Enemy
    Range: 10
    Condition: $TARGET.lastCast != ''
    Variables: {Spell: "''", Rank: 1}
    MainActions:
      - RemoveEffect: {Target: $SELF, Effect: Loot}
      # A variable holds an ability, as any value.
      - SetVariable:
          Name: Spell
          Value: $TARGET.lastCast
      - SetVariable:
          Name: Rank
          Value: $TARGET.abilityLevel($Spell)
      - ApplyEffect: {Target: $SELF, Effect: Loot}
    Effects:
      Loot:
        Duration: 20
        OnAdd:
          - GrantAbility: {Ability: $Spell, Level: $Rank}
        OnRemove: [RemoveAbility: $Spell]

  # Things to steal.
  Zap:
    Icon: zap
    MainActions: [Damage: [100, 200, 300]]
  Mend:
    Targeting: Self
    MainActions: [Heal: 50]

Scenarios:
  A taste of his own medicine:
    Duration: 25
    Units:
      thief: {Abilities: [Steal]}
      mage: {Level: 3, Abilities: [Zap, Mend]}
    Script:
      - {At: 0, Cast: Steal, Result: FailOtherReason}
      - {At: 1, Unit: mage, Cast: Zap}
      - {At: 2, Cast: Steal}
      - {At: 3, Cast: Zap}
      - {At: 4, Unit: mage, Cast: Mend}
      - {At: 5, Cast: Steal}
    Expect:
      # At the mage's level, not the thief's.
      - {At: 3, That: $mage.damageTaken == 300}
      - At: 5
        That:
          - $thief.hasAbility(Mend)
          - not $thief.hasAbility(Zap)
      - {At: 25, That: not $thief.hasAbility(Mend)}
