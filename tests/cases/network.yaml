# Expectations read the server, unless they say `On: Client`. Latency is one way.
Effects:
  Daze: {Duration: 2, GrantedTags: State.Stunned}
Abilities:
  Bolt: {Cost: {MANA: 30}, MainActions: [Damage: 100]}
  Flare: {Cost: {MANA: 10}, Cooldown: 5, MainActions: [Damage: 50]}
  Verdict: {NetExecutionPolicy: ServerOnly, Cost: {MANA: 80}, MainActions: [Damage: 200]}
  Appeal: {MainActions: [ActivateAbility: Verdict]}
  Bash: {Cooldown: 20, MainActions: [ApplyEffect: Daze]}
  Lob:
    MainActions: [CreateProjectile: Stone]
    Projectiles: {Stone: {MoveSpeed: 5, OnProjectileHit: [Damage: 10]}}
Scenarios:
  The server follows:
    Network: {Client: hero, Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1, Cast: Bolt}]
    Expect: [{At: 1.1, That: $wolf.HP == 1000}, {At: 1.2, That: [$wolf.HP == 900, $hero.MANA == 70]}]
  The server says no:
    Network: {Client: hero, Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1, Cast: Bolt}, {At: 1.1, Unit: wolf, Apply: Daze, Target: hero}]
    Expect: [That: [$wolf.HP == 1000, $hero.MANA == 100]]
  The client shows its cast at once, and only once:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1, Cast: Bolt, Result: Success, Prediction: Confirmed}]
    Expect:
      - {At: 59f, On: Client, That: $wolf.HP == 1000}
      - {At: 1, On: Client, That: [$wolf.HP == 900, $hero.MANA == 70]}
      - {At: 1.3, On: Client, That: [$wolf.HP == 900, $hero.MANA == 70]}
      - {On: Client, That: [$wolf.HP == 900, $hero.MANA == 70]}
  A rejected cast is taken back when the news of the stun arrives:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Flare]}, wolf: {}}
    Script:
      - {At: 1, Cast: Flare, Result: FailTagRequirement, Prediction: Rejected}
      - {At: 1.1, Unit: wolf, Apply: Daze, Target: hero}
    Expect:
      - {At: 77f, On: Client, That: [$wolf.HP == 950, $hero.MANA == 90, $hero.cooldown(Flare) > 0]}
      - {At: 1.3, On: Client, That: [$wolf.HP == 1000, $hero.MANA == 100, $hero.cooldown(Flare) == 0]}
  What arrives comes before what is due on that tick:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1.2, Unit: wolf, Apply: Daze, Target: hero}, {At: 1, Cast: Bolt, Prediction: Confirmed}]
  A client that has heard of the stun predicts nothing:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 0.8, Unit: wolf, Apply: Daze, Target: hero}, {At: 1, Cast: Bolt, Prediction: Refused}]
  A cleanse that the client has not heard of:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script:
      - {Unit: wolf, Apply: Daze, Target: hero}
      - {At: 0.9, Unit: wolf, Remove: Daze, Target: hero}
      - {At: 1, Cast: Bolt, Prediction: Unpredicted}
    Expect: [That: $wolf.HP == 900]
  A server's ability shows after a round trip:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Verdict]}, wolf: {}}
    Script: [{At: 1, Cast: Verdict, Prediction: Unpredicted}]
    Expect:
      - {At: 1.2, That: $wolf.HP == 800}
      - {At: 83f, On: Client, That: [$wolf.HP == 1000, $hero.MANA == 100]}
      - {At: 1.4, On: Client, That: [$wolf.HP == 800, $hero.MANA == 20]}
  So it does when another ability casts it:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Appeal, Verdict]}, wolf: {}}
    Script: [{At: 1, Cast: Appeal, Prediction: Confirmed}]
    Expect: [{At: 83f, On: Client, That: $wolf.HP == 1000}, {At: 1.4, On: Client, That: $wolf.HP == 800}]
  The client does not know what that has cost:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Verdict, Bolt]}, wolf: {}}
    Script: [{At: 1, Cast: Verdict}, {At: 1.1, Cast: Bolt, Result: FailCost, Prediction: Rejected}]
  Without a network it is like any other:
    Units: {hero: {Abilities: [Verdict]}, wolf: {}}
    Script: [{At: 1, Cast: Verdict}]
    Expect: [{At: 1, That: $wolf.HP == 800}]
  The client cannot foresee another's rotation:
    Network: {Latency: 0.2}
    Units:
      hero: {Abilities: [Bolt]}
      wolf: {Abilities: [Bash], Rotation: [{Cast: Bash, When: $TIME >= 1.1}]}
    Script: [{At: 1, Cast: Bolt, Prediction: Rejected}]
  A predicted shot flies on through a correction:
    Network: {Latency: 0.2}
    Units: {hero: {Abilities: [Lob]}, wolf: {}}
    Script: [{At: 1, Cast: Lob}, {At: 1.3, Unit: wolf, Apply: Daze}]
    Expect:
      - {At: 119f, On: Client, That: $wolf.HP == 1000}
      - {At: 2, On: Client, That: $wolf.HP == 990}
      - {At: 131f, That: $wolf.HP == 1000}
      - {At: 2.2, That: $wolf.HP == 990}
  Any unit can be the client:
    Network: {Client: wolf, Latency: 200ms}
    Units: {hero: {Abilities: [Bolt]}, wolf: {Abilities: [Bolt]}}
    Script: [{At: 1, Cast: Bolt}, {At: 1, Unit: wolf, Cast: Bolt, Prediction: Confirmed}]
    Expect:
      - {At: 1, That: [$wolf.HP == 900, $hero.HP == 1000]}
      - {At: 1, On: Client, That: [$wolf.HP == 1000, $hero.HP == 900]}
  Lost commands are sent again, and none is obeyed twice:
    Network: {Latency: 0.05, Jitter: 0.1, Loss: 50%}
    Duration: 20
    Units: {hero: {}, wolf: {}}
    Script: [{Every: 0.1, Until: 4.9, Actions: [Damage: 1], Prediction: Confirmed}]
    Expect: [That: $wolf.HP == 950, {On: Client, That: $wolf.HP == 950}]
  A player who answers what she sees pays the latency twice:
    Network: {Latency: 13f}
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 1 + $LATENCY, Cast: Bolt}]
    Expect: [{At: 85f, That: $wolf.HP == 1000}, {At: 86f, That: $wolf.HP == 900}]
  With no network there is no latency:
    Units: {hero: {}}
    Expect: [That: $LATENCY == 0]
