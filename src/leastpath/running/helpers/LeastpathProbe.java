/** Put after a Java rig, for its switch and its probes. mutation/probes.py describes the log. */
class LeastpathProbe {
    static final java.lang.String[] TASK = java.lang.System.getProperty("leastpath.task").split(" ");
    static final int edit = java.lang.Integer.parseInt(TASK[0]), LOGGED = java.lang.Integer.parseInt(TASK[1]);
    static final StringBuffer LOG = (StringBuffer) java.lang.System.getProperties().get("leastpath.log");
    static final int[] COUNTS = new int[LOGGED > 0 ? 1 << 15 : 0];
    static long stepsLeft = java.lang.Long.parseLong(TASK[2]);

    static boolean isLogged(int id) {
        if (id >= COUNTS.length) return false;
        int count = ++COUNTS[id];
        if (count > LOGGED && (count & (count - 1)) != 0) return false;
        LOG.append(id).append(' ').append(count).append(' ');
        return true;
    }

    static void exit(int status) { throw new Error("leastpath " + (status == 0 ? 0 : 1)); }

    static void reach(int id) {
        if (--stepsLeft < 0) throw new Error("leastpath 2");
        if (isLogged(id)) LOG.append('\n');
    }

    static boolean test(int id, boolean outcome) { reach(outcome ? id + 1 : id); return outcome; }

    static boolean note(int id, Object value) {
        if (!isLogged(id)) return true;
        java.lang.String text = java.lang.String.valueOf(value);
        if (value != null && text.length() <= 40 && text.indexOf('\n') < 0)
            LOG.append(value instanceof Character ? "'" : value instanceof CharSequence ? "\"" : "").append(text);
        LOG.append('\n');
        return true;
    }

    static int seen(int id, int value) { if (LOGGED > 0) note(id, value); return value; }
    static long seen(int id, long value) { if (LOGGED > 0) note(id, value); return value; }
    static double seen(int id, double value) { if (LOGGED > 0) note(id, value); return value; }
    static char seen(int id, char value) { if (LOGGED > 0) note(id, value); return value; }
    static <T> T seen(int id, T value) { note(id, value); return value; }
}
