// Turns what a diagnostic suggests into an edit.
#include "core/text.h"
#include "language/editor/services.h"

namespace gaslab::impl {

namespace {

bool isMessage(const Message& message, Msg code) { return message.code == codeOf(code); }

/// The name in an argument that says "Did you mean ...?", whatever the language.
std::optional<std::string> suggestedIn(const Message& message) {
  const std::string pattern = say(Msg::DidYouMean, "\n").text;
  const std::string opening = pattern.substr(0, pattern.find('\n'));
  const std::string closing = pattern.substr(pattern.find('\n') + 1);
  for (const std::string& argument : message.args) {
    if (argument.size() >= pattern.size() && argument.starts_with(opening) && argument.ends_with(closing))
      return argument.substr(opening.size(), argument.size() - opening.size() - closing.size());
  }
  return std::nullopt;
}

struct Swap {
  std::string wrong;
  std::string right;
};

/// `written` is the text that the diagnostic points at.
std::optional<Swap> swapFor(const Message& message, std::string_view written) {
  const std::vector<std::string>& args = message.args;
  if (isMessage(message, Msg::MisspeltVariable)) return Swap{args[0], args[1]};
  if (isMessage(message, Msg::NameNeedsDollar)) return Swap{args[0], '$' + args[1]};
  if (isMessage(message, Msg::ExpressionOtherSpelling) && !containsText(args[1], "("))
    return Swap{args[0], args[1] == "not" ? "not " : args[1]};
  if (isMessage(message, Msg::MissingSpaceAfterColon) && written == ":") return Swap{":", ": "};
  if (isMessage(message, Msg::MissingSpaceAfterColon))
    return Swap{args[0], std::string(args[0]).insert(args[0].find(':') + 1, " ")};
  const std::optional<std::string> meant = suggestedIn(message);
  if (!meant) return std::nullopt;
  // The misspelling is the longest argument that is written there: a shorter one may be a kind or a field.
  std::string wrong;
  for (const std::string& argument : args) {
    if (argument.size() > wrong.size() && containsText(written, argument)) wrong = argument;
  }
  return Swap{wrong, *meant};
}

std::optional<Fix> fixFor(const SourceText& file, const Diagnostic& diagnostic) {
  const Place& place = *diagnostic.place;
  const std::size_t begin = offsetOf(file, place.line, place.column);
  const std::string_view written =
      std::string_view(file.text()).substr(begin, offsetOf(file, place.endLine, place.endColumn) - begin);
  const std::optional<Swap> swap = swapFor(diagnostic.message, written);
  if (!swap || swap->wrong.empty()) return std::nullopt;
  // A member's name ends what is pointed at, and a function's starts it.
  const std::size_t at = written.starts_with(swap->wrong) ? 0 : written.rfind(swap->wrong);
  if (at == std::string_view::npos) return std::nullopt;
  return Fix{place, {placeIn(file, begin + at, begin + at + swap->wrong.size()), swap->right}, swap->right};
}

}  // namespace

std::vector<Fix> fixesFor(const Build& build) {
  std::vector<Fix> fixes;
  for (std::size_t index = 0; index < build.diagnostics.size(); ++index) {
    const Diagnostic& diagnostic = build.diagnostics[index];
    for (const Remedy& remedy : build.remedies[index]) {
      const Edit& edit = remedy.edits.front();
      fixes.push_back({*diagnostic.place,
                       {*build.model.sources.place(edit.source), edit.text},
                       remedy.summary,
                       remedy.keepsMeaning});
    }
    if (!build.remedies[index].empty()) continue;
    for (const auto& file : build.model.sources.files) {
      if (!diagnostic.place || file->name() != diagnostic.place->file) continue;
      if (std::optional<Fix> fix = fixFor(*file, diagnostic)) fixes.push_back(std::move(*fix));
    }
  }
  return fixes;
}

}  // namespace gaslab::impl
