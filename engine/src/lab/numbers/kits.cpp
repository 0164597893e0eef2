// A kit is a preset or a unit with all that it names, all that those name, and so on.
#include "core/text.h"
#include "core/vectors.h"
#include "host/access.h"
#include "lab/numbers/knobs.h"
#include "lab/numbers/overrides.h"
#include "lab/numbers/rewriting.h"
#include "language/training_ground.h"

namespace gaslab {
namespace impl {
namespace {

/// Damage types are the rules of a game, and cues only show it.
constexpr std::array kKindsOfKit{DefKind::Calculation, DefKind::Action, DefKind::Effect, DefKind::Ability,
                                 DefKind::Projectile,  DefKind::Area,   DefKind::Preset};

/// It goes by nodes and not by lines, as an alias may lead anywhere.
class Kit {
 public:
  explicit Kit(const Build& noted) : model_(noted.model) {
    for (const Facts& file : noted.compiled->facts) {
      for (const Mention& mention : file.notes->mentions) {
        if (mention.source && mention.role != UseRole::Defines) mentions_.push_back(&mention);
      }
      for (const CellUse& use : file.notes->cells) cells_.push_back(&use);
    }
    sortBy(mentions_, &Mention::source);
    sortBy(cells_, &CellUse::source);
    for (const auto& file : noted.compiled->files) {
      for (const Given& section : file->sections) {
        if (section.field->name == "EveryUnit") add(*section.value);
      }
    }
  }

  void add(DefKind kind, std::uint32_t index) {
    const About* def = index == kNoIndex ? nullptr : model_.at(kind, index);
    if (def && def->declared) add(*def->declared->written.value);
  }

  void add(const Node& root) {
    // A chain of definitions may be longer than a stack is deep.
    open_.push_back(&root);
  }

  /// Those of these that are its own.
  std::vector<WrittenNumber> among(std::vector<WrittenNumber> numbers) {
    while (!open_.empty()) {
      const Node* node = open_.back();
      open_.pop_back();
      if (seen_.insert(node).second) visit(*node);
    }
    std::erase_if(numbers, [&](const WrittenNumber& number) { return !values_.contains(number.whole); });
    return numbers;
  }

 private:
  void visit(const Node& node) {
    open_.insert(open_.end(), node.items.begin(), node.items.end());
    for (const Pair& pair : node.pairs) open_.insert(open_.end(), {pair.key, pair.value});
    if (!node.isScalar()) return;
    values_.insert(node.verbatim);
    followEach(mentions_, node.source);
    followEach(cells_, node.source);
  }

  template <class Note>
  void followEach(const std::vector<const Note*>& notes, Source within) {
    const Source start(within.file(), within.begin(), within.begin());
    auto next = std::ranges::lower_bound(notes, start, {}, &Note::source);
    for (; next != notes.end() && isInside((*next)->source, within); ++next) follow(**next);
  }

  void follow(const CellUse& use) {
    const TableDef& table = *model_.tables[use.table];
    if (use.row) return void(values_.insert(table.valueAt(*use.row, use.column).syntax.source));
    for (const TableRowDef& row : table.rows) values_.insert(row.cells[use.column].syntax.source);
  }

  void follow(const Mention& mention) {
    for (const DefKind kind : kKindsOfKit) {
      if (mention.kind == nameKindOf(kind)) add(kind, mention.index);
    }
  }

