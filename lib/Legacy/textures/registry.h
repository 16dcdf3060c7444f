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
  /// Stands for the library that has the module.
  void (*owner)();
};

struct Reference {
  Reference *next;
  /// The loader may merge the variables of two libraries. If each has a runtime of its own, they stay two references.
  const void *variable, *runtime;
  const char *name;
  int type;
  bool isSurface, readsNormalized;
  /// None once its library is unloaded.
  Slot *slots;

  const textureReference &sampler() const { return *static_cast<const textureReference *>(variable); }
};

struct Binding {
  Binding *next;
  Context *context;
  const Reference *reference;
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

/// Nodes are added at the front of a list and never freed, so the mutex is held only to find or add one.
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
__attribute__((weak, visibility("default"))) Registry NVCC_PLUS_REGISTRY;

inline Registry &lockedRegistry() {
  lock(&NVCC_PLUS_REGISTRY.mutex);
  return NVCC_PLUS_REGISTRY;
}

template <class Node> Node *addTo(Node *&list, const Node &values) {
  Node *const node = static_cast<Node *>(malloc(sizeof(Node)));
  *node = values;
  node->next = list;
  return list = node;
}

inline const void *ownRuntime() { return reinterpret_cast<const void *>(&cudaGetDeviceCount); }

inline bool isOwn(const Reference &reference) { return reference.slots && reference.runtime == ownRuntime(); }

inline Reference *findReference(const void *variable, bool isSurface) {
  Registry &all = lockedRegistry();
  Reference *reference = all.references;
  while (reference && !(reference->variable == variable && reference->isSurface == isSurface && isOwn(*reference)))
    reference = reference->next;
  return unlockAfter(all.mutex, reference);
}

inline Context *firstContext() {
  Registry &all = lockedRegistry();
  return unlockAfter(all.mutex, all.contexts);
}

inline Context &lockedContext(unsigned long long id) {
  Registry &all = lockedRegistry();
  Context *context = all.contexts;
  while (context && context->id != id)
    context = context->next;
  if (!context) {
    const Context values = {id};
    context = addTo(all.contexts, values);
  }
  unlock(&all.mutex);
  lock(&context->mutex);
  return *context;
}

inline Binding &bindingOf(const Reference &reference, Context &context) {
  for (Binding *binding = context.bindings; binding; binding = binding->next)
    if (binding->reference == &reference)
      return *binding;
  const Binding values = {0, &context, &reference};
  return *addTo(context.bindings, values);
}

/// For when a library is unloaded.
inline void forgetOwnSlots() {
  Registry &all = lockedRegistry();
  for (Reference *reference = all.references; reference; reference = reference->next) {
    for (Slot **slot = &reference->slots; *slot;) {
      if ((*slot)->owner == forgetOwnSlots)
        *slot = (*slot)->next;
      else
        slot = &(*slot)->next;
    }
  }
  unlock(&all.mutex);
}

/// The stubs call this as the program starts, and register the result as the symbol of a constant.
inline char *enrol(void **module, const void *variable, const char *name, int type, bool isSurface,
                   bool readsNormalized) {
  static bool forgetsAtExit;
  forgetsAtExit = forgetsAtExit || atexit(forgetOwnSlots) == 0;
  Reference *reference = findReference(variable, isSurface);
  Registry &all = lockedRegistry();
  if (!reference) {
    const Reference values = {0, variable, ownRuntime(), name, type, isSurface, readsNormalized};
    reference = addTo(all.references, values);
  }
  const Slot slot = {0, module, forgetOwnSlots};
  return unlockAfter(all.mutex, reinterpret_cast<char *>(addTo(reference->slots, slot)));
}

} // namespace nvcc_plus_textures
