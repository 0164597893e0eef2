#include "gaslab/sheet.h"
#include "io/json.h"

namespace gaslab {

std::string toJson(const Card& card) { return impl::dump(impl::jsonOf(card)); }

}  // namespace gaslab
