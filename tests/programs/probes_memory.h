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

static const size_t MB = 1 << 20;
static const auto PINNED = CU_MEM_ALLOCATION_TYPE_PINNED, MANAGED = CU_MEM_ALLOCATION_TYPE_MANAGED;
static const auto NO_HANDLE = CU_MEM_HANDLE_TYPE_NONE, DESCRIPTOR = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
static CUmemLocation on_host = {CU_MEM_LOCATION_TYPE_HOST}, on_node = {CU_MEM_LOCATION_TYPE_HOST_NUMA};
static CUmemLocation on_this_node = {CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT}, nowhere = {};
static CUmemLocation no_node = {CU_MEM_LOCATION_TYPE_HOST_NUMA, 9999}, no_device = {CU_MEM_LOCATION_TYPE_DEVICE, 99};

// These give a value, or else the negative of a status.
static long long value_or_status(CUresult status, long long value) { return status ? -status : value; }
static long long pointer_attribute(CUpointer_attribute attribute, CUdeviceptr address) {
    long long value = 0;
    CUresult status = cuPointerGetAttribute(&value, attribute, address);
    return value_or_status(status, value);
}
#define OF(address, name) pointer_attribute(CU_POINTER_ATTRIBUTE_##name, address)
static long long access_to(CUdeviceptr address, CUmemLocation from) {
    CUresult status = cuMemGetAccess(&id, &from, address);
    return value_or_status(status, id);
}
static long long access_to(CUmemoryPool pool, CUmemLocation from) {
    CUmemAccess_flags flags;
    CUresult status = cuMemPoolGetAccess(&flags, pool, &from);
    return value_or_status(status, flags);
}
static CUresult allow(CUdeviceptr address, size_t size, CUmemLocation from, int flags) {
    CUmemAccessDesc grant = {from, (CUmemAccess_flags)flags};
    return cuMemSetAccess(address, size, &grant, 1);
}
static CUresult allow(CUmemoryPool pool, CUmemLocation from, int flags) {
    CUmemAccessDesc grant = {from, (CUmemAccess_flags)flags};
    return cuMemPoolSetAccess(pool, &grant, 1);
}
static CUresult create(CUmemGenericAllocationHandle *block, size_t size, CUmemLocation at, int types = 0, int compression = 0) {
    CUmemAllocationProp properties = {PINNED, (CUmemAllocationHandleType)types, at};
    properties.allocFlags.compressionType = compression;
    return cuMemCreate(block, size, &properties, 0);
}
static CUresult create(CUmemoryPool *pool, CUmemAllocationType type, CUmemLocation at, int types = 0, size_t most = 0) {
    CUmemPoolProps properties = {type, (CUmemAllocationHandleType)types, at, nullptr, most};
    return cuMemPoolCreate(pool, &properties);
}
// Since the first call.
static long long megabytes_taken() {
    cuMemGetInfo(&n, &m);
    static long long at_first = n;
    return (at_first - (long long)n) / (long long)MB;
}
static int device_says(CUdevice_attribute attribute) { return cuDeviceGetAttribute(&i, attribute, 0) ? -1 : i; }
#define SUPPORTS(name) (device_says(CU_DEVICE_ATTRIBUTE_##name##_SUPPORTED))

