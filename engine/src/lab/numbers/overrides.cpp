#include "lab/numbers/overrides.h"

#include "core/text.h"
#include "host/access.h"
#include "lab/numbers/knobs.h"
#include "lab/numbers/rewriting.h"
#include "lab/numbers/unit_knobs.h"
#include "language/patching.h"
#include "language/training_ground.h"

namespace gaslab {
namespace impl {
namespace {

/// A number's name has its definition's in it.
ParsedFiles filesNamedBy(const std::vector<Override>& overrides, const Compiled& compiled) {
  const auto isNamed = [&](const Declaration& def) {
    return std::ranges::any_of(overrides, [&](const Override& each) { return containsText(each.name, def.name); });
  };
  ParsedFiles files;
  for (const auto& file : compiled.files) {
    if (file->hasFoundations() || std::ranges::any_of(compiled.facts[file->index]->declarations, isNamed))
      files.push_back(file);
  }
  return files;
}

[[noreturn]] void refuseKnob(const Override& given, const std::vector<Knob>& knobs) {
  std::vector<std::string> names;
  for (const Knob& knob : knobs) {
    if (isFactor(given) && knob.kind == KnobKind::Level) continue;
    for (const std::string& name : {knob.list, knob.name}) {
      if (!name.empty()) names.push_back(isFactor(given) ? name + '*' : name);
    }
  }
  throw UsageError(say(Msg::CallUnknownKnob, given.name, suggestion(given.name, names)).text);
}

/// Of two overrides of one number, the later replaces the earlier, or scales it.
void follow(Override& earlier, const Override& later) {
  if (isFactor(later))
    earlier.value = earlier.value * later.value;
  else
    earlier = later;
}

/// Finds what each override means.
class Resolver {
 public:
  /// With `mustBeWritten`, a unit's knob means what the scenario says of it.
  Resolver(const Build& build, const RunSetup* setup, const std::vector<Override>& overrides, bool mustBeWritten)
      : setup_(setup),
        mustBeWritten_(mustBeWritten),
        unitKnobs_(setup ? unitKnobsOf(*setup) : std::vector<Knob>()),
        written_(writtenNumbersIn(build, filesNamedBy(overrides, *build.compiled),
                                  setup ? setup->scenario : Id<ScenarioDef>{})) {
    for (const Override& each : overrides) {
      if (!isFactor(each) && std::ranges::count(overrides, each.name, &Override::name) > 1)
        throw UsageError(say(Msg::CallKnobSetTwice, each.name).text);
      add(each);
    }
  }

  std::vector<UnitSetting> onUnits;
  std::vector<NumberSetting> inText;

 private:
  void add(const Override& given) {
    if (isFactor(given) && given.value < kZero) refuseValue(given, say(Msg::OverrideNegativeFactor));
    const std::string name = asItIsListed(given.name.substr(0, given.name.size() - (isFactor(given) ? 1 : 0)));
    for (UnitSetting& earlier : onUnits) {
      if (earlier.knob.name == name) return follow(earlier.given, given);
    }
    const auto unitKnob = std::ranges::find(unitKnobs_, name, &Knob::name);
    const bool isOfUnit = unitKnob != unitKnobs_.end();
    if (!isOfUnit || mustBeWritten_) refuseIfSeveral(name);
    if (mustBeWritten_ && !isFactor(given)) refuseIfFlattened(name);
    if (!isOfUnit || mustBeWritten_ || isFactor(given)) {
      // What the scenario says of a unit outranks a preset that has the unit's name.
      if ((isOfUnit && addWritten("Units." + name, given)) || addWritten(name, given)) return;
    }
    if (!isOfUnit && given.name != kLevelKnob) refuseKnob(given, setup_ ? knobsOf(*setup_) : std::vector<Knob>());
    if (mustBeWritten_) throw UsageError(say(Msg::CallKnobNotWritten, name).text);
    if (!isOfUnit) return;
    const Spelling spelling = unitKnob->isPercentage ? Spelling::Percentage : Spelling::Plain;
    onUnits.push_back({*unitKnob, isFactor(given) ? Override{name, unitKnob->value * given.value, spelling} : given});
  }

