package lab;

import java.util.Random;
import java.util.Scanner;

public class Game {
    static char[][] map = {{'•', '•', '•'}, {'•', '•', '•'}, {'•', '•', '•'}};

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Как вас зовут?");
        in.nextLine();
        for (int turn = 0; turn < 4; turn++) {
            for (char[] row : map) System.out.println("[" + row[0] + "][" + row[1] + "][" + row[2] + "]");
            System.out.println("Введите координаты X Y");
            int x = in.nextInt() - 1, y = in.nextInt() - 1;
            map[y][x] = 'X';
            Thread.sleep(1000);
            do {
                x = random.nextInt(3);
                y = random.nextInt(3);
            } while (map[y][x] != '•');
            map[y][x] = 'O';
        }
        for (char[] row : map) System.out.println("[" + row[0] + "][" + row[1] + "][" + row[2] + "]");
        in.nextInt();
        System.exit(0);
    }
}
