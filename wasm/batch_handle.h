// The bindings under src/wrap-batch.ts.
#pragma once

#include <memory>

#include "arguments.h"

namespace gaslab::bindings {

class BatchHandle {
 public:
  BatchHandle(const Project& project, const RunOptions& options) : batch_(std::make_shared<Batch>(project, options)) {}

  val play(const val& first, const val& count) const;
  val add(const val& part);
  val summary() const;
  val measure(const val& name) const;
  val differencesFrom(const BatchHandle& before) const;
  val knobs() const;

 private:
  /// Shared, since embind copies what it hands to JavaScript.
  std::shared_ptr<Batch> batch_;
};

}  // namespace gaslab::bindings
