# Written as a cost effect is, it pays the caster.
Abilities: {A: {Cost: {MANA: -30}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Abilities: [A], Attributes: {MANA: 50}}}
    Script: [Cast: A]
    Expect: [That: $hero.MANA == 20]
