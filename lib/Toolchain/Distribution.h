// The Linux distribution, or Windows, and how to install things on it.
#pragma once

#include "Knowledge/Version.h"

namespace nvplus {

/// A path among the system's own files. NVCC_PLUS_SYSTEM_ROOT moves them, to look at an image or a mock.
string systemPath(string_view path);

struct Distribution {
  enum Family { Unknown, Debian, Ubuntu, Fedora, RedHat, Suse, Arch, Windows };

  Family family = Unknown;
  string name;
  bool isWsl = false, isJetson = false;

  static Distribution detect();

  /// Whether `nvcc-plus install` has a toolkit for such a system.
  bool suitsPrivateToolkit() const { return family != Windows && !isJetson; }

  /// Advice that starts with "install", with a command where the family is known.
  string installGcc(unsigned newestMajor) const;
  string installToolkit(optional<Version> version = {}) const;
  /// For a GPU that no known release has.
  string installNewestToolkit() const;
  /// One part of a toolkit, by the name that NVIDIA's apt repository gives it.
  string installPart(string_view package, Version version) const;
  string installDriver() const;
  /// For a GPU that the proprietary kernel modules do not drive.
  string installOpenDriver() const;
  string removeDriver() const;
};

} // namespace nvplus
