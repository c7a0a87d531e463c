// Probes of allocation, copies, pools and mappings.

GROUP(memory) {
    CUipcMemHandle shared; CUpointer_attribute attribute = CU_POINTER_ATTRIBUTE_MEMORY_TYPE; void *into[] = {&u};
    CUmem_range_attribute range = CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY; size_t four = 4, zero = 0;
    P(cuMemAlloc(0, 4)); P(cuMemAlloc(&p, 0)); P(cuMemAlloc(&p, HUGE_SIZE)); P(cuMemAlloc(&p, 1)); P(p % 256);
    P(cuMemFree(p + 1)); P(cuMemFreeHost((void *)p)); P(cuMemFree(p)); P(cuMemFree(p)); P(cuMemFree(0));
    P(cuMemFree((CUdeviceptr)host)); P(cuMemGetInfo(&n, &m)); P(n <= m); P(cuMemGetInfo(0, 0));
    P(cuMemAllocPitch(&p, &n, 100, 3, 4)); P(n); P(cuMemAllocPitch(&p, &n, 100, 3, 3));
    P(cuMemAllocPitch(&p, &n, 0, 3, 4)); P(cuMemAllocPitch(&p, 0, 100, 3, 4)); P(cuMemGetAddressRange(&p, &n, d + 9));
    P(p == d); P(n); P(cuMemGetAddressRange(&p, &n, 64));
    P(cuMemAllocHost(&v, 0)); P(cuMemHostAlloc(&v, 64, 99)); P(cuMemHostAlloc(&v, 64, 1)); P(cuMemHostGetFlags(&u, v));
    P(u); P(cuMemHostGetDevicePointer(&p, v, 1)); P(cuMemHostGetDevicePointer(&p, v, 0)); P(p == (CUdeviceptr)v);
    P(cuMemHostGetDevicePointer(&p, host, 0)); P(cuMemHostRegister(v, 64, 0)); P(cuMemHostUnregister(v));
    P(cuMemFree((CUdeviceptr)v)); P(cuMemFreeHost(0)); P(cuMemFreeHost(host)); P(cuMemHostRegister(0, 64, 0));
    P(cuMemHostRegister(host, 0, 0)); P(cuMemHostRegister(host, 64, 99)); P(cuMemHostUnregister(host));
    P(cuMemHostRegister(host, sizeof host, 0)); P(cuMemHostRegister(host, 64, 0)); P(cuMemHostUnregister(host + 1));
    P(cuMemHostUnregister(host));
    P(cuPointerGetAttribute(&u, attribute, d)); P(u); P(cuPointerGetAttribute(&u, attribute, (CUdeviceptr)host));
    P(cuPointerGetAttribute(0, attribute, d)); P(cuPointerGetAttribute(&u, (CUpointer_attribute)99, d));
    P(cuPointerGetAttribute(&v, CU_POINTER_ATTRIBUTE_HOST_POINTER, d));
    P(cuPointerGetAttribute(&other, CU_POINTER_ATTRIBUTE_CONTEXT, d)); P(other == ctx);
    P(cuPointerGetAttributes(1, &attribute, into, (CUdeviceptr)host)); P(u);
    P(cuPointerSetAttribute(&one, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, d)); P(cuPointerSetAttribute(&one, attribute, d));
    P(cuIpcGetMemHandle(&shared, (CUdeviceptr)host)); P(cuIpcGetMemHandle(&shared, d));
    P(cuIpcOpenMemHandle(&p, shared, 1)); P(cuIpcCloseMemHandle(d));
    P(cuMemAllocManaged(&p, 64, 0)); P(cuMemAllocManaged(&p, 0, 1)); P(cuMemAllocManaged(&p, 8192, 1));
    P(cuPointerGetAttribute(&u, attribute, p)); P(u); P(cuMemAdvise(d, 4, CU_MEM_ADVISE_SET_READ_MOSTLY, here));
    P(cuMemAdvise(p, 4, (CUmem_advise)99, here)); P(cuMemAdvise(p, 4096, CU_MEM_ADVISE_SET_READ_MOSTLY, here));
    P(cuMemRangeGetAttribute(&i, 4, range, p, 4096)); P(i); P(cuMemRangeGetAttributes(into, &four, &range, 1, p, 8192));
    P(u); P(cuMemRangeGetAttribute(&i, 8, range, p, 4));
    P(cuMemRangeGetAttribute(&i, 4, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, p, 4)); P(i);
    P(cuMemPrefetchAsync(d, 4, here, 0, s)); P(cuMemPrefetchAsync(p, 4, here, 1, s));
    P(cuMemPrefetchAsync(p, 8192, here, 0, s));
    P(cuMemRangeGetAttribute(&i, 4, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, p, 4)); P(i);
    P(cuMemPrefetchBatchAsync(&p, &four, 1, &here, &zero, 1, 0, s)); P(cuMemDiscardBatchAsync(&p, &four, 0, 0, s));
    P(cuMemDiscardAndPrefetchBatchAsync(&p, &four, 0, &here, &zero, 1, 0, s)); P(cuStreamAttachMemAsync(s, p, 0, 9));
    P(cuStreamAttachMemAsync(s, d, 0, 1)); P(cuStreamAttachMemAsync(s, p, 0, CU_MEM_ATTACH_SINGLE)); P(cuMemFree(p));
}

