# Title: Null Charm
# Mechanic: Defence
Description: >
  A spell block. Cancels the next enemy spell aimed
  at its wearer, whose caster still pays. Recharges
  in 14 s. Area effects pass.
Use: [Combat]

Abilities:
  NullCharm:
    Color: turquoise
    Icon: ban
    Passive: true
    Triggers:
      # Raised once a cast is paid for, before it
      # acts. A cast at a point raises none.
      - Event: Event.Ability.Targeted
        Condition: >
          $EVENT.hasTag(Spell)
          and $SELF.isEnemy($OTHER)
        Cooldown: 14
        Actions:
          - CancelAbility   # here, the incoming cast
          - PlayCue: Blocked

  # Things to try against it.
  Zap:
    Icon: zap
    AssetTags: Spell
    Cost: {MANA: 20}
    Cooldown: 0.5
    MainActions: [Damage: 100]
  Quake:
    Color: peru
    Icon: mountain
    AssetTags: Spell
    Targeting: Point
    MainActions:
      - FindSkillTargetInRange:
          Circle: {Radius: 2, Center: $POINT}
      - Damage: {Target: $SKILL_TARGET, Amount: 50}
  Mend:
    AssetTags: Spell
    Targeting: Ally
    MainActions: [Heal: 10]

Cues:
  Blocked:
    Text: Blocked
    Look: Ring
    Color: turquoise

Scenarios:
  Blocked, spent, recharged:
    Duration: 17
    Units:
      mage: {Abilities: [Zap, Quake]}
      wearer: {Abilities: [NullCharm]}
    Script:
      - {At: 1, Cast: Quake}
      - {At: 2, Cast: Zap}
      - {At: 3, Cast: Zap}
      - {At: 15.5, Cast: Zap}
      - {At: 16, Cast: Zap}
    Expect:
      - {At: 1, That: $wearer.damageTaken == 50}
      - At: 2
        That:
          - $wearer.damageTaken == 50
          - $mage.MANA == 100 - 20
          - $mage.cooldown(Zap) == 0.5
      - {At: 3, That: $wearer.damageTaken == 150}
      # It is ready again at 2 + 14 = 16 s.
      - {At: 15.5, That: $wearer.damageTaken == 250}
      - That: $wearer.damageTaken == 250
      - That: $wearer.played(Blocked) == 2

  Attacks and friends do not spend it:
    Duration: 4
    Units:
      mage:
        Abilities: [Zap]
        Attributes: {ATK: 10, ATTACK_RANGE: 6}
      wearer: {Abilities: [NullCharm]}
      friend: {Abilities: [Mend]}
    Script:
      - {At: 0.7, Cast: Attack}
      - {At: 2, Unit: friend, Cast: Mend}
      - {At: 3, Cast: Zap}
    Expect:
      - {At: 1, That: $wearer.HP == 990}
      - {At: 2, That: $wearer.HP == 1000}
      - {At: 3, That: $wearer.HP == 1000}
