#include "gaslab/sheet.h"
#include "host/arena.h"

namespace gaslab::host::stand_ins {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::vector<SourceFile> declaredFiles() { return {{test::kFileName, textAt("tests/unit/host/declared.yaml")}}; }

Extensions supplied() {
  const auto shove = [](Commands& world, const Call& call) {
    const Point from = world.unit(call.target).position;
    world.setPosition(call.target, {{from.x.millionths + get<Number>(call.arguments, "By").millionths}, from.y});
    world.applyEffect(call.target, {get<EffectId>(call.arguments, "With"), call.self});
    if (call.userData) static_cast<std::vector<Values>*>(call.userData)->push_back(call.arguments);
  };
  const auto twice = [](const Values& arguments, void*) { return Number{2 * get<Number>(arguments, "x").millionths}; };
  return {.actions = {{.name = "Shove", .run = shove}}, .calculations = {{.name = "twice", .run = twice}}};
}

std::string faultsWith(const Extensions& extensions) {
  return test::listed(workspaceWith(extensions).load(declaredFiles()).diagnostics());
}

std::vector<std::string> logOf(gaslab::Run& run) {
  run.advance();
  std::vector<std::string> lines;
  for (const EventId id : run.findEvents({}).ids) lines.push_back(run.event(id).message.text);
  return lines;
}

TEST(StandIns, RunWhereThereIsNoGameAndHoldNoCallerUp) {
  const Project project = Workspace().load(declaredFiles());
  ASSERT_EQ(test::listed(project.diagnostics()), "");
  const RunSummary summary = test::play(project);
  EXPECT_THAT(summary.diagnostics, IsEmpty());
  EXPECT_EQ(summary.expectations.size(), 6U);
  EXPECT_TRUE(summary.passed);
}

TEST(StandIns, GiveWayToTheGameWhichRepeatsNoField) {
  std::vector<Values> calls;
  World world(workspaceWith(supplied()).load(declaredFiles()), {.scenario = "Row", .userData = &calls});
  world.step(90);
  const UnitId ogre = world.findUnit("ogre");
  EXPECT_EQ(world.unit(ogre).position.x, whole(8));
  EXPECT_EQ(world.current(ogre, world.findAttribute("ARMOR")), whole(200));
  EXPECT_EQ(world.current(ogre, world.findAttribute("HP")), whole(1000));
  ASSERT_EQ(calls.size(), 3U);
  EXPECT_EQ(get<EffectId>(calls[0], "With"), world.findEffect("Dazed"));
  EXPECT_FALSE(get<bool>(calls[0], "Loud"));
  EXPECT_EQ(get<Point>(calls[1], "From"), (Point{whole(4), whole(1)}));
  EXPECT_TRUE(get<bool>(calls[1], "Loud"));
  EXPECT_EQ(get<EffectId>(calls[2], "With"), world.findEffect("Sore"));
  EXPECT_EQ(get<Point>(calls[2], "From"), (Point{whole(2), whole(0)}));
}

TEST(StandIns, NeverRunInAGameUnasked) {
  EXPECT_THAT([] { const World world(Workspace().load(declaredFiles())); },
              ::testing::ThrowsMessage<UsageError>(HasSubstr("Shove is the game's own")));
  Extensions extensions = supplied();
  extensions.actions[0].name = "shove";
  extensions.calculations.clear();
  EXPECT_THAT(faultsWith(extensions),
              AllOf(HasSubstr("no action named Shove. Did you mean shove?"), HasSubstr("no calculation named twice.")));
}

TEST(StandIns, RunInAGameThatAllowsThem) {
  Extensions extensions = supplied();
  extensions.calculations.clear();
  extensions.allowsStandIns = true;
  World world(workspaceWith(extensions).load(declaredFiles()), {.scenario = "Row"});
  world.step();
  EXPECT_EQ(world.unit(world.findUnit("ogre")).position.x, whole(11));
}

TEST(StandIns, MustAgreeWithTheFieldsThatAGameLists) {
  Extensions extensions = supplied();
  extensions.actions[0].fields = {
      {"By"}, {"With", FieldType::Effect}, {"From", FieldType::Point}, {"Loud", FieldType::Flag}};
  extensions.calculations[0].parameters = {{"x"}};
  EXPECT_EQ(faultsWith(extensions), "");
  extensions.calculations[0].parameters[0].type = FieldType::Point;
  EXPECT_THAT(faultsWith(extensions), HasSubstr("The game's twice takes (x: Point), but here it takes (x: Number)."));
  extensions.actions.clear();
  extensions.searches = {{.name = "Shove", .run = [](const Queries& world, const Call&) { return world.units(); }}};
  EXPECT_THAT(faultsWith(extensions), HasSubstr("is a search"));
}

TEST(StandIns, AreNamedInTheLogInWhyAndOnCards) {
  const Project project = Workspace().load(declaredFiles());
  gaslab::Run run(project, {});
  EXPECT_THAT(logOf(run), AllOf(Contains("mage runs the stand-in for the game's Shove in Gust"),
                                Contains(AllOf(HasSubstr("Dazed"), HasSubstr("stand-in for the game's twice")))));
  const ValueStep first = run.explainValue(1, "ARMOR", 0).steps.at(0);
  EXPECT_EQ(first.message.text, "Dazed, with the stand-in for the game's twice");
  EXPECT_EQ(first.result, whole(300));
  EXPECT_THAT(toJson(cardOf(project, NameKind::Ability, "Gust")), HasSubstr("stand-in for the game's Shove, twice"));
  EXPECT_THAT(toJson(cardOf(project, NameKind::Effect, "Sore")), Not(HasSubstr("stand-in")));

  gaslab::Run real(workspaceWith(supplied()).load(declaredFiles()), {});
  EXPECT_THAT(logOf(real), AllOf(Contains("mage runs the game's Shove in Gust"), Not(Contains(HasSubstr("stand-in")))));
}

/// Just after the first `before` in the project.
Position positionAfter(const std::string& before) {
  const std::string text = declaredFiles()[0].text;
  const std::string head = text.substr(0, text.find(before) + before.size());
  return {test::kFileName, static_cast<int>(std::ranges::count(head, '\n')) + 1,
          static_cast<int>(head.size() - head.rfind('\n'))};
}

std::vector<std::string> offersOf(Editor& editor, const std::string& before, const std::string& label) {
  std::vector<std::string> offers;
  for (const Proposal& each : editor.complete(positionAfter(before)).proposals) {
    if (each.label == label) offers.push_back(each.detail + ": " + each.help);
  }
  return offers;
}

TEST(StandIns, AreCompletedOnceAndHaveHelp) {
  Editor editor = editorWith(supplied());
  editor.update(declaredFiles());
  EXPECT_THAT(offersOf(editor, "- Sho", "Shove"), ElementsAre("the game's action: Pushes east."));
  EXPECT_THAT(offersOf(editor, "By: 2, Wi", "With"), ElementsAre(HasSubstr("Applied too.")));
  EXPECT_EQ(offersOf(editor, "By: 2, With: So", "Dazed").size(), 1U);
  EXPECT_THAT(offersOf(editor, "- Shove: tw", "twice"), ElementsAre("twice(x): Doubles."));

  Editor plain;
  plain.update(declaredFiles());
  const Hover action = plain.hover(positionAfter("- Sho")).value();
  EXPECT_EQ(action.detail, "the game's action");
  EXPECT_THAT(action.help, AllOf(HasSubstr("Pushes east."), HasSubstr("`StandIn`")));
  EXPECT_EQ(plain.hover(positionAfter("By: 2, Wi")).value().help, "Applied too. By default: `Dazed`.");
  EXPECT_EQ(plain.hover(positionAfter("3 * $")).value().help, "What is doubled.");
}

TEST(StandIns, AreRenamedWithTheirUses) {
  Editor editor;
  editor.update(declaredFiles());
  EXPECT_EQ(editor.rename({NameKind::Action, "Shove"}, "Push").edits.size(), 5U);
  EXPECT_EQ(editor.rename({NameKind::Calculation, "twice"}, "double").edits.size(), 3U);
  EXPECT_EQ(editor.rename({NameKind::Effect, "Dazed"}, "Dizzy").edits.size(), 2U);
}

}  // namespace
}  // namespace gaslab::host::stand_ins
