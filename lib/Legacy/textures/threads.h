// File: textures/threads.h
// <pthread.h> would bring names such as `clone` into a file that may have its own. All these start as zeros.
#pragma once
#pragma GCC system_header

namespace nvcc_plus_textures {

#define NVCC_PLUS_FROM_LIBC(name) __asm__(#name) __attribute__((visibility("default")))
int lock(pthread_mutex_t *) NVCC_PLUS_FROM_LIBC(pthread_mutex_lock);
int unlock(pthread_mutex_t *) NVCC_PLUS_FROM_LIBC(pthread_mutex_unlock);
int callOnce(pthread_once_t *, void (*)()) NVCC_PLUS_FROM_LIBC(pthread_once);

/// A destructor would need the C++ library, and old programs are often linked without.
template <class Result> Result unlockAfter(pthread_mutex_t &mutex, Result result) {
  unlock(&mutex);
  return result;
}

} // namespace nvcc_plus_textures
