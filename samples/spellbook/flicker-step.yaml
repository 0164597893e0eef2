# Title: Flicker Step
# Mechanic: Movement and control
Description: >
  A blink with charges. Teleports 7 m forward. Its 3
  charges come back one at a time, 3 s each.

Abilities:
  Flicker:
    Color: turquoise
    Icon: footprints
    Targeting: Self   # so that he does not turn
    Charges: 3
    Cooldown: 3       # for each charge
    MainActions:
      # With no Speed or Duration, it is a teleport.
      - Move: {To: $SELF.ahead(7)}
      - PlayCue: Flicker

Cues:
  Flicker: {Look: Sparkle, Color: turquoise}

Scenarios:
  Three quick steps, and a wait:
    Duration: 14
    Units:
      rogue: {Abilities: [Flicker]}
    Script:
      - {At: 1, Every: 0.5, Until: 2, Cast: Flicker}
      - {At: 3, Cast: Flicker, Result: FailCooldown}
      - {At: 3.5, Actions: [RotateTo: [0, 0]]}
      - {At: 4, Cast: Flicker, Result: Success}
    Expect:
      - {At: 1, That: $rogue.x == 7}
      - {At: 2, That: $rogue.x == 3 * 7}
      - {At: 2, That: $rogue.charges(Flicker) == 0}
      # The first charge is back at 1 + 3 s, and he
      # spends it, facing the other way.
      - {At: 4, That: $rogue.x == 21 - 7}
      # The rest come at 7, 10 and 13 s.
      - {At: 6.9, That: $rogue.charges(Flicker) == 0}
      - {At: 7, That: $rogue.charges(Flicker) == 1}
      - {At: 10, That: $rogue.charges(Flicker) == 2}
      - {At: 13, That: $rogue.charges(Flicker) == 3}
