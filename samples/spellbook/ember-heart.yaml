# Title: Ember Heart
# Mechanic: Copies and builds
Description: >
  Damage conversion. Half of all physical damage turns
  to fire, and another 20% is added as frost. Each part
  meets its own defence.
Use: [Combat]

AttributeSets:
  Elements: {FIRE_RESIST: 0%, FROST_RESIST: 0%}

DamageTypes:
  FIRE: $AMOUNT * (1 - $TARGET.FIRE_RESIST)
  FROST: $AMOUNT * (1 - $TARGET.FROST_RESIST)

Effects:
  EmberHeart:
    Color: orangered
    Icon: flame
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Dealing
        Actions:
          - ConvertDamage:
              {From: PHYSICAL, To: FIRE, Share: 50%}

  RimeRing:
    Color: lightblue
    Icon: snowflake
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Dealing
        Actions:
          - ConvertDamage:
              From: PHYSICAL
              To: FROST
              Share: 20%
              Extra: true   # the original stays

Scenarios:
  Through armour, and into a salamander:
    Duration: 3
    Units:
      smith: {Items: [EmberHeart, RimeRing]}
      knight:
        Position: [2, 0]
        Attributes: {ARMOR: 100}
      salamander:
        Position: [0, 2]
        Attributes: {FIRE_RESIST: 100%}
    Script:
      - {At: 0, Cast: Attack, Target: knight}
      - {At: 1, Cast: Attack, Target: salamander}
    Expect:
      - That:
          - $knight.damageTaken == 50 / 2 + 50 + 20
          - $salamander.damageTaken == 50 + 0 + 20
