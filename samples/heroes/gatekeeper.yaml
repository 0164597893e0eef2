# Title: The Gatekeeper
Description: >
  A MOBA's tank. He raises a wall, rams enemies into
  it, and makes the rest hit him instead of his
  friends.
Use: [Combat]

Abilities:
  Outnumbered:
    Description: >
      Gains {$Armor} armour for each enemy within 4 m.
    Color: slategray
    Icon: shield
    Passive: true
    DataTable: {Armor: 10/15/20/25/30}
    WhileOwned:
      Icon: shield
      AddAttributes:
        ARMOR: $Armor * $SELF.enemiesWithin(4).count

  Ram:
    Description: >
      Charges an enemy, deals {$Power} and knocks it
      back 4 m. If it meets a wall, it is stunned for
      {$StunTime} s.
    Color: chocolate
    Icon: chevrons-right
    Targeting: Enemy
    Range: 6
    Cost: {MANA: 20}
    Cooldown: 10/9/8/7/6
    DataTable:
      Power: 60/90/120/150/180
      StunTime: 1/1.25/1.5/1.75/2
    MainActions:
      - Move: {To: $TARGET, Speed: 20}
      - Damage: {Amount: $Power, Type: PHYSICAL}
      - Move:
          Away: $SELF
          Distance: 4
          Speed: 20
          OnWall:
            - ApplyEffect:
                Effect: Stun
                EffectDuration: $StunTime

  Rampart:
    Description: Raises a wall behind an enemy.
    Color: tan
    Icon: mountain
    Targeting: Enemy
    Range: 8
    Cost: {MANA: 20}
    Cooldown: 12
    MainActions:
      - CreateWall:
          At: $POINT.toward($SELF, -2)
          Length: 4/5/6/7/8
          Lifetime: 3

  Challenge:
    Description: >
      Taunts enemies within 4 m, and gains a shield of
      {$Guard} for each.
    Color: crimson
    Icon: megaphone
    Targeting: Self
    Cost: {MANA: 25}
    Cooldown: 12
    DataTable: {Guard: 60/80/100/120/140}
    MainActions:
      - FindSkillTarget: {Circle: {Radius: 4}}
      - ApplyEffect:
          Target: $SKILL_TARGET
          Effect: Taunt
          EffectDuration: 2
      - ApplyEffect:
          Effect: Braced
          SetByCaller: {Foes: $SKILL_TARGET.count}
    Effects:
      Braced:
        Duration: 4
        Shield: $Guard * setByCaller(Foes)

  Landslide:
    Description: >
      Leaps over anything, unstoppable, then damages
      and slows those where he lands.
    Color: goldenrod
    Icon: anchor
    Targeting: Point
    Range: 12
    Cost: {MANA: 35}
    Cooldown: 60/55/50/45/40
    ActivationOwnedTags: State.Unstoppable
    MainActions:
      - Move:
          To: $POINT
          Duration: 0.8
          ThroughWalls: true
      - FindSkillTarget: {Circle: {Radius: 3}}
      - Damage:
          Target: $SKILL_TARGET
          Amount: 150/200/250/300/350
          Type: MAGICAL
      - ApplyEffect:
          Target: $SKILL_TARGET
          Effect: Slow
          EffectDuration: 2
          SetByCaller: {Slow: 50%}

Effects:
  IronBoots:
    Description: Control effects are shorter.
    Icon: footprints
    Duration: Infinite
    AddAttributes: {TENACITY: 30%, ARMOR: 10}

Presets:
  Gatekeeper:
    Description: A tank who holds a line.
    Icon: shield
    Radius: 0.8
    Attributes:
      MAX_HP: 1400/1550/1700/1850/2000
      ATK: 60/66/72/78/84
      MANA_REGEN: 3
    Abilities:
      [Outnumbered, Ram, Rampart, Challenge, Landslide]
    Items: [IronBoots]
    Rotation:
      - Cast: Landslide
        When: $SELF.enemiesWithin(4).count == 0
      - {Cast: Rampart, When: $SELF.gap($TARGET) < 5}
      - Ram
      - Cast: Challenge
        When: $SELF.enemiesWithin(4).count > 0
      - Attack
  Raider:
    Icon: axe
    Attributes: {MAX_HP: 500, ATK: 90}
    Rotation: [Attack]

Scenarios:
  Holding the gate:
    Duration: 12
    Walls:
      - {From: [2, 2.5], To: [2, 7]}
      - {From: [2, -2.5], To: [2, -7]}
    Units:
      keeper:
        Preset: Gatekeeper
        Level: 3
        # Here he holds his ground.
        Rotation:
          - Cast: Challenge
            When: $SELF.enemiesWithin(3).count >= 2
          - {Cast: Rampart, When: $SELF.gap($TARGET) < 5}
          - {Cast: Ram, When: $SELF.gap($TARGET) < 4}
          - {Cast: Landslide, When: $TIME > 7}
          - {Cast: Attack, When: $SELF.gap($TARGET) < 4}
      raider:
        Preset: Raider
        Count: 3
        Position: [5 + 4 * $INDEX, 7 * $INDEX - 12]
    Expect:
      - That: [$keeper.alive, not $raider1.alive]

  The Gatekeeper's kit, at level 5:
    Duration: 6
    Units:
      keeper:
        {Preset: Gatekeeper, Level: 5, Rotation: []}
      near: {Position: [5, 0]}
      side: {Position: [5, 3]}
    Script:
      - {At: 0, Cast: Rampart}
      - {At: 0.5, Cast: Ram}
      - {At: 1, Cast: Challenge}
      - {At: 4, Cast: Landslide, Point: [6, 1]}
      - At: 4.2
        Unit: near
        Apply: Stun
        Target: keeper
        Result: Refused
    Expect:
      - At: 1
        That:
          - $near.HP == 1000 - 180
          - $near.hasTag(State.Stunned)
          - $side.hasTag(State.Taunted)
          - $keeper.shield == 2 * 140
          - $keeper.ARMOR == 10 + 2 * 30
      - At: 4.8
        That: [$near.HP == 470, $near.MOVE_SPEED == 2.5]
