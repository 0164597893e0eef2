#include "language/load/load.h"

#include <charconv>

#include "core/text.h"
#include "language/check/checks.h"
#include "language/expr/value_syntax.h"
#include "language/tables/table_loading.h"
#include "language/yaml/reader.h"

namespace gaslab::impl {

namespace {

template <class Value>
Value& as(void* member) {
  return *static_cast<Value*>(member);
}

void* offsetBy(void* object, std::size_t bytes) { return static_cast<char*>(object) + bytes; }

void loadInteger(const Site& site, const Field& field, const Node& node, int& member) {
  const std::string_view text = std::string_view(node.text).substr(node.text.starts_with('+') ? 1 : 0);
  int value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault == std::errc() && end == text.data() + text.size() && value >= field.least && value <= field.most)
    member = value;
  else
    site.error(node.source, Msg::ExpectedWholeNumber, field.name, field.least, field.most);
}

void loadAttribute(const Site& site, const Field& field, const Node& node, AttributeId& member) {
  const Lookup lookup = site.model().findAttribute(node.text, site.setting.set);
  member = {lookup.index};
  if (!member) return site.problems().add(node.source, whyUnknownAttribute(site.model(), node.text, lookup));
  note(site.notes(), NameKind::Attribute, node.source, lookup.index);
  if (field.refUse == RefUse::ChangesBase) site.facts->references.push_back({lookup.index, field.refUse, node.source});
}

template <class Subject, class Item>
void loadNameIn(const Site& site, const Table<Item, Subject>& table, Msg kind, const Node& node, void* member) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const Item& item : table.items) names.push_back(item->name);
  const auto found = std::ranges::find(names, node.text);
  if (found == names.end())
    return site.error(node.source, Msg::UnknownName, kind, node.text, suggestion(node.text, names));
  const Id<Subject> id = as<Id<Subject>>(member) = Id<Subject>::at(found - names.begin());
  note(site.notes(), kind == Msg::KindAttributeSet ? NameKind::AttributeSet : NameKind::UnitVariable, node.source,
       id.index);
}

std::uint32_t lookUp(const Site& site, DefKind kind, const Node& node) {
  const Model& model = site.model();
  const AbilityId within = site.setting.ability;
  if (kind == DefKind::Ability && within && node.text == "$SKILL") return within.index;
  Lookup lookup = model.find(kind, node.text, within);
  if (kind == DefKind::Branch && within && lookup.found() && model.at(kind, lookup.index)->owner != within) lookup = {};
  if (!lookup.found() && !site.problems().isFull())
    site.problems().add(node.source, whyUnknown(model, kind, node.text, lookup, within));
  if (lookup.found()) note(site.notes(), nameKindOf(kind), node.source, lookup.index);
  noteNamed(site, kind, lookup.index);
  return lookup.index;
}

void loadReference(const Site& site, const Field& field, const Pair& written, Reference& reference) {
  const Node& node = *written.value;
  const RefUse use = site.needsLasting && field.kind == DefKind::Effect ? RefUse::Holds : field.refUse;
  reference.source = node.source;
  if (node.isMap() && field.kind == DefKind::Effect) {
    reference.index = loadEffectInPlace(site, field.name, written, use == RefUse::Holds).index;
  } else if (!isText(site.problems(), node, field.name)) {
    return;
  } else if (node.text.starts_with('$') && site.instruction &&
             (node.text != "$SKILL" || field.kind != DefKind::Ability || !site.setting.ability)) {
    deferValue(site, reference.computed, node, Expects::Name, field.name);
    if (site.notes()) site.notes()->computed.set(static_cast<std::size_t>(field.kind));
  } else if (site.instruction && containsText(node.text, "(") && containsText(node.text, "$") &&
             !site.model().find(field.kind, node.text, site.setting.ability).found()) {
    defer(site, &reference.computed, syntaxOf(site.problems(), *site.model().registry, node, Expects::Any, field.name),
          Expects::Name);
    if (site.notes()) site.notes()->computed.set(static_cast<std::size_t>(field.kind));
  } else {
    reference.index = lookUp(site, field.kind, node);
  }
  const bool hasActions =
      field.kind == DefKind::Projectile || field.kind == DefKind::Area || field.kind == DefKind::Branch;
  if (hasActions &&
      (reference.index == kNoIndex || site.model().at(field.kind, reference.index)->owner != site.home->ability))
    site.home->runsOtherCode = true;
  if (use != RefUse::Plain) site.facts->references.push_back({reference.index, use, node.source});
}

