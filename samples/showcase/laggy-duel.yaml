# Title: A Laggy Duel
# Mechanic: Prediction
Description: >
  The mage plays on a client, 200 ms from the
  server. Her second bolt shows at once, and is
  taken back: the ogre's bash got there first.
  Lower the latency, and it lands.

Cues:
  Spark: {Color: gold, Text: Zap!}

Effects:
  Dazed:
    Icon: star
    Duration: 1
    GrantedTags: State.Stunned

Abilities:
  Bolt:
    Description: Predicted, so it shows at once.
    Color: gold
    Icon: zap
    Cost: {MANA: 10}
    Cooldown: 1
    MainActions:
      - PlayCue: Spark
      - CreateProjectile: Shot
    Projectiles:
      Shot:
        MoveSpeed: 12
        OnProjectileHit: [Damage: 120]

  Smite:
    Description: The server's alone, so it lags.
    Color: orchid
    Icon: sun
    NetExecutionPolicy: ServerOnly
    Cooldown: 3
    MainActions: [Damage: 250]

  Bash:
    Color: tomato
    Icon: hammer
    Cooldown: 3
    MainActions: [Damage: 90, ApplyEffect: Dazed]

Scenarios:
  Duel:
    Duration: 6
    Network: {Client: mage, Latency: 200ms}
    Units:
      mage: {Icon: wand-sparkles, Abilities: [Bolt, Smite]}
      ogre:
        Abilities: [Bash]
        Rotation: [{Cast: Bash, When: $TIME >= 2.1}]
    Script:
      - {At: 0.5, Cast: Bolt, Prediction: Confirmed}
      - {At: 2, Cast: Bolt, Prediction: Rejected}
      - {At: 4, Cast: Smite, Prediction: Unpredicted}
    Expect:
      - {At: 2.1, On: Client, That: $mage.MANA == 80}
      - {At: 2.5, On: Client, That: $mage.MANA == 90}
      - That: $ogre.HP == 630
