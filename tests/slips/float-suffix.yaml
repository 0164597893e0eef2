# A C# habit: 1.5f is a count of ticks.
Effects: {E: {Duration: 9, MultiplyAttributes: {ATK: 1.5f}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.ATK == 150]
