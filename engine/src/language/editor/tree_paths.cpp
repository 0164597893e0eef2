#include "language/editor/words.h"

#include <algorithm>
#include <span>

namespace gaslab::impl {

namespace {

bool descend(const Node& node, std::size_t offset, YamlPath& path) {
  if (offset < node.source.begin() || offset >= node.source.end()) return false;
  // Merged pairs come first, and then the rest as they are written. An outline looks up every one of a section's.
  const auto first = std::ranges::partition_point(node.pairs, [&](const Pair& pair) {
    return pair.isMerged || (pair.key->source.begin() < offset && pair.value->source.end() <= offset);
  });
  for (const Pair& pair : std::span(first, node.pairs.end())) {
    path.emplace_back(pair.name());
    if (pair.key->source.begin() == offset) return true;
    if (descend(*pair.value, offset, path)) {
      if (pair.value->isScalar()) path.emplace_back(0);
      return true;
    }
    path.pop_back();
  }
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    path.emplace_back(static_cast<int>(i));
    if (descend(*node.items[i], offset, path)) return true;
    path.pop_back();
  }
  return node.isScalar();
}

/// How many steps it has, and the last of them.
std::pair<std::size_t, Source> follow(const Node* node, const YamlPath& path) {
  std::pair<std::size_t, Source> reached;
  for (const auto& step : path) {
    if (const int* index = std::get_if<int>(&step)) {
      if (*index >= std::ssize(node->items)) break;
      node = node->items[static_cast<std::size_t>(*index)];
      reached = {reached.first + 1, node->source};
      continue;
    }
    const auto pair = std::ranges::find(node->pairs, std::get<std::string>(step), &Pair::name);
    if (pair == node->pairs.end()) break;
    node = pair->value;
    reached = {reached.first + 1, pair->key->source};
  }
  return reached;
}

}  // namespace

YamlPath pathTo(const ParsedFile& file, std::size_t offset) {
  YamlPath path;
  for (const Node* root : file.tree.roots) {
    if (descend(*root, offset, path)) break;
  }
  return path;
}

Source deepestAlong(const ParsedFile& file, const YamlPath& path) {
  std::pair<std::size_t, Source> best;
  for (const Node* root : file.tree.roots) best = std::max(best, follow(root, path));
  return best.second;
}

}  // namespace gaslab::impl
