#include "io/stream/format.h"

#include "core/text.h"
#include "io/log.h"
#include "io/stream/reading.h"

namespace gaslab::host::stream {
namespace {

/// No heading is longer, nor the first line of any record.
constexpr std::size_t kLongestLine = 32;

template <HasWords Choice>
Choice choiceIn(std::string_view word) {
  const auto words = wordsOf(Choice{});
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) refuseDamaged();
  return static_cast<Choice>(found - words.begin());
}

template <class Def>
impl::Json declarationsOf(const std::vector<Def>& defs, std::vector<FieldDef> Def::* fields) {
  impl::Json list = impl::Json::array();
  for (const Def& def : defs) list.push_back(impl::objectOf("name", def.name, "help", def.help, "fields", def.*fields));
  return list;
}

template <class Def>
std::vector<Def> declarationsIn(const impl::Json& list) {
  std::vector<Def> defs;
  for (const impl::Json& def : list) {
    std::vector<FieldDef> fields;
    for (const impl::Json& field : def.at("fields")) {
      fields.push_back({valueAt<std::string>(field, "name"), choiceIn<FieldType>(valueAt<std::string>(field, "type")),
                        valueAt<std::string>(field, "help"), valueAt<std::string>(field, "byDefault")});
    }
    defs.push_back({valueAt<std::string>(def, "name"), valueAt<std::string>(def, "help"), std::move(fields)});
  }
  return defs;
}

}  // namespace

void refuseDamaged() { refuse(Msg::StreamDamaged); }

std::string headingOf(std::string_view heading) { return std::string(heading) + std::to_string(kFormat) + '\n'; }

bool takeHeading(std::string_view& bytes, std::string_view heading, Msg ifOther) {
  if (!heading.starts_with(bytes.substr(0, heading.size()))) refuse(ifOther);
  if (bytes.size() < kLongestLine && !impl::containsText(bytes, "\n")) return false;
  const std::optional<int> format = wholeNumberIn<int>(takeUntil(bytes, '\n').substr(heading.size()));
  if (!format) refuseDamaged();
  if (*format != kFormat) refuse(Msg::StreamNewer, *format, kFormat);
  return true;
}

void appendRecord(std::string& bytes, Kind kind, std::string_view body) {
  bytes.append(wordsOf(kind)[static_cast<std::size_t>(kind)]).append(" ").append(std::to_string(body.size()));
  bytes.append("\n").append(body).append("\n");
}

std::optional<Record> takeRecord(std::string_view& bytes) {
  if (!impl::containsText(bytes.substr(0, kLongestLine), "\n")) {
    if (bytes.size() >= kLongestLine) refuseDamaged();
    return std::nullopt;
  }
  std::string_view rest = bytes;
  std::string_view line = takeUntil(rest, '\n');
  const auto kind = choiceIn<Kind>(takeUntil(line, ' '));
  const std::optional<std::size_t> size = wholeNumberIn<std::size_t>(line);
  if (!size || *size > Mirror::kMostBytes) refuseDamaged();
  if (rest.size() <= *size) return std::nullopt;
  if (rest[*size] != '\n') refuseDamaged();
  bytes = rest.substr(*size + 1);
  return Record{kind, rest.substr(0, *size)};
}

std::string writeProject(const ProjectText& project) {
  std::string body;
  for (const SourceFile& file : project.files) {
    appendRecord(body, Kind::Name, file.name);
    appendRecord(body, Kind::Text, file.text);
  }
  if (!project.declared.empty()) appendRecord(body, Kind::Declared, project.declared);
  return body;
}

ProjectText readProject(std::string_view body) {
  ProjectText project;
  while (const std::optional<Record> record = takeRecord(body)) {
    if (record->kind == Kind::Name)
      project.files.push_back({std::string(record->body)});
    else if (record->kind == Kind::Text && !project.files.empty())
      project.files.back().text = record->body;
    else if (record->kind == Kind::Declared)
      project.declared = record->body;
    else
      refuseDamaged();
  }
  if (!body.empty()) refuseDamaged();
  return project;
}

std::string writeDeclared(const Extensions& extensions) {
  return impl::dump(impl::objectOf("actions", declarationsOf(extensions.actions, &ActionDef::fields), "calculations",
                                   declarationsOf(extensions.calculations, &CalculationDef::parameters), "searches",
                                   declarationsOf(extensions.searches, &SearchDef::fields)));
}

Extensions readDeclared(std::string_view declared) {
  return fromJson(declared, [](const impl::Json& json) {
    return Extensions{declarationsIn<ActionDef>(json.at("actions")),
                      declarationsIn<CalculationDef>(json.at("calculations")),
                      declarationsIn<SearchDef>(json.at("searches"))};
  });
}

std::string writeKeyframe(const Keyframe& keyframe) {
  return impl::dump(impl::objectOf("start", keyframe.start, "tick", keyframe.tick, "tickRate", keyframe.tickRate)) +
         '\n' + keyframe.save;
}

Keyframe readKeyframe(std::string_view body) {
  const std::string_view line = takeUntil(body, '\n');
  return fromJson(line, [&](const impl::Json& json) {
    return Keyframe{choiceIn<PartStart>(valueAt<std::string>(json, "start")), valueAt<Tick>(json, "tick"),
                    valueAt<int>(json, "tickRate"), std::string(body)};
  });
}

std::string writeReply(const EditReply& reply) {
  return impl::dump(impl::objectOf("taken", reply.taken, "notes", reply.notes));
}

EditReply readReply(std::string_view body) {
  return fromJson(body, [](const impl::Json& json) {
    return EditReply{.taken = valueAt<bool>(json, "taken"), .notes = valueAt<std::vector<std::string>>(json, "notes")};
  });
}

}  // namespace gaslab::host::stream
