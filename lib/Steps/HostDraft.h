// The host compile comes last only because its source holds the device code, as data. A draft compiles the source to
// assembly around empty device code while ptxas still runs. The real data is put in afterwards.
#pragma once

#include "Platform/Processes.h"
#include "Steps/KeptDraft.h"
#include "Steps/NvccSteps.h"

namespace nvplus {

class HostDraft {
public:
  /// Nothing unless the host compiler is gcc, and none of its flags could tell the draft from the real source.
  /// The paths of the compile's temporary files start with `stem`.
  static optional<HostDraft> of(const NvccSteps &listed, const string &stem, const optional<ReuseSettings> &reuse = {});

  /// Whether it is worth making even when no core is free for it.
  bool isKept() const { return reuse_.has_value(); }
  /// The first of the jobs that write the draft. They need the front ends' results, and come before fatbinary.
  Words begin();
  /// After one of them has succeeded: the next. After the last there is none, and `job` has the compiler's messages.
  optional<Words> goOn(EndedJob &job);
  /// After fatbinary: the step to run in place of the host compile. Nothing if more than the data has changed.
  optional<Words> complete() const;

private:
  enum Stage { Bundling, Preprocessing, Translating };

  Words hostCompileUpTo(const string &phase, const string &output) const;
  optional<Words> takeKeptOrTranslate(EndedJob &job, const ReuseSettings &reuse);

  Words emptyBundle_, hostCompile_;
  string stem_, source_, embeddingFile_, assemblyFile_, preprocessedFile_;
  string emptyEmbedding_;
  Stage stage_ = Bundling;
  optional<ReuseSettings> reuse_;
  std::shared_ptr<KeptDraft> kept_;
};

/// The assembly that gcc made around `emptyEmbedding`, as it would be around `embedding`.
optional<string> withDeviceCode(string_view assembly, string_view emptyEmbedding, string_view embedding);

} // namespace nvplus
