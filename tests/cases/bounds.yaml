Description: Attribute sets, starting values, formulas, and the bounds that clamp them.

Rules: {Health: Core.HP}  # a bare HP is the sword's

AttributeSets:
  Core:
    ARMOR: 3
  Body:
    POWER: {Formula: 2 * $MUSCLE + $GRIT}
    MUSCLE: {Formula: $GRIT + 5}
    GRIT: 10
    HEAT: {Base: 50, Min: 0, Max: 100}
    FLOOR: 0
    FAITH: {Base: 10, Min: $FLOOR}
    TANK: 100
    FUEL: {Base: 30, Min: 0, Max: $TANK, KeepRatio: true}
    RANK: {Formula: 10 * $SELF.level, Max: 45}
    SEED: {Base: 3 * $GRIT}
  Sword:
    HP: 40
    EDGE: {Formula: $HP / 10}

Effects:
  Hot: {Duration: 1, AddAttributes: {HEAT: 80}}
  Cold: {Duration: 2, AddAttributes: {HEAT: -70}}
  Melt: {Duration: 1, OverrideAttributes: {HEAT: 999}}
  Swing: {Modifiers: [{Attribute: HEAT, Magnitude: 500}, {Attribute: HEAT, Magnitude: -30}]}
  Gritty: {Duration: 1, AddAttributes: {GRIT: 10}}
  Mighty: {Duration: 2, BonusAttributes: {MUSCLE: 100%}}
  Lifted: {Duration: 1, AddAttributes: {FLOOR: 25}}
  Wide: {Duration: 2, MultiplyAttributes: {TANK: 2}}
  Narrow: {Duration: 1, MultiplyAttributes: {TANK: 0.5}}
  Vast: {Duration: 2, AddAttributes: {MAX_HP: 500}}
  Chip: {AddAttributes: {Sword.HP: -10, ATK: 1}}
  Hone: {Duration: 1, AddAttributes: {EDGE: 1, ATK: 5}}

