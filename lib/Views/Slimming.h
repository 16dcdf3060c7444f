// The slim view: the front ends get a numbered stand-in for each part of a host library that they do not need, and gcc
// gets the part itself.
#pragma once

#include "Views/RealText.h"
#include "Views/Unneeded.h"

namespace nvplus {

/// Each stand-in has this in it. A body's leaves it in the PTX, should device code call that function after all.
inline constexpr string_view slimStandIn = "__nvcc_plus_slim_";

enum class DeviceLink { None, Follows };

class SlimView {
public:
  /// `isLibrary` picks the files that may lose code.
  SlimView(string_view preprocessed, const FileFilter &isLibrary, DeviceLink link = DeviceLink::None);

  /// The bytes that the view leaves out; 0 if it is of no use, or not safe.
  size_t saving() const;
  /// The text for cicc, and the one for cudafe++.
  string forDevice() const;
  string forHost() const;
  /// What cudafe++ has printed, with the parts back in it. gcc is made to fail if they instantiate a kernel that the
  /// front end has not seen. Nothing unless each stand-in has come through once.
  optional<string> restored(string_view printed, HostWarnings warnings) const;
  /// Whether code that is left out may use what has this name in the code that stays.
  bool hidesUseOf(string_view name) const;

private:
  string_view textOf(const Unneeded &part) const { return text_.substr(part.begin, part.end - part.begin); }
  vector<LineMarker> placesOfParts() const;

  string_view text_;
  vector<OuterDeclaration> declarations_;
  vector<Unneeded> parts_;
};

} // namespace nvplus
