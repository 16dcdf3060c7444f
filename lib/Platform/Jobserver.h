// A client of the jobserver that GNU make and Ninja share with the commands that they run.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Tokens that it takes go back when it is destroyed.
class Jobserver {
public:
  /// Make this before opening any file: make closes its pipe for most commands and still names its
  /// descriptors in `MAKEFLAGS`, so that they could turn out to be our own.
  explicit Jobserver(string_view makeFlags);
  ~Jobserver() { release(); }
  Jobserver(const Jobserver &) = delete;
  Jobserver &operator=(const Jobserver &) = delete;

  /// Whether the build runs jobs in parallel by a jobserver, even one that is closed to us.
  bool isAnnounced() const { return announced_; }
  /// make 4.3 and older close it to most commands.
  bool isOpen() const { return !path_.empty(); }
  /// Takes tokens that are free right now until it holds `most`, and says how many it holds.
  size_t acquire(size_t most);
  void release();

private:
  bool announced_ = false;
  string path_;
  int descriptor_ = -1;
  string tokens_;
};

} // namespace nvplus
