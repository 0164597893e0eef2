// The API's records as JSON, with the field names that they have here. A whole number is exact, and so is
// any other below 10^9; above that it is the nearest double.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "gaslab/batch.h"
#include "gaslab/editor.h"
#include "gaslab/run.h"
#include "gaslab/table.h"
#include "gaslab/upgrade.h"

namespace gaslab {

std::string toJson(const Project& project);
/// The same, with `changes` in place of its definitions.
std::string toJson(const Project& project, const std::vector<DefinitionSplice>& changes);
std::string toJson(const std::vector<Definition>& definitions);
std::string toJson(const RunSummary& summary);
std::string toJson(const std::vector<Lane>& lanes);
std::string toJson(const std::vector<TraceEvent>& events);
std::string toJson(const std::vector<RunFigure>& figures);
std::string toJson(const UnitState& state);
std::string toJson(const ArenaFrame& frame);
std::string toJson(const ArenaBounds& bounds);
std::string toJson(const ValueExplanation& explanation);
std::string toJson(const EventExplanation& explanation);
std::string toJson(const Recap& recap);

std::string toJson(const BatchSummary& summary);
std::string toJson(const MeasureSummary& measure);
std::string toJson(const std::vector<Difference>& differences);
std::string toJson(const std::vector<Knob>& knobs);
std::string toJson(const std::vector<Lever>& levers);
std::string toJson(const std::vector<TextEdit>& edits);
std::string toJson(const Matchups& matchups);
std::string toJson(const Table& table);
std::string toJson(const Solver::Step& step);

std::string toJson(const std::vector<OutlineEntry>& outline);
std::string toJson(const std::optional<Symbol>& symbol);
std::string toJson(const std::vector<Use>& uses);
std::string toJson(const Completion& completion);
std::string toJson(const std::optional<Hover>& hover);
std::string toJson(const Renaming& renaming);
std::string toJson(const std::vector<Diagnostic>& diagnostics);
std::string toJson(const std::vector<Fix>& fixes);
std::string toJson(const Upgrade& upgrade);
std::string toJson(const std::optional<std::vector<Token>>& tokens);

/// A text, with its quotes.
std::string jsonString(std::string_view text);
/// The same JSON, with the controls and the marks that reorder a line escaped, as they are in all of the above.
std::string escapeInvisible(std::string json);

/// A whole run in the versioned format of `gaslab run --json`: its outcome, final state and events.
void writeReport(std::ostream& out, Run& run);
/// The same, a piece at a time. No piece ends inside a character.
void writeReport(const std::function<void(const std::string&)>& take, Run& run);

}  // namespace gaslab
