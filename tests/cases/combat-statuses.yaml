Description: What the Combat library's statuses do to rotations, searches and one another.
Use: [Combat]
Abilities:
  Channel: {MainActions: [Wait: 2, Damage: 100]}
  Nova: {Targeting: Self, MainActions: [FindSkillTarget, Damage: {Target: $SKILL_TARGET, Amount: 10}]}
  Mend: {Targeting: Ally, MainActions: [Heal: 10]}
  Focus: {Passive: true, ActivationOwnedTags: Focused}
Effects:
  Daze: {Duration: 2, GrantedTags: State.Stunned.Dazed}
Scenarios:
  A silence cancels a channel, and spares a passive:
    Units: {hero: {Abilities: [Channel, Focus]}, foe: {}}
    Script: [Cast: Channel, {At: 1, Apply: Silence}]
    Expect: [{At: 1, That: [not $hero.isActive(Channel), $hero.hasTag(Focused)]}, That: $foe.HP == 1000]
  A taunt turns a unit on its source, and then lets go:
    Units:
      tank: {Position: [-5, 0]}
      mage: {Team: Blue, Position: [1, 0]}
      orc: {Position: [0, 0], Rotation: [Attack]}
    Script: [{At: 0, Actions: [ApplyEffect: {Target: orc, Effect: Taunt, EffectDuration: 2}]}]
    Expect:
      - {At: 1.9, That: [$mage.HP == 1000, $tank.HP == 800, $orc.x == -3]}
      - {At: 2, That: not $orc.hasTag(State.Taunted)}
  A taunt ends with its source:
    Units: {tank: {}, orc: {}}
    Script: [{Apply: Taunt, Target: orc}, {At: 0.2, Actions: [Kill: $SELF]}]
    Expect: [{At: 0.2, That: not $orc.hasTag(State.Taunted)}]
  Fear and a charm steer a unit that has no rotation:
    Units: {witch: {}, timid: {Position: [0, 3]}, smitten: {Position: [8, 0]}}
    Script: [{Apply: Fear, Target: timid}, {Apply: Charm, Target: smitten}]
    Expect: [That: [$timid.y == 8, $smitten.x == 3]]
  A root holds one who flees:
    Units: {witch: {}, timid: {}}
    Script: [{Apply: Root, Target: timid}, {Apply: Fear, Target: timid}]
    Expect: [{At: 0.9, That: $timid.x == 5}]
  Only the strongest slow counts:
    Units: {hero: {}}
    Script: [Apply: Slow, {At: 0.5, Apply: Slow, SetByCaller: {Slow: 60%}}]
    Expect: [{At: 0, That: $hero.MOVE_SPEED == 3.5}, {At: 0.5, That: $hero.MOVE_SPEED == 2}]
  Tenacity reaches any effect with a control tag, but not one's own:
    Units: {hero: {}, foe: {Attributes: {TENACITY: 50%}}}
    Script: [{Apply: Daze, Target: foe}, {Unit: foe, Apply: Root}]
    Expect: [{At: 0, That: [$foe.remaining(Daze) == 1, $foe.remaining(Root) == 1]}]
  Whole tenacity refuses it:
    Units: {hero: {}, foe: {Attributes: {TENACITY: 100%}}}
    Script: [{Apply: Stun, Target: foe, Result: Refused}]
  Allies can still reach the hidden:
    Units:
      hero: {Abilities: [Mend]}
      ghost: {Team: Blue, Tags: [State.Untargetable, State.Invisible], Attributes: {HP: 500}}
    Script: [{Cast: Mend, Result: Success}]
    Expect: [That: $ghost.HP == 510]
  The nearest enemy is the nearest that can be seen:
    Units:
      hero: {Abilities: [Channel, Nova]}
      lurker: {Position: [1, 0], Tags: [State.Invisible]}
      plain: {Position: [9, 0]}
    Script: [Cast: Channel, Cast: Nova]
    Expect: [That: [$lurker.HP == 990, $plain.HP == 890, $hero.nearestEnemy == $plain, not $hero.sees($lurker)]]
  The invulnerable keep their shields:
    Units: {hero: {}, foe: {Tags: [State.Invulnerable], Effects: [{Duration: Infinite, Shield: 50}]}}
    Script: [Actions: [Damage: 500]]
    Expect: [That: [$foe.HP == 1000, $foe.shield == 50]]
  A knock-up ignores tenacity, and damage ends sleep:
    Units: {hero: {}, foe: {Attributes: {TENACITY: 50%}}}
    Script: [{Apply: Airborne, Target: foe}, {Apply: Sleep, Target: foe}, {At: 0.2, Actions: [Damage: 1]}]
    Expect: [{At: 0, That: [$foe.remaining(Airborne) == 1, $foe.remaining(Sleep) == 0.5]}, {At: 0.2, That: $foe.stacks(Sleep) == 0}]
