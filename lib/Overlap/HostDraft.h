// The host compile comes last only because its source holds the device code, as data. A draft compiles the source to
// assembly around empty device code while ptxas still runs. The real data is put in afterwards.
#pragma once

#include "Overlap/NvccSteps.h"

namespace nvplus {

class HostDraft {
public:
  /// Nothing unless the host compiler is gcc, and none of its flags could tell the draft from the real source.
  static optional<HostDraft> of(const NvccSteps &listed, const string &filePrefix);

  /// The first of the two steps that write the draft. Both need the front ends' results, and come before fatbinary.
  const Words &emptyBundle() const { return emptyBundle_; }
  /// After that one: the second.
  Words translation();
  /// After fatbinary: the step to run in place of the host compile. Nothing if more than the data has changed.
  optional<Words> complete() const;

private:
  Words emptyBundle_, hostCompile_;
  string source_, embeddingFile_, assemblyFile_;
  string emptyEmbedding_;
};

/// The assembly that gcc made around `emptyEmbedding`, as it would be around `embedding`.
optional<string> withDeviceCode(string_view assembly, string_view emptyEmbedding, string_view embedding);

} // namespace nvplus
