// A game's own actions, calculations and searches.
#include "callback.h"
#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

namespace {

std::vector<host::FieldDef> fieldsOf(const gaslab_ExtensionDef& def) {
  std::vector<host::FieldDef> fields;
  for (const gaslab_FieldDef& field : arrayFrom(def.fields, def.fieldCount, "the fields")) {
    if (field.type < GASLAB_VALUE_NUMBER || field.type > GASLAB_VALUE_EFFECT)
      throw UsageError("A field must be a number, a flag, a text, a point, units or an effect.");
    fields.push_back({optionalText(field.name), static_cast<host::FieldType>(field.type), optionalText(field.help),
                      optionalText(field.byDefault)});
  }
  return fields;
}

/// The context changes only once the engine has accepted the result.
void adopt(gaslab_Context& context, host::Extensions extensions) {
  context.workspace = workspaceWith(extensions);
  context.extensions = std::move(extensions);
}

template <class Def, class Run>
void extend(gaslab_Context& context, std::vector<Def> host::Extensions::* list, const gaslab_ExtensionDef* def,
            Run run) {
  const gaslab_ExtensionDef given = def ? *def : gaslab_ExtensionDef{};
  host::Extensions extensions = context.extensions;
  (extensions.*list).push_back({optionalText(given.name), optionalText(given.help), fieldsOf(given), run});
  adopt(context, std::move(extensions));
}

/// While it lasts, the world's handle leads to what the engine lent to an action or a search.
class Visit {
 public:
  Visit(const host::Call& call, const host::Queries& queries, host::Commands* commands)
      : owned_(needed(static_cast<OwnedWorld*>(call.userData), "the world")),
        lender_(*owned_.context),
        call_(lender_.of(call)),
        asking_(std::exchange(owned_.asking, &queries)),
        acting_(std::exchange(owned_.acting, commands)) {}
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() {
    owned_.asking = asking_;
    owned_.acting = acting_;
  }

  template <class Function, class... Rest>
  void run(Function* function, Rest... rest) {
    callGame(*owned_.context, function, owned_.context, owned_.handle, &call_, rest...);
  }

 private:
  OwnedWorld& owned_;
  Lender lender_;
  gaslab_Call call_;
  const host::Queries* asking_;
  host::Commands* acting_;
};

}  // namespace

gaslab_Status gaslab_addAction(gaslab_Context* context, const gaslab_ExtensionDef* def, gaslab_Action* run,
                               void* userData) {
  return manage(context, [&] {
    if (!run) refuseNull("the function");
    extend(*context, &host::Extensions::actions, def,
           [=](host::Commands& world, const host::Call& call) { Visit(call, world, &world).run(run, userData); });
  });
}

gaslab_Status gaslab_addCalculation(gaslab_Context* context, const gaslab_ExtensionDef* def, gaslab_Calculation* run,
                                    void* userData) {
  return manage(context, [&] {
    if (!run) refuseNull("the function");
    extend(*context, &host::Extensions::calculations, def, [=](const host::Values& arguments, void* /*world*/) {
      Number result;
      callGame(*context, run, Lender(*context).lend(arguments), arguments.size(), &result.millionths, userData);
      return result;
    });
  });
}

gaslab_Status gaslab_addSearch(gaslab_Context* context, const gaslab_ExtensionDef* def, gaslab_Search* run,
                               void* userData) {
  return manage(context, [&] {
    if (!run) refuseNull("the function");
    extend(*context, &host::Extensions::searches, def, [=](const host::Queries& world, const host::Call& call) {
      const gaslab_UnitId* found = nullptr;
      std::size_t count = 0;
      // It may point at one of its own arguments, which last as long as the visit.
      Visit visit(call, world, nullptr);
      visit.run(run, &found, &count, userData);
      return unitsFrom(found, count);
    });
  });
}

gaslab_Status gaslab_allowStandIns(gaslab_Context* context, bool allowed) {
  return manage(context, [&] {
    host::Extensions extensions = context->extensions;
    extensions.allowsStandIns = allowed;
    adopt(*context, std::move(extensions));
  });
}
