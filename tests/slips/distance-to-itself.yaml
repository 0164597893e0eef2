# Here $TARGET is the caster, who is always near.
Abilities: {Nova: {Targeting: Self, Cooldown: 80}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Abilities: [Nova], Rotation: [{Cast: Nova, When: $SELF.distance($TARGET) < 4}]}, wolf: {Position: [14, 0]}}
    Expect: [That: $hero.casts(Nova) == 0]
