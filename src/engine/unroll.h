// Small arrays of vectors stay in registers only if every loop over them is unrolled, as EACH is.
// LOOP never is, which keeps a long stretch within the CPU's cache of decoded instructions.
// Sanitizers take minutes to instrument the unrolled code, so their builds keep the loops.
#ifndef SUDOKU_ENGINE_UNROLL_H
#define SUDOKU_ENGINE_UNROLL_H

#if defined(SUDOKU_SANITIZED)
#define INLINE static inline
#define EACH LOOP
#else
#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < (count); (i)++)
#endif
#define LOOP(i, count) _Pragma("GCC unroll 1") for (int(i) = 0; (i) < (count); (i)++)

#endif
