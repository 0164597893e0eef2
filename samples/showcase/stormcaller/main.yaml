# Title: Stormcaller
# Mechanic: Play it yourself

# Change a number, and the fight runs again.
Calculations:
  Sparks: 1           # at a time: try 5
  LanceDamage: 240    # try 100: who wins now?
  ChainJumps: 4
  ThunderRadius: 3
  BlinkCharges: 2     # try 9, and play her
  WolfHealth: 250
  GolemSlam: 130

Description: >
  One mage against a golem and its pack. She
  only just wins by herself, as she hardly
  dodges. Take control, and do better.

Scenarios:
  The golem's pack:
    Color: deepskyblue
    Icon: zap
    Duration: 22
    Walls:
      - {From: [-14, -8], To: [14, -8]}
      - {From: [14, -8], To: [14, 8]}
      - {From: [14, 8], To: [-14, 8]}
      - {From: [-14, 8], To: [-14, -8]}
    Units:
      stormcaller:
        Preset: Stormcaller
        Position: [-7, 0]
      wolf:
        Preset: Wolf
        Count: 4
        Position: [1 + $INDEX, 3 * $INDEX - 7.5]
      hexer:
        Preset: Hexer
        Count: 2
        Position: [9, 10 * $INDEX - 15]
      golem: {Preset: Golem, Position: [11, 0]}
    Expect:
      # The first chain reaches every wolf.
      - {At: 0.3, That: $wolf4.damageTaken == 80}
      # The wounded golem calls three more.
      - That: $golem.casts(Roar) == 1
      # She wins.
      - That:
          - $stormcaller.enemiesWithin(40).count == 0
          - $stormcaller.alive
    Measures:
      Health left: $stormcaller.HP
