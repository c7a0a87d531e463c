// Probes of arrays, textures and surfaces.

GROUP(arrays) {
    CUarray row, copy, level; CUmipmappedArray mipmap; CUtexObject texture; CUsurfObject surface;
    CUDA_ARRAY_DESCRIPTOR flat = {64, 0, CU_AD_FORMAT_UNSIGNED_INT32, 1}; CUDA_ARRAY3D_DESCRIPTOR box;
    CUDA_RESOURCE_DESC resource = {}; CUDA_TEXTURE_DESC sampling = {}; CUDA_RESOURCE_VIEW_DESC view;
    auto create = [&](CUDA_ARRAY3D_DESCRIPTOR desc) { return cuArray3DCreate(&copy, &desc); };
    for (unsigned k = 0; k < 1024; k++) host[k] = k;
    P(create({0, 0, 0, CU_AD_FORMAT_FLOAT, 1, 0})); P(create({4, 4, 0, CU_AD_FORMAT_FLOAT, 3, 0}));
    P(create({4, 4, 0, (CUarray_format)7, 1, 0})); P(create({4, 0, 4, CU_AD_FORMAT_FLOAT, 1, 0}));
    P(create({4, 4, 0, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_LAYERED}));
    P(create({4, 5, 6, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_CUBEMAP}));
    P(create({4, 4, 7, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_CUBEMAP}));
    P(create({4, 4, 4, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_TEXTURE_GATHER}));
    P(create({1 << 20, 4, 0, CU_AD_FORMAT_FLOAT, 1, 0})); P(create({4, 4, 0, CU_AD_FORMAT_FLOAT, 1, 1 << 20}));
    P(create({64, 0, 0, CU_AD_FORMAT_UNSIGNED_INT32, 1, 2})); P(cuArrayCreate(0, &flat)); P(cuArrayCreate(&row, &flat));
    P(cuArrayGetDescriptor(&flat, row)); P(flat.Height); P(cuArray3DGetDescriptor(&box, copy)); P(box.Flags);
    P(cuArrayGetDescriptor(&flat, 0));
    P(cuMemcpyHtoA(row, 0, host, 257)); P(cuMemcpyHtoA(row, 0, host, 256)); P(cuMemcpyAtoA(copy, 0, row, 8, 16));
    P(cuMemcpyAtoD(d, copy, 4, 4)); P(word(d)); P(cuMemcpyDtoA(row, 0, d, 4)); P(cuMemcpyAtoH(&u, row, 0, 4)); P(u);
    P(cuMemcpyHtoAAsync(row, 4, host + 9, 4, s)); P(cuMemcpyAtoHAsync(&u, row, 4, 4, s)); P(cuStreamSynchronize(s));
    P(u); P(cuMemcpyAtoH(&u, row, 256, 4));
    box = {16, 8, 0, CU_AD_FORMAT_FLOAT, 1, 0}; resource.res.array.hArray = copy;
    P(cuMipmappedArrayCreate(&mipmap, &box, 99)); P(cuMipmappedArrayGetLevel(&level, mipmap, 5));
    P(cuMipmappedArrayGetLevel(&level, mipmap, 4)); P(cuArray3DGetDescriptor(&box, level)); P(box.Height);
    P(cuMipmappedArrayDestroy(mipmap)); P(cuTexObjectCreate(&texture, 0, &sampling, 0));
    P(cuTexObjectCreate(&texture, &resource, 0, 0)); P(cuTexObjectCreate(&texture, &resource, &sampling, 0));
    P(cuTexObjectGetResourceDesc(&resource, texture)); P(resource.res.array.hArray == copy);
    P(cuTexObjectGetTextureDesc(&sampling, texture)); P(cuTexObjectGetResourceViewDesc(&view, texture));
    P(cuTexObjectDestroy(texture)); P(cuTexObjectDestroy(0)); P(cuSurfObjectCreate(&surface, &resource));
    P(cuSurfObjectGetResourceDesc(&resource, surface)); P(cuSurfObjectDestroy(surface)); P(cuArrayDestroy(row));
    P(cuArrayDestroy(0));
    resource.resType = CU_RESOURCE_TYPE_LINEAR; resource.res.linear = {d + 4, CU_AD_FORMAT_FLOAT, 1, 64};
    P(cuTexObjectCreate(&texture, &resource, &sampling, 0)); P(cuSurfObjectCreate(&surface, &resource));
}

GROUP(references) {
    CUtexref r; CUsurfref surface; CUarray array, seen; CUmipmappedArray mipmap; CUfilter_mode filter; CUaddress_mode mode;
    CUarray_format format; float colour[] = {1, 2, 3, 4}; CUDA_ARRAY3D_DESCRIPTOR box = {8, 8, 0, CU_AD_FORMAT_FLOAT, 1, 2};
    CUDA_ARRAY_DESCRIPTOR flat = {8, 8, CU_AD_FORMAT_FLOAT, 1};
    P(cuModuleGetTexRef(&r, mod, "absent")); P(cuTexRefCreate(&r)); P(cuTexRefDestroy(r));
    P(cuModuleGetTexRef(&r, mod, "picture")); P(cuModuleGetSurfRef(&surface, mod, "canvas"));
    P(cuArray3DCreate(&array, &box)); P(cuMipmappedArrayCreate(&mipmap, &box, 2)); P(cuTexRefSetArray(r, array, 1));
    P(cuTexRefGetArray(&seen, r)); P(seen == array); P(cuSurfRefSetArray(surface, array, 0));
    P(cuSurfRefGetArray(&seen, surface)); P(cuTexRefSetMipmappedArray(r, mipmap, 1));
    P(cuTexRefGetMipmappedArray(&mipmap, r)); P(cuTexRefSetAddress(&n, r, d + 16, 64)); P(n);
    P(cuTexRefSetAddress2D(r, &flat, d, 32)); P(cuTexRefGetAddress(&p, r)); P(p == d);
    P(cuTexRefSetFormat(r, CU_AD_FORMAT_HALF, 2)); P(cuTexRefGetFormat(&format, &i, r)); P(format); P(i);
    P(cuTexRefSetAddressMode(r, 3, CU_TR_ADDRESS_MODE_WRAP));
    P(cuTexRefSetAddressMode(r, 1, CU_TR_ADDRESS_MODE_BORDER)); P(cuTexRefGetAddressMode(&mode, r, 1)); P(mode);
    P(cuTexRefSetFilterMode(r, CU_TR_FILTER_MODE_LINEAR)); P(cuTexRefGetFilterMode(&filter, r)); P(filter);
    P(cuTexRefSetMipmapFilterMode(r, CU_TR_FILTER_MODE_LINEAR)); P(cuTexRefGetMipmapFilterMode(&filter, r));
    P(cuTexRefSetMipmapLevelBias(r, 2)); P(cuTexRefGetMipmapLevelBias(&ms, r)); P(ms);
    P(cuTexRefSetBorderColor(r, colour)); P(cuTexRefSetMipmapLevelClamp(r, 1, 3));
    P(cuTexRefGetMipmapLevelClamp(colour, &ms, r)); P(ms); P(cuTexRefGetBorderColor(colour, r)); P(colour[3]);
    P(cuTexRefSetMaxAnisotropy(r, 4)); P(cuTexRefGetMaxAnisotropy(&i, r)); P(i); P(cuTexRefSetFlags(r, 2));
    P(cuTexRefGetFlags(&u, r)); P(u);
}
