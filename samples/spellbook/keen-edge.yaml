# Title: Keen Edge
# Mechanic: Passives and procs
Description: >
  Critical hits. Attacks have a 25% chance to deal
  200%. After two in a row, the next spell within
  10 s has no cast time.
Use: [Combat]

# Attacks that land at once keep the sums simple.
AttributeSets:
  Core:
    BASE_CAST_POINT: 0
    BASE_RECOVER_TIME: 0
    ATTACK_RANGE: 6
  Duelist:
    CRIT_CHANCE: 25%
    SPELL_TIME: 1.5

Abilities:
  KeenEdge:
    Color: tomato
    Icon: swords
    Passive: true
    Variables: {Streak: 0}
    Triggers:
      - Event: Event.Attack.Hit
        Actions:
          - If:
              Condition: $EVENT.hasTag(Critical)
              Then:
                - PlayCue: Crit
                - SetVariable:
                    Name: Streak
                    Value: $Streak + 1
              Else:
                - SetVariable: {Name: Streak, Value: 0}
          - If:
              Condition: $Streak == 2
              Then:
                - SetVariable: {Name: Streak, Value: 0}
                - ApplyEffect:
                    Target: $SELF
                    Effect: Focus

  Blast:
    Icon: flame
    AssetTags: Spell
    MainActions: [Wait: $SPELL_TIME, Damage: 150]

Effects:
  Focus:
    Color: violet
    Icon: eye
    Duration: 10
    Stacking: Refresh
    OverrideAttributes: {SPELL_TIME: 0}
    Triggers:
      - Event: Event.Ability.Ended
        Condition: $EVENT.hasTag(Spell)
        Actions: [RemoveEffect]   # itself

Presets:
  Lucky:
    Abilities: [KeenEdge, Blast]
    Attributes: {CRIT_CHANCE: 100%}

Cues:
  Crit: {Text: Crit, Look: Sparkle, Color: tomato}

Scenarios:
  Two crits and two spells:
    Duration: 7
    Units: {hero: {Preset: Lucky}, foe: {}}
    Script:
      - {At: 1, Every: 1, Until: 2, Cast: Attack}
      - {At: 3, Every: 1, Until: 4, Cast: Blast}
    Expect:
      - {At: 1, That: $foe.HP == 800}   # 2 × 100
      - {At: 1, That: $hero.stacks(Focus) == 0}
      - {At: 2, That: $hero.remaining(Focus) == 10}
      # The first spell is instant, and cannot crit.
      - {At: 3, That: $foe.HP == 600 - 150}
      # The second takes its 1.5 s.
      - {At: 5.4, That: $foe.HP == 450}
      - {At: 5.5, That: $foe.HP == 300}

  A plain hit breaks the streak:
    Duration: 5
    Units: {hero: {Preset: Lucky}, foe: {}}
    Script:
      - {At: 1, Every: 1, Until: 4, Cast: Attack}
      - At: 1.5
        Apply:
          Duration: 1
          OverrideAttributes: {CRIT_CHANCE: 0}
    Expect:
      - {At: 3, That: $foe.HP == 500}  # 200+100+200
      - {At: 3, That: $hero.stacks(Focus) == 0}
      - {At: 4, That: $hero.stacks(Focus) == 1}

  One in four, over 2,400 attacks:
    Duration: 40
    Units:
      hero: {Abilities: [KeenEdge]}
      foe: {Attributes: {MAX_HP: 500000}}
    Script: [{At: 1f, Every: 1f, Cast: Attack}]
    Expect:
      # 600, give or take four standard deviations:
      # 4 × √(2400 × 0.25 × 0.75) = 85.
      - That: abs($hero.played(Crit) - 600) < 85
