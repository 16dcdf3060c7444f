#include "Legacy/TextureReferences.h"

#include "Syntax/Editing.h"
#include "Syntax/Scanner.h"

#include <map>

namespace nvplus {

static constexpr string_view embeddedTextureHeaders =
#include "texture-headers.inc"
    ;

Cache::Files textureHeaders() { return embeddedHeaders(embeddedTextureHeaders); }

bool isNameOfTextureReferences(string_view name) {
  return embeddedHeaderThatSupplies(embeddedTextureHeaders, name).ends_with("/references.h");
}

bool errorAsksForTextureReferences(string_view errorText) {
  // These two are also words that people give to their own variables.
  for (const string_view type : {"texture", "surface"})
    if (errorText == fmt::format("{} is not a template", type) ||
        errorText == fmt::format("the global scope has no \"{}\"", type))
      return true;
  return containsAny(errorText, {"textureReference", "surfaceReference", "cudaBindTexture", "cudaUnbindTexture",
                                 "cudaBindSurfaceToArray", "cudaGetTextureAlignmentOffset", "cudaGetTextureReference",
                                 "cudaGetSurfaceReference"});
}

namespace {
/// A function loads each object that it names at its start. ptxas moves such a load to where it is needed.
class PtxEditor {
public:
  explicit PtxEditor(string_view ptx) : ptx_(ptx) {}

  string edited(string_view stubs) {
    constexpr string_view registration = "__text_var(";
    for (string_view rest = after(stubs, registration); !rest.empty(); rest = after(rest, registration))
      references_.emplace(before(rest, ","), false);
    Scanner scanner(ptx_, Scanner::Source);
    Lexeme previous;
    for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
      if (lexeme.is('{') && depth_++ == 0)
        bodyStart_ = lexeme.end();
      else if (lexeme.is('}') && --depth_ == 0)
        finishBody();
      else if (depth_ == 0 && previous.is('.') && isOneOf(lexeme.text, {"texref", "surfref"}))
        declare(lexeme, scanner.next());
      else if (depth_ > 0 && (previous.is('[') || previous.is(',')) && references_.contains(lexeme.text))
        use(lexeme);
      previous = lexeme;
    }
    declareTheRest();
    return spliced(ptx_, std::move(splices_));
  }

private:
  static constexpr string_view constant = ".const .align 8 .u64";

  static string registerFor(string_view reference) { return fmt::format("%object_{}", reference); }

  void declare(const Lexeme &type, const Lexeme &name) {
    references_[name.text] = true;
    splices_.push_back({ptx_.rfind(".global", type.offset), type.end(), string(constant)});
  }

  /// cicc leaves out a reference that it sees no read of. The program may still bind it, or name it in PTX of its own.
  void declareTheRest() {
    const size_t afterHeader = ptx_.size() - after(after(ptx_, ".address_size"), "\n").size();
    for (const auto &[name, isDeclared] : references_)
      if (!isDeclared)
        splices_.push_back({afterHeader, afterHeader, fmt::format("{} {};\n", constant, name)});
  }

  void use(const Lexeme &name) {
    addOnce(usedInBody_, string(name.text));
    splices_.push_back({name.offset, name.end(), registerFor(name.text)});
  }

  void finishBody() {
    string loads;
    for (const string &reference : usedInBody_)
      loads += fmt::format("\n\t.reg .b64 {0};\n\tld.const.u64 {0}, [{1}];", registerFor(reference), reference);
    splices_.push_back({bodyStart_, bodyStart_, loads});
    usedInBody_.clear();
  }

  string_view ptx_;
  /// Each with whether the PTX declares it.
  std::map<string_view, bool> references_;
  Words usedInBody_;
  vector<Splice> splices_;
  size_t depth_ = 0, bodyStart_ = 0;
};
} // namespace

string withObjectsForReferences(string_view ptx, string_view stubs) { return PtxEditor(ptx).edited(stubs); }

} // namespace nvplus
