#include "Overlap/HostDraft.h"

#include "Platform/Files.h"

namespace nvplus {

/// Debug information would state the data's size, and other flags write files, or name them in the object.
static bool suitsDraft(string_view flag) {
  if (startsWithAny(flag, {"-Wa,", "-Wp,", "-mcmodel", "-mlarge-data"}))
    return false;
  return isOneOf(flag, {"-c", "-x", "-o", "-w", "-pthread", "-pedantic", "-fPIC", "-fpic", "-fPIE", "-fpie", "-fopenmp",
                        "-fexceptions", "-fno-strict-aliasing", "-fno-omit-frame-pointer", "-ffast-math"}) ||
         startsWithAny(flag, {"-D", "-U", "-I", "-isystem", "-O", "-W", "-m", "-std=", "-fvisibility"});
}

optional<HostDraft> HostDraft::of(const NvccSteps &listed, const string &filePrefix) {
  const Words &frontEnd = listed.first(NvccStep::FrontEnd).words;
  if (!contains(join(frontEnd), " --gnu_version=") || has(frontEnd, "--clang"))
    return {};
  HostDraft draft;
  draft.assemblyFile_ = filePrefix + "draft.s";
  draft.hostCompile_ = listed.first(NvccStep::HostCompile).words;
  for (const string &word : draft.hostCompile_) {
    if (word.starts_with('@') || (word.starts_with('-') && !suitsDraft(word)))
      return {};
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

Words HostDraft::translation() {
  emptyEmbedding_ = readFile(embeddingFile_).value_or("");
  Words words = hostCompile_;
  words.back() = assemblyFile_;
  words.emplace_back("-S");
  return words;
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
