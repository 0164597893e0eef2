Description: The Combat library's attack, beyond a plain swing.
Use: [Combat]
UnitVariables: {Hits: 0, Crits: 0, Misses: 0, Dodges: 0}
Effects:
  Counting:
    Duration: Infinite
    Triggers:
      - {Event: Event.Attack.Hit, Actions: [SetVariable: {Name: Hits, Value: $Hits + 1}]}
      - {Event: Event.Attack.Hit, Condition: $EVENT.hasTag(Critical), Actions: [SetVariable: {Name: Crits, Value: $Crits + 1}]}
      - {Event: Event.Attack.Missed, Actions: [SetVariable: {Name: Misses, Value: $Misses + 1}]}
      - {Event: Event.Attack.Evaded, Actions: [SetVariable: {Name: Dodges, Value: $Dodges + 1}]}
  Vanish: {Duration: 1, GrantedTags: State.Untargetable}
EveryUnit: {Items: [Counting]}
Scenarios:
  A crit leeches from what gets through:
    Units:
      hero: {Attributes: {HP: 500, CRIT_CHANCE: 100%, CRIT_DAMAGE: 300%, LIFESTEAL: 10%}}
      foe: {Position: [2, 0], Attributes: {ARMOR: 50}}
    Script: [Cast: Attack]
    Expect: [That: [$foe.HP == 800, $hero.HP == 520, $hero.Hits == 1, $hero.Crits == 1]]
  Evasion and blindness are both misses:
    Units:
      hero: {}
      nimble: {Position: [2, 0], Attributes: {EVASION: 100%, MISS_CHANCE: 100%}}
    Script: [Cast: Attack, {Unit: nimble, Cast: Attack}]
    Expect:
      - That: [$hero.HP == 1000, $nimble.HP == 1000, $hero.Hits == 0, $hero.Misses == 1, $nimble.Misses == 1, $nimble.Dodges == 1]
  A sure strike:
    Units: {hero: {}, foe: {Attributes: {EVASION: 100%}}}
    Script: [Actions: [Strike: {CanMiss: false, CritChance: 100%}]]
    Expect: [That: $foe.HP == 800]
  A swing has some leeway, and no more:
    Units: {hero: {}, foe: {Position: [2, 0]}}
    Script:
      - {At: 0, Cast: Attack}
      - {At: 0.1, Unit: foe, Actions: [Move: {To: [4, 0]}]}
      - {At: 0.9, Unit: foe, Actions: [Move: {To: [2, 0]}]}
      - {At: 1, Cast: Attack}
      - {At: 1.1, Unit: foe, Actions: [Move: {To: [4.1, 0]}]}
    Expect: [That: [$hero.Hits == 1, $hero.Misses == 1]]
  A shot misses one who was untargetable for a moment of its flight:
    Units:
      hero: {Attributes: {ATTACK_RANGE: 10, PROJECTILE_SPEED: 2}}
      foe: {}
    Script: [Cast: Attack, {At: 0.5, Unit: foe, Apply: Vanish}]
    Expect: [That: $foe.HP == 1000]
  Regeneration is by the second, and stops with death:
    Units: {hero: {Attributes: {HP: 500, MANA: 0, HP_REGEN: 10, MANA_REGEN: 2}}}
    Script: [{At: 3.5, Actions: [Kill: $SELF]}, {At: 6.5, Actions: [Revive: {Target: $SELF, Health: 100}]}]
    Expect:
      - {At: 3, That: [$hero.HP == 530, $hero.MANA == 6]}
      - {At: 6, That: [$hero.HP == 0, $hero.MANA == 6]}
      - {At: 7, That: [$hero.HP == 110, $hero.MANA == 8]}
  A summon has what every unit has:
    Units: {hero: {}, foe: {Position: [2, 0]}}
    Script: [Actions: [Summon: Pet]]
    Expect: [{At: 0.3, That: [$foe.HP == 900, $hero.summons.Hits == 1]}]
Presets:
  Pet: {Rotation: [Attack]}