GROUP(aliases) {
    CUmemGenericAllocationHandle small, large, again; CUdeviceptr first, second, start; CUmemAllocationProp seen;
    CUpointer_attribute range[] = {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE}; void *into[] = {&start, &n};
    P(cuMemAddressReserve(&p, 256 * MB, 0, 0, 0)); first = p + 64 * MB, second = p + 128 * MB; P(megabytes_taken());
    P(create(&large, 64 * MB, here)); P(megabytes_taken()); P(cuMemMap(first, 64 * MB, 0, large, 0));
    P(cuMemMap(second, 64 * MB, 0, large, 0)); P(OF(first, MAPPED)); P(OF(first, ACCESS_FLAGS)); P(OF(first, DEVICE_POINTER));
    P(cuMemGetAddressRange(&start, &n, first)); P(cuMemsetD32(first, 1, 1)); P(allow(first, 128 * MB, here, 3));
    P(megabytes_taken()); P(cuMemsetD32(first + 8, 42, 1)); P(word(second + 8));
    P(OF(first, MEMORY_BLOCK_ID) == OF(second, MEMORY_BLOCK_ID)); P(OF(first, BUFFER_ID) == OF(second, BUFFER_ID));
    P(OF(first, MEMORY_BLOCK_ID) == OF(d, MEMORY_BLOCK_ID)); P(OF(second + 9, RANGE_START_ADDR) - p); P(OF(second, RANGE_SIZE));
    P(OF(second + 9, MAPPING_BASE_ADDR) - p); P(OF(second, MAPPING_SIZE)); P(OF(first, CONTEXT)); P(OF(first, MEMORY_TYPE));
    P(OF(first, HOST_POINTER)); P(OF(first, ACCESS_FLAGS)); P(OF(first, ALLOWED_HANDLE_TYPES)); P(OF(first, MEMPOOL_HANDLE));
    P(OF(first, IS_LEGACY_CUDA_IPC_CAPABLE)); P(OF(d, IS_LEGACY_CUDA_IPC_CAPABLE)); P(OF(p, RANGE_SIZE)); P(OF(p, MAPPED));
    P(cuPointerGetAttributes(2, range, into, p + 9)); P(start - p); P(n);
    P((n = 7, cuPointerGetAttributes(2, range, into, (CUdeviceptr)host))); P(n);
    P(cuMemGetAddressRange(&start, &n, second + 9)); P(start - p); P(n);
    P(cuPointerSetAttribute(&one, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, first)); P(cuMemFreeAsync(first, s));
    P(allow(first, MB2, here, 3)); P(allow(p, 128 * MB, here, 3)); P(allow(first, 64 * MB, here, 2)); P(allow(d, 4096, here, 3));
    P(allow(first, 64 * MB, on_host, 3)); P(allow(first, 64 * MB, no_device, 3)); P(access_to(first, on_node));
    P(access_to(first, nowhere)); P(access_to(first, no_device)); P(access_to(p, here)); P(access_to(d, here));
    P(allow(second, 64 * MB, here, 1)); P(OF(second, ACCESS_FLAGS)); P(word(second + 8)); P(cuMemsetD32(second, 1, 1));
    P(cuMemsetD32(second - 4, 1, 2)); P(cuMemRelease(large)); P(cuMemRetainAllocationHandle(&again, (void *)(first + 9)));
    P(again == large); P(cuMemRelease(again)); P(cuMemUnmap(first, MB2)); P(cuMemUnmap(p, MB2)); P(cuMemUnmap(d, MB2));
    P(cuMemUnmap(first, 64 * MB)); P(megabytes_taken()); P(word(second + 8)); P(cuMemUnmap(p, 256 * MB)); P(megabytes_taken());
    P(create(&small, MB2, here, 0, CU_MEM_ALLOCATION_COMP_GENERIC)); P(cuMemGetAllocationPropertiesFromHandle(&seen, small));
    P(seen.allocFlags.compressionType); P(cuMemMap(p, 2 * MB2, 0, small, 0)); P(cuMemMap(p, 0, 0, small, 0));
    P(cuMemMap(MB2, MB2, 0, small, 0)); P(cuMemMap(p, MB2, 0, small, 0)); P(allow(p, MB2, here, 3)); P(cuMemsetD32(p, 5, 1));
    P(word(p)); P(create(&small, MB2, here, 0, 2)); P(create(&small, MB2, on_node, 0, 1)); P(create(&small, MB2, here, 2));
    P(create(&small, size_t(1) << 44, here)); P(cuMemAddressReserve(&start, HUGE_SIZE, 0, 0, 0));
    P(cuMemImportFromShareableHandle(&again, (void *)999, DESCRIPTOR)); P(cuMemImportFromShareableHandle(&again, (void *)999, NO_HANDLE));
}

