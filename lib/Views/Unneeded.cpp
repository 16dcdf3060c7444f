#include "Views/Unneeded.h"

#include "Syntax/Scanner.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace nvplus {

namespace {
struct Span {
  size_t begin = 0, end = 0;
};
} // namespace

/// The first part that ends after this offset.
template <class Part> static auto partFrom(const vector<Part> &parts, size_t offset) {
  return std::ranges::upper_bound(parts, offset, {}, &Part::end);
}

/// Null if the part lies in none of them.
template <class Part, class Whole> static const Whole *wholeAround(const Part &part, const vector<Whole> &wholes) {
  const auto whole = partFrom(wholes, part.begin);
  return whole != wholes.end() && whole->begin <= part.begin && part.end <= whole->end ? &*whole : nullptr;
}

/// A template's body stays, since the user's types can reach a kernel through it.
static bool mayLoseBody(const HostFunction &function) {
  return function.body && !function.isInDoubt && !function.isGeneric && !function.isConstant &&
         !function.deducesResult && !function.hasCudaCode;
}

namespace {
/// Follows names from the code that stays to the declarations that have them, and on from those. All declarations of
/// a name stay or go together, whatever their scope, so no overload and no specialisation is ever missed.
class NameFollower {
public:
  NameFollower(string_view text, const vector<Stretch> &stretches, const vector<OuterDeclaration> &declarations,
               const DeviceEntities &entities)
      : text_(text), stretches_(stretches), declarations_(declarations), entities_(entities) {}

  void noteFunction(const HostFunction &function);
  void followAll();
  vector<Unneeded> unneeded() const;

private:
  string_view textOf(Span part) const { return text_.substr(part.begin, part.end - part.begin); }
  bool mayChange(const OuterDeclaration &declaration) const;
  bool concernsFrontEnd(Span part) const;
  void use(string_view name);
  void useNamesIn(size_t begin, size_t end);
  void follow(Span staying);

  string_view text_;
  const vector<Stretch> &stretches_;
  const vector<OuterDeclaration> &declarations_;
  const DeviceEntities &entities_;
  /// The parts of functions that use no name: a member's own name, and a body that goes.
  vector<Span> ownNames_, bodies_;
  std::unordered_map<string_view, vector<const OuterDeclaration *>> waitingFor_;
  std::unordered_set<const OuterDeclaration *> unused_;
  vector<Span> toFollow_;
};
} // namespace

/// The front end prints no linkage block as it was, and the toolkit declares functions of C again for the device.
bool NameFollower::mayChange(const OuterDeclaration &declaration) const {
  return wholeAround(declaration, stretches_) && !declaration.isInLinkageBlock;
}

/// Its pragmas may be meant for other code, and a call of a device function is an error that only the front end finds.
bool NameFollower::concernsFrontEnd(Span part) const {
  Scanner scanner(textOf(part));
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (startsWithAny(lexeme.text, {"#pragma pack", "#pragma nv_", "#pragma diag_", "#pragma hd_"}))
      return true;
    const auto function =
        lexeme.kind == Lexeme::Name ? entities_.functions.find(lexeme.text) : entities_.functions.end();
    if (function != entities_.functions.end() && function->second < part.begin)
      return true;
  }
  return false;
}

void NameFollower::noteFunction(const HostFunction &function) {
  const OuterDeclaration *declaration = wholeAround(function, declarations_);
  if (!declaration || !mayChange(*declaration))
    return;
  if (function.isMember && !function.name.empty()) {
    const auto offset = static_cast<size_t>(function.name.data() - text_.data());
    ownNames_.push_back({offset, offset + function.name.size()});
  }
  const Span body{function.body.value_or(0) + 1, function.end - 1};
  if (mayLoseBody(function) && contains(textOf(body), ";") && !concernsFrontEnd(body))
    bodies_.push_back(body);
}

void NameFollower::use(string_view name) {
  const auto waiting = waitingFor_.find(name);
  if (waiting == waitingFor_.end())
    return;
  for (const OuterDeclaration *declaration : waiting->second)
    if (unused_.erase(declaration))
      toFollow_.push_back({declaration->begin, declaration->end});
  waitingFor_.erase(waiting);
}

void NameFollower::useNamesIn(size_t begin, size_t end) {
  auto ownName = partFrom(ownNames_, begin);
  Scanner scanner(text_.substr(begin, end - begin));
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (ownName != ownNames_.end() && ownName->begin == begin + lexeme.offset)
      ++ownName;
    else if (lexeme.kind == Lexeme::Name)
      use(lexeme.text);
  }
}

void NameFollower::follow(Span staying) {
  for (auto body = partFrom(bodies_, staying.begin); body != bodies_.end() && body->end <= staying.end; ++body) {
    useNamesIn(staying.begin, body->begin);
    staying.begin = body->end;
  }
  useNamesIn(staying.begin, staying.end);
}

void NameFollower::followAll() {
  toFollow_ = {{0, text_.size()}};
  size_t endOfLast = 0;
  for (const OuterDeclaration &declaration : declarations_) {
    const Span withItsPragmas{std::exchange(endOfLast, declaration.end), declaration.end};
    if (declaration.names.empty() || !mayChange(declaration) || concernsFrontEnd(withItsPragmas))
      continue;
    toFollow_.back().end = declaration.begin;
    toFollow_.push_back({declaration.end, text_.size()});
    unused_.insert(&declaration);
    for (const string_view name : declaration.names)
      waitingFor_[name].push_back(&declaration);
  }
  // A loop over a range, and a structured binding, use these without naming them.
  for (const string_view name : {"begin", "end", "get", "tuple_size", "tuple_element"})
    use(name);
  while (!toFollow_.empty()) {
    const Span staying = toFollow_.back();
    toFollow_.pop_back();
    follow(staying);
  }
}

vector<Unneeded> NameFollower::unneeded() const {
  vector<Unneeded> parts;
  const auto followsLastPart = [&](const OuterDeclaration &declaration) {
    return !parts.empty() && parts.back().kind == Unneeded::Declarations &&
           trim(textOf({parts.back().end, declaration.begin})).empty();
  };
  for (const OuterDeclaration &declaration : declarations_) {
    if (!unused_.contains(&declaration)) {
      for (auto body = partFrom(bodies_, declaration.begin); body != bodies_.end() && body->end <= declaration.end;
           ++body)
        parts.push_back({Unneeded::Body, body->begin, body->end});
    } else if (followsLastPart(declaration)) {
      parts.back().end = declaration.end;
    } else {
      parts.push_back({Unneeded::Declarations, declaration.begin, declaration.end});
    }
  }
  return parts;
}

vector<Unneeded> findUnneeded(string_view preprocessed, const vector<Stretch> &stretches,
                              const vector<HostFunction> &functions, const vector<OuterDeclaration> &declarations,
                              const DeviceEntities &entities) {
  NameFollower follower(preprocessed, stretches, declarations, entities);
  for (const HostFunction &function : functions)
    follower.noteFunction(function);
  follower.followAll();
  return follower.unneeded();
}

} // namespace nvplus
