/** For Themis's evaluator C7: runs the checker above, and prints the share of the mark. */
class @CLASS@ {
    // A JVM that cannot start exits with 1, as a checker's "wrong" does.
    static final String STARTED = "the checker has started";

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) {
            System.out.println(STARTED);
            try {
                @MAIN@.main(arguments);
            } catch (NumberFormatException | java.util.NoSuchElementException
                    | IndexOutOfBoundsException | AssertionError nonsense) {
                System.exit(1);
            } catch (Throwable broken) {
                System.exit(3);
            }
            return;
        }
        java.util.Scanner folders = new java.util.Scanner(System.in);
        String test = folders.nextLine(), work = folders.nextLine(), share = null;
        Process checker = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java", "-cp", System.getProperty("java.class.path"),
                @CLASS@.class.getName(), test + "@INPUT@", work + "@OUTPUT@", test + "@OUTPUT@")
            .redirectErrorStream(true).start();
        boolean hasStarted = false;
        for (java.util.Scanner said = new java.util.Scanner(checker.getInputStream()); said.hasNextLine(); ) {
            String line = said.nextLine();
            if (line.equals(STARTED)) hasStarted = true;
            else System.out.println(line);
            if (line.startsWith("points ")) share = line.split(" +")[1];
        }
        int status = checker.waitFor();
        if (status == 7 && share != null) System.out.println(share);
        else if (hasStarted && status >= 0 && status <= 2) System.out.println(status == 0 ? 1 : 0);
        else System.exit(3);
    }
}
