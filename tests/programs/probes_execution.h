// Probes of modules, launches, streams and events.

GROUP(modules) {
    CUmodule second; CUlibrary library, owner; CUkernel kernel, kernels[3]; CUfunction functions[3]; CUlinkState link;
    CUmoduleLoadingMode mode; CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {text, (void *)sizeof text};
    std::string newer = std::string(".version 99.0") + (PTX + 12), cut = std::string(PTX).substr(0, 260);
    P(cuModuleLoadData(0, PTX)); P(cuModuleLoadData(&second, 0)); P(cuModuleLoadData(&second, "nonsense"));
    P(cuModuleLoadData(&second, cut.c_str())); P(cuModuleLoadDataEx(&second, newer.c_str(), 2, options, values));
    P(text[0] != 0); P(cuModuleLoad(&second, "absent.ptx")); P(cuModuleLoad(&second, 0));
    P(cuModuleLoadFatBinary(&second, PTX)); P(cuModuleUnload(second)); P(cuModuleUnload(0));
    P(cuModuleGetLoadingMode(&mode)); P(mode); P(cuModuleGetFunction(&fn, mod, "absent"));
    P(cuModuleGetFunction(&fn, mod, 0)); P(cuModuleGetFunction(0, mod, "add")); P(cuModuleGetFunction(&fn, 0, "add"));
    P(cuModuleGetFunctionCount(&u, mod)); P(u); P(cuModuleEnumerateFunctions(functions, 3, mod));
    P(cuModuleGetGlobal(&p, &n, mod, "counter")); P(n); P(word(p)); P(cuMemFree(p));
    P(cuModuleGetGlobal(&p, 0, mod, "shared_counter")); P(*(unsigned *)p); P(cuModuleGetGlobal(0, 0, mod, "counter"));
    P(cuModuleGetGlobal(&p, &n, mod, "absent"));
    P(cuLibraryLoadData(&library, 0, 0, 0, 0, 0, 0, 0));
    P(cuLibraryLoadFromFile(&library, "absent.ptx", 0, 0, 0, 0, 0, 0));
    P(cuLibraryLoadData(&library, PTX, 0, 0, 0, 0, 0, 0)); P(cuLibraryGetKernel(&kernel, library, "absent"));
    P(cuLibraryGetKernel(&kernel, library, "add")); P(cuLibraryGetKernelCount(&u, library)); P(u);
    P(cuLibraryEnumerateKernels(kernels, 3, library)); P(cuLibraryGetModule(&second, library));
    P(cuModuleUnload(second)); P(cuLibraryGetGlobal(&p, &n, library, "counter")); P(word(p));
    P(cuLibraryGetManaged(&p, &n, library, "shared_counter")); P(*(unsigned *)p);
    P(cuLibraryGetManaged(&p, &n, library, "counter")); P(cuKernelGetFunction(&fn, kernel));
    P(cuKernelGetLibrary(&owner, kernel)); P(owner == library); P(cuKernelGetName(&name, kernel));
    P(strcmp(name, "add")); P(cuKernelGetAttribute(&i, CU_FUNC_ATTRIBUTE_PTX_VERSION, kernel, 0)); P(i);
    P(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 50000, kernel, 0));
    P(cuFuncGetAttribute(&i, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, fn)); P(i);
    P(cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, 0)); P(cuKernelGetParamInfo(kernel, 1, &n, &m)); P(n);
    P(m); P(cuKernelGetParamInfo(kernel, 2, &n, &m));
    P(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 3, 1, 1, 0, 0, args, 0)); P(word(d)); P(cuLibraryUnload(library));
    P(cuLibraryUnload(0));
    P(cuLinkCreate(0, 0, 0, 0)); P(cuLinkCreate(0, 0, 0, &link));
    P(cuLinkAddFile(link, CU_JIT_INPUT_PTX, "absent.ptx", 0, 0, 0));
    P(cuLinkAddData(link, CU_JIT_INPUT_PTX, (void *)PTX, strlen(PTX) + 1, "a", 0, 0, 0));
    P(cuLinkComplete(link, &v, &n)); P(cuModuleLoadData(&second, v)); P(cuModuleGetFunction(&fn, second, "narrow"));
    P(cuLinkDestroy(link)); P(cuLinkDestroy(0));
}

