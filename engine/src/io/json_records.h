// The API's records as JSON. Their shapes are declared for TypeScript in wasm/src/, and must stay the same.
#pragma once

#include "gaslab/gaslab.h"
#include "io/json_writer.h"

namespace gaslab::impl {

// Those that the editor's answers have too.
void writeJson(JsonWriter& json, NameKind kind);
void writeJson(JsonWriter& json, const Place& place);
void writeJson(JsonWriter& json, const Message& message);
void writeJson(JsonWriter& json, const Look& look);

// Those that the command's report has too.
void writeJson(JsonWriter& json, Aggregation choice);
void writeJson(JsonWriter& json, const Diagnostic& diagnostic);
void writeJson(JsonWriter& json, const Expectation& expectation);

}  // namespace gaslab::impl
