#include "Repairs/RemovedNames.h"

#include "Legacy/Overlay.h"
#include "Legacy/TorchOverlay.h"
#include "Platform/SearchPath.h"

namespace nvplus {

/// The first of the command's include folders, and then of the compiler's own, that has the header.
static string includeFolderWith(string_view header, const Invocation &invocation) {
  Words folders = invocation.values(Opt::IncludePath);
  append(folders, invocation.values(Opt::SystemInclude));
  // gcc also takes a folder that is attached to the option.
  for (string_view word : invocation.commandLine())
    if (consume(word, "-isystem") && !word.empty())
      folders.emplace_back(word);
  for (const char *name : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
    append(folders, splitFolders(variable(name)));
  append(folders, {"/usr/local/include", "/usr/include"});
  const auto found = std::ranges::find_if(folders, [&](const string &each) { return exists(joinPath(each, header)); });
  return found == folders.end() ? "" : absolutePath(*found);
}

string toolkitHeadersOf(const Plan &plan, const Invocation &invocation) {
  return plan.request.directCompiler.empty() ? plan.toolchain.headerFolder
                                             : includeFolderWith("driver_types.h", invocation);
}

string torchHeadersOf(const Invocation &invocation) { return includeFolderWith("ATen/ATen.h", invocation); }

static void addOverlay(const optional<LegacyOverlay> &overlay, Effect &effect) {
  if (!overlay) {
    effect.obstacle = nowhereToWrite;
    return;
  }
  effect.added.push_back("-I" + overlay->folder);
  append(effect.privateFiles, overlay->files);
}

bool bringBackCudaNames(const Plan &plan, const Invocation &invocation, WhichNames which, Effect &effect) {
  const string headers = toolkitHeadersOf(plan, invocation);
  if (headers.empty())
    return false;
  addOverlay(provideLegacyOverlay(headers, *plan.cache), effect);
  if (which == ExactNames)
    effect.added.push_back(fmt::format("-D{}", exactNamesMacro));
  // Thrust and CUB lay in the toolkit's include folder until CUDA 13.
  if (!plan.request.directCompiler.empty() && isFolder(joinPath(headers, "cccl")))
    append(effect.added, {"-idirafter", joinPath(headers, "cccl")});
  return true;
}

bool bringBackTorchNames(const Plan &plan, Effect &effect) {
  const string headers = torchHeadersOf(plan.invocation);
  if (headers.empty())
    return false;
  addOverlay(provideTorchOverlay(headers, *plan.cache), effect);
  return true;
}

} // namespace nvplus
