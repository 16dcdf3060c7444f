#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Saves work, and guards nothing: if the lock cannot be had within a minute, its owner goes on without it.
class FileLock {
public:
  explicit FileLock(string path);
  ~FileLock();
  FileLock(const FileLock &) = delete;
  FileLock &operator=(const FileLock &) = delete;

private:
  string path_;
  int descriptor_;
};

} // namespace nvplus
