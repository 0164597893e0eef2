#include "language/libraries.h"

#include "core/text.h"
#include "prelude_text.h"

namespace gaslab::impl {
namespace {

constexpr std::array<std::string_view, kLibraries.size()> kLibraryTexts{kCombatText};

/// By library: the section that defines each of its names.
using LibraryNames = std::array<std::map<std::string, std::string_view, std::less<>>, kLibraries.size()>;

const LibraryNames& libraryNames() {
  static const LibraryNames kNames = [] {
    LibraryNames names;
    Problems unheard;
    for (std::size_t library = 0; library < names.size(); ++library) {
      const auto file = parseFile(libraryFile(library, true), kPreludeFile + 1 + library);
      for (const std::string_view section : {"Tags", "Actions", "Effects", "Abilities"}) {
        for (const Pair& entry : file->entriesOf(unheard, section)) names[library].emplace(entry.name(), section);
      }
      for (const Pair& set : file->entriesOf(unheard, "AttributeSets")) {
        for (const Pair& attribute : set.value->pairs) names[library].emplace(attribute.name(), "AttributeSets");
      }
    }
    return names;
  }();
  return kNames;
}

/// The name that a message says is unknown, and the section that would define it.
std::pair<std::string_view, std::string_view> unknownIn(const Message& message) {
  const auto is = [&](Msg code) { return message.code == codeOf(code); };
  if (is(Msg::UnknownVariable) || is(Msg::MisspeltVariable) || is(Msg::UnknownMember))
    return {message.args[0], "AttributeSets"};
  if (!is(Msg::UnknownName)) return {};
  for (const auto& [kind, section] : {std::pair(Msg::KindAction, "Actions"),
                                      {Msg::KindEffect, "Effects"},
                                      {Msg::KindAbility, "Abilities"},
                                      {Msg::KindAttribute, "AttributeSets"}}) {
    if (message.args[0] == say(kind).text) return {message.args[1], section};
  }
  return {};
}

}  // namespace

SourceFile libraryFile(std::size_t library, bool isUsed) {
  return {'<' + std::string(kLibraries.at(library)) + '>', std::string(isUsed ? kLibraryTexts.at(library) : "")};
}

std::optional<std::string_view> libraryWithStatus(std::string_view tag) {
  // Most tags are ruled out before any library is read.
  for (std::size_t library = 0; library < kLibraries.size() && containsText(tag, "."); ++library) {
    if (!containsText(kLibraryTexts.at(library), tag)) continue;
    const auto found = libraryNames()[library].find(tag);
    if (found != libraryNames()[library].end() && found->second == "Tags") return kLibraries.at(library);
  }
  return std::nullopt;
}

Remedy addUse(const Reviser& reviser, std::size_t file, std::string_view library) {
  return reviser.addFirstSection(file, "Use", '[' + std::string(library) + ']');
}

void adviseOnLibraries(const ParsedFiles& files, std::vector<Problem>& problems) {
  for (Problem& problem : problems) {
    const auto [name, section] = unknownIn(problem.message);
    for (std::size_t library = 0; library < kLibraries.size() && !name.empty() && !isBuiltIn(problem.source);
         ++library) {
      const auto found = libraryNames()[library].find(name);
      if (found == libraryNames()[library].end() || found->second != section || files[problem.source.file()]->isLua())
        continue;
      problem.message = say(Msg::NameInLibrary, found->first, kLibraries.at(library));
      problem.remedies = {addUse(Reviser(files), problem.source.file(), kLibraries.at(library))};
      break;
    }
  }
}

}  // namespace gaslab::impl
