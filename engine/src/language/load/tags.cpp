#include "language/load/load.h"

#include "core/text.h"
#include "language/expr/look_alikes.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

/// `Event.Attribute.Changed.Core.HP` and `Event.Attribute.Changed.HP` are one event.
TagId attributeEventNamed(const Model& model, std::string_view name) {
  const std::string prefix = model[model[Known::AttributeChanged]].name + '.';
  if (!name.starts_with(prefix)) return {};
  const Lookup attribute = model.findAttribute(name.substr(prefix.size()));
  return attribute.found() ? model[AttributeId{attribute.index}].changedEvent : TagId{};
}

Message whyNoTag(std::string_view name) {
  const std::optional<LookAlike> found = firstLookAlike(name);
  if (std::ranges::count(name, '.') >= kMaxTagDepth) return say(Msg::NestedTooFar, "Tags", kMaxTagDepth);
  return found ? say(Msg::LookAlikeInTag, name, found->typed) : say(Msg::BadTagName, name);
}

bool isNote(const Pair& pair) {
  return recordOf<TagNote>().find(pair.name()) && (pair.value->isScalar() || pair.name() == "Icon");
}

void declareTags(const Site& site, const Node& node, const std::string& prefix);

void declareTag(const Site& site, const std::string& prefix, const Node& key, const Node* body) {
  const std::string name = prefix + key.text;
  if (!isTagName(name)) return site.problems().add(key.source, whyNoTag(name));
  impl::note(site.notes(), NameKind::Tag, key.source, static_cast<std::uint32_t>(prefix.size()), name,
             UseRole::Defines);
  Model& model = site.model();
  auto note = std::make_shared<TagNote>();
  nameDefinition(model, *note, name, body ? key.source.through(body->source) : key.source);
  const bool isDescription = body && body->isScalar() && containsText(body->text, " ");
  if (isDescription) {
    note->description = body->text;
    checkDescription(site, *body);
  }
  Fields fields;
  for (const Pair& pair : body ? std::span(body->pairs) : std::span<const Pair>()) {
    if (isNote(pair))
      addField(site.problems(), {&recordOf<TagNote>()}, pair, fields);
    else
      declareTag(site, name + '.', *pair.key, pair.value);
  }
  loadFields(site, recordOf<TagNote>(), fields, note.get());
  site.facts->declaredTags.push_back(
      {model.internTag(name), key.source, std::move(note), !body || body->isNull(), !fields.items.empty()});
  if (body && !body->isMap() && !isDescription) declareTags(site, *body, name + '.');
}

void declareTags(const Site& site, const Node& node, const std::string& prefix) {
  for (const Node* item : node.flattened()) {
    if (item->isScalar()) declareTag(site, prefix, *item, nullptr);
    for (const Pair& pair : item->pairs) declareTag(site, prefix, *pair.key, pair.value);
  }
}

QueryTerm loadTerm(const Site& site, const Field& field, const Node& node, bool isExact, int depth) {
  QueryTerm term;
  if (!node.isMap()) {
    loadValue(site, looseField<TagId>(field.name).use(field.tagUse), {&node, &node}, &term.tag);
    term.isExact = isExact;
    return term;
  }
  if (depth > kMaxQueryDepth) {
    site.error(node.source, Msg::QueryTooDeep, kMaxQueryDepth);
    return term;
  }
  site.loader->spend(kWorkOfARecord, node.source);
  const Fields fields = readFields(site.problems(), recordOf<TagQueryForm>(), node, node.source);
  if (const Node* exact = fields["Exact"]) isExact = flagOf(site.problems(), *exact, "Exact").value_or(false);
  for (const auto& [name, terms] : {std::pair("All", &term.all), {"Any", &term.any}, {"None", &term.none}}) {
    if (!fields[name]) continue;
    for (const Node* item : fields[name]->flattened()) {
      if (QueryTerm inner = loadTerm(site, field, *item, isExact, depth + 1); inner.given())
        terms->push_back(std::move(inner));
    }
  }
  return term;
}

}  // namespace

bool isTagName(std::string_view name) {
  const bool hasEmptyPart = name.empty() || name.starts_with('.') || name.ends_with('.') || containsText(name, "..");
  return !hasEmptyPart && !firstLookAlike(name) && name.find_first_of("$,()\n") == std::string_view::npos &&
         std::ranges::count(name, '.') < kMaxTagDepth;
}

TagId mentionTag(Model& model, Facts& facts, std::string_view name, Source source, TagUse use) {
  if (!isTagName(name)) {
    facts.problems.add(source, whyNoTag(name));
    return {};
  }
  const TagId ofAttribute = attributeEventNamed(model, name);
  const TagId tag = ofAttribute ? ofAttribute : model.internTag(name);
  facts.tags.push_back({tag, use, source});
  return tag;
}

void loadTagQuery(const Site& site, const Field& field, const Node& node, TagQuery& query) {
  if (node.isMap()) {
    query = TagQuery::of(loadTerm(site, field, node, false, 1), node.source);
    return;
  }
  // A bare list is the `All` or the `Any` of a query.
  QueryTerm root;
  for (const Node* item : node.flattened()) {
    if (QueryTerm term = loadTerm(site, field, *item, false, 2); term.given())
      (field.name.ends_with("RequiredTags") ? root.all : root.any).push_back(std::move(term));
  }
  query = TagQuery::of(std::move(root), node.source);
}

void loadTagSections(Loader& loader) {
  for (const std::size_t file : loader.order) {
    for (const Given& section : loader.files[file]->sections) {
      if (section.field->name == "Tags") declareTags(loader.siteIn(file), *section.value, "");
    }
  }
}

void settleTagDeclarations(Model& model, AllFacts facts, Problems& problems) {
  std::vector<TagDef>& tags = model.tags.edit();
  for (TagDef& tag : tags) tag.declaration = nullptr;
  for (const Facts& file : facts) {
    for (const TagDeclaration& each : file.declaredTags) {
      TagDef& tag = tags[each.tag.index];

      // A parent is written again wherever more is put under it.
      if (tag.declaration && each.isLeaf && !isBuiltIn(tag.declaration->source))
        problems.error(each.key, Msg::DuplicateName, Msg::KindTag, tag.name,
                       model.sources.label(tag.declaration->source));
      if (!tag.declaration || each.hasFields) tag.declaration = each.note;
    }
  }
}

}  // namespace gaslab::impl
