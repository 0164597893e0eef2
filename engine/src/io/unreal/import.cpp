// The way in of gaslab/unreal.h.
#include "core/vectors.h"
#include "gaslab/table.h"
#include "gaslab/unreal.h"
#include "io/json.h"
#include "io/unreal/curves.h"
#include "io/unreal/tags.h"
#include "language/yaml/decode.h"
#include "sim/standard_registry.h"

namespace gaslab {
namespace impl {
namespace {

UnrealFormat unrealFormatOf(const SourceText& file) {
  const std::string name = lowerCase(file.name());
  if (name.ends_with(".ini")) return UnrealFormat::Ini;
  if (isTableFile(name)) return UnrealFormat::Csv;
  if (name.ends_with(".json") || looksLikeCurveJson(file)) return UnrealFormat::Json;
  return containsText(file.text(), "GameplayTag") ? UnrealFormat::Ini : UnrealFormat::Csv;
}

/// Letter case does not count, as it does not on most disks; nor do folders, as the page finds a table in any.
std::string freeFileName(const std::string& from, std::string_view ending, const std::vector<SourceFile>& project) {
  std::string stem = stemOf(from);
  // A hidden file would be passed over.
  if (stem.empty() || stem.starts_with('.')) stem.insert(0, "unreal");
  std::string name = stem + std::string(ending);
  const auto hasIt = [&](const SourceFile& file) {
    return lowerCase(file.name.substr(file.name.rfind('/') + 1)) == lowerCase(name);
  };
  for (int count = 2; std::ranges::any_of(project, hasIt); ++count)
    name = (stem + std::to_string(count)).append(ending);
  return name;
}

/// The loader has limits of its own, and nothing that it would refuse is handed out.
void requireLoading(const SourceFile& file) {
  std::vector<SourceFile> files{file};
  if (isTableFile(file.name)) files = {{"main.yaml", "Tables: {Curves: curves.csv}"}, {"curves.csv", file.text}};
  const std::shared_ptr<const Build> build = Compiler(standardRegistry()).load(files);
  if (!build->ok) throw Refusal({}, build->diagnostics[0].message);
}

Imported convert(const SourceText& file, const std::vector<SourceFile>& project, std::optional<Interpolation> asked,
                 Losses& losses) {
  const UnrealFormat format = unrealFormatOf(file);
  SourceFile made{freeFileName(file.name(), format == UnrealFormat::Ini ? ".yaml" : ".csv", project), ""};
  bool assumes = false;
  if (format == UnrealFormat::Ini) {
    made.text = importTags(readTagList(file, losses), made.name, project, losses);
  } else {
    CurveTable curves = format == UnrealFormat::Csv ? readCurveCsv(file, losses) : readCurveJson(file, losses);
    const std::optional<Interpolation> known = asked ? asked : interpolationIn(curves);
    made.text = importCurves(std::move(curves), known.value_or(Interpolation::Linear), losses);
    assumes = !known;
  }
  if (made.text.empty()) {
    losses.warn({}, Msg::ImportNothing);
    return {};
  }
  requireLoading(made);
  if (assumes) losses.warn({}, Msg::ImportAssumed);
  return {std::move(made), assumes};
}

}  // namespace
}  // namespace impl

bool isUnrealFile(const SourceFile& file) {
  using namespace impl;
  const SourceText text(file.name, decode(std::string_view(file.text).substr(0, kMaxImportBytes)).text);
  switch (unrealFormatOf(text)) {
    case UnrealFormat::Csv: return looksLikeCurveCsv(text);
    case UnrealFormat::Json: return looksLikeCurveJson(text);
    case UnrealFormat::Ini: break;
  }
  return lowerCase(file.name).ends_with(".ini");
}

Imported importUnreal(const SourceFile& file, const std::vector<SourceFile>& project,
                      std::optional<Interpolation> interpolation) {
  using namespace impl;
  Losses losses;
  try {
    if (file.text.size() > kMaxImportBytes) throw Refusal({}, say(Msg::ImportTooLarge, kMaxImportBytes >> 20));
    Decoded decoded = decode(file.text);
    losses.sources.files.push_back(std::make_shared<SourceText>(file.name, std::move(decoded.text)));
    if (decoded.faultAt) throw Refusal({0, *decoded.faultAt, *decoded.faultAt}, say(decoded.fault));
    Imported imported = convert(*losses.sources.files[0], project, interpolation, losses);
    imported.diagnostics = std::move(losses.diagnostics);
    sortBy(imported.diagnostics, [](const Diagnostic& each) { return each.place ? each.place->line : 0; });
    return imported;
  } catch (const Refusal& refusal) {
    return {.diagnostics = {{Severity::Error, refusal.message, losses.sources.place(refusal.source)}}};
  }
}

std::string toJson(const Imported& imported) { return impl::dump(impl::jsonOf(imported)); }

}  // namespace gaslab
