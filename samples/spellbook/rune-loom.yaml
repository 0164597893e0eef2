# Title: Rune Loom
# Mechanic: Copies and builds
Description: >
  Three runes that weave ten spells. The last three
  runes, in any order, decide what Weave casts.
Use: [Combat]

UnitVariables:
  Runes: list(0, 0, 0)

Actions:
  Rune:
    Parameters: {Worth: 0}
    Actions:
      - SetVariable:
          Name: Runes
          Value: append($Runes, $Worth).last(3)

Abilities:
  # Each digit of their sum counts one kind of rune.
  Fire: {Icon: flame, MainActions: [Rune: 100]}
  Frost: {Icon: snowflake, MainActions: [Rune: 10]}
  Storm: {Icon: zap, MainActions: [Rune: 1]}

  Weave:
    Color: violet
    Icon: orbit
    Cost: {MANA: 10}
    Condition: not $Runes.has(0)
    MainActions:
      - ActivateAbility:
          Copy: true   # she need not know the spell
          Ability: >
            match($Runes.sum,
              300, Inferno,  210, Scald,  201, Flash,
              120, Thaw,     111, Hush,   102, Blast,
              30,  Glacier,  21,  Sleet,  12,  Hail,
              Thunder)

  Inferno: {Icon: flame, MainActions: [Damage: 200]}
  Scald: {MainActions: [Damage: 60, ApplyEffect: Fear]}
  Flash: {MainActions: [ApplyEffect: Disarm]}
  Thaw: {Targeting: Self, MainActions: [Heal: 80]}
  Hush: {MainActions: [ApplyEffect: Silence]}
  Blast:
    MainActions: [Move: {Away: $SELF, Distance: 3}]
  Glacier:
    MainActions: [CreateWall: {Length: 6, Lifetime: 2}]
  Sleet: {MainActions: [ApplyEffect: Slow]}
  Hail: {MainActions: [ApplyEffect: Root]}
  Thunder: {MainActions: [ApplyEffect: Stun]}

Scenarios:
  From fire to storm:
    Duration: 8
    Units:
      weaver: {Abilities: [Fire, Frost, Storm, Weave]}
      foe: {}
    Script:
      - {At: 0, Cast: Weave, Result: FailOtherReason}
      - {At: 0.2, Every: 0.2, Until: 0.6, Cast: Fire}
      - {At: 1, Every: 1.5, Until: 7, Cast: Weave}
      - {At: 2, Cast: Storm}
      - {At: 3.5, Cast: Frost}
      - {At: 5, Cast: Storm}
      - {At: 6.4, Every: 0.2, Until: 6.6, Cast: Storm}
    Expect:
      - {At: 1, That: $foe.damageTaken == 200}
      - {At: 2.5, That: $foe.hasTag(State.Disarmed)}
      - {At: 4, That: $foe.hasTag(State.Silenced)}
      - {At: 5.5, That: $foe.hasTag(State.Rooted)}
      - {At: 7, That: $foe.hasTag(State.Stunned)}
      - That: $weaver.MANA == 100 - 5 * 10
