#pragma once

#include "Correlate/Diagnostic.h"

namespace nvplus {

/// A SARIF 2.1.0 file is these two around runs that are separated by commas.
inline constexpr string_view sarifStart =
    R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[)";
inline constexpr string_view sarifEnd = "]}\n";

/// GitHub refuses a result without a place, so such a one is put at the start of `subject`.
string renderSarifRun(const vector<Diagnostic> &diagnostics, const string &subject);

} // namespace nvplus