void loadRecord(const Site& site, const Record& record, const Pair& written, void* object) {
  const Fields fields = readFields(site.problems(), record, *written.value, written.key->source);
  if (record.sourceOffset) as<Source>(offsetBy(object, *record.sourceOffset)) = written.source();
  if (&record == &recordOf<TriggerDef>()) return loadTrigger(site, fields, as<TriggerDef>(object));
  if (&record == &recordOf<StackingDef>()) return loadStacking(site, fields, as<StackingDef>(object));
  if (&record == &recordOf<CommandDef>()) return loadCommand(site, fields, as<CommandDef>(object));
  loadFields(site, record, fields, object);
  if (&record == &recordOf<CircleDef>()) checkCentre(site, written, fields);
  if (&record == &recordOf<RotationDef>()) noteDistances(site, fields["When"], as<RotationDef>(object).ability.id());
  if (&record == &recordOf<AuraDef>()) checkFilter(site, fields);
  if (&record == &recordOf<Catcher>()) settleSearch(site, fields, as<Catcher>(object).dead);
  if (&record == &recordOf<UnitDef>()) noteLoadout(fields, as<UnitDef>(object));
}

/// Those that are one word.
void loadWord(const Site& site, const Field& field, const Node& node, void* member) {
  Model& model = site.model();
  switch (field.type) {
    case FieldType::Flag: as<bool>(member) = flagOf(site.problems(), node, field.name).value_or(false); break;
    case FieldType::Text:
      as<std::string>(member) = node.text;
      if (field.name == "Description") checkDescription(site, node);
      break;
    case FieldType::Integer: loadInteger(site, field, node, as<int>(member)); break;
    case FieldType::Choice:
      as<std::uint8_t>(member) =
          static_cast<std::uint8_t>(choiceOf(site.problems(), node, field.name, field.choices).value_or(0));
      break;
    case FieldType::Key:
      as<TextId>(member) = model.internText(node.text);
      if (site.notes()) site.notes()->keys.push_back({field.name, node.text, node.source});
      break;
    case FieldType::Tag:
      as<TagId>(member) = mentionTag(model, *site.facts, node.text, node.source, field.tagUse);
      if (field.tagUse == TagUse::Listens && site.home->ability && model.meansRelease(as<TagId>(member)))
        site.loader->edit(site.home->ability).hearsRelease = true;
      break;
    case FieldType::Attribute: loadAttribute(site, field, node, as<AttributeId>(member)); break;
    case FieldType::AttributeSet: loadNameIn(site, model.sets, Msg::KindAttributeSet, node, member); break;
    case FieldType::UnitVariable: loadNameIn(site, model.unitVariables, Msg::KindUnitVariable, node, member); break;
    case FieldType::InlineScript: as<InlineScript>(member).id = loadInlineScript(site, node); break;
    case FieldType::ScriptFile: as<ScriptFile>(member).id = loadScriptFile(site, node); break;
    default: loadActionWord(site, field, node, member);
  }
}

void loadExpression(Site site, const Field& field, const Node& node, Expr& member) {
  if (field.quantity != Quantity::Magnitude) site.role.quantity = field.quantity;
  if (field.expects == Expects::Place || field.expects == Expects::Aim) site.role.quantity = Quantity::Coordinate;
  if (site.role.quantity < Quantity::Magnitude) site.role.attribute = {};
  deferValue(site, member, node, field.expects, field.name);
}

