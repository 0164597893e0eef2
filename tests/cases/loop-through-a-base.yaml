Description: A held modifier that reads the base of a formula which it feeds is a loop too.
AttributeSets:
  Own: {MIGHT: 100, POWER: {Formula: $MIGHT + $ATK}}
Effects:
  Vain: {Duration: Infinite, AddAttributes: {MIGHT: 10% * $SELF.base(POWER)}}
  Blip: {Duration: 0.5, AddAttributes: {MIGHT: 1}}
Scenarios:
  It counts once, however often it is worked out:
    Units: {hero: {}}
    Script: [Apply: Vain, {At: 1, Every: 1, Until: 5, Apply: Blip}]
    Expect: [{At: 0, That: $hero.MIGHT == 120}, That: [$hero.MIGHT == 120, $hero.POWER == 220]]
