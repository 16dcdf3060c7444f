#include "Advice/TexturePort.h"

namespace nvplus {

namespace {
struct DeclaredReference {
  string name, texel;
  /// `2D`, `CubemapLayered` and so on, as in the names of the functions that read it.
  string shape = "1D";
  string readMode = "cudaReadModeElementType";
  /// The constructor's: normalized coordinates, the filter and the address mode.
  Words settings;
};
} // namespace

static Words spellingsOf(const vector<Tokens> &pieces) {
  Words words;
  for (const Tokens piece : pieces)
    words.push_back(spellingOf(piece));
  return words;
}

static optional<DeclaredReference> referenceDeclaredIn(Tokens line, const string &kind) {
  const size_t start = findTokens(line, {kind, "<"});
  const size_t end = start == npos ? npos : closerOf(line, start + 1);
  if (end == npos || end + 1 >= line.size() || line[end + 1].kind != Lexeme::Name || hasToken(line, "typedef"))
    return {};
  const Words arguments = spellingsOf(splitAtCommas(line.subspan(start + 2, end - start - 2)));
  if (arguments.empty())
    return {};
  DeclaredReference reference{line[end + 1].text, arguments[0]};
  if (arguments.size() > 1)
    reference.shape = isOneOf(arguments[1], {"1", "2", "3"}) ? arguments[1] + "D" : string(after(arguments[1], "Type"));
  if (arguments.size() > 2)
    reference.readMode = arguments[2];
  reference.settings = spellingsOf(argumentsOfCall(line, reference.name).value_or(vector<Tokens>()));
  return reference.shape.empty() ? std::nullopt : optional(reference);
}

/// The arguments after the reference, in the file's first call of this function for it.
static optional<Words> argumentsAfter(const string &name, string_view function, Tokens file) {
  for (size_t at = findTokens(file, {function, "("}); at != npos; at = findTokens(file, {function, "("}, at + 1)) {
    const Words arguments = spellingsOf(argumentsOfCall(file.subspan(at), function).value_or(vector<Tokens>()));
    if (const auto found = std::ranges::find(arguments, name); found != arguments.end())
      return Words(found + 1, arguments.end());
  }
  return {};
}

/// The statements that describe what it is bound to, with the user's own arguments where the file shows them.
static string resourceOf(const DeclaredReference &reference, Tokens file) {
  const string &name = reference.name, ownFormat = fmt::format("cudaCreateChannelDesc<{}>()", reference.texel);
  const auto describe = [](string_view type, string_view member, const Words &values) {
    return fmt::format("cudaResourceDesc resource = {{cudaResourceType{}}}; resource.res.{} = {{{}}};", type, member,
                       join(values, ", "));
  };
  if (const optional<Words> given = argumentsAfter(name, "cudaBindTexture2D", file); given && given->size() >= 4) {
    Words values = {"(void *)(" + given->front() + ")", given->size() > 4 ? (*given)[1] : ownFormat};
    for (auto size = given->end() - 3; size != given->end(); ++size)
      values.push_back("size_t(" + *size + ")");
    return describe("Pitch2D", "pitch2D", values);
  }
  if (const optional<Words> given = argumentsAfter(name, "cudaBindTextureToMipmappedArray", file);
      given && !given->empty())
    return describe("MipmappedArray", "mipmap", {given->front()});
  for (const string_view function : {"cudaBindTextureToArray", "cudaBindSurfaceToArray"})
    if (const optional<Words> given = argumentsAfter(name, function, file); given && !given->empty())
      return describe("Array", "array", {given->front()});
  const Words given = argumentsAfter(name, "cudaBindTexture", file).value_or(Words());
  if (given.empty() && !argumentsAfter(name, "tex1Dfetch", file))
    return describe("Array", "array", {"ARRAY"});
  // A second argument alone may be the format or the size.
  const bool hasSize = given.size() > 2 || (given.size() == 2 && !contains(toLower(given[1]), "desc"));
  return describe("Linear", "linear",
                  {"(void *)(" + (given.empty() ? "POINTER" : given[0]) + ")", given.size() > 2 ? given[1] : ownFormat,
                   hasSize ? "size_t(" + given.back() + ")" : "BYTES"});
}

/// A reference clamps unless it is told otherwise, and an object wraps.
static string samplerOf(const DeclaredReference &reference) {
  const Words &settings = reference.settings;
  string text = fmt::format(
      "cudaTextureDesc sampler = {{}}; for (auto &mode : sampler.addressMode) mode = {}; sampler.readMode = {};",
      settings.size() > 2 ? settings[2] : "cudaAddressModeClamp", reference.readMode);
  if (!settings.empty())
    text += fmt::format(" sampler.normalizedCoords = {};", settings[0]);
  if (settings.size() > 1)
    text += fmt::format(" sampler.filterMode = {};", settings[1]);
  return text;
}

static string fetchedTypeOf(const DeclaredReference &reference) {
  if (reference.readMode != "cudaReadModeNormalizedFloat")
    return reference.texel;
  const string channels = reference.texel.substr(reference.texel.size() - 1);
  return isOneOf(channels, {"1", "2", "4"}) ? "float" + channels : "float";
}

bool advisePortOfReference(Case &c, const string &kind) {
  const optional<DeclaredReference> reference = referenceDeclaredIn(c.line(), kind);
  if (!reference || reference->texel.empty())
    return false;
  const Tokens file = c.context.lineAt(c.place()).empty() ? Tokens() : c.context.sourceFile(c.place().file).tokens();
  const string &name = reference->name, resource = resourceOf(*reference, file);
  if (kind == "surface") {
    c.advise(fmt::format("or port `{0}` to a surface object: in place of its bind, write `{1} cudaSurfaceObject_t {0}; "
                         "cudaCreateSurfaceObject(&{0}, &resource);`, and pass `{0}` to each kernel that uses it",
                         name, resource),
             Claim::Placeholders);
    return true;
  }
  c.advise(
      fmt::format("or port `{0}` to a texture object: in place of its bind, write `{1} {2} cudaTextureObject_t {0}; "
                  "cudaCreateTextureObject(&{0}, &resource, &sampler, nullptr);`",
                  name, resource, samplerOf(*reference)),
      Claim::Placeholders);
  const string fetch = contains(resource, "TypeLinear") ? "tex1Dfetch" : "tex" + reference->shape;
  c.advise(fmt::format("for that port, pass `{0}` to each kernel that reads it, and read it with `{1}<{2}>({0}, ...)`; "
                       "what was set in `{0}` is set in `sampler`, before the object is made",
                       name, fetch, fetchedTypeOf(*reference)),
           Claim::Placeholders);
  return true;
}

} // namespace nvplus
