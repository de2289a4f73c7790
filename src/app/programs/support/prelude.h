/* Comes before every C and C++ submission: the headers and names that Visual Studio gives for free. */
#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <cstdio>
extern "C" {
#endif
int piskvorky_key(void);
int piskvorky_pause(void);
int piskvorky_flush(FILE *stream);
#ifdef __cplusplus
}
namespace std {
using ::piskvorky_flush;
}
#endif

#define fflush piskvorky_flush
#define rewind(stream) ((stream) == stdin ? piskvorky_flush(stdin) : fseek(stream, 0, SEEK_SET))
#ifdef __linux__
/* As on Windows, where RAND_MAX + 1 does not overflow. */
#undef RAND_MAX
#define RAND_MAX 32767
#endif
#ifndef _WIN32
#define scanf_s scanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define fscanf_s fscanf
#define localtime_s(parts, time) localtime_r(time, parts)
#define gets_s(text, ...) scanf(" %[^\n]", text)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
/* These may be given a size after the target. */
#define PISKVORKY_PICK(a, b, c, d, chosen, ...) chosen
#define PISKVORKY_SIZED(function, target, size, ...) function(target, __VA_ARGS__)
#define strcpy_s(...) PISKVORKY_PICK(0, __VA_ARGS__, PISKVORKY_SIZED, PISKVORKY_PLAIN, 0)(strcpy, __VA_ARGS__)
#define strcat_s(...) PISKVORKY_PICK(0, __VA_ARGS__, PISKVORKY_SIZED, PISKVORKY_PLAIN, 0)(strcat, __VA_ARGS__)
#define strncpy_s(...) PISKVORKY_PICK(__VA_ARGS__, PISKVORKY_SIZED, PISKVORKY_PLAIN, 0)(strncpy, __VA_ARGS__)
#define PISKVORKY_PLAIN(function, ...) function(__VA_ARGS__)
#ifdef __cplusplus
template <class... Values> int sprintf_s(char *text, const char *format, Values... values) {
  return sprintf(text, format, values...);
}
template <class... Values> int sprintf_s(char *text, size_t size, const char *format, Values... values) {
  return snprintf(text, size, format, values...);
}
#else
#define sprintf_s snprintf
#endif
#define _itoa(number, text, base) (sprintf(text, "%d", (int)(number)), text)
#define itoa _itoa
#define _tmain main
#define _TCHAR char
#endif
