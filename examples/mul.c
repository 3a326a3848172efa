// A type that the machine lacks. x arrives in two registers, and the first DAG
// joins them with a build_pair only to truncate the pair again. Both nodes go,
// and one `mul` is left. GlobalISel does the same with G_MERGE_VALUES and
// G_TRUNC.

unsigned MUL(unsigned long long x, unsigned y) { return x * y; }
