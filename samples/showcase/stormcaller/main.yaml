# Title: Stormcaller
# Mechanic: Play it yourself

# Change a number, and the fight runs again.
Calculations:
  Sparks: 1           # at a time: try 5
  GolemSlam: 180      # try 250: who wins now?
  LanceDamage: 240
  ChainJumps: 4
  ThunderRadius: 3
  BlinkCharges: 2     # try 9, and play her
  WolfHealth: 300

Description: >
  One mage against a golem and its pack. She
  only just wins by herself, as she hardly
  dodges. Take control, and do better.

Scenarios:
  The golem's pack:
    Color: deepskyblue
    Icon: zap
    Duration: 20
    Units:
      stormcaller:
        Preset: Stormcaller
        Position: [-7, 0]
      wolf:
        Preset: Wolf
        Count: 4
        Position: [4, 2.4 * $INDEX - 6]
      hexer:
        Preset: Hexer
        Count: 2
        Position: [8, 9 * $INDEX - 13.5]
      golem: {Preset: Golem, Position: [10, 0]}
    Expect:
      # The first chain reaches every wolf.
      - {At: 1, That: $wolf4.damageTaken >= 80}
      # The wounded golem calls three more.
      - That: $golem.casts(Roar) == 1
      # She wins.
      - That:
          - $stormcaller.enemiesWithin(40).count == 0
          - $stormcaller.alive
    Measures:
      Health left: $stormcaller.HP
