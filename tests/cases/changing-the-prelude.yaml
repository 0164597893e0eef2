# A project's attribute changes the fields of the prelude's that it writes, and keeps the rest.
AttributeSets:
  Hero:
    MAX_MANA: 300
    COOLDOWN_SCALE: 50%
    ATTACK_SPEED: {Max: 2}
    HP: {Max: null}
  Wand: {ATK: 7}
  Core: {ATK: 90}
Effects:
  Haste: {Duration: 1, AddAttributes: {ATTACK_SPEED: 5}}
  Chill: {Duration: 1, AddAttributes: {ATTACK_SPEED: -5}}
Abilities:
  Jab: {Cooldown: 8}
Rules: {Health: HP}
Scenarios:
  The rules and the prelude read the project's:
    Duration: 0
    Units: {a: {Abilities: [Jab]}}
    Script: [Cast: Jab]
    Expect: [That: [$a.MANA == 300, $a.cooldown(Jab) == 4]]
  A new bound stands beside the old one:
    Duration: 0
    Units: {a: {Effects: [Haste]}, b: {Effects: [Chill]}}
    Expect: [That: [$a.ATTACK_SPEED == 2, $a.CAST_POINT == 0.15, $b.ATTACK_SPEED == 0.1]]
  An empty field takes the prelude's away:
    Duration: 0
    Units: {a: {}}
    Script: [Actions: [Heal: {Target: $a, Amount: 50}]]
    Expect: [That: $a.HP == 1050]
  A name that Core defines too is two attributes:
    Duration: 0
    Units: {a: {}}
    Expect: [That: [$a.Wand.ATK == 7, $a.Core.ATK == 90]]
