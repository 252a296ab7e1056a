import java.io.*;
import java.util.*;

public class OwnDoorOnly {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(st.nextToken()), n = Integer.parseInt(st.nextToken());
        char[][] s = new char[m][];
        for (int i = 0; i < m; i++) s[i] = in.readLine().trim().toCharArray();
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        boolean[] seen = new boolean[m * n];
        int[] queue = new int[m * n];
        int size = 0, from = 0, spells = 0;
        queue[size++] = (m - 1) * n;
        seen[(m - 1) * n] = true;
        while (true) {
            size = expand(s, dr, dc, seen, queue, from, size, false);
            if (seen[n - 1]) break;
            int end = size;
            size = expand(s, dr, dc, seen, queue, from, size, true);
            from = end;
            spells++;
        }
        System.out.println(spells);
    }

    static int expand(char[][] s, int[] dr, int[] dc, boolean[] seen, int[] queue,
                      int from, int size, boolean magic) {
        int m = s.length, n = s[0].length, end = size;
        for (int i = from; i < (magic ? end : size); i++) {
            int r = queue[i] / n, c = queue[i] % n;
            for (int k = 0; k < 4; k++) {
                int x = r + dr[k], y = c + dc[k];
                if (x < 0 || x >= m || y < 0 || y >= n || seen[x * n + y]) continue;
                if (magic || s[r][c] == '+' || s[r][c] == (k < 2 ? '|' : '-')) {
                    seen[x * n + y] = true;
                    queue[size++] = x * n + y;
                }
            }
        }
        return size;
    }
}
