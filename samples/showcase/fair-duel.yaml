# Title: A Fair Duel
# Mechanic: Balance
Description: >
  A rogue against a paladin, with luck on both
  sides. One fight proves nothing: open Balance to
  see who wins a thousand.
Use: [Combat]

Abilities:
  Stab:
    Color: tomato
    Icon: swords
    AssetTags: Attack
    DataTable: {Crit: 25%}
    WhileOwned: {AddAttributes: {CRIT_CHANCE: $Crit}}
    MainActions:
      - WaitCastPoint
      - Strike: $ATK * random(0.8, 1.2)
      - WaitRecoverTime

  Envenom:
    Color: yellowgreen
    Icon: flask-conical
    Cooldown: 9
    MainActions:
      - WaitCastPoint
      - ApplyEffect: Venom

  Hammer:
    Color: gold
    Icon: hammer
    AssetTags: Attack
    MainActions:
      - Wait: 0.6
      - Strike: $ATK * random(0.7, 1.3)
      - ApplyEffect: Dazed
      - Wait: 0.6

  Prayer:
    Color: skyblue
    Icon: heart-pulse
    Targeting: Self
    Cooldown: 12
    Cost: {MANA: 40}
    DataTable: {Healing: 400}
    MainActions:
      - Wait: 1
      - Heal: $Healing

Effects:
  Venom:
    Color: yellowgreen
    Icon: droplet
    Duration: 6
    Period: 1
    OnPeriod: [Damage: 35]

  Dazed: {Extends: Stun, Chance: 20%}

Scenarios:
  Duel:
    Duration: 60
    Units:
      rogue:
        Icon: swords
        Attributes: {MAX_HP: 4220, ATK: 70}
        Abilities: [Envenom, Stab]
        Rotation: [Envenom, Stab]
      paladin:
        Icon: shield
        Position: [3, 0]
        Attributes:
          {MAX_HP: 3400, ATK: 125, ARMOR: 30}
        Abilities: [Prayer, Hammer]
        Rotation:
          - {Cast: Prayer, When: $HP < $MAX_HP / 2}
          - Hammer
    Measures:
      Winner's health: max($rogue.HP, $paladin.HP)
    Expect:
      - That: not ($rogue.alive and $paladin.alive)
    # `gaslab test` fails once an edit breaks these.
    Balance:
      - Measure: Blue.winRate
        AtLeast: 45%
        AtMost: 55%
      - {Measure: timeToKill, AtMost: 50}
