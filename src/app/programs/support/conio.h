/* A stand-in for the console functions of Windows and Turbo C. */
#pragma once
#define getch piskvorky_key
#define _getch piskvorky_key
#define getche piskvorky_key
#define _getche piskvorky_key
#define kbhit() 1
#define _kbhit() 1
#define clrscr() system("cls")
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#define cprintf printf
