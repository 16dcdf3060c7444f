#include "Views/Stretches.h"

#include "Platform/Files.h"
#include "Syntax/Scanner.h"
#include "Views/Intrinsics.h"

#include <map>

namespace nvplus {

namespace {
/// One time that a file is read.
struct Inclusion {
  string_view file;
  bool isTroubled = false;
  /// It has what the front end rewrites: a kernel, a launch, a device variable, function or lambda.
  bool needsFrontEnd = false;
  /// It has functions for both sides, which the front end only prints.
  bool hasSharedFunctions = false;
};

/// The text from one change of file to the next.
struct Segment {
  size_t begin = 0, inclusion = 0;
  bool startsAtFileScope = false;
  string site;
};

class Segmenter {
public:
  explicit Segmenter(const Words &troubled) : troubled_(troubled) {}

  void read(string_view text);
  bool isHostCode(const Segment &segment) const;

  vector<Inclusion> inclusions = {{.needsFrontEnd = true}};
  vector<Segment> segments = {{}};

private:
  Inclusion &current() { return inclusions[open_.back()]; }
  void takeMarker(const Lexeme &marker, const Scanner &scanner);
  void takeSymbol(char symbol);
  void takeName(string_view name);
  void endSpecifiers();

  const Words &troubled_;
  vector<size_t> open_ = {0};
  int depth_ = 0, anglesInRow_ = 0;
  Lexeme previous_ = {Lexeme::Symbol, ";"};
  /// The depth around the attribute that is open.
  optional<int> attributeDepth_;
  bool sawHost_ = false, sawDevice_ = false, followsCapture_ = false;
};
} // namespace

void Segmenter::takeMarker(const Lexeme &marker, const Scanner &scanner) {
  string site;
  if (scanner.marker().entersFile) {
    site = fmt::format("{}:{}", fileName(current().file), scanner.lineOfMarker());
    open_.push_back(inclusions.size());
    inclusions.push_back({scanner.marker().file});
  } else if (scanner.marker().leavesFile && open_.size() > 1) {
    site = fmt::format("after {}", fileName(current().file));
    open_.pop_back();
  }
  // An overlay's header takes the original's name in a second marker.
  current().isTroubled |= has(troubled_, scanner.marker().file);
  if (!site.empty())
    segments.push_back({marker.offset, open_.back(), depth_ == 0 && (previous_.is(';') || previous_.is('}')), site});
}

void Segmenter::endSpecifiers() {
  if (sawDevice_)
    (sawHost_ ? current().hasSharedFunctions : current().needsFrontEnd) = true;
  sawHost_ = sawDevice_ = false;
}

void Segmenter::takeSymbol(char symbol) {
  if (symbol == '(' || symbol == '{')
    ++depth_;
  else if (symbol == ')' || symbol == '}')
    --depth_;
  if (attributeDepth_ >= depth_)
    attributeDepth_.reset();
  if (symbol == ';' || symbol == '{')
    endSpecifiers();
  if (symbol != '<' || previous_.text == "operator")
    anglesInRow_ = 0;
  else
    anglesInRow_ = previous_.is('<') ? anglesInRow_ + 1 : 1;
  const bool declaresReference = symbol == '<' && isOneOf(previous_.text, {"texture", "surface"});
  current().needsFrontEnd |= anglesInRow_ == 3 || declaresReference;
}

void Segmenter::takeName(string_view name) {
  if (name == "__attribute__" || name == "__attribute") {
    followsCapture_ = previous_.is(']');
    attributeDepth_ = attributeDepth_.value_or(depth_);
  } else if (!attributeDepth_) {
    current().needsFrontEnd |= name.starts_with("__nv_");
  } else if (name == "host" || name == "device") {
    (name == "host" ? sawHost_ : sawDevice_) = true;
    current().hasSharedFunctions = true;
    current().needsFrontEnd |= followsCapture_;
  } else {
    current().needsFrontEnd |=
        isOneOf(name, {"global", "shared", "constant", "managed", "launch_bounds", "cudart_builtin"}) ||
        name.starts_with("device_builtin");
  }
}

void Segmenter::read(string_view text) {
  Scanner scanner(text);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (lexeme.kind == Lexeme::Marker)
      takeMarker(lexeme, scanner);
    else if (lexeme.kind == Lexeme::Symbol)
      takeSymbol(lexeme.text[0]);
    else if (lexeme.kind == Lexeme::Name)
      takeName(lexeme.text);
    if (lexeme.isCode())
      previous_ = lexeme;
  }
}

bool Segmenter::isHostCode(const Segment &segment) const {
  const Inclusion &inclusion = inclusions[segment.inclusion];
  if (inclusion.needsFrontEnd || isIntrinsicsHeader(inclusion.file))
    return false;
  return inclusion.isTroubled || (!inclusion.hasSharedFunctions && !isToolkitHeader(inclusion.file));
}

/// Debian has the toolkit's headers in /usr/include, and projects bring their own Thrust. So each part of the toolkit
/// is known by a file that it always has.
static bool liesInToolkit(string_view path) {
  static constexpr std::pair<string_view, string_view> parts[] = {
      {"/cuda_", "cuda_runtime.h"},       {"/crt/", "crt/host_config.h"},   {"/nv/", "nv/target"},
      {"/cuda/std/", "cuda/std/version"}, {"/thrust/", "thrust/version.h"}, {"/cub/", "cub/cub.cuh"},
      {"/cccl/", "cccl/cuda/std/version"}};
  for (const auto &[start, landmark] : parts)
    for (size_t at = path.find(start); at != npos; at = path.find(start, at + 1))
      if (exists(joinPath(path.substr(0, at + 1), landmark)))
        return true;
  return false;
}

bool isToolkitHeader(string_view path) {
  static std::map<string, bool, std::less<>> answers; // a file is asked about at each of its many segments
  if (const auto known = answers.find(path); known != answers.end())
    return known->second;
  return answers[string(path)] = liesInToolkit(joinPath(".", path));
}

vector<Stretch> findStretches(string_view preprocessed, const Words &troubled, const FileFilter &isWanted) {
  Segmenter segmenter(troubled);
  segmenter.read(preprocessed);
  for (Inclusion &inclusion : segmenter.inclusions)
    inclusion.needsFrontEnd |= isWanted && !isWanted(inclusion.file);
  const vector<Segment> &segments = segmenter.segments;

  vector<Stretch> stretches;
  std::map<string, unsigned> visits;
  for (size_t first = 0; first < segments.size(); ++first) {
    if (!segments[first].startsAtFileScope || !segmenter.isHostCode(segments[first]))
      continue;
    size_t end = first;
    for (size_t next = first + 1; next < segments.size() && segmenter.isHostCode(segments[next - 1]); ++next)
      if (segments[next].startsAtFileScope)
        end = next;
    if (end == first)
      continue;
    const Segment &start = segments[first];
    const string_view marker = before(preprocessed.substr(start.begin), "\n");
    stretches.push_back({start.begin, segments[end].begin, fmt::format("{} {}", start.site, ++visits[start.site]),
                         LineMarker::parse(marker).value_or(LineMarker()), start.begin + marker.size()});
    first = end - 1;
  }
  return stretches;
}

} // namespace nvplus
