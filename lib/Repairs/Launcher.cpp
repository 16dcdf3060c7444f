// Puts a compiler cache behind us, and words the command so that the cache knows it again in another checkout.
#include "Repairs/Repair.h"
#include "Toolchain/Checkout.h"

namespace nvplus {

/// Build tools read what their tests of the compiler print, and the files that those leave.
static bool isWorthCaching(const Invocation &invocation) {
  const Words inputs = invocation.inputs();
  return invocation.hasAny({Opt::Compile, Opt::DeviceC}) && std::ranges::count_if(inputs, isSourceFile) == 1 &&
         !invocation.hasAny({Opt::Verbose, Opt::Dryrun, Opt::Keep, Opt::SaveTemps}) && !invocation.readsStandardInput();
}

/// Nothing if the argument is fine as it is.
static optional<Words> portableForm(const Argument &argument, const Checkout &checkout) {
  // PyTorch spells these out, and the caches know only the short names.
  if (argument.is(Opt::GenerateDependenciesWithCompile) && argument.words[0] != "-MD")
    return Words{"-MD"};
  if (argument.is(Opt::DependencyOutput) && argument.words[0].starts_with("--"))
    return Words{"-MF", argument.value};
  const bool namesFolder = argument.is(Opt::IncludePath) || argument.is(Opt::SystemInclude);
  const bool isSource = argument.isInput() && isSourceFile(argument.words[0]);
  const string &path = isSource ? argument.words[0] : argument.value;
  const optional<string> relative = namesFolder || isSource ? checkout.relativePathOf(path) : std::nullopt;
  if (!relative || contains(path, ",") || !argument.words.back().ends_with(path))
    return {};
  Words words = argument.words;
  words.back().replace(words.back().size() - path.size(), path.size(), *relative);
  return words;
}

static optional<Effect> putCacheBehind(const Plan &plan) {
  const Request &request = plan.request;
  const string &cache = request.compilerCache.empty() ? request.launcher : request.compilerCache;
  const bool isForNvcc = request.directCompiler.empty();
  // No cache would see what we do to the PTX.
  const bool editsPtx = isForNvcc && plan.program != request.toolkit.nvcc;
  if (request.launcher.empty() || !request.resources || editsPtx || !isWorthCaching(plan.invocation))
    return {};
  Effect effect{.reason = fmt::format("{} is to run the compiler", fileName(cache)), .compilerCache = cache};
  const Checkout checkout = Checkout::ofBuild();
  const vector<Argument> &arguments = plan.invocation.arguments();
  for (size_t index = 0; index < arguments.size(); ++index)
    if (const optional<Words> words = portableForm(arguments[index], checkout))
      effect.replacements[index] = *words;
  if (fileName(cache) == "ccache") {
    effect.environment["CCACHE_NOHASHDIR"] = "1";
  } else if (const optional<string> lister =
                 isForNvcc ? plan.cache->provideLinkToSelf(string(listerName)) : std::nullopt) {
    effect.program = *lister;
    effect.privateFiles = {*lister};
    effect.environment = {{listedNvccVariable, plan.program}, {checkoutVariable, checkout.root}};
  }
  return effect;
}

const Repair launcherRepair = {
    .name = "launcher", .forNvcc = putCacheBehind, .forHostCompiler = putCacheBehind, .isOnRequest = true};

} // namespace nvplus
