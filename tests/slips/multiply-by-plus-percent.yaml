# A factor of +20% leaves a fifth.
Effects: {E: {Duration: 9, MultiplyAttributes: {MATK: +20%}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.MATK == 120]
