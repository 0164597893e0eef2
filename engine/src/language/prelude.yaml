# Every project starts from this. A definition of your own replaces the one
# here with the same name; an attribute, in any set, only in the fields you write.
# `Rules: {Prelude: false}` drops it all.
AttributeSets:
  Core:
    MAX_HP: 1000
    HP: {Base: $MAX_HP, Min: 0, Max: $MAX_HP}
    MAX_MANA: 100
    MANA: {Base: $MAX_MANA, Min: 0, Max: $MAX_MANA}
    ATK: 100
    MATK: 100
    ARMOR: 0
    MAGIC_RESIST: 0
    ATTACK_SPEED: {Base: 1, Min: 0.1}
    BASE_CAST_POINT: 0.3
    BASE_RECOVER_TIME: 0.4
    CAST_POINT: {Formula: $BASE_CAST_POINT / $ATTACK_SPEED}
    RECOVER_TIME: {Formula: $BASE_RECOVER_TIME / $ATTACK_SPEED}
    COST_SCALE: {Base: 1, Min: 0}
    COOLDOWN_SCALE: {Base: 1, Min: 0}
    BASE_MOVE_SPEED: 5
    MOVE_SPEED_BONUS: 0
    MOVE_SPEED: {Formula: $BASE_MOVE_SPEED * (1 + $MOVE_SPEED_BONUS), Min: 0}
UnitVariables:
  CAST_SOUND: Cast
DamageTypes:
  PHYSICAL: $AMOUNT * 100 / (100 + max(0, $TARGET.ARMOR))
  MAGICAL: $AMOUNT * (1 - $TARGET.MAGIC_RESIST)
  PURE: $AMOUNT
