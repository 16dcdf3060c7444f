// The errors that the compiles under one `nvcc-plus run` leave in its folder, and the summary that is made of them.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Options/Invocation.h"
#include "Pipeline/LogReader.h"
#include "Platform/Command.h"
#include "Toolchain/Cache.h"

namespace nvplus {

/// Set under `fix`.
inline const string fixingVariable = "NVCC_PLUS_FIXING";

/// An error of a compile, for `fix`. Its paths are real ones.
struct ReportedError {
  Location place;
  string message;
  /// Its proven fix, if it has one.
  string advice;
  vector<Replacement> edits;
  /// Those of the whole build.
  Words otherMessages;
};

/// The folder, the inputs and the output, which tell one call of a build from the others.
string subjectOf(const Invocation &invocation);

/// That of one compile or link. Outside `run` it does nothing.
class BuildReport {
public:
  explicit BuildReport(const Invocation &invocation);

  void note(const Diagnostic &diagnostic);
  /// Leaves the errors for the summary. A success takes back those of an earlier try.
  void finish(const Exit &exit) const;

private:
  string report_;
  Record record_;
  size_t errorCount_ = 0;
};

/// For a build that has failed: the reported errors, each cause once, and those that only its output shows.
string summaryOfBuild(const string &folder, LogReader &output, const string &pin);
vector<ReportedError> errorsOfBuild(const string &folder);

} // namespace nvplus
