Description: A project's own definitions replace the library's.
Use: [Combat]
Rules: {UnmovableTags: Heavy}
AttributeSets:
  Mine: {ATTACK_RANGE: 7}
Actions:
  Strike: {Actions: [Damage: 3]}
Effects:
  Stun: {Duration: 4, GrantedTags: State.Stunned}
Scenarios:
  The library's attack uses the project's strike and range:
    Units: {hero: {}, foe: {Position: [7, 0]}}
    Script: [Cast: Attack, {At: 1, Apply: Stun, Target: foe}]
    Expect: [{At: 1, That: [$foe.HP == 997, $foe.remaining(Stun) == 4]}]
  One rule is replaced, and the rest stay:
    Units: {hero: {}, heavy: {Tags: [Heavy, State.Disarmed]}}
    Script:
      - Actions: [Move: {Away: $SELF, Distance: 3}]
      - {Unit: heavy, Cast: Attack, Result: FailTagRequirement}
    Expect: [That: $heavy.x == 5]
