/* An empty library: only its SONAME and its dependencies matter. */
typedef int cuze_nothing;
