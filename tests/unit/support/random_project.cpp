#include "support/random_project.h"

#include <cstdlib>
#include <map>
#include <vector>

#include <algorithm>
#include <array>
#include "core/random.h"
#include "gaslab/upgrade.h"

namespace gaslab::test {
namespace {

using Grammar = std::map<std::string_view, std::vector<std::string_view>>;

// `<rule>` is one of that rule's lines. `<?text|` is the text, one time in five. Odd seeds have kits: only there
// does `<+text|` give its text, or is a line that starts with `<kit` picked.
const Grammar kValues{
    {"aggregation", {"Standard", "Summed", "Sequential"}},
    {"effect", {"E1", "E2", "E3", "E4", "E5", "E6"}},
    {"ability", {"A1", "A2", "A3"}},
    {"unit", {"a", "b", "c"}},
    {"tag", {"T.A", "T.A.X", "T.B", "U", "T.A", "T.B", "U", "State.Stunned", "State.<guard>"}},
    {"guard", {"Untargetable", "Invisible", "Unstoppable", "Invulnerable", "Phased"}},
    {"tested", {"T", "T.A", "T.A.X", "T.B", "U"}},
    {"stored", {"P", "Q", "R", "POOL"}},
    {"held", {"<stored>", "<stored>", "<stored>", "SUM", "MAX_HP"}},
    {"who", {"$SELF", "$TARGET"}},
    {"time", {"0.1", "0.2", "0.3", "0.5", "0.75", "1"}},
    {"moment", {"0", "0.1", "0.2", "0.4", "0.7", "1.1", "1.6"}},
    {"small", {"1", "2", "3"}},
    {"flag", {"true", "false"}},
    {"reading",
     {"<who>.<held>",
      "<who>.<held>",
      "<who>.base(<held>)",
      "<who>.uncapped(<held>)",
      "<who>.stacks(<effect>)",
      "<who>.instances(<effect>)",
      "<who>.tagCount(<tested>)",
      "min(3, <who>.remaining(<effect>))",
      "min(3, <who>.cooldown(<ability>))",
      "<who>.charges(<ability>)",
      "<who>.level",
      "<who>.shield",
      "<who>.Mark",
      "<who>.x",
      "$SELF.distance($TARGET)",
      "$POINT.x",
      "$STACKS",
      "$LEVEL",
      "$ELAPSED",
      "$Count",
      "random(0, 5)",
      "snapshot(<who>.<held>)",
      "Scripted(<who>.<stored>)",
      "<kitReading>",
      "<kitReading>"}},
    {"kitReading",
     {"past(<who>.<held>, <time>)", "<who>.stacks(<effect>, <who>)", "<who>.enemiesWithin(4).count",
      "<who>.alliesWithin(9).total($IT.<stored>)", "<who>.enemiesWithin(9).where($IT.hasTag(<tested>)).count",
      "<who>.Trail.sum", "<who>.abilityLevel(<ability>)", "<who>.radius", "<who>.gap(<who>)",
      "if(<who>.sees(<who>), 3, 1)", "match(<who>.Mark, 1, 5, 2, 7, 0)"}},
    {"condition",
     {"<who>.hasTag(<tested>)", "not <who>.hasTag(<tested>)", "<reading> > 2", "<who>.isActive(<ability>)",
      "<who>.hasAbility(<ability>)", "<who>.alive", "$TRIGGERED"}},
    {"sum", {"7", "-3", "12.345678", "'10% * <reading>'", "'<reading> - 2'"}},
    {"factor", {"1.5", "0.7", "1.111111", "'1 + clamp(<reading>, 0, 50) / 100'"}},
    {"change",
     {"Add, Magnitude: <sum><?, Group: Sums|", "Add, Magnitude: <sum>", "AddFinal, Magnitude: <sum>",
      "Bonus, Magnitude: <small>0%<?, Group: Bonuses|", "Multiply, Magnitude: <factor><?, Group: Factors|",
      "Divide, Magnitude: <factor>", "Override, Magnitude: 4<small>", "<unreals>", "<unreals>"}},
    {"unreals",
     {"AddBase, Magnitude: <sum><?, Group: Highs, GroupKeeps: Highest|", "MultiplyAdditive, Magnitude: <factor>",
      "DivideAdditive, Magnitude: <factor>", "MultiplyCompound, Magnitude: <factor>"}},
    {"query",
     {"<tested>", "<tested>", "{Any: [<tested>, {All: <tested>, None: <tested>}]}", "{Any: <tested>, Exact: true}"}},
    {"modifier",
     {"{Attribute: <held>, Operation: <change><?, Condition: '<condition>'|<?, ScaleWithStacks: false|<?<?, Channel: "
      "<small>||}"}},
};

const Grammar kActions{
    {"awake", {"When: 'not $SELF.hasTag(Hush) and chance(70%)'"}},
    {"deed",
     {"{ApplyEffect: {Effect: <effect>, Target: <who>, <awake><?, UntilEnd: true|<?, Stacks: 2|}}",
      "{ApplyEffect: {Effect: <effect>, Target: <who>, <awake>}}",
      "{ApplyEffect: {Effect: Jolt, Target: <who>, <awake>}}",
      "{RemoveEffect: {Effect: <effect>, Target: <who><?, Stacks: 1|}}",
      "{RemoveEffect: {Tags: <tested>, Target: <who>}}",
      "{ExtendEffect: {Effect: <effect>, Target: <who>, By: <shift>}}",
      "{ActivateAbility: {Ability: <ability>, Unit: <who>, <awake>}}",
      "{CancelAbility: {Target: <who><?, Ability: <ability>|}}",
      "{<grantOrRemove>Ability: {Ability: <ability>, Target: <who>, <awake>}}",
      "{ReduceCooldown: {Target: <who><?, By: 0.2|}}",
      "{Damage: {Amount: <small>50, Target: <who>}}",
      "{ModifyAttribute: {Attribute: <stored>, Magnitude: <shift>, Target: <who>}}",
      "{SetVariable: {Name: Count, Value: $Count + 1}}",
      "{SetVariable: {Name: Mark, Unit: <who>, Value: <small>}}",
      "{SetLevel: {Level: <small>, Target: <who><?, Ability: <ability>|}}",
      "{SetLevel: {Level: <small>, Target: <who>, Effect: <effect>}}",
      "{SendEvent: {Event: Ping, Target: <who>}}",
      "<rare>",
      "<kitDeed>",
      "<kitDeed>",
      "<kitDeed>"}},
    {"kitDeed",
     {"{ApplyEffect: {Effect: <status>, Target: <who>, EffectDuration: <time>, <awake>}}",
      "{ApplyEffect: {Effect: <status>, Target: <who>, EffectDuration: <time>, <awake>}}",
      "{ApplyEffect: {Effect: Pace, Target: <who>, Level: <small>, <awake>}}", "{Strike: {Target: <who>, <awake>}}",
      "{Damage: {Parts: {PHYSICAL: 90, MAGICAL: <small>0}, Target: <who>}}",
      "{ActivateAbility: {Ability: <who>.lastCast, Unit: <who>, Copy: true, <rarely>}}",
      "{RemoveEffect: {Effect: <effect>, Target: <who>, From: <who>}}",
      "{ExtendEffect: {Tags: <tested>, Target: <who>, By: <shift>}}",
      "{SetVariable: {Name: Trail, Unit: <who>, Value: 'append(<who>.Trail, <small>).last(3)'}}",
      "{CreateWall: {<wall>, Lifetime: <time>, <rarely><?, UntilEnd: true|<?, Stops: [Homing, Units]|<?, <guarding>|}}",
      "{StopMove: {Target: <who>}}", "{ModifyShield: {Effect: <effect>, Target: <who>, By: -<small>0}}",
      "{Move: {Target: <who>, <following>, Wait: false<?, OnWall: [Damage: 10]|}}",
      "{FindProjectiles: {Team: $ALL, As: Shots<?, Tags: <tested>|}}, {<shotAction>}",
      "{FindAreas: {Team: $ALL, As: Zones}}, {Destroy: $Zones}"}},
    {"rarely", {"When: 'not $SELF.hasTag(Hush) and chance(25%)'"}},
    {"status", {"Stun", "Root", "Silence", "Slow", "Taunt", "Fear", "Charm", "Sleep"}},
    {"wall", {"From: [<small>, -1], To: [<small>, <small>]", "Length: 4, At: [2, 0]", "Ring: 1.5, At: <who>"}},
    {"guarding",
     {"ProjectileTags: <tested>", "OnBlock: [Redirect: {Target: <who>, Owner: $SELF, <rarely>}]", "OnBlock: [<deed>]"}},
    {"following",
     {"Follow: <who>, Duration: <time>", "Follow: <who>, Speed: 4, UntilEnd: true",
      "Toward: [4, 4], Distance: 3, Speed: 8"}},
    {"shotAction",
     {"Destroy: $Shots", "Redirect: {Projectile: $Shots, Target: <who>, Owner: <who>, <awake>}",
      "CopyProjectile: {Projectile: $Shots.last(1), Angle: 30, <rarely>}"}},
    {"rare",
     {"{Kill: {Target: <who>}}", "{Revive: {Target: <who>, <awake>}}",
      "{Move: {Target: <who>, To: [<small>, <small>]<?, Duration: <time>|, Wait: false}}",
      "{Summon: {Preset: Pet, Lifetime: <time>, Limit: 1, When: 'not $SELF.hasTag(Hush) and $SELF == $SELF.owner'}}",
      "{RunScript: \"var.Count = var.Count + 1; act('RemoveEffect', '<effect>')\"}"}},
    {"grantOrRemove", {"Grant", "Remove"}},
    {"shift", {"-1", "-0.2", "0.3", "2"}},
    {"pause", {"{Wait: <time>}", "{WaitEvent: {Event: <event>, Timeout: <time>}}"}},
    {"deeds", {"[<deed>]", "[<deed>, <deed>]", "[<deed>, <pause>, <deed>]"}},
    {"event",
     {"Ping", "Event.Damage.Taken", "Event.Effect.Applied", "Event.Effect.Removed", "Event.Tag.Added",
      "Event.Tag.Removed.T", "Event.Ability", "Event.Attribute.Changed.P", "Event.Death", "Event.Attack.Hit",
      "Event.Effect.Given", "Event.Takedown", "Event.Projectile.Launched"}},
    {"trigger",
     {"{Event: <event>, Actions: <deeds><?, Cooldown: <time>|<?, Priority: <small>|<?, OncePerCast: true|}"}},
};

const Grammar kDefinitions{
    {"duration", {"<time>", "<time>", "2", "Infinite"}},
    {"aggregate", {"AggregateByTarget", "AggregateBySource"}},
    {"policy",
     {"", "DurationRefreshPolicy: NeverRefresh", "DurationRefreshPolicy: Extend", "ExpirationPolicy: Independent",
      "ExpirationPolicy: RemoveSingleStackAndRefreshDuration", "ExpirationPolicy: RefreshDuration",
      "DenyOverflowApplication: true, ClearStackOnOverflow: <flag>", "OverflowEffects: [Jolt]", "CodeName: Shared",
      "PerLevel: true", "QueueOverflowApplication: true",
      "QueueOverflowApplication: true, CodeName: Shared, StacksAtOnce: true",
      "StacksAtOnce: true, ExpirationPolicy: Independent"}},
    {"stacking",
     {"", "Stacking: Refresh,", "Stacking: {Type: <aggregate>, LimitCount: <small>, <policy>},",
      "Stacking: {Type: <aggregate>, LimitCount: 3, <policy>},"}},
    {"mode", {"Hold", "Accumulate"}},
    {"inhibition", {"NeverReset", "ResetPeriod", "ExecuteAndResetPeriod"}},
    {"activation", {"None", "WhenAdded", "SyncWithEffect"}},
    {"sync", {"None", "SyncWithEffect"}},
    {"removal", {"SyncWithEffect", "SyncWithEffect", "None", "WhenEnd", "WhenCancelOrEnd"}},
    {"lasting", {R"({Duration: <duration>, Variables: {Count: 0}, <stacking>
    Modifiers: [<modifier>, <modifier><?, <modifier>|], GrantedTags: [<tag><?, <tag>|],
    <?ScaleWithStacks: false,| <?Shield: 100,| <?PersistOnDeath: true,| <?CueDurational: Glow,|
    <?OngoingRequiredTags: <query>,| <?OngoingBlockedTags: <query>,| <?<?RemovalTags: <tested>,| <?GrantsImmunityTo: <tested>,||
    <?RemoveEffectsWithTags: <tested>,| <?Aura: {Radius: 4, Team: $ALL, Effect: <aura>, Linger: <moment>},|
    <?Period: <time>, PeriodMode: <mode>, PeriodInhibitionPolicy: <inhibition>, ExecuteOnApply: <flag>, OnPeriod: <deeds>, <?PeriodExecution: Jolt,| <?PartialBeat: true,||
    <?GrantedAbilities: [{Ability: <ability>, ActivationPolicy: <activation>, DeactivationPolicy: <sync>, RemovePolicy: <removal>}],|
    <+<?ModifyAbilities: [{Stat: <stat>, Magnitude: <shift>}],| <?While: '<who>.<stored> > 5',||
    <?OnAdd: <deeds>,| <?OnActivate: <deeds>,| <?OnDeactivate: <deeds>,|
    <?OnRemove: <deeds>,| <?Triggers: [<trigger>],| })"}},
    {"stat", {"Cooldown", "Charges", "Level"}},
    {"flight", {"TRACKING", "DIRECTIONAL, Pierce: 1"}},
    {"pace", {"MoveSpeed: 6", "MoveSpeed: '4 + 8 * $ELAPSED', Follow: [MoveSpeed]"}},
    {"paced", {"TIME_SCALE", "TIME_SCALE", "COOLDOWN_RATE", "SIZE"}},
    {"rate", {"0", "0.5", "3"}},
    {"aura", {"Glow", "Glow", "<effect>"}},
    {"life", {"", "", "Passive: true,", "Toggle: true,", "ManualEnd: true,", "Recastable: true,"}},
    {"cast", {R"({<life> Variables: {Count: 0}, AssetTags: <tag>, <?ActivationOwnedTags: [<tag>],|
    <?Buffer: 0.4,| <?WhileOwned: Glow,| <?Cooldown: <time>, <?Charges: 2,|| <?CancelAbilityWithTags: <tested>,| <?InterruptedByTags: <tested>,|
    MainActions: [<deed>, <?{CreateArea: {AreaName: Zone, <awake><?, UntilEnd: true|}},| <?{CreateProjectile: {ProjectileName: Dart, <awake>}},|<?{CreateProjectile: {ProjectileName: Dart, UntilEnd: true, <awake>}},| <pause>, <deed>], <?OnEnd: <deeds>,| <?OnCancel: <deeds>,|
    Areas: {Zone: {Circle: 3, Duration: <time>, Team: $ALL, Effect: <effect><+<?, TimeScale: <rate>|<?, ProjectileTimeScale: <rate>, ProjectileTags: <tested>||<?, OnExit: <deeds>|}},
    Projectiles: {Dart: {ProjectileType: <flight>, <pace>, OnProjectileHit: <deeds>}},
    <?Timeline: {Tracks: [{Buff: [{From: 0, To: <time>, Effect: <effect>}]}, {OngoingTask: [{To: <time>, OnEnd: <deeds>}]}]},|
    <?Triggers: [<trigger>],| })"}},
    {"order",
     {"Apply: <effect>, Target: <unit>", "Apply: <effect>, Target: <unit>", "Apply: <effect>, Stacks: 2",
      "Cast: <ability>, Target: <unit>", "Cast: <ability>, Target: <unit>", "Cancel: <ability>", "Remove: <effect>",
      "AddTag: <tag>", "RemoveTag: <tag>"}},
    {"command", {"- {At: <moment>, Unit: <unit>, <order><?, Every: <time>, Until: 2.5|}"}},
    {"commands", {"<command>\n      <command>\n      <command>\n      <command>"}},
    {"project", {R"yaml(<+Use: [Combat]|
Rules: {TickRate: 10, Aggregation: <aggregation>}
AttributeSets:
  Test:
    P: 100
    Q: 10.5
    R: -4
    SUM: {Formula: $P + $Q * $LEVEL}
    POOL: {Base: 60, Min: 0, Max: $P, KeepRatio: <flag>}
UnitVariables: {Mark: 0, Trail: list(0)}
Calculations:
  Scripted: {Parameters: [X], Script: "return var.X / 4 + target:tagCount('T') + math.random(3)"}
Effects:
  Jolt: {AddAttributes: {<stored>: <shift>}, Variables: {Count: 0}, <?OnExecute: <deeds>|}
  Glow: {Duration: 1, Variables: {Count: 0}, Modifiers: [<modifier>], GrantedTags: <tag>, <stacking>}
  <+Pace: {Duration: <time>, OverrideAttributes: {<paced>: [0, 0.5, 3]}}|
  Pulse: {Duration: '1 + abs($P) / 200', Period: '0.2 + abs($Q) / 100', Follow: [Period, Duration], Variables: {Count: 0}, OnPeriod: [Heal: $BEAT]}
  E1: <lasting>
  E2: <lasting>
  E3: <lasting>
  E4: <lasting>
  E5: <lasting>
  E6: <lasting>
Abilities:
  A1: <cast>
  A2: <cast>
  A3: <cast>
Presets:
  Pet: {Effects: [<effect>]}
Scenarios:
  Melee:
    Duration: 3
    <+<?Walls: [{From: [2, -1], To: [2, 1]}]||
    Units:
      a: {Abilities: [A1, A2], Effects: [<effect><?, Pulse|]<?, Items: [<effect>]|}
      b: {Abilities: [A2, A3], Position: [3, 0]<?, Rotation: [A3<+, Attack|]|<+, Radius: 0.5|}
      c: {Abilities: [A3, A1], Position: [5, 1], Level: 2<+, Items: [Takedowns]|}
    Script:
      <commands>
      <commands>
      <commands>
)yaml"}},
};

// Nothing here reads a place, so neither side of the field is the better one.
const Grammar kKits{
    {"sort", {"Nearest", "Farthest", "Random"}},
    {"blow",
     {"Damage: <small>00", "Damage: 500", "Damage: 'random(100, 400)'", "Kill: {When: 400 > $TARGET.HP}",
      "CreateProjectile: Dart", "CreateArea: {AreaName: Pool, At: $TARGET}", "ApplyEffect: Poison", "ApplyEffect: Stun",
      "Move: {Away: $SELF, Distance: <small>, Duration: <time>}", "Summon: {Preset: Pet, Limit: 1}"}},
    {"sweep",
     {"FindSkillTarget: {Sort: <sort>, MaxCount: <small>}, Damage: {Target: $SKILL_TARGET, Amount: <small>00}"}},
    {"skill",
     {R"({<?Range: 3,| <?Cooldown: <time>,| MainActions: [<?Wait: <time>,| <blow>, <?<sweep>,| Damage: 100, Wait: <time>],
    Projectiles: {Dart: {MoveSpeed: 20, OnProjectileHit: [Damage: 300]}},
    Areas: {Pool: {Circle: 2, Duration: 1, Period: 0.5, OnPeriod: [Damage: 150]}}})"}},
    {"opening",
     {"<sweep>", "Wait: <time>, <sweep>",
      "FindSkillTarget: {MaxCount: 1}, ApplyEffect: {Effect: Stun, Target: $SKILL_TARGET}", "Summon: {Preset: Pet}"}},
    {"worn",
     {"Aura: {Radius: 20, Team: $ENEMY, Effect: Poison}", "OnAdd: [<opening>]", "Period: <time>, OnPeriod: [<sweep>]",
      "Triggers: [{Event: Event.Damage.Taken, Actions: [Damage: {Target: $OTHER, Amount: 50}]}]",
      "Triggers: [{Event: Event.UnitDied, Actions: [<sweep>]}]"}},
    {"kit",
     {"{Abilities: [S1, S2<?, Opener|], Rotation: [S<rank>, S1]<?, Effects: [Gear]|}",
      "{Abilities: [S2, Opener], Rotation: [S2], Effects: [Gear]}"}},
    {"rank", {"1", "2"}},
    {"sides",
     {"a: {Preset: K1, Team: Blue, Count: 2}, z: {Preset: K1, Team: Red, Count: 2}",
      "a: {Preset: K1, Team: Blue, Position: [-3, 0]}, z: {Preset: K1, Team: Red, Position: [3, 0]}",
      R"(a: {Preset: K1, Team: Blue, Position: [-3, 1]}, b: {Preset: K2, Team: Blue, Position: [-3, -1]},
      y: {Preset: K1, Team: Red, Position: [3, -1]}, z: {Preset: K2, Team: Red, Position: [3, 1]})"}},
    {"mirror", {R"yaml(Rules: {TickRate: 10}
Effects:
  Poison: {Duration: 2, Period: 0.5, Stacking: Refresh, OnPeriod: [Damage: 100]}
  Stun: {Duration: <time>, GrantedTags: State.Stunned}
  Gear: {Duration: Infinite, <worn>}
Abilities:
  S1: <skill>
  S2: <skill>
  Opener: {Passive: true, MainActions: [<opening>]}
  Nip: {Cooldown: 0.5, MainActions: [Damage: 50]}
Presets:
  Pet: {Attributes: {MAX_HP: 100}, Abilities: [Nip], Rotation: [Nip]}
  K1: <kit>
  K2: <kit>
Scenarios:
  Mirror:
    Duration: 8
    Units: {<sides>}
)yaml"}},
};

std::string_view pick(std::string_view rule, impl::Random& dice) {
  const std::array grammars{&kValues, &kActions, &kDefinitions, &kKits};
  const Grammar* home = *std::ranges::find_if(grammars, [&](const Grammar* each) { return each->contains(rule); });
  const std::vector<std::string_view>& lines = home->at(rule);
  return lines[dice.below(lines.size())];
}

class Expander {
 public:
  explicit Expander(std::uint64_t seed) : dice_(impl::Random::seeded(seed, 0)), hasKits_(seed % 2 == 1) {}

  /// Consumes `rest` up to its end, or to the `|` that closes an option.
  std::string expand(std::string_view& rest) {
    std::string text;
    while (!rest.empty()) {
      const char next = take(rest, 1).front();
      if (next == '|') break;
      text += next == '<' ? expandBracket(rest) : std::string(1, next);
    }
    return text;
  }

 private:
  static std::string_view take(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
  }

  std::string expandBracket(std::string_view& rest) {
    if (rest.starts_with('?') || rest.starts_with('+')) {
      const bool isForKits = take(rest, 1) == "+";
      const std::string option = expand(rest);
      const bool isTaken = isForKits ? hasKits_ : dice_.below(5) == 0;
      return isTaken ? option : "";
    }
    const std::string_view name = take(rest, rest.find('>'));
    take(rest, 1);
    std::string_view line = pick(name, dice_);
    while (!hasKits_ && line.starts_with("<kit")) line = pick(name, dice_);
    return expand(line);
  }

  impl::Random dice_;
  bool hasKits_;
};

}  // namespace

std::string randomProject(std::uint64_t seed) {
  std::string_view start = "<project>";
  // Chance writes slips too, such as a cast that its unit never has. They are to run as they stand.
  std::string yaml = Expander(seed).expand(start);
  const Upgrade mended = upgrade({{"random.yaml", yaml}});
  return mended.files.empty() ? yaml : mended.files.front().text;
}

std::string randomMirror(std::uint64_t seed) {
  std::string_view start = "<mirror>";
  return Expander(seed).expand(start);
}

std::uint64_t seedCount(std::uint64_t usual) {
  const char* wanted = std::getenv("GASLAB_SEEDS");
  return wanted ? std::stoull(wanted) : usual;
}

}  // namespace gaslab::test
