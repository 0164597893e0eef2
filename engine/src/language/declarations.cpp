#include "language/declarations.h"

#include <ranges>

#include "core/text.h"
#include "language/expr/linker.h"

namespace gaslab::impl {

const Record& recordFor(DefKind kind) {
  static constexpr std::array<const Record& (*)(), kDefKinds> kRecords{
      recordOf<DamageTypeDef>, recordOf<CalculationDef>, recordOf<ActionDef>, recordOf<CueDef>, recordOf<EffectDef>,
      recordOf<AbilityDef>,    recordOf<ProjectileDef>,  recordOf<AreaDef>,   nullptr,          recordOf<PresetDef>,
      recordOf<ScenarioDef>};
  return kRecords[static_cast<std::size_t>(kind)]();
}

Declarations::Declarations(const ParsedFiles& files, const Sources& sources, Problems& problems, const Model* existing)
    : sources_(sources), problems_(problems) {
  for (std::size_t kind = 0; existing && kind < kDefKinds; ++kind) {
    counts_[kind] = static_cast<std::uint32_t>(existing->definitions[kind].size());
  }
  // The prelude comes last, so that it adds only what the project has not replaced.
  for (const bool isPrelude : {false, true}) {
    for (const auto& file : files) {
      if ((file->index == kPreludeFile) == isPrelude) addFile(*file);
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is worked through.
  for (std::size_t i = 0, count = all_.size(); i < count; ++i) {
    if (all_[i].kind == DefKind::Ability) addLocals(all_[i]);
  }
}

void Declarations::addFile(const ParsedFile& file) {
  using enum DefKind;
  for (const DefKind kind : {DamageType, Calculation, Action, Cue, Effect, Ability, Preset, Scenario}) {
    for (const Pair& entry : file.entriesOf(problems_, sectionOf(kind))) add(kind, entry, file.index);
  }
  if (file.skill) add(Ability, *file.skill, file.index);
}

void Declarations::addLocals(Declaration& ability) {
  // Its faults are reported when it is compiled.
  Facts unheard{.problems = {.isHushed = true}};
  const Fields fields = fieldsOf(unheard, DefKind::Ability, ability.written, nullptr);
  for (const DefKind kind : {DefKind::Effect, DefKind::Projectile, DefKind::Area, DefKind::Branch}) {
    const std::string_view field = kind == DefKind::Effect ? "Modifiers" : sectionOf(kind);
    for (const Pair& entry : pairsOf(problems_, fields[field], field)) {
      if (const Declaration* local = add(kind, entry, ability.file, &ability)) ability.locals.push_back(local);
    }
  }
}

Declaration* Declarations::add(DefKind kind, const Pair& written, std::size_t file, const Declaration* owner) {
  const std::string name = owner ? owner->name + '.' + written.name() : written.name();
  const auto [entry, isNew] = byName_.try_emplace({kind, name});
  if (!isNew) {
    const std::string earlier = sources_.label(entry->second->written.key->source);
    if (file != kPreludeFile) problems_.error(written.key->source, Msg::DuplicateName, nameOf(kind), name, earlier);
    return nullptr;
  }
  checkNewName(problems_, written.name(), written.key->source);
  entry->second =
      &all_.emplace_back(Declaration{kind, name, written, file, counts_[static_cast<std::size_t>(kind)]++, owner});
  if (owner) localsByBareName_.emplace(std::pair(kind, std::string_view(written.name())), &all_.back());
  return &all_.back();
}

std::string Declarations::signature() const {
  std::string text;
  for (const Declaration& each : all_) {
    text.append(std::to_string(each.file))
        .append(sectionOf(each.kind))
        .append(each.owner ? "." : ":")
        .append(each.name) += '\0';
  }
  return text;
}

const Declaration* Declarations::parentOf(Problems& problems, DefKind kind, const Node& name, const Node* body,
                                          const Declaration* owner) const {
  if (!isText(problems, name, "Extends")) return nullptr;
  const auto own = owner ? byName_.find({kind, owner->name + '.' + name.text}) : byName_.end();
  if (own != byName_.end() && own->second->written.value != body) return own->second;
  if (const auto found = byName_.find({kind, name.text}); found != byName_.end()) return found->second;
  std::vector<const Declaration*> namesakes;
  for (auto [each, end] = localsByBareName_.equal_range({kind, name.text}); each != end && namesakes.size() < 2;
       ++each) {
    if (each->second->written.value != body) namesakes.push_back(each->second);
  }
  if (namesakes.size() == 1) return namesakes[0];
  if (problems.isFull()) return nullptr;
  std::vector<std::string> names;
  for (const Declaration& each : all_) {
    if (each.kind == kind && each.written.value != body) names.push_back(each.name);
  }
  problems.error(name.source, Msg::UnknownName, nameOf(kind), name.text, suggestion(name.text, names));
  return nullptr;
}

Fields Declarations::fieldsOf(Facts& facts, DefKind kind, const Pair& written, const Declaration* owner) const {
  Problems& problems = facts.problems;
  const Record& record = recordFor(kind);
  Fields fields = matchFields(problems, {&record}, *written.value, written.key->source);
  const Node* const first = fields["Extends"];
  std::vector<const Node*> bodies{written.value};
  for (const Node* name = first; name;) {
    const Declaration* parent = parentOf(problems, kind, *name, bodies.back(), owner);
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
