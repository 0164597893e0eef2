# Two and a half seconds are meant, not ticks.
Effects: {E: {Duration: 2.5f}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.remaining(E) == 1.5]