GROUP(host_mappings) {
    CUmemGenericAllocationHandle block, again; CUmemAllocationProp seen; CUdeviceptr alias;
    P(create(&block, MB2, no_node)); P(create(&block, MB2, on_this_node)); P(create(&block, MB2, nowhere));
    P(create(&block, MB2, no_device)); P(create(&block, MB2, on_host, DESCRIPTOR)); P(cuMemAddressReserve(&p, 128 * MB, 0, 0, 0));
    P(megabytes_taken()); P(create(&block, 64 * MB, on_host)); P(megabytes_taken());
    P(cuMemGetAllocationPropertiesFromHandle(&seen, block)); P(seen.location.type); P(cuMemRelease(block));
    P(create(&block, MB2, on_node, DESCRIPTOR)); P(cuMemMap(p, MB2, 0, block, 0)); P(OF(p, MEMORY_TYPE)); P(OF(p, HOST_POINTER));
    P(OF(p, ALLOWED_HANDLE_TYPES)); P(allow(p, MB2, on_this_node, 3)); P(allow(p, MB2, on_node, 3)); P(access_to(p, on_node));
    P(access_to(p, on_host)); P(access_to(p, here)); P(OF(p, HOST_POINTER) - p); P(OF(p, DEVICE_POINTER)); P(OF(p, ACCESS_FLAGS));
    P(*(unsigned *)p = 11); P(cuMemcpyHtoD(d, (void *)p, 4)); P(word(d)); P(cuMemsetD32(p, 1, 1)); P(allow(p, MB2, here, 3));
    P(OF(p, DEVICE_POINTER) - p); P((d = p, launch(s))); P(cuStreamSynchronize(s)); P(*(unsigned *)p); P(cuMemFreeHost((void *)p));
    P(cuMemFree(p)); P(cuMemExportToShareableHandle(&i, block, DESCRIPTOR, 0));
    P(cuMemImportFromShareableHandle(&again, (void *)(long)i, DESCRIPTOR)); P(cuMemGetAllocationPropertiesFromHandle(&seen, again));
    P(seen.location.type); P(seen.requestedHandleTypes); P(cuMemExportToShareableHandle(&j, again, DESCRIPTOR, 0)); alias = p + MB2;
    P(cuMemMap(alias, MB2, 0, again, 0)); P(allow(alias, MB2, on_host, 3)); P(*(unsigned *)alias); P(cuMemUnmap(p, 2 * MB2));
}

static CUmemoryPool pool_now;
static long long figure(CUmemPool_attribute attribute) { return cuMemPoolGetAttribute(pool_now, attribute, &id) ? -1 : id; }
#define FIGURE(name) figure(CU_MEMPOOL_ATTR_##name)
static long long megabytes_reserved() { return FIGURE(RESERVED_MEM_CURRENT) / MB; }
static CUresult set_figure(CUmemPool_attribute attribute, unsigned long long value) { return cuMemPoolSetAttribute(pool_now, attribute, &value); }
#define SET(name, value) set_figure(CU_MEMPOOL_ATTR_##name, value)
static CUresult take(CUdeviceptr *address, size_t size) { return cuMemAllocFromPoolAsync(address, size, pool_now, s); }

GROUP(pool_figures) {
    CUdeviceptr second;
    P(create(&pool_now, PINNED, here)); P(megabytes_taken()); P(take(&p, 1)); P(take(&second, 1000)); P(FIGURE(USED_MEM_CURRENT));
    P(megabytes_reserved()); P(megabytes_taken()); P(OF(p, MEMPOOL_HANDLE) == (long long)pool_now); P(OF(p, CONTEXT));
    P(cuMemFreeAsync(p, s)); P(OF(p, MAPPED)); P(cuMemFreeAsync(p, s)); P(cuMemsetD8Async(p, 0, 1, s)); P(cuMemFreeAsync(second, s));
    P(FIGURE(USED_MEM_CURRENT)); P(FIGURE(USED_MEM_HIGH)); P(megabytes_reserved()); P(cuStreamSynchronize(s)); P(megabytes_reserved());
    P(FIGURE(RESERVED_MEM_HIGH)); P(SET(RESERVED_MEM_HIGH, 0)); P(FIGURE(RESERVED_MEM_HIGH)); P(take(&p, 40 * MB));
    P(SET(USED_MEM_HIGH, 0)); P(FIGURE(USED_MEM_HIGH)); P(cuMemFreeAsync(p, s)); P(take(&second, 30 * MB)); P(second == p);
    P(megabytes_reserved()); P(cuMemFreeAsync(second, s)); P(cuCtxSynchronize()); P(megabytes_reserved());
    P(SET(RELEASE_THRESHOLD, 50 * MB)); P(take(&p, 200 * MB)); P(megabytes_reserved()); P(cuMemFreeAsync(p, s));
    P(cuStreamSynchronize(s)); P(megabytes_reserved()); P(SET(RELEASE_THRESHOLD, 1)); P(cuStreamSynchronize(s)); P(megabytes_reserved());
    P(SET(RELEASE_THRESHOLD, ~0ull)); P(take(&p, 200 * MB)); P(cuMemFreeAsync(p, s)); P(cuMemPoolTrimTo(pool_now, 0));
    P(megabytes_reserved()); P(cuStreamSynchronize(s)); P(megabytes_taken()); P(take(&p, 100 * MB)); P(take(&second, 100 * MB));
    P(megabytes_reserved()); P(cuMemFreeAsync(p, s)); P(cuMemFreeAsync(second, s)); P(cuStreamSynchronize(s));
    P(cuMemPoolTrimTo(pool_now, 100 * MB)); P(megabytes_reserved()); P(take(&p, MB)); P(cuMemPoolTrimTo(pool_now, 0));
    P(megabytes_reserved()); P(SET(REUSE_ALLOW_OPPORTUNISTIC, 0)); P((id = 0, FIGURE(REUSE_ALLOW_OPPORTUNISTIC)));
    P(SET(REUSE_ALLOW_OPPORTUNISTIC, 5)); P((id = 0, FIGURE(REUSE_ALLOW_OPPORTUNISTIC))); P(cuMemPoolDestroy(pool_now));
    P(cuMemsetD32(p, 3, 1)); P(word(p)); P(cuMemFreeAsync(p, s)); P(cuStreamSynchronize(s)); P(megabytes_taken());
    P(create(&pool_now, PINNED, here, 0, 40 * MB)); P(take(&p, 65 * MB)); P(take(&p, 64 * MB)); P(take(&second, 1));
    P(cuMemFreeAsync(p, s));
}

