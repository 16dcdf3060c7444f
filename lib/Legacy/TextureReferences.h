// Texture and surface references, over objects. The front end still turns them into PTX's `.texref` and `.surfref`,
// which the runtime can no longer bind. We make each a constant that holds an object, and the headers in `textures/`
// keep that constant up to date.
#pragma once

#include "Legacy/OverlayParts.h"

namespace nvplus {

/// Only a file that has failed without the references gets them, since programs now use their names for other things.
inline constexpr string_view textureReferencesMacro = "NVCC_PLUS_TEXTURE_REFERENCES";

Cache::Files textureHeaders();

/// The types, and the functions that CUDA 12 has no other form of.
bool isNameOfTextureReferences(string_view name);
bool errorAsksForTextureReferences(string_view errorText);

/// `stubs` is the host code that cicc wrote with it.
string withObjectsForReferences(string_view ptx, string_view stubs);

} // namespace nvplus
