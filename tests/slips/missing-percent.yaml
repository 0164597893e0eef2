# A Bonus of 20 is 2000%.
Effects: {E: {Duration: 9, BonusAttributes: {ATK: 20}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.ATK == 120]