GROUP(copies) {
    CUDA_MEMCPY2D flat = {}; CUDA_MEMCPY3D box = {}; CUDA_MEMCPY3D_PEER peer = {}; CUDA_MEMCPY3D_BATCH_OP batched = {};
    CUmemcpyAttributes hint = {CU_MEMCPY_SRC_ACCESS_ORDER_STREAM}; size_t four = 4, zero = 0; CUdeviceptr far = d + 2048;
    for (unsigned k = 0; k < 1024; k++) host[k] = k;
    P(cuMemcpyHtoD(d, host, 4096)); P(cuMemcpyHtoD(d + 1, host, 4096)); P(cuMemcpyHtoD(0, host, 4));
    P(cuMemcpyHtoD(d, 0, 4)); P(cuMemcpyHtoD(0, 0, 0)); P(cuMemcpyHtoD(d, host, HUGE_SIZE)); P(cuMemcpyDtoH(0, d, 4));
    P(cuMemcpyDtoH(host, 64, 4)); P(cuMemcpyDtoD(d, d + 8, 4)); P(word(d)); P(cuMemcpyDtoD(d, d + 4095, 4));
    P(cuMemcpy(d, (CUdeviceptr)(host + 5), 4)); P(word(d)); P(cuMemcpyAsync(d, d + 24, 4, s)); P(word(d));
    P(cuMemcpyHtoDAsync(d, host + 7, 4, s)); P(cuMemcpyDtoHAsync(&u, d, 4, s)); P(u);
    P(cuMemcpyDtoDAsync(d, d + 32, 4, s)); P(word(d)); P(cuMemcpyPeer(d, ctx, d + 36, ctx, 4)); P(word(d));
    P(cuMemcpyPeerAsync(d, ctx, d + 40, ctx, 4, s)); P(word(d));
    P(cuMemcpyBatchAsync(&d, &far, &four, 1, &hint, &zero, 1, 0));
    P(cuMemcpyBatchAsync(&d, &far, &four, 1, &hint, &zero, 1, s)); P(word(d));
    flat = {4, 1, CU_MEMORYTYPE_HOST, host, 0, 0, 64, 0, 0, CU_MEMORYTYPE_DEVICE, 0, d, 0, 32, 8, 3};
    P(cuMemcpy2D(0)); P(cuMemcpy2D(&flat)); P(word(d + 68)); P(cuMemcpy2DUnaligned(&flat));
    P(cuMemcpy2DAsync(&flat, s)); P((flat.dstPitch = 4, cuMemcpy2D(&flat)));
    P((flat.dstPitch = 4096, cuMemcpy2D(&flat))); P((flat.Height = 0, cuMemcpy2D(&flat)));
    box = {0, 1, 1, 0, CU_MEMORYTYPE_HOST, host, 0, 0, 0, 32, 4, 0, 0, 0, 0, CU_MEMORYTYPE_DEVICE, 0, d, 0, 0, 16, 3, 8, 2, 2};
    P(cuMemcpy3D(&box)); P(word(d + 68)); P(cuMemcpy3DAsync(&box, s)); P((box.dstHeight = 1, cuMemcpy3D(&box)));
    P((box.dstHeight = 3, box.srcMemoryType = (CUmemorytype)9, cuMemcpy3D(&box)));
    peer = {0, 0, 0, 0, CU_MEMORYTYPE_DEVICE, 0, far, 0, ctx, 8, 1, 0, 0, 0, 0, CU_MEMORYTYPE_DEVICE, 0, d, 0, ctx, 8, 1, 8, 1, 1};
    batched.src.type = batched.dst.type = CU_MEMCPY_OPERAND_TYPE_POINTER; batched.src.op.ptr.ptr = far + 8;
    batched.dst.op.ptr.ptr = d; batched.extent = {4, 1, 1}; batched.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
    P(cuMemcpy3DPeer(&peer)); P(cuMemcpy3DPeerAsync(&peer, s)); P(word(d + 4));
    P(cuMemcpy3DBatchAsync(1, &batched, 0, s)); P(word(d));
    P(cuMemsetD8(d, 1, 4097)); P(cuMemsetD8(0, 1, 4)); P(cuMemsetD8(0, 1, 0)); P(cuMemsetD8(d + 1, 0xAB, 2));
    P(word(d)); P(cuMemsetD16(d + 1, 1, 1)); P(cuMemsetD16(d + 2, 0x1234, 1)); P(word(d)); P(cuMemsetD32(d + 2, 1, 1));
    P(cuMemsetD32(d, 0x01020304, 1024)); P(cuMemsetD8Async(d, 9, 1, s)); P(cuMemsetD16Async(d + 2, 7, 1, s));
    P(cuMemsetD32Async(d + 4, 5, 1, s)); P(word(d)); P(word(d + 4)); P(cuMemsetD2D8(d, 16, 0xEE, 3, 21));
    P(word(d + 320)); P(word(d + 336)); P(cuMemsetD2D8(d, 2, 1, 3, 2)); P(cuMemsetD2D16(d, 16, 1, 1, 2));
    P(cuMemsetD2D32(d, 18, 1, 1, 2)); P(cuMemsetD2D32(d + 4, 16, 2, 1, 2)); P(cuMemsetD2D8Async(d + 8, 16, 3, 1, 2, s));
    P(cuMemsetD2D16Async(d + 10, 16, 4, 1, 2, s)); P(cuMemsetD2D32Async(d + 12, 16, 5, 1, 2, s)); P(word(d + 16));
    P(word(d + 20)); P(word(d + 24)); P(word(d + 28));
}

