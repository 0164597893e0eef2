# Title: Third Knock
# Mechanic: Passives and procs
Description: >
  Every third hit in a row on one target adds 8% of
  its maximum health as true damage. A new target or
  a pause of 3.5 s resets the count.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6

Abilities:
  ThirdKnock:
    Color: silver
    Icon: target
    Passive: true
    Variables: {Last: $NOBODY}   # it can hold a unit
    Triggers:
      - Event: Event.Attack.Hit
        Actions:
          # In a passive, $TARGET is its owner.
          - RemoveEffect:
              When: $OTHER != $Last
              Effect: Knocks
          - SetVariable: {Name: Last, Value: $OTHER}
          - ApplyEffect: {Target: $SELF, Effect: Knocks}
          - If:
              Condition: $SELF.stacks(Knocks) == 3
              Then:
                - RemoveEffect: Knocks
                - Damage:
                    Target: $OTHER
                    Amount: 8% * $OTHER.MAX_HP
                    Type: PURE

Effects:
  # A counter with a timer, which each hit restarts.
  Knocks:
    Color: silver
    Icon: target
    Duration: 3.5
    Stacking: {LimitCount: 3}

Presets:
  Hunter: {Abilities: [ThirdKnock]}

Scenarios:
  Knock, knock, crack:
    Duration: 7
    Units:
      hunter: {Preset: Hunter}
      golem: {Attributes: {MAX_HP: 2000, ARMOR: 100}}
    Script:
      - {At: 1, Every: 1, Until: 6, Cast: Attack}
    Expect:
      # Armour halves each 100, but not 8% × 2000.
      - {At: 2, That: $golem.damageTaken == 100}
      - {At: 3, That: $golem.damageTaken == 150 + 160}
      - {At: 5, That: $golem.damageTaken == 410}
      - {At: 6, That: $golem.damageTaken == 2 * 310}

  Switching target:
    Duration: 7
    Units: {hunter: {Preset: Hunter}, a: {}, b: {}}
    Script:
      - {Every: 1, Until: 1, Cast: Attack, Target: a}
      - {At: 2, Cast: Attack, Target: b}
      - {At: 3, Every: 1, Until: 5, Cast: Attack}
    Expect:
      - {At: 2, That: $b.damageTaken == 100}
      - {At: 4, That: $a.damageTaken == 400}
      - {At: 5, That: $a.damageTaken == 500 + 80}

  Too slow, and just in time:
    Duration: 12
    Units: {hunter: {Preset: Hunter}, foe: {}}
    Script:
      - {At: 0, Every: 1, Until: 1, Cast: Attack}
      - {At: 4.5, Every: 3.4, Cast: Attack}
    Expect:
      # 3.5 s after the second hit, it starts over.
      - {At: 4.5, That: $foe.damageTaken == 300}
      # 4.5, 7.9 and 11.3 s are three in a row.
      - {At: 11.3, That: $foe.damageTaken == 580}
