// `--solve`, at one level or at several.
#pragma once

#include "simulate/output.h"
#include "simulate/runner.h"

namespace gaslab::cli {

void solve(Study& study, Runner& runner);
/// Writes nothing unless every search found its answer.
void writeAnswer(const Study& study, const Runner& runner, const ProjectFiles& loaded);

}  // namespace gaslab::cli
