Scenarios:
  Three necks:
    Duration: 4
    Units:
      vampire:
        Icon: moon
        Attributes: {HP: 500}
        Abilities: [Bite]
      squire:
        Icon: flag
        Position: [2, 2]
      knight:
        Icon: sword
        Position: [3, 0]
        Attributes: {ARMOR: 120}
      golem:
        Icon: mountain
        Position: [2, -2]
        Attributes: {HP: 600, ARMOR: 300}
    Script:
      - {At: 1, Cast: Bite, Target: squire}
      - {At: 2, Cast: Bite, Target: knight}
      - {At: 3, Cast: Bite, Target: golem}
    Expect:
      - {At: 1, That: $squire.HP == 800}
      - {At: 1, That: $vampire.HP == 600}
      - {At: 2, That: $knight.HP == 920}
      - {At: 3, That: $golem.HP == 600}
      - {At: 3, That: $vampire.HP == 640}
