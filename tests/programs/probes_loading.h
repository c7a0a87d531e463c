// Probes of when mistakes in PTX are told, of linking, and of what the JIT options report.

struct JitReport {
    char info[512] = "stale", errors[512] = "stale";
    CUjit_option names[6] = {CU_JIT_INFO_LOG_BUFFER,  CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
                             CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                             CU_JIT_WALL_TIME,        CU_JIT_THREADS_PER_BLOCK};
    void *values[6] = {info, (void *)sizeof info, errors, (void *)sizeof errors, nullptr, (void *)100};

    float milliseconds() { return *(float *)&values[4]; }
    bool tells(const char *what) { return strstr(errors, what) && (size_t)values[3] == strlen(errors); }
};

static std::string with_header(const char *text) { return std::string(".version 8.3\n.target sm_80\n.address_size 64\n") + text; }

GROUP(loading) {
    CUlibrary library; CUkernel kernel; CUlinkState link; JitReport jit;
    std::string sound = with_header(".visible .entry k() {}"), bad = sound + "\n.func unused() { this is not PTX; }";
    auto load = [&](const char *text) { return cuModuleLoadData(&mod, with_header(text).c_str()); };
    auto load_ex = [&](std::string text) { new (&jit) JitReport; return cuModuleLoadDataEx(&mod, text.c_str(), 6, jit.names, jit.values); };
    P(load_ex(sound)); P(jit.errors[0]); P((size_t)jit.values[3]); P(jit.milliseconds() > 0); P((size_t)jit.values[5]);
    P(load_ex(bad)); P(jit.tells("line 5")); P(jit.milliseconds() > 0);
    P(load_ex(with_header(".extern .func absent(); .entry k() { call absent; }"))); P(jit.tells("absent"));
    new (&jit) JitReport;
    P(cuLibraryLoadData(&library, bad.c_str(), jit.names, jit.values, 4, 0, 0, 0)); P(jit.tells("line 5"));
    P(cuLibraryGetKernel(&kernel, library, "k")); P(cuLibraryGetModule(&mod, library)); P(cuLibraryUnload(library));
    new (&jit) JitReport;
    P(cuLinkCreate(5, jit.names, jit.values, &link)); P(jit.errors[0]); P((size_t)jit.values[3]);
    P(cuLinkAddData(link, CU_JIT_INPUT_PTX, &bad[0], bad.size() + 1, "a", 0, 0, 0)); P(jit.tells("line 5"));
    P(cuLinkComplete(link, &v, &n)); P(jit.tells("line 5")); P(jit.milliseconds() > 0); P(cuModuleLoadData(&mod, v));
    P(cuModuleGetFunction(&fn, mod, "k"));
    P(load(".global .u32 g<2>; .entry k() { st.global.u32 [g1], 1; }")); P(cuModuleGetGlobal(&p, &n, mod, "g1")); P(n);
    P(load(".global .u8 g[][4] = {{1}, {2}}; .entry k() {}")); P(cuModuleGetGlobal(&p, &n, mod, "g")); P(n);
    P(load(".extern .global .u32 g; .entry k() { st.global.u32 [g], 1; }")); P(cuModuleGetGlobal(&p, &n, mod, "g"));
    auto second_offset = [&](const char *parameter) {
        return load((std::string(".entry k(.param .u8 a, ") + parameter + ") {}").c_str()) ||
               cuModuleGetFunction(&fn, mod, "k") || cuFuncGetParamInfo(fn, 1, &n, &m) ? -1 : (int)n;
    };
    P(second_offset(".param .u64 .align 16 b")); P(second_offset(".param .u64 .ptr .global .align 16 b"));
    P(second_offset(".param .u64 .ptr .align 1 b")); P(second_offset(".param .align 1 .u64 b"));
    P(second_offset(".param .align 16 .u32 b")); P(second_offset(".param .align 16 .align 4 .b8 b[16]"));
    P(second_offset(".param .align 4 .align 16 .b8 b[16]")); P(second_offset(".param .b128 b"));
    P(second_offset(".param .align 2 .u32 b[2]"));
    auto most_threads = [&](const char *directives) {
        return load((std::string(".entry k() ") + directives + " {}").c_str()) || cuModuleGetFunction(&fn, mod, "k") ||
               cuFuncGetAttribute(&i, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, fn) ? -1 : i;
    };
    P(most_threads(".maxntid 32 .maxntid 64")); P(most_threads(".maxntid 64 .maxntid 32"));
    P(most_threads(".maxntid 0x20, 010")); P(most_threads(".maxntid 2048")); P(most_threads(".reqntid 4, 2, 3"));
}

