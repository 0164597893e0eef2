# Work that grows with a crowd is no loop, and is not cut off.
Effects:
  Charm: {Duration: 100, OngoingBlockedTags: Muted, GrantedTags: Charmed, AddAttributes: {ATK: 1}}
Abilities:
  Feast:
    Passive: true
    Triggers: [{Event: Event.UnitDied, Actions: [ModifyAttribute: {Target: $SELF, Attribute: ATK, Magnitude: 1}]}]
Scenarios:
  One tag suspends 400 effects:
    Units: {a: {}}
    Script: [{Every: 1f, Until: 39f, Apply: Charm, Stacks: 10}, {At: 5, AddTag: Muted}]
    Expect: [{At: 4, That: $a.ATK == 500}, That: $a.ATK == 100]
  One unit hears 500 deaths:
    Units: {mage: {Abilities: [Feast]}, rat: {Count: 500}}
    Script: [Actions: [FindSkillTarget: {}, Damage: {Target: $SKILL_TARGET, Amount: 5000}]]
    Expect: [That: $mage.ATK == 600]
