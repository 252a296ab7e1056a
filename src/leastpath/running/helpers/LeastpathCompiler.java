import java.io.*;
import java.nio.file.*;

/** A javac that stays warm. A request is the file for its status and its log, then its arguments. */
public class LeastpathCompiler {
    public static void main(String[] unused) throws Exception {
        Path request = Paths.get(System.getenv("LEASTPATH_REQUEST"));
        for (;; Thread.sleep(4)) {
            if (!request.toFile().exists()) continue;
            String[] lines = Files.readAllLines(request).toArray(new String[0]);
            String[] arguments = java.util.Arrays.copyOfRange(lines, 1, lines.length);
            StringWriter log = new StringWriter();
            int status = com.sun.tools.javac.Main.compile(arguments, new PrintWriter(log));
            Files.write(Paths.get(lines[0]), (status + "\n" + log).getBytes("UTF-8"));
            Files.delete(request);
        }
    }
}
