# Title: Bone Hounds
# Mechanic: Areas, auras and summons
Description: >
  A summon. Raises 2 hounds for 20 s, with 300 health
  and 40% of the caster's attack. Past 4, the oldest
  is replaced.
Use: [Combat]

Abilities:
  Raise:
    Color: tan
    Icon: paw-print
    Targeting: Self
    MainActions:
      - Repeat:
          Count: 2
          Actions:
            - Summon:
                Preset: Hound
                # One on each side: y - 1, then y + 1.
                At: >
                  point($SELF.x + 1,
                        $SELF.y + 2 * $INDEX - 3)
                Lifetime: 20
                Limit: 4
                Attributes: {ATK: 40% * $ATK}

  Bite:   # aimed at the nearest enemy, by default
    Icon: bone
    Range: 2
    Cooldown: 1
    AssetTags: Attack
    MainActions: [Strike]

Presets:
  Hound:
    Icon: dog
    Attributes: {MAX_HP: 300}
    Abilities: [Bite]
    # Out of range, a rotation walks to its target.
    Rotation: [Bite]

Scenarios:
  The hunt:
    Units:
      necro: {Abilities: [Raise]}
      far: {Position: [12, 5]}
      near:
        Position: [7, 0]
        Attributes: {MAX_HP: 240}
    Script: [Cast: Raise]
    Expect:
      # They run 4.1 m in 0.82 s, and then each bites
      # for 40% × 100, once a second.
      - {At: 1, That: $near.HP == 240 - 2 * 40}
      - {At: 2, That: $near.HP == 240 - 4 * 40}
      - {At: 3, That: not $near.alive}
      - {At: 3, That: $far.damageTaken == 0}
      - {At: 6, That: $far.damageTaken > 0}

  Three casts, four hounds:
    Duration: 32
    Units:
      necro:
        Abilities: [Raise]
        Attributes: {ATK: 50}   # bites of 20
      post:
        Position: [2, 0]
        Attributes: {MAX_HP: 5000}
    Script:
      - {At: 0, Every: 5, Until: 10, Cast: Raise}
    Expect:
      # The first pair is replaced after 10 bites
      # each. The others live for 20 s: 20 bites.
      # 2 × (10 + 20 + 20) × 20 = 2000
      - That: $post.damageTaken == 2000

  A hound has 300 health:
    Duration: 2
    Units:
      necro: {Abilities: [Raise]}
      slayer: {Position: [2, 1]}
    Script:
      - Cast: Raise
      - {At: 1, Unit: slayer, Actions: [Damage: 999]}
    Expect:
      # damageDealt leaves out overkill.
      - That: $slayer.damageDealt == 300
