import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a student's Java program under watch.
 *
 * <pre>
 * edits CLASSES MAIN FOLDER SECONDS OUTPUT_FILE   each edit in FOLDER/tasks, in turn
 * sample CLASSES MAIN                             say where its time goes
 * guard CLASSES MAIN ARGUMENTS                    run a checker, and leave a file if it breaks
 * </pre>
 */
public class LeastpathDriver {
    static volatile boolean isRunning, hasFailed;
    static ByteArrayOutputStream printed;

    /** In a class loader of its own, so that its static fields start afresh. */
    static ThreadGroup start(String classes, String main) throws Exception {
        URLClassLoader loader = new URLClassLoader(new URL[] {new File(classes).toURI().toURL()}, null);
        ThreadGroup group = new ThreadGroup("program") {
            @Override public void uncaughtException(Thread thread, Throwable error) { hasFailed = true; }
        };
        new Thread(group, () -> {
            try {
                java.lang.reflect.Method method = loader.loadClass(main).getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                hasFailed = true;
            }
        }, "main", 1 << 26).start();
        return group;
    }

    /** What reading nonsense throws means "wrong" or "invalid". */
    static void guard(String classes, String main, String[] arguments) throws Exception {
        URLClassLoader loader = new URLClassLoader(new URL[] {new File(classes).toURI().toURL()}, null);
        try {
            java.lang.reflect.Method method = loader.loadClass(main).getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | LinkageError wrapped) {
            Throwable error = wrapped.getCause() == null ? wrapped : wrapped.getCause();
            if (!(error instanceof NumberFormatException || error instanceof NoSuchElementException
                    || error instanceof IndexOutOfBoundsException || error instanceof AssertionError))
                new File("leastpath-crashed").createNewFile();
            System.err.println(error);
            System.exit(1);
        }
    }

    static List<Thread> threads(ThreadGroup group) {
        Thread[] found = new Thread[16];
        return Arrays.asList(found).subList(0, group.enumerate(found));
    }

    static void sample(String classes, String main) throws Exception {
        ThreadGroup group = start(classes, main);
        while (group.activeCount() > 0) {
            Thread.sleep(20);
            for (Thread thread : threads(group))
                for (StackTraceElement frame : thread.getStackTrace())
                    if (new File(classes, frame.getClassName().replace('.', '/') + ".class").exists()) {
                        System.err.println("\nleastpath: line {\"line\": " + frame.getLineNumber() + "}");
                        break;
                    }
        }
    }

    static void finish(OutputStream results, String outputFile) {
        if (!isRunning) return;
        isRunning = false;
        try {
            System.out.flush();
            byte[] output = outputFile.isEmpty() ? printed.toByteArray() : new byte[0];
            for (File file : new File(".").listFiles())
                if (file.getName().equalsIgnoreCase(outputFile)) {
                    output = Files.readAllBytes(file.toPath());
                    file.delete();
                }
            if (hasFailed) return;
            results.write((output.length + "\n").getBytes());
            results.write(output);
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    static void runEdits(String classes, String main, String folder, double seconds, String outputFile)
            throws Exception {
        ByteArrayOutputStream given = new ByteArrayOutputStream();
        for (int next; (next = System.in.read()) >= 0; ) given.write(next);
        OutputStream results = new FileOutputStream(new File(folder, "results"));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(results, outputFile))); // System.exit
        long patience = 1500; // the first also warms the machine up
        for (String task : Files.readAllLines(Paths.get(folder, "tasks"))) {
            results.write('>');
            System.setProperty("LEASTPATH_EDIT", task);
            System.setIn(new ByteArrayInputStream(given.toByteArray()));
            System.setOut(new PrintStream(printed = new ByteArrayOutputStream()));
            hasFailed = false;
            isRunning = true;
            ThreadGroup group = start(classes, main);
            long deadline = System.currentTimeMillis() + patience;
            for (List<Thread> alive; !(alive = threads(group)).isEmpty(); alive.get(0).join(5))
                if (System.currentTimeMillis() > deadline) Runtime.getRuntime().halt(1);
            finish(results, outputFile);
            patience = (long) (1000 * seconds);
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("guard")) {
            guard(arguments[1], arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
            return;
        }
        if (arguments[0].equals("sample")) sample(arguments[1], arguments[2]);
        else runEdits(arguments[1], arguments[2], arguments[3], Double.parseDouble(arguments[4]), arguments[5]);
        Runtime.getRuntime().halt(0);
    }
}