GROUP(pool_places) {
    CUmemoryPool pool, of_host, of_node, managed;
    P(cuMemGetDefaultMemPool(&of_host, &on_host, PINNED)); P(cuMemGetDefaultMemPool(&of_node, &on_node, PINNED)); P(of_host == of_node);
    P(cuMemGetDefaultMemPool(&pool, &on_this_node, PINNED)); P(cuMemGetDefaultMemPool(&pool, &nowhere, PINNED));
    P(cuMemGetMemPool(&pool, &no_node, PINNED)); P(cuMemGetMemPool(&pool, &no_device, PINNED)); P(cuMemPoolDestroy(of_host));
    P(cuMemGetDefaultMemPool(&managed, &nowhere, MANAGED)); P(cuMemGetDefaultMemPool(&pool, &here, MANAGED)); P(pool == managed);
    P(create(&pool, PINNED, on_this_node)); P(create(&pool, PINNED, no_node)); P(create(&pool, PINNED, on_host, DESCRIPTOR));
    P(create(&pool, MANAGED, here, DESCRIPTOR)); P(create(&pool, PINNED, here, 2)); P(create(&pool_now, PINNED, on_node));
    P(cuMemSetMemPool(&on_host, PINNED, pool_now)); P(cuMemSetMemPool(&on_node, MANAGED, pool_now)); P(cuDeviceSetMemPool(0, pool_now));
    P(cuMemSetMemPool(&on_node, PINNED, pool_now)); P(cuMemGetMemPool(&pool, &on_node, PINNED)); P(pool == pool_now);
    P(access_to(pool, here)); P(access_to(pool, on_host)); P(access_to(pool, nowhere)); P(take(&p, 64)); P(cuStreamSynchronize(s));
    P(megabytes_reserved()); P(OF(p, MEMORY_TYPE)); P(OF(p, DEVICE_POINTER)); P(OF(p, HOST_POINTER) - p); P(*(unsigned *)p = 20);
    P(cuMemcpyAsync(d, p, 4, s)); P(word(d)); P(cuMemsetD8(p, 1, 4)); P(allow(pool, here, 1)); P(allow(pool, on_host, 0));
    P(allow(pool, no_device, 3)); P(allow(pool, here, 3)); P(OF(p, DEVICE_POINTER) - p); P((d = p, launch(s)));
    P(cuStreamSynchronize(s)); P(*(unsigned *)p); P(cuMemFreeHost((void *)p)); P(cuMemFree(p)); P(cuMemPoolDestroy(pool));
    P(cuMemGetMemPool(&pool, &on_node, PINNED)); P(pool == of_node); P(cuMemAllocFromPoolAsync(&p, 64, of_host, s));
    P(cuStreamSynchronize(s)); P(*(unsigned *)p = 1); P(cuMemFreeAsync(p, s)); P(cuMemAllocFromPoolAsync(&p, 64, managed, s));
    P(cuMemsetD32Async(p, 9, 1, s)); P(cuStreamSynchronize(s)); P(*(unsigned *)p); P(OF(p, IS_MANAGED)); P(cuMemFreeAsync(p, s));
    P(cuDeviceGetDefaultMemPool(&pool, 0)); P(allow(pool, here, 0)); P(allow(pool, on_host, 3)); P(access_to(pool, on_host));
    P(cuStreamBeginCapture(t, CU_STREAM_CAPTURE_MODE_RELAXED)); P(cuMemAllocFromPoolAsync(&p, 64, of_host, t)); P(cuStreamEndCapture(t, &g));
}

