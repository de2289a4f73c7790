#include <iostream>
using namespace std;

char b[3][3] = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};

bool won(char m) {
    for (int i = 0; i < 3; i++)
        if ((b[i][0] == m && b[i][1] == m && b[i][2] == m) || (b[0][i] == m && b[1][i] == m && b[2][i] == m)) return true;
    return b[1][1] == m && ((b[0][0] == m && b[2][2] == m) || (b[0][2] == m && b[2][0] == m));
}

int search(char me, char other, int &cell) {
    int best = -2, reply;
    for (int i = 0; i < 9 && best < 1; i++) {
        if (b[i / 3][i % 3] != '.') continue;
        b[i / 3][i % 3] = me;
        int value = won(me) ? 1 : -search(other, me, reply);
        b[i / 3][i % 3] = '.';
        if (value > best) { best = value; cell = i; }
    }
    return best == -2 ? 0 : best;
}

int main() {
    int mode, level;
    char first;
    cout << "1. Two players\n2. Against the computer\n3. Exit\n> ";
    cin >> mode;
    if (mode != 2) return 0;
    cout << "Choose: 1 - hard, 2 - easy: ";
    cin >> level;
    cout << "Do you want to go first? (y/n) ";
    cin >> first;
    for (int turn = first == 'y' ? 0 : 1, count = 0; count < 9 && !won('x') && !won('o'); turn++, count++) {
        if (turn % 2) {
            int cell = 0;
            if (level == 1) search('o', 'x', cell);
            while (b[cell / 3][cell % 3] != '.') cell++;
            b[cell / 3][cell % 3] = 'o';
        } else {
            char column;
            int row;
            cout << "Your move, such as b2: ";
            cin >> column >> row;
            if (column < 'a' || column > 'c' || row < 1 || row > 3) return 1;
            b[row - 1][column - 'a'] = 'x';
        }
        cout << "  a b c\n";
        for (int r = 0; r < 3; r++) cout << r + 1 << ' ' << b[r][0] << ' ' << b[r][1] << ' ' << b[r][2] << endl;
    }
}
