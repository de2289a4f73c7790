"""A whole game with a full search, which leaves its choice in a global."""

board = [" "] * 9
choice = None
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner():
    for a, b, c in LINES:
        if board[a] != " " and board[a] == board[b] == board[c]:
            return board[a]


def search(mark):
    global choice
    if winner():
        return -1
    best, best_cell = None, None
    for cell in range(9):
        if board[cell] == " ":
            board[cell] = mark
            score = -search("O" if mark == "X" else "X")
            board[cell] = " "
            if best is None or score > best:
                best, best_cell = score, cell
    choice = best_cell
    return best or 0


while not winner() and " " in board:
    print("\n".join("|".join(board[row : row + 3]) for row in (0, 3, 6)))
    board[int(input("Your move (1-9): ")) - 1] = "X"
    if not winner() and " " in board:
        search("O")
        board[choice] = "O"
print("\n".join("|".join(board[row : row + 3]) for row in (0, 3, 6)))
print(winner() + " wins" if winner() else "Draw")
