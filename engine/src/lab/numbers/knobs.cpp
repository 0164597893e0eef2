#include "lab/numbers/knobs.h"

#include "lab/numbers/unit_knobs.h"

namespace gaslab::impl {
namespace {

void gatherLists(const Syntax& syntax, std::set<Source>& lists) {
  if (syntax.kind == Syntax::Kind::ByLevel) lists.insert(syntax.source);
  for (const Syntax& part : syntax.parts) gatherLists(part, lists);
}

}  // namespace

std::shared_ptr<const Build> withNotes(const std::shared_ptr<const Build>& build) {
  if (!build->ok) throw UsageError(say(Msg::CallProjectBroken).text);
  const auto hasNotes = [](const Facts& file) { return file.notes != nullptr; };
  if (std::ranges::all_of(build->compiled->facts, hasNotes)) return build->written ? build->written : build;
  std::vector<SourceFile> files;
  for (const auto& file : std::span(build->compiled->files).subspan(kFirstOwnFile)) files.push_back(file->source);
  return Compiler(*build->model.registry, build->registryOwner, true).load(files);
}

void settleLists(std::vector<WrittenNumber>& numbers, const Build& noted) {
  std::set<Source> byLevel;
  for (const Facts& file : noted.compiled->facts) {
    for (const NotedExpression& each : file.notes->expressions) {
      if (each.expects <= Expects::Condition || each.expects == Expects::Any) gatherLists(each.syntax, byLevel);
    }
  }
  for (WrittenNumber& number : numbers) {
    if (!number.brackets || byLevel.contains(number.brackets)) continue;
    number.list.clear();
    number.level.reset();
  }
}

Knob knobOf(const Model& model, const WrittenNumber& number) {
  return {number.name,
          KnobKind::Written,
          number.owner,
          number.value,
          model.sources.place(number.source),
          number.isPercentage,
          number.list.empty() ? number.column : number.list,
          number.level};
}

std::vector<Knob> knobsOf(const RunSetup& setup) {
  std::vector<Knob> knobs = unitKnobsOf(setup);
  knobs.insert(knobs.begin(), {std::string(kLevelKnob), KnobKind::Level, "", setup.settings.level.value_or(kOne)});
  std::map<std::string, std::size_t> ofUnits;
  for (std::size_t i = 0; i < knobs.size(); ++i) ofUnits.emplace(knobs[i].name, i);
  std::vector<WrittenNumber> numbers = writtenNumbersIn(*setup.build, setup.build->compiled->files, setup.scenario);
  settleLists(numbers, *withNotes(setup.build));
  for (const WrittenNumber& number : numbers) {
    const auto twin = ofUnits.find(number.name);
    if (twin != ofUnits.end() && isInside(number.source, setup.model[setup.scenario].source))
      knobs[twin->second].place = setup.model.sources.place(number.source);
    else
      knobs.push_back(knobOf(setup.model, number));
  }
  return knobs;
}

}  // namespace gaslab::impl
