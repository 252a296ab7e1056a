import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a student's Java program under watch.
 *
 * <pre>
 * trials                                          serve rigs: a request is FOLDER, CLASSES, MAIN
 * sample CLASSES MAIN                             say where its time goes
 * guard CLASSES MAIN ARGUMENTS                    run a checker, and leave a file if it breaks
 * </pre>
 */
public class LeastpathDriver {
    static volatile int status;

    /** A rig's own errors carry a status. */
    static void fail(Throwable error) {
        String words = String.valueOf((error.getCause() == null ? error : error.getCause()).getMessage());
        status = words.startsWith("leastpath ") ? words.charAt(10) - '0' : 1;
    }

    /** In a class loader of its own, so that its static fields start afresh. */
    static ThreadGroup start(String classes, String main) throws Exception {
        URLClassLoader loader = new URLClassLoader(new URL[] {new File(classes).toURI().toURL()}, null);
        ThreadGroup group = new ThreadGroup("program") {
            @Override public void uncaughtException(Thread thread, Throwable error) { fail(error); }
        };
        new Thread(group, () -> {
            try {
                java.lang.reflect.Method method = loader.loadClass(main).getMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                fail(error);
            }
        }, "main", 1 << 26).start();
        return group;
    }

    /** What reading nonsense throws means "wrong" or "invalid". */
    static void guard(String classes, String main, String[] arguments) throws Exception {
        System.setProperty("java.class.path", classes); // as when it runs alone; it may start another JVM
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
            List<Thread> working = new ArrayList<>(threads(group));
            working.removeIf(thread -> thread.getState() != Thread.State.RUNNABLE);
            for (Thread thread : working)
                for (StackTraceElement frame : thread.getStackTrace())
                    if (new File(classes, frame.getClassName().replace('.', '/') + ".class").exists()) {
                        System.err.println("\nleastpath: line {\"line\": " + frame.getLineNumber() + "}");
                        break;
                    }
        }
    }

    /** Also empties the working folder. */
    static byte[] takeOutput(List<String> names, byte[] printed) throws IOException {
        for (File file : new File(".").listFiles()) {
            if (file.length() > 0 && names.contains(file.getName().toLowerCase())) printed = Files.readAllBytes(file.toPath());
            file.delete();
        }
        return printed;
    }

    static void runTrials(String classes, String main, String folder) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get(folder, "tasks"));
        List<String> outputs = Arrays.asList(lines.get(2).toLowerCase().split("/"));
        OutputStream results = new FileOutputStream(new File(folder, "results"));
        System.setErr(new PrintStream(new OutputStream() { @Override public void write(int unread) {} }));
        for (String task : lines.subList(3, lines.size())) {
            results.write('>');
            byte[] given = Files.readAllBytes(Paths.get(folder, task.substring(task.lastIndexOf(' ') + 1)));
            for (String name : lines.get(1).split("/")) if (!name.isEmpty()) Files.write(Paths.get(name), given);
            StringBuffer log = new StringBuffer();
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setProperty("leastpath.task", task);
            System.getProperties().put("leastpath.log", log);
            System.setIn(new ByteArrayInputStream(given));
            System.setOut(new PrintStream(printed));
            status = 0;
            ThreadGroup group = start(classes, main);
            // The probes stop a loop. This is for a hang in the library, so it can be generous.
            long deadline = System.currentTimeMillis() + 1500 + (long) (1000 * Double.parseDouble(lines.get(0)));
            for (List<Thread> alive; !(alive = threads(group)).isEmpty(); alive.get(0).join(5))
                if (System.currentTimeMillis() > deadline) Runtime.getRuntime().halt(1);
            System.out.flush();
            byte[] output = takeOutput(outputs, printed.toByteArray()), logged = log.toString().getBytes("UTF-8");
            results.write((status + " " + output.length + " " + logged.length + "\n").getBytes());
            results.write(output);
            results.write(logged);
        }
        results.close();
    }

    static void serve(Path request) throws Exception {
        for (int idle = 0;; Thread.sleep(idle++ < 500 ? 1 : 10)) {
            if (!request.toFile().exists()) continue;
            List<String> lines = Files.readAllLines(request);
            runTrials(lines.get(1), lines.get(2), lines.get(0));
            Files.delete(request);
            idle = 0;
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("guard")) {
            guard(arguments[1], arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
            return;
        }
        if (arguments[0].equals("sample")) sample(arguments[1], arguments[2]);
        else serve(Paths.get(System.getenv("LEASTPATH_REQUEST")));
        Runtime.getRuntime().halt(0);
    }
}