GROUP(pool_sharing) {
    CUmemoryPool standard, second, imported; CUmemPoolPtrExportData data, foreign, blank = {}; CUdeviceptr opened, again;
    P(cuDeviceGetDefaultMemPool(&standard, 0)); P(cuMemPoolExportToShareableHandle(&i, standard, DESCRIPTOR, 0));
    P(cuMemPoolExportPointer(&data, d)); P(create(&second, PINNED, here, DESCRIPTOR)); P(cuMemAllocFromPoolAsync(&p, 64, second, s));
    P(cuMemPoolExportPointer(&foreign, p)); P(cuMemPoolExportToShareableHandle(&i, second, DESCRIPTOR, 0));
    P(cuMemPoolExportPointer(&foreign, p)); P(create(&pool_now, PINNED, here, DESCRIPTOR));
    P(cuMemPoolExportToShareableHandle(&i, pool_now, NO_HANDLE, 0)); P(cuMemPoolExportToShareableHandle(&i, pool_now, DESCRIPTOR, 1));
    P(cuMemPoolExportToShareableHandle(&i, pool_now, DESCRIPTOR, 0)); P(take(&p, 4096)); P(OF(p, ALLOWED_HANDLE_TYPES));
    P(cuMemPoolExportPointer(&data, p + 512)); P(cuMemPoolExportPointer(&data, p)); P(cuMemsetD32Async(p, 7, 1, s));
    P(cuMemPoolImportPointer(&opened, pool_now, &data)); P(cuMemPoolImportFromShareableHandle(&imported, (void *)999, DESCRIPTOR, 0));
    P(cuMemPoolImportFromShareableHandle(&imported, (void *)(long)i, DESCRIPTOR, 1));
    P(cuMemPoolImportFromShareableHandle(&imported, (void *)(long)i, DESCRIPTOR, 0)); P(close(i)); P(access_to(imported, here));
    P(cuMemAllocFromPoolAsync(&again, 64, imported, s)); P(cuDeviceSetMemPool(0, imported)); P(cuMemPoolTrimTo(imported, 0));
    P(cuMemPoolExportToShareableHandle(&j, imported, DESCRIPTOR, 0)); P(cuMemPoolImportPointer(&opened, imported, &blank));
    P(cuMemPoolImportPointer(&opened, imported, &foreign)); P(cuMemPoolImportPointer(&opened, imported, &data)); P(opened == p);
    P(cuMemPoolImportPointer(&again, imported, &data)); P(again == opened); P(word(opened)); P(cuMemsetD32(opened, 8, 1)); P(word(p));
    P(OF(opened, RANGE_SIZE)); P(OF(opened, MEMPOOL_HANDLE) == (long long)imported); P(cuMemPoolExportPointer(&blank, opened));
    P(cuMemPoolDestroy(imported)); P(cuMemFreeAsync(opened, s)); P(cuMemFreeAsync(opened, s)); P(cuStreamSynchronize(s));
    P(cuMemPoolImportPointer(&opened, imported, &data)); P(cuMemFree(opened)); P(cuMemPoolDestroy(imported)); P(cuMemFreeAsync(p, s));
    P(create(&pool_now, PINNED, on_node, DESCRIPTOR)); P(cuMemPoolExportToShareableHandle(&i, pool_now, DESCRIPTOR, 0)); P(take(&p, 64));
    P(cuStreamSynchronize(s)); P(*(unsigned *)p = 5); P(cuMemPoolExportPointer(&data, p));
    P(cuMemPoolImportFromShareableHandle(&imported, (void *)(long)i, DESCRIPTOR, 0)); P(access_to(imported, here));
    P(cuMemPoolImportPointer(&opened, imported, &data)); P(*(unsigned *)opened); P(OF(opened, MEMORY_TYPE));
}

