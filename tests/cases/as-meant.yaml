# Ways of writing that have one reading.
Effects:
  Venom: {Duration: 9, Period: 1/3, AddAttributes: {HP: -1}}
  Mark: {Duration: 1}
  Bleed: {Duration: 2, Period: 0.667, AddAttributes: {HP: -10}}
  Gear: {Duration: Infinite, AddAttributes: {ARMOR: 10/20/30}}
Abilities:
  Bolt: {Cooldown: 12/10/8, MainActions: [Damage: 80/120/160 + 10/20/30% * $MATK]}
  Pull: {MainActions: [Move: {Toward: $SELF, Distance: 2}]}
  Raise: {Targeting: Self, MainActions: [FindSkillTarget: {Team: $ALLY}, Revive: {Target: $SKILL_TARGET}]}
  Drain:
    MainActions: [ApplyEffect: {Effect: {Duration: 2, Period: 1, OnPeriod: [Damage: 50]}}]
    Triggers: [{Event: Event.Damage.Dealt, Actions: [Heal: {Target: $SELF, Amount: $AMOUNT}]}]
  Rite:
    Targeting: Self
    MainActions: [FindSkillTarget: {Team: $ALLY}, WaitCastPoint, ForEach: {In: $SKILL_TARGET, Actions: [Revive: {Target: $IT}]}]
  Mend: {Targeting: Ally, MainActions: [Revive: 300]}
  Jab: {MainActions: [Damage: 7]}
  Finish: {Condition: $TARGET.HP < 500, Cooldown: 99, MainActions: [Damage: 100]}
  Nova: {Targeting: Self, Cooldown: 99}
  Flurry: {Cooldown: 0.11, MainActions: [Damage: 1]}
Scenarios:
  Slashes go by level inside a sum, and a last percent sign speaks for all:
    Duration: 0
    Units: {a: {Level: 2, Abilities: [Bolt]}, b: {}}
    Script: [Cast: Bolt]
    Expect: [That: [$b.HP == 860, $a.cooldown(Bolt) == 10]]
  A fraction divides:
    Units: {a: {Effects: [Venom]}}
    Expect: [That: $a.HP == 973]
  A period that is rounded up still has its last beat:
    Units: {a: {Effects: [Bleed]}}
    Expect: [That: $a.HP == 970]
  Cooldowns in a row gather no error:
    Duration: 10.95
    Units: {a: {Abilities: [Flurry], Rotation: [Flurry]}, b: {}}
    Expect: [That: $a.casts(Flurry) == 100]
  Minus one is for ever wherever a span may be Infinite:
    Units: {a: {}}
    Script: [Actions: [ApplyEffect: {Effect: Mark, Target: $a, EffectDuration: -1}]]
    Expect: [That: $a.instances(Mark) == 1]
  Toward oneself is a pull:
    Units: {a: {Abilities: [Pull]}, b: {Position: [6, 0]}}
    Script: [Cast: Pull]
    Expect: [That: [$a.x == 0, $b.x == 4]]
  A search that a Revive follows looks among the dead:
    Units: {a: {Abilities: [Raise]}, pal: {Team: Blue}}
    Script: [Actions: [Kill: $pal], {At: 1, Cast: Raise}]
    Expect: [That: $pal.alive]
  So does one with a wind-up and a loop before the Revive:
    Units: {a: {Abilities: [Rite]}, pal: {Team: Blue}}
    Script: [Actions: [Kill: $pal], {At: 1, Cast: Rite}]
    Expect: [That: $pal.alive]
  An ability that revives its target is aimed at the dead:
    Units: {a: {Abilities: [Mend]}, near: {Team: Blue}, far: {Team: Blue}}
    Script: [Actions: [Kill: $far], {At: 1, Cast: Mend, Result: Success}]
    Expect: [That: [$far.HP == 300, $near.HP == 1000]]
  Health by level takes its maximum along:
    Units: {a: {Attributes: {HP: [1500, 2000, 3000]}}}
    Script: [{At: 1, Actions: [SetLevel: 3]}]
    Expect: [That: [$a.HP == 3000, $a.MAX_HP == 3000]]
  An ability hears its own effect after the cast, and no other ability:
    Units: {a: {Abilities: [Drain, Jab], Attributes: {HP: 100}}, b: {}}
    Script: [Cast: Drain, {At: 0.5, Cast: Jab}]
    Expect: [That: $a.HP == 200]
  The default aim passes over those who fail the Condition:
    Units: {a: {Abilities: [Finish], Rotation: [Finish]}, near: {}, far: {Position: [9, 0], Attributes: {HP: 400}}}
    Expect: [That: [$near.HP == 1000, $far.HP == 300]]
  A rotation can ask who is near:
    Units:
      a: {Abilities: [Nova], Rotation: [{Cast: Nova, When: $SELF.enemiesWithin(4).count > 0}]}
      b: {Position: [14, 0]}
    Script: [{At: 1, Unit: b, Actions: [Move: {To: [3, 0]}]}]
    Expect: [{At: 0.9, That: $a.casts(Nova) == 0}, That: $a.casts(Nova) == 1]
  A starting effect follows its unit's level, and a change of level leaves health as it is:
    Units: {a: {Effects: [Gear], Attributes: {MAX_HP: [500, 700, 900]}}}
    Script: [{At: 1, Actions: [SetLevel: 3]}]
    Expect: [That: [$a.ARMOR == 30, $a.MAX_HP == 900, $a.HP == 500]]
