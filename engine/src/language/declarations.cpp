#include "language/declarations.h"

#include "core/text.h"
#include "language/load/loader.h"
#include "model/defs/space.h"

namespace gaslab::impl {
namespace {

template <class Def>
std::shared_ptr<About> emptyDefinition() {
  return std::make_shared<Def>();
}

std::shared_ptr<About> emptyDefinition(DefKind kind) {
  static constexpr std::array<std::shared_ptr<About> (*)(), kDefKinds> kMakers{
      emptyDefinition<DamageTypeDef>, emptyDefinition<CalculationDef>, emptyDefinition<ActionDef>,
      emptyDefinition<CueDef>,        emptyDefinition<EffectDef>,      emptyDefinition<AbilityDef>,
      emptyDefinition<ProjectileDef>, emptyDefinition<AreaDef>,        emptyDefinition<BranchDef>,
      emptyDefinition<PresetDef>,     emptyDefinition<ScenarioDef>};
  return kMakers[static_cast<std::size_t>(kind)]();
}

/// By its full name. Abilities' own have a dot in theirs, so many of one bare name are never gone through.
const About* definitionNamed(const Model& model, DefKind kind, std::string_view name) {
  for (const Namesake& each : model.namesakes(kind, name)) {
    const About* def = model.at(kind, each.index);
    if (def->name == name) return def;
    if (!containsText(name, ".")) break;
  }
  return nullptr;
}

class Declarer {
 public:
  Declarer(Loader& loader, const Model* before) : loader_(loader), model_(loader.model), before_(before) {}

  void addFile(const ParsedFile& file) {
    using enum DefKind;
    loader_.turnTo(loader_.factsOf(file.index));
    for (const DefKind kind : {DamageType, Calculation, Action, Cue, Effect, Ability, Preset, Scenario}) {
      for (const Pair& entry : file.entriesOf(loader_.current->problems, sectionOf(kind))) add(kind, entry, file.index);
    }
    if (file.skill) add(Ability, *file.skill, file.index);
  }

  void addLocals(const ParsedFile& file) {
    loader_.turnTo(loader_.factsOf(file.index));
    std::deque<Declaration>& all = loader_.current->declarations;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is worked through.
    for (std::size_t i = 0, count = all.size(); i < count; ++i) {
      if (all[i].kind == DefKind::Ability) addLocals(all[i]);
    }
  }

  std::set<std::size_t> rivals;

 private:
  void addLocals(Declaration& ability) {
    // Its faults are reported when it is compiled.
    Facts unheard{.problems = {.isHushed = true}};
    const Fields fields = fieldsOf(model_, unheard, DefKind::Ability, ability.written, nullptr);
    for (const DefKind kind : {DefKind::Effect, DefKind::Projectile, DefKind::Area, DefKind::Branch}) {
      const std::string_view field = kind == DefKind::Effect ? "Modifiers" : sectionOf(kind);
      for (const Pair& entry : pairsOf(loader_.current->problems, fields[field], field)) {
        if (const Declaration* local = add(kind, entry, ability.file, &ability)) ability.locals.push_back(local);
      }
    }
  }

  const Declaration* add(DefKind kind, const Pair& written, std::size_t file, const Declaration* owner = nullptr) {
    Facts& facts = *loader_.current;
    const std::string name = owner ? owner->name + '.' + written.name() : written.name();
    if (const About* earlier = definitionNamed(model_, kind, name)) {
      rivals.insert(earlier->declared->file);
      if (file < kFirstOwnFile) return nullptr;
      facts.problems.error(written.key->source, Msg::DuplicateName, nameOf(kind), name,
                           model_.sources.label(earlier->declared->written.key->source));
      return nullptr;
    }
    checkNewName(facts.problems, written.name(), written.key->source);
    loader_.spend(kWorkOfADefinition, written.key->source);
    const std::shared_ptr<About> def = emptyDefinition(kind);
    nameDefinition(model_, *def, name, written.source());
    if (owner) def->owner = {owner->index};
    if (const About* old = before_ ? definitionNamed(*before_, kind, name) : nullptr) def->index = old->index;
    model_.define(kind, def);
    return def->declared = &facts.declarations.emplace_back(Declaration{kind, name, written, file, def->index, owner});
  }

