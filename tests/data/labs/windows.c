#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
#include <stdio.h>

char pole[9] = "123456789";
int linii[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};

int pobeda(char z) {
    for (int i = 0; i < 8; i++)
        if (pole[linii[i][0]] == z && pole[linii[i][1]] == z && pole[linii[i][2]] == z) return 1;
    return 0;
}

int naiti(char z) {
    for (int i = 0; i < 9; i++) {
        char bylo = pole[i];
        if (bylo > '9') continue;
        pole[i] = z;
        int da = pobeda(z);
        pole[i] = bylo;
        if (da) return i;
    }
    return -1;
}

void main() {
    SetConsoleOutputCP(1251);
    srand(time(NULL));
    printf("Нажмите любую клавишу\n");
    _getch();
    for (int hod = 0; hod < 5; hod++) {
        int k;
        system("cls");
        for (int i = 6; i >= 0; i -= 3) printf(" %c | %c | %c\n", pole[i], pole[i + 1], pole[i + 2]);
        printf("Ваш ход: ");
        fflush(stdout);
        scanf_s("%d", &k);
        fflush(stdin);
        pole[k - 1] = 'X';
        if (pobeda('X') || hod == 4) return;
        Sleep(1000);
        k = naiti('O');
        if (k < 0) k = naiti('X');
        while (k < 0 || pole[k] > '9') k = rand() % 9;
        pole[k] = 'O';
        if (pobeda('O')) { printf("Компьютер победил\n"); return; }
    }
}
