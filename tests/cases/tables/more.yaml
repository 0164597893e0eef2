Tables:
  Archer: sheets/archer.csv
  Beasts: sheets/beasts.csv
Abilities:
  Volley:
    DataTable: {Hit: $Archer.VolleyHit}
    MainActions: [Damage: $Hit]
  Call:
    MainActions: [Summon: {Preset: Ogre, Attributes: $Beasts.DireWolf, As: Pet}, SetVariable: {Name: PET_HP, Value: $Pet.HP}]
UnitVariables: {PET_HP: 0}
Scenarios:
  Levels with no row, and empty cells, keep the value above:
    Units:
      one: {Attributes: $Archer}
      four: {Attributes: $Archer, Level: 4}
      five: {Attributes: $Archer, Level: 5}
      twenty: {Attributes: $Archer, Level: 20}
    Expect:
      - That: [$one.HP == 500, $four.HP == 500, $five.HP == 900.5, $twenty.HP == 1200, $five.ATK == 40, $twenty.ATK == 70]
      - That: [$Archer.5.ATK == 40, $Archer.10.CritPercent == 12.5%]
  A cell reads its row, and the caster:
    Units: {archer: {Abilities: {Volley: 10}, Attributes: {ATK: 1, MATK: 30}}, dummy: {}}
    Script: [Cast: Volley]
    Expect: [That: $dummy.HP == 1000 - (2 * 70 + 15)]
  Own attributes and later tables win:
    Units:
      a: {Attributes: [{ATK: 7}, $Archer]}
      b: {Attributes: [$Archer, $Beasts.DireWolf]}
      c: {Preset: Ogre, Attributes: $Beasts.Bat}
    Expect:
      - That: [$a.ATK == 7, $a.HP == 500, $b.HP == 1800, $b.ATK == 80, $c.HP == 50, $c.ARMOR == 100, $c.ATK == 50]
  A unit may have its table's name:
    Units: {Archer: {Attributes: [$Archer, {ATK: 1}]}}
    Expect: [That: [$Archer.ATK == 1, $Archer.CritPercent == 5%]]
  Text, and names in any spelling:
    Units: {a: {}}
    Expect: [That: [$Beasts.dire_wolf.kind == 'Big cat?', $Beasts.Bat.Flies, not $Beasts.DireWolf.Flies]]
  A summon takes a row:
    Units: {a: {Abilities: [Call]}}
    Script: [Cast: Call]
    Expect: [That: $a.PET_HP == 1800]
  Lua reads a table:
    Units: {a: {}, b: {}}
    Script:
      - Actions:
          - RunScript: |
              if eval("$Beasts.Bat.Kind") == "Flyer" then act("Damage", {Amount = eval("$Monsters.Wolf.Bounty")}) end
    Expect: [That: $b.HP == 975]
