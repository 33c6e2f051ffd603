/* How the runtime's declarations are marked. These headers are C89, and suit GCC and clang alike. */
#ifndef SELKIE_OBJC_DECLS_H
#define SELKIE_OBJC_DECLS_H

#ifdef __cplusplus
#define objc_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define objc_EXPORT extern __attribute__((visibility("default")))
#endif
#define objc_DECLARE

#endif
