Description: A query with Exact tests for a tag itself, and not for those under it.
AttributeSets:
  S: {V1: {Base: 1, Min: 0, Max: 99}}
Effects:
  E: {AddAttributes: {V1: 1}, ApplicationRequiredTags: {All: Item.Potion, Exact: true}}
  Inherits: {ApplicationRequiredTags: {Exact: true, Any: [All: Item.Potion]}}
  Differs: {ApplicationRequiredTags: {Exact: true, None: Item, All: [{Any: Item.Potion, Exact: false}]}}
  Flask: {Duration: Infinite, GrantedTags: Item.Potion, OngoingBlockedTags: {Any: Item.Potion, Exact: true}}
  Vial: {Duration: Infinite, GrantedTags: Item.Potion.Mana}
  Purge: {RemoveEffectsWithTags: {Any: Item.Potion, Exact: true}}
Abilities:
  Sip: {ManualEnd: true, InterruptedByTags: {Any: Item.Potion, Exact: true}}
Scenarios:
  A tag under it does not pass:
    Units: {o: {Tags: [Item.Potion]}, t: {Tags: [Item.Potion.Mana]}}
    Script: [{Apply: E, Result: Success}, {Unit: t, Apply: E, Result: Refused}]
    Expect: [{At: 0, That: [$t.V1 == 1]}]
  The queries inside follow it, unless they say otherwise:
    Units: {t: {Tags: Item.Potion.Mana}}
    Script: [{Apply: Inherits, Result: Refused}, {Apply: Differs, Result: Success}, AddTag: Item, {Apply: Differs, Result: Refused}]
    Expect: [That: [$t.hasTag(Item.Potion), not $t.hasExactTag(Item.Potion), $t.hasExactTag(Item.Potion.Mana)]]
  An effect's own grant does not count, and the tag itself is seen to come under its child:
    Units: {o: {Effects: [Vial, Flask]}}
    Script: [{At: 1, AddTag: Item.Potion}, {At: 2, RemoveTag: Item.Potion}]
    Expect:
      - {At: 0, That: $o.hasExactTag(Item.Potion)}
      - {At: 1, That: $o.tagCount(Item.Potion) == 2}
      - {At: 2, That: [$o.tagCount(Item.Potion) == 2, $o.hasExactTag(Item.Potion)]}
  It picks effects:
    Units: {o: {Effects: [Vial, Flask]}}
    Script: [Apply: Purge]
    Expect: [That: [$o.instances(Vial) == 1, $o.instances(Flask) == 0]]
  Only the tag itself interrupts:
    Units: {o: {Abilities: [Sip], Tags: Item.Potion}}
    Script: [Cast: Sip, {At: 1, AddTag: Item.Potion.Mana}, {At: 2, RemoveTag: Item.Potion}, {At: 3, AddTag: Item.Potion}]
    Expect: [{At: 2, That: $o.isActive(Sip)}, {At: 3, That: not $o.isActive(Sip)}]
