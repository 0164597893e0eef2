#include "gaslab/play.h"
#include "io/json.h"

namespace gaslab {

std::string toJson(const PlayView& view) { return impl::dump(impl::jsonOf(view)); }

std::string toJson(const PlayedFight& fight) { return impl::dump(impl::jsonOf(fight)); }

}  // namespace gaslab
