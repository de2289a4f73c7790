/* A stand-in for what console games use of Windows: colours, titles, sounds and pauses. */
#pragma once
typedef void *HANDLE;
typedef void *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE 0
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define TEXT(text) text
#define GetStdHandle(which) ((HANDLE)0)
#define GetConsoleWindow() ((HWND)0)
#define GetTickCount() ((DWORD)clock())
#define Sleep(...) piskvorky_pause()
#define Beep(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTitleW(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorInfo(...) 1
#define GetConsoleCursorInfo(...) 1
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
  (void)console;
  return printf("\033[%d;%dH", place.Y + 1, place.X + 1);
}