Scenarios:
  The prelude's values:
    Units: {u: {}}
    Expect:
      - That: [$u.Core.HP == 1000, $u.MAX_HP == 1000, $u.MANA == 100, $u.MAX_MANA == 100, $u.ATK == 100, $u.MATK == 100]
      - That: [$u.CAST_POINT == 0.3, $u.RECOVER_TIME == 0.4, $u.MOVE_SPEED == 5, $u.COST_SCALE == 1, $u.COOLDOWN_SCALE == 1]
      - That: [$u.MAGIC_RESIST == 0, $u.CAST_SOUND == 'Cast']
  The prelude's bounds:
    Units: {u: {Attributes: {ATTACK_SPEED: (0), MOVE_SPEED_BONUS: -300%, COST_SCALE: (-1), MANA: (500)}}}
    Expect: [{That: [$u.ATTACK_SPEED == 0.1, $u.CAST_POINT == 3, $u.MOVE_SPEED == 0, $u.COST_SCALE == 0, $u.base(MANA) == 100]}]
  Core is replaced attribute by attribute:
    Units: {u: {}}
    Expect: [{That: [$u.ARMOR == 3, $u.Core.ARMOR == 3, $u.ATK == 100]}]
  A bare name means its own set's attribute first:
    Units: {u: {}}
    Script: [{Apply: Chip}]
    Expect: [{That: [$u.Sword.HP == 30, $u.EDGE == 3, $u.Core.HP == 1000]}]
  A bare name means the project's attribute before the prelude's:
    Units: {u: {}}
    Expect: [{That: $u.HP == 40}]
  Formulas follow their inputs, in whatever order they are written:
    Units: {u: {}}
    Script: [{At: 1, Apply: Gritty}]
    Expect:
      - {At: 0, That: [$u.MUSCLE == 15, $u.POWER == 40]}
      - {At: 1, That: [$u.base(MUSCLE) == 25, $u.POWER == 70]}
      - {At: 2, That: $u.POWER == 40}
  Held modifiers go on top of a formula:
    Units: {u: {Effects: [Mighty, Gritty]}}
    Expect:
      - {At: 0, That: [$u.base(MUSCLE) == 25, $u.MUSCLE == 50, $u.POWER == 120]}
      - {At: 1, That: $u.POWER == 70}
  A formula follows the unit's level, up to its Max:
    Units: {u: {Level: 2}}
    Script: [{At: 1, Actions: [{SetLevel: 4}]}, {At: 2, Actions: [{SetLevel: 9}]}]
    Expect: [{At: 0, That: $u.RANK == 20}, {At: 1, That: $u.RANK == 40}, {At: 2, That: $u.RANK == 45}]
  Base is a starting value, which sees the unit's own values:
    Units: {u: {Attributes: {GRIT: 20, MAX_HP: 2500}}}
    Script: [{Apply: Gritty}]
    Expect: [{At: 0, That: [$u.SEED == 60, $u.Core.HP == 2500]}]
  A unit's values do not depend on the order they are written in:
    Units:
      a: {Attributes: {MANA: 150, MAX_MANA: 200, FUEL: 150, TANK: 300}}
      b: {Attributes: {MAX_MANA: 200, MANA: 150, TANK: 300, FUEL: 150}}
    Expect: [{That: [$a.MANA == 150, $b.MANA == 150, $a.FUEL == 150, $b.FUEL == 150]}]
  The current value is clamped once, after all its modifiers:
    Units: {u: {Effects: [Hot]}}
    Script: [{At: 0.5, Apply: Cold}]
    Expect:
      - {At: 0, That: [$u.HEAT == 100, $u.base(HEAT) == 50]}
      - {At: 0.5, That: $u.HEAT == 60}
      - {At: 1, That: $u.HEAT == 0}
      - {At: 2.5, That: $u.HEAT == 50}
  An override is clamped:
    Units: {u: {Effects: [Melt]}}
    Expect: [{At: 0, That: $u.HEAT == 100}]
  The base is clamped after each instant modifier:
    Units: {u: {}}
    Script: [{Apply: Swing}]
    Expect: [{That: $u.base(HEAT) == 70}]
  A rising Min lifts the base for good:
    Units: {u: {}}
    Script: [{At: 1, Apply: Lifted}]
    Expect: [{At: 2, That: $u.FAITH == 25}]
  A falling Max cuts the base even if nothing reads it meanwhile:
    Units: {u: {}}
    Script:
      - Target: u
        Actions:
          - ModifyAttribute: {Attribute: MAX_MANA, Magnitude: -60}
          - ModifyAttribute: {Attribute: MAX_MANA, Magnitude: 60}
    Expect: [{That: [$u.MAX_MANA == 100, $u.MANA == 40]}]
  Health gained under a raised maximum is cut when it falls:
    Units: {u: {}}
    Script: [{Apply: Vast}, {At: 1, Target: u, Actions: [{Heal: 300}]}]
    Expect:
      - {At: 0, That: $u.Core.HP == 1000}
      - {At: 1, That: $u.Core.HP == 1300}
      - {At: 2, That: $u.base(Core.HP) == 1000}
  KeepRatio keeps the share through spending:
    Units: {u: {}}
    Script: [{Apply: Wide}, {At: 1, Target: u, Actions: [{ModifyAttribute: {Attribute: FUEL, Magnitude: -20}}]}]
    Expect: [{At: 0, That: $u.FUEL == 60}, {At: 1, That: $u.FUEL == 40}, {At: 2, That: $u.FUEL == 20}]
  KeepRatio scales before it clamps:
    Units: {u: {Attributes: {FUEL: 80}}}
    Script: [{Apply: Narrow}]
    Expect: [{At: 0, That: $u.FUEL == 40}, {At: 1, That: $u.FUEL == 80}]
  A modifier for an attribute that the target lacks is skipped:
    Units: {u: {AttributeSets: [Core]}}
    Script: [{Apply: Chip, Result: Success}, {Apply: Hone, Result: Success}]
    Expect: [{At: 0, That: $u.ATK == 106}, {At: 1, That: $u.ATK == 101}]
