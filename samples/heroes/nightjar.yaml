# Title: The Nightjar
Description: >
  An assassin. She comes unseen, strikes from behind,
  and is gone by the time that anyone can answer.
Use: [Combat]

Abilities:
  Backstab:
    Description: >
      Attacks from behind deal {$Factor} of their
      damage.
    Color: indianred
    Icon: sword
    Passive: true
    DataTable: {Factor: 130%/140%/150%/160%/170%}
    Triggers:
      - Event: Event.Damage.Dealing
        Condition: >
          $EVENT.hasTag(Attack)
          and abs($OTHER.angleTo($SELF)) > 120
        Actions: [SetAmount: $Factor * $AMOUNT]

  Veil:
    Description: >
      Invisible and swift for 4 s, or until she deals
      damage.
    Color: slategray
    Icon: eye-off
    Targeting: Self
    Cost: {MANA: 20}
    Cooldown: 14/13/12/11/10
    MainActions: [ApplyEffect: Veiled]
    Effects:
      Veiled:
        Icon: eye-off
        Duration: 4
        GrantedTags: State.Invisible
        AddAttributes: {MOVE_SPEED_BONUS: 30%}
        Triggers:
          - Event: Event.Damage.Dealt
            Actions: [RemoveEffect]

  Ambush:
    Description: >
      Appears behind an enemy, strikes, and silences.
    Color: mediumpurple
    Icon: moon
    Targeting: Enemy
    Range: 7
    Cost: {MANA: 20}
    Cooldown: 8
    MainActions:
      - Move: {To: $TARGET.ahead(-1.5)}
      - RotateTo
      - Strike
      - ApplyEffect:
          Effect: Silence
          EffectDuration: 1/1.25/1.5/1.75/2

  ThrownKnife:
    Description: >
      Throws a knife that pierces and slows. Cast again
      while it flies, she takes its place.
    Color: silver
    Icon: swords
    Targeting: Point
    Cost: {MANA: 15}
    Cooldown: 7
    Recastable: true
    MainActions:
      - CreateProjectile:
          {ProjectileName: Knife, As: Out}
      - WaitUntil: not $Out.alive
    Triggers:
      - Event: Event.Ability.Recast
        Actions: [Move: {To: $Out}, Destroy: $Out]
    Projectiles:
      Knife:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 12
        Distance: 12
        Pierce: Infinite
        OnProjectileHit:
          - Damage:
              Amount: 50/75/100/125/150
              Type: PHYSICAL
          - ApplyEffect: Slow

  NightDance:
    Description: >
      Untargetable, she leaps between nearby enemies,
      striking each time.
    Color: slateblue
    Icon: tornado
    Targeting: Self
    Cost: {MANA: 40}
    Cooldown: 45
    Condition: $SELF.enemiesWithin(5).count > 0
    ActivationOwnedTags: State.Untargetable
    MainActions:
      - Repeat:
          Count: 3/4/5/6/7
          Actions:
            - FindSkillTarget:
                Circle: {Radius: 5}
                MaxCount: 1
            - EndAbility: {When: $SKILL_TARGET.count == 0}
            - Move: {To: $SKILL_TARGET.ahead(1)}
            - Strike: {Target: $SKILL_TARGET}
            - Wait: 0.25

Effects:
  DuskCloak:
    Description: A kill resets every skill.
    Icon: ghost
    Duration: Infinite
    AddAttributes: {EVASION: 15%}
    Triggers:
      - Event: Event.Kill
        Actions: [ReduceCooldown]

Presets:
  Nightjar:
    Description: An assassin.
    Icon: moon
    Attributes:
      MAX_HP: 750/830/910/990/1070
      ATK: 80/85/90/95/100
      MANA_REGEN: 5
    Abilities:
      [Backstab, Veil, Ambush, ThrownKnife, NightDance]
    Rotation:
      - Cast: Veil
        When: $SELF.nearestEnemy != $NOBODY
      - Ambush
      - NightDance
      - {Cast: ThrownKnife, When: $TIME > 2}
      - Attack

Scenarios:
  Past the guard:
    Duration: 12
    Units:
      nightjar:
        Preset: Nightjar
        Level: 5
        Items: [DuskCloak]
      archer:
        Count: 2
        Icon: bow-arrow
        Position: [16, 4 * $INDEX - 6]
        Attributes:
          MAX_HP: 700
          ATK: 45
          ATTACK_RANGE: 9
          PROJECTILE_SPEED: 14
        Rotation: [Attack]
    Expect:
      - {At: 1, That: $nightjar.damageTaken == 0}
      - That: $nightjar.damageDealt == 2 * 700

  The Nightjar's kit, at level 5:
    Duration: 8
    Units:
      nightjar:
        {Preset: Nightjar, Level: 5, Rotation: []}
      guard:
        Facing: 180
        Attributes: {MAX_HP: 2000, ATTACK_RANGE: 9}
    Script:
      - {At: 0, Cast: Veil}
      - At: 0.5
        Unit: guard
        Cast: Attack
        Target: nightjar
        Result: FailTagRequirement
      - {At: 1, Cast: Ambush}
      - {At: 2, Cast: NightDance}
      - {At: 5, Cast: ThrownKnife, Point: [9, 0]}
      - {At: 5.5, Cast: ThrownKnife}
    Expect:
      - At: 1
        That:
          - $guard.damageTaken == 170
          - $guard.hasTag(State.Silenced)
          - not $nightjar.hasTag(State.Invisible)
      # Seven strikes from the front, and the knife.
      - That:
          - $guard.damageTaken == 170 + 700 + 150
          - $nightjar.x == 4 + 0.5 * 12
