/* Put into a C or C++ program for its probes. It includes nothing, and is valid as C++98. */
#ifdef __cplusplus
extern "C" {
#endif
extern signed leastpath_edit, leastpath_logged;
void leastpath_reach(signed);
signed leastpath_outcome(signed, signed);
signed leastpath_whole(signed, __INT64_TYPE__, signed);
signed leastpath_real(signed, double);
signed leastpath_text(signed, const char *);
#define leastpath_number(id, v) \
    ((__typeof__(v)) 0.5 && sizeof(v) > 1 ? leastpath_real(id, v) : leastpath_whole(id, v, sizeof(v) == 1))
#ifdef __cplusplus
}
static bool leastpath_test(signed id, bool outcome) { return leastpath_outcome(id, outcome); }
static bool leastpath_note(signed id, bool v) { return leastpath_whole(id, v, 2); }
template <class T> bool leastpath_note(signed id, T v) { return leastpath_number(id, v); }
template <class T> T leastpath_seen(signed id, T v) { leastpath_note(id, v); return v; }
#else
#define leastpath_test leastpath_outcome
#define leastpath_note leastpath_number
#define leastpath_seen(id, e) ({ __auto_type leastpath_v = e; leastpath_number(id, leastpath_v); leastpath_v; })
#endif