  /// A table's rows and columns may be spelt in any way that an expression may spell them.
  std::string asItIsListed(const std::string& name) const {
    if (std::ranges::find(unitKnobs_, name, &Knob::name) != unitKnobs_.end()) return name;
    const std::string key = tableKeyOf(name);
    std::string listed = name;
    for (const WrittenNumber& number : written_) {
      for (const std::string* each : {&number.name, &number.list, &number.column}) {
        if (*each == name) return name;
        if (number.isCell && name.starts_with(number.owner) && tableKeyOf(*each) == key) listed = *each;
      }
    }
    return listed;
  }

  /// A curve is much work, and one value for all of it is seldom what was meant.
  void refuseIfFlattened(const std::string& name) const {
    std::optional<Number> value;
    for (const WrittenNumber& number : written_) {
      if (number.list != name && number.column != name) continue;
      if (value && value != number.value) throw UsageError(say(Msg::CallFlattensList, name, number.name).text);
      value = number.value;
    }
  }

  /// Returns whether there are any.
  bool addWritten(const std::string& name, const Override& given) {
    bool isKnown = false;
    for (const WrittenNumber& number : written_) {
      if (number.name != name && number.list != name && number.column != name) continue;
      isKnown = true;
      const auto [slot, isNew] = slots_.try_emplace(&number, inText.size());
      if (isNew)
        inText.push_back({&number, given});
      else
        follow(inText[slot->second].given, given);
    }
    return isKnown;
  }

  void refuseIfSeveral(const std::string& name) const {
    constexpr std::size_t kMostNamed = 8;
    std::vector<std::string> parts;
    for (const WrittenNumber& number : written_) {
      const std::string& part = number.list.empty() ? number.name : number.list;
      const bool isPart = number.among == name || (number.column == name && !number.among.empty());
      if (isPart && parts.size() < kMostNamed && !contains(parts, part)) parts.push_back(part);
    }
    if (!parts.empty()) throw UsageError(say(Msg::CallKnobHasParts, name, joined(parts)).text);
  }

  /// Null for a project that has nothing to run.
  const RunSetup* setup_;
  bool mustBeWritten_;
  std::vector<Knob> unitKnobs_;
  std::vector<WrittenNumber> written_;
  /// In `inText`.
  std::map<const WrittenNumber*, std::size_t> slots_;
};

std::vector<Edit> editsWriting(const Project& project, const RunOptions& options) {
  const std::shared_ptr<const Build> build = withScenario(HostAccess::buildOf(project), options.scenario);
  const bool hasNoFight = build->ok && options.scenario.empty() && build->model.all(DefKind::Scenario).empty();
  const std::optional<RunSetup> setup = hasNoFight ? std::nullopt : std::optional(setupOf(build, options));
  const Resolver resolver(*build, setup ? &*setup : nullptr, options.overrides, true);
  return rewritten(build, resolver.inText).edits;
}

}  // namespace

std::shared_ptr<const Build> overridden(std::shared_ptr<const Build> build, const RunOptions& options) {
  build = withScenario(std::move(build), options.scenario);
  if (options.overrides.empty()) return build;
  const RunSetup setup = setupOf(build, options);
  const Resolver resolver(*build, &setup, options.overrides, false);
  if (!resolver.inText.empty()) build = withScenario(rewritten(build, resolver.inText).build, options.scenario);
  return resolver.onUnits.empty() ? build : withUnitsSet(build, resolver.onUnits, options);
}

std::optional<Number> runLevelOf(const RunOptions& options) {
  const auto found = std::ranges::find(options.overrides, kLevelKnob, &Override::name);
  return found == options.overrides.end() ? options.level : found->value;
}

}  // namespace impl

std::string Override::text() const {
  if (spelling == Spelling::Percentage) return impl::scaled(value, 100, 1).toString() + '%';
  return spelling == Spelling::Bracketed ? '(' + value.toString() + ')' : value.toString();
}

std::vector<TextEdit> editsFor(const Project& project, const RunOptions& options) {
  std::vector<TextEdit> edits;
  for (const impl::Edit& edit : impl::editsWriting(project, options))
    edits.push_back(
        {impl::HostAccess::buildOf(project)->model.sources.place(edit.source).value_or(Place{}), edit.text});
  return edits;
}

std::vector<SourceFile> filesWith(const Project& project, const RunOptions& options) {
  const std::vector<impl::Edit> edits = impl::editsWriting(project, options);
  return impl::patched(impl::HostAccess::buildOf(project)->compiled->files, edits);
}

}  // namespace gaslab
