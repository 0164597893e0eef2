// How a load adds to a model, and takes a file out of it again.
#include <utility>

#include "model/defs/space.h"
#include "model/model.h"

namespace gaslab::impl {
namespace {

std::size_t numberOf(DefKind kind) { return static_cast<std::size_t>(kind); }

constexpr std::uint8_t kParts = 3;

std::uint8_t partOf(const About& def) {
  if (def.inPlace) return 2;
  return def.owner ? 1 : 0;
}

Namesake namesakeOf(const About& def) { return {def.owner.index + 1, def.index}; }

/// Visits, once each, the ids in a list of `gone` that are in that list of none of `files`.
template <class Subject, class Visit>
void forEachUnused(std::vector<Id<Subject>> Footprint::* list, std::size_t count,
                   std::span<const Footprint* const> gone, std::span<const Footprint* const> files, Visit visit) {
  std::vector<char> isSettled(count);
  for (const Footprint* file : files) {
    for (const Id<Subject> id : file->*list) isSettled[id.index] = 1;
  }
  for (const Footprint* file : gone) {
    for (const Id<Subject> id : file->*list) {
      if (std::exchange(isSettled[id.index], 1) == 0) visit(id);
    }
  }
}

}  // namespace

std::vector<std::string_view> namesFor(const Model& model, const About& def) {
  if (def.inPlace) return {};
  if (!def.owner) return {def.name};
  return {def.name, std::string_view(def.name).substr(model[def.owner].name.size() + 1)};
}

TextId Model::internText(std::string_view text) {
  TextId id = findText(text);
  if (!id) {
    id = texts.add(std::make_shared<InternedText>(InternedText{std::string(text), hashOfName(text), {}}));
    textIds_.edit(text) = id;
  }
  if (footprint) footprint->texts.push_back(id);
  return id;
}

TagId Model::internTag(std::string_view name) {
  TagId id = findTag(name);
  if (!id) {
    const std::size_t dot = name.rfind('.');
    const TagId parent = dot == std::string_view::npos ? TagId{} : internTag(name.substr(0, dot));
    id = tagIds_.edit(name) = TagId::at(tags->size());
    tags.edit().push_back({.name = std::string(name), .parent = parent, .key = hashOfName(name)});
  }
  for (TagId tag = id; footprint && tag; tag = (*this)[tag].parent) footprint->tags.push_back(tag);
  return id;
}

ScopeId Model::add(ScopeDef scope) {
  return footprint->scopes.emplace_back(scopes.add(std::make_shared<ScopeDef>(std::move(scope))));
}

InstructionId Model::add(Instruction instruction) {
  return footprint->code.emplace_back(code.add(std::make_shared<Instruction>(std::move(instruction))));
}

ScriptId Model::add(ScriptDef script) {
  return footprint->scripts.emplace_back(scripts.add(std::make_shared<ScriptDef>(std::move(script))));
}

AttributeId Model::add(AttributeDef attribute) {
  attributesByBareName_.edit().emplace(attribute.bareName, attributes.size());
  return attributes.add(std::make_shared<AttributeDef>(std::move(attribute)));
}

void Model::setCue(TextId name, Id<CueDef> cue) {
  texts.put(name, std::make_shared<InternedText>(InternedText{texts[name]->text, texts[name]->hash, cue}));
}

void Model::define(DefKind kind, const std::shared_ptr<About>& def) {
  SharedTable<About>& table = definitions[numberOf(kind)];
  if (def->index == kNoIndex) def->index = table.add(nullptr).index;
  table.put({def->index}, def);
  listed_[numberOf(kind)].push_back(def.get());
  if (footprint) footprint->definitions.push_back({def.get(), kind, partOf(*def)});
  if (kind == DefKind::Cue) setCue(def->nameText, {def->index});
  for (const std::string_view name : namesFor(*this, *def)) {
    // A computed name is a text.
    internText(name);
    std::vector<Namesake>& others = names_.edit(name)[numberOf(kind)];
    others.insert(std::ranges::upper_bound(others, namesakeOf(*def)), namesakeOf(*def));
  }
}

void Model::replace(DefKind kind, const std::shared_ptr<About>& def) {
  std::ranges::replace(listed_[numberOf(kind)], at(kind, def->index), def.get());
  definitions[numberOf(kind)].put({def->index}, def);
}

void Model::remove(const Footprint& file) {
  for (const ScopeId id : file.scopes) scopes.put(id, nullptr);
  for (const InstructionId id : file.code) code.put(id, nullptr);
  for (const ScriptId id : file.scripts) scripts.put(id, nullptr);
  // Backwards, so that an ability outlasts its own.
  for (std::size_t i = file.definitions.size(); i-- > 0;) {
    const DefKind kind = file.definitions[i].kind;
    const About& def = *file.definitions[i].def;
    for (const std::string_view name : namesFor(*this, def))
      std::erase(names_.edit(name)[numberOf(kind)], namesakeOf(def));
    if (kind == DefKind::Cue) setCue(def.nameText, {});
    definitions[numberOf(kind)].put({def.index}, nullptr);
  }
}

void Model::sweep(std::span<const Footprint* const> gone, std::span<const Footprint* const> files) {
  forEachUnused(&Footprint::texts, texts.size(), gone, files, [&](TextId id) {
    names_.erase((*this)[id]);
    textIds_.erase((*this)[id]);
    texts.put(id, nullptr);
  });
  forEachUnused(&Footprint::tags, tags->size(), gone, files, [&](TagId id) {
    tagIds_.erase((*this)[id].name);
    tags.edit()[id.index] = {};
  });
}

void Model::list(std::span<const Footprint* const> files) {
  for (auto& ofKind : listed_) ofKind.clear();
  for (std::uint8_t part = 0; part < kParts; ++part) {
    for (const Footprint* file : files) {
      for (const Footprint::Defined& each : file->definitions) {
        if (each.part == part) listed_[numberOf(each.kind)].push_back(each.def);
      }
    }
  }
}

bool Model::isWorn() const {
  constexpr std::int64_t kFreeHoles = 2'000;
  std::int64_t live = scopes.live() + code.live() + texts.live();
  std::int64_t holes = std::int64_t{scopes.size()} + code.size() + texts.size() - live;
  for (const TagDef& tag : *tags) ++(tag.name.empty() ? holes : live);
  return holes > live + kFreeHoles;
}

}  // namespace gaslab::impl