GROUP(launches) {
    CUmodule owner; CUfunctionLoadingState state; CUlaunchConfig config = {2, 1, 1, 2, 1, 1, 0, s, 0, 0};
    struct { CUdeviceptr place; unsigned amount; } packed = {d, 100}; size_t packed_size = 12;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &packed_size, CU_LAUNCH_PARAM_END};
    P(cuLaunchKernel(0, 1, 1, 1, 1, 1, 1, 0, 0, args, 0)); P(cuLaunchKernel(add, 0, 1, 1, 1, 1, 1, 0, 0, args, 0));
    P(cuLaunchKernel(add, 1, 65536, 1, 1, 1, 1, 0, 0, args, 0));
    P(cuLaunchKernel(add, 1u << 31, 1, 1, 1, 1, 1, 0, 0, args, 0));
    P(cuLaunchKernel(add, 1, 1, 1, 0, 1, 1, 0, 0, args, 0)); P(cuLaunchKernel(add, 1, 1, 1, 1025, 1, 1, 0, 0, args, 0));
    P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 65, 0, 0, args, 0)); P(cuLaunchKernel(add, 1, 1, 1, 33, 32, 1, 0, 0, args, 0));
    P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 49153, 0, args, 0)); P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0));
    P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, args, extra));
    P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 49152, 0, 0, extra)); P(word(d));
    P(cuLaunchKernelEx(&config, add, args, 0)); P(cuLaunchKernelEx(0, add, args, 0)); P(word(d));
    P(cuLaunchCooperativeKernel(add, 1, 1, 1, 32, 1, 1, 0, s, args));
    P(cuLaunchCooperativeKernel(add, 99999, 1, 1, 32, 1, 1, 0, s, args)); P(word(d));
    P(cuModuleGetFunction(&fn, mod, "narrow")); P(cuFuncGetAttribute(&i, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, fn));
    P(i); P(cuLaunchKernel(fn, 1, 1, 1, 65, 1, 1, 0, 0, 0, 0)); P(cuFuncGetAttribute(&i, (CUfunction_attribute)99, fn));
    P(cuFuncGetAttribute(0, CU_FUNC_ATTRIBUTE_NUM_REGS, fn)); P(cuFuncGetAttribute(&i, CU_FUNC_ATTRIBUTE_NUM_REGS, 0));
    P(cuFuncSetAttribute(fn, CU_FUNC_ATTRIBUTE_NUM_REGS, 1));
    P(cuFuncSetAttribute(fn, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20));
    P(cuFuncSetAttribute(fn, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, 101));
    P(cuFuncSetCacheConfig(fn, CU_FUNC_CACHE_PREFER_SHARED));
    P(cuFuncSetSharedMemConfig(fn, CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE)); P(cuFuncGetModule(&owner, fn));
    P(owner == mod); P(cuFuncGetName(&name, fn)); P(strcmp(name, "narrow")); P(cuFuncGetParamInfo(add, 0, &n, &m));
    P(m); P(cuFuncGetParamInfo(fn, 0, &n, &m)); P(cuFuncLoad(fn)); P(cuFuncIsLoaded(&state, fn)); P(state);
    P(cuOccupancyMaxActiveBlocksPerMultiprocessor(&i, add, 256, 0)); P(i);
    P(cuOccupancyMaxActiveBlocksPerMultiprocessor(&i, add, 0, 0));
    P(cuOccupancyMaxActiveBlocksPerMultiprocessor(&i, add, 2048, 0)); P(i);
    P(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&i, add, 32, 0, 9));
    P(cuOccupancyMaxPotentialBlockSize(&i, &j, add, 0, 0, 0)); P(j);
    P(cuOccupancyMaxPotentialBlockSizeWithFlags(&i, &j, fn, 0, 0, 0, 0)); P(j);
    P(cuOccupancyAvailableDynamicSMemPerBlock(&n, add, 1, 32)); P(n);
    P(cuFuncSetBlockShape(add, 2, 1, 1)); P(cuFuncSetSharedSize(add, 0)); P(cuParamSetv(add, 0, &d, 8));
    P(cuParamSetf(add, 8, 0)); P(cuParamSeti(add, 8, 1000)); P(cuParamSetSize(add, 12)); P(cuLaunch(add));
    P(cuLaunchGrid(add, 2, 1)); P(cuLaunchGridAsync(add, 1, 2, s)); P(word(d));
}

