# Title: Dread Shout
# Mechanic: Movement and control
Description: >
  A stun with diminishing returns: 4 s, then 2 s, 1 s
  and nothing. The count resets 18 s after the last
  stun ends.
Use: [Combat]

Abilities:
  Shout:
    Color: gold
    Icon: megaphone
    Targeting: Self
    MainActions:
      - FindSkillTargetInRange: {Circle: {Radius: 5}}
      - ApplyEffect:
          Target: $SKILL_TARGET
          Effect: Dread
          # Here $TARGET is each of them in turn.
          Level: 1 + $TARGET.stacks(Wary)

Effects:
  Dread:
    Extends: Stun
    Duration: [4, 2, 1, 0]   # by level; 0 is refused
    OnAdd: [ApplyEffect: Wary]
    OnRemove:
      - ExtendEffect: {Effect: Wary, To: 18}

  # Its stacks count the stuns so far.
  Wary:
    Color: slategray
    Icon: eye
    Duration: 18
    Stacking: {LimitCount: 3}

Scenarios:
  Less dreadful each time:
    Duration: 32
    Units:
      warlord: {Abilities: [Shout]}
      foe: {Position: [5, 0]}
      far: {Position: [-1, 5]}   # 5.1 m away
    Script:
      - {At: 0, Cast: Shout}
      - {At: 5, Cast: Shout}
      - {At: 8, Cast: Shout}
      - {At: 10, Cast: Shout}
      - {At: 26.9, Cast: Shout}
      - {At: 27, Cast: Shout}
    Expect:
      - At: 0
        That:
          - $foe.hasTag(State.Stunned)
          - $foe.remaining(Dread) == 4
          - $far.stacks(Dread) == 0
      - {At: 5, That: $foe.remaining(Dread) == 2}
      - {At: 8, That: $foe.remaining(Dread) == 1}
      - {At: 10, That: $foe.stacks(Dread) == 0}
      # The last stun ended at 9 s: 9 + 18 = 27.
      - {At: 26.9, That: $foe.stacks(Dread) == 0}
      - {At: 27, That: $foe.remaining(Dread) == 4}

  A stun that is dispelled ends sooner:
    Duration: 20
    Units: {warlord: {Abilities: [Shout]}, foe: {}}
    Script:
      - {At: 0, Cast: Shout}
      - {At: 1, Remove: Dread, Target: foe}
      - {At: 19, Cast: Shout}   # 1 + 18
    Expect:
      - {At: 19, That: $foe.remaining(Dread) == 4}
