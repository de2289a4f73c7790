/* Linked into every C and C++ submission: what Windows would supply, with no waiting, and with the
   grader's seed. It is written in what C and C++ share. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

/* The prelude comes before this file too. */
#undef fflush

#ifdef __cplusplus
extern "C" {
#endif

/* The grader must see a question before the program waits for its answer. */
__attribute__((constructor)) static void piskvorky_start(void) {
  const char *seed = getenv("PISKVORKY_SEED");
#ifdef __GLIBC__
  /* This library then flushes before it reads, and writes far less often. */
  setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#else
  setvbuf(stdout, NULL, _IONBF, 0);
#endif
#ifndef _WIN32
  srandom(seed ? (unsigned)atol(seed) : 1);
#endif
}

/* A key is the first character of a typed line. Like the console's, it bypasses stdio. */
int piskvorky_key(void) {
  char first = '\r', next;
  int count = 0;
  fflush(stdout);
  while (read(0, &next, 1) == 1) {
    if (next == '\n') return first;
    if (count++ == 0) first = next;
  }
  exit(0);
}

/* On Windows, fflush(stdin) discards the rest of the line. */
int piskvorky_flush(FILE *stream) {
#ifdef __linux__
  if (stream == stdin) {
    __fpurge(stdin);
    return 0;
  }
#endif
  return fflush(stream);
}

/* A program that only sleeps from some point on is keeping its window open. */
int piskvorky_pause(void) {
  static long count;
  if (++count > 100000) exit(0);
  return 0;
}

#ifdef __linux__
/* These take the place of the C library's. */
int rand(void) { return (int)(random() & 32767); }
void srand(unsigned seed) { (void)seed; }
int system(const char *command) {
  int clears = command && (strcasecmp(command, "cls") == 0 || strcasecmp(command, "clear") == 0);
  fputs(clears ? "\n\033c" : "\n", stdout);
  return 0;
}
unsigned sleep(unsigned seconds) { (void)seconds; return piskvorky_pause(); }
int usleep(useconds_t microseconds) { (void)microseconds; return piskvorky_pause(); }
int nanosleep(const struct timespec *wanted, struct timespec *left) {
  (void)wanted;
  (void)left;
  return piskvorky_pause();
}
/* The C++ library's random_device. */
unsigned _ZNSt13random_device9_M_getvalEv(void) { return (unsigned)random() * 2u + (random() & 1); }
#endif

#ifdef __cplusplus
}
#endif
