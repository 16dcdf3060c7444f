// A build that exists only in memory, for calling the rules.
#pragma once

#include "Options/Quoting.h"
#include "Parse/Parser.h"
#include "Render/Lines.h"
#include "Rules/Rules.h"

#include <list>

namespace nvplus {

class MockContext : public Context {
public:
  explicit MockContext(string_view command, Version version = {12, 4}) {
    kind = Nvcc;
    invocation = Invocation(splitCommand(command));
    loggedVersion = version;
  }

  std::map<string, string> files;
  /// What the compiler prints in a trial; it succeeds unless that holds an error. Unset, nothing can be run again.
  std::function<string(const Trial &)> answer;
  vector<Trial> trials;

  vector<Diagnostic> diagnosticsFor(string_view output) { return diagnose(parseMessages(output), *this); }
  string textFor(string_view output) {
    string text;
    for (const Diagnostic &diagnostic : diagnosticsFor(output))
      text += renderText(diagnostic, false);
    return text;
  }

  bool hasFile(const string &path) override { return files.contains(path); }
  const TrialRun *tryOut(const Trial &trial) override {
    if (!answer)
      return nullptr;
    trials.push_back(trial);
    const string output = answer(trial);
    return &runs_.emplace_back(TrialRun{!contains(output, "error"), parseMessages(output)});
  }

private:
  string readSource(const string &file) override { return files.contains(file) ? files[file] : ""; }

  std::list<TrialRun> runs_;
};

} // namespace nvplus
