Description: Lists, things, names and the library, from Lua.
Use: [Combat]
UnitVariables: {Trail: "list(1, 2)", Seen: 0}
Abilities:
  Toss:
    DataTable: {Power: 10}
    MainActions:
      - CreateProjectile: {ProjectileName: Stone, As: Thrown}
      - Wait: 1
      - RunScript: |
          act("Damage", {Amount = var.Thrown.x + var.Power})
          if var.Thrown.alive and var.Thrown.owner == self then act("Destroy", "$Thrown") end
    Projectiles:
      Stone: {MoveSpeed: 2, OnProjectileHit: [Damage: 500]}
Effects:
  Strong: {Duration: Infinite, ModifyAbilities: [{Stat: Power, Magnitude: 5}]}
Scenarios:
  A list is a table:
    Units: {hero: {}}
    Script: [Actions: [RunScript: "local trail = var.Trail; table.insert(trail, #trail + 5); var.Trail = trail"]]
    Expect: [That: "$hero.Trail == list(1, 2, 7)"]
  A thing is read and ended, and a table entry is modified:
    Units: {hero: {Abilities: [Toss], Items: [Strong]}, foe: {}}
    Script: [Cast: Toss]
    Expect: [That: $foe.damageTaken == 2 + 15]
  The library's actions, and one source's stacks:
    Units: {hero: {}, foe: {Radius: 1}}
    Script:
      - {Unit: foe, Apply: Root}
      - Actions:
          - RunScript: |
              act("Strike", {Amount = 40, CritChance = 1})
              act("ApplyEffect", "Root")
              var.Seen = target:instances("Root") * 100 + target:instances("Root", self) * 10 + self:gap(target)
    Expect: [{At: 0, That: [$foe.HP == 920, $hero.Seen == 214]}]
