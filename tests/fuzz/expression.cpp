#include "gaslab/run.h"
#include "language/expr/parser.h"
#include "sim/standard_registry.h"
#include "targets.h"

namespace gaslab::fuzz {
namespace {

constexpr std::string_view kSetting = R"(Rules: {Prelude: false}
AttributeSets: {Core: {HP: 1000, ATK: 100}}
Calculations: {Double: {Parameters: [X], Formula: 2 * $X}}
Effects: {Burn: {Duration: 3, AddAttributes: {ATK: -5}, GrantedTags: [State.Burning]}}
Scenarios:
  S:
    Duration: 0
    Units: {hero: {Effects: [Burn]}, foe: {Count: 2}}
)";

bool isExpression(std::string_view text) {
  try {
    impl::parseExpression(impl::standardRegistry(), {.text = text});
    return true;
  } catch (const impl::Refusal& refusal) {
    require(!refusal.message.text.empty(), "A refusal has words.");
    return false;
  }
}

std::string singleQuoted(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) quoted.append(letter == '\'' ? 2 : 1, letter);
  return quoted + '\'';
}

}  // namespace

void tryExpression(std::string_view input) {
  if (!isExpression(input)) return;
  for (const char* use : {"    Script:\n      - Actions:\n          - Damage: ", "    Expect:\n      - That: "}) {
    const Project project = Workspace().load({{"main.yaml", std::string(kSetting) + use + singleQuoted(input)}});
    if (project.ok()) Run(project).advance();
  }
}

}  // namespace gaslab::fuzz