  const Model& model_;
  /// In order of place.
  std::vector<const Mention*> mentions_;
  std::vector<const CellUse*> cells_;
  std::vector<const Node*> open_;
  std::set<const Node*> seen_;
  std::set<Source> values_;
};

void addPreset(Kit& kit, const Model& model, std::string_view name, const std::vector<std::string>& others = {}) {
  const Lookup preset = model.find(DefKind::Preset, name);
  if (preset.found()) return kit.add(DefKind::Preset, preset.index);
  std::vector<std::string> names = model.namesOf(DefKind::Preset);
  names.insert(names.end(), others.begin(), others.end());
  throw UsageError(say(Msg::CallUnknownKit, name, suggestion(name, names)).text);
}

/// Where it stands and how many there are of it are the scenario's affair.
void addWrittenUnit(Kit& kit, const Node& scenario, std::string_view name) {
  static constexpr std::array<std::string_view, 4> kStaging{"Position", "Facing", "Count", "Level"};
  for (const Pair& section : scenario.pairs) {
    const auto unit = std::ranges::find(section.value->pairs, name, &Pair::name);
    if (!isSameWord(section.name(), "Units") || unit == section.value->pairs.end()) continue;
    for (const Pair& field : unit->value->pairs) {
      const auto isField = [&](std::string_view word) { return isSameWord(word, field.name()); };
      if (std::ranges::none_of(kStaging, isField)) kit.add(*field.value);
    }
  }
}

/// A scenario that was made up has no notes, and only names what its units have.
void addMadeUpUnit(Kit& kit, const UnitDef& unit) {
  kit.add(DefKind::Preset, unit.preset.index);
  for (const Ref<EffectDef>& item : unit.items) kit.add(DefKind::Effect, item.index);
  for (const auto& ability : unit.abilities) kit.add(DefKind::Ability, ability.key.index);
}

void addUnitOrPreset(Kit& kit, const RunSetup& setup, std::string_view name) {
  const ScenarioDef& scenario = setup.model[setup.scenario];
  std::vector<std::string> units;
  for (const auto& [key, unit, source] : scenario.units) {
    if (!name.empty() && key != name)
      units.push_back(key);
    else if (setup.build->written)
      return addMadeUpUnit(kit, unit);
    else
      return addWrittenUnit(kit, *scenario.declared->written.value, key);
  }
  addPreset(kit, setup.model, name, units);
}

/// Whether a tenth more or less changes these numbers, to something that a file may have.
bool canScale(const std::shared_ptr<const Build>& build, std::span<const WrittenNumber* const> numbers, int tenths) {
  std::vector<NumberSetting> settings;
  for (const WrittenNumber* number : numbers) settings.push_back({number, {"*", scaled(kOne, tenths, 10)}});
  try {
    return !rewritten(build, settings).edits.empty();
  } catch (const UsageError&) {
    return false;
  }
}

Lever leverOf(const std::shared_ptr<const Build>& build, const std::string& name,
              std::span<const WrittenNumber* const> numbers) {
  const WrittenNumber& first = *numbers.front();
  std::vector<std::string> texts;
  for (const WrittenNumber* number : numbers) {
    const Override value{"", number->value, number->isPercentage ? Spelling::Percentage : Spelling::Plain};
    texts.push_back(value.text() + (number->inTicks ? "f" : ""));
  }
  return {name,
          first.owner,
          joined(texts, "/"),
          build->model.sources.place(first.source).value_or(Place{}),
          canScale(build, numbers, 9),
          canScale(build, numbers, 11)};
}

}  // namespace
}  // namespace impl

std::vector<Knob> numbersOfKit(const Project& project, std::string_view preset) {
  const std::shared_ptr<const impl::Build> build = impl::withNotes(impl::HostAccess::buildOf(project));
  impl::Kit kit(*build);
  impl::addPreset(kit, build->model, preset);
  std::vector<impl::WrittenNumber> numbers = kit.among(impl::writtenNumbersIn(*build, build->compiled->files, {}));
  impl::settleLists(numbers, *build);
  std::vector<Knob> knobs;
  knobs.reserve(numbers.size());
  for (const impl::WrittenNumber& number : numbers) knobs.push_back(impl::knobOf(build->model, number));
  return knobs;
}

std::vector<Lever> leversOf(const Project& project, const RunOptions& options, std::string_view kit) {
  using impl::WrittenNumber;
  const std::shared_ptr<const impl::Build> noted = impl::withNotes(impl::HostAccess::buildOf(project));
  const impl::RunSetup setup = impl::setupOf(impl::withScenario(noted, options.scenario), options);
  impl::Kit members(*noted);
  impl::addUnitOrPreset(members, setup, kit);
  std::vector<WrittenNumber> numbers =
      members.among(impl::writtenNumbersIn(*setup.build, noted->compiled->files, setup.scenario));
  impl::settleLists(numbers, *noted);
  std::vector<std::string> names;
  std::map<std::string, std::vector<const WrittenNumber*>> byName;
  for (const WrittenNumber& number : numbers) {
    const std::string& name = number.list.empty() ? number.name : number.list;
    if (!byName.contains(name)) names.push_back(name);
    byName[name].push_back(&number);
  }
  std::vector<Lever> levers;
  for (const std::string& name : names) {
    const auto isZero = [](const WrittenNumber* number) { return number->value == impl::kZero; };
    if (!std::ranges::all_of(byName[name], isZero)) levers.push_back(impl::leverOf(noted, name, byName[name]));
  }
  return levers;
}

}  // namespace gaslab