GROUP(linking) {
    // Gives the first status that is not 0. The first unit also gets a kernel, which has the given body.
    auto link = [&](const char *first, const char *body, const char *second) {
        CUlinkState state;
        CUresult status = cuLinkCreate(0, 0, 0, &state);
        for (std::string unit : {with_header(first) + ".visible .entry k() {" + body + "}", with_header(second)})
            status = status ? status : cuLinkAddData(state, CU_JIT_INPUT_PTX, &unit[0], unit.size() + 1, "a", 0, 0, 0);
        status = status ? status : cuLinkComplete(state, &v, &n);
        return status ? status : cuModuleLoadData(&mod, v);
    };
    // 100 times the size of g, plus its first word; or else a status, negated.
    auto shared = [&](const char *first, const char *second) {
        CUresult status = link(first, "st.global.u32 [g], 1;", second);
        status = status ? status : cuModuleGetGlobal(&p, &n, mod, "g");
        return status ? -(int)status : int(100 * n + word(p));
    };
    P(shared(".common .global .u32 g;", ".common .global .u32 g[4];"));
    P(shared(".common .global .u32 g[4];", ".common .global .u32 g;"));
    P(shared(".common .global .u32 g;", ".common .global .u32 g = 6;"));
    P(shared(".common .global .u32 g;", ".visible .global .u32 g[2] = {6, 7};"));
    P(shared(".weak .global .u32 g = 5;", ".common .global .u32 g;"));
    P(shared(".weak .global .u32 g = 5;", ".weak .global .u32 g = 6;"));
    P(shared(".weak .global .u32 g = 5;", ".visible .global .u32 g = 6;"));
    P(shared(".visible .global .u32 g = 5;", ".visible .global .u32 g = 6;"));
    P(shared(".visible .global .u32 g = 5;", ".global .u32 g = 6;"));
    P(shared(".extern .global .u32 g;", ".visible .global .u32 g = 6;"));
    P(shared(".extern .global .u32 g;", ".global .u32 g = 6;"));
    P(shared(".extern .global .u32 g;", ".visible .global .u32 g[2] = {6, 7};"));
    P(shared(".extern .global .u32 g;", ".visible .const .u32 g = 6;"));
    P(link(".extern .func f();", "", "")); P(link(".extern .func f();", "call f;", ""));
    P(link(".extern .func f();", "call f;", ".visible .func f() {}"));
    P(link(".extern .func f();", "call f;", ".func f() {}"));
    P(link(".extern .func f();", "call f;", ".visible .func f(.reg .u32 x) {}"));
    P(link(".extern .func f(); .func unused() { call f; }", "", ""));
    P(link(".extern .func f(); .visible .func unused() { call f; }", "", ""));
    P(link(".extern .func f(); .global .u64 g = f;", "", ""));
    P(link(".extern .func f(); .visible .global .u64 g = f;", "", ""));
    P(link(".extern .global .u32 t; .visible .global .u64 g = t;", "", ""));
    P(link(".extern .global .u32 t; .visible .global .u64 g = t;", "", ".visible .global .u32 t;"));
    P(link("", "", ".visible .entry k() {}")); P(link(".visible .func f() {}", "", ".visible .func f() {}"));
}
