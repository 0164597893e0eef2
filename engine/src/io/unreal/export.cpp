// The way out of gaslab/unreal.h.
#include "gaslab/unreal.h"
#include "host/access.h"
#include "io/json.h"
#include "io/unreal/curves.h"
#include "io/unreal/tags.h"

namespace gaslab {
namespace impl {
namespace {

const TableDef& tableToExport(const Model& model, std::string_view name) {
  std::vector<std::string> names;
  for (const auto& table : model.tables) {
    if (table->isByLevel) names.push_back(table->name);
  }
  if (names.empty()) throw UsageError(say(Msg::ExportNoTable).text);
  if (name.empty() && names.size() == 1) name = names[0];
  if (!contains(names, name)) throw UsageError(say(Msg::ExportWhichTable, joined(names)).text);
  return *model.tables[*model.findTable(name)];
}

std::string curveFileOf(const Build& build, const TableDef& table, UnrealFormat format, Losses& losses) {
  constexpr std::array<std::string_view, 3> kUnrealWords{"Linear", "Constant", "Cubic"};
  const Interpolation interpolation = table.interpolation.value_or(Interpolation::Stepped);
  const CurveTable curves = exportCurves(build, table, losses);
  losses.warn(table.source, Msg::ExportInterpolation, kUnrealWords.at(static_cast<std::size_t>(interpolation)));
  return format == UnrealFormat::Csv ? writeCurveCsv(curves, interpolation, losses) : writeCurveJson(curves);
}

}  // namespace
}  // namespace impl

Exported exportUnreal(const Project& project, UnrealFormat format, std::string_view table) {
  using namespace impl;
  if (!project.ok()) throw UsageError(say(Msg::CallProjectBroken).text);
  const Build& build = *HostAccess::buildOf(project);
  Losses losses{build.model.sources};
  std::string text = format == UnrealFormat::Ini
                         ? writeTagList(exportTags(build, losses))
                         : curveFileOf(build, tableToExport(build.model, table), format, losses);
  return {std::move(text), std::move(losses.diagnostics)};
}

std::string toJson(const Exported& exported) { return impl::dump(impl::jsonOf(exported)); }

}  // namespace gaslab
