# Title: Second Voice
# Mechanic: Copies and builds
Description: >
  An echo. Every spell is cast again 0.4 s later, for
  free and at the same target. An echo has no echo.

Abilities:
  SecondVoice:
    Color: orchid
    Icon: repeat
    Passive: true
    Triggers:
      - Event: Event.Ability.Activated
        Condition: $EVENT.hasTag(Spell)
        Actions:
          - Wait: 0.4
          # Aimed as the first was. It raises no
          # event, so this trigger does not hear it.
          - ActivateAbility:
              Ability: $EVENT.ability
              Copy: true

  # Things to echo, or not.
  Lance:
    Icon: zap
    AssetTags: Spell
    Cost: {MANA: 30}
    Cooldown: 5
    MainActions: [Wait: 0.6, Damage: 100]
  Quake:
    Color: peru
    Icon: mountain
    AssetTags: Spell
    Targeting: Point
    MainActions:
      - FindSkillTarget:
          Circle: {Radius: 1, Center: $POINT}
      - Damage: {Target: $SKILL_TARGET, Amount: 40}
  Kick:
    MainActions: [Damage: 10]

Scenarios:
  Twice for the price of once:
    Duration: 5
    Units:
      singer:
        Abilities: [SecondVoice, Lance, Quake, Kick]
      near: {Position: [4, 0]}
      far: {Position: [8, 3]}
    Script:
      - {At: 0, Cast: Lance}
      - {At: 2, Cast: Quake, Point: [8, 3]}
      - {At: 3, Cast: Kick}
    Expect:
      # The echo winds up beside the first.
      - {At: 0.6, That: $near.damageTaken == 100}
      - {At: 1, That: $near.damageTaken == 200}
      - That:
          - $singer.MANA == 100 - 30
          - $far.damageTaken == 2 * 40
          - $near.damageTaken == 200 + 10