  Loader& loader_;
  Model& model_;
  const Model* before_;
};

const Declaration* parentOf(const Model& model, Problems& problems, DefKind kind, const Node& name, const Node* body,
                            const Declaration* owner) {
  if (!isText(problems, name, "Extends")) return nullptr;
  const auto isOther = [&](const About* def) { return def && !def->inPlace && def->declared->written.value != body; };
  const About* own = owner ? definitionNamed(model, kind, owner->name + '.' + name.text) : nullptr;
  if (isOther(own)) return own->declared;
  if (const About* found = definitionNamed(model, kind, name.text)) return found->declared;
  std::vector<const About*> namesakes;
  for (const Namesake& each : model.namesakes(kind, name.text)) {
    if (isOther(model.at(kind, each.index))) namesakes.push_back(model.at(kind, each.index));
    if (namesakes.size() > 1) break;
  }
  if (namesakes.size() == 1) return namesakes[0]->declared;
  if (problems.isFull()) return nullptr;
  std::vector<std::string> names;
  for (const About* def : model.all(kind)) {
    if (isOther(def)) names.push_back(def->name);
  }
  problems.error(name.source, Msg::UnknownName, nameOf(kind), name.text, suggestion(name.text, names));
  return nullptr;
}

}  // namespace

const Record& recordFor(DefKind kind) {
  static constexpr std::array<const Record& (*)(), kDefKinds> kRecords{
      recordOf<DamageTypeDef>, recordOf<CalculationDef>, recordOf<ActionDef>, recordOf<CueDef>, recordOf<EffectDef>,
      recordOf<AbilityDef>,    recordOf<ProjectileDef>,  recordOf<AreaDef>,   nullptr,          recordOf<PresetDef>,
      recordOf<ScenarioDef>};
  return kRecords[static_cast<std::size_t>(kind)]();
}

std::set<std::size_t> declare(Loader& loader, const Model* before) {
  Declarer declarer(loader, before);
  for (const std::size_t file : loader.order) declarer.addFile(*loader.files[file]);
  for (const std::size_t file : loader.order) declarer.addLocals(*loader.files[file]);
  return std::move(declarer.rivals);
}

Fields fieldsOf(const Model& model, Facts& facts, DefKind kind, const Pair& written, const Declaration* owner) {
  Problems& problems = facts.problems;
  const Record& record = recordFor(kind);
  Fields fields = matchFields(problems, {&record}, *written.value, written.key->source);
  const Node* const first = fields["Extends"];
  std::vector<const Node*> bodies{written.value};
  for (const Node* name = first; name;) {
    const Declaration* parent = parentOf(model, problems, kind, *name, bodies.back(), owner);
    const bool loops = parent && (contains(bodies, parent->written.value) || bodies.size() > kMaxExtends);
    if (loops) problems.error(first->source, Msg::ExtendsLoop, kMaxExtends);
    fields.hasStrangers = fields.hasStrangers || !parent || loops;
    if (!parent || loops) break;
    bodies.push_back(parent->written.value);
    facts.borrowed.insert(parent->file);
    note(facts.notes.get(), nameKindOf(kind), name->source, parent->index);
    owner = parent->owner;
    Problems unheard{.isHushed = true};
    const Fields inherited = matchFields(unheard, {&record}, *bodies.back(), {});
    for (const Given& given : inherited.items) {
      if (!fields.find(*given.field)) fields.items.push_back(given);
    }
    name = inherited["Extends"];
  }
  // An empty value takes an inherited field away.
  if (first) std::erase_if(fields.items, [](const Given& given) { return given.value->isNull(); });
  return fields;
}

}  // namespace gaslab::impl