static int hint(CUmem_range_attribute attribute) { return cuMemRangeGetAttribute(&i, 4, attribute, p, 8192) ? -99 : i; }
#define HINT(name) hint(CU_MEM_RANGE_ATTRIBUTE_##name)

GROUP(advice_places) {
    auto preferred = CU_MEM_ADVISE_SET_PREFERRED_LOCATION, accessed = CU_MEM_ADVISE_SET_ACCESSED_BY;
    P(cuMemAllocManaged(&p, 8192, 1)); P(cuMemAdvise(p, 8192, preferred, no_node)); P(cuMemAdvise(p, 8192, preferred, no_device));
    P(cuMemAdvise(p, 8192, accessed, on_node)); P(cuMemAdvise(p, 8192, accessed, on_host)); P(HINT(ACCESSED_BY));
    P(cuMemAdvise(p, 8192, preferred, on_node)); P(HINT(PREFERRED_LOCATION)); P(HINT(PREFERRED_LOCATION_TYPE));
    P(cuMemPrefetchAsync(p, 8192, no_node, 0, s)); P(cuMemPrefetchAsync(p, 8192, no_device, 0, s));
    P(cuMemPrefetchAsync(p, 8192, on_node, 0, s)); P(HINT(LAST_PREFETCH_LOCATION)); P(HINT(LAST_PREFETCH_LOCATION_TYPE));
    P(HINT(LAST_PREFETCH_LOCATION_ID)); P(cuMemHostGetFlags(&u, (void *)p)); P(u); P(cuMemHostGetDevicePointer(&d, (void *)p, 0));
}

GROUP(memory_features) {
    CUmemGenericAllocationHandle block;
    P(SUPPORTS(HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT)); P(SUPPORTS(HOST_VIRTUAL_MEMORY_MANAGEMENT)); P(SUPPORTS(HOST_MEMORY_POOLS));
    P(SUPPORTS(HOST_NUMA_MEMORY_POOLS)); P(SUPPORTS(GENERIC_COMPRESSION)); P(SUPPORTS(READ_ONLY_HOST_REGISTER));
    P(device_says(CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES) & DESCRIPTOR);
    P(create(&block, MB2, {CU_MEM_LOCATION_TYPE_HOST_NUMA, device_says(CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID)}));
    P(cuMemHostRegister(host, sizeof host, CU_MEMHOSTREGISTER_READ_ONLY)); P(OF((CUdeviceptr)host, ACCESS_FLAGS));
    P(cuMemcpyHtoD(d, host, 4)); P(cuMemcpyDtoH(host, d, 4)); P(cuMemHostUnregister(host));
    P(create(&block, MB2, here)); P(cuMemAddressReserve(&p, MB2, 0, 0, 0)); P(cuMemMap(p, MB2, 0, block, 0));
    P(cuMemcpyHtoD(p, host, 4)); P(cuMemcpyDtoH(host, p, 4)); P(allow(p, MB2, here, 1)); P(cuMemcpyDtoH(host, p, 4));
    P(cuMemcpyHtoD(p, host, 4)); P(cuMemcpyDtoD(p, d, 4)); P(allow(p, MB2, here, 3)); P(cuMemcpyDtoD(p, d, 4)); P(cuCtxSynchronize());
    P(allow(p, MB2, here, 0)); P(cuMemcpyDtoD(p, d, 4));
}

static CUgraphNode newest;
static CUresult begin_graph() { return newest = nullptr, cuGraphCreate(&g, 0); }
static CUresult add_allocation(CUdeviceptr *address, size_t size, CUmemLocation at = here) {
    CUDA_MEM_ALLOC_NODE_PARAMS params = {{PINNED, NO_HANDLE, at}, nullptr, 0, size};
    CUresult status = cuGraphAddMemAllocNode(&a, g, &newest, newest != nullptr, &params);
    return newest = status ? newest : a, *address = params.dptr, status;
}
static CUresult add_free(CUdeviceptr address) {
    CUresult status = cuGraphAddMemFreeNode(&a, g, &newest, newest != nullptr, address);
    return newest = status ? newest : a, status;
}
static long long graph_megabytes(CUgraphMem_attribute attribute) { return cuDeviceGetGraphMemAttribute(0, attribute, &id) ? -1 : id / MB; }
#define FOR_GRAPHS(name) graph_megabytes(CU_GRAPH_MEM_ATTR_##name)

