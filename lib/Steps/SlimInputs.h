// The repair `slim` at work between nvcc's steps: it changes what the front ends read, and checks what they write.
#pragma once

#include "Steps/NvccSteps.h"
#include "Views/Slimming.h"

#include <memory>

namespace nvplus {

struct SlimSettings {
  /// An include folder counts as a library once it brings this much text. The others keep all their warnings.
  size_t smallestLibrary = 0;
};

/// Picks the files of a preprocessed text that belong to libraries. `preprocessor` is the command that wrote it.
FileFilter librariesIn(string_view preprocessed, const Words &preprocessor, SlimSettings settings);

class SlimInputs {
public:
  SlimInputs(const NvccSteps &listed, SlimSettings settings) : listed_(listed), settings_(settings) {}

  /// Before a front end starts.
  void prepare(const NvccStep &frontEnd);
  /// After it has succeeded with these messages: whether the result is the one that the whole text would give.
  bool accept(const NvccStep &frontEnd, string_view messages) const;
  bool hasChangedAny() const { return !changed_.empty(); }
  /// Gives the front ends their whole text again.
  void undo();

private:
  struct Input {
    string text;
    std::unique_ptr<SlimView> view;
  };

  const NvccSteps &listed_;
  SlimSettings settings_;
  /// By their paths.
  std::map<string, Input> changed_;
};

} // namespace nvplus
