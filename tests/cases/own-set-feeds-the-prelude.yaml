# The prelude reads a project's attribute of the same name, in whatever set.
AttributeSets:
  Stats: {MAX_HP: 5000, ATTACK_SPEED: 2, BASE_MOVE_SPEED: 9}
Scenarios:
  One name, one attribute:
    Units: {wolf: {}}
    Expect: [That: [$wolf.HP == 5000, $wolf.CAST_POINT == 0.15, $wolf.MOVE_SPEED == 9]]
