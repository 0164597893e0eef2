#include "gaslab/run.h"
#include "io/json.h"

namespace gaslab {

std::string toJson(const std::optional<NetworkSummary>& network) { return impl::dump(impl::jsonOf(network)); }

std::string toJson(const ClientView& view) { return impl::dump(impl::jsonOf(view)); }

std::string toJson(const PredictionExplanation& explanation) { return impl::dump(impl::jsonOf(explanation)); }

}  // namespace gaslab
