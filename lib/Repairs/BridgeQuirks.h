// Places in libstdc++ that an older front end rejects or misprints, each with an equivalent spelling.
#pragma once

#include "Knowledge/Version.h"

namespace nvplus {

struct Quirk {
  /// It applies if the probe finds this feature lacking, or else to toolkits before `fixedIn`.
  /// A misprint shows only in gcc's reading of the front end's output, so the probe cannot see it.
  string_view lacking;
  Version fixedIn;
  string_view trigger; ///< text that a header must hold
  string_view expression;
  string_view replacement;
  /// For a trigger that most headers hold: the most text that a match has before it. Searching them whole takes
  /// seconds.
  size_t reach = 0;

  bool mayBeIn(string_view header) const;
};

const vector<Quirk> &standardLibraryQuirks();

} // namespace nvplus