GROUP(streams) {
    CUstream third; CUevent made; CUstreamAttrValue value = {}; CUipcEventHandle shared; CUstreamBatchMemOpParams op = {};
    op.writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, d, {77}, 0, 0};
    auto callback = [](CUstream, CUresult, void *count) { bump(count); };
    P(cuStreamCreate(0, 0)); P(cuStreamCreate(&third, 2)); P(cuStreamCreateWithPriority(&third, 1, -99));
    P(cuStreamGetPriority(third, &i)); P(i); P(cuStreamGetFlags(third, &u)); P(u); P(cuStreamGetFlags(0, &u)); P(u);
    P(cuStreamGetFlags(s, 0)); P(cuStreamGetId(s, &id)); P(cuStreamGetDevice(s, &dev)); P(cuStreamGetCtx(0, &other));
    P(other == ctx); P(cuStreamGetAttribute(s, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &value));
    P(value.syncPolicy); P(cuStreamSetAttribute(s, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &value));
    P(cuStreamGetAttribute(s, (CUstreamAttrID)999, &value)); P(cuStreamCopyAttributes(third, s));
    P(cuStreamDestroy(third)); P(cuStreamDestroy(0)); P(cuStreamDestroy(CU_STREAM_LEGACY));
    P(cuStreamDestroy(CU_STREAM_PER_THREAD)); P(cuStreamQuery(s)); P(cuStreamSynchronize(CU_STREAM_PER_THREAD));
    P(cuStreamWaitEvent(s, e, 0)); P(cuStreamWaitEvent(s, 0, 0)); P(cuStreamWaitEvent(s, e, 1));
    P(cuStreamWaitEvent(s, e, 9)); P(i = 0); P(cuStreamAddCallback(s, callback, &i, 1));
    P(cuStreamAddCallback(s, 0, &i, 0)); P(cuStreamAddCallback(s, callback, &i, 0)); P(cuLaunchHostFunc(s, bump, &i));
    P(cuStreamSynchronize(s)); P(i);
    P(cuEventCreate(0, 0)); P(cuEventCreate(&made, 8)); P(cuEventCreate(&made, CU_EVENT_INTERPROCESS));
    P(cuEventCreate(&made, 1)); P(cuEventQuery(made)); P(cuEventSynchronize(made)); P(cuEventElapsedTime(&ms, e, made));
    P(cuEventRecord(0, s)); P(cuEventRecord(e, s)); P(cuEventRecordWithFlags(made, s, 1));
    P(cuEventRecordWithFlags(made, s, 9)); P(cuEventRecord(made, s)); P(cuEventRecord(f, s)); P(cuEventSynchronize(f));
    P(cuEventElapsedTime(&ms, e, made)); P(ms >= 0); P(cuEventElapsedTime(&ms, e, f));
    P(cuEventElapsedTime(0, e, made)); P(cuEventQuery(0)); P(cuEventDestroy(made)); P(cuEventDestroy(0));
    P(cuIpcGetEventHandle(&shared, e)); P(cuEventCreate(&made, 6)); P(cuIpcGetEventHandle(&shared, made));
    P(cuIpcOpenEventHandle(&made, shared));
    P(cuStreamWriteValue32(s, d + 1, 1, 0)); P(cuStreamWriteValue32(s, d, 1, 9)); P(cuStreamWaitValue32(s, d, 1, 9));
    P(cuStreamWaitValue32(s, d, 5, CU_STREAM_WAIT_VALUE_GEQ)); P(cuStreamWriteValue64(s, d + 8, 3, 0));
    P(cuEventRecord(e, s)); P(cuStreamQuery(s)); P(cuEventQuery(e)); P(cuStreamQuery(0)); P(cuStreamQuery(t));
    P(cuStreamBatchMemOp(t, 1, &op, 1)); P(cuStreamBatchMemOp(t, 1, &op, 0));
    P(cuStreamWaitValue64(t, d + 8, 3, CU_STREAM_WAIT_VALUE_EQ)); P(word(d)); P(word(d + 8));
}

GROUP(fault) {
    P(cuModuleGetFunction(&fn, mod, "stop")); P(cuLaunchKernel(fn, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0));
    P(cuCtxSynchronize()); P(cuCtxSynchronize()); P(cuMemAlloc(&p, 4)); P(cuMemFree(d)); P(launch(s));
    P(cuStreamQuery(s)); P(cuEventRecord(e, s)); P(cuEventQuery(e)); P(cuMemcpyDtoH(host, d, 4));
    P(cuCtxGetCurrent(&other)); P(cuCtxGetDevice(&dev)); P(cuDeviceGetCount(&i)); P(cuCtxDestroy(ctx));
}
