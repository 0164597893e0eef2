#include "gaslab/batch.h"

#include "lab/balance/batch_state.h"

namespace gaslab {

Batch::Batch(const Project& project, const RunOptions& options)
    : state_(std::make_unique<impl::BatchState>(project.build_, options)) {}
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

// Not `seed + run`, with which the batches of seeds 1 and 2 would share all their runs but one.
std::uint64_t Batch::seedOf(std::uint64_t seed, int run) {
  return (seed * kMostRuns + static_cast<std::uint64_t>(run)) % (std::uint64_t{1} << 53);
}

BatchPart Batch::play(int first, int count) const { return state_->play(first, count); }

void Batch::add(std::span<const std::int64_t> part) { state_->add(part); }

BatchSummary Batch::summary() const { return state_->summary(); }

MeasureSummary Batch::measure(std::string_view name) const { return state_->measure(name); }

std::vector<Difference> Batch::differencesFrom(const Batch& before) const {
  return state_->differencesFrom(*before.state_);
}

std::vector<Knob> Batch::knobs() const { return state_->knobs(); }

}  // namespace gaslab
