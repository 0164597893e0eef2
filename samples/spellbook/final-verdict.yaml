# Title: Final Verdict
# Mechanic: Finishers
Description: >
  An execute. A target at or under 25% health dies,
  whatever its shields. Any other takes 150.

Abilities:
  Verdict:
    Color: crimson
    Icon: gavel
    MainActions:
      - If:
          Condition: >
            $TARGET.HP <= 25% * $TARGET.MAX_HP
          # Kill is not damage: no shield can stop it.
          Then: [PlayCue: Guilty, Kill]
          Else: [Damage: 150]

Effects:
  Barrier: {Duration: Infinite, Shield: 500}

Cues:
  Guilty:
    Text: Guilty
    Look: Beam
    Color: crimson
    Size: 2.5

Scenarios:
  Three on trial:
    Duration: 5
    Units:
      judge: {Abilities: [Verdict]}
      above:
        Position: [4, 3]
        Attributes: {HP: 251}
      shielded:
        Position: [5, 0]
        Attributes: {HP: 250}
        Effects: [Barrier]
      giant:
        Position: [4, -3]
        Attributes: {MAX_HP: 4000, HP: 1150}
    Script:
      - {At: 1, Cast: Verdict, Target: above}
      - {At: 2, Cast: Verdict, Target: shielded}
      - {At: 3, Cast: Verdict, Target: giant}
      - {At: 4, Cast: Verdict, Target: giant}
    Expect:
      # 25% of 1000 is 250.
      - {At: 1, That: $above.HP == 251 - 150}
      - {At: 1, That: $shielded.shield == 500}
      - {At: 2, That: not $shielded.alive}
      # 25% of 4000 is 1000.
      - {At: 3, That: $giant.HP == 1150 - 150}
      - {At: 4, That: not $giant.alive}
