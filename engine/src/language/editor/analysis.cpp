#include "language/editor/analysis.h"

#include "core/text.h"

namespace gaslab::impl {

namespace {

const ParsedFile* fileNamed(const ParsedFiles& files, std::string_view name) {
  const auto found = std::ranges::find_if(files, [&](const auto& file) { return file->text->name() == name; });
  return found == files.end() ? nullptr : found->get();
}

bool isBroken(const std::shared_ptr<const ParsedFile>& file) { return file->problems.isBroken(); }

}  // namespace

Analysis::Analysis(const Registry& registry, std::shared_ptr<const void> registryOwner)
    : compiler_(registry, std::move(registryOwner), true) {
  update({});
}

void Analysis::update(const std::vector<SourceFile>& files) { take(compiler_.load(files)); }

void Analysis::apply(const FileChanges& changes) { take(compiler_.apply(changes)); }

void Analysis::take(std::shared_ptr<const Build> build) {
  index_.reset();
  outline_.reset();
  build_ = std::move(build);
  if (std::ranges::none_of(typedFiles(), isBroken)) return;
  FileChanges mended;
  for (const auto& file : typedFiles()) {
    const ParsedFile* good = isBroken(file) ? settled(file->source.name) : nullptr;
    if (isBroken(file)) mended.written.push_back({file->source.name, good ? good->source.text : ""});
  }
  compiler_.settleOn(mended);
}

const NameIndex& Analysis::index() {
  if (!index_) index_.emplace(model(), facts());
  return *index_;
}

const ParsedFile* Analysis::typed(std::string_view name) const { return fileNamed(typedFiles(), name); }

const ParsedFile* Analysis::settled(std::string_view name) const { return fileNamed(files(), name); }

const ParsedFile* Analysis::current(std::string_view name) const {
  const ParsedFile* file = settled(name);
  return file && typed(name) && typed(name)->source.text == file->source.text ? file : nullptr;
}

std::size_t offsetOf(const SourceText& text, int line, int column) {
  const std::string_view characters = text.line(line);
  std::size_t position = 0;
  for (int passed = 1; passed < column && position < characters.size(); ++passed) readCodePoint(characters, position);
  return text.lineStart(line) + position;
}

Place placeIn(const SourceText& text, std::size_t begin, std::size_t end) {
  return {text.name(), text.lineOf(begin), text.columnOf(begin), text.lineOf(end), text.columnOf(end)};
}

std::string_view textAt(const Model& model, Source source) {
  if (!source) return {};
  return std::string_view(model.sources.files[source.file()]->text())
      .substr(source.begin(), source.end() - source.begin());
}

bool covers(Source source, std::size_t file, std::size_t offset) {
  return source && source.file() == file && source.begin() <= offset && offset <= source.end();
}

bool isWordCharacter(char c) {
  return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         static_cast<unsigned char>(c) >= 0x80;
}

}  // namespace gaslab::impl
