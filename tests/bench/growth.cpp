// Does what the page does on opening a project: a load, a traced run, its lanes and a state. Prints, as JSON, the time
// and the peak of the heap. Usage: growth FILE...
#include "heap.h"
#include "measuring.h"

int main(int argc, char** argv) {
  std::vector<gaslab::SourceFile> files(static_cast<std::size_t>(argc - 1));
  std::transform(argv + 1, argv + argc, files.begin(), gaslab::bench::readFile);
  bool passed = false;
  const double ms = gaslab::bench::millisecondsFor([&] {
    const gaslab::Project project = gaslab::Workspace().load(files);
    gaslab::toJson(project);
    if (!project.ok()) return;
    gaslab::Run run(project);
    run.advance();
    run.lanes();
    const gaslab::RunSummary summary = run.summary();
    run.arenaAt(summary.lastTick / 2);
    passed = summary.passed;
  });
  gaslab::bench::print({{"ms", ms}, {"bytes", gaslab::bench::peakBytes}, {"passed", passed}});
}
