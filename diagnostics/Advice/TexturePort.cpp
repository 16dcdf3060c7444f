#include "Advice/TexturePort.h"

#include "Support/Pattern.h"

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

namespace {
/// The arguments of a call that stand before the reference, and after it.
struct CallForReference {
  Words before, after;
};
} // namespace

/// The file's first call of this function for the reference. The C forms take it and the format by their addresses.
static optional<CallForReference> callFor(const string &name, string_view function, Tokens file) {
  for (size_t at = findTokens(file, {function, "("}); at != npos; at = findTokens(file, {function, "("}, at + 1)) {
    Words arguments = spellingsOf(argumentsOfCall(file.subspan(at), function).value_or(vector<Tokens>()));
    const auto found =
        std::ranges::find_if(arguments, [&](const string &each) { return each == name || each == "&" + name; });
    if (found == arguments.end() || found + 1 == arguments.end())
      continue;
    CallForReference call{{arguments.begin(), found}, {found + 1, arguments.end()}};
    if (found->starts_with('&') && call.after.size() > 1)
      call.after[1] = "*(" + call.after[1] + ")";
    return call;
  }
  return {};
}

static string describeResource(string_view type, string_view member, const Words &values) {
  return fmt::format("cudaResourceDesc resource = {{cudaResourceType{}}}; resource.res.{} = {{{}}};", type, member,
                     join(values, ", "));
}

/// `given` has the pointer, and perhaps a format and a size. Words in capitals are left for the user.
static string describeLinear(const Words &given, const string &ownFormat) {
  string format = ownFormat, size = "BYTES";
  if (given.size() > 2) {
    format = given[1];
    size = "size_t(" + given[2] + ")";
  } else if (given.size() == 2 && containsAny(toLower(given[1]), {"desc", "format"})) {
    format = given[1];
  } else if (given.size() == 2 && !search(toLower(given[1]), "size|byte|^[0-9]").empty()) {
    size = "size_t(" + given[1] + ")";
  } else if (given.size() == 2) {
    format = "FORMAT";
  }
  return describeResource("Linear", "linear", {"(void *)(" + given[0] + ")", format, size});
}

/// The statements that describe what it is bound to, with the user's own arguments where the file shows them.
static string resourceOf(const DeclaredReference &reference, Tokens file) {
  const string &name = reference.name, ownFormat = fmt::format("cudaCreateChannelDesc<{}>()", reference.texel);
  if (const optional<CallForReference> call = callFor(name, "cudaBindTexture2D", file);
      call && call->after.size() >= 4) {
    const Words &given = call->after;
    Words values = {"(void *)(" + given[0] + ")", given.size() > 4 ? given[1] : ownFormat};
    for (auto size = given.end() - 3; size != given.end(); ++size)
      values.push_back("size_t(" + *size + ")");
    return describeResource("Pitch2D", "pitch2D", values);
  }
  if (const optional<CallForReference> call = callFor(name, "cudaBindTextureToMipmappedArray", file))
    return describeResource("MipmappedArray", "mipmap", {call->after[0]});
  for (const string_view function : {"cudaBindTextureToArray", "cudaBindSurfaceToArray"})
    if (const optional<CallForReference> call = callFor(name, function, file))
      return describeResource("Array", "array", {call->after[0]});
  if (const optional<CallForReference> call = callFor(name, "cudaBindTexture", file))
    return describeLinear(call->after, ownFormat);
  if (callFor(name, "tex1Dfetch", file))
    return describeLinear({"POINTER"}, ownFormat);
  return describeResource("Array", "array", {"ARRAY"});
}

static bool isBoundWithOffset(const string &name, Tokens file) {
  return std::ranges::any_of(Words{"cudaBindTexture", "cudaBindTexture2D"}, [&](const string &function) {
    const optional<CallForReference> call = callFor(name, function, file);
    return call && !call->before.empty() && !isOneOf(call->before[0], {"0", "NULL", "nullptr"});
  });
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

static string fetchedTypeOf(const DeclaredReference &reference, Context &context) {
  if (reference.readMode == "cudaReadModeElementType")
    return reference.texel;
  const Words texel = search(resolveAlias(context, reference.texel), "^(u|unsigned |signed )?(char|short)([124]?)$");
  return reference.readMode == "cudaReadModeNormalizedFloat" && !texel.empty() ? "float" + texel[3] : "RESULT";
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
  const string alignment =
      isBoundWithOffset(name, file)
          ? "; an object reports no offset, so round its pointer down to `textureAlignment` yourself"
          : "";
  const string fetch = contains(resource, "TypeLinear") ? "tex1Dfetch" : "tex" + reference->shape;
  c.advise(fmt::format("for that port, pass `{0}` to each kernel that reads it, and read it with `{1}<{2}>({0}, ...)`; "
                       "what was set in `{0}` is set in `sampler`, before the object is made; call "
                       "`cudaDestroyTextureObject` once its kernels have ended{3}",
                       name, fetch, fetchedTypeOf(*reference, c.context), alignment),
           Claim::Placeholders);
  return true;
}

} // namespace nvplus
