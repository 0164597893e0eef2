# Title: Skull Tap
# Mechanic: Passives and procs
Description: >
  A pseudo-random proc. The Nth attack since the last
  one has N × 8.475% chance to add 60 damage and a
  1 s stun: one in four, with few streaks.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6

# Every unit has one of these, and it can be watched.
UnitVariables:
  Swings: 0

Abilities:
  SkullTap:
    Color: gold
    Icon: hammer
    Passive: true
    Triggers:
      - Event: Event.Attack.Hit
        Actions:
          - SetSwings: $Swings + 1
          - If:
              Condition: chance($Swings * 8.475%)
              Then:
                - SetSwings: 0
                # $OTHER is whoever was hit.
                - Damage: {Target: $OTHER, Amount: 60}
                - ApplyEffect:
                    Target: $OTHER
                    Effect: Dazed

# An action of our own, to save some typing.
Actions:
  SetSwings:
    Parameters: {To: 0}
    Actions:
      - SetVariable:
          Unit: $SELF
          Name: Swings
          Value: $To

Effects:
  Dazed:
    Extends: Stun
    Stacking: Refresh
    OnAdd: [PlayCue: Bonk]
    OnStack: [PlayCue: Bonk]

Presets:
  Brute: {Abilities: [SkullTap]}
  Post: {Attributes: {MAX_HP: 500000}}

Cues:
  Bonk: {Text: Bonk, Look: Ring, Color: gold}

Scenarios:
  Twenty-four swings:
    Duration: 13
    Units:
      brute: {Preset: Brute}
      foe:
        Position: [2, 0]
        Attributes: {MAX_HP: 4000}
    Script:
      - {At: 0.5, Every: 0.5, Until: 12, Cast: Attack}
    Expect:
      # 12 × 8.475% is over 100%, so any twelve
      # swings have a proc among them.
      - {At: 6, That: $foe.played(Bonk) >= 1}
      - That: $foe.played(Bonk) >= 2
      - That: >
          $foe.damageTaken
          == 24 * 100 + 60 * $foe.played(Bonk)

  The twelfth swing is certain:
    Duration: 2
    Units:
      brute: {Preset: Brute, Variables: {Swings: 11}}
      foe: {}
    Script: [Cast: Attack]
    Expect:
      - At: 0
        That:
          - $foe.damageTaken == 100 + 60
          - $brute.Swings == 0
      - {At: 59f, That: $foe.hasTag(State.Stunned)}
      - {At: 1, That: not $foe.hasTag(State.Stunned)}

  The odds, over 2,400 swings each:
    Duration: 40
    Units:
      brute: {Preset: Brute}
      fresh: {Preset: Brute, Team: Blue}
      a: {Preset: Post}
      b: {Preset: Post}
    Script:
      - {At: 1f, Every: 1f, Cast: Attack, Target: a}
      # Every swing of this one is a first swing.
      - At: 1f
        Every: 1f
        Unit: fresh
        Target: b
        Actions:
          - SetSwings: 0
          - ActivateAbility: Attack
    Expect:
      # 25% is 600, and 8.475% is 203. The margin is
      # four standard deviations, of 13 and of 14.
      - That: abs($a.played(Bonk) - 600) < 55
      - That: abs($b.played(Bonk) - 203) < 55
