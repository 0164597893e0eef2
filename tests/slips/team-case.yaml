# A team's name forgives case.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, pal: {Team: blue}}
    Expect: [That: not $hero.isEnemy($pal)]