/// A modifier's attribute and operation are loaded before its magnitude.
Role roleOfMagnitude(const Record& record, void* modifier) {
  using enum Quantity;
  static constexpr std::array kByOperation{Add, Bonus, Factor, Factor, Add, Override, Add, Factor, Factor, Factor};
  static_assert(kByOperation.size() == kChoices<Operation>.size());
  const auto operation = as<Operation>(record.find("Operation")->in(modifier));
  const Field* attribute = record.find("Attribute");
  return {kByOperation[static_cast<std::size_t>(operation)],
          attribute ? as<AttributeId>(attribute->in(modifier)) : AttributeId{}};
}

void loadOne(const Site& site, const Field& field, const Pair& written, void* member) {
  const Node& node = *written.value;
  site.loader->spend(field.type == FieldType::Record ? kWorkOfARecord : 1, node.source);
  switch (field.type) {
    case FieldType::Expression: return loadExpression(site, field, node, as<Expr>(member));
    case FieldType::TagQuery: return loadTagQuery(site, field, node, as<TagQuery>(member));
    case FieldType::Reference: return loadReference(site, field, written, as<Reference>(member));
    case FieldType::Record: return loadRecord(site, field.record(), written, member);
    case FieldType::Routine: as<Routine>(member) = loadRoutine(site, node); return;
    case FieldType::Block: as<Block>(member).entry = loadBlock(site, node, Stage::Trail); return;
    case FieldType::LoopBlock: as<Block>(member).entry = loadBlock(site, node, Stage::Again); return;
    default:
      if (isText(site.problems(), node, field.name)) loadWord(site, field, node, member);
  }
}

bool namesTable(const Site& site, const Field& field, const Node& item) {
  return field.name == "Attributes" && item.isScalar() &&
         (item.text.starts_with('$') || site.model().findTable(item.text.substr(0, item.text.find('.'))));
}

/// Without those that are written beside the tables, which win.
std::vector<TableStart> startsIn(const Site& site, const Field& field, const Node& node, std::span<const Pair> own) {
  std::vector<TableStart> starts;
  for (const Node* item : node.flattened()) {
    if (namesTable(site, field, *item)) addTableStarts(site, *item, starts);
  }
  for (const Pair& entry : starts.empty() ? std::span<const Pair>() : own) {
    const AttributeId attribute{site.model().findAttribute(entry.name()).index};
    std::erase_if(starts, [&](const TableStart& each) { return each.attribute == attribute; });
  }
  return starts;
}

void loadStart(Site site, TableStart start, AttributeAmounts::value_type& line) {
  line.key = start.attribute;
  line.source = start.source;
  site.role = {Quantity::Start, start.attribute};
  defer(site, &line.value, std::move(start.value), Expects::Number);
}

/// A map; or a list of maps, and of bare names if their values may be left out.
std::vector<Pair> entriesIn(const Site& site, const Field& field, const Node& node) {
  std::vector<Pair> entries;
  std::set<std::string_view> seen;
  for (const Node* item : node.flattened()) {
    if (item->isScalar() && !field.value->isRequired)
      entries.push_back({item, nullptr});
    else if (!namesTable(site, field, *item))
      std::ranges::copy(pairsOf(site.problems(), item, field.name), std::back_inserter(entries));
  }
  for (const Pair& entry : entries) {
    if (!seen.insert(entry.name()).second) site.error(entry.key->source, Msg::YamlDuplicateKey, entry.name());
  }
  return entries;
}

