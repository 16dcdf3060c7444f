// A program to run, and how it ended.
#pragma once

#include "Support/Text.h"

#include <functional>
#include <map>

namespace nvplus {

struct Command {
  Words words; ///< the first is the program's path
  /// Changes to our own environment. An empty value removes the variable.
  std::map<string, string> environment;
  /// If set, this is what runs, and the first word is only the name that it is told.
  string program;
  /// If there are any, it can write below these folders alone.
  Words writableFolders;
  bool outlivesUs = false;
  /// It has been told to, on a system whose programs have another encoding.
  bool writesUtf8 = false;
};

/// Gets output as it comes, and empty text when the output pauses.
using OutputSink = std::function<void(string_view)>;

struct Exit {
  int status = 0;
  int signal = 0; ///< the signal that ended it, or 0
  bool timedOut = false;
  /// It was sent Ctrl-C or one of its kin, whatever it made of that.
  bool wasToldToEnd = false;

  bool succeeded() const { return status == 0 && signal == 0; }
};

} // namespace nvplus
