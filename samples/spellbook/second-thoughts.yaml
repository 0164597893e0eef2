# Title: Second Thoughts
# Mechanic: Time and space
Description: >
  A rewind. Returns to the place, health and mana of
  3 s ago, and sheds every control effect.
Use: [Combat]

Abilities:
  Rewind:
    Color: deepskyblue
    Icon: clock
    Targeting: Self
    Cooldown: 12
    IgnoresDisabling: true
    MainActions:
      - RemoveEffect: {Tags: Control}
      - Move: {To: "past($SELF.position, 3)"}
      - ApplyEffect:
          Effect:
            OverrideAttributes:
              HP: past($HP, 3)
              MANA: past($MANA, 3)

  Lunge:
    Icon: chevrons-right
    Cost: {MANA: 40}
    MainActions:
      - Move: {Toward: $TARGET, Distance: 6, Speed: 12}
      - Strike

Scenarios:
  That was a mistake:
    Duration: 6
    Units:
      scout: {Abilities: [Lunge, Rewind]}
      ogre: {Position: [8, 0], Attributes: {ATK: 600}}
    Script:
      - {At: 2, Cast: Lunge}
      - {At: 3, Unit: ogre, Cast: Attack}
      - {At: 3.5, Unit: ogre, Apply: Stun, Target: scout}
      - {At: 4, Cast: Rewind}
    Expect:
      - At: 3.9
        That: [$scout.x == 6, $scout.HP == 400]
      - At: 4
        That:
          - $scout.x == 0
          - $scout.HP == 1000
          - $scout.MANA == 100
          - not $scout.hasTag(State.Stunned)
          - $ogre.HP == 900   # what was done stays done
