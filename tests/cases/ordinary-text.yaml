# YAML 1.2 as people type it: question marks in brackets, tabs that indent nothing, and an emoji as JSON escapes it.
Cues:
  Dodge: {Text: Dodged?, Description: Ready? Go}
Effects:
  "\ud83d\udd25": {Duration: 2, AddAttributes: {ATK: 5}}
Abilities:
  Why?!:
    Cooldown: 3
	
	# The line above holds a tab.
    MainActions:	[PlayCue: Dodge, Damage: 10,	# So does this one.
      ApplyEffect: 🔥]
Scenarios:
  Ready?:
    Units: {a: {Abilities: [Why?!]}, b: {}}
    Script: [{Cast: Why?!}]
    Expect: [{At: 1, That: [$b.HP == 990, $b.ATK == 105]}]
