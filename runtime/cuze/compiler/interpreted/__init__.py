"""The first tier: from a kernel's IR to the steps that the CPU driver interprets, without LLVM."""
