# The value takes the place of the formula that slows feed.
AttributeSets: {Core: {MOVE_SPEED: 8}}
Effects: {E: {Duration: 9, AddAttributes: {MOVE_SPEED_BONUS: -50%}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.MOVE_SPEED == 4]