GROUP(graph_memory) {
    CUgraphExec second, freeing; CUdeviceptr later; CUDA_MEM_ALLOC_NODE_PARAMS seen;
    P(begin_graph()); P(add_allocation(&p, 0)); P(add_allocation(&p, 64, on_node)); P(add_allocation(&p, 64, nowhere));
    P(add_allocation(&p, size_t(1) << 50)); P(add_allocation(&p, 64 * MB)); P(OF(p, MAPPED)); P(cuMemsetD8(p, 1, 4));
    P(cuMemcpyHtoD(p, host, 4)); P(cuMemFree(p)); P(add_free(p)); P(add_free(p)); P(add_allocation(&later, 10 * MB)); P(later == p);
    P(cuGraphMemAllocNodeGetParams(newest, &seen)); P(seen.bytesize); P(add_free(later)); P(cuGraphInstantiate(&x, g, 0));
    P(FOR_GRAPHS(USED_MEM_CURRENT)); P(cuGraphUpload(x, s)); P(FOR_GRAPHS(USED_MEM_CURRENT)); P(cuGraphLaunch(x, s));
    P(begin_graph()); P(add_allocation(&later, 64 * MB)); P(later == p); P(cuGraphInstantiate(&second, g, 0));
    P(cuGraphLaunch(second, s)); P(FOR_GRAPHS(USED_MEM_CURRENT)); P(cuGraphLaunch(second, s)); P(cuMemsetD32Async(later, 6, 1, s));
    P(cuGraphLaunch(x, s)); P(FOR_GRAPHS(USED_MEM_CURRENT)); P(FOR_GRAPHS(RESERVED_MEM_CURRENT)); P(word(later)); P(OF(later, RANGE_SIZE));
    P(cuDeviceGraphMemTrim(0)); P(FOR_GRAPHS(RESERVED_MEM_CURRENT)); P(word(later)); P(begin_graph()); P(add_free(later));
    P(add_free(later)); P(cuGraphInstantiate(&freeing, g, 0)); P(cuGraphLaunch(freeing, s)); P(cuGraphLaunch(freeing, s));
    P(cuStreamSynchronize(s)); P(FOR_GRAPHS(USED_MEM_CURRENT)); P(cuDeviceGraphMemTrim(0)); P(FOR_GRAPHS(USED_MEM_CURRENT));
    P(FOR_GRAPHS(USED_MEM_HIGH)); P((id = 0, cuDeviceSetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, &id)));
    P(FOR_GRAPHS(USED_MEM_HIGH)); P(FOR_GRAPHS(RESERVED_MEM_HIGH)); P(cuGraphLaunch(x, t)); P(cuGraphExecDestroy(x));
    P(cuCtxSynchronize()); P(FOR_GRAPHS(RESERVED_MEM_CURRENT)); P(cuStreamBeginCapture(s, CU_STREAM_CAPTURE_MODE_RELAXED));
    P(cuMemAllocAsync(&p, MB, s)); P(cuMemsetD32Async(p, 4, 1, s)); P(cuMemcpyAsync(d, p, 4, s)); P(cuMemFreeAsync(p, s));
    P(cuMemAllocAsync(&later, MB, s)); P(later == p); P(cuStreamEndCapture(s, &g)); P(cuGraphInstantiate(&x, g, 0));
    P(cuGraphLaunch(x, s)); P(word(d)); P(cuMemFree(later)); P(FOR_GRAPHS(RESERVED_MEM_CURRENT));
}

GROUP(pool_release) {
    P(create(&pool_now, PINNED, here)); P(take(&p, MB)); P(cuMemFreeAsync(p, s)); P(cuEventRecord(f, s)); P(cuEventSynchronize(f));
    P(megabytes_reserved()); P(take(&p, MB)); P(cuMemFreeAsync(p, s)); P(cuEventRecord(f, s)); P(megabytes_reserved());
    P(cuEventSynchronize(f)); P(megabytes_reserved());
}
