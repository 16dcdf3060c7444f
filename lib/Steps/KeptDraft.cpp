#include "Steps/KeptDraft.h"

namespace nvplus {

/// It is as long as what it stands for, since mangled names state their length.
static constexpr string_view anyTemporaryName = "tmpxft_nvccplus_00000000";

/// The front end numbers all its temporaries in one row, those in kernels too. One of them is in the host's text.
static string withoutNumberOfTemporary(const string &text) {
  const string_view name = leadingIdentifier(after(text, "__nv_cudaEntityRegisterCallback( void **"));
  return name.empty() ? text : replaceAll(text, name, "__T");
}

KeptDraft::KeptDraft(const ReuseSettings &settings, const Words &compile, string_view preprocessed,
                     string temporaryName)
    : cache_(*settings.cache), temporaryName_(std::move(temporaryName)) {
  key_ = {settings.compilerIdentity, lasting(join(compile, "\n")),
          hashOf(withoutNumberOfTemporary(lasting(preprocessed))), variable("GCC_EXEC_PREFIX"),
          variable("COMPILER_PATH")};
}

string KeptDraft::lasting(string_view text) const { return replaceAll(text, temporaryName_, anyTemporaryName); }

optional<Draft> KeptDraft::find() const {
  const optional<Record> record = cache_.findLarge(key_);
  if (!record)
    return {};
  const auto field = [&](const string &name) {
    return replaceAll(record->text(name), anyTemporaryName, temporaryName_);
  };
  return Draft{field("assembly"), field("messages")};
}

void KeptDraft::keep(const Draft &draft) const {
  cache_.storeLarge(key_, {{{"assembly", {lasting(draft.assembly)}}, {"messages", {lasting(draft.messages)}}}});
}

} // namespace nvplus
