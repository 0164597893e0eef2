// Mistakes in a script, and where they are reported.
#include "sim/lua/scripts.h"

namespace gaslab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

struct Mistake {
  const char* script;
  const char* answer;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.script; }

class LuaMistake : public testing::TestWithParam<Mistake> {};

TEST_P(LuaMistake, IsARunErrorAtItsLine) {
  const RunSummary run = playScript("-- a comment\n\n" + std::string(GetParam().script) + "\nvar.Out = 1");
  EXPECT_THAT(errorsOf(run), failsOn(3, "LuaFailed", GetParam().answer));
  EXPECT_EQ(measureOf(run, "Out"), decimal("0"));
  EXPECT_EQ(measureOf(run, "After"), decimal("1"));
  EXPECT_EQ(measureOf(run, "Health"), decimal("1000"));
}

const std::vector<Mistake> kMistakes{
    {"error('no luck')", "Lua: no luck"},
    {"error('bare', 0)", "Lua: bare"},
    {"error({})", "Lua: table"},
    {"error('\\xff\\n')", "\xef\xbf\xbd"},
    {"other:get('HP')", "nil value (global 'other')"},
    {"io.write('x')", "nil value (global 'io')"},
    {"local x = 'a' + 1", "arithmetic on a string"},
    {"math.random(3, 1)", "from 3 to 1"},
    {"target:get('ARMOUR')", "Did you mean ARMOR?"},
    {"target.get('HP')", "target:get(...)"},
    {"target:hastag('T')", "Did you mean hasTag?"},
    {"local x = target.damageDealt", "has no `damageDealt`"},
    {"target:stacks('Marc')", "Did you mean Mark?"},
    {"target.HP = 1", "cannot be assigned to"},
    {"local x = var.Powre", "Did you mean Power?"},
    {"local x = var['']", "no variable"},
    {"var['Power'] = 1", "`DataTable` entry"},
    {"var.Out = 'many'", "`var.Out` takes a number, not a string"},
    {"var.Out = nil", "not nil"},
    {"var.Out = 0 / 0", "NaN"},
    {"var.Ally = 3", "takes a unit"},
    {"var.Ally = {target, 3}", "takes a unit"},
    {"var.Word = 'made' .. 'up'", "`madeup` is written nowhere"},
    {"eval('$ATTK')", "ATK"},
    {"eval('1 +')", "Lua: "},
    {"act('Damag', 5)", "Did you mean Damage?"},
    {"act('Damage', {Amuont = 5})", "Did you mean Amount?"},
    {"act('Damage')", "`Damage` needs one of: Amount, Parts"},
    {"act('Damage', {Amount = 1, amount = 2})", "twice"},
    {"act('Damage', {Amount = target})", "`Amount` takes a number, not a unit"},
    {"act('Damage', {Amount = '$TARGET'})", "`Amount` takes a number"},
    {"act('Damage', {Amount = 5, Type = 'PHYSICL'})", "Did you mean PHYSICAL?"},
    {"act('Damage', {Amount = 5, Duration = 1})", "waits"},
    {"act('Wait', 1)", "waits"},
    {"act('If', {Condition = true})", "Lua's own"},
    {"act('RunScript', 'x = 1')", "Lua's own"},
    {"act('Move', {})", "needs one of: To, Toward, Away"},
    {"act('Move', {Toward = target})", "needs one of: Distance"},
    {"act('Move', {To = {1, 1}, Speed = 1, Duration = 1})", "only one of"},
    {"act('Move', {To = {1, 1}, OnHit = {}})", "cannot be given from Lua"},
    {"act('SetVariable', {Name = 'Ally', Value = 7})", "takes a unit"},
    {"act('FindSkillTarget', {As = 'Out'})", "takes a number"},
    {"act('ModifyAttribute', {Attribute = 'HP', Operation = 'Ad', Magnitude = 1})", "Did you mean Add?"},
};

INSTANTIATE_TEST_SUITE_P(Each, LuaMistake, testing::ValuesIn(kMistakes));

TEST(LuaErrors, PointInsideTheFunctionThatFailed) {
  EXPECT_THAT(scriptErrors("local function f()\n  return nil + 1\nend\nf()"), failsOn(2, "LuaFailed"));
  EXPECT_THAT(scriptErrors("local ok, why = pcall(function()\n  error('x')\nend)\nerror(why)"),
              failsOn(2, "LuaFailed", "Lua: x"));
  EXPECT_THAT(scriptErrors("error('script:2000000000: forged', 0)"), failsOn(1, "LuaFailed"));
}

TEST(LuaErrors, PointIntoALuaFile) {
  const Project project = Workspace().load(
      {{"Zap.yaml", "MainActions: [{RunScript: {File: zap.lua}}]"}, {"zap.lua", "\n\n  error('x')\n"}});
  const Place place = errorsOf(play(project)).at(0).place.value();
  EXPECT_EQ(std::tuple(place.file, place.line, place.column), std::tuple("zap.lua", 3, 3));
}

TEST(LuaErrors, OfTheSimulationLetTheScriptGoOn) {
  const RunSummary run = playScript("local zero = eval('1 / $ARMOR')\nvar.Out = 1e300");
  EXPECT_THAT(errorsOf(run), ElementsAre(isAt(kScriptLine, "DivisionByZero"), isAt(kScriptLine + 1, "Overflow")));
  EXPECT_EQ(measureOf(run, "Out"), impl::kLargest);
}

TEST(LuaErrors, OfACalculationGiveZero) {
  const std::string yaml = projectFor("var.Out = 3 + eval('Meddle() + Mute()')");
  const RunSummary run = play(yaml);
  EXPECT_THAT(errorsOf(run), ElementsAre(AllOf(isAtLine(lineWith(yaml, "Meddle:")), says("only reads")),
                                         AllOf(isAtLine(lineWith(yaml, "Mute:")), says("must `return` a number"))));
  EXPECT_EQ(measureOf(run, "Out"), decimal("3"));
  EXPECT_EQ(measureOf(run, "Health"), decimal("1000"));
}

TEST(LuaPrint, IsAWarningAtItsLine) {
  const RunSummary run = playScript("print(target, {}, 1.5)");
  EXPECT_THAT(run.diagnostics, failsOn(1, "LuaPrinted", "foe table 1.5"));
  EXPECT_TRUE(run.passed);
}

}  // namespace
}  // namespace gaslab::test
