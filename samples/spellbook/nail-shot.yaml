# Title: Nail Shot
# Mechanic: Time and space
Description: >
  A pin against a wall. Deals 60 and knocks back 5 m.
  A target that meets a wall takes 90 more, and is
  stunned for 1.5 s.
Use: [Combat]

Abilities:
  NailShot:
    Color: silver
    Icon: bow-arrow
    Range: 6
    Condition: $SELF.sees($TARGET)
    MainActions:
      - Damage: 60
      - Move:
          Away: $SELF
          Distance: 5
          Speed: 20
          OnWall:
            - Damage: 90
            - ApplyEffect:
                Effect: Stun
                EffectDuration: 1.5

Scenarios:
  With a wall behind, and without:
    Duration: 5
    Walls: [{From: [7, -2], To: [7, 3]}]
    Units:
      hunter: {Abilities: [NailShot]}
      troll: {Position: [4, 0], Radius: 1}
      imp: {Position: [0, 3]}
    Script:
      - {At: 1, Cast: NailShot, Target: troll}
      - {At: 2, Cast: NailShot, Target: imp}
    Expect:
      # Its edge meets the wall, 1 m from its middle.
      - At: 2
        That:
          - abs($troll.x - 6) < 0.01
          - $troll.hasTag(State.Stunned)
          - $troll.damageTaken == 60 + 90
      - That: [$imp.y == 8, $imp.damageTaken == 60]
