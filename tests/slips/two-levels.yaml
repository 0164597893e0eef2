# Two numbers between slashes divide.
Abilities: {A: {Cooldown: 12/10}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Abilities: [A]}}
    Script: [Cast: A]
    Expect: [That: $hero.cooldown(A) == 11]
