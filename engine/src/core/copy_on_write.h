#pragma once

#include <memory>

namespace gaslab::impl {

/// A value that its copies share, until one of them is edited.
template <class Value>
class CopyOnWrite {
 public:
  const Value* operator->() const { return value_.get(); }

  Value& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<Value>(*value_);
    return *value_;
  }

 private:
  std::shared_ptr<Value> value_ = std::make_shared<Value>();
};

}  // namespace gaslab::impl
