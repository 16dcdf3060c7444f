// Makes the edits that the compiles of a build have proven, and takes back those that the next build refutes.
#pragma once

#include "Pipeline/BuildReport.h"

#include <set>

namespace nvplus {

class Fixer {
public:
  /// Throws to forbid the first change of a file.
  using Guard = std::function<void(const string &file)>;
  struct Versions {
    string original, current;
  };

  /// It edits the files below `folder`. If that is a copy, `copied` is the folder that it was made of: a build may name
  /// the files there by their full paths, and those are never written.
  Fixer(string folder, string copied, Guard guard)
      : folder_(std::move(folder)), copied_(std::move(copied)), guard_(std::move(guard)) {}

  /// Takes the errors of the latest build, and says whether it has changed a file, so that another is due.
  bool respondTo(const vector<ReportedError> &errors);
  /// By their paths within the folder.
  std::map<string, Versions> changedFiles() const;
  Words describeEdits() const;

private:
  using Round = vector<ReportedError>;

  string nameOf(const string &path) const;
  bool isRefuted(const ReportedError &fixed, const vector<ReportedError> &errors) const;
  bool backOut(const vector<ReportedError> &errors);
  Round choose(const vector<ReportedError> &errors) const;
  bool apply(const Round &round);
  void store(const string &name, const string &text);

  string folder_, copied_;
  Guard guard_;
  std::map<string, Versions> files_;
  vector<Round> rounds_;
  /// The files that the latest round has changed, as they were before it.
  std::map<string, string> beforeLatest_;
  std::set<string> refuted_;
};

} // namespace nvplus
