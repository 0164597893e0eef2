Abilities:
  Club:
    MainActions:
      - Damage: 200

Scenarios:
  Cornered:
    Duration: 5
    Units:
      berserker:
        Icon: axe
        Attributes: {MAX_HP: 800}
        Effects: [Fury, Grit]
      ogre:
        Icon: bone
        Position: [2, 0]
        Abilities: [Club]
    Script:
      - {At: 1, Every: 1, Until: 3, Unit: ogre, Cast: Club}
      - At: 4
        Actions:
          - Heal: {Amount: 400, Target: $SELF}
    Expect:
      - {At: 0, That: $berserker.ATK == 100}
      - {At: 2, That: $berserker.ATK == 200}
      - {At: 3, That: $berserker.ARMOR == 60}
      - {At: 4, That: $berserker.ATK == 150}
      - {At: 4, That: $berserker.ARMOR == 20}
