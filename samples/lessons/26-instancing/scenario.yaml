Scenarios:
  Three fuses:
    Duration: 5
    Units:
      sapper:
        Icon: bomb
        Abilities: [Bomb]
      golem:
        Icon: mountain
        Position: [4, 0]
    Script:
      - {At: 1, Cast: Bomb}
      - {At: 1.5, Cast: Bomb, Result: Success}
      - {At: 2, Cast: Bomb, Result: Success}
    Expect:
      - {At: 3, That: $golem.HP == 900}
      - {At: 3.5, That: $golem.HP == 700}
      - {At: 4, That: $golem.HP == 400}
