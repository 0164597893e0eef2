Scenarios:
  Two stones:
    Duration: 4.5
    Units:
      slinger:
        Icon: eye
        Abilities: [Lob]
      ogre:
        Icon: bone
        Position: [6, 0]
    Script:
      - {At: 0.5, Apply: Focus}
      - {At: 1, Cast: Lob}
      - {At: 1.2, Walk: [3, 0]}
      - {At: 3, Cast: Lob}
      - {At: 3.25, Apply: Focus}
    Expect:
      - {At: 1.9, That: $ogre.HP == 1000}
      - {At: 2, That: $ogre.HP == 640}
      - {At: 3.5, That: $ogre.HP == 510}
