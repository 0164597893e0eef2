Effects:
  Potion:
    AddAttributes: {HP: 300}

Scenarios:
  The last sip:
    Duration: 4.5
    Network: {Client: mage, Latency: 0.25}
    Units:
      mage:
        Icon: sparkles
        Abilities: [Bolt, Doom]
      troll:
        Icon: mountain
        Position: [4, 0]
        Attributes: {HP: 450}
    Script:
      - {At: 1, Cast: Bolt, Prediction: Confirmed}
      - {At: 3, Cast: Doom}
      - {At: 3.1, Unit: troll, Apply: Potion}
    Expect:
      - {At: 1, On: Client, That: $mage.MANA == 70}
      - {At: 3.1, On: Client, That: $troll.alive}
      - That: $troll.HP == 250