void loadEntries(const Site& site, const Field& field, const Node& node, void* member) {
  const std::vector<Pair> entries = entriesIn(site, field, node);
  std::vector<TableStart> starts = startsIn(site, field, node, entries);
  void* line = field.makeRoom(member, starts.size() + entries.size());
  for (TableStart& start : starts) {
    loadStart(site, std::move(start), as<AttributeAmounts::value_type>(line));
    line = offsetBy(line, field.stride);
  }
  for (const Pair& entry : entries) {
    void* key = field.key->in(line);
    as<Source>(offsetBy(line, field.sourceOffset)) = entry.value ? entry.source() : entry.key->source;
    loadOne(site, *field.key, {entry.key, entry.key}, key);
    const bool isUnitVariable = field.key->type == FieldType::UnitVariable;
    if (entry.value && (field.value->isRequired || !entry.value->isNull())) {
      Site inner = isUnitVariable ? assigning(site, {{}, as<UnitVariableId>(key).index}) : site;
      if (field.key->type == FieldType::Attribute) inner.role.attribute = as<AttributeId>(key);
      if (field.name == "SetByCaller") inner.role.into = {.key = as<TextId>(key)};
      loadOne(inner, *field.value, entry, field.value->in(line));
    }
    line = offsetBy(line, field.stride);
  }
}

const Node& defaultOf(Loader& loader, std::string_view yaml) {
  const auto [entry, isNew] = loader.defaults.try_emplace(yaml);
  Problems none;
  if (isNew) entry->second = readYaml(SourceText("", std::string(yaml)), std::nullopt, none);
  return *entry->second.roots.front();
}

/// A default is written nowhere, so whatever goes wrong with it is shown at what left it out.
void placeAt(Syntax& syntax, Source source) {
  syntax.source = source;
  for (Syntax& part : syntax.parts) placeAt(part, source);
}

void loadDefault(const Site& site, const Field& field, Source place, void* member) {
  std::deque<Deferred>& deferred = site.loader->deferred;
  const std::size_t first = deferred.size();
  const Node& node = defaultOf(*site.loader, field.fallback);
  loadValue(site, field, {&node, &node}, member);
  for (std::size_t i = first; i < deferred.size(); ++i) {
    placeAt(deferred[i].syntax, place);
    deferred[i].role = {};
  }
}

}  // namespace

void loadValue(const Site& site, const Field& field, const Pair& written, void* member) {
  if (field.type == FieldType::Entry) return loadEntries(site, field, *written.value, member);
  if (!field.isList) return loadOne(site, field, written, field.makeRoom ? field.makeRoom(member, 1) : member);
  const std::vector<const Node*> items = written.value->flattened();
  void* slot = field.makeRoom(member, items.size());
  for (const Node* item : items) {
    loadOne(site, field, {item, item}, slot);
    slot = offsetBy(slot, field.stride);
  }
}

void loadFields(const Site& site, const Record& record, const Fields& fields, void* object) {
  for (const Field& field : record.fields) {
    if (field.type == FieldType::Special) continue;
    const Given* given = fields.find(field);
    if (!given && field.fallback.empty()) continue;
    Site inner = site;
    inner.setting.observes = site.setting.observes || field.observes;
    if (field.bindsIt) inner.setting.loop = nullptr;
    if (field.type == FieldType::LoopBlock && site.loop) inner.setting.loop = site.loop;
    if (field.quantity == Quantity::Magnitude) inner.role = roleOfMagnitude(record, object);
    if (given)
      loadValue(inner, field, {given->key, given->value}, field.in(object));
    else
      loadDefault(inner, field, fields.source, field.in(object));
  }
}

void defer(const Site& site, Expr* target, Syntax syntax, Expects expects) {
  const Variable* assigns = expects == Expects::Any ? site.assigns : nullptr;
  site.loader->deferred.push_back(
      {target, std::move(syntax), expects, site.setting, site.facts, site.home, assigns, site.role});
}

void deferValue(const Site& site, Expr& target, const Node& node, Expects expects, std::string_view what) {
  site.loader->spend(kWorkOfAnExpression + static_cast<std::int64_t>(node.weight + node.text.size() / 2), node.source);
  defer(site, &target, syntaxOf(site.problems(), *site.model().registry, node, expects, what), expects);
}

Site assigning(Site site, Variable variable) {
  site.assigns = &site.loader->variables.emplace_back(variable);
  return site;
}

}  // namespace gaslab::impl
