Scenarios:
  Two bards:
    Duration: 5
    Units:
      knight: {Icon: sword}
    Script:
      - {At: 0.5, Apply: Sword}
      - {At: 1, Apply: Talent}
      - {At: 2, Apply: Song}
      - {At: 3, Apply: Song}
      - {At: 4, Apply: Oil}
    Expect:
      - {At: 1, That: $knight.ATK == 180}
      - {At: 2, That: $knight.ATK == 225}
      - {At: 3, That: $knight.ATK == 270}
      - {At: 4, That: $knight.ATK == 280}

  Talents still add up:
    Duration: 2
    Units:
      knight: {Icon: sword}
    Script:
      - {At: 0.5, Apply: Talent}
      - {At: 1, Apply: Talent}
    Expect:
      - {At: 1, That: $knight.ATK == 200}
