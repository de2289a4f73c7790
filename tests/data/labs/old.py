import random
board = [" "] * 9
mine, yours = random.sample("XO", 2)
def play():
    board[board.index(" ")] = mine
if mine == "X":
    play()
while True:
    for row in 0, 3, 6:
        print " | ".join(board[row:row + 3])
    board[int(raw_input("Your move: "))] = yours
    if " " in board:
        play()
