# Title: Siphon Beam
# Mechanic: Channels and combos
Description: >
  A channel. For 4 s, drains 30 health every 0.5 s.
  A stun, a silence, a step or a gap of over 9 m
  ends it.
Use: [Combat]

Abilities:
  Siphon:
    Color: crimson
    Icon: droplet
    Condition: $TARGET != $NOBODY
    Range: 9
    Triggers:
      - Event: Event.Moved
        Actions: [{CancelAbility: Siphon}]
    MainActions:
      # UntilEnd: it goes when the cast does.
      - ApplyEffect: {Effect: Drained, UntilEnd: true}
      - WaitUntil:
          Condition: >
            $SELF.distance($TARGET) > 9
            or not $TARGET.alive
          Timeout: 4

Effects:
  Drained:
    Color: crimson
    Duration: Infinite
    Period: 0.5
    OnPeriod:
      - Damage: {Amount: 30, Type: MAGICAL}
      # $RESULT is what that Damage came to.
      - Heal: {Target: $SELF, Amount: $RESULT}

Presets:
  Warlock:
    Abilities: [Siphon]
    Attributes: {HP: 500}

Scenarios:
  One full channel, and one escape:
    Duration: 9
    Units: {warlock: {Preset: Warlock}, prey: {}}
    Script:
      - {At: 0, Cast: Siphon}
      - {At: 5, Cast: Siphon}
      - At: 5
        Unit: prey
        Actions: [{Move: {To: [11, 0], Speed: 2}}]
    Expect:
      - {At: 29f, That: $prey.HP == 1000}
      - {At: 0.5, That: $prey.HP == 970}
      # 4 / 0.5 = 8 beats of 30 = 240.
      - At: 4
        That:
          - $prey.HP == 760
          - $warlock.HP == 740
          - not $warlock.isActive(Siphon)
      # From 5 m at 2 m a second: 9 m off at 7 s.
      - {At: 7, That: $warlock.isActive(Siphon)}
      - {At: 7.1, That: not $warlock.isActive(Siphon)}
      - That: $prey.HP == 760 - 4 * 30

  It heals only what gets through:
    Duration: 5
    Units:
      warlock: {Preset: Warlock}
      prey: {Attributes: {MAGIC_RESIST: 50%}}
    Script: [{Cast: Siphon}]
    Expect:
      - That: $warlock.HP == 500 + 8 * 15

  Stunned, silenced, moved:
    Units: {warlock: {Preset: Warlock}, prey: {}}
    Script:
      - {At: 0, Every: 3, Until: 6, Cast: Siphon}
      - {At: 1.2, Apply: Stun}
      - {At: 4.2, Apply: Silence}
      - {At: 7.2, Actions: [{Move: {To: [0, 1]}}]}
    Expect:
      # Each channel lasts 1.2 s: two beats of 30.
      - {At: 2.9, That: $prey.damageTaken == 60}
      - {At: 5.9, That: $prey.damageTaken == 120}
      - That: $prey.damageTaken == 180
