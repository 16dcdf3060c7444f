// File: textures/registry.h
// The program's references, and what each is bound to on each GPU.
#pragma once
#pragma GCC system_header
#include <nvcc-plus/textures/context.h>

namespace nvcc_plus_textures {

/// One module's constant for a reference. Its address here is its symbol.
struct Slot {
  Slot *next;
  void **module;
  /// Each library may have a runtime of its own, which alone knows that symbol.
  cudaError_t (*getAddress)(void **, const void *);
};

struct Binding {
  Binding *next;
  Context *context;
  /// What the program has asked for.
  bool isBound;
  cudaResourceDesc resource;
  cudaChannelFormatDesc format;
  size_t offset;
  /// What kernels see. It is current if it was made for that resource, and then it has this sampler.
  Object object;
  bool isCurrent;
  textureReference sampler;
  /// A graph would read a later object, where the program may expect this one.
  bool isInGraph;
};

struct Reference {
  Reference *next;
  const void *variable;
  const char *name;
  int type;
  bool isSurface, readsNormalized;
  Slot *slots;
  Binding *bindings;

  const textureReference &sampler() const { return *static_cast<const textureReference *>(variable); }
};

struct Registry {
  pthread_mutex_t mutex;
  Reference *references;
  Context *contexts;
};

// A program and its libraries share it. The name changes with the layout, which has the toolkit's structs in it.
#if CUDART_VERSION >= 13000
#define NVCC_PLUS_REGISTRY registry1ForCuda13
#else
#define NVCC_PLUS_REGISTRY registry1ForCuda12
#endif
__attribute__((weak, visibility("default"))) Registry NVCC_PLUS_REGISTRY = {PTHREAD_MUTEX_INITIALIZER, 0, 0};

template <class Node> Node &addTo(Node *&list) {
  Node *const node = static_cast<Node *>(calloc(1, sizeof(Node)));
  node->next = list;
  list = node;
  return *node;
}

inline Registry &registry() { return NVCC_PLUS_REGISTRY; }

template <class Result> Result unlockAfter(Result result) {
  pthread_mutex_unlock(&registry().mutex);
  return result;
}
/// No destructor unlocks it, since that would need the C++ library, and old programs are often linked without.
#define NVCC_PLUS_LOCKED(call)                                                                                         \
  (pthread_mutex_lock(&nvcc_plus_textures::registry().mutex), nvcc_plus_textures::unlockAfter(nvcc_plus_textures::call))

inline Reference *findReference(const void *variable, bool isSurface) {
  Reference *reference = registry().references;
  while (reference && (reference->variable != variable || reference->isSurface != isSurface))
    reference = reference->next;
  return reference;
}

inline Context &contextWith(unsigned long long id) {
  for (Context *context = registry().contexts; context; context = context->next)
    if (context->id == id)
      return *context;
  Context &context = addTo(registry().contexts);
  context.id = id;
  return context;
}

inline Binding *findBinding(const Reference &reference, unsigned long long context) {
  Binding *binding = reference.bindings;
  while (binding && binding->context->id != context)
    binding = binding->next;
  return binding;
}

inline cudaError_t getOwnAddress(void **address, const void *symbol) { return cudaGetSymbolAddress(address, symbol); }

/// For when a library is unloaded.
inline void forgetOwnSlots() {
  pthread_mutex_lock(&registry().mutex);
  for (Reference **reference = &registry().references; *reference;) {
    for (Slot **slot = &(*reference)->slots; *slot;) {
      if ((*slot)->getAddress == getOwnAddress)
        *slot = (*slot)->next;
      else
        slot = &(*slot)->next;
    }
    if ((*reference)->slots)
      reference = &(*reference)->next;
    else
      *reference = (*reference)->next;
  }
  pthread_mutex_unlock(&registry().mutex);
}

/// The stubs call this as the program starts, and register the result as the symbol of a constant.
inline char *enrol(void **module, const void *variable, const char *name, int type, bool isSurface,
                   bool readsNormalized) {
  static bool forgetsAtExit;
  forgetsAtExit = forgetsAtExit || atexit(forgetOwnSlots) == 0;
  Reference *reference = findReference(variable, isSurface);
  if (!reference) {
    reference = &addTo(registry().references);
    reference->variable = variable;
    reference->name = name;
    reference->type = type;
    reference->isSurface = isSurface;
    reference->readsNormalized = readsNormalized;
  }
  Slot &slot = addTo(reference->slots);
  slot.module = module;
  slot.getAddress = getOwnAddress;
  return reinterpret_cast<char *>(&slot);
}

} // namespace nvcc_plus_textures
