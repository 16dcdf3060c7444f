#include "Steps/HostDraft.h"

#include "Platform/Files.h"
#include "Views/GccStep.h"

namespace nvplus {

/// Debug information would state the data's size, and other flags write files, or name them in the object.
static bool suitsDraft(string_view flag) {
  if (startsWithAny(flag, {"-Wa,", "-Wp,", "-mcmodel", "-mlarge-data"}))
    return false;
  return isOneOf(flag, {"-c", "-x", "-o", "-w", "-pthread", "-pedantic", "-fPIC", "-fpic", "-fPIE", "-fpie", "-fopenmp",
                        "-fexceptions", "-fno-strict-aliasing", "-fno-omit-frame-pointer", "-ffast-math"}) ||
         startsWithAny(flag, {"-D", "-U", "-I", "-isystem", "-O", "-W", "-m", "-std=", "-fvisibility"});
}

optional<HostDraft> HostDraft::of(const NvccSteps &listed, const string &stem, const optional<ReuseSettings> &reuse) {
  const Words &frontEnd = listed.first(NvccStep::FrontEnd).words;
  if (!contains(join(frontEnd), " --gnu_version=") || has(frontEnd, "--clang"))
    return {};
  HostDraft draft;
  draft.stem_ = stem;
  draft.assemblyFile_ = stem + "-draft.s";
  draft.preprocessedFile_ = stem + "-draft.ii";
  draft.reuse_ = reuse;
  draft.hostCompile_ = listed.first(NvccStep::HostCompile).words;
  const bool hasOurHook = contains(wordAfter(draft.hostCompile_, "-wrapper"), hookName);
  for (const string &word : draft.hostCompile_) {
    const bool isKnown = suitsDraft(word) || (word == "-wrapper" && hasOurHook);
    if (word.starts_with('@') || (word.starts_with('-') && !isKnown))
      return {};
    // Several machines may share one cache.
    if (word.ends_with("=native"))
      draft.reuse_.reset();
    if (word.ends_with(".cudafe1.cpp"))
      draft.source_ = word;
  }
  for (const string &word : listed.first(NvccStep::Bundle).words) {
    if (word.starts_with("--embedded-fatbin="))
      draft.embeddingFile_ = after(word, "=");
    if (!word.starts_with("--image3="))
      draft.emptyBundle_.push_back(word);
  }
  const bool endsWithOutput = draft.hostCompile_.end()[-2] == "-o";
  return endsWithOutput && !draft.embeddingFile_.empty() ? optional(draft) : std::nullopt;
}

Words HostDraft::begin() {
  stage_ = Bundling;
  return emptyBundle_;
}

Words HostDraft::hostCompileUpTo(const string &phase, const string &output) const {
  Words words = hostCompile_;
  words.back() = output;
  words.push_back(phase);
  return words;
}

optional<Words> HostDraft::takeKeptOrTranslate(EndedJob &job, const ReuseSettings &reuse) {
  Words translation = hostCompileUpTo("-S", assemblyFile_);
  const optional<string> text = readFile(preprocessedFile_);
  kept_ = text ? std::make_shared<KeptDraft>(reuse, translation, *text, string(fileName(stem_))) : nullptr;
  const optional<Draft> draft = kept_ ? kept_->find() : std::nullopt;
  if (draft && writeInPlace(assemblyFile_, draft->assembly)) {
    job.errors = draft->messages;
    return {};
  }
  stage_ = Translating;
  return translation;
}

optional<Words> HostDraft::goOn(EndedJob &job) {
  if (stage_ == Bundling) {
    emptyEmbedding_ = readFile(embeddingFile_).value_or("");
    stage_ = reuse_ ? Preprocessing : Translating;
    return reuse_ ? hostCompileUpTo("-E", preprocessedFile_) : hostCompileUpTo("-S", assemblyFile_);
  }
  if (stage_ == Preprocessing && reuse_)
    return takeKeptOrTranslate(job, *reuse_);
  if (const optional<string> assembly = kept_ && job.output.empty() ? readFile(assemblyFile_) : std::nullopt)
    kept_->keep({*assembly, job.errors});
  return {};
}

optional<Words> HostDraft::complete() const {
  const optional<string> assembly =
      withDeviceCode(readFile(assemblyFile_).value_or(""), emptyEmbedding_, readFile(embeddingFile_).value_or(""));
  if (!assembly || !writeInPlace(assemblyFile_, *assembly))
    return {};
  Words words = hostCompile_;
  std::ranges::find(words, "-x")[1] = "assembler";
  std::ranges::replace(words, source_, assemblyFile_);
  return words;
}

namespace {
/// What fatbinary writes for the host compile: lines of `asm` with the data, and the C++ around them.
struct Embedding {
  string data, code;

  explicit Embedding(string_view text) {
    for (const string_view line : splitLines(text)) {
      if (line.starts_with("\".quad "))
        data.append(before(line.substr(1), "\\n")).append("\n");
      else if (!line.starts_with("extern const unsigned long long fatbinData["))
        code.append(line).append("\n");
    }
  }
};
} // namespace

optional<string> withDeviceCode(string_view assembly, string_view emptyEmbedding, string_view embedding) {
  const Embedding empty(emptyEmbedding), real(embedding);
  const size_t at = assembly.find(empty.data);
  if (empty.data.empty() || empty.code != real.code || at == npos || at != assembly.rfind(empty.data))
    return {};
  return string(assembly).replace(at, empty.data.size(), real.data);
}

} // namespace nvplus
