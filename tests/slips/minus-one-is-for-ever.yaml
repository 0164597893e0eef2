# A Duration of -1 never ends, as in Unreal.
Effects: {E: {Duration: -1, GrantedTags: Blessed}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.hasTag(Blessed)]
