# A new starting value for HP leaves it the Min and Max of the prelude.
AttributeSets:
  Core: {HP: 500}
Scenarios:
  Still capped:
    Units: {hero: {}, wolf: {}}
    Script: [{At: 1, Actions: [Heal: 5000]}]
    Expect: [{At: 0, That: $wolf.HP == 500}, That: $wolf.HP == 1000]