GROUP(pools) {
    CUmemoryPool pool, standard, current; CUmemPoolProps properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_NONE, here};
    CUmemAccessDesc grant = {here, CU_MEM_ACCESS_FLAGS_PROT_READWRITE}; CUmemAccess_flags access;
    P(cuMemAllocAsync(0, 4, s)); P(cuMemAllocAsync(&p, 0, s)); P(p); P(cuMemAllocAsync(&p, HUGE_SIZE, s));
    P(cuMemAllocAsync(&p, 1024, s)); P(cuMemsetD32Async(p, 6, 1, s)); P(word(p)); P(cuMemFreeAsync(p + 4, s));
    P(cuMemFreeAsync(p, s)); P(cuMemFreeAsync(0, s)); P(cuDeviceGetDefaultMemPool(&standard, 0));
    P(cuDeviceGetDefaultMemPool(&pool, 99)); P(cuMemPoolDestroy(standard)); P(cuMemPoolDestroy(0));
    P(cuMemPoolCreate(&pool, 0)); P(cuMemPoolCreate(&pool, &properties)); P(cuDeviceSetMemPool(0, pool));
    P(cuDeviceGetMemPool(&current, 0)); P(current == pool);
    P(cuMemSetMemPool(&here, CU_MEM_ALLOCATION_TYPE_PINNED, pool));
    P(cuMemGetMemPool(&current, &here, CU_MEM_ALLOCATION_TYPE_PINNED)); P(current == pool);
    P(cuMemGetDefaultMemPool(&current, &here, CU_MEM_ALLOCATION_TYPE_PINNED)); P(current == standard);
    P(cuMemAllocFromPoolAsync(&p, 4096, pool, s));
    P(cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &id)); P(id);
    P(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &id));
    P(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_HIGH, &id));
    P(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &id));
    P(cuMemPoolGetAttribute(pool, (CUmemPool_attribute)99, &id)); P(cuMemPoolSetAccess(pool, &grant, 1));
    P(cuMemPoolGetAccess(&access, pool, &here)); P(access); P(cuMemFree(p)); P(cuMemPoolTrimTo(pool, 0));
    P(cuMemPoolDestroy(pool)); P(cuDeviceGetMemPool(&current, 0)); P(current == standard); P(cuMemFreeAsync(d, s));
    P(cuStreamSynchronize(s));
}

