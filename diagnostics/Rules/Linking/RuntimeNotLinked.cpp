// An undefined symbol that the runtime of a language or of the C library defines.
#include "Advice/Cures.h"
#include "Advice/Edits.h"

namespace nvplus {

static bool startsWithPrefix(string_view symbol, string_view prefix) { return symbol.starts_with(prefix); }

/// As `log10f` is of `log`, and `logger` is not.
static bool isVariantOf(string_view symbol, string_view function) {
  return consume(symbol, function) && isOneOf(symbol, {"", "f", "l", "2", "2f", "10", "10f", "h", "hf"});
}

namespace {

struct Runtime {
  string_view title;
  /// How its symbols start, with spaces between them.
  string_view prefixes;
  string_view flag;
  string_view otherWay;
  bool (*fits)(string_view symbol, string_view prefix) = startsWithPrefix;
};

// Sources: the symbols that these libraries export.
constexpr Runtime runtimes[] = {
    {"LLVM's OpenMP runtime, which code from clang calls", "__kmpc_", "-lomp",
     "compile and link with the same compiler; `-ccbin` chooses nvcc's"},
    {"the OpenMP runtime", "GOMP_ omp_get_ omp_set_", "-lgomp", "link with `-fopenmp` too"},
    {"the C++ runtime", "std:: __gxx_personality __cxa_guard __cxa_begin __cxa_throw __cxa_allocate operator vtable",
     "-lstdc++", "link with g++ or nvcc, and not with gcc or ld"},
    {"the threads library", "pthread_ sem_", "-lpthread"},
    {"the loader's library", "dlopen dlsym dlclose dlerror dlvsym", "-ldl"},
    {"the mathematics library", "sqrt pow exp log sin cos tan atan floor ceil round fmod fmax fmin erf", "-lm", "",
     isVariantOf},
    {"the real-time library", "shm_open shm_unlink clock_gettime", "-lrt"}};

} // namespace

static const Runtime *runtimeOf(const string &symbol) {
  // A class or operator of the user's is no part of a runtime.
  if (startsWithAny(symbol, {"vtable", "operator"}) &&
      !containsAny(symbol, {"__cxxabiv1", "for std::", "operator new", "operator delete"}))
    return nullptr;
  for (const Runtime &runtime : runtimes)
    for (const string &prefix : split(runtime.prefixes, ' '))
      if (runtime.fits(symbol, prefix))
        return &runtime;
  return nullptr;
}

static void explainOlderRuntime(Case &c, const string &symbol) {
  const bool isOfC = contains(symbol, "@GLIBC_");
  c.guess("NV0410",
          fmt::format("the link takes an older {} library than the one that a part of it was built with",
                      isOfC ? "C" : "C++"),
          "`-Wl,--trace` shows the libraries that are taken");
  c.advise("link with the newest compiler that built any part, and do not mix conda's compilers or libraries with the "
           "system's");
}

void runtimeNotLinked(Case &c) {
  const auto *missing = c.fact<UndefinedSymbol>();
  if (!missing || c.isFromMicrosoftLinker())
    return;
  if (containsAny(missing->symbol, {"@GLIBC", "@CXXABI"}))
    return explainOlderRuntime(c, missing->symbol);
  const Runtime *runtime = runtimeOf(missing->symbol);
  if (!runtime)
    return;
  const Change linking{{string(runtime->flag)}};
  offerLinkFlags(c, linking.added);
  const Verdict verdict = c.test(linking);
  if (runtime->flag == "-lstdc++" && verdict != Verdict::Cleared) {
    // Without that runtime, the most basic symbols are missing too.
    const vector<const UndefinedSymbol *> all = c.factsOfRun<UndefinedSymbol>();
    const auto isBasic = [](const UndefinedSymbol *each) {
      return startsWithAny(each->symbol,
                           {"__gxx_personality", "__cxa_guard", "operator new", "std::ios_base::Init", "std::cout"});
    };
    if (verdict == Verdict::Persists || std::none_of(all.begin(), all.end(), isBasic))
      return explainOlderRuntime(c, missing->symbol);
  }
  if (verdict == Verdict::Persists)
    return;
  reportIfCured(c, linking, "NV0410", fmt::format("the link lacks {}", runtime->title), "link it");
  c.suggest({.text = fmt::format("link with `{}`", runtime->flag), .change = linking});
  if (!runtime->otherWay.empty())
    c.advise(fmt::format("or {}", runtime->otherWay));
}

} // namespace nvplus
