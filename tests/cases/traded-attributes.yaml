AttributeSets:
  Hero: {STR: 10, VIT: 10, MAX_HP: {Formula: 50 * ($STR + $VIT)}}
Effects:
  Trade: {AddAttributes: {STR: -5, VIT: 5}}
Scenarios:
  A maximum that dips between one effect's modifiers cuts nothing:
    Units: {a: {}}
    Script: [{At: 1, Apply: Trade}]
    Expect: [That: [$a.STR == 5, $a.HP == 1000]]