GROUP(mappings) {
    CUmemGenericAllocationHandle block, again; CUmemAccessDesc grant = {here, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, here}, seen;
    P(cuMemGetAllocationGranularity(&n, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM)); P(n);
    P(cuMemAddressReserve(&p, 100, 0, 0, 0)); P(cuMemAddressReserve(&p, MB2, 3, 0, 0));
    P(cuMemAddressReserve(&p, MB2, 0, 0, 1)); P(cuMemAddressReserve(&p, 2 * MB2, 0, 0, 0));
    P(cuMemCreate(&block, 100, &properties, 0)); P(cuMemCreate(&block, MB2, &properties, 1));
    P(cuMemCreate(&block, MB2, 0, 0)); P(cuMemCreate(&block, MB2, &properties, 0));
    P(cuMemGetAllocationPropertiesFromHandle(&seen, block)); P(seen.requestedHandleTypes);
    P(cuMemSetAccess(p, MB2, &grant, 1)); P(cuMemMap(p + 4096, MB2, 0, block, 0)); P(cuMemMap(p, MB2, 0, block, 1));
    P(cuMemMap(p, MB2, 0, block, 0)); P(cuMemMap(p, MB2, 0, block, 0)); P(cuMemGetAccess(&id, &here, p)); P(id);
    P(cuMemExportToShareableHandle(&i, block, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0));
    P(cuMemImportFromShareableHandle(&again, (void *)(long)i, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR));
    P(cuMemMap(p + MB2, MB2, 0, again, 0)); P(cuMemRelease(again)); P(cuMemSetAccess(p, 2 * MB2, &grant, 1));
    P(cuMemGetAccess(&id, &here, p)); P(id); P(cuMemsetD32(p + MB2 - 4, 8, 2)); P(word(p));
    P(cuMemRetainAllocationHandle(&again, (void *)p)); P(again == block); P(cuMemRelease(again));
    P(cuMemRetainAllocationHandle(&again, (void *)d)); P(cuMemFree(p)); P(cuMemAddressFree(p, 2 * MB2));
    P(cuMemUnmap(p, 4096)); P(cuMemUnmap(p, 2 * MB2)); P(cuMemRelease(block)); P(cuMemAddressFree(p, MB2));
    P(cuMemAddressFree(p, 2 * MB2));
}
