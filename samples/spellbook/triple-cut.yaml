# Title: Triple Cut
# Mechanic: Channels and combos
Description: >
  A recast combo. Three cuts in a cone, each within
  4 s of the last: 60, 60, then 120 and a knock-up.
  The cooldown starts when it is over.
Use: [Combat]

Abilities:
  Cut:
    Color: lightgreen
    Icon: swords
    Recastable: true   # casting again is an event
    Cooldown: 12
    Commit: OnEnd      # it cools down once it stops
    MainActions:
      - Repeat:
          Count: 3     # $INDEX is 1, 2, then 3
          Actions:
            - WaitEvent:
                When: $INDEX > 1
                Event: Event.Ability.Recast
                Timeout: 4
                OnTimeout: [EndAbility]
            - FindSkillTargetInRange:
                Cone: {Radius: 3, Angle: 90}
            - Damage:
                Target: $SKILL_TARGET
                Amount: if($INDEX < 3, 60, 120)
      - ApplyEffect:
          Target: $SKILL_TARGET
          Effect: Airborne
          EffectDuration: 0.75

Scenarios:
  All three cuts:
    Duration: 5
    Units:
      blade: {Abilities: [Cut]}
      ahead: {Position: [3, 0]}
      inside: {Position: [2, 1.9]}   # 43.5° off
      aside: {Position: [1.9, -2]}   # 46.5° off
      far: {Position: [3.3, -1]}
    Script:
      - At: 1
        Every: 1
        Until: 3
        Cast: Cut
        Target: ahead
      - {At: 4, Cast: Cut, Result: FailCooldown}
    Expect:
      - {At: 1, That: $ahead.damageTaken == 60}
      - At: 2
        That:
          - $ahead.damageTaken == 60 + 60
          - $ahead.stacks(Airborne) == 0
          - $blade.cooldown(Cut) == 0
      - At: 3
        That:
          - $ahead.damageTaken == 60 + 60 + 120
          - $ahead.remaining(Airborne) == 0.75
          - $blade.cooldown(Cut) == 12
          - $inside.damageTaken == 240
          - $aside.damageTaken == 0
          - $far.damageTaken == 0

  A missed window:
    Units:
      blade: {Abilities: [Cut]}
      foe: {Position: [2, 0]}
    Script:
      - {At: 0, Cast: Cut}
      - {At: 3.9, Cast: Cut, Result: Success}
      - {At: 8, Cast: Cut, Result: FailCooldown}
    Expect:
      # The second window closes at 3.9 + 4 s.
      - {At: 7.8, That: $blade.cooldown(Cut) == 0}
      - {At: 7.9, That: $blade.cooldown(Cut) == 12}
      - {At: 7.9, That: $foe.stacks(Airborne) == 0}
      - That: $foe.damageTaken == 120
