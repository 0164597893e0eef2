# Title: Team Fight
# Mechanic: Rotations

# Change a number, and the fight runs again.
Calculations:
  MeteorDamage: 300   # try 100: who wins now?
  MeteorRadius: 4
  ChargeStun: 1.5     # seconds
  WardStrength: 200
  ReviveHealth: 60%
  HoundCount: 2       # try 6
  HookDamage: 120

Description: >
  Three heroes against three, each with a
  rotation of its own. Red draws first
  blood; Blue needs a miracle.
Use: [Combat]

Scenarios:
  Three against three:
    Color: orange
    Icon: swords
    Duration: 23
    # Each hero has a file of its own.
    Units:
      knight: {Preset: Knight, Position: [-5, 0]}
      mage: {Preset: Mage, Position: [-10, 3]}
      cleric: {Preset: Cleric, Position: [-9, -3.5]}
      ogre: {Preset: Ogre, Position: [3, 0]}
      ranger: {Preset: Ranger, Position: [8, 3]}
      witch: {Preset: Witch, Position: [10, -1]}
    Expect:
      # The mage falls, and the cleric raises her.
      - {At: 11, That: not $mage.alive}
      - {At: 14, That: $mage.alive}
      # Blue wins.
      - That: $ogre.HP + $ranger.HP + $witch.HP == 0
    Measures:
      Meteors: $mage.casts(Meteor)
      Damage by the mage: $mage.damageDealt
