#include "lab/numbers/rewriting.h"

#include "core/text.h"
#include "core/vectors.h"
#include "lab/numbers/unit_knobs.h"
#include "language/patching.h"
#include "language/tables/cells.h"

namespace gaslab::impl {
namespace {

bool isWhole(Number value) { return value.millionths % Number::kScale == 0; }

bool isCount(const Build& build, const WrittenNumber& number) {
  // These two fields are of no quantity, as 0 and fractions mean something there.
  const std::string_view name = number.list.empty() ? number.name : number.list;
  const std::string_view key = name.substr(name.rfind('.') + 1);
  if (isSameWord(key, "LimitCount") || isSameWord(key, "Level")) return true;
  return std::ranges::any_of(build.compiled->facts, [&](const Facts& file) {
    return std::ranges::any_of(file.counts, [&](Source count) {
      return count.end() == number.source.end() && count.file() == number.source.file();
    });
  });
}

/// As a person would write it: to four significant digits, unless it had more.
Number productOf(Number value, Number factor, bool staysWhole) {
  const Number product = value * factor;
  std::int64_t unit = staysWhole ? Number::kScale : 1;
  while (unit < Number::kScale && absolute(product).millionths / unit >= 10'000 && value.millionths % (unit * 10) == 0)
    unit *= 10;
  return scaled(scaled(product, 1, unit), unit, 1);
}

/// A file shows a number's kind by what stands around it, which whoever sets it by name does not see.
std::string textFor(const Model& model, const WrittenNumber& number, const Override& given) {
  const Number size = absolute(given.value);
  const bool isOutOfScale =
      number.isPercentage
          ? size >= Number::whole(2) && size > scaled(absolute(number.value), 4, 1)
          : number.isFactor && size >= Number::whole(20) && size > scaled(absolute(number.value), 10, 1);
  const Override asShare{given.name, given.value, Spelling::Percentage};
  if (isOutOfScale && given.spelling == Spelling::Plain) {
    refuseValue(given, say(Msg::OverrideOutOfScale, model.sources.excerpt(number.source),
                           model.sources.excerpt(number.whole), given.value, asShare.text()));
  }
  if (number.inTicks) return given.value.toString();
  if (!number.isSlashed) return given.text();
  if (given.value < kZero) refuseValue(given, say(Msg::OverrideAmongSlashes, model.sources.excerpt(number.whole)));
  return number.isPercentage ? asShare.text() : given.value.toString();
}

/// With `keepsWholes`, a whole number that is scaled stays whole.
std::vector<Edit> editsOf(const Build& build, std::span<const NumberSetting> settings, bool keepsWholes) {
  std::vector<Edit> edits;
  for (const auto& [number, given] : settings) {
    Override own = given;
    if (isFactor(given)) {
      const bool staysWhole = isWhole(number->value) && !number->isPercentage &&
                              (keepsWholes || number->inTicks || isCount(build, *number));
      own.value = productOf(number->value, given.value, staysWhole);
      own.spelling = number->isPercentage ? Spelling::Percentage : Spelling::Plain;
      if (own.value == number->value) continue;
    }
    const ParsedFile& file = *build.compiled->files[number->source.file()];
    const std::string text = textFor(build.model, *number, own);
    edits.push_back(file.csv ? editOfCell(file, number->source, text) : Edit{number->source, text});
  }
  sortBy(edits, &Edit::source);
  return edits;
}

[[noreturn]] void refuseSettings(std::span<const NumberSetting> settings, const Diagnostic& error) {
  std::vector<std::string> parts;
  for (const NumberSetting& each : settings) {
    const std::string part = each.given.name + '=' + each.given.text();
    if (!contains(parts, part)) parts.push_back(part);
  }
  const std::string place = error.place ? error.place->file + ':' + std::to_string(error.place->line) : "";
  throw UsageError(say(Msg::CallOverrideBreaks, joined(parts), place, error.message).text);
}

bool failsWith(const Build& build, Msg code) {
  return !build.ok && build.diagnostics.front().message.code == codeOf(code);
}

/// A whole line for each that differs.
void addChangedLines(const ParsedFile& before, const ParsedFile& after, std::vector<Edit>& edits) {
  const SourceText& text = *before.text;
  for (int line = 1; line <= text.lineOf(text.text().size()); ++line) {
    if (text.line(line) == after.text->line(line)) continue;
    edits.push_back({{before.index, text.lineStart(line), text.lineStart(line) + text.line(line).size()},
                     std::string(after.text->line(line))});
  }
}

/// `25/200/300` may as well divide, but it was a list, so it takes the fix that writes it as one.
void bracketLists(const Build& written, Rewritten& result) {
  std::shared_ptr<const Build> build = result.build;
  for (std::size_t left = result.edits.size(); left > 0 && failsWith(*build, Msg::LevelsOrQuotient); --left) {
    const ParsedFiles& files = build->compiled->files;
    const Remedies& fixes = build->remedies.front();
    if (fixes.empty() || fixes.front().keepsMeaning) return;
    build = Compiler(build).apply({patched(files, fixes.front().edits)});
  }
  if (!build->ok) return;
  result = {{}, build};
  for (const auto& file : written.compiled->files) {
    if (file != build->compiled->files[file->index])
      addChangedLines(*file, *build->compiled->files[file->index], result.edits);
  }
}

}  // namespace

Rewritten rewritten(const std::shared_ptr<const Build>& build, std::span<const NumberSetting> settings) {
  const std::shared_ptr<const Build>& written = build->written ? build->written : build;
  const auto attempt = [&](bool keepsWholes) {
    Rewritten result{editsOf(*written, settings, keepsWholes)};
    result.build = Compiler(written).apply({patched(written->compiled->files, result.edits)});
    return result;
  };
  Rewritten result = attempt(false);
  // Only its load knows that a field such as `Priority` takes no fraction.
  if (failsWith(*result.build, Msg::ExpectedWholeNumber)) result = attempt(true);
  if (failsWith(*result.build, Msg::LevelsOrQuotient)) bracketLists(*written, result);
  if (!result.build->ok) refuseSettings(settings, result.build->diagnostics.front());
  return result;
}

}  // namespace gaslab::impl
