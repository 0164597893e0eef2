Description: A tag query takes further queries among its tags.

Effects:
  Either:
    ApplicationRequiredTags: {Any: [Hue.A, Hue.B], None: [{All: [Hue.A, Hue.B]}]}
    AddAttributes: {ATK: 1}
  InAList: {ApplicationRequiredTags: [Hue.A, Any: [Hue.B, Hue.C]]}
  Deepest: {ApplicationRequiredTags: {None: {None: {None: {None: {None: {None: {None: {None: Hue.A}}}}}}}}}
  Hollow: {ApplicationRequiredTags: {All: Hue.A, Any: [{}]}}
  Glow: {Duration: Infinite, AddAttributes: {ATK: 5}, OngoingRequiredTags: {Any: [All: [Hue.A, Hue.B], Hue.C]}}
  Red: {Duration: Infinite, AssetTags: [Kind.Magic, Kind.Curse]}
  Green: {Duration: Infinite, AssetTags: Kind.Magic}
  Blue: {Duration: Infinite, AssetTags: Kind.Poison}
Abilities:
  Chant: {ManualEnd: true, InterruptedByTags: {Any: [All: [Hue.A, Hue.B]]}, ActivationBlockedTags: {Any: [All: [Hue.A, Hue.B]]}}
  Dispel: {MainActions: [RemoveEffect: {Target: $SELF, Tags: {Any: [Kind.Poison, {All: Kind.Magic, None: Kind.Curse}]}}]}
  Scripted:
    MainActions:
      - RunScript: "act('RemoveEffect', {Target = '$SELF', Tags = {Any = {'Kind.Poison', {All = 'Kind.Magic', None = {'Kind.Curse'}}}}})"
  ScriptedExactly: {MainActions: [RunScript: "act('RemoveEffect', {Target = '$SELF', Tags = {Any = {'Kind', 'Kind.Curse'}, Exact = true}})"]}

Scenarios:
  A query inside a query:
    Units: {a: {Tags: Hue.A}, b: {Tags: [Hue.A, Hue.B]}}
    Script: [{Apply: Either, Result: Success}, {Unit: b, Apply: Either, Result: Refused}]
    Expect: [That: [$a.ATK == 101, $b.ATK == 100]]
  A query inside a list:
    Units: {a: {Tags: Hue.A}}
    Script: [{Apply: InAList, Result: Refused}, AddTag: Hue.C, {Apply: InAList, Result: Success}]
  Eight levels, and an empty query is left out:
    Units: {a: {}}
    Script: [{Apply: Deepest, Result: Refused}, AddTag: Hue.A, {Apply: Deepest, Result: Success}, {Apply: Hollow, Result: Success}]
  Ongoing tags follow it:
    Units: {a: {Effects: [Glow], Tags: Hue.A}}
    Script: [{At: 1, AddTag: Hue.B}, {At: 2, RemoveTag: Hue.A}]
    Expect: [{At: 0, That: $a.ATK == 100}, {At: 1, That: $a.ATK == 105}, {At: 2, That: $a.ATK == 100}]
  It interrupts and blocks a cast:
    Units: {a: {Abilities: [Chant]}}
    Script: [Cast: Chant, {At: 1, AddTag: Hue.A}, {At: 2, AddTag: Hue.B}, {At: 3, Cast: Chant, Result: FailTagRequirement}]
    Expect: [{At: 1, That: $a.isActive(Chant)}, {At: 2, That: not $a.isActive(Chant)}]
  It picks effects:
    Units: {a: {Abilities: [Dispel], Effects: [Red, Green, Blue]}}
    Script: [Cast: Dispel]
    Expect: [That: [$a.instances(Red) == 1, $a.instances(Green) == 0, $a.instances(Blue) == 0]]
  Lua writes one:
    Units: {a: {Abilities: [Scripted], Effects: [Red, Green, Blue]}}
    Script: [Cast: Scripted]
    Expect: [That: [$a.instances(Red) == 1, $a.instances(Green) == 0, $a.instances(Blue) == 0]]
  Lua writes an exact one:
    Units: {a: {Abilities: [ScriptedExactly], Effects: [Red, Green, Blue]}}
    Script: [Cast: ScriptedExactly]
    Expect: [That: [$a.instances(Red) == 0, $a.instances(Green) == 1, $a.instances(Blue) == 1]]
