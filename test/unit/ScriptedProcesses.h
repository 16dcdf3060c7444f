// Processes that never start: each call gets the next result of a script.
#pragma once

#include "Platform/Interruption.h"
#include "Platform/Processes.h"

#include <deque>

namespace nvplus {

class ScriptedProcesses : public Processes {
public:
  /// It may throw, as a real start can.
  using Result = std::function<Captured()>;

  void then(int status, const string &output = "") {
    script.emplace_back([=] { return Captured{{status}, output}; });
  }

  Exit run(const Command &command, const Child::Streams & /*streams*/, const OutputSink &sink) override {
    const Captured result = next(command);
    sink(result.output);
    return result.exit;
  }
  vector<Captured> capture(vector<Command> commands, Duration /*limit*/) override {
    vector<Captured> results;
    results.reserve(commands.size());
    for (const Command &command : commands)
      results.push_back(next(command));
    return results;
  }

  std::deque<Result> script;
  Words commands;

private:
  Captured next(const Command &command) {
    commands.push_back(join(command.words));
    if (script.empty())
      throw std::logic_error("the script has no result for " + commands.back());
    const Result result = script.front();
    script.pop_front();
    return result();
  }
};

} // namespace nvplus
