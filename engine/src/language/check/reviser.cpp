#include "language/check/reviser.h"

#include <ranges>
#include "core/text.h"
#include "language/tables/cells.h"

namespace gaslab::impl {
namespace {

bool covers(Source outer, Source inner) {
  return outer && outer.file() == inner.file() && outer.begin() <= inner.begin() &&
         (inner.begin() < outer.end() || outer.end() - outer.begin() == Source::kLongest);
}

Source between(Source file, std::size_t begin, std::size_t end) { return {file.file(), begin, end}; }

std::optional<Pair> childHolding(const Node& node, Source source) {
  for (const Pair& pair : std::views::reverse(node.pairs)) {
    // What an alias names stands further up, where it has been found already.
    const bool isOwn = pair.value->source.begin() > pair.key->source.begin() && covers(pair.value->source, source);
    if (!pair.isMerged && (covers(pair.key->source, source) || isOwn)) return pair;
  }
  for (const Node* item : node.items) {
    if (covers(item->source, source)) return Pair{item, item};
  }
  return std::nullopt;
}

std::string_view boldOf(const Record& record) { return record.boldField() ? record.boldField()->name : ""; }

std::string quoted(std::string_view text) {
  std::string result = "'";
  for (const char c : trimmed(text)) result.append(c == '\'' ? 2 : 1, c == '\n' ? ' ' : c);
  return containsText(text, "'") || text.find_first_of("\"\\") != std::string_view::npos ? result + '\''
                                                                                         : '"' + result.substr(1) + '"';
}

}  // namespace

std::string flowOf(std::string_view text) {
  const bool startsOddly = text.empty() || containsText("!&*|>%@`\"' ", text.substr(0, 1)) || text.starts_with("- ");
  const bool isPlain = !startsOddly && text.find_first_of(",[]{}#:?\n") == std::string_view::npos;
  return isPlain && !isSameWord(text, "null") ? std::string(text) : quoted(text);
}

std::string flowOf(const Node& node) {
  if (node.isNull()) return "null";
  if (node.isScalar()) return flowOf(node.text);
  std::vector<std::string> parts;
  parts.reserve(node.items.size() + node.pairs.size());
  for (const Node* item : node.items) parts.push_back(flowOf(*item));
  for (const Pair& pair : node.pairs) parts.push_back(flowOf(*pair.key) + ": " + flowOf(*pair.value));
  return node.isList() ? '[' + joined(parts) + ']' : '{' + joined(parts) + '}';
}

std::string_view Reviser::textAt(Source source) const {
  return source ? fileOf(source).substr(source.begin(), source.end() - source.begin()) : "";
}

std::vector<Pair> Reviser::pathTo(Source source) const {
  std::vector<Pair> path;
  if (!source || isBuiltIn(source)) return path;
  for (const Node* node : files_[source.file()]->tree.roots) {
    while (const std::optional<Pair> child = childHolding(*node, source)) {
      path.push_back(*child);
      if (child->key != child->value && covers(child->key->source, source)) break;
      node = child->value;
    }
    if (!path.empty()) break;
  }
  return path;
}

Entered Reviser::entry(Source source, const Record& record) const {
  const std::vector<Pair> path = pathTo(source);
  const auto found = std::ranges::find(path.rbegin(), path.rend(), source, &Pair::source);
  return {found == path.rend() ? Pair{} : *found, boldOf(record)};
}

Entered Reviser::item(Source source, const Record& record) const {
  for (const Pair& each : pathTo(source)) {
    if (each.value->source == source && !each.value->isList()) return {{each.value, each.value}, boldOf(record)};
  }
  return {};
}

Entered Reviser::action(const Instruction& instruction) const {
  const ActionSpec& spec = *instruction.spec;
  Entered found = entry(instruction.source, spec.fields.boldField() ? spec.fields : spec.common);
  if (found.key == found.value) found.value = nullptr;
  return found;
}

const Pair* Reviser::fieldOf(const Pair& record, std::string_view name) {
  if (!record.value) return nullptr;
  const auto found =
      std::ranges::find_if(record.value->pairs, [&](const Pair& each) { return isSameWord(each.name(), name); });
  return found == record.value->pairs.end() ? nullptr : &*found;
}

Remedy Reviser::rewrite(Source part, const std::string& text) const {
  if (part && files_[part.file()]->csv) {
    const Edit edit = editOfCell(*files_[part.file()], part, text);
    return {edit.text, {edit}};
  }
  const std::vector<Pair> path = pathTo(part);
  if (path.empty()) return {};
  const Node& node = covers(path.back().key->source, part) ? *path.back().key : *path.back().value;
  const Source whole = node.source;
  if (!node.isScalar()) return {};
  // Its parts have no places of their own until its escapes are written out.
  if (!node.verbatim) return {quoted(node.text), {{whole, quoted(node.text)}}};
  const bool isPlain = node.verbatim == whole;
  if (!isPlain && part == whole) return {text, {{whole, flowOf(text)}}};
  const bool isList = part == whole && text.starts_with('[') && text.ends_with(']');
  if (!isPlain || isList || flowOf(text) == text) return {text, {{part, text}}};
  const std::string_view old = textAt(whole);
  const std::string changed = std::string(old.substr(0, part.begin() - whole.begin())) + text +
                              std::string(old.substr(part.end() - whole.begin()));
  return {text, {{whole, quoted(changed)}}};
}

Remedy Reviser::bracket(Source part) const {
  for (const Pair& each : pathTo(part)) {
    const Node& node = *each.value;
    if (node.source != part || node.isMap() || node.isNull()) continue;
    // A quoted name, or a place as a list, becomes an expression.
    const std::string text = '(' + (node.isList() ? flowOf(node) : node.text) + ')';
    if (node.verbatim != part) return {text, {{part, flowOf(text)}}};
  }
  return rewrite(part, '(' + std::string(textAt(part)) + ')');
}

Remedy Reviser::extend(const SourceText& file, const Node& map, const std::string& line) {
  const std::string_view text = file.text();
  const std::size_t begin = map.source.begin();
  const std::size_t end = map.source.end();
  const auto at = [&](std::size_t position) { return between(map.source, position, position); };
  if (text[begin] == '{') {
    const std::size_t last = text.find_last_not_of(' ', end - 2);
    if (last != begin && !containsText(",\n", text.substr(last, 1))) return {line, {{at(last + 1), ", " + line}}};
    return {line, {{at(begin + 1), line + (map.pairs.empty() ? "" : ", ")}}};
  }
  // In `[Cast: Bolt]` the map has no braces of its own.
  const std::size_t next = text.find_first_not_of(" \n", end);
  if (next != std::string_view::npos && containsText(",]", text.substr(next, 1)))
    return {line, {{map.source, '{' + std::string(text.substr(begin, end - begin)) + ", " + line + '}'}}};
  const auto indent = static_cast<std::size_t>(file.columnOf(begin) - 1);
  return {line, {{at(std::min(text.find('\n', end), text.size())), '\n' + std::string(indent, ' ') + line}}};
}

Remedy Reviser::set(const Entered& record, std::string_view field, const std::string& yaml) const {
  if (!record.key) return {};
  const std::string line = flowOf(field) + ": " + yaml;
  const auto fill = [&](const Pair& pair, const std::string& value) -> Remedy {
    const Source key = pair.key->source;
    if (!pair.value) return {line, {{key, std::string(textAt(key)) + ": " + value}}};
    if (pair.key == pair.value || pair.value->source.begin() < key.begin())
      return {line, {{pair.value->source, value}}};
    const std::size_t colon = fileOf(key).find(':', key.end());
    return {line, {{between(key, key.end(), std::max(colon + 1, pair.value->source.end())), ": " + value}}};
  };
  if (!record.value || record.value->isNull()) return fill(record, '{' + line + '}');
  if (const Pair* own = fieldOf(record, field); own && !own->isMerged) return fill(*own, yaml);
  if (record.value->isMap() && (record.bold.empty() || !isMagnitude(*record.value)))
    return extend(*files_[record.value->source.file()]->text, *record.value, line);
  if (field == record.bold) return fill(record, yaml);
  return fill(record, '{' + std::string(record.bold) + ": " + flowOf(*record.value) + ", " + line + '}');
}

Remedy Reviser::addSection(std::size_t file, std::string_view section, const std::string& yaml) const {
  const std::string line = std::string(section) + ": " + yaml;
  const Node& root = *files_[file]->tree.roots.back();
  if (root.isMap() && root.source.end() - root.source.begin() < Source::kLongest && !fieldOf({&root, &root}, section))
    return extend(*files_[file]->text, root, line);
  const std::string& text = files_[file]->text->text();
  return {line, {{{file, text.size(), text.size()}, (text.ends_with('\n') ? "---\n" : "\n---\n") + line + '\n'}}};
}

Remedy Reviser::addFirstSection(std::size_t file, std::string_view section, const std::string& yaml) const {
  const Node& root = *files_[file]->tree.roots.front();
  const SourceText& text = *files_[file]->text;
  const std::size_t begin = root.source.begin();
  const bool isBlock = root.isMap() && text.columnOf(begin) == 1 && text.text()[begin] != '{';
  if (!isBlock || fieldOf({&root, &root}, section)) return addSection(file, section, yaml);
  const std::string line = std::string(section) + ": " + yaml;
  return {line, {{{file, begin, begin}, line + '\n'}}};
}

}  // namespace gaslab::impl
