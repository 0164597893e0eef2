// A client's commands as people are told of them: in a list, on the timeline, and each with its story.
#pragma once

#include "lab/explain/lanes.h"
#include "lab/explain/narrator.h"
#include "lab/network/client.h"

namespace gaslab::impl {

/// Such as `Cast Bolt`.
std::string labelOf(const Input& input);
NetworkSummary summaryOf(const Client& client);
/// Puts it after the other lanes of the client's unit. It adds none until the server has heard something.
void addPredictionLane(LaneSet& lanes, const Client& client);
/// The narrator is the server's.
PredictionExplanation explanationOf(const Client& client, const Narrator& narrator, std::size_t index);

}  // namespace gaslab::impl
