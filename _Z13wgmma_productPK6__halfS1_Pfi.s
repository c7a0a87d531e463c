	.file	"<string>"
	.text
	.hidden	library.2dcabfb55384276cc1bc2895
	.globl	library.2dcabfb55384276cc1bc2895
	.p2align	4
	.type	library.2dcabfb55384276cc1bc2895,@function
library.2dcabfb55384276cc1bc2895:
	pushq	%rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	movq	%rdi, -8(%rsp)
	vmovq	%xmm0, %r10
	vmovd	%xmm6, %ecx
	movq	%rcx, -128(%rsp)
	movl	$3600, %eax
	bextrl	%eax, %r10d, %eax
	movl	%eax, -120(%rsp)
	movl	%r10d, %r13d
	vpextrd	$1, %xmm0, %edx
	andl	$16383, %r13d
	andl	$16383, %edx
	movq	%r10, %r12
	shrq	$49, %r12
	andl	$7, %r12d
	shrq	$62, %r10
	leal	(%rcx,%rcx), %eax
	negb	%r10b
	andb	$3, %r10b
	movl	$1, %ecx
	shlxl	%r10d, %ecx, %ecx
	movq	%rcx, -64(%rsp)
	imull	%edx, %eax
	movq	%rax, -112(%rsp)
	leal	(%r13,%rax), %r8d
	movl	$2, %eax
	shlxl	%r10d, %eax, %r9d
	movq	%r9, -72(%rsp)
	leal	(%rcx,%r8), %eax
	movl	%eax, %edi
	shrl	$3, %edi
	subl	%r12d, %edi
	bzhil	%r10d, %edi, %edi
	xorl	%eax, %edi
	leal	(%r9,%r8), %eax
	movl	%eax, %r9d
	shrl	$3, %r9d
	subl	%r12d, %r9d
	bzhil	%r10d, %r9d, %r9d
	xorl	%eax, %r9d
	movl	$3, %eax
	shlxl	%r10d, %eax, %eax
	movq	%rax, -80(%rsp)
	leal	(%rax,%r8), %r11d
	movl	%r11d, %eax
	shrl	$3, %eax
	subl	%r12d, %eax
	bzhil	%r10d, %eax, %eax
	xorl	%r11d, %eax
	movl	$4, %r11d
	shlxl	%r10d, %r11d, %ecx
	movq	%rcx, -88(%rsp)
	leal	(%rcx,%r8), %ebx
	movl	%ebx, %r11d
	shrl	$3, %r11d
	subl	%r12d, %r11d
	bzhil	%r10d, %r11d, %r11d
	xorl	%ebx, %r11d
	movl	$5, %ebx
	shlxl	%r10d, %ebx, %ecx
	movq	%rcx, -96(%rsp)
	leal	(%rcx,%r8), %ebx
	movl	%ebx, %ebp
	shrl	$3, %ebp
	subl	%r12d, %ebp
	bzhil	%r10d, %ebp, %r14d
	xorl	%ebx, %r14d
	movl	$6, %ebx
	shlxl	%r10d, %ebx, %ecx
	movq	%rcx, -104(%rsp)
	leal	(%rcx,%r8), %ebx
	movl	%ebx, %ebp
	shrl	$3, %ebp
	subl	%r12d, %ebp
	bzhil	%r10d, %ebp, %r15d
	xorl	%ebx, %r15d
	movl	$7, %ebx
	shlxl	%r10d, %ebx, %ecx
	movq	%rcx, -24(%rsp)
	movl	%r8d, %ebx
	shrl	$3, %ebx
	subl	%r12d, %ebx
	bzhil	%r10d, %ebx, %ebx
	xorl	%r8d, %ebx
	addl	%ecx, %r8d
	movl	%r8d, %ebp
	shrl	$3, %ebp
	subl	%r12d, %ebp
	bzhil	%r10d, %ebp, %ebp
	xorl	%r8d, %ebp
	movq	8(%rsi), %rcx
	shll	$4, %ebx
	vmovd	%xmm4, %r8d
	addl	%r8d, %ebx
	movslq	%ebx, %rsi
	vmovups	(%rcx,%rsi), %xmm0
	shll	$4, %edi
	addl	%r8d, %edi
	movslq	%edi, %rsi
	vmovups	(%rcx,%rsi), %xmm1
	shll	$4, %r9d
	addl	%r8d, %r9d
	movslq	%r9d, %rsi
	vmovups	(%rcx,%rsi), %xmm2
	shll	$4, %eax
	addl	%r8d, %eax
	cltq
	vmovups	(%rcx,%rax), %xmm4
	shll	$4, %r11d
	addl	%r8d, %r11d
	movslq	%r11d, %rax
	vmovups	(%rcx,%rax), %xmm3
	shll	$4, %r14d
	addl	%r8d, %r14d
	movslq	%r14d, %rax
	vmovups	(%rcx,%rax), %xmm5
	shll	$4, %r15d
	addl	%r8d, %r15d
	movslq	%r15d, %rax
	vmovups	(%rcx,%rax), %xmm6
	shll	$4, %ebp
	addl	%r8d, %ebp
	movslq	%ebp, %rax
	vmovups	(%rcx,%rax), %xmm7
	movq	-128(%rsp), %rax
	leal	1(%rax,%rax), %eax
	imull	%edx, %eax
	movq	%rax, -128(%rsp)
	leal	(%r13,%rax), %edx
	movq	-64(%rsp), %rax
	addl	%edx, %eax
	movl	%eax, %edi
	shrl	$3, %edi
	subl	%r12d, %edi
	bzhil	%r10d, %edi, %edi
	xorl	%eax, %edi
	movq	-72(%rsp), %rax
	leal	(%rax,%rdx), %esi
	movl	%esi, %eax
	shrl	$3, %eax
	subl	%r12d, %eax
	bzhil	%r10d, %eax, %eax
	xorl	%esi, %eax
	movq	-80(%rsp), %rsi
	addl	%edx, %esi
	movl	%esi, %r9d
	shrl	$3, %r9d
	subl	%r12d, %r9d
	bzhil	%r10d, %r9d, %r9d
	xorl	%esi, %r9d
	movq	-88(%rsp), %rsi
	addl	%edx, %esi
	movl	%esi, %r11d
	shrl	$3, %r11d
	subl	%r12d, %r11d
	bzhil	%r10d, %r11d, %r11d
	xorl	%esi, %r11d
	movq	-96(%rsp), %rsi
	addl	%edx, %esi
	movl	%esi, %ebx
	shrl	$3, %ebx
	subl	%r12d, %ebx
	bzhil	%r10d, %ebx, %r15d
	xorl	%esi, %r15d
	movq	-104(%rsp), %rsi
	addl	%edx, %esi
	movl	%esi, %ebx
	shrl	$3, %ebx
	subl	%r12d, %ebx
	bzhil	%r10d, %ebx, %r14d
	xorl	%esi, %r14d
	movl	%edx, %esi
	shrl	$3, %esi
	subl	%r12d, %esi
	bzhil	%r10d, %esi, %ebx
	xorl	%edx, %ebx
	movq	-24(%rsp), %rbp
	leal	(%rbp,%rdx), %esi
	movl	%esi, %edx
	shrl	$3, %edx
	subl	%r12d, %edx
	bzhil	%r10d, %edx, %edx
	xorl	%esi, %edx
	shll	$4, %ebx
	addl	%r8d, %ebx
	movslq	%ebx, %rsi
	movq	%rcx, -16(%rsp)
	vmovups	(%rcx,%rsi), %xmm8
	shll	$4, %edi
	addl	%r8d, %edi
	movslq	%edi, %rsi
	vmovups	(%rcx,%rsi), %xmm9
	shll	$4, %eax
	addl	%r8d, %eax
	cltq
	vmovups	(%rcx,%rax), %xmm10
	shll	$4, %r9d
	addl	%r8d, %r9d
	movslq	%r9d, %rax
	vmovups	(%rcx,%rax), %xmm12
	shll	$4, %r11d
	addl	%r8d, %r11d
	movslq	%r11d, %rax
	vmovups	(%rcx,%rax), %xmm11
	shll	$4, %r15d
	addl	%r8d, %r15d
	movslq	%r15d, %rax
	vmovups	(%rcx,%rax), %xmm13
	shll	$4, %r14d
	addl	%r8d, %r14d
	movslq	%r14d, %rax
	vmovups	(%rcx,%rax), %xmm14
	shll	$4, %edx
	addl	%r8d, %edx
	movslq	%edx, %rax
	vmovups	(%rcx,%rax), %xmm15
	movl	$1, %edx
	bzhil	%r10d, %edx, %eax
	addl	%r13d, %eax
	shrxl	%r10d, %edx, %r13d
	imull	-120(%rsp), %r13d
	addl	%eax, %r13d
	movl	$-1, %eax
	bzhil	%r10d, %eax, %eax
	movl	%eax, -28(%rsp)
	movq	-112(%rsp), %rdx
	addl	%r13d, %edx
	movq	%rdx, -112(%rsp)
	movl	%edx, %eax
	shrl	$3, %eax
	movq	-64(%rsp), %rcx
	leal	(%rcx,%rdx), %edi
	movl	%edi, -32(%rsp)
	shrl	$3, %edi
	movq	-72(%rsp), %rcx
	leal	(%rcx,%rdx), %r9d
	movl	%r9d, -36(%rsp)
	shrl	$3, %r9d
	movq	-80(%rsp), %rcx
	leal	(%rcx,%rdx), %r11d
	movl	%r11d, -40(%rsp)
	shrl	$3, %r11d
	movq	-88(%rsp), %rcx
	leal	(%rcx,%rdx), %esi
	movl	%esi, -44(%rsp)
	shrl	$3, %esi
	movq	-96(%rsp), %rcx
	addl	%edx, %ecx
	movl	%ecx, -48(%rsp)
	shrl	$3, %ecx
	movq	-104(%rsp), %rbx
	addl	%edx, %ebx
	movl	%ebx, -52(%rsp)
	shrl	$3, %ebx
	addl	%ebp, %edx
	movl	%edx, -56(%rsp)
	shrl	$3, %edx
	subl	%r12d, %eax
	subl	%r12d, %edi
	subl	%r12d, %r9d
	subl	%r12d, %r11d
	subl	%r12d, %esi
	subl	%r12d, %ecx
	subl	%r12d, %ebx
	movq	%r12, -120(%rsp)
	subl	%r12d, %edx
	bzhil	%r10d, %eax, %r12d
	bzhil	%r10d, %edi, %r15d
	bzhil	%r10d, %r9d, %r14d
	bzhil	%r10d, %r11d, %ebp
	bzhil	%r10d, %esi, %r11d
	bzhil	%r10d, %ecx, %r9d
	bzhil	%r10d, %ebx, %edi
	bzhil	%r10d, %edx, %eax
	xorl	-112(%rsp), %r12d
	xorl	-32(%rsp), %r15d
	xorl	-36(%rsp), %r14d
	xorl	-40(%rsp), %ebp
	xorl	-44(%rsp), %r11d
	xorl	-48(%rsp), %r9d
	xorl	-52(%rsp), %edi
	xorl	-56(%rsp), %eax
	shll	$4, %r12d
	addl	%r8d, %r12d
	movslq	%r12d, %rcx
	movq	-16(%rsp), %rdx
	vmovups	(%rdx,%rcx), %xmm16
	shll	$4, %r15d
	addl	%r8d, %r15d
	movslq	%r15d, %rcx
	vmovups	(%rdx,%rcx), %xmm17
	shll	$4, %r14d
	addl	%r8d, %r14d
	movslq	%r14d, %rcx
	vmovups	(%rdx,%rcx), %xmm18
	shll	$4, %ebp
	addl	%r8d, %ebp
	movslq	%ebp, %rcx
	vmovups	(%rdx,%rcx), %xmm20
	shll	$4, %r11d
	addl	%r8d, %r11d
	movslq	%r11d, %rcx
	vmovups	(%rdx,%rcx), %xmm19
	shll	$4, %r9d
	addl	%r8d, %r9d
	movslq	%r9d, %rcx
	vmovups	(%rdx,%rcx), %xmm21
	shll	$4, %edi
	addl	%r8d, %edi
	movslq	%edi, %rcx
	vmovups	(%rdx,%rcx), %xmm22
	shll	$4, %eax
	addl	%r8d, %eax
	cltq
	vmovups	(%rdx,%rax), %xmm23
	#APP
	#NO_APP
	movq	%rdx, %r15
	addl	-128(%rsp), %r13d
	movq	-24(%rsp), %rax
	addl	%r13d, %eax
	movl	%eax, %r10d
	shrl	$3, %r10d
	movq	-120(%rsp), %rcx
	subl	%ecx, %r10d
	movl	-28(%rsp), %esi
	andl	%esi, %r10d
	xorl	%eax, %r10d
	shll	$4, %r10d
	movq	-104(%rsp), %rax
	addl	%r13d, %eax
	movl	%eax, %ebx
	shrl	$3, %ebx
	subl	%ecx, %ebx
	andl	%esi, %ebx
	xorl	%eax, %ebx
	shll	$4, %ebx
	movq	-96(%rsp), %rax
	addl	%r13d, %eax
	movl	%eax, %ebp
	shrl	$3, %ebp
	subl	%ecx, %ebp
	andl	%esi, %ebp
	xorl	%eax, %ebp
	shll	$4, %ebp
	movq	-88(%rsp), %rax
	addl	%r13d, %eax
	movl	%eax, %r14d
	shrl	$3, %r14d
	subl	%ecx, %r14d
	andl	%esi, %r14d
	xorl	%eax, %r14d
	shll	$4, %r14d
	movq	-80(%rsp), %rax
	addl	%r13d, %eax
	movl	%eax, %edi
	shrl	$3, %edi
	subl	%ecx, %edi
	andl	%esi, %edi
	xorl	%eax, %edi
	shll	$4, %edi
	movq	-72(%rsp), %rdx
	addl	%r13d, %edx
	movl	%edx, %eax
	shrl	$3, %eax
	subl	%ecx, %eax
	andl	%esi, %eax
	xorl	%edx, %eax
	shll	$4, %eax
	movq	-64(%rsp), %rdx
	addl	%r13d, %edx
	movl	%edx, %r9d
	shrl	$3, %r9d
	subl	%ecx, %r9d
	andl	%esi, %r9d
	xorl	%edx, %r9d
	shll	$4, %r9d
	movl	%r13d, %r11d
	shrl	$3, %r11d
	subl	%ecx, %r11d
	andl	%esi, %r11d
	xorl	%r13d, %r11d
	shll	$4, %r11d
	vinsertf32x4	$1, %xmm20, %ymm18, %ymm18
	vinsertf32x4	$1, %xmm17, %ymm16, %ymm16
	vinsertf64x4	$1, %ymm18, %zmm16, %zmm16
	vinsertf32x4	$1, %xmm23, %ymm22, %ymm17
	vinsertf32x4	$1, %xmm21, %ymm19, %ymm18
	vinsertf64x4	$1, %ymm17, %zmm18, %zmm17
	vinsertf128	$1, %xmm12, %ymm10, %ymm10
	vinsertf128	$1, %xmm9, %ymm8, %ymm8
	vinsertf64x4	$1, %ymm10, %zmm8, %zmm8
	vinsertf128	$1, %xmm15, %ymm14, %ymm9
	vinsertf128	$1, %xmm13, %ymm11, %ymm10
	vinsertf64x4	$1, %ymm9, %zmm10, %zmm9
	vinsertf128	$1, %xmm4, %ymm2, %ymm2
	vinsertf128	$1, %xmm1, %ymm0, %ymm0
	vinsertf64x4	$1, %ymm2, %zmm0, %zmm0
	vinsertf128	$1, %xmm7, %ymm6, %ymm1
	vinsertf128	$1, %xmm5, %ymm3, %ymm2
	vinsertf64x4	$1, %ymm1, %zmm2, %zmm1
	addl	%r8d, %r11d
	addl	%r8d, %r9d
	addl	%r8d, %eax
	addl	%r8d, %edi
	addl	%r8d, %r14d
	addl	%r8d, %ebp
	addl	%r8d, %ebx
	addl	%r8d, %r10d
	movslq	%r11d, %rcx
	vmovups	(%r15,%rcx), %xmm2
	movslq	%r9d, %rcx
	cltq
	vmovups	(%r15,%rax), %xmm3
	movslq	%edi, %rax
	movslq	%r14d, %rdx
	vmovups	(%r15,%rdx), %xmm4
	movslq	%ebp, %rdx
	movslq	%ebx, %rsi
	vmovups	(%r15,%rsi), %xmm5
	movslq	%r10d, %rsi
	vinsertf128	$1, (%r15,%rax), %ymm3, %ymm3
	vinsertf128	$1, (%r15,%rcx), %ymm2, %ymm2
	vinsertf64x4	$1, %ymm3, %zmm2, %zmm2
	vinsertf128	$1, (%r15,%rsi), %ymm5, %ymm3
	vinsertf128	$1, (%r15,%rdx), %ymm4, %ymm4
	vinsertf64x4	$1, %ymm3, %zmm4, %zmm3
	movq	-8(%rsp), %rax
	vmovaps	%zmm17, 320(%rax)
	vmovaps	%zmm16, 256(%rax)
	vmovaps	%zmm9, 192(%rax)
	vmovaps	%zmm8, 128(%rax)
	vmovaps	%zmm1, 64(%rax)
	vmovaps	%zmm0, (%rax)
	vmovaps	%zmm2, 384(%rax)
	vmovaps	%zmm3, 448(%rax)
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	vzeroupper
	retq
.Lfunc_end0:
	.size	library.2dcabfb55384276cc1bc2895, .Lfunc_end0-library.2dcabfb55384276cc1bc2895

	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI1_0:
	.byte	255
	.byte	0
	.byte	0
	.byte	0
.LCPI1_1:
	.long	113
.LCPI1_12:
	.long	4294967044
.LCPI1_13:
	.long	4294967163
.LCPI1_14:
	.long	1
.LCPI1_15:
	.long	4294967169
.LCPI1_16:
	.long	4294967271
.LCPI1_17:
	.long	4294967147
.LCPI1_18:
	.long	254
.LCPI1_19:
	.long	1065353216
.LCPI1_20:
	.long	127
.LCPI1_22:
	.long	25
.LCPI1_28:
	.long	0x45800000
.LCPI1_29:
	.long	4095
.LCPI1_38:
	.long	0x7fffffff
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI1_2:
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
.LCPI1_3:
	.byte	0
	.byte	1
	.byte	0
	.byte	1
	.byte	0
	.byte	1
	.byte	0
	.byte	1
	.byte	8
	.byte	9
	.byte	8
	.byte	9
	.byte	8
	.byte	9
	.byte	8
	.byte	9
	.byte	16
	.byte	17
	.byte	16
	.byte	17
	.byte	16
	.byte	17
	.byte	16
	.byte	17
	.byte	24
	.byte	25
	.byte	24
	.byte	25
	.byte	24
	.byte	25
	.byte	24
	.byte	25
	.byte	32
	.byte	33
	.byte	32
	.byte	33
	.byte	32
	.byte	33
	.byte	32
	.byte	33
	.byte	40
	.byte	41
	.byte	40
	.byte	41
	.byte	40
	.byte	41
	.byte	40
	.byte	41
	.byte	48
	.byte	49
	.byte	48
	.byte	49
	.byte	48
	.byte	49
	.byte	48
	.byte	49
	.byte	56
	.byte	57
	.byte	56
	.byte	57
	.byte	56
	.byte	57
	.byte	56
	.byte	57
.LCPI1_5:
	.byte	2
	.byte	3
	.byte	2
	.byte	3
	.byte	2
	.byte	3
	.byte	2
	.byte	3
	.byte	10
	.byte	11
	.byte	10
	.byte	11
	.byte	10
	.byte	11
	.byte	10
	.byte	11
	.byte	18
	.byte	19
	.byte	18
	.byte	19
	.byte	18
	.byte	19
	.byte	18
	.byte	19
	.byte	26
	.byte	27
	.byte	26
	.byte	27
	.byte	26
	.byte	27
	.byte	26
	.byte	27
	.byte	34
	.byte	35
	.byte	34
	.byte	35
	.byte	34
	.byte	35
	.byte	34
	.byte	35
	.byte	42
	.byte	43
	.byte	42
	.byte	43
	.byte	42
	.byte	43
	.byte	42
	.byte	43
	.byte	50
	.byte	51
	.byte	50
	.byte	51
	.byte	50
	.byte	51
	.byte	50
	.byte	51
	.byte	58
	.byte	59
	.byte	58
	.byte	59
	.byte	58
	.byte	59
	.byte	58
	.byte	59
.LCPI1_7:
	.byte	4
	.byte	5
	.byte	4
	.byte	5
	.byte	4
	.byte	5
	.byte	4
	.byte	5
	.byte	12
	.byte	13
	.byte	12
	.byte	13
	.byte	12
	.byte	13
	.byte	12
	.byte	13
	.byte	20
	.byte	21
	.byte	20
	.byte	21
	.byte	20
	.byte	21
	.byte	20
	.byte	21
	.byte	28
	.byte	29
	.byte	28
	.byte	29
	.byte	28
	.byte	29
	.byte	28
	.byte	29
	.byte	36
	.byte	37
	.byte	36
	.byte	37
	.byte	36
	.byte	37
	.byte	36
	.byte	37
	.byte	44
	.byte	45
	.byte	44
	.byte	45
	.byte	44
	.byte	45
	.byte	44
	.byte	45
	.byte	52
	.byte	53
	.byte	52
	.byte	53
	.byte	52
	.byte	53
	.byte	52
	.byte	53
	.byte	60
	.byte	61
	.byte	60
	.byte	61
	.byte	60
	.byte	61
	.byte	60
	.byte	61
.LCPI1_9:
	.byte	6
	.byte	7
	.byte	6
	.byte	7
	.byte	6
	.byte	7
	.byte	6
	.byte	7
	.byte	14
	.byte	15
	.byte	14
	.byte	15
	.byte	14
	.byte	15
	.byte	14
	.byte	15
	.byte	22
	.byte	23
	.byte	22
	.byte	23
	.byte	22
	.byte	23
	.byte	22
	.byte	23
	.byte	30
	.byte	31
	.byte	30
	.byte	31
	.byte	30
	.byte	31
	.byte	30
	.byte	31
	.byte	38
	.byte	39
	.byte	38
	.byte	39
	.byte	38
	.byte	39
	.byte	38
	.byte	39
	.byte	46
	.byte	47
	.byte	46
	.byte	47
	.byte	46
	.byte	47
	.byte	46
	.byte	47
	.byte	54
	.byte	55
	.byte	54
	.byte	55
	.byte	54
	.byte	55
	.byte	54
	.byte	55
	.byte	62
	.byte	63
	.byte	62
	.byte	63
	.byte	62
	.byte	63
	.byte	62
	.byte	63
.LCPI1_11:
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
	.short	119
.LCPI1_23:
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
	.short	65411
.LCPI1_24:
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI1_4:
	.short	4
	.short	12
	.short	20
	.short	28
.LCPI1_6:
	.short	5
	.short	13
	.short	21
	.short	29
.LCPI1_8:
	.short	6
	.short	14
	.short	22
	.short	30
.LCPI1_10:
	.short	7
	.short	15
	.short	23
	.short	31
.LCPI1_34:
	.short	0
	.short	8
	.short	16
	.short	24
.LCPI1_35:
	.short	1
	.short	9
	.short	17
	.short	25
.LCPI1_36:
	.short	2
	.short	10
	.short	18
	.short	26
.LCPI1_37:
	.short	3
	.short	11
	.short	19
	.short	27
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI1_21:
	.long	4
	.long	12
	.long	20
	.long	28
.LCPI1_25:
	.long	5
	.long	13
	.long	21
	.long	29
.LCPI1_26:
	.long	6
	.long	14
	.long	22
	.long	30
.LCPI1_27:
	.long	7
	.long	15
	.long	23
	.long	31
.LCPI1_30:
	.long	0
	.long	8
	.long	16
	.long	24
.LCPI1_31:
	.long	1
	.long	9
	.long	17
	.long	25
.LCPI1_32:
	.long	2
	.long	10
	.long	18
	.long	26
.LCPI1_33:
	.long	3
	.long	11
	.long	19
	.long	27
.LCPI1_39:
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
	.short	57344
.LCPI1_40:
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.short	1
	.text
	.hidden	library.45c6e394af7ba0a3e340a2c1
	.globl	library.45c6e394af7ba0a3e340a2c1
	.p2align	4
	.type	library.45c6e394af7ba0a3e340a2c1,@function
library.45c6e394af7ba0a3e340a2c1:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-64, %rsp
	subq	$4032, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$2432, %rsp
	vmovaps	%zmm7, 8384(%rsp)
	vmovaps	%zmm6, 8448(%rsp)
	vmovaps	%zmm5, 1984(%rsp)
	vmovaps	%zmm4, 1920(%rsp)
	vmovaps	%zmm3, 8256(%rsp)
	vmovaps	%zmm2, 8320(%rsp)
	vmovdqa64	336(%rbp), %zmm8
	vmovdqa64	272(%rbp), %zmm10
	vmovdqa64	208(%rbp), %zmm0
	vmovdqa64	144(%rbp), %zmm1
	#APP
	#NO_APP
	#APP
	#NO_APP
	#APP
	#NO_APP
	#APP
	#NO_APP
	movq	%rdi, %rax
	vpbroadcastd	.LCPI1_0(%rip), %zmm26
	vpbroadcastd	.LCPI1_1(%rip), %zmm21
	vpmovdw	%zmm1, %ymm2
	vcvtph2ps	%ymm2, %zmm23
	vpmovdw	%zmm0, %ymm3
	vcvtph2ps	%ymm3, %zmm13
	vpsrld	$23, %zmm13, %zmm5
	vpsrld	$23, %zmm23, %zmm6
	vpandd	%zmm26, %zmm6, %zmm6
	vpandd	%zmm26, %zmm5, %zmm5
	vpmaxsd	%zmm21, %zmm5, %zmm3
	vmovdqa64	%zmm3, 1856(%rsp)
	vpmaxsd	%zmm21, %zmm6, %zmm5
	vmovdqa64	%zmm5, 1792(%rsp)
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm0, %zmm0
	vpmovdw	%zmm1, %ymm1
	vcvtph2ps	%ymm1, %zmm4
	vpmovdw	%zmm0, %ymm0
	vcvtph2ps	%ymm0, %zmm11
	vpbroadcastd	.LCPI1_12(%rip), %zmm18
	vpbroadcastd	.LCPI1_18(%rip), %zmm25
	vpbroadcastd	.LCPI1_19(%rip), %zmm30
	vpbroadcastd	.LCPI1_20(%rip), %zmm2
	vpsubd	%zmm3, %zmm2, %zmm0
	vpmaxsd	%zmm18, %zmm0, %zmm0
	vpminsd	%zmm25, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm1
	vpsubd	%zmm1, %zmm0, %zmm0
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm30, %zmm1, %zmm1
	vmulps	%zmm1, %zmm13, %zmm1
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm30, %zmm0, %zmm0
	vmulps	%zmm0, %zmm1, %zmm6
	vpsubd	%zmm5, %zmm2, %zmm0
	vpmaxsd	%zmm18, %zmm0, %zmm0
	vpminsd	%zmm25, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm1
	vpsubd	%zmm1, %zmm0, %zmm0
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm30, %zmm1, %zmm1
	vmulps	%zmm1, %zmm23, %zmm1
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm30, %zmm0, %zmm0
	vmulps	%zmm0, %zmm1, %zmm31
	vpsrld	$23, %zmm11, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpmaxsd	%zmm21, %zmm0, %zmm12
	vpsubd	%zmm12, %zmm2, %zmm0
	vpmaxsd	%zmm18, %zmm0, %zmm0
	vpminsd	%zmm25, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm1
	vpsubd	%zmm1, %zmm0, %zmm0
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm30, %zmm1, %zmm1
	vmulps	%zmm1, %zmm11, %zmm1
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm30, %zmm0, %zmm0
	vmulps	%zmm0, %zmm1, %zmm16
	vpsrld	$23, %zmm4, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpmaxsd	%zmm21, %zmm0, %zmm5
	vpsubd	%zmm5, %zmm2, %zmm0
	vpmaxsd	%zmm18, %zmm0, %zmm0
	vpminsd	%zmm25, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm1
	vpsubd	%zmm1, %zmm0, %zmm0
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm30, %zmm1, %zmm1
	vmulps	%zmm1, %zmm4, %zmm1
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm30, %zmm0, %zmm0
	vmulps	%zmm0, %zmm1, %zmm28
	vpmovdw	%zmm8, %ymm0
	vcvtph2ps	%ymm0, %zmm7
	vpsrld	$23, %zmm7, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpmaxsd	%zmm21, %zmm0, %zmm9
	vpsubd	%zmm9, %zmm2, %zmm14
	vpmaxsd	%zmm18, %zmm14, %zmm14
	vpminsd	%zmm25, %zmm14, %zmm14
	vpsrad	$1, %zmm14, %zmm15
	vpsubd	%zmm15, %zmm14, %zmm14
	vpslld	$23, %zmm15, %zmm15
	vpaddd	%zmm30, %zmm15, %zmm15
	vmulps	%zmm15, %zmm7, %zmm15
	vpslld	$23, %zmm14, %zmm14
	vpaddd	%zmm30, %zmm14, %zmm14
	vmulps	%zmm14, %zmm15, %zmm24
	vpmovdw	%zmm10, %ymm14
	vcvtph2ps	%ymm14, %zmm14
	vpsrld	$16, %zmm10, %zmm10
	vpsrld	$16, %zmm8, %zmm8
	vpmovdw	%zmm10, %ymm10
	vcvtph2ps	%ymm10, %zmm22
	vpmovdw	%zmm8, %ymm8
	vcvtph2ps	%ymm8, %zmm19
	vpsrld	$23, %zmm14, %zmm8
	vpandd	%zmm26, %zmm8, %zmm8
	vpmaxsd	%zmm21, %zmm8, %zmm17
	vpsubd	%zmm17, %zmm2, %zmm8
	vpmaxsd	%zmm18, %zmm8, %zmm8
	vpminsd	%zmm25, %zmm8, %zmm8
	vpsrad	$1, %zmm8, %zmm10
	vpsubd	%zmm10, %zmm8, %zmm8
	vpslld	$23, %zmm10, %zmm10
	vpaddd	%zmm30, %zmm10, %zmm10
	vmulps	%zmm10, %zmm14, %zmm10
	vpslld	$23, %zmm8, %zmm8
	vpaddd	%zmm30, %zmm8, %zmm8
	vmulps	%zmm8, %zmm10, %zmm29
	vpsrld	$23, %zmm19, %zmm8
	vpandd	%zmm26, %zmm8, %zmm8
	vpmaxsd	%zmm21, %zmm8, %zmm10
	vpsubd	%zmm10, %zmm2, %zmm8
	vmovdqa64	%zmm18, %zmm0
	vpmaxsd	%zmm18, %zmm8, %zmm8
	vpminsd	%zmm25, %zmm8, %zmm8
	vpsrad	$1, %zmm8, %zmm15
	vpsubd	%zmm15, %zmm8, %zmm8
	vpslld	$23, %zmm15, %zmm15
	vpaddd	%zmm30, %zmm15, %zmm15
	vmulps	%zmm15, %zmm19, %zmm15
	vpslld	$23, %zmm8, %zmm8
	vpaddd	%zmm30, %zmm8, %zmm8
	vmulps	%zmm8, %zmm15, %zmm8
	vpsrld	$23, %zmm22, %zmm15
	vpandd	%zmm26, %zmm15, %zmm15
	vpmaxsd	%zmm21, %zmm15, %zmm15
	vpsubd	%zmm15, %zmm2, %zmm18
	vpmaxsd	%zmm0, %zmm18, %zmm18
	vpminsd	%zmm25, %zmm18, %zmm18
	vpsrad	$1, %zmm18, %zmm20
	vpsubd	%zmm20, %zmm18, %zmm18
	vpslld	$23, %zmm20, %zmm20
	vpaddd	%zmm30, %zmm20, %zmm20
	vmulps	%zmm20, %zmm22, %zmm20
	vpslld	$23, %zmm18, %zmm18
	vpaddd	%zmm30, %zmm18, %zmm18
	vmulps	%zmm18, %zmm20, %zmm20
	vbroadcasti32x4	.LCPI1_21(%rip), %zmm3
	vmovaps	%zmm31, %zmm1
	vpermt2ps	%zmm6, %zmm3, %zmm1
	vmovaps	%zmm1, 64(%rsp)
	vbroadcasti32x4	.LCPI1_25(%rip), %zmm2
	vmovaps	%zmm31, %zmm1
	vpermt2ps	%zmm6, %zmm2, %zmm1
	vmovaps	%zmm1, 128(%rsp)
	vbroadcasti32x4	.LCPI1_26(%rip), %zmm1
	vmovaps	%zmm31, %zmm0
	vpermt2ps	%zmm6, %zmm1, %zmm0
	vmovaps	%zmm0, 192(%rsp)
	vbroadcasti32x4	.LCPI1_27(%rip), %zmm18
	vmovaps	%zmm31, %zmm0
	vpermt2ps	%zmm6, %zmm18, %zmm0
	vmovaps	%zmm0, 256(%rsp)
	vmovaps	%zmm18, %zmm0
	vbroadcasti32x4	.LCPI1_30(%rip), %zmm30
	vmovaps	%zmm31, %zmm25
	vpermt2ps	%zmm6, %zmm30, %zmm25
	vmovaps	%zmm25, 3712(%rsp)
	vbroadcasti32x4	.LCPI1_31(%rip), %zmm27
	vmovaps	%zmm31, %zmm25
	vpermt2ps	%zmm6, %zmm27, %zmm25
	vmovaps	%zmm25, 3648(%rsp)
	vbroadcasti32x4	.LCPI1_32(%rip), %zmm18
	vmovaps	%zmm31, %zmm25
	vpermt2ps	%zmm6, %zmm18, %zmm25
	vmovaps	%zmm25, 3584(%rsp)
	vmovaps	%zmm18, %zmm25
	vbroadcasti32x4	.LCPI1_33(%rip), %zmm18
	vpermt2ps	%zmm6, %zmm18, %zmm31
	vmovaps	%zmm31, 3520(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm3, %zmm6
	vmovaps	%zmm6, 2048(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm2, %zmm6
	vmovaps	%zmm6, 2112(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm1, %zmm6
	vmovaps	%zmm6, 2176(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm0, %zmm6
	vmovaps	%zmm6, 2368(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm30, %zmm6
	vmovaps	%zmm6, 3264(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm27, %zmm6
	vmovaps	%zmm6, 3328(%rsp)
	vmovaps	%zmm28, %zmm6
	vpermt2ps	%zmm16, %zmm25, %zmm6
	vmovaps	%zmm6, 3456(%rsp)
	vpermt2ps	%zmm16, %zmm18, %zmm28
	vmovaps	%zmm28, 3392(%rsp)
	vmovaps	%zmm29, %zmm6
	vpermt2ps	%zmm24, %zmm3, %zmm6
	vmovaps	%zmm6, 2304(%rsp)
	vmovaps	%zmm3, %zmm6
	vmovaps	%zmm29, %zmm3
	vpermt2ps	%zmm24, %zmm2, %zmm3
	vmovaps	%zmm3, 2560(%rsp)
	vmovaps	%zmm2, %zmm3
	vmovaps	%zmm29, %zmm2
	vpermt2ps	%zmm24, %zmm1, %zmm2
	vmovaps	%zmm2, 2688(%rsp)
	vmovaps	%zmm1, %zmm2
	vmovaps	%zmm29, %zmm1
	vpermt2ps	%zmm24, %zmm0, %zmm1
	vmovaps	%zmm1, (%rsp)
	vmovaps	%zmm0, %zmm1
	vmovaps	%zmm29, %zmm0
	vpermt2ps	%zmm24, %zmm30, %zmm0
	vmovaps	%zmm0, 3200(%rsp)
	vmovaps	%zmm29, %zmm0
	vpermt2ps	%zmm24, %zmm27, %zmm0
	vmovaps	%zmm0, 3136(%rsp)
	vmovaps	%zmm29, %zmm0
	vpermt2ps	%zmm24, %zmm25, %zmm0
	vmovaps	%zmm0, 3072(%rsp)
	vpermt2ps	%zmm24, %zmm18, %zmm29
	vmovaps	%zmm29, 3008(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm6
	vmovaps	%zmm6, 2240(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm3
	vmovaps	%zmm3, 2432(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm2
	vmovaps	%zmm2, 2496(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm1
	vmovaps	%zmm1, 2624(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm30
	vmovaps	%zmm30, 2752(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm27
	vmovaps	%zmm27, 2816(%rsp)
	vpermi2ps	%zmm8, %zmm20, %zmm25
	vmovaps	%zmm25, 2944(%rsp)
	vpermt2ps	%zmm8, %zmm18, %zmm20
	vmovaps	%zmm20, 2880(%rsp)
	vmovdqa64	1920(%rsp), %zmm1
	vpmovdw	%zmm1, %ymm6
	vcvtph2ps	%ymm6, %zmm30
	vmovdqa64	1984(%rsp), %zmm0
	vpmovdw	%zmm0, %ymm6
	vcvtph2ps	%ymm6, %zmm2
	vmovdqa64	%zmm2, 8128(%rsp)
	vpsrld	$23, %zmm30, %zmm6
	vpandd	%zmm26, %zmm6, %zmm6
	vpsrld	$23, %zmm2, %zmm8
	vpandd	%zmm26, %zmm8, %zmm8
	vpmaxsd	%zmm21, %zmm8, %zmm8
	vmovdqa64	%zmm8, 8064(%rsp)
	vpmaxsd	%zmm21, %zmm6, %zmm3
	vmovdqa64	%zmm3, 8192(%rsp)
	vpmovdw	%zmm3, %ymm6
	vpmovdw	%zmm8, %ymm8
	vinserti64x4	$1, %ymm8, %zmm6, %zmm6
	vxorps	%xmm16, %xmm16, %xmm16
	vcmpneqps	%zmm16, %zmm30, %k0
	vcmpneqps	%zmm16, %zmm2, %k1
	kunpckwd	%k0, %k1, %k1
	vpternlogd	$255, %zmm8, %zmm8, %zmm8
	vbroadcasti32x4	.LCPI1_39(%rip), %zmm18
	vmovdqa64	%zmm18, %zmm29
	vpaddw	%zmm8, %zmm6, %zmm29 {%k1}
	vcmpneqps	%zmm16, %zmm23, %k0
	vcmpneqps	%zmm16, %zmm13, %k1
	vmovdqa64	1792(%rsp), %zmm2
	vpmovdw	%zmm2, %ymm2
	vmovdqa64	1856(%rsp), %zmm3
	vpmovdw	%zmm3, %ymm3
	vinserti64x4	$1, %ymm3, %zmm2, %zmm2
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm13
	vpaddw	%zmm8, %zmm2, %zmm13 {%k1}
	vpsrld	$16, %zmm1, %zmm2
	vpsrld	$16, %zmm0, %zmm3
	vpmovdw	%zmm2, %ymm2
	vcvtph2ps	%ymm2, %zmm0
	vmovdqa64	%zmm0, 1984(%rsp)
	vpmovdw	%zmm3, %ymm2
	vcvtph2ps	%ymm2, %zmm1
	vmovdqa64	%zmm1, 1856(%rsp)
	vpsrld	$23, %zmm0, %zmm2
	vpandd	%zmm26, %zmm2, %zmm2
	vpsrld	$23, %zmm1, %zmm3
	vpandd	%zmm26, %zmm3, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm3
	vmovdqa64	%zmm3, 1792(%rsp)
	vpmaxsd	%zmm21, %zmm2, %zmm2
	vmovdqa64	%zmm2, 1920(%rsp)
	vpmovdw	%zmm2, %ymm2
	vpmovdw	%zmm3, %ymm3
	vinserti64x4	$1, %ymm3, %zmm2, %zmm3
	vcmpneqps	%zmm16, %zmm0, %k0
	vcmpneqps	%zmm16, %zmm1, %k1
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm2
	vpaddw	%zmm8, %zmm3, %zmm2 {%k1}
	vcmpneqps	%zmm16, %zmm4, %k0
	vcmpneqps	%zmm16, %zmm11, %k1
	vpmovdw	%zmm5, %ymm3
	vpmovdw	%zmm12, %ymm4
	vinserti64x4	$1, %ymm4, %zmm3, %zmm3
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	16(%rbp), %zmm12
	vpmovdw	%zmm12, %ymm4
	vcvtph2ps	%ymm4, %zmm5
	vmovdqa64	%zmm5, 7872(%rsp)
	vmovdqa64	80(%rbp), %zmm6
	vpmovdw	%zmm6, %ymm4
	vcvtph2ps	%ymm4, %zmm1
	vmovdqa64	%zmm18, %zmm0
	vpaddw	%zmm8, %zmm3, %zmm0 {%k1}
	vmovdqa64	%zmm0, %zmm11
	vpsrld	$23, %zmm5, %zmm3
	vpandd	%zmm26, %zmm3, %zmm3
	vmovdqa64	%zmm1, %zmm0
	vmovdqa64	%zmm1, 8000(%rsp)
	vpsrld	$23, %zmm1, %zmm4
	vpandd	%zmm26, %zmm4, %zmm4
	vpmaxsd	%zmm21, %zmm4, %zmm1
	vmovdqa64	%zmm1, 7936(%rsp)
	vpmaxsd	%zmm21, %zmm3, %zmm3
	vmovdqa64	%zmm3, 7808(%rsp)
	vpmovdw	%zmm3, %ymm3
	vpmovdw	%zmm1, %ymm4
	vinserti64x4	$1, %ymm4, %zmm3, %zmm3
	vpxor	%xmm4, %xmm4, %xmm4
	vcmpneqps	%zmm4, %zmm5, %k0
	vcmpneqps	%zmm4, %zmm0, %k1
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm5
	vpaddw	%zmm8, %zmm3, %zmm5 {%k1}
	vcmpneqps	%zmm4, %zmm14, %k0
	vcmpneqps	%zmm4, %zmm7, %k1
	vpmovdw	%zmm17, %ymm1
	vpmovdw	%zmm9, %ymm0
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm16
	vpaddw	%zmm8, %zmm0, %zmm16 {%k1}
	vpsrld	$16, %zmm12, %zmm0
	vpsrld	$16, %zmm6, %zmm1
	vpmovdw	%zmm0, %ymm0
	vcvtph2ps	%ymm0, %zmm4
	vmovdqa64	%zmm4, 7744(%rsp)
	vpmovdw	%zmm1, %ymm0
	vcvtph2ps	%ymm0, %zmm6
	vmovdqa64	%zmm6, 7616(%rsp)
	vpsrld	$23, %zmm4, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpsrld	$23, %zmm6, %zmm1
	vpandd	%zmm26, %zmm1, %zmm1
	vpmaxsd	%zmm21, %zmm1, %zmm1
	vmovdqa64	%zmm1, 7552(%rsp)
	vpmaxsd	%zmm21, %zmm0, %zmm0
	vmovdqa64	%zmm0, 7680(%rsp)
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm1, %ymm1
	vinserti64x4	$1, %ymm1, %zmm0, %zmm1
	vpxor	%xmm3, %xmm3, %xmm3
	vcmpneqps	%zmm3, %zmm4, %k0
	vcmpneqps	%zmm3, %zmm6, %k1
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm0
	vpaddw	%zmm8, %zmm1, %zmm0 {%k1}
	vcmpneqps	%zmm3, %zmm22, %k0
	vcmpneqps	%zmm3, %zmm19, %k1
	vpmovdw	%zmm15, %ymm1
	vpmovdw	%zmm10, %ymm3
	vinserti64x4	$1, %ymm3, %zmm1, %zmm4
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	8320(%rsp), %zmm6
	vpmovdw	%zmm6, %ymm1
	vcvtph2ps	%ymm1, %zmm10
	vmovdqa64	8256(%rsp), %zmm7
	vpmovdw	%zmm7, %ymm1
	vcvtph2ps	%ymm1, %zmm9
	vmovdqa64	%zmm18, %zmm27
	vpaddw	%zmm8, %zmm4, %zmm27 {%k1}
	vpsrld	$23, %zmm10, %zmm1
	vmovdqa64	%zmm10, 4992(%rsp)
	vpandd	%zmm26, %zmm1, %zmm1
	vpsrld	$23, %zmm9, %zmm3
	vmovdqa64	%zmm9, 5440(%rsp)
	vpandd	%zmm26, %zmm3, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm12
	vmovdqa64	%zmm12, 5312(%rsp)
	vpsrld	$16, %zmm7, %zmm3
	vpmovdw	%zmm3, %ymm3
	vcvtph2ps	%ymm3, %zmm14
	vpsrld	$16, %zmm6, %zmm3
	vpmovdw	%zmm3, %ymm3
	vcvtph2ps	%ymm3, %zmm4
	vpmaxsd	%zmm21, %zmm1, %zmm19
	vmovdqa64	%zmm19, 4928(%rsp)
	vpsrld	$23, %zmm14, %zmm1
	vmovdqa64	%zmm14, 5376(%rsp)
	vpandd	%zmm26, %zmm1, %zmm1
	vpsrld	$23, %zmm4, %zmm3
	vmovdqa64	%zmm4, %zmm7
	vmovdqa64	%zmm4, 5632(%rsp)
	vpandd	%zmm26, %zmm3, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm15
	vmovdqa64	%zmm15, 5568(%rsp)
	vpmaxsd	%zmm21, %zmm1, %zmm17
	vmovdqa64	%zmm17, 5184(%rsp)
	vmovdqa64	8448(%rsp), %zmm4
	vpmovdw	%zmm4, %ymm1
	vcvtph2ps	%ymm1, %zmm22
	vmovdqa64	8384(%rsp), %zmm6
	vpmovdw	%zmm6, %ymm1
	vcvtph2ps	%ymm1, %zmm20
	vpsrld	$23, %zmm22, %zmm1
	vmovdqa64	%zmm22, 4736(%rsp)
	vpandd	%zmm26, %zmm1, %zmm1
	vpsrld	$23, %zmm20, %zmm3
	vmovdqa64	%zmm20, 5056(%rsp)
	vpandd	%zmm26, %zmm3, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm23
	vmovdqa64	%zmm23, 4800(%rsp)
	vpmaxsd	%zmm21, %zmm1, %zmm24
	vmovdqa64	%zmm24, 4672(%rsp)
	vpsrld	$16, %zmm6, %zmm1
	vpsrld	$16, %zmm4, %zmm3
	vpmovdw	%zmm1, %ymm1
	vcvtph2ps	%ymm1, %zmm6
	vpmovdw	%zmm3, %ymm1
	vcvtph2ps	%ymm1, %zmm4
	vpsrld	$23, %zmm6, %zmm1
	vmovdqa64	%zmm6, 5248(%rsp)
	vpandd	%zmm26, %zmm1, %zmm1
	vpsrld	$23, %zmm4, %zmm3
	vmovdqa64	%zmm4, 5504(%rsp)
	vpandd	%zmm26, %zmm3, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm25
	vmovdqa64	%zmm25, 5120(%rsp)
	vpmaxsd	%zmm21, %zmm1, %zmm21
	vmovdqa64	%zmm21, 4864(%rsp)
	vpmovdw	%zmm19, %ymm1
	vpmovdw	%zmm12, %ymm3
	vinserti64x4	$1, %ymm3, %zmm1, %zmm1
	vpxor	%xmm3, %xmm3, %xmm3
	vcmpneqps	%zmm3, %zmm10, %k0
	vcmpneqps	%zmm3, %zmm9, %k1
	vxorps	%xmm9, %xmm9, %xmm9
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm3
	vpaddw	%zmm8, %zmm1, %zmm3 {%k1}
	vmovdqa64	%zmm3, 7168(%rsp)
	vpmovdw	%zmm15, %ymm1
	vpmovdw	%zmm17, %ymm3
	vinserti64x4	$1, %ymm3, %zmm1, %zmm1
	vcmpneqps	%zmm9, %zmm7, %k0
	vcmpneqps	%zmm9, %zmm14, %k1
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm3
	vpaddw	%zmm8, %zmm1, %zmm3 {%k1}
	vmovdqa64	%zmm3, 7104(%rsp)
	vpmovdw	%zmm24, %ymm1
	vpmovdw	%zmm23, %ymm3
	vinserti64x4	$1, %ymm3, %zmm1, %zmm1
	vcmpneqps	%zmm9, %zmm22, %k0
	vcmpneqps	%zmm9, %zmm20, %k1
	kunpckwd	%k0, %k1, %k1
	vmovdqa64	%zmm18, %zmm3
	vpaddw	%zmm8, %zmm1, %zmm3 {%k1}
	vmovdqa64	%zmm3, 1600(%rsp)
	vpmovdw	%zmm25, %ymm1
	vpmovdw	%zmm21, %ymm3
	vinserti64x4	$1, %ymm3, %zmm1, %zmm1
	vpxor	%xmm3, %xmm3, %xmm3
	vcmpneqps	%zmm3, %zmm4, %k0
	vcmpneqps	%zmm3, %zmm6, %k1
	vpxord	%xmm23, %xmm23, %xmm23
	kunpckwd	%k0, %k1, %k1
	vpaddw	%zmm8, %zmm1, %zmm18 {%k1}
	vmovdqa64	%zmm18, 1536(%rsp)
	vmovdqa64	.LCPI1_3(%rip), %zmm19
	vpshufb	%zmm19, %zmm29, %zmm4
	vmovdqa64	%zmm4, 1728(%rsp)
	vpbroadcastq	.LCPI1_4(%rip), %zmm1
	vpermw	%zmm13, %zmm1, %zmm3
	vmovdqa64	%zmm3, 1472(%rsp)
	vpaddw	%zmm3, %zmm4, %zmm7
	vpshufb	%zmm19, %zmm2, %zmm4
	vmovdqa64	%zmm4, 1664(%rsp)
	vmovdqa64	%zmm11, %zmm17
	vmovdqa64	%zmm11, 5696(%rsp)
	vpermw	%zmm11, %zmm1, %zmm3
	vmovdqa64	%zmm3, 1408(%rsp)
	vpaddw	%zmm3, %zmm4, %zmm14
	vmovdqa64	.LCPI1_5(%rip), %zmm21
	vpshufb	%zmm21, %zmm29, %zmm6
	vmovdqa64	%zmm6, 6464(%rsp)
	vpbroadcastq	.LCPI1_6(%rip), %zmm4
	vpermw	%zmm13, %zmm4, %zmm3
	vmovdqa64	%zmm3, 7040(%rsp)
	vmovdqa64	%zmm13, %zmm24
	vmovdqa64	%zmm13, 5760(%rsp)
	vpaddw	%zmm3, %zmm6, %zmm8
	vpmaxsw	%zmm8, %zmm7, %zmm3
	vpmaxsw	%zmm14, %zmm3, %zmm3
	vpshufb	%zmm21, %zmm2, %zmm9
	vmovdqa64	%zmm9, 6400(%rsp)
	vpermw	%zmm11, %zmm4, %zmm6
	vmovdqa64	%zmm6, 6976(%rsp)
	vpaddw	%zmm6, %zmm9, %zmm10
	vmovdqa64	.LCPI1_7(%rip), %zmm20
	vpshufb	%zmm20, %zmm29, %zmm11
	vmovdqa64	%zmm11, 6272(%rsp)
	vpbroadcastq	.LCPI1_8(%rip), %zmm6
	vpermw	%zmm13, %zmm6, %zmm9
	vmovdqa64	%zmm9, 6912(%rsp)
	vpaddw	%zmm9, %zmm11, %zmm9
	vpmaxsw	%zmm9, %zmm10, %zmm11
	vpmaxsw	%zmm11, %zmm3, %zmm3
	vmovdqa64	.LCPI1_9(%rip), %zmm22
	vpshufb	%zmm22, %zmm29, %zmm13
	vmovdqa64	%zmm13, 6208(%rsp)
	vpshufb	%zmm20, %zmm2, %zmm12
	vmovdqa64	%zmm12, 6144(%rsp)
	vpshufb	%zmm22, %zmm2, %zmm18
	vmovdqa64	%zmm18, 6080(%rsp)
	vpermw	%zmm17, %zmm6, %zmm2
	vmovdqa64	%zmm2, 6720(%rsp)
	vpaddw	%zmm2, %zmm12, %zmm15
	vpbroadcastq	.LCPI1_10(%rip), %zmm11
	vpermw	%zmm24, %zmm11, %zmm2
	vmovdqa64	%zmm2, 9536(%rsp)
	vpaddw	%zmm2, %zmm13, %zmm12
	vpmaxsw	%zmm12, %zmm15, %zmm13
	vpermw	%zmm17, %zmm11, %zmm2
	vmovdqa64	%zmm2, 9472(%rsp)
	vpaddw	%zmm2, %zmm18, %zmm25
	vpmaxsw	%zmm25, %zmm13, %zmm13
	vpmaxsw	%zmm13, %zmm3, %zmm13
	vmovdqa64	%zmm16, %zmm2
	vmovdqa64	%zmm16, 4480(%rsp)
	vpermw	%zmm16, %zmm1, %zmm3
	vmovdqa64	%zmm3, 9280(%rsp)
	vpermw	%zmm27, %zmm1, %zmm1
	vmovdqa64	%zmm1, 9344(%rsp)
	vpshufb	%zmm19, %zmm5, %zmm16
	vmovdqa64	%zmm16, 6016(%rsp)
	vpaddw	%zmm3, %zmm16, %zmm3
	vpshufb	%zmm19, %zmm0, %zmm16
	vmovdqa64	%zmm16, 5952(%rsp)
	vpaddw	%zmm1, %zmm16, %zmm19
	vpmaxsw	%zmm19, %zmm3, %zmm16
	vpshufb	%zmm21, %zmm5, %zmm1
	vmovdqa64	%zmm1, 5888(%rsp)
	vpermw	%zmm2, %zmm4, %zmm17
	vmovdqa64	%zmm17, 9088(%rsp)
	vpaddw	%zmm17, %zmm1, %zmm17
	vpmaxsw	%zmm17, %zmm16, %zmm16
	vpermw	%zmm27, %zmm4, %zmm4
	vmovdqa64	%zmm4, 9152(%rsp)
	vpshufb	%zmm21, %zmm0, %zmm1
	vmovdqa64	%zmm1, 5824(%rsp)
	vpaddw	%zmm4, %zmm1, %zmm31
	vpmaxsw	%zmm31, %zmm16, %zmm4
	vpmaxsw	%zmm4, %zmm13, %zmm4
	vpermw	%zmm2, %zmm6, %zmm13
	vmovdqa64	%zmm13, 6848(%rsp)
	vpermw	%zmm27, %zmm6, %zmm6
	vmovdqa64	%zmm27, 4416(%rsp)
	vmovdqa64	%zmm6, 6784(%rsp)
	vpshufb	%zmm20, %zmm5, %zmm16
	vmovdqa64	%zmm16, 1344(%rsp)
	vpshufb	%zmm22, %zmm5, %zmm1
	vmovdqa64	%zmm1, 4608(%rsp)
	vpaddw	%zmm13, %zmm16, %zmm28
	vpshufb	%zmm20, %zmm0, %zmm5
	vmovdqa64	%zmm5, 1280(%rsp)
	vpaddw	%zmm6, %zmm5, %zmm5
	vmovdqa64	%zmm5, 7488(%rsp)
	vpmaxsw	%zmm5, %zmm28, %zmm5
	vpermw	%zmm2, %zmm11, %zmm6
	vmovdqa64	%zmm6, 9408(%rsp)
	vpaddw	%zmm6, %zmm1, %zmm1
	vmovdqa64	%zmm1, 7424(%rsp)
	vpmaxsw	%zmm1, %zmm5, %zmm5
	vpshufb	%zmm22, %zmm0, %zmm1
	vmovdqa64	%zmm1, 4544(%rsp)
	vpermw	%zmm27, %zmm11, %zmm0
	vmovdqa64	%zmm0, 9216(%rsp)
	vpaddw	%zmm0, %zmm1, %zmm0
	vmovdqa64	%zmm0, 7360(%rsp)
	vpmaxsw	%zmm0, %zmm5, %zmm0
	vpmaxsw	%zmm0, %zmm4, %zmm0
	vpcmpnltw	%zmm23, %zmm0, %k1
	vpmaxsw	.LCPI1_11(%rip), %zmm0, %zmm0
	vpmovzxwd	%ymm0, %zmm4
	vpbroadcastd	.LCPI1_13(%rip), %zmm27
	vmovdqa64	%zmm27, %zmm29
	vpbroadcastd	.LCPI1_12(%rip), %zmm2
	vpaddd	%zmm2, %zmm4, %zmm29 {%k1}
	vextracti64x4	$1, %zmm0, %ymm0
	vpmovzxwd	%ymm0, %zmm0
	kshiftrd	$16, %k1, %k1
	vpaddd	%zmm2, %zmm0, %zmm27 {%k1}
	vmovaps	848(%rbp), %zmm0
	vcmpneqps	%zmm23, %zmm0, %k1
	vpsrld	$23, %zmm0, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_14(%rip), %zmm1
	vpmaxsd	%zmm1, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_15(%rip), %zmm4
	vpaddd	%zmm4, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm27, %zmm27 {%k1}
	vmovaps	784(%rbp), %zmm24
	vcmpneqps	%zmm23, %zmm24, %k1
	vpsrld	$23, %zmm24, %zmm0
	vpandd	%zmm26, %zmm0, %zmm0
	vpmaxsd	%zmm1, %zmm0, %zmm0
	vpaddd	%zmm4, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm29, %zmm29 {%k1}
	vpbroadcastd	.LCPI1_20(%rip), %zmm1
	vpsubd	8064(%rsp), %zmm1, %zmm0
	vpmaxsd	%zmm2, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_18(%rip), %zmm23
	vpminsd	%zmm23, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm4
	vpslld	$23, %zmm4, %zmm5
	vpbroadcastd	.LCPI1_19(%rip), %zmm24
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	8128(%rsp), %zmm5, %zmm5
	vpsubd	8192(%rsp), %zmm1, %zmm11
	vpmaxsd	%zmm2, %zmm11, %zmm11
	vpminsd	%zmm23, %zmm11, %zmm11
	vpsrad	$1, %zmm11, %zmm13
	vpslld	$23, %zmm13, %zmm16
	vpaddd	%zmm24, %zmm16, %zmm16
	vmulps	%zmm16, %zmm30, %zmm16
	vpsubd	%zmm4, %zmm0, %zmm0
	vpsubd	%zmm13, %zmm11, %zmm4
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm24, %zmm0, %zmm0
	vmulps	%zmm0, %zmm5, %zmm22
	vpslld	$23, %zmm4, %zmm0
	vpaddd	%zmm24, %zmm0, %zmm0
	vmulps	%zmm0, %zmm16, %zmm18
	vpbroadcastd	.LCPI1_22(%rip), %zmm0
	vpsubd	%zmm27, %zmm0, %zmm4
	vmovdqa64	%zmm4, 7296(%rsp)
	vpsubd	%zmm29, %zmm0, %zmm0
	vmovdqa64	%zmm0, 7232(%rsp)
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm4, %ymm4
	vinserti64x4	$1, %ymm4, %zmm0, %zmm0
	vpsubd	1792(%rsp), %zmm1, %zmm4
	vpmaxsd	%zmm2, %zmm4, %zmm4
	vpminsd	%zmm23, %zmm4, %zmm4
	vpsrad	$1, %zmm4, %zmm5
	vpslld	$23, %zmm5, %zmm11
	vpaddd	%zmm24, %zmm11, %zmm11
	vmulps	1856(%rsp), %zmm11, %zmm11
	vpsubd	1920(%rsp), %zmm1, %zmm13
	vpmaxsd	%zmm2, %zmm13, %zmm13
	vpminsd	%zmm23, %zmm13, %zmm13
	vpsrad	$1, %zmm13, %zmm16
	vpslld	$23, %zmm16, %zmm20
	vpaddd	%zmm24, %zmm20, %zmm20
	vmulps	1984(%rsp), %zmm20, %zmm20
	vpsubd	%zmm5, %zmm4, %zmm4
	vpsubd	%zmm16, %zmm13, %zmm5
	vpslld	$23, %zmm4, %zmm4
	vpaddd	%zmm24, %zmm4, %zmm4
	vmulps	%zmm4, %zmm11, %zmm4
	vpslld	$23, %zmm5, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	%zmm5, %zmm20, %zmm16
	vpaddw	.LCPI1_23(%rip), %zmm0, %zmm0
	vpaddw	%zmm0, %zmm7, %zmm5
	vbroadcasti32x4	.LCPI1_40(%rip), %zmm26
	vpmaxsw	%zmm26, %zmm5, %zmm5
	vpmovzxwd	%ymm5, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vshufps	$0, %zmm18, %zmm18, %zmm11
	vmovaps	%zmm11, 6656(%rsp)
	vmovaps	64(%rsp), %zmm6
	vmulps	%zmm6, %zmm11, %zmm11
	vmovaps	%zmm11, 8448(%rsp)
	vmulps	%zmm7, %zmm11, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddw	%zmm0, %zmm14, %zmm11
	vpmaxsw	%zmm26, %zmm11, %zmm11
	vpmovzxwd	%ymm11, %zmm13
	vpslld	$23, %zmm13, %zmm13
	vshufps	$0, %zmm16, %zmm16, %zmm14
	vmovaps	%zmm14, 6592(%rsp)
	vmovaps	2048(%rsp), %zmm20
	vmulps	%zmm20, %zmm14, %zmm14
	vmovaps	%zmm14, 8384(%rsp)
	vmulps	%zmm13, %zmm14, %zmm13
	vcvttps2dq	%zmm13, %zmm13
	vpaddd	%zmm13, %zmm7, %zmm7
	vextracti64x4	$1, %zmm5, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vshufps	$0, %zmm22, %zmm22, %zmm30
	vmulps	%zmm6, %zmm30, %zmm13
	vmovaps	%zmm13, 8320(%rsp)
	vmulps	%zmm5, %zmm13, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vextracti64x4	$1, %zmm11, %ymm11
	vpmovzxwd	%ymm11, %zmm11
	vpslld	$23, %zmm11, %zmm11
	vshufps	$0, %zmm4, %zmm4, %zmm6
	vmovaps	%zmm6, 1216(%rsp)
	vmulps	%zmm20, %zmm6, %zmm13
	vmovaps	%zmm13, 8256(%rsp)
	vmulps	%zmm11, %zmm13, %zmm11
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm11, %zmm5, %zmm11
	vpaddw	%zmm0, %zmm8, %zmm5
	vpmaxsw	%zmm26, %zmm5, %zmm8
	vpmovzxwd	%ymm8, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vshufps	$85, %zmm18, %zmm18, %zmm6
	vmovaps	%zmm6, 6528(%rsp)
	vmovaps	128(%rsp), %zmm14
	vmulps	%zmm14, %zmm6, %zmm13
	vmovaps	%zmm13, 1984(%rsp)
	vmulps	%zmm5, %zmm13, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddw	%zmm0, %zmm10, %zmm10
	vpmaxsw	%zmm26, %zmm10, %zmm10
	vmovdqa64	%zmm26, %zmm6
	vpmovzxwd	%ymm10, %zmm13
	vpslld	$23, %zmm13, %zmm13
	vshufps	$85, %zmm16, %zmm16, %zmm20
	vmovaps	%zmm20, 6336(%rsp)
	vmovaps	2112(%rsp), %zmm21
	vmulps	%zmm21, %zmm20, %zmm20
	vmovaps	%zmm20, 1920(%rsp)
	vmulps	%zmm13, %zmm20, %zmm13
	vcvttps2dq	%zmm13, %zmm13
	vpaddd	%zmm13, %zmm5, %zmm5
	vpaddd	%zmm5, %zmm7, %zmm5
	vextracti64x4	$1, %zmm8, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vshufps	$85, %zmm22, %zmm22, %zmm8
	vmovaps	%zmm8, 1024(%rsp)
	vmulps	%zmm14, %zmm8, %zmm8
	vmovaps	%zmm8, 8192(%rsp)
	vmulps	%zmm7, %zmm8, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vextracti64x4	$1, %zmm10, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vshufps	$85, %zmm4, %zmm4, %zmm10
	vmovaps	%zmm10, 960(%rsp)
	vmulps	%zmm21, %zmm10, %zmm10
	vmovaps	%zmm10, 8128(%rsp)
	vmulps	%zmm8, %zmm10, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vpaddw	%zmm0, %zmm9, %zmm8
	vpmaxsw	%zmm26, %zmm8, %zmm8
	vpmovzxwd	%ymm8, %zmm9
	vextracti64x4	$1, %zmm8, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vpslld	$23, %zmm9, %zmm9
	vshufps	$170, %zmm18, %zmm18, %zmm13
	vmovaps	%zmm13, 1152(%rsp)
	vmovaps	192(%rsp), %zmm10
	vmulps	%zmm10, %zmm13, %zmm13
	vmovaps	%zmm13, 1856(%rsp)
	vmulps	%zmm9, %zmm13, %zmm9
	vshufps	$170, %zmm22, %zmm22, %zmm13
	vmovaps	%zmm13, 832(%rsp)
	vmulps	%zmm10, %zmm13, %zmm13
	vmovaps	%zmm13, 8064(%rsp)
	vmulps	%zmm8, %zmm13, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm7, %zmm11, %zmm7
	vpaddw	%zmm0, %zmm15, %zmm10
	vpmaxsw	%zmm26, %zmm10, %zmm10
	vextracti64x4	$1, %zmm10, %ymm11
	vpmovzxwd	%ymm11, %zmm11
	vpmovzxwd	%ymm10, %zmm10
	vpslld	$23, %zmm10, %zmm10
	vpslld	$23, %zmm11, %zmm11
	vshufps	$170, %zmm4, %zmm4, %zmm14
	vmovaps	%zmm14, 768(%rsp)
	vmovaps	2176(%rsp), %zmm13
	vmulps	%zmm13, %zmm14, %zmm14
	vmovaps	%zmm14, 1792(%rsp)
	vmulps	%zmm11, %zmm14, %zmm11
	vshufps	$170, %zmm16, %zmm16, %zmm14
	vmovaps	%zmm14, 1088(%rsp)
	vmulps	%zmm13, %zmm14, %zmm14
	vmovaps	%zmm14, 10432(%rsp)
	vmulps	%zmm10, %zmm14, %zmm10
	vcvttps2dq	%zmm10, %zmm10
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm10, %zmm9, %zmm9
	vpaddd	%zmm11, %zmm8, %zmm8
	vshufps	$255, %zmm22, %zmm22, %zmm13
	vmovaps	%zmm13, 704(%rsp)
	vpaddw	%zmm0, %zmm12, %zmm10
	vpmaxsw	%zmm26, %zmm10, %zmm10
	vextracti64x4	$1, %zmm10, %ymm11
	vpmovzxwd	%ymm11, %zmm11
	vpslld	$23, %zmm11, %zmm11
	vmovaps	256(%rsp), %zmm12
	vmulps	%zmm12, %zmm13, %zmm13
	vmovaps	%zmm13, 10368(%rsp)
	vmulps	%zmm11, %zmm13, %zmm11
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm11, %zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vshufps	$255, %zmm18, %zmm18, %zmm11
	vmovaps	%zmm11, 896(%rsp)
	vpmovzxwd	%ymm10, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	%zmm12, %zmm11, %zmm10
	vmovaps	%zmm10, 10304(%rsp)
	vmulps	%zmm8, %zmm10, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm9, %zmm8
	vpaddd	%zmm8, %zmm5, %zmm15
	vpsubd	7808(%rsp), %zmm1, %zmm5
	vpmaxsd	%zmm2, %zmm5, %zmm5
	vpminsd	%zmm23, %zmm5, %zmm5
	vpsrad	$1, %zmm5, %zmm8
	vpslld	$23, %zmm8, %zmm9
	vpaddd	%zmm24, %zmm9, %zmm9
	vmulps	7872(%rsp), %zmm9, %zmm9
	vpsubd	7936(%rsp), %zmm1, %zmm10
	vmovdqa64	%zmm1, %zmm14
	vpmaxsd	%zmm2, %zmm10, %zmm10
	vmovdqa64	%zmm2, %zmm18
	vpminsd	%zmm23, %zmm10, %zmm10
	vpsrad	$1, %zmm10, %zmm11
	vpslld	$23, %zmm11, %zmm12
	vpaddd	%zmm24, %zmm12, %zmm12
	vmulps	8000(%rsp), %zmm12, %zmm13
	vpsubd	%zmm8, %zmm5, %zmm5
	vpsubd	%zmm11, %zmm10, %zmm8
	vpslld	$23, %zmm5, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	%zmm5, %zmm9, %zmm12
	vpslld	$23, %zmm8, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	%zmm5, %zmm13, %zmm9
	vshufps	$255, %zmm4, %zmm4, %zmm8
	vmovaps	%zmm8, 512(%rsp)
	vshufps	$255, %zmm16, %zmm16, %zmm5
	vmovaps	%zmm5, 640(%rsp)
	vpaddw	%zmm0, %zmm25, %zmm2
	vpmaxsw	%zmm26, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm4
	vpmovzxwd	%ymm4, %zmm4
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vpslld	$23, %zmm4, %zmm4
	vmovaps	2368(%rsp), %zmm1
	vmulps	%zmm1, %zmm8, %zmm8
	vmovaps	%zmm8, 8000(%rsp)
	vmulps	%zmm4, %zmm8, %zmm4
	vmulps	%zmm1, %zmm5, %zmm8
	vmovaps	%zmm8, 7936(%rsp)
	vmulps	%zmm2, %zmm8, %zmm2
	vcvttps2dq	%zmm2, %zmm2
	vcvttps2dq	%zmm4, %zmm4
	vpaddw	%zmm0, %zmm3, %zmm3
	vpmaxsw	%zmm26, %zmm3, %zmm3
	vextracti64x4	$1, %zmm3, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vshufps	$0, %zmm9, %zmm9, %zmm8
	vmovaps	%zmm8, 448(%rsp)
	vmovaps	2304(%rsp), %zmm1
	vmulps	%zmm1, %zmm8, %zmm10
	vmovaps	%zmm10, 7872(%rsp)
	vmulps	%zmm5, %zmm10, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm5
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vshufps	$0, %zmm12, %zmm12, %zmm4
	vmovaps	%zmm4, 576(%rsp)
	vmulps	%zmm1, %zmm4, %zmm4
	vmovaps	%zmm4, 7808(%rsp)
	vmulps	%zmm3, %zmm4, %zmm3
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm3, %zmm2, %zmm2
	vpsubd	7552(%rsp), %zmm14, %zmm3
	vpmaxsd	%zmm18, %zmm3, %zmm3
	vpminsd	%zmm23, %zmm3, %zmm3
	vpsrad	$1, %zmm3, %zmm4
	vpslld	$23, %zmm4, %zmm11
	vpaddd	%zmm24, %zmm11, %zmm11
	vmulps	7616(%rsp), %zmm11, %zmm11
	vpsubd	7680(%rsp), %zmm14, %zmm13
	vpmaxsd	%zmm18, %zmm13, %zmm13
	vmovdqa64	%zmm18, %zmm22
	vpminsd	%zmm23, %zmm13, %zmm13
	vpsrad	$1, %zmm13, %zmm14
	vpslld	$23, %zmm14, %zmm16
	vpaddd	%zmm24, %zmm16, %zmm16
	vmulps	7744(%rsp), %zmm16, %zmm16
	vpsubd	%zmm4, %zmm3, %zmm3
	vpsubd	%zmm14, %zmm13, %zmm4
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm11, %zmm21
	vpslld	$23, %zmm4, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm16, %zmm18
	vpaddw	%zmm0, %zmm19, %zmm1
	vpmaxsw	%zmm26, %zmm1, %zmm1
	vextracti64x4	$1, %zmm1, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vpslld	$23, %zmm3, %zmm3
	vshufps	$0, %zmm21, %zmm21, %zmm4
	vmovaps	2240(%rsp), %zmm8
	vmulps	%zmm8, %zmm4, %zmm10
	vmovaps	%zmm10, 7744(%rsp)
	vmulps	%zmm3, %zmm10, %zmm3
	vshufps	$0, %zmm18, %zmm18, %zmm10
	vmovaps	%zmm10, 384(%rsp)
	vmulps	%zmm8, %zmm10, %zmm10
	vmovaps	%zmm10, 7680(%rsp)
	vmulps	%zmm1, %zmm10, %zmm1
	vcvttps2dq	%zmm1, %zmm1
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm1, %zmm2, %zmm1
	vpaddd	%zmm3, %zmm5, %zmm2
	vpaddw	%zmm0, %zmm17, %zmm3
	vpmaxsw	%zmm26, %zmm3, %zmm3
	vextracti64x4	$1, %zmm3, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vshufps	$85, %zmm9, %zmm9, %zmm10
	vmovaps	2560(%rsp), %zmm8
	vmulps	%zmm8, %zmm10, %zmm11
	vmovaps	%zmm11, 7616(%rsp)
	vmulps	%zmm5, %zmm11, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm7, %zmm7
	vpmovzxwd	%ymm3, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vshufps	$85, %zmm12, %zmm12, %zmm3
	vmovaps	%zmm3, 320(%rsp)
	vmulps	%zmm8, %zmm3, %zmm3
	vmovaps	%zmm3, 7552(%rsp)
	vmulps	%zmm2, %zmm3, %zmm2
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vpaddd	%zmm1, %zmm15, %zmm1
	vpaddw	%zmm0, %zmm31, %zmm2
	vpmaxsw	%zmm26, %zmm2, %zmm2
	vpmovzxwd	%ymm2, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vshufps	$85, %zmm18, %zmm18, %zmm8
	vmovaps	%zmm8, 4224(%rsp)
	vmovaps	2432(%rsp), %zmm5
	vmulps	%zmm5, %zmm8, %zmm8
	vmovaps	%zmm8, 10240(%rsp)
	vmulps	%zmm3, %zmm8, %zmm3
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm3, %zmm1, %zmm15
	vextracti64x4	$1, %zmm2, %ymm1
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vshufps	$85, %zmm21, %zmm21, %zmm2
	vmulps	%zmm5, %zmm2, %zmm3
	vmovaps	%zmm3, 10176(%rsp)
	vmulps	%zmm1, %zmm3, %zmm1
	vcvttps2dq	%zmm1, %zmm1
	vpaddd	%zmm1, %zmm7, %zmm19
	vpaddw	%zmm0, %zmm28, %zmm1
	vpmaxsw	%zmm26, %zmm1, %zmm1
	vextracti64x4	$1, %zmm1, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vshufps	$170, %zmm9, %zmm9, %zmm8
	vmovaps	2688(%rsp), %zmm7
	vmulps	%zmm7, %zmm8, %zmm5
	vmovaps	%zmm5, 10112(%rsp)
	vmulps	%zmm3, %zmm5, %zmm3
	vcvttps2dq	%zmm3, %zmm3
	vpaddw	7488(%rsp), %zmm0, %zmm11
	vpmaxsw	%zmm26, %zmm11, %zmm16
	vextracti64x4	$1, %zmm16, %ymm11
	vpmovzxwd	%ymm11, %zmm11
	vpslld	$23, %zmm11, %zmm17
	vshufps	$170, %zmm21, %zmm21, %zmm11
	vmovaps	2496(%rsp), %zmm5
	vmulps	%zmm5, %zmm11, %zmm13
	vmovaps	%zmm13, 7488(%rsp)
	vmulps	%zmm17, %zmm13, %zmm17
	vcvttps2dq	%zmm17, %zmm17
	vpaddd	%zmm17, %zmm3, %zmm17
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vshufps	$170, %zmm12, %zmm12, %zmm14
	vmulps	%zmm7, %zmm14, %zmm3
	vmovaps	%zmm3, 10048(%rsp)
	vmulps	%zmm1, %zmm3, %zmm1
	vcvttps2dq	%zmm1, %zmm1
	vpmovzxwd	%ymm16, %zmm16
	vpslld	$23, %zmm16, %zmm16
	vshufps	$170, %zmm18, %zmm18, %zmm28
	vmulps	%zmm5, %zmm28, %zmm3
	vmovaps	%zmm3, 9984(%rsp)
	vmulps	%zmm16, %zmm3, %zmm16
	vcvttps2dq	%zmm16, %zmm16
	vpaddd	%zmm16, %zmm1, %zmm16
	vpaddw	7424(%rsp), %zmm0, %zmm25
	vpaddw	7360(%rsp), %zmm0, %zmm26
	vshufps	$255, %zmm9, %zmm9, %zmm1
	vpmaxsw	%zmm6, %zmm25, %zmm9
	vextracti64x4	$1, %zmm9, %ymm0
	vpmovzxwd	%ymm0, %zmm0
	vpslld	$23, %zmm0, %zmm0
	vmovaps	(%rsp), %zmm5
	vmulps	%zmm5, %zmm1, %zmm3
	vmovaps	%zmm3, 7424(%rsp)
	vmulps	%zmm0, %zmm3, %zmm0
	vcvttps2dq	%zmm0, %zmm25
	vshufps	$255, %zmm21, %zmm21, %zmm0
	vpmaxsw	%zmm6, %zmm26, %zmm21
	vextracti64x4	$1, %zmm21, %ymm26
	vpmovzxwd	%ymm26, %zmm26
	vpslld	$23, %zmm26, %zmm26
	vmovaps	2624(%rsp), %zmm3
	vmulps	%zmm3, %zmm0, %zmm6
	vmovaps	%zmm6, 7360(%rsp)
	vmulps	%zmm26, %zmm6, %zmm26
	vcvttps2dq	%zmm26, %zmm26
	vpaddd	%zmm26, %zmm25, %zmm25
	vpaddd	%zmm25, %zmm17, %zmm26
	vshufps	$255, %zmm12, %zmm12, %zmm25
	vpmovzxwd	%ymm9, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vmulps	%zmm5, %zmm25, %zmm6
	vmovaps	%zmm6, 9920(%rsp)
	vmulps	%zmm9, %zmm6, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vshufps	$255, %zmm18, %zmm18, %zmm20
	vpmovzxwd	%ymm21, %zmm12
	vpslld	$23, %zmm12, %zmm12
	vmulps	%zmm3, %zmm20, %zmm5
	vmovaps	%zmm5, 9856(%rsp)
	vmulps	%zmm12, %zmm5, %zmm12
	vcvttps2dq	%zmm12, %zmm12
	vpaddd	%zmm12, %zmm9, %zmm9
	vpaddd	%zmm9, %zmm16, %zmm9
	vpmaxsd	7232(%rsp), %zmm22, %zmm12
	vpminsd	%zmm23, %zmm12, %zmm12
	vpsrad	$1, %zmm12, %zmm16
	vpsubd	%zmm16, %zmm12, %zmm12
	vpslld	$23, %zmm16, %zmm16
	vpaddd	%zmm24, %zmm16, %zmm16
	vmulps	784(%rbp), %zmm16, %zmm16
	vpslld	$23, %zmm12, %zmm12
	vpaddd	%zmm24, %zmm12, %zmm12
	vmulps	%zmm12, %zmm16, %zmm12
	vpmaxsd	7296(%rsp), %zmm22, %zmm16
	vpminsd	%zmm23, %zmm16, %zmm16
	vpsrad	$1, %zmm16, %zmm18
	vpsubd	%zmm18, %zmm16, %zmm16
	vpslld	$23, %zmm18, %zmm18
	vpaddd	%zmm24, %zmm18, %zmm18
	vmulps	848(%rbp), %zmm18, %zmm18
	vpslld	$23, %zmm16, %zmm16
	vpaddd	%zmm24, %zmm16, %zmm16
	vmulps	%zmm16, %zmm18, %zmm16
	vcvttps2dq	%zmm12, %zmm12
	vpaddd	%zmm12, %zmm9, %zmm9
	vcvttps2dq	%zmm16, %zmm12
	vpaddd	%zmm12, %zmm26, %zmm12
	vpsrad	$12, %zmm19, %zmm16
	vpsrad	$12, %zmm12, %zmm18
	vpaddd	%zmm18, %zmm16, %zmm16
	vpsrad	$12, %zmm15, %zmm18
	vpsrad	$12, %zmm9, %zmm21
	vpaddd	%zmm21, %zmm18, %zmm18
	vpbroadcastd	.LCPI1_29(%rip), %zmm3
	vpandd	%zmm3, %zmm15, %zmm15
	vpandd	%zmm3, %zmm9, %zmm9
	vpaddd	%zmm9, %zmm15, %zmm9
	vcvtdq2ps	%zmm16, %zmm15
	vpandd	%zmm3, %zmm19, %zmm16
	vpandd	%zmm3, %zmm12, %zmm12
	vpaddd	%zmm12, %zmm16, %zmm12
	vcvtdq2ps	%zmm12, %zmm12
	vbroadcastss	.LCPI1_28(%rip), %zmm3
	vmulps	%zmm3, %zmm15, %zmm15
	vaddps	%zmm12, %zmm15, %zmm16
	vsubps	%zmm16, %zmm15, %zmm15
	vaddps	%zmm12, %zmm15, %zmm12
	vcvtdq2ps	%zmm18, %zmm15
	vmulps	%zmm3, %zmm15, %zmm15
	vcvtdq2ps	%zmm9, %zmm9
	vaddps	%zmm9, %zmm15, %zmm18
	vsubps	%zmm18, %zmm15, %zmm15
	vaddps	%zmm9, %zmm15, %zmm9
	vmulps	%zmm16, %zmm12, %zmm12
	vxorps	%xmm3, %xmm3, %xmm3
	vcmpltps	%zmm3, %zmm12, %k0
	vmulps	%zmm18, %zmm9, %zmm9
	vcmpltps	%zmm3, %zmm9, %k1
	vpxord	%xmm26, %xmm26, %xmm26
	vpmovm2d	%k0, %zmm9
	vpaddd	%zmm9, %zmm16, %zmm9
	vpmovm2d	%k1, %zmm12
	vpaddd	%zmm12, %zmm18, %zmm12
	vpbroadcastd	.LCPI1_16(%rip), %zmm3
	vpaddd	%zmm3, %zmm27, %zmm6
	vpbroadcastd	.LCPI1_17(%rip), %zmm5
	vpmaxsd	%zmm5, %zmm6, %zmm15
	vpsubd	%zmm15, %zmm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	%zmm6, %zmm9, %zmm6
	vpaddd	%zmm3, %zmm29, %zmm9
	vpmaxsd	%zmm5, %zmm9, %zmm16
	vpsubd	%zmm16, %zmm9, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vpaddd	%zmm24, %zmm9, %zmm9
	vmulps	%zmm9, %zmm12, %zmm9
	vpminsd	%zmm23, %zmm15, %zmm5
	vmovdqa64	%zmm5, 7232(%rsp)
	vpsrad	$1, %zmm5, %zmm5
	vmovdqa64	%zmm5, 9792(%rsp)
	vpslld	$23, %zmm5, %zmm12
	vpaddd	%zmm24, %zmm12, %zmm12
	vrndscaleps	$11, %zmm6, %zmm6
	vmulps	%zmm12, %zmm6, %zmm5
	vmovaps	%zmm5, 7296(%rsp)
	vpminsd	%zmm23, %zmm16, %zmm5
	vmovdqa64	%zmm5, 9664(%rsp)
	vpsrad	$1, %zmm5, %zmm3
	vmovdqa64	%zmm3, 9600(%rsp)
	vpslld	$23, %zmm3, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vrndscaleps	$11, %zmm9, %zmm9
	vmulps	%zmm6, %zmm9, %zmm3
	vmovaps	%zmm3, 9728(%rsp)
	vmovaps	3712(%rsp), %zmm12
	vmulps	%zmm12, %zmm30, %zmm16
	vmovaps	3264(%rsp), %zmm7
	vmulps	1216(%rsp), %zmm7, %zmm22
	vmovaps	720(%rbp), %zmm6
	vaddps	%zmm6, %zmm16, %zmm6
	vaddps	%zmm22, %zmm6, %zmm6
	vmovaps	3648(%rsp), %zmm15
	vmulps	1024(%rsp), %zmm15, %zmm30
	vaddps	%zmm30, %zmm6, %zmm6
	vmovaps	3328(%rsp), %zmm18
	vmulps	960(%rsp), %zmm18, %zmm31
	vaddps	%zmm31, %zmm6, %zmm6
	vmovaps	3584(%rsp), %zmm21
	vmulps	832(%rsp), %zmm21, %zmm3
	vmovaps	%zmm3, 3904(%rsp)
	vaddps	%zmm3, %zmm6, %zmm6
	vmovaps	3456(%rsp), %zmm23
	vmulps	768(%rsp), %zmm23, %zmm3
	vmovaps	%zmm3, 4032(%rsp)
	vaddps	%zmm3, %zmm6, %zmm6
	vmovaps	3520(%rsp), %zmm27
	vmulps	704(%rsp), %zmm27, %zmm3
	vmovaps	%zmm3, 4160(%rsp)
	vaddps	%zmm3, %zmm6, %zmm6
	vmovaps	3392(%rsp), %zmm3
	vmulps	512(%rsp), %zmm3, %zmm5
	vmovaps	%zmm5, 4288(%rsp)
	vaddps	%zmm5, %zmm6, %zmm6
	vmovaps	3200(%rsp), %zmm5
	vmulps	448(%rsp), %zmm5, %zmm9
	vmovaps	%zmm9, 4352(%rsp)
	vaddps	%zmm9, %zmm6, %zmm6
	vmovaps	2752(%rsp), %zmm24
	vmulps	%zmm24, %zmm4, %zmm4
	vmovaps	%zmm4, 448(%rsp)
	vaddps	%zmm4, %zmm6, %zmm4
	vmovaps	3136(%rsp), %zmm6
	vmulps	%zmm6, %zmm10, %zmm9
	vmovaps	%zmm9, 512(%rsp)
	vaddps	%zmm9, %zmm4, %zmm4
	vmovaps	2816(%rsp), %zmm10
	vmulps	%zmm10, %zmm2, %zmm2
	vmovaps	%zmm2, 704(%rsp)
	vaddps	%zmm2, %zmm4, %zmm2
	vmovaps	3072(%rsp), %zmm4
	vmulps	%zmm4, %zmm8, %zmm8
	vmovaps	%zmm8, 768(%rsp)
	vaddps	%zmm8, %zmm2, %zmm2
	vmovaps	2944(%rsp), %zmm9
	vmulps	%zmm9, %zmm11, %zmm8
	vmovaps	%zmm8, 832(%rsp)
	vaddps	%zmm8, %zmm2, %zmm2
	vmovaps	3008(%rsp), %zmm8
	vmulps	%zmm8, %zmm1, %zmm1
	vmovaps	%zmm1, 960(%rsp)
	vaddps	%zmm1, %zmm2, %zmm1
	vmovaps	2880(%rsp), %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vaddps	%zmm0, %zmm1, %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vsubps	%zmm0, %zmm0, %zmm0
	vcmpordps	%zmm26, %zmm0, %k1
	vmulps	6656(%rsp), %zmm12, %zmm13
	vmulps	6592(%rsp), %zmm7, %zmm17
	vmovaps	656(%rbp), %zmm0
	vaddps	%zmm0, %zmm13, %zmm0
	vaddps	%zmm17, %zmm0, %zmm0
	vmulps	6528(%rsp), %zmm15, %zmm15
	vaddps	%zmm15, %zmm0, %zmm0
	vmulps	6336(%rsp), %zmm18, %zmm19
	vaddps	%zmm19, %zmm0, %zmm0
	vmulps	1152(%rsp), %zmm21, %zmm21
	vaddps	%zmm21, %zmm0, %zmm0
	vmulps	1088(%rsp), %zmm23, %zmm29
	vaddps	%zmm29, %zmm0, %zmm0
	vmulps	896(%rsp), %zmm27, %zmm1
	vmovaps	%zmm1, 3776(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	640(%rsp), %zmm3, %zmm1
	vmovaps	%zmm1, 3840(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	576(%rsp), %zmm5, %zmm1
	vmovaps	%zmm1, 3968(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	384(%rsp), %zmm24, %zmm1
	vmovaps	%zmm1, 4096(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	320(%rsp), %zmm6, %zmm1
	vmovaps	%zmm1, 320(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	4224(%rsp), %zmm10, %zmm1
	vmovaps	%zmm1, 384(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	%zmm4, %zmm14, %zmm1
	vmovaps	%zmm1, 576(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	%zmm9, %zmm28, %zmm1
	vmovaps	%zmm1, 640(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	%zmm8, %zmm25, %zmm1
	vmovaps	%zmm1, 896(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmulps	%zmm2, %zmm20, %zmm1
	vmovaps	%zmm1, 1088(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vsubps	%zmm0, %zmm0, %zmm0
	vcmpordps	%zmm26, %zmm0, %k2
	vpbroadcastq	.LCPI1_34(%rip), %zmm0
	vmovdqa64	5760(%rsp), %zmm9
	vpermw	%zmm9, %zmm0, %zmm1
	vmovdqa64	%zmm1, 6592(%rsp)
	vpaddw	1728(%rsp), %zmm1, %zmm11
	vmovdqa64	5696(%rsp), %zmm10
	vpermw	%zmm10, %zmm0, %zmm2
	vmovdqa64	%zmm2, 6656(%rsp)
	vpaddw	1664(%rsp), %zmm2, %zmm12
	vpbroadcastq	.LCPI1_35(%rip), %zmm5
	vpermw	%zmm9, %zmm5, %zmm3
	vmovdqa64	%zmm3, 6528(%rsp)
	vpaddw	6464(%rsp), %zmm3, %zmm3
	vpmaxsw	%zmm3, %zmm11, %zmm4
	vpmaxsw	%zmm12, %zmm4, %zmm6
	vpermw	%zmm10, %zmm5, %zmm4
	vmovdqa64	%zmm4, 6464(%rsp)
	vpaddw	6400(%rsp), %zmm4, %zmm4
	vpbroadcastq	.LCPI1_36(%rip), %zmm27
	vpermw	%zmm9, %zmm27, %zmm8
	vmovdqa64	%zmm8, 6336(%rsp)
	vpaddw	6272(%rsp), %zmm8, %zmm7
	vpmaxsw	%zmm7, %zmm4, %zmm8
	vpmaxsw	%zmm8, %zmm6, %zmm6
	vpermw	%zmm10, %zmm27, %zmm8
	vmovdqa64	%zmm8, 6400(%rsp)
	vpaddw	6144(%rsp), %zmm8, %zmm8
	vpbroadcastq	.LCPI1_37(%rip), %zmm28
	vpermw	%zmm9, %zmm28, %zmm9
	vmovdqa64	%zmm9, 6272(%rsp)
	vpaddw	6208(%rsp), %zmm9, %zmm20
	vpermw	%zmm10, %zmm28, %zmm9
	vmovdqa64	%zmm9, 6208(%rsp)
	vpaddw	6080(%rsp), %zmm9, %zmm18
	vpmaxsw	%zmm20, %zmm8, %zmm14
	vpmaxsw	%zmm18, %zmm14, %zmm14
	vpmaxsw	%zmm14, %zmm6, %zmm6
	vmovdqa64	4480(%rsp), %zmm9
	vpermw	%zmm9, %zmm0, %zmm10
	vmovdqa64	%zmm10, 6144(%rsp)
	vpaddw	6016(%rsp), %zmm10, %zmm14
	vmovdqa64	4416(%rsp), %zmm2
	vpermw	%zmm2, %zmm0, %zmm0
	vmovdqa64	%zmm0, 6080(%rsp)
	vpaddw	5952(%rsp), %zmm0, %zmm23
	vpermw	%zmm9, %zmm5, %zmm0
	vmovdqa64	%zmm0, 6016(%rsp)
	vpaddw	5888(%rsp), %zmm0, %zmm24
	vpmaxsw	%zmm23, %zmm14, %zmm0
	vpmaxsw	%zmm24, %zmm0, %zmm0
	vpermw	%zmm2, %zmm5, %zmm1
	vmovdqa64	%zmm1, 5952(%rsp)
	vpaddw	5824(%rsp), %zmm1, %zmm25
	vpmaxsw	%zmm25, %zmm0, %zmm0
	vpmaxsw	%zmm0, %zmm6, %zmm1
	vpermw	%zmm9, %zmm27, %zmm10
	vmovdqa64	%zmm10, 5760(%rsp)
	vpermw	%zmm2, %zmm27, %zmm0
	vmovdqa64	%zmm0, 5696(%rsp)
	vpermw	%zmm9, %zmm28, %zmm5
	vmovdqa64	%zmm5, 5888(%rsp)
	vpermw	%zmm2, %zmm28, %zmm6
	vmovdqa64	%zmm6, 5824(%rsp)
	vpaddw	1344(%rsp), %zmm10, %zmm27
	vpaddw	1280(%rsp), %zmm0, %zmm2
	vmovdqa64	%zmm2, 1280(%rsp)
	vpaddw	4608(%rsp), %zmm5, %zmm0
	vmovdqa64	%zmm0, 1664(%rsp)
	vpmaxsw	%zmm2, %zmm27, %zmm5
	vpmaxsw	%zmm0, %zmm5, %zmm5
	vpaddw	4544(%rsp), %zmm6, %zmm0
	vmovdqa64	%zmm0, 1728(%rsp)
	vpmaxsw	%zmm0, %zmm5, %zmm5
	vpmaxsw	%zmm5, %zmm1, %zmm0
	vpcmpnltw	%zmm26, %zmm0, %k3
	vpmaxsw	.LCPI1_11(%rip), %zmm0, %zmm0
	vextracti64x4	$1, %zmm0, %ymm5
	vpmovzxwd	%ymm5, %zmm6
	kshiftrd	$16, %k3, %k4
	vpbroadcastd	.LCPI1_13(%rip), %zmm1
	vmovdqa64	%zmm1, %zmm5
	vpbroadcastd	.LCPI1_12(%rip), %zmm2
	vpaddd	%zmm2, %zmm6, %zmm5 {%k4}
	vpmovzxwd	%ymm0, %zmm0
	vmovdqa64	%zmm1, %zmm6
	vpaddd	%zmm2, %zmm0, %zmm6 {%k3}
	vmovaps	656(%rbp), %zmm0
	vcmpneqps	%zmm26, %zmm0, %k3
	vpsrld	$23, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_0(%rip), %zmm9
	vpandd	%zmm9, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_14(%rip), %zmm2
	vpmaxsd	%zmm2, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_15(%rip), %zmm1
	vpaddd	%zmm1, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm6, %zmm6 {%k3}
	vmovaps	720(%rbp), %zmm0
	vcmpneqps	%zmm26, %zmm0, %k3
	vpsrld	$23, %zmm0, %zmm0
	vpandd	%zmm9, %zmm0, %zmm0
	vpmaxsd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm1, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm5, %zmm5 {%k3}
	vpbroadcastd	.LCPI1_22(%rip), %zmm0
	vpsubd	%zmm5, %zmm0, %zmm26
	vpsubd	%zmm6, %zmm0, %zmm0
	vmovdqa64	%zmm0, 1344(%rsp)
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm26, %ymm28
	vinserti64x4	$1, %ymm28, %zmm0, %zmm0
	vpaddw	.LCPI1_23(%rip), %zmm0, %zmm0
	vpaddw	%zmm0, %zmm11, %zmm1
	vbroadcasti32x4	.LCPI1_40(%rip), %zmm11
	vpmaxsw	%zmm11, %zmm1, %zmm1
	vextracti64x4	$1, %zmm1, %ymm28
	vpmovzxwd	%ymm28, %zmm28
	vpslld	$23, %zmm28, %zmm28
	vmulps	%zmm28, %zmm16, %zmm16
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vmulps	%zmm1, %zmm13, %zmm1
	vpaddw	%zmm0, %zmm12, %zmm2
	vpmaxsw	%zmm11, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm9
	vpmovzxwd	%ymm9, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vmulps	%zmm9, %zmm22, %zmm9
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm17, %zmm2
	vcvttps2dq	%zmm1, %zmm1
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvttps2dq	%zmm16, %zmm2
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm2, %zmm2
	vpaddw	%zmm0, %zmm3, %zmm3
	vpmaxsw	%zmm11, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vmulps	%zmm9, %zmm15, %zmm9
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	%zmm3, %zmm30, %zmm3
	vpaddw	%zmm0, %zmm4, %zmm4
	vpmaxsw	%zmm11, %zmm4, %zmm4
	vextracti64x4	$1, %zmm4, %ymm10
	vpmovzxwd	%ymm10, %zmm10
	vpslld	$23, %zmm10, %zmm10
	vmulps	%zmm10, %zmm31, %zmm10
	vcvttps2dq	%zmm9, %zmm9
	vpmovzxwd	%ymm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	%zmm4, %zmm19, %zmm4
	vcvttps2dq	%zmm4, %zmm4
	vpaddd	%zmm4, %zmm9, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm4, %zmm1, %zmm1
	vcvttps2dq	%zmm10, %zmm4
	vpaddd	%zmm4, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm2, %zmm2
	vpaddw	%zmm0, %zmm7, %zmm3
	vmovdqa64	%zmm11, %zmm16
	vpmaxsw	%zmm11, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	%zmm4, %zmm21, %zmm4
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	3904(%rsp), %zmm3, %zmm3
	vpaddw	%zmm0, %zmm8, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vextracti64x4	$1, %zmm7, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	4032(%rsp), %zmm8, %zmm8
	vcvttps2dq	%zmm4, %zmm4
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm29, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vcvttps2dq	%zmm8, %zmm7
	vpaddd	%zmm7, %zmm3, %zmm3
	vpaddw	%zmm0, %zmm20, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vpmovzxwd	%ymm7, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	3776(%rsp), %zmm8, %zmm8
	vextracti64x4	$1, %zmm7, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	4160(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm2, %zmm2
	vcvttps2dq	%zmm8, %zmm3
	vpaddd	%zmm3, %zmm4, %zmm3
	vpaddd	%zmm3, %zmm1, %zmm1
	vpaddw	%zmm0, %zmm18, %zmm3
	vpmaxsw	%zmm11, %zmm3, %zmm3
	vextracti64x4	$1, %zmm3, %ymm4
	vpmovzxwd	%ymm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	4288(%rsp), %zmm4, %zmm4
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	3840(%rsp), %zmm3, %zmm3
	vpaddw	%zmm0, %zmm14, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vpmovzxwd	%ymm7, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	3968(%rsp), %zmm8, %zmm8
	vextracti64x4	$1, %zmm7, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	4352(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vcvttps2dq	%zmm8, %zmm7
	vpaddd	%zmm7, %zmm3, %zmm3
	vpaddw	%zmm0, %zmm23, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vextracti64x4	$1, %zmm7, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	448(%rsp), %zmm8, %zmm8
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	4096(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm3, %zmm3
	vcvttps2dq	%zmm8, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vpaddw	%zmm0, %zmm24, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vpmovzxwd	%ymm7, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	320(%rsp), %zmm8, %zmm8
	vextracti64x4	$1, %zmm7, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	512(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vpaddd	%zmm4, %zmm2, %zmm4
	vcvttps2dq	%zmm8, %zmm2
	vpaddd	%zmm2, %zmm3, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vpaddw	%zmm0, %zmm25, %zmm2
	vpmaxsw	%zmm11, %zmm2, %zmm2
	vpmovzxwd	%ymm2, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	384(%rsp), %zmm3, %zmm3
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vcvttps2dq	%zmm3, %zmm3
	vmulps	704(%rsp), %zmm2, %zmm7
	vpaddd	%zmm3, %zmm1, %zmm2
	vcvttps2dq	%zmm7, %zmm1
	vpaddd	%zmm1, %zmm4, %zmm1
	vpaddw	%zmm0, %zmm27, %zmm3
	vpmaxsw	%zmm11, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	576(%rsp), %zmm4, %zmm4
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	768(%rsp), %zmm3, %zmm3
	vpaddw	1280(%rsp), %zmm0, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vpmovzxwd	%ymm7, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	640(%rsp), %zmm8, %zmm8
	vcvttps2dq	%zmm3, %zmm3
	vextracti64x4	$1, %zmm7, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	832(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm3, %zmm3
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm8, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vpaddw	1664(%rsp), %zmm0, %zmm7
	vpmaxsw	%zmm11, %zmm7, %zmm7
	vextracti64x4	$1, %zmm7, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	960(%rsp), %zmm8, %zmm8
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	896(%rsp), %zmm7, %zmm7
	vpaddw	1728(%rsp), %zmm0, %zmm0
	vpmaxsw	%zmm11, %zmm0, %zmm0
	vextracti64x4	$1, %zmm0, %ymm9
	vpmovzxwd	%ymm9, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vmulps	1024(%rsp), %zmm9, %zmm9
	vcvttps2dq	%zmm8, %zmm8
	vpmovzxwd	%ymm0, %zmm0
	vpslld	$23, %zmm0, %zmm0
	vcvttps2dq	%zmm9, %zmm9
	vmulps	1088(%rsp), %zmm0, %zmm0
	vpaddd	%zmm9, %zmm8, %zmm8
	vcvttps2dq	%zmm7, %zmm7
	vcvttps2dq	%zmm0, %zmm0
	vpaddd	%zmm8, %zmm3, %zmm3
	vpaddd	%zmm0, %zmm7, %zmm0
	vpaddd	%zmm0, %zmm4, %zmm0
	vpbroadcastd	.LCPI1_12(%rip), %zmm21
	vpmaxsd	1344(%rsp), %zmm21, %zmm4
	vpbroadcastd	.LCPI1_18(%rip), %zmm12
	vpminsd	%zmm12, %zmm4, %zmm4
	vpsrad	$1, %zmm4, %zmm7
	vpslld	$23, %zmm7, %zmm8
	vpbroadcastd	.LCPI1_19(%rip), %zmm24
	vpaddd	%zmm24, %zmm8, %zmm8
	vmulps	656(%rbp), %zmm8, %zmm8
	vpmaxsd	%zmm21, %zmm26, %zmm9
	vpminsd	%zmm12, %zmm9, %zmm9
	vpsrad	$1, %zmm9, %zmm10
	vpslld	$23, %zmm10, %zmm11
	vpaddd	%zmm24, %zmm11, %zmm11
	vmulps	720(%rbp), %zmm11, %zmm11
	vpsubd	%zmm7, %zmm4, %zmm4
	vpsubd	%zmm10, %zmm9, %zmm7
	vpslld	$23, %zmm4, %zmm4
	vpaddd	%zmm24, %zmm4, %zmm4
	vmulps	%zmm4, %zmm8, %zmm4
	vpslld	$23, %zmm7, %zmm7
	vpaddd	%zmm24, %zmm7, %zmm7
	vcvttps2dq	%zmm4, %zmm4
	vmulps	%zmm7, %zmm11, %zmm7
	vpaddd	%zmm4, %zmm0, %zmm0
	vcvttps2dq	%zmm7, %zmm4
	vpaddd	%zmm4, %zmm3, %zmm3
	vpsrad	$12, %zmm1, %zmm4
	vpsrad	$12, %zmm3, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vpsrad	$12, %zmm2, %zmm7
	vpsrad	$12, %zmm0, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vpbroadcastd	.LCPI1_29(%rip), %zmm8
	vpandd	%zmm8, %zmm2, %zmm2
	vpandd	%zmm8, %zmm0, %zmm0
	vpaddd	%zmm0, %zmm2, %zmm0
	vcvtdq2ps	%zmm4, %zmm2
	vpandd	%zmm8, %zmm1, %zmm1
	vpandd	%zmm8, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm1, %zmm1
	vbroadcastss	.LCPI1_28(%rip), %zmm4
	vmulps	%zmm4, %zmm2, %zmm2
	vcvtdq2ps	%zmm1, %zmm1
	vaddps	%zmm1, %zmm2, %zmm3
	vsubps	%zmm3, %zmm2, %zmm2
	vaddps	%zmm1, %zmm2, %zmm1
	vcvtdq2ps	%zmm7, %zmm2
	vmulps	%zmm4, %zmm2, %zmm2
	vcvtdq2ps	%zmm0, %zmm0
	vaddps	%zmm0, %zmm2, %zmm4
	vsubps	%zmm4, %zmm2, %zmm2
	vaddps	%zmm0, %zmm2, %zmm0
	vmulps	%zmm3, %zmm1, %zmm1
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpltps	%zmm2, %zmm1, %k0
	vmulps	%zmm4, %zmm0, %zmm0
	vcmpltps	%zmm2, %zmm0, %k3
	vpmovm2d	%k0, %zmm0
	vpaddd	%zmm0, %zmm3, %zmm0
	vpmovm2d	%k3, %zmm1
	vpaddd	%zmm1, %zmm4, %zmm1
	vpbroadcastd	.LCPI1_16(%rip), %zmm4
	vpaddd	%zmm4, %zmm5, %zmm2
	vpbroadcastd	.LCPI1_17(%rip), %zmm5
	vpmaxsd	%zmm5, %zmm2, %zmm3
	vpsubd	%zmm3, %zmm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm4, %zmm6, %zmm2
	vpmaxsd	%zmm5, %zmm2, %zmm4
	vpsubd	%zmm4, %zmm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm1, %zmm1
	vrndscaleps	$11, %zmm0, %zmm0
	vpminsd	%zmm12, %zmm3, %zmm2
	vpsrad	$1, %zmm2, %zmm3
	vpslld	$23, %zmm3, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	%zmm5, %zmm0, %zmm0
	vrndscaleps	$11, %zmm1, %zmm1
	vpminsd	%zmm12, %zmm4, %zmm4
	vpsrad	$1, %zmm4, %zmm5
	vpslld	$23, %zmm5, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	%zmm6, %zmm1, %zmm1
	vpsubd	%zmm5, %zmm4, %zmm4
	vpsubd	%zmm3, %zmm2, %zmm2
	vpslld	$23, %zmm4, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm1, %zmm1
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpneqps	%zmm2, %zmm1, %k3
	vmovaps	%zmm1, %zmm1 {%k3} {z}
	vbroadcastss	.LCPI1_38(%rip), %zmm4
	vmovaps	1152(%rsp), %zmm3
	vcmpordps	%zmm2, %zmm3, %k3
	vblendmps	%zmm3, %zmm4, %zmm3 {%k3}
	vmovaps	%zmm1, %zmm3 {%k2}
	vmovaps	%zmm3, 1728(%rsp)
	vcmpneqps	%zmm2, %zmm0, %k2
	vmovaps	%zmm0, %zmm0 {%k2} {z}
	vmovaps	1216(%rsp), %zmm1
	vcmpordps	%zmm2, %zmm1, %k2
	vblendmps	%zmm1, %zmm4, %zmm1 {%k2}
	vmovaps	%zmm0, %zmm1 {%k1}
	vmovaps	%zmm1, 1664(%rsp)
	vpbroadcastd	.LCPI1_20(%rip), %zmm10
	vpsubd	4928(%rsp), %zmm10, %zmm0
	vpmaxsd	%zmm21, %zmm0, %zmm0
	vpminsd	%zmm12, %zmm0, %zmm0
	vpsrad	$1, %zmm0, %zmm1
	vpslld	$23, %zmm1, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	4992(%rsp), %zmm2, %zmm2
	vpsubd	5312(%rsp), %zmm10, %zmm3
	vpmaxsd	%zmm21, %zmm3, %zmm3
	vpminsd	%zmm12, %zmm3, %zmm3
	vpsrad	$1, %zmm3, %zmm4
	vpslld	$23, %zmm4, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	5440(%rsp), %zmm5, %zmm5
	vpsubd	%zmm1, %zmm0, %zmm0
	vpsubd	%zmm4, %zmm3, %zmm1
	vpslld	$23, %zmm0, %zmm0
	vpaddd	%zmm24, %zmm0, %zmm0
	vmulps	%zmm0, %zmm2, %zmm0
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm24, %zmm1, %zmm1
	vmulps	%zmm1, %zmm5, %zmm4
	vpsubd	5184(%rsp), %zmm10, %zmm1
	vpmaxsd	%zmm21, %zmm1, %zmm1
	vpminsd	%zmm12, %zmm1, %zmm1
	vpsrad	$1, %zmm1, %zmm2
	vpslld	$23, %zmm2, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	5376(%rsp), %zmm3, %zmm3
	vpsubd	5568(%rsp), %zmm10, %zmm5
	vpmaxsd	%zmm21, %zmm5, %zmm5
	vpminsd	%zmm12, %zmm5, %zmm5
	vpsrad	$1, %zmm5, %zmm6
	vpslld	$23, %zmm6, %zmm7
	vpaddd	%zmm24, %zmm7, %zmm7
	vmulps	5632(%rsp), %zmm7, %zmm7
	vpsubd	%zmm2, %zmm1, %zmm1
	vpsubd	%zmm6, %zmm5, %zmm2
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm24, %zmm1, %zmm1
	vmulps	%zmm1, %zmm3, %zmm5
	vpslld	$23, %zmm2, %zmm1
	vpaddd	%zmm24, %zmm1, %zmm1
	vmulps	%zmm1, %zmm7, %zmm2
	vpsubd	4672(%rsp), %zmm10, %zmm1
	vpmaxsd	%zmm21, %zmm1, %zmm1
	vpminsd	%zmm12, %zmm1, %zmm1
	vpsrad	$1, %zmm1, %zmm3
	vpslld	$23, %zmm3, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	4736(%rsp), %zmm6, %zmm6
	vpsubd	4800(%rsp), %zmm10, %zmm7
	vpmaxsd	%zmm21, %zmm7, %zmm7
	vpminsd	%zmm12, %zmm7, %zmm7
	vpsrad	$1, %zmm7, %zmm8
	vpslld	$23, %zmm8, %zmm9
	vpaddd	%zmm24, %zmm9, %zmm9
	vmulps	5056(%rsp), %zmm9, %zmm9
	vpsubd	%zmm3, %zmm1, %zmm1
	vpsubd	%zmm8, %zmm7, %zmm3
	vpslld	$23, %zmm1, %zmm1
	vpaddd	%zmm24, %zmm1, %zmm1
	vmulps	%zmm1, %zmm6, %zmm13
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm9, %zmm6
	vpsubd	4864(%rsp), %zmm10, %zmm3
	vpsubd	5120(%rsp), %zmm10, %zmm7
	vpmaxsd	%zmm21, %zmm3, %zmm3
	vpminsd	%zmm12, %zmm3, %zmm3
	vpsrad	$1, %zmm3, %zmm8
	vpslld	$23, %zmm8, %zmm9
	vpaddd	%zmm24, %zmm9, %zmm9
	vmulps	5248(%rsp), %zmm9, %zmm9
	vpmaxsd	%zmm21, %zmm7, %zmm7
	vpminsd	%zmm12, %zmm7, %zmm7
	vpsrad	$1, %zmm7, %zmm10
	vpslld	$23, %zmm10, %zmm11
	vpaddd	%zmm24, %zmm11, %zmm11
	vmulps	5504(%rsp), %zmm11, %zmm11
	vpsubd	%zmm8, %zmm3, %zmm3
	vpsubd	%zmm10, %zmm7, %zmm7
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm9, %zmm8
	vpslld	$23, %zmm7, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm11, %zmm3
	vshufps	$0, %zmm4, %zmm4, %zmm1
	vmovaps	%zmm1, 4672(%rsp)
	vmovaps	64(%rsp), %zmm9
	vmulps	%zmm9, %zmm1, %zmm22
	vmovaps	592(%rbp), %zmm7
	vaddps	%zmm7, %zmm22, %zmm7
	vshufps	$0, %zmm5, %zmm5, %zmm1
	vmovaps	%zmm1, 4800(%rsp)
	vmovaps	2048(%rsp), %zmm10
	vmulps	%zmm10, %zmm1, %zmm26
	vaddps	%zmm26, %zmm7, %zmm7
	vshufps	$85, %zmm4, %zmm4, %zmm1
	vmovaps	%zmm1, 4736(%rsp)
	vmovaps	128(%rsp), %zmm11
	vmulps	%zmm11, %zmm1, %zmm1
	vmovaps	%zmm1, 8512(%rsp)
	vaddps	%zmm1, %zmm7, %zmm7
	vshufps	$85, %zmm5, %zmm5, %zmm1
	vmovaps	%zmm1, 4928(%rsp)
	vmovaps	2112(%rsp), %zmm12
	vmulps	%zmm12, %zmm1, %zmm1
	vmovaps	%zmm1, 8640(%rsp)
	vaddps	%zmm1, %zmm7, %zmm7
	vshufps	$170, %zmm4, %zmm4, %zmm1
	vmovaps	%zmm1, 4864(%rsp)
	vmovaps	192(%rsp), %zmm15
	vmulps	%zmm15, %zmm1, %zmm1
	vmovaps	%zmm1, 8768(%rsp)
	vaddps	%zmm1, %zmm7, %zmm7
	vshufps	$170, %zmm5, %zmm5, %zmm1
	vmovaps	%zmm1, 5056(%rsp)
	vmovaps	2176(%rsp), %zmm19
	vmulps	%zmm19, %zmm1, %zmm1
	vmovaps	%zmm1, 8896(%rsp)
	vaddps	%zmm1, %zmm7, %zmm7
	vshufps	$255, %zmm4, %zmm4, %zmm1
	vmovaps	%zmm1, 4992(%rsp)
	vmovaps	256(%rsp), %zmm20
	vmulps	%zmm20, %zmm1, %zmm1
	vmovaps	%zmm1, 9024(%rsp)
	vaddps	%zmm1, %zmm7, %zmm4
	vshufps	$255, %zmm5, %zmm5, %zmm1
	vmovaps	%zmm1, 5184(%rsp)
	vmovaps	2368(%rsp), %zmm5
	vmulps	%zmm5, %zmm1, %zmm1
	vmovaps	%zmm1, 3840(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$0, %zmm6, %zmm6, %zmm1
	vmovaps	%zmm1, 5120(%rsp)
	vmovaps	2304(%rsp), %zmm23
	vmulps	%zmm23, %zmm1, %zmm1
	vmovaps	%zmm1, 3968(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$0, %zmm8, %zmm8, %zmm1
	vmovaps	%zmm1, 5312(%rsp)
	vmovaps	2240(%rsp), %zmm28
	vmulps	%zmm28, %zmm1, %zmm1
	vmovaps	%zmm1, 4096(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$85, %zmm6, %zmm6, %zmm1
	vmovaps	%zmm1, 5248(%rsp)
	vmovaps	2560(%rsp), %zmm29
	vmulps	%zmm29, %zmm1, %zmm1
	vmovaps	%zmm1, 4224(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$85, %zmm8, %zmm8, %zmm1
	vmovaps	%zmm1, 5440(%rsp)
	vmovaps	2432(%rsp), %zmm30
	vmulps	%zmm30, %zmm1, %zmm1
	vmovaps	%zmm1, 4288(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$170, %zmm6, %zmm6, %zmm1
	vmovaps	%zmm1, 5376(%rsp)
	vmovaps	2688(%rsp), %zmm31
	vmulps	%zmm31, %zmm1, %zmm1
	vmovaps	%zmm1, 4352(%rsp)
	vaddps	%zmm1, %zmm4, %zmm4
	vshufps	$170, %zmm8, %zmm8, %zmm7
	vmovaps	%zmm7, 5568(%rsp)
	vmovaps	2496(%rsp), %zmm1
	vmulps	%zmm1, %zmm7, %zmm7
	vmovaps	%zmm7, 384(%rsp)
	vaddps	%zmm7, %zmm4, %zmm4
	vshufps	$255, %zmm6, %zmm6, %zmm7
	vmovaps	%zmm7, 5504(%rsp)
	vmovaps	(%rsp), %zmm6
	vmulps	%zmm6, %zmm7, %zmm7
	vmovaps	%zmm7, 448(%rsp)
	vaddps	%zmm7, %zmm4, %zmm4
	vshufps	$255, %zmm8, %zmm8, %zmm7
	vmovaps	%zmm7, 5632(%rsp)
	vmovaps	2624(%rsp), %zmm8
	vmulps	%zmm8, %zmm7, %zmm7
	vmovaps	%zmm7, 512(%rsp)
	vaddps	%zmm7, %zmm4, %zmm4
	vmovaps	%zmm4, 576(%rsp)
	vsubps	%zmm4, %zmm4, %zmm4
	vxorps	%xmm7, %xmm7, %xmm7
	vcmpordps	%zmm7, %zmm4, %k1
	vshufps	$0, %zmm0, %zmm0, %zmm4
	vmovaps	%zmm4, 640(%rsp)
	vmulps	%zmm9, %zmm4, %zmm14
	vshufps	$0, %zmm2, %zmm2, %zmm4
	vmovaps	%zmm4, 704(%rsp)
	vmulps	%zmm10, %zmm4, %zmm18
	vmovaps	528(%rbp), %zmm4
	vaddps	%zmm4, %zmm14, %zmm4
	vaddps	%zmm18, %zmm4, %zmm4
	vshufps	$85, %zmm0, %zmm0, %zmm9
	vmovaps	%zmm9, 832(%rsp)
	vmulps	%zmm11, %zmm9, %zmm10
	vaddps	%zmm10, %zmm4, %zmm4
	vshufps	$85, %zmm2, %zmm2, %zmm9
	vmovaps	%zmm9, 768(%rsp)
	vmulps	%zmm12, %zmm9, %zmm17
	vaddps	%zmm17, %zmm4, %zmm4
	vshufps	$170, %zmm0, %zmm0, %zmm9
	vmovaps	%zmm9, 960(%rsp)
	vmulps	%zmm15, %zmm9, %zmm25
	vaddps	%zmm25, %zmm4, %zmm4
	vshufps	$170, %zmm2, %zmm2, %zmm9
	vmovaps	%zmm9, 896(%rsp)
	vmulps	%zmm19, %zmm9, %zmm27
	vaddps	%zmm27, %zmm4, %zmm4
	vshufps	$255, %zmm0, %zmm0, %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmulps	%zmm20, %zmm0, %zmm0
	vmovaps	%zmm0, 8576(%rsp)
	vaddps	%zmm0, %zmm4, %zmm0
	vshufps	$255, %zmm2, %zmm2, %zmm2
	vmovaps	%zmm2, 1024(%rsp)
	vmulps	%zmm5, %zmm2, %zmm2
	vmovaps	%zmm2, 8704(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$0, %zmm13, %zmm13, %zmm2
	vmovaps	%zmm2, 1216(%rsp)
	vmulps	%zmm23, %zmm2, %zmm2
	vmovaps	%zmm2, 8832(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$0, %zmm3, %zmm3, %zmm2
	vmovaps	%zmm2, 1152(%rsp)
	vmulps	%zmm28, %zmm2, %zmm2
	vmovaps	%zmm2, 8960(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$85, %zmm13, %zmm13, %zmm2
	vmovaps	%zmm2, 4480(%rsp)
	vmulps	%zmm29, %zmm2, %zmm2
	vmovaps	%zmm2, 3776(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$85, %zmm3, %zmm3, %zmm2
	vmovaps	%zmm2, 4416(%rsp)
	vmulps	%zmm30, %zmm2, %zmm2
	vmovaps	%zmm2, 3904(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$170, %zmm13, %zmm13, %zmm2
	vmovaps	%zmm2, 4608(%rsp)
	vmulps	%zmm31, %zmm2, %zmm2
	vmovaps	%zmm2, 4032(%rsp)
	vaddps	%zmm2, %zmm0, %zmm0
	vshufps	$170, %zmm3, %zmm3, %zmm2
	vmovaps	%zmm2, 4544(%rsp)
	vmulps	%zmm1, %zmm2, %zmm1
	vmovaps	%zmm1, 4160(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vshufps	$255, %zmm13, %zmm13, %zmm1
	vmovaps	%zmm1, 1344(%rsp)
	vmulps	%zmm6, %zmm1, %zmm1
	vmovaps	%zmm1, 320(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vshufps	$255, %zmm3, %zmm3, %zmm1
	vmovaps	%zmm1, 1280(%rsp)
	vmulps	%zmm8, %zmm1, %zmm1
	vmovaps	%zmm1, 192(%rsp)
	vaddps	%zmm1, %zmm0, %zmm0
	vmovaps	%zmm0, 256(%rsp)
	vsubps	%zmm0, %zmm0, %zmm0
	vcmpordps	%zmm7, %zmm0, %k2
	vmovdqa64	7168(%rsp), %zmm9
	vmovdqa64	.LCPI1_3(%rip), %zmm19
	vpshufb	%zmm19, %zmm9, %zmm1
	vmovdqa64	%zmm1, 64(%rsp)
	vpaddw	1472(%rsp), %zmm1, %zmm3
	vmovdqa64	7104(%rsp), %zmm11
	vpshufb	%zmm19, %zmm11, %zmm1
	vmovdqa64	%zmm1, 128(%rsp)
	vpaddw	1408(%rsp), %zmm1, %zmm7
	vmovdqa64	.LCPI1_5(%rip), %zmm28
	vpshufb	%zmm28, %zmm9, %zmm0
	vmovdqa64	%zmm0, (%rsp)
	vpaddw	7040(%rsp), %zmm0, %zmm8
	vpmaxsw	%zmm8, %zmm3, %zmm0
	vpmaxsw	%zmm7, %zmm0, %zmm0
	vpshufb	%zmm28, %zmm11, %zmm1
	vmovdqa64	%zmm1, 2688(%rsp)
	vpaddw	6976(%rsp), %zmm1, %zmm4
	vmovdqa64	.LCPI1_7(%rip), %zmm31
	vpshufb	%zmm31, %zmm9, %zmm1
	vmovdqa64	%zmm1, 2432(%rsp)
	vpaddw	6912(%rsp), %zmm1, %zmm5
	vpmaxsw	%zmm5, %zmm4, %zmm6
	vpmaxsw	%zmm6, %zmm0, %zmm0
	vpshufb	%zmm31, %zmm11, %zmm1
	vmovdqa64	%zmm1, 2624(%rsp)
	vpaddw	6720(%rsp), %zmm1, %zmm23
	vmovdqa64	.LCPI1_9(%rip), %zmm30
	vpshufb	%zmm30, %zmm9, %zmm1
	vmovdqa64	%zmm1, 2496(%rsp)
	vpaddw	9536(%rsp), %zmm1, %zmm9
	vpshufb	%zmm30, %zmm11, %zmm1
	vmovdqa64	%zmm1, 2560(%rsp)
	vpaddw	9472(%rsp), %zmm1, %zmm11
	vpmaxsw	%zmm9, %zmm23, %zmm6
	vpmaxsw	%zmm11, %zmm6, %zmm6
	vpmaxsw	%zmm6, %zmm0, %zmm0
	vmovdqa64	1600(%rsp), %zmm20
	vpshufb	%zmm19, %zmm20, %zmm1
	vmovdqa64	%zmm1, 2368(%rsp)
	vpaddw	9280(%rsp), %zmm1, %zmm15
	vmovdqa64	1536(%rsp), %zmm12
	vpshufb	%zmm19, %zmm12, %zmm1
	vmovdqa64	%zmm1, 2304(%rsp)
	vpaddw	9344(%rsp), %zmm1, %zmm19
	vpshufb	%zmm28, %zmm20, %zmm1
	vmovdqa64	%zmm1, 2240(%rsp)
	vpaddw	9088(%rsp), %zmm1, %zmm29
	vpmaxsw	%zmm19, %zmm15, %zmm6
	vpmaxsw	%zmm29, %zmm6, %zmm6
	vpshufb	%zmm28, %zmm12, %zmm1
	vmovdqa64	%zmm1, 2176(%rsp)
	vpaddw	9152(%rsp), %zmm1, %zmm28
	vpmaxsw	%zmm28, %zmm6, %zmm6
	vpmaxsw	%zmm6, %zmm0, %zmm0
	vpshufb	%zmm31, %zmm20, %zmm1
	vmovdqa64	%zmm1, 2048(%rsp)
	vpshufb	%zmm31, %zmm12, %zmm6
	vmovdqa64	%zmm6, 7168(%rsp)
	vpshufb	%zmm30, %zmm20, %zmm13
	vmovdqa64	%zmm13, 2112(%rsp)
	vpshufb	%zmm30, %zmm12, %zmm12
	vmovdqa64	%zmm12, 7104(%rsp)
	vpaddw	6848(%rsp), %zmm1, %zmm30
	vpaddw	6784(%rsp), %zmm6, %zmm2
	vmovdqa64	%zmm2, 1408(%rsp)
	vpaddw	9408(%rsp), %zmm13, %zmm1
	vmovdqa64	%zmm1, 1472(%rsp)
	vpmaxsw	%zmm2, %zmm30, %zmm6
	vpmaxsw	%zmm1, %zmm6, %zmm6
	vpaddw	9216(%rsp), %zmm12, %zmm1
	vmovdqa64	%zmm1, 1600(%rsp)
	vpmaxsw	%zmm1, %zmm6, %zmm6
	vpmaxsw	%zmm6, %zmm0, %zmm0
	vpxord	%xmm31, %xmm31, %xmm31
	vpcmpnltw	%zmm31, %zmm0, %k3
	vpmaxsw	.LCPI1_11(%rip), %zmm0, %zmm0
	vextracti64x4	$1, %zmm0, %ymm6
	vpmovzxwd	%ymm6, %zmm6
	kshiftrd	$16, %k3, %k4
	vpbroadcastd	.LCPI1_13(%rip), %zmm1
	vmovdqa64	%zmm1, %zmm12
	vpaddd	%zmm21, %zmm6, %zmm12 {%k4}
	vpmovzxwd	%ymm0, %zmm0
	vmovdqa64	%zmm1, %zmm6
	vpaddd	%zmm21, %zmm0, %zmm6 {%k3}
	vmovaps	528(%rbp), %zmm0
	vcmpneqps	%zmm31, %zmm0, %k3
	vpxor	%xmm2, %xmm2, %xmm2
	vpsrld	$23, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_0(%rip), %zmm1
	vpandd	%zmm1, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_14(%rip), %zmm31
	vpmaxsd	%zmm31, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_15(%rip), %zmm13
	vpaddd	%zmm13, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm6, %zmm6 {%k3}
	vmovaps	592(%rbp), %zmm0
	vcmpneqps	%zmm2, %zmm0, %k3
	vpsrld	$23, %zmm0, %zmm0
	vpandd	%zmm1, %zmm0, %zmm0
	vpmaxsd	%zmm31, %zmm0, %zmm0
	vpaddd	%zmm13, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm12, %zmm12 {%k3}
	vpbroadcastd	.LCPI1_22(%rip), %zmm0
	vpsubd	%zmm12, %zmm0, %zmm20
	vpsubd	%zmm6, %zmm0, %zmm0
	vmovdqa64	%zmm0, 1536(%rsp)
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm20, %ymm31
	vinserti64x4	$1, %ymm31, %zmm0, %zmm0
	vpaddw	.LCPI1_23(%rip), %zmm0, %zmm0
	vpaddw	%zmm0, %zmm3, %zmm1
	vpmaxsw	%zmm16, %zmm1, %zmm1
	vextracti64x4	$1, %zmm1, %ymm31
	vpmovzxwd	%ymm31, %zmm31
	vpslld	$23, %zmm31, %zmm31
	vmulps	%zmm31, %zmm22, %zmm13
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vmulps	%zmm1, %zmm14, %zmm1
	vpaddw	%zmm0, %zmm7, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm26, %zmm7
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm18, %zmm2
	vcvttps2dq	%zmm1, %zmm1
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvttps2dq	%zmm13, %zmm2
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm2, %zmm2
	vpaddw	%zmm0, %zmm8, %zmm3
	vpmaxsw	%zmm16, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm10, %zmm7
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	8512(%rsp), %zmm3, %zmm3
	vpaddw	%zmm0, %zmm4, %zmm4
	vpmaxsw	%zmm16, %zmm4, %zmm4
	vextracti64x4	$1, %zmm4, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	8640(%rsp), %zmm8, %zmm8
	vcvttps2dq	%zmm7, %zmm7
	vpmovzxwd	%ymm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	%zmm4, %zmm17, %zmm4
	vcvttps2dq	%zmm4, %zmm4
	vpaddd	%zmm4, %zmm7, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm4, %zmm1, %zmm4
	vcvttps2dq	%zmm8, %zmm1
	vpaddd	%zmm1, %zmm3, %zmm1
	vpaddd	%zmm1, %zmm2, %zmm1
	vpaddw	%zmm0, %zmm5, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vpmovzxwd	%ymm2, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	%zmm3, %zmm25, %zmm3
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	8768(%rsp), %zmm2, %zmm2
	vpaddw	%zmm0, %zmm23, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vextracti64x4	$1, %zmm5, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	8896(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm3, %zmm3
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	%zmm5, %zmm27, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm3, %zmm3
	vcvttps2dq	%zmm2, %zmm2
	vcvttps2dq	%zmm7, %zmm5
	vpaddd	%zmm5, %zmm2, %zmm2
	vpaddw	%zmm0, %zmm9, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vpmovzxwd	%ymm5, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	8576(%rsp), %zmm7, %zmm7
	vextracti64x4	$1, %zmm5, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	9024(%rsp), %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvttps2dq	%zmm7, %zmm2
	vpaddd	%zmm2, %zmm3, %zmm2
	vpaddd	%zmm2, %zmm4, %zmm2
	vpaddw	%zmm0, %zmm11, %zmm3
	vpmaxsw	%zmm16, %zmm3, %zmm3
	vextracti64x4	$1, %zmm3, %ymm4
	vpmovzxwd	%ymm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	3840(%rsp), %zmm4, %zmm4
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	8704(%rsp), %zmm3, %zmm3
	vpaddw	%zmm0, %zmm15, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vpmovzxwd	%ymm5, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	8832(%rsp), %zmm7, %zmm7
	vextracti64x4	$1, %zmm5, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	3968(%rsp), %zmm5, %zmm5
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vcvttps2dq	%zmm7, %zmm5
	vpaddd	%zmm5, %zmm3, %zmm3
	vpaddw	%zmm0, %zmm19, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vextracti64x4	$1, %zmm5, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	4096(%rsp), %zmm7, %zmm7
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	8960(%rsp), %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm3, %zmm3
	vcvttps2dq	%zmm7, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm4
	vpaddw	%zmm0, %zmm29, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vpmovzxwd	%ymm5, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	3776(%rsp), %zmm7, %zmm7
	vextracti64x4	$1, %zmm5, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	4224(%rsp), %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm4
	vpaddd	%zmm4, %zmm1, %zmm1
	vcvttps2dq	%zmm7, %zmm4
	vpaddd	%zmm4, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm2, %zmm2
	vpaddw	%zmm0, %zmm28, %zmm3
	vpmaxsw	%zmm16, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	3904(%rsp), %zmm4, %zmm4
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vcvttps2dq	%zmm4, %zmm4
	vmulps	4288(%rsp), %zmm3, %zmm3
	vpaddd	%zmm4, %zmm2, %zmm2
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm3, %zmm1, %zmm1
	vpaddw	%zmm0, %zmm30, %zmm3
	vpmaxsw	%zmm16, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	4032(%rsp), %zmm4, %zmm4
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	4352(%rsp), %zmm3, %zmm3
	vpaddw	1408(%rsp), %zmm0, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vpmovzxwd	%ymm5, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	4160(%rsp), %zmm7, %zmm7
	vcvttps2dq	%zmm3, %zmm3
	vextracti64x4	$1, %zmm5, %ymm5
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	384(%rsp), %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm3, %zmm3
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm7, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm4
	vpaddw	1472(%rsp), %zmm0, %zmm5
	vpmaxsw	%zmm16, %zmm5, %zmm5
	vextracti64x4	$1, %zmm5, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	448(%rsp), %zmm7, %zmm7
	vpmovzxwd	%ymm5, %zmm5
	vpslld	$23, %zmm5, %zmm5
	vmulps	320(%rsp), %zmm5, %zmm5
	vpaddw	1600(%rsp), %zmm0, %zmm0
	vpmaxsw	%zmm16, %zmm0, %zmm0
	vextracti64x4	$1, %zmm0, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	512(%rsp), %zmm8, %zmm8
	vcvttps2dq	%zmm7, %zmm7
	vpmovzxwd	%ymm0, %zmm0
	vpslld	$23, %zmm0, %zmm0
	vcvttps2dq	%zmm8, %zmm8
	vmulps	192(%rsp), %zmm0, %zmm0
	vpaddd	%zmm8, %zmm7, %zmm7
	vcvttps2dq	%zmm5, %zmm5
	vcvttps2dq	%zmm0, %zmm0
	vpaddd	%zmm7, %zmm3, %zmm3
	vpaddd	%zmm0, %zmm5, %zmm0
	vpaddd	%zmm0, %zmm4, %zmm0
	vpmaxsd	1536(%rsp), %zmm21, %zmm4
	vpbroadcastd	.LCPI1_18(%rip), %zmm11
	vpminsd	%zmm11, %zmm4, %zmm4
	vpsrad	$1, %zmm4, %zmm5
	vpslld	$23, %zmm5, %zmm7
	vpaddd	%zmm24, %zmm7, %zmm7
	vmulps	528(%rbp), %zmm7, %zmm7
	vpmaxsd	%zmm21, %zmm20, %zmm8
	vpminsd	%zmm11, %zmm8, %zmm8
	vpsrad	$1, %zmm8, %zmm9
	vpslld	$23, %zmm9, %zmm10
	vpaddd	%zmm24, %zmm10, %zmm10
	vmulps	592(%rbp), %zmm10, %zmm10
	vpsubd	%zmm5, %zmm4, %zmm4
	vpsubd	%zmm9, %zmm8, %zmm5
	vpslld	$23, %zmm4, %zmm4
	vpaddd	%zmm24, %zmm4, %zmm4
	vmulps	%zmm4, %zmm7, %zmm4
	vpslld	$23, %zmm5, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vcvttps2dq	%zmm4, %zmm4
	vmulps	%zmm5, %zmm10, %zmm5
	vpaddd	%zmm4, %zmm0, %zmm0
	vcvttps2dq	%zmm5, %zmm4
	vpaddd	%zmm4, %zmm3, %zmm3
	vpsrad	$12, %zmm1, %zmm4
	vpsrad	$12, %zmm3, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm4
	vpsrad	$12, %zmm2, %zmm5
	vpsrad	$12, %zmm0, %zmm7
	vpaddd	%zmm7, %zmm5, %zmm5
	vpbroadcastd	.LCPI1_29(%rip), %zmm7
	vpandd	%zmm7, %zmm2, %zmm2
	vpandd	%zmm7, %zmm0, %zmm0
	vpaddd	%zmm0, %zmm2, %zmm0
	vcvtdq2ps	%zmm4, %zmm2
	vpandd	%zmm7, %zmm1, %zmm1
	vpandd	%zmm7, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm1, %zmm1
	vbroadcastss	.LCPI1_28(%rip), %zmm4
	vmulps	%zmm4, %zmm2, %zmm2
	vcvtdq2ps	%zmm1, %zmm1
	vaddps	%zmm1, %zmm2, %zmm3
	vsubps	%zmm3, %zmm2, %zmm2
	vaddps	%zmm1, %zmm2, %zmm1
	vcvtdq2ps	%zmm5, %zmm2
	vmulps	%zmm4, %zmm2, %zmm2
	vcvtdq2ps	%zmm0, %zmm0
	vaddps	%zmm0, %zmm2, %zmm4
	vsubps	%zmm4, %zmm2, %zmm2
	vaddps	%zmm0, %zmm2, %zmm0
	vmulps	%zmm3, %zmm1, %zmm1
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpltps	%zmm2, %zmm1, %k0
	vmulps	%zmm4, %zmm0, %zmm0
	vcmpltps	%zmm2, %zmm0, %k3
	vpmovm2d	%k0, %zmm0
	vpaddd	%zmm0, %zmm3, %zmm0
	vpmovm2d	%k3, %zmm1
	vpaddd	%zmm1, %zmm4, %zmm1
	vpbroadcastd	.LCPI1_16(%rip), %zmm4
	vpaddd	%zmm4, %zmm12, %zmm2
	vpbroadcastd	.LCPI1_17(%rip), %zmm5
	vpmaxsd	%zmm5, %zmm2, %zmm3
	vpsubd	%zmm3, %zmm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm4, %zmm6, %zmm2
	vpmaxsd	%zmm5, %zmm2, %zmm4
	vpsubd	%zmm4, %zmm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm1, %zmm1
	vrndscaleps	$11, %zmm0, %zmm0
	vpminsd	%zmm11, %zmm3, %zmm2
	vpsrad	$1, %zmm2, %zmm3
	vpslld	$23, %zmm3, %zmm5
	vpaddd	%zmm24, %zmm5, %zmm5
	vmulps	%zmm5, %zmm0, %zmm0
	vrndscaleps	$11, %zmm1, %zmm1
	vpminsd	%zmm11, %zmm4, %zmm4
	vpsrad	$1, %zmm4, %zmm5
	vpslld	$23, %zmm5, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	%zmm6, %zmm1, %zmm1
	vpsubd	%zmm5, %zmm4, %zmm4
	vpsubd	%zmm3, %zmm2, %zmm2
	vpslld	$23, %zmm4, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm1, %zmm1
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vxorps	%xmm3, %xmm3, %xmm3
	vcmpneqps	%zmm3, %zmm1, %k3
	vmovaps	%zmm1, %zmm1 {%k3} {z}
	vmovaps	256(%rsp), %zmm4
	vcmpordps	%zmm3, %zmm4, %k3
	vbroadcastss	.LCPI1_38(%rip), %zmm2
	vblendmps	%zmm4, %zmm2, %zmm4 {%k3}
	vmovaps	%zmm1, %zmm4 {%k2}
	vmovaps	%zmm4, 256(%rsp)
	vcmpneqps	%zmm3, %zmm0, %k2
	vmovaps	%zmm0, %zmm0 {%k2} {z}
	vmovaps	576(%rsp), %zmm1
	vcmpordps	%zmm3, %zmm1, %k2
	vxorps	%xmm14, %xmm14, %xmm14
	vblendmps	%zmm1, %zmm2, %zmm1 {%k2}
	vmovaps	%zmm0, %zmm1 {%k1}
	vmovaps	%zmm1, 192(%rsp)
	vmovaps	3712(%rsp), %zmm0
	vmulps	4672(%rsp), %zmm0, %zmm7
	vmulps	640(%rsp), %zmm0, %zmm15
	vmovaps	3264(%rsp), %zmm0
	vmulps	704(%rsp), %zmm0, %zmm17
	vmulps	4800(%rsp), %zmm0, %zmm8
	vmovaps	3648(%rsp), %zmm0
	vmulps	4736(%rsp), %zmm0, %zmm25
	vmulps	832(%rsp), %zmm0, %zmm19
	vmovaps	3328(%rsp), %zmm0
	vmulps	768(%rsp), %zmm0, %zmm22
	vmulps	4928(%rsp), %zmm0, %zmm21
	vmovaps	3584(%rsp), %zmm0
	vmulps	4864(%rsp), %zmm0, %zmm29
	vmulps	960(%rsp), %zmm0, %zmm28
	vmovaps	3456(%rsp), %zmm0
	vmulps	896(%rsp), %zmm0, %zmm31
	vmulps	5056(%rsp), %zmm0, %zmm18
	vmovaps	%zmm18, 6720(%rsp)
	vmovaps	3520(%rsp), %zmm0
	vmulps	4992(%rsp), %zmm0, %zmm13
	vmovaps	%zmm13, 6784(%rsp)
	vmulps	1088(%rsp), %zmm0, %zmm0
	vmovaps	%zmm0, 6976(%rsp)
	vmovaps	3392(%rsp), %zmm0
	vmulps	1024(%rsp), %zmm0, %zmm1
	vmovaps	%zmm1, 1408(%rsp)
	vmulps	5184(%rsp), %zmm0, %zmm12
	vmovaps	%zmm12, 6848(%rsp)
	vmovaps	3200(%rsp), %zmm0
	vmulps	5120(%rsp), %zmm0, %zmm11
	vmovaps	%zmm11, 6912(%rsp)
	vmulps	1216(%rsp), %zmm0, %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	2752(%rsp), %zmm0
	vmulps	1152(%rsp), %zmm0, %zmm1
	vmovaps	%zmm1, 1600(%rsp)
	vmulps	5312(%rsp), %zmm0, %zmm10
	vmovaps	%zmm10, 7040(%rsp)
	vmovaps	3136(%rsp), %zmm0
	vmulps	5248(%rsp), %zmm0, %zmm9
	vmovaps	%zmm9, 1536(%rsp)
	vmulps	4480(%rsp), %zmm0, %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	2816(%rsp), %zmm0
	vmulps	4416(%rsp), %zmm0, %zmm1
	vmovaps	%zmm1, 3200(%rsp)
	vmulps	5440(%rsp), %zmm0, %zmm6
	vmovaps	%zmm6, 2816(%rsp)
	vmovaps	3072(%rsp), %zmm0
	vmulps	5376(%rsp), %zmm0, %zmm5
	vmovaps	%zmm5, 3136(%rsp)
	vmulps	4608(%rsp), %zmm0, %zmm0
	vmovaps	%zmm0, 3264(%rsp)
	vmovaps	2944(%rsp), %zmm0
	vmulps	4544(%rsp), %zmm0, %zmm1
	vmovaps	%zmm1, 3392(%rsp)
	vmulps	5568(%rsp), %zmm0, %zmm4
	vmovaps	%zmm4, 3328(%rsp)
	vmovaps	3008(%rsp), %zmm0
	vmulps	5504(%rsp), %zmm0, %zmm3
	vmovaps	%zmm3, 3456(%rsp)
	vmulps	1344(%rsp), %zmm0, %zmm0
	vmovaps	%zmm0, 3520(%rsp)
	vmovaps	2880(%rsp), %zmm0
	vmulps	1280(%rsp), %zmm0, %zmm1
	vmovaps	%zmm1, 3648(%rsp)
	vmulps	5632(%rsp), %zmm0, %zmm2
	vmovaps	%zmm2, 3584(%rsp)
	vmovaps	464(%rbp), %zmm0
	vaddps	%zmm0, %zmm7, %zmm0
	vaddps	%zmm8, %zmm0, %zmm0
	vaddps	%zmm25, %zmm0, %zmm0
	vaddps	%zmm21, %zmm0, %zmm0
	vaddps	%zmm29, %zmm0, %zmm0
	vaddps	%zmm18, %zmm0, %zmm0
	vaddps	%zmm13, %zmm0, %zmm0
	vaddps	%zmm12, %zmm0, %zmm0
	vaddps	%zmm11, %zmm0, %zmm0
	vaddps	%zmm10, %zmm0, %zmm0
	vaddps	%zmm9, %zmm0, %zmm0
	vaddps	%zmm6, %zmm0, %zmm0
	vaddps	%zmm5, %zmm0, %zmm0
	vaddps	%zmm4, %zmm0, %zmm0
	vaddps	%zmm3, %zmm0, %zmm0
	vaddps	%zmm2, %zmm0, %zmm0
	vmovaps	%zmm0, 3712(%rsp)
	vsubps	%zmm0, %zmm0, %zmm0
	vcmpordps	%zmm14, %zmm0, %k1
	vmovdqa64	64(%rsp), %zmm0
	vpaddw	6592(%rsp), %zmm0, %zmm4
	vmovdqa64	128(%rsp), %zmm0
	vpaddw	6656(%rsp), %zmm0, %zmm6
	vmovdqa64	(%rsp), %zmm0
	vpaddw	6528(%rsp), %zmm0, %zmm9
	vmovdqa64	2688(%rsp), %zmm0
	vpaddw	6464(%rsp), %zmm0, %zmm11
	vmovdqa64	2432(%rsp), %zmm0
	vpaddw	6336(%rsp), %zmm0, %zmm13
	vpmaxsw	%zmm9, %zmm4, %zmm5
	vpmaxsw	%zmm6, %zmm5, %zmm5
	vpmaxsw	%zmm13, %zmm11, %zmm10
	vpmaxsw	%zmm10, %zmm5, %zmm5
	vmovdqa64	2624(%rsp), %zmm0
	vpaddw	6400(%rsp), %zmm0, %zmm18
	vmovdqa64	2496(%rsp), %zmm0
	vpaddw	6272(%rsp), %zmm0, %zmm23
	vmovdqa64	2560(%rsp), %zmm0
	vpaddw	6208(%rsp), %zmm0, %zmm10
	vpmaxsw	%zmm23, %zmm18, %zmm12
	vpmaxsw	%zmm10, %zmm12, %zmm12
	vpmaxsw	%zmm12, %zmm5, %zmm5
	vmovdqa64	2368(%rsp), %zmm0
	vpaddw	6144(%rsp), %zmm0, %zmm20
	vmovdqa64	2304(%rsp), %zmm0
	vpaddw	6080(%rsp), %zmm0, %zmm27
	vmovdqa64	2240(%rsp), %zmm0
	vpaddw	6016(%rsp), %zmm0, %zmm30
	vmovdqa64	2176(%rsp), %zmm0
	vpaddw	5952(%rsp), %zmm0, %zmm0
	vmovdqa64	%zmm0, (%rsp)
	vpmaxsw	%zmm27, %zmm20, %zmm26
	vpmaxsw	%zmm30, %zmm26, %zmm26
	vpmaxsw	%zmm0, %zmm26, %zmm26
	vpmaxsw	%zmm26, %zmm5, %zmm5
	vmovdqa64	2048(%rsp), %zmm0
	vpaddw	5760(%rsp), %zmm0, %zmm3
	vmovdqa64	%zmm3, 64(%rsp)
	vmovdqa64	7168(%rsp), %zmm0
	vpaddw	5696(%rsp), %zmm0, %zmm2
	vmovdqa64	%zmm2, 128(%rsp)
	vmovdqa64	2112(%rsp), %zmm0
	vpaddw	5888(%rsp), %zmm0, %zmm1
	vmovdqa64	%zmm1, 2880(%rsp)
	vmovdqa64	7104(%rsp), %zmm0
	vpaddw	5824(%rsp), %zmm0, %zmm0
	vmovdqa64	%zmm0, 3072(%rsp)
	vpmaxsw	%zmm2, %zmm3, %zmm26
	vpmaxsw	%zmm1, %zmm26, %zmm26
	vpmaxsw	%zmm0, %zmm26, %zmm26
	vpmaxsw	%zmm26, %zmm5, %zmm5
	vpcmpnltw	%zmm14, %zmm5, %k2
	vpmaxsw	.LCPI1_11(%rip), %zmm5, %zmm26
	vextracti64x4	$1, %zmm26, %ymm5
	vpmovzxwd	%ymm5, %zmm0
	kshiftrd	$16, %k2, %k3
	vpbroadcastd	.LCPI1_13(%rip), %zmm14
	vmovdqa64	%zmm14, %zmm12
	vpbroadcastd	.LCPI1_12(%rip), %zmm1
	vpaddd	%zmm1, %zmm0, %zmm12 {%k3}
	vpmovzxwd	%ymm26, %zmm0
	vpaddd	%zmm1, %zmm0, %zmm14 {%k2}
	vmovdqa64	464(%rbp), %zmm3
	vpsrld	$23, %zmm3, %zmm0
	vpbroadcastd	.LCPI1_0(%rip), %zmm1
	vpandd	%zmm1, %zmm0, %zmm0
	vmovdqa64	400(%rbp), %zmm5
	vpsrld	$23, %zmm5, %zmm26
	vpandd	%zmm1, %zmm26, %zmm26
	vpbroadcastd	.LCPI1_14(%rip), %zmm1
	vpmaxsd	%zmm1, %zmm26, %zmm26
	vpmaxsd	%zmm1, %zmm0, %zmm0
	vpbroadcastd	.LCPI1_15(%rip), %zmm1
	vpaddd	%zmm1, %zmm0, %zmm0
	vpaddd	%zmm1, %zmm26, %zmm26
	vpxor	%xmm1, %xmm1, %xmm1
	vcmpneqps	%zmm1, %zmm5, %k2
	vpmaxsd	%zmm26, %zmm14, %zmm14 {%k2}
	vcmpneqps	%zmm1, %zmm3, %k2
	vpmaxsd	%zmm0, %zmm12, %zmm12 {%k2}
	vpbroadcastd	.LCPI1_22(%rip), %zmm0
	vpsubd	%zmm12, %zmm0, %zmm1
	vmovdqa64	%zmm1, 2944(%rsp)
	vpsubd	%zmm14, %zmm0, %zmm0
	vmovdqa64	%zmm0, 3008(%rsp)
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm1, %ymm26
	vinserti64x4	$1, %ymm26, %zmm0, %zmm0
	vpaddw	.LCPI1_23(%rip), %zmm0, %zmm26
	vpaddw	%zmm26, %zmm4, %zmm0
	vpmaxsw	%zmm16, %zmm0, %zmm0
	vextracti64x4	$1, %zmm0, %ymm1
	vpmovzxwd	%ymm1, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vmulps	%zmm1, %zmm7, %zmm1
	vpaddw	%zmm26, %zmm6, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm8, %zmm7
	vpmovzxwd	%ymm0, %zmm0
	vpslld	$23, %zmm0, %zmm0
	vmulps	%zmm0, %zmm15, %zmm0
	vaddps	%zmm5, %zmm15, %zmm8
	vaddps	%zmm17, %zmm8, %zmm8
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm17, %zmm2
	vcvttps2dq	%zmm0, %zmm0
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vcvttps2dq	%zmm1, %zmm1
	vcvttps2dq	%zmm7, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vaddps	%zmm19, %zmm8, %zmm2
	vpaddw	%zmm26, %zmm9, %zmm3
	vpmaxsw	%zmm16, %zmm3, %zmm3
	vpmovzxwd	%ymm3, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm19, %zmm7
	vextracti64x4	$1, %zmm3, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	%zmm3, %zmm25, %zmm3
	vpaddw	%zmm26, %zmm11, %zmm4
	vpmaxsw	%zmm16, %zmm4, %zmm4
	vextracti64x4	$1, %zmm4, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	%zmm8, %zmm21, %zmm8
	vaddps	%zmm22, %zmm2, %zmm2
	vpmovzxwd	%ymm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	%zmm4, %zmm22, %zmm4
	vcvttps2dq	%zmm7, %zmm7
	vcvttps2dq	%zmm4, %zmm4
	vpaddd	%zmm4, %zmm7, %zmm4
	vpaddd	%zmm4, %zmm0, %zmm4
	vcvttps2dq	%zmm3, %zmm0
	vcvttps2dq	%zmm8, %zmm3
	vpaddd	%zmm3, %zmm0, %zmm0
	vpaddd	%zmm0, %zmm1, %zmm0
	vaddps	%zmm28, %zmm2, %zmm1
	vpaddw	%zmm26, %zmm13, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vpmovzxwd	%ymm2, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	%zmm3, %zmm28, %zmm3
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm29, %zmm2
	vaddps	%zmm31, %zmm1, %zmm1
	vcvttps2dq	%zmm3, %zmm3
	vpaddw	%zmm26, %zmm18, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vpmovzxwd	%ymm6, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm31, %zmm7
	vextracti64x4	$1, %zmm6, %ymm6
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vcvttps2dq	%zmm7, %zmm7
	vmulps	6720(%rsp), %zmm6, %zmm6
	vpaddd	%zmm7, %zmm3, %zmm3
	vcvttps2dq	%zmm2, %zmm2
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm2, %zmm2
	vpaddw	%zmm26, %zmm23, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vextracti64x4	$1, %zmm6, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	6784(%rsp), %zmm7, %zmm7
	vmovaps	6976(%rsp), %zmm9
	vaddps	%zmm9, %zmm1, %zmm8
	vpmovzxwd	%ymm6, %zmm1
	vpslld	$23, %zmm1, %zmm1
	vcvttps2dq	%zmm7, %zmm6
	vmulps	%zmm1, %zmm9, %zmm1
	vpaddd	%zmm6, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vcvttps2dq	%zmm1, %zmm1
	vpaddd	%zmm1, %zmm3, %zmm1
	vpaddd	%zmm1, %zmm4, %zmm1
	vpaddw	%zmm26, %zmm10, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	6848(%rsp), %zmm3, %zmm3
	vmovaps	1408(%rsp), %zmm6
	vaddps	%zmm6, %zmm8, %zmm4
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm6, %zmm2
	vpaddw	%zmm26, %zmm20, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vextracti64x4	$1, %zmm6, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	6912(%rsp), %zmm7, %zmm7
	vmovaps	1472(%rsp), %zmm8
	vaddps	%zmm8, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm3
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vcvttps2dq	%zmm7, %zmm7
	vmulps	%zmm6, %zmm8, %zmm6
	vpaddd	%zmm7, %zmm3, %zmm3
	vcvttps2dq	%zmm2, %zmm2
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm2, %zmm2
	vmovaps	1600(%rsp), %zmm8
	vaddps	%zmm8, %zmm4, %zmm4
	vpaddw	%zmm26, %zmm27, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vpmovzxwd	%ymm6, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm8, %zmm7
	vextracti64x4	$1, %zmm6, %ymm6
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vcvttps2dq	%zmm7, %zmm7
	vmulps	7040(%rsp), %zmm6, %zmm6
	vpaddd	%zmm7, %zmm2, %zmm2
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm3, %zmm3
	vmovaps	2752(%rsp), %zmm8
	vaddps	%zmm8, %zmm4, %zmm4
	vpaddw	%zmm26, %zmm30, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vpmovzxwd	%ymm6, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm8, %zmm7
	vextracti64x4	$1, %zmm6, %ymm6
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vmulps	1536(%rsp), %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm0, %zmm0
	vcvttps2dq	%zmm7, %zmm3
	vpaddd	%zmm3, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vpaddw	(%rsp), %zmm26, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vextracti64x4	$1, %zmm2, %ymm3
	vpmovzxwd	%ymm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vmulps	2816(%rsp), %zmm3, %zmm6
	vmovaps	3200(%rsp), %zmm3
	vaddps	%zmm3, %zmm4, %zmm4
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm2, %zmm3, %zmm2
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm3
	vcvttps2dq	%zmm6, %zmm1
	vpaddd	%zmm1, %zmm0, %zmm1
	vmovaps	3264(%rsp), %zmm6
	vaddps	%zmm6, %zmm4, %zmm0
	vpaddw	64(%rsp), %zmm26, %zmm2
	vpmaxsw	%zmm16, %zmm2, %zmm2
	vpmovzxwd	%ymm2, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vmulps	%zmm4, %zmm6, %zmm4
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxwd	%ymm2, %zmm2
	vpslld	$23, %zmm2, %zmm2
	vmulps	3136(%rsp), %zmm2, %zmm2
	vmovaps	3392(%rsp), %zmm8
	vaddps	%zmm8, %zmm0, %zmm0
	vpaddw	128(%rsp), %zmm26, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vpmovzxwd	%ymm6, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	%zmm7, %zmm8, %zmm7
	vcvttps2dq	%zmm2, %zmm2
	vextracti64x4	$1, %zmm6, %ymm6
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vmulps	3328(%rsp), %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm2, %zmm2
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm7, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vpaddw	2880(%rsp), %zmm26, %zmm6
	vpmaxsw	%zmm16, %zmm6, %zmm6
	vextracti64x4	$1, %zmm6, %ymm7
	vpmovzxwd	%ymm7, %zmm7
	vpslld	$23, %zmm7, %zmm7
	vmulps	3456(%rsp), %zmm7, %zmm7
	vmovaps	3520(%rsp), %zmm8
	vaddps	%zmm8, %zmm0, %zmm0
	vpmovzxwd	%ymm6, %zmm6
	vpslld	$23, %zmm6, %zmm6
	vmulps	%zmm6, %zmm8, %zmm6
	vpaddw	3072(%rsp), %zmm26, %zmm8
	vpmaxsw	%zmm16, %zmm8, %zmm8
	vmovaps	3648(%rsp), %zmm10
	vaddps	%zmm10, %zmm0, %zmm0
	vpmovzxwd	%ymm8, %zmm9
	vpslld	$23, %zmm9, %zmm9
	vmulps	%zmm9, %zmm10, %zmm9
	vcvttps2dq	%zmm7, %zmm7
	vextracti64x4	$1, %zmm8, %ymm8
	vpmovzxwd	%ymm8, %zmm8
	vpslld	$23, %zmm8, %zmm8
	vmulps	3584(%rsp), %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm7, %zmm2, %zmm2
	vcvttps2dq	%zmm9, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vpbroadcastd	.LCPI1_12(%rip), %zmm7
	vpmaxsd	2944(%rsp), %zmm7, %zmm6
	vpmaxsd	3008(%rsp), %zmm7, %zmm7
	vpbroadcastd	.LCPI1_18(%rip), %zmm13
	vpminsd	%zmm13, %zmm7, %zmm7
	vpsrad	$1, %zmm7, %zmm8
	vpslld	$23, %zmm8, %zmm9
	vpaddd	%zmm24, %zmm9, %zmm9
	vmulps	%zmm9, %zmm5, %zmm9
	vpminsd	%zmm13, %zmm6, %zmm6
	vpsrad	$1, %zmm6, %zmm10
	vpslld	$23, %zmm10, %zmm11
	vpaddd	%zmm24, %zmm11, %zmm11
	vmulps	464(%rbp), %zmm11, %zmm11
	vpsubd	%zmm8, %zmm7, %zmm7
	vpsubd	%zmm10, %zmm6, %zmm6
	vpslld	$23, %zmm7, %zmm7
	vpaddd	%zmm24, %zmm7, %zmm7
	vmulps	%zmm7, %zmm9, %zmm7
	vpslld	$23, %zmm6, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	%zmm6, %zmm11, %zmm6
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm2, %zmm2
	vpsrad	$12, %zmm1, %zmm6
	vpsrad	$12, %zmm2, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpsrad	$12, %zmm3, %zmm7
	vpsrad	$12, %zmm4, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vcvtdq2ps	%zmm6, %zmm6
	vcvtdq2ps	%zmm7, %zmm7
	vsubps	%zmm0, %zmm0, %zmm8
	vxorps	%xmm9, %xmm9, %xmm9
	vcmpordps	%zmm9, %zmm8, %k2
	vbroadcastss	.LCPI1_28(%rip), %zmm8
	vmulps	%zmm8, %zmm7, %zmm7
	vmulps	%zmm8, %zmm6, %zmm6
	vpbroadcastd	.LCPI1_29(%rip), %zmm8
	vpandd	%zmm8, %zmm3, %zmm3
	vpandd	%zmm8, %zmm4, %zmm4
	vpaddd	%zmm4, %zmm3, %zmm3
	vpandd	%zmm8, %zmm1, %zmm1
	vpandd	%zmm8, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvtdq2ps	%zmm1, %zmm1
	vaddps	%zmm1, %zmm6, %zmm2
	vsubps	%zmm2, %zmm6, %zmm4
	vaddps	%zmm1, %zmm4, %zmm1
	vcvtdq2ps	%zmm3, %zmm3
	vaddps	%zmm3, %zmm7, %zmm4
	vsubps	%zmm4, %zmm7, %zmm6
	vaddps	%zmm3, %zmm6, %zmm3
	vmulps	%zmm2, %zmm1, %zmm1
	vxorps	%xmm6, %xmm6, %xmm6
	vcmpltps	%zmm6, %zmm1, %k0
	vmulps	%zmm4, %zmm3, %zmm1
	vcmpltps	%zmm6, %zmm1, %k3
	vpmovm2d	%k0, %zmm1
	vpaddd	%zmm1, %zmm2, %zmm1
	vpmovm2d	%k3, %zmm2
	vpaddd	%zmm2, %zmm4, %zmm2
	vpbroadcastd	.LCPI1_16(%rip), %zmm4
	vpaddd	%zmm4, %zmm12, %zmm3
	vpaddd	%zmm4, %zmm14, %zmm4
	vpbroadcastd	.LCPI1_17(%rip), %zmm6
	vpmaxsd	%zmm6, %zmm3, %zmm5
	vpsubd	%zmm5, %zmm3, %zmm3
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm1, %zmm1
	vpmaxsd	%zmm6, %zmm4, %zmm3
	vpsubd	%zmm3, %zmm4, %zmm4
	vpslld	$23, %zmm4, %zmm4
	vpaddd	%zmm24, %zmm4, %zmm4
	vmulps	%zmm4, %zmm2, %zmm2
	vpminsd	%zmm13, %zmm3, %zmm3
	vpminsd	%zmm13, %zmm5, %zmm4
	vrndscaleps	$11, %zmm1, %zmm1
	vpsrad	$1, %zmm4, %zmm5
	vpslld	$23, %zmm5, %zmm6
	vpaddd	%zmm24, %zmm6, %zmm6
	vmulps	%zmm6, %zmm1, %zmm1
	vrndscaleps	$11, %zmm2, %zmm2
	vpsrad	$1, %zmm3, %zmm6
	vpslld	$23, %zmm6, %zmm7
	vpaddd	%zmm24, %zmm7, %zmm7
	vmulps	%zmm7, %zmm2, %zmm2
	vpsubd	%zmm6, %zmm3, %zmm3
	vpsubd	%zmm5, %zmm4, %zmm4
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm2, %zmm2
	vpslld	$23, %zmm4, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	%zmm3, %zmm1, %zmm1
	vcmpneqps	%zmm9, %zmm2, %k3
	vmovaps	%zmm2, %zmm2 {%k3} {z}
	vcmpordps	%zmm9, %zmm0, %k3
	vbroadcastss	.LCPI1_38(%rip), %zmm8
	vblendmps	%zmm0, %zmm8, %zmm0 {%k3}
	vmovaps	%zmm2, %zmm0 {%k2}
	vcmpneqps	%zmm9, %zmm1, %k2
	vmovaps	%zmm1, %zmm2 {%k2} {z}
	vmovaps	3712(%rsp), %zmm1
	vcmpordps	%zmm9, %zmm1, %k2
	vblendmps	%zmm1, %zmm8, %zmm1 {%k2}
	vmovaps	%zmm2, %zmm1 {%k1}
	vmovdqa64	9664(%rsp), %zmm2
	vpsubd	9600(%rsp), %zmm2, %zmm2
	vmovdqa64	7232(%rsp), %zmm3
	vpsubd	9792(%rsp), %zmm3, %zmm3
	vpslld	$23, %zmm2, %zmm2
	vpaddd	%zmm24, %zmm2, %zmm2
	vmulps	9728(%rsp), %zmm2, %zmm2
	vpslld	$23, %zmm3, %zmm3
	vpaddd	%zmm24, %zmm3, %zmm3
	vmulps	7296(%rsp), %zmm3, %zmm3
	vmovaps	784(%rbp), %zmm4
	vaddps	8448(%rsp), %zmm4, %zmm4
	vmovaps	8320(%rsp), %zmm5
	vaddps	848(%rbp), %zmm5, %zmm5
	vaddps	8256(%rsp), %zmm5, %zmm5
	vaddps	8384(%rsp), %zmm4, %zmm4
	vaddps	1984(%rsp), %zmm4, %zmm4
	vaddps	8192(%rsp), %zmm5, %zmm5
	vaddps	8128(%rsp), %zmm5, %zmm5
	vaddps	1920(%rsp), %zmm4, %zmm4
	vaddps	1856(%rsp), %zmm4, %zmm4
	vaddps	8064(%rsp), %zmm5, %zmm5
	vaddps	1792(%rsp), %zmm5, %zmm5
	vaddps	10432(%rsp), %zmm4, %zmm4
	vaddps	10304(%rsp), %zmm4, %zmm4
	vaddps	10368(%rsp), %zmm5, %zmm5
	vaddps	8000(%rsp), %zmm5, %zmm5
	vaddps	7936(%rsp), %zmm4, %zmm4
	vaddps	7808(%rsp), %zmm4, %zmm4
	vaddps	7872(%rsp), %zmm5, %zmm5
	vaddps	7744(%rsp), %zmm5, %zmm5
	vaddps	7680(%rsp), %zmm4, %zmm4
	vaddps	7552(%rsp), %zmm4, %zmm4
	vaddps	7616(%rsp), %zmm5, %zmm5
	vaddps	10176(%rsp), %zmm5, %zmm5
	vaddps	10240(%rsp), %zmm4, %zmm4
	vaddps	10048(%rsp), %zmm4, %zmm4
	vaddps	10112(%rsp), %zmm5, %zmm5
	vaddps	7488(%rsp), %zmm5, %zmm5
	vaddps	9984(%rsp), %zmm4, %zmm4
	vaddps	9920(%rsp), %zmm4, %zmm4
	vaddps	7424(%rsp), %zmm5, %zmm5
	vaddps	7360(%rsp), %zmm5, %zmm5
	vaddps	9856(%rsp), %zmm4, %zmm4
	vsubps	%zmm5, %zmm5, %zmm6
	vxorps	%xmm7, %xmm7, %xmm7
	vcmpordps	%zmm7, %zmm6, %k1
	vsubps	%zmm4, %zmm4, %zmm6
	vcmpordps	%zmm7, %zmm6, %k2
	vcmpneqps	%zmm7, %zmm2, %k3
	vcmpneqps	%zmm7, %zmm3, %k4
	vcmpordps	%zmm7, %zmm4, %k5
	vcmpordps	%zmm7, %zmm5, %k6
	vmovaps	%zmm8, %zmm6
	vblendmps	%zmm5, %zmm8, %zmm5 {%k6}
	vmovaps	%zmm4, %zmm6 {%k5}
	vmovaps	%zmm2, %zmm2 {%k3} {z}
	vmovaps	%zmm2, %zmm6 {%k2}
	vmovaps	%zmm3, %zmm2 {%k4} {z}
	vmovaps	%zmm2, %zmm5 {%k1}
	vmovaps	%zmm5, 448(%rdi)
	vmovaps	%zmm6, 384(%rdi)
	vmovaps	1664(%rsp), %zmm2
	vmovaps	%zmm2, 320(%rdi)
	vmovaps	1728(%rsp), %zmm2
	vmovaps	%zmm2, 256(%rdi)
	vmovaps	192(%rsp), %zmm2
	vmovaps	%zmm2, 192(%rdi)
	vmovaps	256(%rsp), %zmm2
	vmovaps	%zmm2, 128(%rdi)
	vmovaps	%zmm1, 64(%rdi)
	vmovaps	%zmm0, (%rdi)
	movq	%rbp, %rsp
	popq	%rbp
	vzeroupper
	retq
.Lfunc_end1:
	.size	library.45c6e394af7ba0a3e340a2c1, .Lfunc_end1-library.45c6e394af7ba0a3e340a2c1

	.section	.rodata.cst32,"aM",@progbits,32
	.p2align	5, 0x0
.LCPI2_0:
	.zero	32,113
.LCPI2_1:
	.zero	32,161
.LCPI2_2:
	.zero	32,192
.LCPI2_3:
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	4
	.byte	4
	.byte	4
	.byte	4
	.byte	8
	.byte	8
	.byte	8
	.byte	8
	.byte	12
	.byte	12
	.byte	12
	.byte	12
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	4
	.byte	4
	.byte	4
	.byte	4
	.byte	8
	.byte	8
	.byte	8
	.byte	8
	.byte	12
	.byte	12
	.byte	12
	.byte	12
.LCPI2_4:
	.byte	1
	.byte	1
	.byte	1
	.byte	1
	.byte	5
	.byte	5
	.byte	5
	.byte	5
	.byte	9
	.byte	9
	.byte	9
	.byte	9
	.byte	13
	.byte	13
	.byte	13
	.byte	13
	.byte	1
	.byte	1
	.byte	1
	.byte	1
	.byte	5
	.byte	5
	.byte	5
	.byte	5
	.byte	9
	.byte	9
	.byte	9
	.byte	9
	.byte	13
	.byte	13
	.byte	13
	.byte	13
.LCPI2_5:
	.byte	2
	.byte	2
	.byte	2
	.byte	2
	.byte	6
	.byte	6
	.byte	6
	.byte	6
	.byte	10
	.byte	10
	.byte	10
	.byte	10
	.byte	14
	.byte	14
	.byte	14
	.byte	14
	.byte	2
	.byte	2
	.byte	2
	.byte	2
	.byte	6
	.byte	6
	.byte	6
	.byte	6
	.byte	10
	.byte	10
	.byte	10
	.byte	10
	.byte	14
	.byte	14
	.byte	14
	.byte	14
.LCPI2_6:
	.byte	3
	.byte	3
	.byte	3
	.byte	3
	.byte	7
	.byte	7
	.byte	7
	.byte	7
	.byte	11
	.byte	11
	.byte	11
	.byte	11
	.byte	15
	.byte	15
	.byte	15
	.byte	15
	.byte	3
	.byte	3
	.byte	3
	.byte	3
	.byte	7
	.byte	7
	.byte	7
	.byte	7
	.byte	11
	.byte	11
	.byte	11
	.byte	11
	.byte	15
	.byte	15
	.byte	15
	.byte	15
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI2_7:
	.long	0x7fffffff
.LCPI2_8:
	.long	1333788671
.LCPI2_9:
	.long	1870659583
.LCPI2_10:
	.long	260046847
.LCPI2_12:
	.byte	4
	.byte	12
	.byte	20
	.byte	28
.LCPI2_13:
	.byte	5
	.byte	13
	.byte	21
	.byte	29
.LCPI2_14:
	.byte	6
	.byte	14
	.byte	22
	.byte	30
.LCPI2_15:
	.byte	7
	.byte	15
	.byte	23
	.byte	31
.LCPI2_16:
	.long	4294967232
.LCPI2_17:
	.long	4294967200
.LCPI2_18:
	.byte	255
	.byte	0
	.byte	0
	.byte	0
.LCPI2_19:
	.long	4294967169
.LCPI2_20:
	.long	1275068416
.LCPI2_24:
	.long	0x45800000
.LCPI2_26:
	.byte	0
	.byte	8
	.byte	16
	.byte	24
.LCPI2_27:
	.byte	1
	.byte	9
	.byte	17
	.byte	25
.LCPI2_28:
	.byte	2
	.byte	10
	.byte	18
	.byte	26
.LCPI2_29:
	.byte	3
	.byte	11
	.byte	19
	.byte	27
.LCPI2_33:
	.long	4095
.LCPI2_34:
	.long	855638016
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI2_11:
	.long	4
	.long	12
	.long	20
	.long	28
.LCPI2_21:
	.long	5
	.long	13
	.long	21
	.long	29
.LCPI2_22:
	.long	6
	.long	14
	.long	22
	.long	30
.LCPI2_23:
	.long	7
	.long	15
	.long	23
	.long	31
.LCPI2_25:
	.long	0
	.long	8
	.long	16
	.long	24
.LCPI2_30:
	.long	1
	.long	9
	.long	17
	.long	25
.LCPI2_31:
	.long	2
	.long	10
	.long	18
	.long	26
.LCPI2_32:
	.long	3
	.long	11
	.long	19
	.long	27
.LCPI2_35:
	.zero	16,113
.LCPI2_36:
	.zero	16,161
.LCPI2_37:
	.zero	16,192
.LCPI2_38:
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	4
	.byte	4
	.byte	4
	.byte	4
	.byte	8
	.byte	8
	.byte	8
	.byte	8
	.byte	12
	.byte	12
	.byte	12
	.byte	12
.LCPI2_39:
	.byte	1
	.byte	1
	.byte	1
	.byte	1
	.byte	5
	.byte	5
	.byte	5
	.byte	5
	.byte	9
	.byte	9
	.byte	9
	.byte	9
	.byte	13
	.byte	13
	.byte	13
	.byte	13
.LCPI2_40:
	.byte	2
	.byte	2
	.byte	2
	.byte	2
	.byte	6
	.byte	6
	.byte	6
	.byte	6
	.byte	10
	.byte	10
	.byte	10
	.byte	10
	.byte	14
	.byte	14
	.byte	14
	.byte	14
.LCPI2_41:
	.byte	3
	.byte	3
	.byte	3
	.byte	3
	.byte	7
	.byte	7
	.byte	7
	.byte	7
	.byte	11
	.byte	11
	.byte	11
	.byte	11
	.byte	15
	.byte	15
	.byte	15
	.byte	15
	.text
	.hidden	library.5686895f79ff45644da5778c
	.globl	library.5686895f79ff45644da5778c
	.p2align	4
	.type	library.5686895f79ff45644da5778c,@function
library.5686895f79ff45644da5778c:
	pushq	%rbp
	movq	%rsp, %rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	andq	$-128, %rsp
	subq	$3968, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$256, %rsp
	movq	%rdx, 1032(%rsp)
	movq	%rdi, 1016(%rsp)
	vmovdqa64	848(%rbp), %zmm13
	vmovdqa64	784(%rbp), %zmm21
	vmovdqa64	720(%rbp), %zmm7
	vmovdqa64	656(%rbp), %zmm8
	vmovdqa64	592(%rbp), %zmm11
	vmovdqa64	528(%rbp), %zmm12
	vmovdqa64	464(%rbp), %zmm1
	vmovdqa64	400(%rbp), %zmm3
	vmovd	%xmm0, %ecx
	vpextrd	$1, %xmm4, %edx
	vmovd	%xmm2, %edi
	vpmovdw	%zmm3, %ymm0
	vcvtph2ps	%ymm0, %zmm2
	vmovq	%xmm4, %r8
	vpmovdw	%zmm1, %ymm0
	vcvtph2ps	%ymm0, %zmm6
	vpsrld	$16, %zmm3, %zmm0
	vpmovdw	%zmm0, %ymm0
	vcvtph2ps	%ymm0, %zmm0
	vpsrld	$16, %zmm1, %zmm1
	vpmovdw	%zmm1, %ymm1
	vcvtph2ps	%ymm1, %zmm5
	vpmovdw	%zmm7, %ymm1
	vpmovdw	%zmm8, %ymm3
	vcvtph2ps	%ymm3, %zmm3
	vpsrld	$16, %zmm8, %zmm4
	vpsrld	$16, %zmm7, %zmm8
	vcvtph2ps	%ymm1, %zmm7
	vpmovdw	%zmm8, %ymm8
	vpmovdw	%zmm4, %ymm1
	vcvtph2ps	%ymm1, %zmm1
	vcvtph2ps	%ymm8, %zmm4
	vpsrld	$23, %zmm6, %zmm8
	vpsrld	$23, %zmm2, %zmm9
	vpmovdb	%zmm9, %xmm9
	vpmovdb	%zmm8, %xmm8
	vinserti32x4	$1, %xmm8, %ymm9, %ymm16
	vpsrld	$23, %zmm5, %zmm8
	vpsrld	$23, %zmm0, %zmm9
	vpmovdb	%zmm9, %xmm9
	vpmovdb	%zmm8, %xmm8
	vinserti32x4	$1, %xmm8, %ymm9, %ymm17
	vpsrld	$23, %zmm7, %zmm8
	vpsrld	$23, %zmm3, %zmm9
	vpmovdb	%zmm9, %xmm9
	vpmovdb	%zmm8, %xmm8
	vinserti32x4	$1, %xmm8, %ymm9, %ymm18
	vpmovdw	%zmm12, %ymm8
	vcvtph2ps	%ymm8, %zmm10
	vpsrld	$23, %zmm4, %zmm19
	vpmovdw	%zmm11, %ymm8
	vcvtph2ps	%ymm8, %zmm14
	vpsrld	$16, %zmm12, %zmm8
	vpmovdw	%zmm8, %ymm8
	vcvtph2ps	%ymm8, %zmm8
	vpsrld	$16, %zmm11, %zmm9
	vpmovdw	%zmm9, %ymm9
	vcvtph2ps	%ymm9, %zmm12
	vpsrld	$23, %zmm1, %zmm9
	vpmovdw	%zmm21, %ymm11
	vcvtph2ps	%ymm11, %zmm11
	vpmovdb	%zmm9, %xmm20
	vpmovdw	%zmm13, %ymm9
	vcvtph2ps	%ymm9, %zmm15
	vpsrld	$16, %zmm21, %zmm9
	vpmovdw	%zmm9, %ymm9
	vcvtph2ps	%ymm9, %zmm9
	vpsrld	$16, %zmm13, %zmm13
	vpmovdw	%zmm13, %ymm13
	vcvtph2ps	%ymm13, %zmm13
	vpmovdb	%zmm19, %xmm19
	vinserti32x4	$1, %xmm19, %ymm20, %ymm20
	vpsrld	$23, %zmm14, %zmm19
	vpsrld	$23, %zmm10, %zmm21
	vpmovdb	%zmm21, %xmm21
	vpmovdb	%zmm19, %xmm19
	vinserti32x4	$1, %xmm19, %ymm21, %ymm19
	vpsrld	$23, %zmm12, %zmm21
	vpsrld	$23, %zmm8, %zmm22
	vpmovdb	%zmm22, %xmm22
	vpmovdb	%zmm21, %xmm21
	vinserti32x4	$1, %xmm21, %ymm22, %ymm21
	vpsrld	$23, %zmm15, %zmm22
	vpsrld	$23, %zmm11, %zmm23
	vpmovdb	%zmm23, %xmm23
	vpmovdb	%zmm22, %xmm22
	vinserti32x4	$1, %xmm22, %ymm23, %ymm22
	vpsrld	$23, %zmm9, %zmm23
	vpmovdb	%zmm23, %xmm23
	vpsrld	$23, %zmm13, %zmm24
	vpmovdb	%zmm24, %xmm24
	vinserti32x4	$1, %xmm24, %ymm23, %ymm23
	vptestnmb	%ymm16, %ymm16, %k1
	vbroadcasti32x4	.LCPI2_35(%rip), %ymm28
	vpmaxub	%ymm28, %ymm16, %ymm16
	vbroadcasti32x4	.LCPI2_36(%rip), %ymm29
	vpaddb	%ymm29, %ymm16, %ymm24
	vbroadcasti32x4	.LCPI2_37(%rip), %ymm30
	vmovdqu8	%ymm30, %ymm24 {%k1}
	vptestnmb	%ymm17, %ymm17, %k1
	vpmaxub	%ymm28, %ymm17, %ymm16
	vpaddb	%ymm29, %ymm16, %ymm25
	vmovdqu8	%ymm30, %ymm25 {%k1}
	vptestnmb	%ymm18, %ymm18, %k1
	vpmaxub	%ymm28, %ymm18, %ymm16
	vpaddb	%ymm29, %ymm16, %ymm26
	vmovdqu8	%ymm30, %ymm26 {%k1}
	vptestnmb	%ymm20, %ymm20, %k1
	vpmaxub	%ymm28, %ymm20, %ymm16
	vpaddb	%ymm29, %ymm16, %ymm27
	vmovdqu8	%ymm30, %ymm27 {%k1}
	vbroadcasti32x4	.LCPI2_38(%rip), %ymm20
	vpshufb	%ymm20, %ymm24, %ymm16
	vmovdqa64	%ymm16, 2464(%rsp)
	vbroadcasti32x4	.LCPI2_39(%rip), %ymm18
	vpshufb	%ymm18, %ymm24, %ymm16
	vmovdqa64	%ymm16, 2432(%rsp)
	vbroadcasti32x4	.LCPI2_40(%rip), %ymm17
	vpshufb	%ymm17, %ymm24, %ymm16
	vmovdqa64	%ymm16, 2400(%rsp)
	vbroadcasti32x4	.LCPI2_41(%rip), %ymm16
	vpshufb	%ymm16, %ymm24, %ymm24
	vmovdqa64	%ymm24, 2368(%rsp)
	vpshufb	%ymm20, %ymm25, %ymm24
	vmovdqa64	%ymm24, 2336(%rsp)
	vpshufb	%ymm18, %ymm25, %ymm24
	vmovdqa64	%ymm24, 2304(%rsp)
	vpshufb	%ymm17, %ymm25, %ymm24
	vmovdqa64	%ymm24, 2272(%rsp)
	vpshufb	%ymm16, %ymm25, %ymm24
	vmovdqa64	%ymm24, 2240(%rsp)
	vpshufb	%ymm20, %ymm26, %ymm24
	vmovdqa64	%ymm24, 2208(%rsp)
	vpshufb	%ymm18, %ymm26, %ymm24
	vmovdqa64	%ymm24, 2176(%rsp)
	vpshufb	%ymm17, %ymm26, %ymm24
	vmovdqa64	%ymm24, 2144(%rsp)
	vpshufb	%ymm16, %ymm26, %ymm24
	vmovdqa64	%ymm24, 2112(%rsp)
	vpshufb	%ymm20, %ymm27, %ymm24
	vmovdqa64	%ymm24, 2080(%rsp)
	vpshufb	%ymm18, %ymm27, %ymm24
	vmovdqa64	%ymm24, 3392(%rsp)
	vpshufb	%ymm17, %ymm27, %ymm24
	vmovdqa64	%ymm24, 2048(%rsp)
	vpshufb	%ymm16, %ymm27, %ymm24
	vmovdqa64	%ymm24, 2016(%rsp)
	vptestnmb	%ymm19, %ymm19, %k1
	vpmaxub	%ymm28, %ymm19, %ymm19
	vpaddb	%ymm29, %ymm19, %ymm19
	vmovdqu8	%ymm30, %ymm19 {%k1}
	vptestnmb	%ymm21, %ymm21, %k1
	vpmaxub	%ymm28, %ymm21, %ymm21
	vpaddb	%ymm29, %ymm21, %ymm21
	vmovdqu8	%ymm30, %ymm21 {%k1}
	vptestnmb	%ymm22, %ymm22, %k1
	vpmaxub	%ymm28, %ymm22, %ymm22
	vpaddb	%ymm29, %ymm22, %ymm22
	vmovdqu8	%ymm30, %ymm22 {%k1}
	vptestnmb	%ymm23, %ymm23, %k1
	vpmaxub	%ymm28, %ymm23, %ymm23
	vpaddb	%ymm29, %ymm23, %ymm23
	vmovdqu8	%ymm30, %ymm23 {%k1}
	vpshufb	%ymm20, %ymm19, %ymm24
	vmovdqa64	%ymm24, 1984(%rsp)
	vpshufb	%ymm18, %ymm19, %ymm24
	vmovdqa64	%ymm24, 1952(%rsp)
	vpshufb	%ymm17, %ymm19, %ymm24
	vmovdqa64	%ymm24, 1920(%rsp)
	vpshufb	%ymm16, %ymm19, %ymm19
	vmovdqa64	%ymm19, 1888(%rsp)
	vpshufb	%ymm20, %ymm21, %ymm19
	vmovdqa64	%ymm19, 1856(%rsp)
	vpshufb	%ymm18, %ymm21, %ymm19
	vmovdqa64	%ymm19, 1824(%rsp)
	vpshufb	%ymm17, %ymm21, %ymm19
	vmovdqa64	%ymm19, 1792(%rsp)
	vpshufb	%ymm16, %ymm21, %ymm19
	vmovdqa64	%ymm19, 1760(%rsp)
	vpshufb	%ymm20, %ymm22, %ymm19
	vmovdqa64	%ymm19, 1728(%rsp)
	vpshufb	%ymm20, %ymm23, %ymm19
	vmovdqa64	%ymm19, 1696(%rsp)
	vpshufb	%ymm18, %ymm22, %ymm19
	vmovdqa64	%ymm19, 1664(%rsp)
	vpshufb	%ymm18, %ymm23, %ymm18
	vmovdqa64	%ymm18, 1632(%rsp)
	vpshufb	%ymm17, %ymm22, %ymm18
	vmovdqa64	%ymm18, 1600(%rsp)
	vpshufb	%ymm17, %ymm23, %ymm17
	vmovdqa64	%ymm17, 1568(%rsp)
	vpshufb	%ymm16, %ymm22, %ymm17
	vmovdqa64	%ymm17, 1536(%rsp)
	vpshufb	%ymm16, %ymm23, %ymm16
	vmovdqa64	%ymm16, 1504(%rsp)
	vpbroadcastd	.LCPI2_7(%rip), %zmm21
	vpandd	%zmm21, %zmm6, %zmm16
	vpandd	%zmm21, %zmm14, %zmm17
	vpmaxud	%zmm17, %zmm16, %zmm16
	vpandd	%zmm21, %zmm5, %zmm17
	vpmaxud	%zmm17, %zmm16, %zmm16
	vpandd	%zmm21, %zmm2, %zmm17
	vpandd	%zmm21, %zmm10, %zmm18
	vpmaxud	%zmm18, %zmm17, %zmm17
	vpandd	%zmm21, %zmm0, %zmm18
	vpmaxud	%zmm18, %zmm17, %zmm17
	vpandd	%zmm21, %zmm12, %zmm18
	vpandd	%zmm21, %zmm7, %zmm19
	vpmaxud	%zmm19, %zmm18, %zmm18
	vpmaxud	%zmm18, %zmm16, %zmm16
	vpandd	%zmm21, %zmm8, %zmm18
	vpandd	%zmm21, %zmm3, %zmm19
	vpmaxud	%zmm19, %zmm18, %zmm18
	vpmaxud	%zmm18, %zmm17, %zmm17
	vpandd	%zmm21, %zmm4, %zmm18
	vpandd	%zmm21, %zmm15, %zmm19
	vpmaxud	%zmm19, %zmm18, %zmm18
	vpandd	%zmm21, %zmm1, %zmm19
	vpandd	%zmm21, %zmm11, %zmm20
	vpmaxud	%zmm20, %zmm19, %zmm19
	vpandd	%zmm21, %zmm9, %zmm20
	vpmaxud	%zmm20, %zmm19, %zmm19
	vpmaxud	%zmm19, %zmm17, %zmm17
	vpandd	%zmm21, %zmm13, %zmm19
	vpmaxud	%zmm19, %zmm18, %zmm18
	vpmaxud	%zmm18, %zmm16, %zmm16
	vpbroadcastd	.LCPI2_8(%rip), %zmm18
	vpcmpnleud	%zmm18, %zmm17, %k0
	vpcmpnleud	%zmm18, %zmm16, %k1
	movq	%rsi, 1024(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 1056(%rsp)
	movl	$3600, %eax
	bextrl	%eax, %r8d, %eax
	movl	%eax, 1004(%rsp)
	movl	%r8d, %eax
	andl	$16383, %eax
	andl	$16383, %edx
	movq	%r8, %rsi
	shrq	$49, %rsi
	andl	$7, %esi
	movq	%rsi, 1048(%rsp)
	shrq	$62, %r8
	negl	%r8d
	andl	$3, %r8d
	movq	%r8, 1040(%rsp)
	vpshufd	$0, %zmm6, %zmm16
	vmovdqa64	%zmm16, 6720(%rsp)
	vpshufd	$85, %zmm6, %zmm16
	vmovdqa64	%zmm16, 6656(%rsp)
	vpshufd	$170, %zmm6, %zmm16
	vmovdqa64	%zmm16, 9920(%rsp)
	vpshufd	$255, %zmm6, %zmm6
	vmovdqa64	%zmm6, 6592(%rsp)
	vpshufd	$0, %zmm2, %zmm6
	vmovdqa64	%zmm6, 6528(%rsp)
	vpshufd	$85, %zmm2, %zmm6
	vmovdqa64	%zmm6, 6464(%rsp)
	vpshufd	$170, %zmm2, %zmm6
	vmovdqa64	%zmm6, 6400(%rsp)
	vpshufd	$255, %zmm2, %zmm2
	vmovdqa64	%zmm2, 9856(%rsp)
	vpshufd	$0, %zmm5, %zmm2
	vmovdqa64	%zmm2, 6336(%rsp)
	vpshufd	$85, %zmm5, %zmm2
	vmovdqa64	%zmm2, 9792(%rsp)
	vpshufd	$170, %zmm5, %zmm2
	vmovdqa64	%zmm2, 9728(%rsp)
	vpshufd	$255, %zmm5, %zmm2
	vmovdqa64	%zmm2, 6272(%rsp)
	vpshufd	$0, %zmm0, %zmm2
	vmovdqa64	%zmm2, 9664(%rsp)
	vpshufd	$85, %zmm0, %zmm2
	vmovdqa64	%zmm2, 6208(%rsp)
	vpshufd	$170, %zmm0, %zmm2
	vmovdqa64	%zmm2, 6144(%rsp)
	vpshufd	$255, %zmm0, %zmm0
	vmovdqa64	%zmm0, 9600(%rsp)
	vpshufd	$0, %zmm7, %zmm0
	vmovdqa64	%zmm0, 6080(%rsp)
	vpshufd	$85, %zmm7, %zmm0
	vmovdqa64	%zmm0, 6016(%rsp)
	vpshufd	$170, %zmm7, %zmm0
	vmovdqa64	%zmm0, 9536(%rsp)
	vpshufd	$255, %zmm7, %zmm0
	vmovdqa64	%zmm0, 5952(%rsp)
	vpshufd	$0, %zmm3, %zmm0
	vmovdqa64	%zmm0, 9472(%rsp)
	vpshufd	$85, %zmm3, %zmm0
	vmovdqa64	%zmm0, 5888(%rsp)
	vpshufd	$170, %zmm3, %zmm0
	vmovdqa64	%zmm0, 5824(%rsp)
	vpshufd	$255, %zmm3, %zmm0
	vmovdqa64	%zmm0, 5760(%rsp)
	vpshufd	$0, %zmm4, %zmm0
	vmovdqa64	%zmm0, 5696(%rsp)
	vpshufd	$85, %zmm4, %zmm0
	vmovdqa64	%zmm0, 5632(%rsp)
	vpshufd	$170, %zmm4, %zmm0
	vmovdqa64	%zmm0, 9408(%rsp)
	vpshufd	$255, %zmm4, %zmm0
	vmovdqa64	%zmm0, 5568(%rsp)
	vpshufd	$0, %zmm1, %zmm0
	vmovdqa64	%zmm0, 9344(%rsp)
	vpshufd	$85, %zmm1, %zmm0
	vmovdqa64	%zmm0, 5504(%rsp)
	vpshufd	$170, %zmm1, %zmm0
	vmovdqa64	%zmm0, 5440(%rsp)
	vpshufd	$255, %zmm1, %zmm0
	vmovdqa64	%zmm0, 5376(%rsp)
	vpshufd	$0, %zmm14, %zmm0
	vmovdqa64	%zmm0, 5312(%rsp)
	vpshufd	$85, %zmm14, %zmm0
	vmovdqa64	%zmm0, 5248(%rsp)
	vpshufd	$170, %zmm14, %zmm0
	vmovdqa64	%zmm0, 9280(%rsp)
	vpshufd	$255, %zmm14, %zmm0
	vmovdqa64	%zmm0, 5184(%rsp)
	vpshufd	$0, %zmm10, %zmm0
	vmovdqa64	%zmm0, 5120(%rsp)
	vpshufd	$85, %zmm10, %zmm0
	vmovdqa64	%zmm0, 9216(%rsp)
	vpshufd	$170, %zmm10, %zmm0
	vmovdqa64	%zmm0, 5056(%rsp)
	vpshufd	$255, %zmm10, %zmm0
	vmovdqa64	%zmm0, 4992(%rsp)
	vpshufd	$0, %zmm12, %zmm0
	vmovdqa64	%zmm0, 4928(%rsp)
	vpshufd	$85, %zmm12, %zmm0
	vmovdqa64	%zmm0, 4864(%rsp)
	vpshufd	$170, %zmm12, %zmm0
	vmovdqa64	%zmm0, 9152(%rsp)
	vpshufd	$255, %zmm12, %zmm0
	vmovdqa64	%zmm0, 4800(%rsp)
	vpshufd	$0, %zmm8, %zmm0
	vmovdqa64	%zmm0, 4736(%rsp)
	vpshufd	$85, %zmm8, %zmm0
	vmovdqa64	%zmm0, 4672(%rsp)
	vpshufd	$170, %zmm8, %zmm0
	vmovdqa64	%zmm0, 4608(%rsp)
	vpshufd	$255, %zmm8, %zmm0
	vmovdqa64	%zmm0, 9088(%rsp)
	vpshufd	$0, %zmm15, %zmm0
	vmovdqa64	%zmm0, 9024(%rsp)
	vpshufd	$85, %zmm15, %zmm0
	vmovdqa64	%zmm0, 4544(%rsp)
	vpshufd	$170, %zmm15, %zmm0
	vmovdqa64	%zmm0, 8960(%rsp)
	vpshufd	$255, %zmm15, %zmm0
	vmovdqa64	%zmm0, 8896(%rsp)
	vpshufd	$0, %zmm11, %zmm0
	vmovdqa64	%zmm0, 8832(%rsp)
	vpshufd	$85, %zmm11, %zmm0
	vmovdqa64	%zmm0, 4480(%rsp)
	vpshufd	$170, %zmm11, %zmm0
	vmovdqa64	%zmm0, 8768(%rsp)
	vpshufd	$255, %zmm11, %zmm0
	vmovdqa64	%zmm0, 8704(%rsp)
	vpshufd	$0, %zmm13, %zmm0
	vmovdqa64	%zmm0, 4416(%rsp)
	vpshufd	$85, %zmm13, %zmm0
	vmovdqa64	%zmm0, 8640(%rsp)
	vpshufd	$170, %zmm13, %zmm0
	vmovdqa64	%zmm0, 8576(%rsp)
	vpshufd	$255, %zmm13, %zmm0
	vmovdqa64	%zmm0, 8512(%rsp)
	vpshufd	$0, %zmm9, %zmm0
	vmovdqa64	%zmm0, 4352(%rsp)
	vpshufd	$85, %zmm9, %zmm0
	vmovdqa64	%zmm0, 4288(%rsp)
	vpshufd	$170, %zmm9, %zmm0
	vmovdqa64	%zmm0, 8448(%rsp)
	vpshufd	$255, %zmm9, %zmm0
	vmovdqa64	%zmm0, 4224(%rsp)
	vmovdqa64	208(%rbp), %zmm1
	vpandd	2512(%rbp), %zmm1, %zmm0
	vmovdqa64	%zmm0, 1088(%rsp)
	vpandd	2640(%rbp), %zmm1, %zmm30
	vpandd	2768(%rbp), %zmm1, %zmm0
	vpandd	2896(%rbp), %zmm1, %zmm2
	vpandd	2000(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 3328(%rsp)
	vpandd	2128(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 3200(%rsp)
	vpandd	2256(%rbp), %zmm1, %zmm19
	vpandd	2384(%rbp), %zmm1, %zmm21
	vpandd	1488(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 3264(%rsp)
	vpandd	1616(%rbp), %zmm1, %zmm18
	vpandd	1744(%rbp), %zmm1, %zmm20
	vpandd	1872(%rbp), %zmm1, %zmm22
	vpandd	976(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 1408(%rsp)
	vpandd	1104(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 1152(%rsp)
	vpandd	1232(%rbp), %zmm1, %zmm3
	vmovdqa64	%zmm3, 2752(%rsp)
	vpandd	1360(%rbp), %zmm1, %zmm12
	vmovdqa64	144(%rbp), %zmm4
	vpandd	2448(%rbp), %zmm4, %zmm27
	vpandd	2576(%rbp), %zmm4, %zmm31
	vpandd	2704(%rbp), %zmm4, %zmm1
	vpandd	2832(%rbp), %zmm4, %zmm3
	vpandd	1936(%rbp), %zmm4, %zmm23
	vpandd	2064(%rbp), %zmm4, %zmm25
	vpandd	2192(%rbp), %zmm4, %zmm29
	vpandd	2320(%rbp), %zmm4, %zmm6
	vpandd	1424(%rbp), %zmm4, %zmm24
	vpandd	1552(%rbp), %zmm4, %zmm28
	vpandd	1680(%rbp), %zmm4, %zmm5
	vpandd	1808(%rbp), %zmm4, %zmm7
	vpandd	912(%rbp), %zmm4, %zmm8
	vmovdqa64	%zmm8, 1344(%rsp)
	vpandd	1040(%rbp), %zmm4, %zmm17
	vpandd	1168(%rbp), %zmm4, %zmm8
	vmovdqa64	%zmm8, 1280(%rsp)
	vpandd	1296(%rbp), %zmm4, %zmm13
	movl	%ecx, %r13d
	imull	%edx, %r13d
	addl	%eax, %r13d
	xorl	%esi, %esi
	kunpckwd	%k0, %k1, %k0
	kmovd	%k0, 1000(%rsp)
	movq	%rcx, 1064(%rsp)
	movl	%edx, 1012(%rsp)
	movl	%edi, 1008(%rsp)
	movq	1040(%rsp), %rbx
	movq	1048(%rsp), %r15
	movq	1056(%rsp), %r14
	jmp	.LBB2_1
	.p2align	4
.LBB2_3:
	vmovdqa64	%zmm13, %zmm3
	vmovdqa64	%zmm12, %zmm2
	vmovdqa64	%zmm16, %zmm0
	vmovdqa64	%zmm17, %zmm31
	vmovdqa64	1152(%rsp), %zmm30
	vmovdqa64	1344(%rsp), %zmm27
	vmovdqa64	1408(%rsp), %zmm12
	vmovdqa64	%zmm12, 1088(%rsp)
.LBB2_8:
	incl	%esi
	addl	%edx, %r13d
	vmovdqa64	8320(%rsp), %zmm13
	vmovdqa64	%zmm10, %zmm12
	vmovdqa64	8384(%rsp), %zmm10
	vmovdqa64	%zmm10, 1280(%rsp)
	vmovdqa64	%zmm9, 2752(%rsp)
	vmovdqa64	%zmm14, %zmm17
	vmovdqa64	%zmm8, 1152(%rsp)
	vmovdqa64	%zmm11, 1344(%rsp)
	vmovdqa64	%zmm4, 1408(%rsp)
.LBB2_1:
	vmovdqa64	3264(%rsp), %zmm4
	vmovdqa64	%zmm24, %zmm11
	vmovdqa64	%zmm18, %zmm8
	vmovdqa64	%zmm28, %zmm14
	vmovdqa64	%zmm20, %zmm9
	vmovdqa64	%zmm5, 8384(%rsp)
	vmovdqa64	%zmm22, %zmm10
	vmovdqa64	%zmm7, 8320(%rsp)
	vmovaps	3328(%rsp), %zmm5
	vmovaps	%zmm5, 3264(%rsp)
	vmovdqa64	%zmm23, %zmm24
	vmovdqa64	3200(%rsp), %zmm18
	vmovdqa64	%zmm25, %zmm28
	vmovdqa64	%zmm19, %zmm20
	vmovdqa64	%zmm29, %zmm5
	vmovdqa64	%zmm21, %zmm22
	vmovdqa64	%zmm6, %zmm7
	vmovaps	1088(%rsp), %zmm6
	vmovaps	%zmm6, 3328(%rsp)
	vmovdqa64	%zmm27, %zmm23
	vmovdqa64	%zmm30, 3200(%rsp)
	vmovdqa64	%zmm31, %zmm25
	vmovdqa64	%zmm0, %zmm19
	vmovdqa64	%zmm1, %zmm29
	vmovdqa64	%zmm2, %zmm21
	vmovdqa64	%zmm3, %zmm6
	cmpl	$3, %esi
	ja	.LBB2_9
	leal	(%rcx,%rsi), %eax
	cmpl	%edi, %eax
	vmovdqa64	2752(%rsp), %zmm16
	vmovdqa64	1280(%rsp), %zmm1
	jae	.LBB2_3
	vmovdqa64	%zmm14, 7616(%rsp)
	vmovdqa64	%zmm11, 7680(%rsp)
	vmovdqa64	%zmm10, 7744(%rsp)
	vmovdqa64	%zmm9, 7872(%rsp)
	vmovdqa64	%zmm8, 7936(%rsp)
	vmovdqa64	%zmm4, 8000(%rsp)
	movq	%rsi, 1072(%rsp)
	vmovdqa64	%zmm7, 8128(%rsp)
	vmovdqa64	%zmm6, 8192(%rsp)
	vmovdqa64	%zmm5, 8256(%rsp)
	movl	$1, %eax
	shlxl	%ebx, %eax, %r8d
	movl	$2, %eax
	shlxl	%ebx, %eax, %edi
	movl	$3, %eax
	shlxl	%ebx, %eax, %esi
	movl	$4, %eax
	shlxl	%ebx, %eax, %edx
	movl	$5, %eax
	shlxl	%ebx, %eax, %ecx
	movl	$6, %eax
	shlxl	%ebx, %eax, %eax
	movl	$7, %r9d
	shlxl	%ebx, %r9d, %r9d
	addl	%r13d, %r8d
	addl	%r13d, %edi
	addl	%r13d, %esi
	addl	%r13d, %edx
	addl	%r13d, %ecx
	addl	%r13d, %eax
	addl	%r13d, %r9d
	movl	%r13d, %r11d
	shrl	$3, %r11d
	movl	%r8d, %r10d
	shrl	$3, %r10d
	subl	%r15d, %r11d
	bzhil	%ebx, %r11d, %r11d
	xorl	%r13d, %r11d
	shll	$4, %r11d
	movl	16(%rbp), %r12d
	addl	%r12d, %r11d
	movslq	%r11d, %r11
	vmovdqa64	%zmm1, 1280(%rsp)
	vmovdqu	(%r14,%r11), %xmm1
	movl	%edi, %r11d
	shrl	$3, %r11d
	subl	%r15d, %r11d
	bzhil	%ebx, %r11d, %r11d
	xorl	%edi, %r11d
	shll	$4, %r11d
	addl	%r12d, %r11d
	movslq	%r11d, %r11
	vmovdqu	(%r14,%r11), %xmm0
	movl	%edx, %r11d
	shrl	$3, %r11d
	subl	%r15d, %r11d
	bzhil	%ebx, %r11d, %r11d
	xorl	%edx, %r11d
	shll	$4, %r11d
	addl	%r12d, %r11d
	movslq	%r11d, %r11
	vmovdqu	(%r14,%r11), %xmm3
	movl	%eax, %r11d
	shrl	$3, %r11d
	subl	%r15d, %r11d
	bzhil	%ebx, %r11d, %r11d
	xorl	%eax, %r11d
	shll	$4, %r11d
	addl	%r12d, %r11d
	movslq	%r11d, %r11
	vmovdqu	(%r14,%r11), %xmm2
	movl	%esi, %r11d
	shrl	$3, %r11d
	subl	%r15d, %r11d
	bzhil	%ebx, %r11d, %r11d
	xorl	%esi, %r11d
	shll	$4, %r11d
	addl	%r12d, %r11d
	movslq	%r11d, %r11
	vinserti128	$1, (%r14,%r11), %ymm0, %ymm0
	movl	%ecx, %r11d
	shrl	$3, %r11d
	subl	%r15d, %r10d
	bzhil	%ebx, %r10d, %r10d
	xorl	%r8d, %r10d
	shll	$4, %r10d
	addl	%r12d, %r10d
	movslq	%r10d, %r10
	vinserti128	$1, (%r14,%r10), %ymm1, %ymm1
	movl	%r9d, %r10d
	shrl	$3, %r10d
	subl	%r15d, %r11d
	subl	%r15d, %r10d
	bzhil	%ebx, %r11d, %r11d
	bzhil	%ebx, %r10d, %r10d
	xorl	%ecx, %r11d
	xorl	%r9d, %r10d
	shll	$4, %r11d
	shll	$4, %r10d
	addl	%r12d, %r11d
	addl	%r12d, %r10d
	movslq	%r11d, %r11
	movslq	%r10d, %r10
	vinserti128	$1, (%r14,%r10), %ymm2, %ymm2
	vinserti128	$1, (%r14,%r11), %ymm3, %ymm3
	movl	$1, %r10d
	bzhil	%ebx, %r10d, %r11d
	shrxl	%ebx, %r10d, %r10d
	imull	1004(%rsp), %r10d
	addl	%r11d, %r10d
	movq	%r13, 1080(%rsp)
	addl	%r10d, %r13d
	addl	%r10d, %r8d
	addl	%r10d, %edi
	addl	%r10d, %esi
	addl	%r10d, %edx
	addl	%r10d, %ecx
	addl	%r10d, %eax
	addl	%r9d, %r10d
	movl	%r13d, %r9d
	shrl	$3, %r9d
	subl	%r15d, %r9d
	bzhil	%ebx, %r9d, %r11d
	xorl	%r13d, %r11d
	movl	%r8d, %r9d
	shrl	$3, %r9d
	subl	%r15d, %r9d
	bzhil	%ebx, %r9d, %r9d
	xorl	%r8d, %r9d
	movl	%edi, %r8d
	shrl	$3, %r8d
	subl	%r15d, %r8d
	bzhil	%ebx, %r8d, %r8d
	xorl	%edi, %r8d
	movl	%esi, %edi
	shrl	$3, %edi
	subl	%r15d, %edi
	bzhil	%ebx, %edi, %edi
	xorl	%esi, %edi
	movl	%edx, %esi
	shrl	$3, %esi
	subl	%r15d, %esi
	bzhil	%ebx, %esi, %esi
	xorl	%edx, %esi
	movl	%ecx, %edx
	shrl	$3, %edx
	subl	%r15d, %edx
	bzhil	%ebx, %edx, %edx
	xorl	%ecx, %edx
	movl	%eax, %ecx
	shrl	$3, %ecx
	subl	%r15d, %ecx
	bzhil	%ebx, %ecx, %ecx
	xorl	%eax, %ecx
	movl	%r10d, %eax
	shrl	$3, %eax
	subl	%r15d, %eax
	bzhil	%ebx, %eax, %eax
	xorl	%r10d, %eax
	shll	$4, %r11d
	addl	%r12d, %r11d
	movslq	%r11d, %r10
	vmovdqu	(%r14,%r10), %xmm4
	shll	$4, %r8d
	addl	%r12d, %r8d
	movslq	%r8d, %r8
	vmovdqu	(%r14,%r8), %xmm5
	shll	$4, %esi
	addl	%r12d, %esi
	movslq	%esi, %rsi
	vmovdqu	(%r14,%rsi), %xmm6
	shll	$4, %ecx
	addl	%r12d, %ecx
	movslq	%ecx, %rcx
	vmovdqu	(%r14,%rcx), %xmm7
	shll	$4, %edi
	addl	%r12d, %edi
	movslq	%edi, %rcx
	vinserti128	$1, (%r14,%rcx), %ymm5, %ymm8
	shll	$4, %r9d
	addl	%r12d, %r9d
	movslq	%r9d, %rcx
	vinserti128	$1, (%r14,%rcx), %ymm4, %ymm9
	shll	$4, %eax
	addl	%r12d, %eax
	cltq
	vinserti128	$1, (%r14,%rax), %ymm7, %ymm7
	shll	$4, %edx
	addl	%r12d, %edx
	movslq	%edx, %rax
	vinserti128	$1, (%r14,%rax), %ymm6, %ymm10
	vinserti64x4	$1, %ymm0, %zmm1, %zmm4
	vinserti64x4	$1, %ymm2, %zmm3, %zmm5
	vinserti64x4	$1, %ymm8, %zmm9, %zmm6
	vpmovdw	%zmm5, %ymm0
	vmovdqa64	%zmm13, %zmm27
	vmovdqa64	%zmm12, %zmm13
	vcvtph2ps	%ymm0, %zmm12
	vinserti64x4	$1, %ymm7, %zmm10, %zmm7
	vpmovdw	%zmm4, %ymm0
	vcvtph2ps	%ymm0, %zmm10
	vpsrld	$16, %zmm5, %zmm0
	vpmovdw	%zmm0, %ymm0
	vcvtph2ps	%ymm0, %zmm31
	vpsrld	$16, %zmm4, %zmm0
	vpmovdw	%zmm0, %ymm0
	vcvtph2ps	%ymm0, %zmm9
	vpmovdw	%zmm7, %ymm0
	vpmovdw	%zmm6, %ymm1
	vcvtph2ps	%ymm1, %zmm3
	vpsrld	$16, %zmm7, %zmm1
	vpsrld	$16, %zmm6, %zmm2
	vcvtph2ps	%ymm0, %zmm30
	vpmovdw	%zmm2, %ymm0
	vpmovdw	%zmm1, %ymm1
	vcvtph2ps	%ymm1, %zmm14
	vcvtph2ps	%ymm0, %zmm8
	vpbroadcastd	.LCPI2_7(%rip), %zmm11
	vmovdqa64	%zmm10, 3072(%rsp)
	vpandd	%zmm11, %zmm10, %zmm0
	vmovdqa64	%zmm12, 2560(%rsp)
	vpandd	%zmm11, %zmm12, %zmm1
	vmovdqa64	%zmm9, 2688(%rsp)
	vpandd	%zmm11, %zmm9, %zmm2
	vpmaxud	%zmm2, %zmm0, %zmm0
	vmovdqa64	%zmm31, 2624(%rsp)
	vpandd	%zmm11, %zmm31, %zmm2
	vpmaxud	%zmm2, %zmm1, %zmm1
	vmovdqa64	%zmm30, 2880(%rsp)
	vpandd	%zmm11, %zmm30, %zmm2
	vpmaxud	%zmm2, %zmm1, %zmm1
	vmovdqa64	%zmm3, 3136(%rsp)
	vpandd	%zmm11, %zmm3, %zmm2
	vpmaxud	%zmm2, %zmm0, %zmm0
	vmovdqa64	%zmm8, 3008(%rsp)
	vpandd	%zmm11, %zmm8, %zmm2
	vpmaxud	%zmm2, %zmm0, %zmm0
	vmovdqa64	%zmm14, 2944(%rsp)
	vpandd	%zmm11, %zmm14, %zmm2
	vpmaxud	%zmm2, %zmm1, %zmm1
	vpbroadcastd	.LCPI2_8(%rip), %zmm2
	vpcmpgtd	%zmm2, %zmm0, %k0
	vpcmpgtd	%zmm2, %zmm1, %k1
	vmovdqa64	1344(%rsp), %zmm31
	vpandd	%zmm11, %zmm31, %zmm0
	vmovdqa64	1408(%rsp), %zmm30
	vpandd	%zmm11, %zmm30, %zmm1
	vpandd	%zmm11, %zmm17, %zmm2
	vmovdqa64	1152(%rsp), %zmm26
	vpandd	%zmm11, %zmm26, %zmm3
	vpandd	%zmm11, %zmm16, %zmm8
	vmovdqa64	1280(%rsp), %zmm15
	vpandd	%zmm11, %zmm15, %zmm9
	vpandd	%zmm11, %zmm27, %zmm10
	vpandd	%zmm11, %zmm13, %zmm11
	vmovdqa64	%zmm13, 8064(%rsp)
	vpmaxud	%zmm3, %zmm1, %zmm12
	vmovdqa64	%zmm27, 7808(%rsp)
	vpmaxud	%zmm2, %zmm0, %zmm13
	vpmaxud	%zmm11, %zmm8, %zmm14
	vpmaxud	%zmm14, %zmm12, %zmm12
	vpmaxud	%zmm10, %zmm9, %zmm14
	vpmaxud	%zmm14, %zmm13, %zmm13
	vpbroadcastd	.LCPI2_9(%rip), %zmm14
	vpcmpgtd	%zmm14, %zmm13, %k2
	vmovdqa64	7808(%rsp), %zmm13
	vpcmpgtd	%zmm14, %zmm12, %k3
	kunpckwd	%k0, %k1, %k0
	kmovd	1000(%rsp), %k1
	kord	%k0, %k1, %k4
	kunpckwd	%k2, %k3, %k0
	vpternlogd	$255, %zmm12, %zmm12, %zmm12
	vpaddd	%zmm12, %zmm0, %zmm0
	vpaddd	%zmm12, %zmm1, %zmm1
	vpaddd	%zmm12, %zmm2, %zmm2
	vpminud	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm12, %zmm3, %zmm2
	vpminud	%zmm2, %zmm1, %zmm1
	vpaddd	%zmm12, %zmm8, %zmm2
	vpaddd	%zmm12, %zmm9, %zmm3
	vpaddd	%zmm12, %zmm10, %zmm8
	vpminud	%zmm8, %zmm3, %zmm3
	vpminud	%zmm3, %zmm0, %zmm0
	vpaddd	%zmm12, %zmm11, %zmm3
	vmovdqa64	%zmm31, %zmm12
	vmovdqa64	%zmm30, %zmm11
	vmovdqa64	8064(%rsp), %zmm8
	vpminud	%zmm3, %zmm2, %zmm2
	vpminud	%zmm2, %zmm1, %zmm1
	vpbroadcastd	.LCPI2_10(%rip), %zmm2
	vpcmpltud	%zmm2, %zmm0, %k1
	vpcmpltud	%zmm2, %zmm1, %k2
	kunpckwd	%k1, %k2, %k1
	kord	%k1, %k0, %k0
	kortestd	%k0, %k4
	vmovdqa64	%zmm13, %zmm3
	vmovdqa64	%zmm8, %zmm2
	vmovdqa64	%zmm15, %zmm1
	vmovdqa64	%zmm16, %zmm0
	vmovdqa64	%zmm17, %zmm31
	vmovdqa64	%zmm26, %zmm30
	vmovdqa64	%zmm12, %zmm27
	vmovdqa64	%zmm11, %zmm14
	vmovdqa64	%zmm18, 7552(%rsp)
	vmovdqa64	%zmm19, 7488(%rsp)
	vmovdqa64	%zmm20, 7424(%rsp)
	vmovdqa64	%zmm21, 7360(%rsp)
	vmovdqa64	%zmm22, 7296(%rsp)
	vmovdqa64	%zmm23, 7232(%rsp)
	vmovdqa64	%zmm24, 7168(%rsp)
	vmovdqa64	%zmm25, 7104(%rsp)
	vmovdqa64	%zmm28, 7040(%rsp)
	vmovdqa64	%zmm29, 6976(%rsp)
	vmovdqa64	%zmm17, 2816(%rsp)
	je	.LBB2_6
	vmovdqa64	%zmm8, 832(%rsp)
	vmovdqa64	%zmm13, 768(%rsp)
	vmovdqa64	%zmm16, 704(%rsp)
	vmovdqa64	%zmm15, 640(%rsp)
	vmovdqa64	%zmm26, 576(%rsp)
	vmovdqa64	%zmm17, 512(%rsp)
	vmovdqa64	%zmm11, 448(%rsp)
	vmovdqa64	%zmm12, 384(%rsp)
	vmovdqa64	%zmm7, 320(%rsp)
	vmovdqa64	%zmm6, 256(%rsp)
	vmovdqa64	%zmm5, 192(%rsp)
	vmovdqa64	%zmm4, 128(%rsp)
	vmovaps	848(%rbp), %zmm0
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	784(%rbp), %zmm0
	vmovaps	%zmm0, (%rsp)
	leaq	11776(%rsp), %rdi
	movq	1024(%rsp), %rsi
	movq	1032(%rsp), %rdx
	movl	$-1, %ecx
	vmovaps	272(%rbp), %zmm0
	vmovaps	336(%rbp), %zmm1
	vmovaps	400(%rbp), %zmm2
	vmovaps	464(%rbp), %zmm3
	vmovdqa64	528(%rbp), %zmm4
	vmovdqa64	592(%rbp), %zmm5
	vmovdqa64	656(%rbp), %zmm6
	vmovdqa64	720(%rbp), %zmm7
	kmovd	%k4, 1088(%rsp)
	kmovd	%k0, 2496(%rsp)
	callq	library.45c6e394af7ba0a3e340a2c1
	kmovd	2496(%rsp), %k0
	kmovd	1088(%rsp), %k4
	vmovdqa64	6976(%rsp), %zmm29
	vmovdqa64	7040(%rsp), %zmm28
	vmovdqa64	7104(%rsp), %zmm25
	vmovdqa64	7168(%rsp), %zmm24
	vmovdqa64	7232(%rsp), %zmm23
	vmovdqa64	7296(%rsp), %zmm22
	vmovdqa64	7360(%rsp), %zmm21
	vmovdqa64	7424(%rsp), %zmm20
	vmovdqa64	7488(%rsp), %zmm19
	vmovdqa64	7552(%rsp), %zmm18
	vmovdqa64	11776(%rsp), %zmm27
	vmovdqa64	11840(%rsp), %zmm14
	vmovdqa64	11904(%rsp), %zmm31
	vmovdqa64	11968(%rsp), %zmm30
	vmovdqa64	12096(%rsp), %zmm0
	vmovdqa64	12032(%rsp), %zmm1
	vmovdqa64	12224(%rsp), %zmm2
	vmovdqa64	12160(%rsp), %zmm3
.LBB2_6:
	vmovdqa64	%zmm14, 1088(%rsp)
	kord	%k0, %k4, %k0
	kmovd	%k0, %eax
	testl	%eax, %eax
	movq	1064(%rsp), %rcx
	movl	1012(%rsp), %edx
	movl	1008(%rsp), %edi
	vmovdqa64	8256(%rsp), %zmm5
	vmovdqa64	8192(%rsp), %zmm6
	vmovdqa64	8128(%rsp), %zmm7
	movq	1080(%rsp), %r13
	movq	1072(%rsp), %rsi
	vmovdqa64	8000(%rsp), %zmm4
	vmovdqa64	7936(%rsp), %zmm8
	vmovdqa64	7872(%rsp), %zmm9
	vmovdqa64	7744(%rsp), %zmm10
	vmovdqa64	7680(%rsp), %zmm11
	vmovdqa64	7616(%rsp), %zmm14
	jne	.LBB2_8
	#APP
	#NO_APP
	vbroadcasti32x4	.LCPI2_11(%rip), %zmm18
	vmovaps	3072(%rsp), %zmm2
	vmovaps	%zmm2, %zmm13
	vmovaps	2560(%rsp), %zmm19
	vpermt2ps	%zmm19, %zmm18, %zmm13
	vpsrld	$23, %zmm19, %zmm0
	vpsrld	$23, %zmm2, %zmm1
	vmovaps	%zmm2, %zmm14
	vpmovdb	%zmm1, %xmm1
	vpmovdb	%zmm0, %xmm0
	vinserti128	$1, %xmm0, %ymm1, %ymm0
	vptestnmb	%ymm0, %ymm0, %k1
	vbroadcasti32x4	.LCPI2_35(%rip), %ymm17
	vpmaxub	%ymm17, %ymm0, %ymm0
	vbroadcasti128	.LCPI2_36(%rip), %ymm3
	vpaddb	%ymm3, %ymm0, %ymm1
	vbroadcasti128	.LCPI2_37(%rip), %ymm4
	vmovdqu8	%ymm4, %ymm1 {%k1}
	vpbroadcastd	.LCPI2_12(%rip), %ymm6
	vpermb	%ymm1, %ymm6, %ymm0
	vmovdqa	%ymm1, %ymm9
	vmovdqa	%ymm0, 4192(%rsp)
	vpaddb	2464(%rsp), %ymm0, %ymm0
	vmovdqa64	2624(%rsp), %zmm29
	vpsrld	$23, %zmm29, %zmm1
	vmovdqa64	2688(%rsp), %zmm11
	vpsrld	$23, %zmm11, %zmm2
	vpmovdb	%zmm2, %xmm2
	vpmovdb	%zmm1, %xmm1
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	vptestnmb	%ymm1, %ymm1, %k1
	vpmaxub	%ymm17, %ymm1, %ymm1
	vpaddb	%ymm3, %ymm1, %ymm31
	vmovdqu8	%ymm4, %ymm31 {%k1}
	vpermb	%ymm31, %ymm6, %ymm1
	vmovdqa	%ymm1, 4160(%rsp)
	vpaddb	2336(%rsp), %ymm1, %ymm1
	vpbroadcastd	.LCPI2_13(%rip), %ymm7
	vpermb	%ymm9, %ymm7, %ymm2
	vmovdqa	%ymm2, 4064(%rsp)
	vpaddb	2432(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm0, %ymm0
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpermb	%ymm31, %ymm7, %ymm1
	vmovdqa	%ymm1, 4128(%rsp)
	vpaddb	2304(%rsp), %ymm1, %ymm1
	vpbroadcastd	.LCPI2_14(%rip), %ymm8
	vmovdqa	%ymm9, 1088(%rsp)
	vpermb	%ymm9, %ymm8, %ymm2
	vmovdqa	%ymm2, 4032(%rsp)
	vpaddb	2400(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpermb	%ymm31, %ymm8, %ymm1
	vmovdqa	%ymm1, 4096(%rsp)
	vpaddb	2272(%rsp), %ymm1, %ymm1
	vpbroadcastd	.LCPI2_15(%rip), %ymm5
	vpermb	%ymm9, %ymm5, %ymm2
	vmovdqa	%ymm2, 4000(%rsp)
	vpaddb	2368(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpermb	%ymm31, %ymm5, %ymm2
	vmovdqa	%ymm2, 3968(%rsp)
	vpaddb	2240(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa64	2880(%rsp), %zmm23
	vpsrld	$23, %zmm23, %zmm1
	vmovdqa64	3136(%rsp), %zmm10
	vpsrld	$23, %zmm10, %zmm2
	vpmovdb	%zmm2, %xmm2
	vpmovdb	%zmm1, %xmm1
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	vptestnmb	%ymm1, %ymm1, %k1
	vpmaxub	%ymm17, %ymm1, %ymm1
	vpaddb	%ymm3, %ymm1, %ymm30
	vmovdqu8	%ymm4, %ymm30 {%k1}
	vpermb	%ymm30, %ymm6, %ymm1
	vmovdqa	%ymm1, 3936(%rsp)
	vpaddb	2208(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	%ymm0, 1248(%rsp)
	vbroadcasti32x4	.LCPI2_21(%rip), %zmm25
	vmovaps	%zmm14, %zmm0
	vpermt2ps	%zmm19, %zmm25, %zmm14
	vbroadcasti32x4	.LCPI2_22(%rip), %zmm27
	vmovaps	%zmm0, %zmm16
	vpermt2ps	%zmm19, %zmm27, %zmm16
	vbroadcasti32x4	.LCPI2_23(%rip), %zmm28
	vmovaps	%zmm0, %zmm15
	vmovaps	%zmm0, %zmm1
	vpermt2ps	%zmm19, %zmm28, %zmm15
	vbroadcasti32x4	.LCPI2_25(%rip), %zmm0
	vmovaps	%zmm1, %zmm2
	vpermt2ps	%zmm19, %zmm0, %zmm2
	vmovaps	%zmm2, 10816(%rsp)
	vmovaps	%zmm0, %zmm2
	vbroadcasti32x4	.LCPI2_30(%rip), %zmm12
	vmovaps	%zmm1, %zmm3
	vpermt2ps	%zmm19, %zmm12, %zmm3
	vmovaps	%zmm3, 2496(%rsp)
	vbroadcasti32x4	.LCPI2_31(%rip), %zmm0
	vmovaps	%zmm1, %zmm3
	vpermt2ps	%zmm19, %zmm0, %zmm3
	vmovaps	%zmm3, 6912(%rsp)
	vmovaps	%zmm0, %zmm3
	vbroadcasti32x4	.LCPI2_32(%rip), %zmm0
	vpermt2ps	%zmm19, %zmm0, %zmm1
	vmovaps	%zmm1, 3072(%rsp)
	vmovdqa64	%zmm11, %zmm20
	vpermt2ps	%zmm29, %zmm18, %zmm20
	vmovdqa64	%zmm11, %zmm21
	vpermt2ps	%zmm29, %zmm25, %zmm21
	vmovdqa64	%zmm11, %zmm22
	vpermt2ps	%zmm29, %zmm27, %zmm22
	vmovdqa64	%zmm11, %zmm19
	vpermt2ps	%zmm29, %zmm28, %zmm19
	vmovdqa64	%zmm11, %zmm1
	vpermt2ps	%zmm29, %zmm2, %zmm1
	vmovaps	%zmm1, 10496(%rsp)
	vmovdqa64	%zmm11, %zmm1
	vpermt2ps	%zmm29, %zmm12, %zmm1
	vmovaps	%zmm1, 10560(%rsp)
	vmovdqa64	%zmm11, %zmm1
	vpermt2ps	%zmm29, %zmm3, %zmm1
	vmovaps	%zmm1, 10624(%rsp)
	vpermt2ps	%zmm29, %zmm0, %zmm11
	vmovaps	%zmm11, 2688(%rsp)
	vmovdqa64	%zmm10, %zmm29
	vmovdqa64	%zmm10, %zmm9
	vpermt2ps	%zmm23, %zmm18, %zmm9
	vmovdqa64	%zmm10, %zmm24
	vpermt2ps	%zmm23, %zmm25, %zmm24
	vmovdqa64	%zmm10, %zmm26
	vpermt2ps	%zmm23, %zmm27, %zmm26
	vmovdqa64	%zmm10, %zmm1
	vpermt2ps	%zmm23, %zmm28, %zmm1
	vmovaps	%zmm1, 2624(%rsp)
	vmovdqa64	%zmm10, %zmm1
	vpermt2ps	%zmm23, %zmm2, %zmm1
	vmovaps	%zmm1, 2560(%rsp)
	vmovdqa64	%zmm10, %zmm1
	vpermt2ps	%zmm23, %zmm12, %zmm1
	vmovaps	%zmm1, 6848(%rsp)
	vmovdqa64	%zmm10, %zmm1
	vpermt2ps	%zmm23, %zmm3, %zmm1
	vmovaps	%zmm1, 6784(%rsp)
	vpermt2ps	%zmm23, %zmm0, %zmm29
	vmovaps	3008(%rsp), %zmm11
	vmovaps	2944(%rsp), %zmm10
	vpermi2ps	%zmm10, %zmm11, %zmm18
	vpermi2ps	%zmm10, %zmm11, %zmm25
	vpermi2ps	%zmm10, %zmm11, %zmm27
	vpermi2ps	%zmm10, %zmm11, %zmm28
	vpermi2ps	%zmm10, %zmm11, %zmm2
	vmovaps	%zmm2, 10304(%rsp)
	vpermi2ps	%zmm10, %zmm11, %zmm12
	vmovaps	%zmm12, 10368(%rsp)
	vpermi2ps	%zmm10, %zmm11, %zmm3
	vmovaps	%zmm3, 10432(%rsp)
	vpsrld	$23, %zmm11, %zmm1
	vpermt2ps	%zmm10, %zmm0, %zmm11
	vpsrld	$23, %zmm10, %zmm0
	vpmovdb	%zmm1, %xmm1
	vpmovdb	%zmm0, %xmm0
	vinserti128	$1, %xmm0, %ymm1, %ymm0
	vptestnmb	%ymm0, %ymm0, %k1
	vpmaxub	%ymm17, %ymm0, %ymm0
	vpaddb	.LCPI2_1(%rip), %ymm0, %ymm10
	vmovdqu8	%ymm4, %ymm10 {%k1}
	vpermb	%ymm10, %ymm6, %ymm0
	vmovdqa	%ymm0, 3008(%rsp)
	vpaddb	2080(%rsp), %ymm0, %ymm0
	vpmaxsb	1248(%rsp), %ymm0, %ymm0
	vpermb	%ymm30, %ymm7, %ymm1
	vmovdqa	%ymm1, 2944(%rsp)
	vpaddb	2176(%rsp), %ymm1, %ymm1
	vpermb	%ymm10, %ymm7, %ymm4
	vmovdqa	%ymm4, 1248(%rsp)
	vmovdqa64	3392(%rsp), %ymm23
	vpaddb	%ymm4, %ymm23, %ymm4
	vpmaxsb	%ymm4, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpermb	%ymm30, %ymm8, %ymm1
	vmovdqa	%ymm1, 3904(%rsp)
	vpaddb	2144(%rsp), %ymm1, %ymm1
	vpermb	%ymm10, %ymm8, %ymm4
	vmovdqa	%ymm4, 3872(%rsp)
	vpaddb	2048(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm1, %ymm1
	vpermb	%ymm30, %ymm5, %ymm4
	vmovdqa	%ymm4, 3840(%rsp)
	vpaddb	2112(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpermb	%ymm10, %ymm5, %ymm1
	vmovdqa	%ymm1, 3808(%rsp)
	vpaddb	2016(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpxor	%xmm1, %xmm1, %xmm1
	vpcmpnltb	%ymm1, %ymm0, %k1
	vextracti128	$1, %ymm0, %xmm1
	vpmovsxbd	%xmm1, %zmm1
	kshiftrd	$16, %k1, %k2
	vpbroadcastd	.LCPI2_17(%rip), %zmm2
	vmovdqa64	%zmm2, %zmm4
	vpbroadcastd	.LCPI2_16(%rip), %zmm5
	vpaddd	%zmm5, %zmm1, %zmm4 {%k2}
	vpmovsxbd	%xmm0, %zmm0
	vmovdqa64	%zmm2, %zmm1
	vpaddd	%zmm5, %zmm0, %zmm1 {%k1}
	vmovdqa64	1152(%rsp), %zmm17
	vpsrld	$23, %zmm17, %zmm0
	vpbroadcastd	.LCPI2_18(%rip), %zmm2
	vpandd	%zmm2, %zmm0, %zmm0
	vpbroadcastd	.LCPI2_19(%rip), %zmm5
	vpaddd	%zmm5, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm4, %zmm0
	vmovdqa64	2816(%rsp), %zmm12
	vpsrld	$23, %zmm12, %zmm4
	vpandd	%zmm2, %zmm4, %zmm4
	vpaddd	%zmm5, %zmm4, %zmm4
	vpmaxsd	%zmm4, %zmm1, %zmm1
	vpslld	$23, %zmm0, %zmm3
	vmovdqa64	%zmm3, 10752(%rsp)
	vpslld	$23, %zmm1, %zmm2
	vmovdqa64	%zmm2, 10688(%rsp)
	vmovaps	%zmm13, 11008(%rsp)
	vmulps	6720(%rsp), %zmm13, %zmm0
	vpbroadcastd	.LCPI2_20(%rip), %zmm6
	vpsubd	%zmm3, %zmm6, %zmm1
	vmulps	%zmm1, %zmm0, %zmm4
	vmulps	6528(%rsp), %zmm13, %zmm5
	vpsubd	%zmm2, %zmm6, %zmm0
	vmulps	%zmm0, %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vcvttps2dq	%zmm4, %zmm4
	vmovaps	%zmm20, %zmm7
	vmovaps	%zmm20, 10944(%rsp)
	vmulps	6336(%rsp), %zmm20, %zmm6
	vmulps	%zmm1, %zmm6, %zmm6
	vmovaps	9664(%rsp), %zmm20
	vmulps	%zmm7, %zmm20, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm7, %zmm5, %zmm5
	vpaddd	%zmm6, %zmm4, %zmm4
	vmovaps	%zmm14, 10880(%rsp)
	vmulps	6464(%rsp), %zmm14, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	%zmm21, %zmm8
	vmovaps	%zmm21, 11072(%rsp)
	vmulps	6208(%rsp), %zmm21, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmulps	6656(%rsp), %zmm14, %zmm6
	vmulps	%zmm1, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	9792(%rsp), %zmm21
	vmulps	%zmm8, %zmm21, %zmm7
	vmulps	%zmm1, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmovaps	%zmm16, 11200(%rsp)
	vmulps	6400(%rsp), %zmm16, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	%zmm22, 11136(%rsp)
	vmulps	6144(%rsp), %zmm22, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vmovaps	9920(%rsp), %zmm13
	vmulps	%zmm16, %zmm13, %zmm7
	vmulps	%zmm1, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vmovaps	9728(%rsp), %zmm16
	vmulps	%zmm22, %zmm16, %zmm8
	vmulps	%zmm1, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	%zmm15, 11392(%rsp)
	vmulps	6592(%rsp), %zmm15, %zmm8
	vmulps	%zmm1, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vpaddd	%zmm7, %zmm4, %zmm4
	vmovaps	9856(%rsp), %zmm22
	vmulps	%zmm15, %zmm22, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmovaps	%zmm19, 11264(%rsp)
	vmulps	6272(%rsp), %zmm19, %zmm6
	vmulps	%zmm1, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	%zmm9, 11328(%rsp)
	vmulps	6080(%rsp), %zmm9, %zmm7
	vmulps	%zmm1, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vmovaps	9600(%rsp), %zmm14
	vmulps	%zmm19, %zmm14, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vmovaps	9472(%rsp), %zmm15
	vmulps	%zmm9, %zmm15, %zmm8
	vmulps	%zmm0, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	%zmm18, 2880(%rsp)
	vmulps	5696(%rsp), %zmm18, %zmm8
	vmulps	%zmm1, %zmm8, %zmm8
	vmovaps	9344(%rsp), %zmm19
	vmulps	%zmm18, %zmm19, %zmm9
	vmulps	%zmm0, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm9, %zmm7, %zmm7
	vpaddd	%zmm8, %zmm6, %zmm6
	vmovaps	%zmm24, 11584(%rsp)
	vmulps	6016(%rsp), %zmm24, %zmm8
	vmulps	%zmm1, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmulps	5888(%rsp), %zmm24, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm7, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmovaps	%zmm25, 11712(%rsp)
	vmulps	5504(%rsp), %zmm25, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm24
	vmovdqa64	%zmm24, 9984(%rsp)
	vmulps	5632(%rsp), %zmm25, %zmm5
	vmulps	%zmm1, %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm5, %zmm4, %zmm25
	vmovdqa64	%zmm25, 10112(%rsp)
	vmovaps	%zmm26, 11648(%rsp)
	vmulps	5824(%rsp), %zmm26, %zmm4
	vmulps	%zmm0, %zmm4, %zmm4
	vmovaps	9536(%rsp), %zmm9
	vmulps	%zmm26, %zmm9, %zmm5
	vmulps	%zmm1, %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vcvttps2dq	%zmm4, %zmm4
	vmovaps	9408(%rsp), %zmm8
	vmovaps	%zmm27, 11520(%rsp)
	vmulps	%zmm27, %zmm8, %zmm6
	vmulps	%zmm1, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmulps	5440(%rsp), %zmm27, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmovaps	2624(%rsp), %zmm2
	vmulps	5952(%rsp), %zmm2, %zmm6
	vmulps	%zmm1, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	%zmm28, 11456(%rsp)
	vmulps	5568(%rsp), %zmm28, %zmm7
	vmulps	%zmm1, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmulps	5760(%rsp), %zmm2, %zmm6
	vmulps	%zmm0, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmulps	5376(%rsp), %zmm28, %zmm7
	vmulps	%zmm0, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmulps	%zmm1, %zmm17, %zmm6
	vmulps	%zmm0, %zmm12, %zmm0
	vcvttps2dq	%zmm0, %zmm0
	vpaddd	%zmm0, %zmm4, %zmm7
	vcvttps2dq	%zmm6, %zmm0
	vpaddd	%zmm0, %zmm5, %zmm1
	vmovdqa64	%zmm1, 10048(%rsp)
	vpsrad	$12, %zmm25, %zmm0
	vpsrad	$12, %zmm1, %zmm5
	vpaddd	%zmm5, %zmm0, %zmm0
	vmovdqa64	%zmm0, 10176(%rsp)
	vpsrad	$12, %zmm24, %zmm0
	vpsrad	$12, %zmm7, %zmm5
	vpaddd	%zmm5, %zmm0, %zmm0
	vmovdqa64	%zmm0, 10240(%rsp)
	vpbroadcastd	.LCPI2_26(%rip), %ymm1
	vmovdqa	1088(%rsp), %ymm12
	vpermb	%ymm12, %ymm1, %ymm0
	vmovdqa	%ymm0, 1152(%rsp)
	vpaddb	2464(%rsp), %ymm0, %ymm0
	vpbroadcastd	.LCPI2_27(%rip), %ymm3
	vpermb	%ymm12, %ymm3, %ymm4
	vmovdqa	%ymm4, 2816(%rsp)
	vpaddb	2432(%rsp), %ymm4, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm31, %ymm1, %ymm2
	vmovdqa	%ymm2, 3776(%rsp)
	vpaddb	2336(%rsp), %ymm2, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm31, %ymm3, %ymm2
	vmovdqa	%ymm2, 3744(%rsp)
	vpaddb	2304(%rsp), %ymm2, %ymm5
	vpbroadcastd	.LCPI2_28(%rip), %ymm2
	vpermb	%ymm12, %ymm2, %ymm4
	vmovdqa	%ymm4, 3712(%rsp)
	vpaddb	2400(%rsp), %ymm4, %ymm6
	vpmaxsb	%ymm6, %ymm5, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpbroadcastd	.LCPI2_29(%rip), %ymm4
	vpermb	%ymm12, %ymm4, %ymm6
	vmovdqa	%ymm6, 3648(%rsp)
	vpermb	%ymm31, %ymm2, %ymm5
	vmovdqa	%ymm5, 3680(%rsp)
	vpaddb	2272(%rsp), %ymm5, %ymm5
	vpaddb	2368(%rsp), %ymm6, %ymm6
	vpmaxsb	%ymm6, %ymm5, %ymm5
	vpermb	%ymm31, %ymm4, %ymm6
	vmovdqa	%ymm6, 3616(%rsp)
	vpaddb	2240(%rsp), %ymm6, %ymm6
	vpmaxsb	%ymm6, %ymm5, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm30, %ymm1, %ymm5
	vmovdqa	%ymm5, 3584(%rsp)
	vpaddb	2208(%rsp), %ymm5, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm10, %ymm1, %ymm1
	vmovdqa	%ymm1, 3552(%rsp)
	vpaddb	2080(%rsp), %ymm1, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm30, %ymm3, %ymm1
	vmovdqa	%ymm1, 3520(%rsp)
	vpaddb	2176(%rsp), %ymm1, %ymm5
	vpermb	%ymm10, %ymm3, %ymm1
	vmovdqa	%ymm1, 3488(%rsp)
	vpaddb	%ymm1, %ymm23, %ymm6
	vpmaxsb	%ymm6, %ymm5, %ymm5
	vpmaxsb	%ymm5, %ymm0, %ymm0
	vpermb	%ymm30, %ymm2, %ymm1
	vmovdqa	%ymm1, 3456(%rsp)
	vpaddb	2144(%rsp), %ymm1, %ymm5
	vpermb	%ymm10, %ymm2, %ymm1
	vmovdqa	%ymm1, 3424(%rsp)
	vpaddb	2048(%rsp), %ymm1, %ymm26
	vpmaxsb	%ymm26, %ymm5, %ymm26
	vpermb	%ymm30, %ymm4, %ymm5
	vpaddb	2112(%rsp), %ymm5, %ymm27
	vpmaxsb	%ymm27, %ymm26, %ymm26
	vpmaxsb	%ymm26, %ymm0, %ymm0
	vpermb	%ymm10, %ymm4, %ymm3
	vpaddb	2016(%rsp), %ymm3, %ymm26
	vpmaxsb	%ymm26, %ymm0, %ymm0
	vpxor	%xmm1, %xmm1, %xmm1
	vpcmpnltb	%ymm1, %ymm0, %k1
	vextracti32x4	$1, %ymm0, %xmm26
	vpmovsxbd	%xmm26, %zmm26
	kshiftrd	$16, %k1, %k2
	vpbroadcastd	.LCPI2_17(%rip), %zmm2
	vmovdqa64	%zmm2, %zmm27
	vpbroadcastd	.LCPI2_16(%rip), %zmm1
	vpaddd	%zmm1, %zmm26, %zmm27 {%k2}
	vpmovsxbd	%xmm0, %zmm0
	vmovdqa64	%zmm2, %zmm26
	vpaddd	%zmm1, %zmm0, %zmm26 {%k1}
	vmovdqa64	1408(%rsp), %zmm4
	vpsrld	$23, %zmm4, %zmm0
	vpbroadcastd	.LCPI2_18(%rip), %zmm2
	vpandd	%zmm2, %zmm0, %zmm0
	vpbroadcastd	.LCPI2_19(%rip), %zmm1
	vpaddd	%zmm1, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm27, %zmm0
	vmovdqa64	1344(%rsp), %zmm10
	vpsrld	$23, %zmm10, %zmm27
	vpandd	%zmm2, %zmm27, %zmm27
	vpaddd	%zmm1, %zmm27, %zmm27
	vpmaxsd	%zmm27, %zmm26, %zmm27
	vpslld	$23, %zmm0, %zmm26
	vpslld	$23, %zmm27, %zmm27
	vmovaps	10816(%rsp), %zmm18
	vmulps	6720(%rsp), %zmm18, %zmm0
	vpbroadcastd	.LCPI2_20(%rip), %zmm6
	vpsubd	%zmm26, %zmm6, %zmm30
	vmulps	%zmm30, %zmm0, %zmm2
	vmulps	6528(%rsp), %zmm18, %zmm1
	vpsubd	%zmm27, %zmm6, %zmm0
	vmulps	%zmm0, %zmm1, %zmm1
	vcvttps2dq	%zmm1, %zmm1
	vcvttps2dq	%zmm2, %zmm2
	vmovaps	10496(%rsp), %zmm6
	vmulps	%zmm6, %zmm20, %zmm31
	vmulps	%zmm0, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vpaddd	%zmm31, %zmm1, %zmm1
	vmulps	6336(%rsp), %zmm6, %zmm31
	vmulps	%zmm30, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vpaddd	%zmm31, %zmm2, %zmm2
	vmovaps	2496(%rsp), %zmm17
	vmulps	6464(%rsp), %zmm17, %zmm31
	vmulps	%zmm0, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vmovaps	10560(%rsp), %zmm20
	vmulps	6208(%rsp), %zmm20, %zmm23
	vmulps	%zmm0, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vpaddd	%zmm23, %zmm31, %zmm23
	vpaddd	%zmm23, %zmm1, %zmm1
	vmulps	6656(%rsp), %zmm17, %zmm23
	vmulps	%zmm30, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vmulps	%zmm20, %zmm21, %zmm31
	vmulps	%zmm30, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vpaddd	%zmm31, %zmm23, %zmm23
	vpaddd	%zmm23, %zmm2, %zmm2
	vmovaps	6912(%rsp), %zmm12
	vmulps	6400(%rsp), %zmm12, %zmm23
	vmulps	%zmm0, %zmm23, %zmm23
	vmulps	%zmm12, %zmm13, %zmm31
	vmulps	%zmm30, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vcvttps2dq	%zmm23, %zmm23
	vmovaps	10624(%rsp), %zmm17
	vmulps	%zmm17, %zmm16, %zmm24
	vmulps	%zmm30, %zmm24, %zmm24
	vmulps	6144(%rsp), %zmm17, %zmm21
	vmulps	%zmm0, %zmm21, %zmm21
	vcvttps2dq	%zmm21, %zmm21
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm21, %zmm23, %zmm21
	vpaddd	%zmm24, %zmm31, %zmm23
	vmovaps	3072(%rsp), %zmm16
	vmulps	6592(%rsp), %zmm16, %zmm24
	vmulps	%zmm30, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm24, %zmm23, %zmm23
	vpaddd	%zmm23, %zmm2, %zmm2
	vmulps	%zmm16, %zmm22, %zmm23
	vmulps	%zmm0, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vpaddd	%zmm23, %zmm21, %zmm21
	vpaddd	%zmm21, %zmm1, %zmm1
	vmovaps	2688(%rsp), %zmm12
	vmulps	6272(%rsp), %zmm12, %zmm21
	vmulps	%zmm30, %zmm21, %zmm21
	vmulps	%zmm12, %zmm14, %zmm23
	vmulps	%zmm0, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vcvttps2dq	%zmm21, %zmm21
	vmovaps	2560(%rsp), %zmm12
	vmulps	%zmm12, %zmm15, %zmm24
	vmulps	%zmm0, %zmm24, %zmm24
	vmulps	6080(%rsp), %zmm12, %zmm31
	vmulps	%zmm30, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm31, %zmm21, %zmm21
	vpaddd	%zmm24, %zmm23, %zmm23
	vmovaps	10304(%rsp), %zmm15
	vmulps	%zmm15, %zmm19, %zmm24
	vmulps	%zmm0, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm24, %zmm23, %zmm23
	vmulps	5696(%rsp), %zmm15, %zmm24
	vmulps	%zmm30, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm24, %zmm21, %zmm21
	vmovaps	6848(%rsp), %zmm12
	vmulps	6016(%rsp), %zmm12, %zmm24
	vmulps	%zmm30, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm24, %zmm21, %zmm21
	vpaddd	%zmm21, %zmm2, %zmm2
	vmulps	5888(%rsp), %zmm12, %zmm21
	vmulps	%zmm0, %zmm21, %zmm21
	vcvttps2dq	%zmm21, %zmm21
	vpaddd	%zmm21, %zmm23, %zmm21
	vpaddd	%zmm21, %zmm1, %zmm1
	vmovaps	10368(%rsp), %zmm25
	vmulps	5504(%rsp), %zmm25, %zmm21
	vmulps	%zmm0, %zmm21, %zmm21
	vcvttps2dq	%zmm21, %zmm21
	vpaddd	%zmm21, %zmm1, %zmm1
	vmulps	5632(%rsp), %zmm25, %zmm21
	vmulps	%zmm30, %zmm21, %zmm21
	vcvttps2dq	%zmm21, %zmm21
	vpaddd	%zmm21, %zmm2, %zmm2
	vmovaps	6784(%rsp), %zmm12
	vmulps	%zmm12, %zmm9, %zmm21
	vmulps	%zmm30, %zmm21, %zmm21
	vcvttps2dq	%zmm21, %zmm21
	vmovaps	10432(%rsp), %zmm28
	vmulps	%zmm28, %zmm8, %zmm23
	vmulps	%zmm30, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vpaddd	%zmm23, %zmm21, %zmm21
	vmulps	5824(%rsp), %zmm12, %zmm23
	vmulps	%zmm0, %zmm23, %zmm23
	vcvttps2dq	%zmm23, %zmm23
	vmulps	5440(%rsp), %zmm28, %zmm24
	vmulps	%zmm0, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm24, %zmm23, %zmm23
	vmovaps	%zmm29, 3136(%rsp)
	vmulps	5952(%rsp), %zmm29, %zmm24
	vmulps	%zmm30, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vmulps	5568(%rsp), %zmm11, %zmm31
	vmulps	%zmm30, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vpaddd	%zmm31, %zmm24, %zmm24
	vpaddd	%zmm24, %zmm21, %zmm21
	vmulps	5760(%rsp), %zmm29, %zmm24
	vmulps	%zmm0, %zmm24, %zmm24
	vcvttps2dq	%zmm24, %zmm24
	vmulps	5376(%rsp), %zmm11, %zmm31
	vmulps	%zmm0, %zmm31, %zmm31
	vcvttps2dq	%zmm31, %zmm31
	vpaddd	%zmm31, %zmm24, %zmm24
	vpaddd	%zmm24, %zmm23, %zmm23
	vmulps	%zmm30, %zmm4, %zmm24
	vmulps	%zmm0, %zmm10, %zmm0
	vcvttps2dq	%zmm0, %zmm0
	vcvttps2dq	%zmm24, %zmm24
	vpaddd	%zmm0, %zmm23, %zmm0
	vpaddd	%zmm24, %zmm21, %zmm21
	vpsrad	$12, %zmm2, %zmm23
	vpsrad	$12, %zmm21, %zmm24
	vpaddd	%zmm24, %zmm23, %zmm23
	vpsrad	$12, %zmm1, %zmm24
	vpsrad	$12, %zmm0, %zmm30
	vpaddd	%zmm30, %zmm24, %zmm24
	vpbroadcastd	.LCPI2_33(%rip), %zmm14
	vpandd	%zmm14, %zmm1, %zmm1
	vpandd	%zmm14, %zmm0, %zmm0
	vpaddd	%zmm0, %zmm1, %zmm0
	vpandd	%zmm14, %zmm2, %zmm1
	vpandd	%zmm14, %zmm21, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvtdq2ps	%zmm23, %zmm2
	vcvtdq2ps	%zmm1, %zmm1
	vbroadcastss	.LCPI2_24(%rip), %zmm9
	vmulps	%zmm9, %zmm2, %zmm2
	vaddps	%zmm1, %zmm2, %zmm21
	vsubps	%zmm21, %zmm2, %zmm2
	vaddps	%zmm1, %zmm2, %zmm1
	vcvtdq2ps	%zmm24, %zmm2
	vmulps	%zmm9, %zmm2, %zmm2
	vcvtdq2ps	%zmm0, %zmm0
	vaddps	%zmm0, %zmm2, %zmm23
	vsubps	%zmm23, %zmm2, %zmm2
	vaddps	%zmm0, %zmm2, %zmm0
	vmulps	%zmm21, %zmm1, %zmm1
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpltps	%zmm2, %zmm1, %k0
	vmulps	%zmm23, %zmm0, %zmm0
	vcmpltps	%zmm2, %zmm0, %k1
	vpmovm2d	%k0, %zmm0
	vpaddd	%zmm0, %zmm21, %zmm0
	vpmovm2d	%k1, %zmm1
	vpaddd	%zmm1, %zmm23, %zmm1
	vpbroadcastd	.LCPI2_34(%rip), %zmm8
	vpaddd	%zmm8, %zmm26, %zmm2
	vmulps	%zmm2, %zmm0, %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vpaddd	%zmm8, %zmm27, %zmm0
	vmulps	%zmm0, %zmm1, %zmm27
	vpandd	9984(%rsp), %zmm14, %zmm0
	vpandd	%zmm14, %zmm7, %zmm1
	vpaddd	%zmm1, %zmm0, %zmm0
	vpandd	10112(%rsp), %zmm14, %zmm1
	vpandd	10048(%rsp), %zmm14, %zmm2
	vpaddd	%zmm2, %zmm1, %zmm1
	vcvtdq2ps	10176(%rsp), %zmm2
	vmulps	%zmm9, %zmm2, %zmm2
	vcvtdq2ps	%zmm1, %zmm1
	vaddps	%zmm1, %zmm2, %zmm4
	vsubps	%zmm4, %zmm2, %zmm2
	vaddps	%zmm1, %zmm2, %zmm1
	vcvtdq2ps	10240(%rsp), %zmm2
	vcvtdq2ps	%zmm0, %zmm0
	vmulps	%zmm9, %zmm2, %zmm2
	vaddps	%zmm0, %zmm2, %zmm7
	vsubps	%zmm7, %zmm2, %zmm2
	vaddps	%zmm0, %zmm2, %zmm0
	vmulps	%zmm4, %zmm1, %zmm1
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpltps	%zmm2, %zmm1, %k0
	vmulps	%zmm7, %zmm0, %zmm0
	vcmpltps	%zmm2, %zmm0, %k1
	vpmovm2d	%k0, %zmm0
	vpaddd	%zmm0, %zmm4, %zmm0
	vpmovm2d	%k1, %zmm1
	vpaddd	%zmm1, %zmm7, %zmm1
	vpaddd	10752(%rsp), %zmm8, %zmm2
	vmulps	%zmm2, %zmm0, %zmm30
	vpaddd	10688(%rsp), %zmm8, %zmm0
	vmulps	%zmm0, %zmm1, %zmm31
	vmovdqa	1152(%rsp), %ymm0
	vpaddb	1984(%rsp), %ymm0, %ymm0
	vmovdqa	2816(%rsp), %ymm1
	vpaddb	1952(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3776(%rsp), %ymm1
	vpaddb	1856(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3744(%rsp), %ymm1
	vpaddb	1824(%rsp), %ymm1, %ymm1
	vmovdqa	3712(%rsp), %ymm2
	vpaddb	1920(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3680(%rsp), %ymm1
	vpaddb	1792(%rsp), %ymm1, %ymm1
	vmovdqa	3648(%rsp), %ymm2
	vpaddb	1888(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vmovdqa	3616(%rsp), %ymm2
	vpaddb	1760(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3584(%rsp), %ymm1
	vpaddb	1728(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3552(%rsp), %ymm1
	vpaddb	1696(%rsp), %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3520(%rsp), %ymm1
	vpaddb	1664(%rsp), %ymm1, %ymm1
	vmovdqa	3488(%rsp), %ymm2
	vpaddb	1632(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vmovdqa	3456(%rsp), %ymm1
	vpaddb	1600(%rsp), %ymm1, %ymm1
	vmovdqa	3424(%rsp), %ymm2
	vpaddb	1568(%rsp), %ymm2, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpaddb	1536(%rsp), %ymm5, %ymm2
	vpmaxsb	%ymm2, %ymm1, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vpaddb	1504(%rsp), %ymm3, %ymm1
	vpmaxsb	%ymm1, %ymm0, %ymm0
	vextracti128	$1, %ymm0, %xmm1
	vpmovsxbd	%xmm1, %zmm1
	vpxor	%xmm2, %xmm2, %xmm2
	vpcmpnltb	%ymm2, %ymm0, %k1
	kshiftrd	$16, %k1, %k2
	vpbroadcastd	.LCPI2_17(%rip), %zmm4
	vmovdqa64	%zmm4, %zmm2
	vpbroadcastd	.LCPI2_16(%rip), %zmm3
	vpaddd	%zmm3, %zmm1, %zmm2 {%k2}
	vpmovsxbd	%xmm0, %zmm0
	vmovdqa64	%zmm4, %zmm1
	vpaddd	%zmm3, %zmm0, %zmm1 {%k1}
	vmovdqa64	2752(%rsp), %zmm12
	vpsrld	$23, %zmm12, %zmm0
	vpbroadcastd	.LCPI2_18(%rip), %zmm4
	vpandd	%zmm4, %zmm0, %zmm0
	vpbroadcastd	.LCPI2_19(%rip), %zmm3
	vpaddd	%zmm3, %zmm0, %zmm0
	vpmaxsd	%zmm0, %zmm2, %zmm0
	vmovdqa64	1280(%rsp), %zmm13
	vpsrld	$23, %zmm13, %zmm2
	vpandd	%zmm4, %zmm2, %zmm2
	vpaddd	%zmm3, %zmm2, %zmm2
	vpmaxsd	%zmm2, %zmm1, %zmm1
	vmulps	5120(%rsp), %zmm18, %zmm4
	vmulps	5312(%rsp), %zmm18, %zmm3
	vmulps	4736(%rsp), %zmm6, %zmm5
	vmulps	4928(%rsp), %zmm6, %zmm6
	vpslld	$23, %zmm0, %zmm10
	vpslld	$23, %zmm1, %zmm1
	vpbroadcastd	.LCPI2_20(%rip), %zmm0
	vpsubd	%zmm10, %zmm0, %zmm2
	vmulps	%zmm2, %zmm3, %zmm7
	vpsubd	%zmm1, %zmm0, %zmm3
	vmulps	%zmm3, %zmm4, %zmm4
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm7, %zmm7
	vmulps	%zmm2, %zmm6, %zmm6
	vmulps	%zmm3, %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm5, %zmm4, %zmm4
	vpaddd	%zmm6, %zmm7, %zmm5
	vmovaps	9216(%rsp), %zmm22
	vmovaps	2496(%rsp), %zmm0
	vmulps	%zmm0, %zmm22, %zmm6
	vmulps	%zmm3, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmulps	4672(%rsp), %zmm20, %zmm7
	vmulps	%zmm3, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmulps	5248(%rsp), %zmm0, %zmm6
	vmulps	4864(%rsp), %zmm20, %zmm7
	vmulps	%zmm2, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmulps	%zmm2, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmovaps	6912(%rsp), %zmm0
	vmulps	5056(%rsp), %zmm0, %zmm6
	vmulps	%zmm3, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmulps	4608(%rsp), %zmm17, %zmm7
	vmulps	%zmm3, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vmovaps	9280(%rsp), %zmm18
	vmulps	%zmm0, %zmm18, %zmm7
	vmovaps	9152(%rsp), %zmm26
	vmulps	%zmm17, %zmm26, %zmm8
	vmulps	%zmm2, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vmulps	%zmm2, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmulps	5184(%rsp), %zmm16, %zmm8
	vmulps	%zmm2, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vpaddd	%zmm7, %zmm5, %zmm5
	vmulps	4992(%rsp), %zmm16, %zmm7
	vmulps	%zmm3, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmovaps	2688(%rsp), %zmm0
	vmulps	4800(%rsp), %zmm0, %zmm6
	vmulps	%zmm2, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	9024(%rsp), %zmm29
	vmovaps	2560(%rsp), %zmm8
	vmulps	%zmm8, %zmm29, %zmm7
	vmulps	%zmm2, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vmovaps	9088(%rsp), %zmm16
	vmulps	%zmm0, %zmm16, %zmm7
	vmovaps	8832(%rsp), %zmm19
	vmulps	%zmm8, %zmm19, %zmm8
	vmulps	%zmm3, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vmulps	%zmm3, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmulps	4352(%rsp), %zmm15, %zmm8
	vmulps	4416(%rsp), %zmm15, %zmm9
	vmulps	%zmm2, %zmm9, %zmm9
	vmulps	%zmm3, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm8, %zmm7, %zmm7
	vpaddd	%zmm9, %zmm6, %zmm6
	vmovaps	6848(%rsp), %zmm0
	vmulps	4544(%rsp), %zmm0, %zmm8
	vmulps	%zmm2, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmulps	4480(%rsp), %zmm0, %zmm6
	vmulps	%zmm3, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm7, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmulps	4288(%rsp), %zmm25, %zmm6
	vmulps	%zmm3, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm4, %zmm4
	vmovaps	8640(%rsp), %zmm23
	vmulps	%zmm25, %zmm23, %zmm6
	vmulps	%zmm2, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vpaddd	%zmm6, %zmm5, %zmm5
	vmovaps	8960(%rsp), %zmm24
	vmovaps	6784(%rsp), %zmm0
	vmulps	%zmm0, %zmm24, %zmm6
	vmulps	%zmm2, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmovaps	8576(%rsp), %zmm25
	vmulps	%zmm28, %zmm25, %zmm7
	vmulps	%zmm2, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vmovaps	8768(%rsp), %zmm15
	vmulps	%zmm0, %zmm15, %zmm7
	vmovaps	8448(%rsp), %zmm17
	vmulps	%zmm28, %zmm17, %zmm8
	vmulps	%zmm3, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vmulps	%zmm3, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	8896(%rsp), %zmm21
	vmovaps	3136(%rsp), %zmm0
	vmulps	%zmm0, %zmm21, %zmm8
	vmulps	%zmm2, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vmovaps	8512(%rsp), %zmm20
	vmulps	%zmm11, %zmm20, %zmm9
	vmulps	%zmm2, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vpaddd	%zmm8, %zmm6, %zmm6
	vmovaps	8704(%rsp), %zmm28
	vmulps	%zmm0, %zmm28, %zmm8
	vmulps	4224(%rsp), %zmm11, %zmm9
	vmulps	%zmm3, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vmulps	%zmm3, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmulps	%zmm2, %zmm12, %zmm2
	vmulps	%zmm3, %zmm13, %zmm3
	vcvttps2dq	%zmm3, %zmm3
	vpaddd	%zmm3, %zmm7, %zmm3
	vcvttps2dq	%zmm2, %zmm2
	vpaddd	%zmm2, %zmm6, %zmm2
	vpsrad	$12, %zmm5, %zmm6
	vpsrad	$12, %zmm2, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpsrad	$12, %zmm4, %zmm7
	vpsrad	$12, %zmm3, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vpandd	%zmm14, %zmm4, %zmm4
	vpandd	%zmm14, %zmm3, %zmm3
	vpaddd	%zmm3, %zmm4, %zmm3
	vpandd	%zmm14, %zmm5, %zmm4
	vpandd	%zmm14, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm4, %zmm2
	vcvtdq2ps	%zmm6, %zmm4
	vbroadcastss	.LCPI2_24(%rip), %zmm0
	vmulps	%zmm0, %zmm4, %zmm4
	vcvtdq2ps	%zmm2, %zmm2
	vaddps	%zmm2, %zmm4, %zmm5
	vsubps	%zmm5, %zmm4, %zmm4
	vaddps	%zmm2, %zmm4, %zmm2
	vcvtdq2ps	%zmm7, %zmm4
	vmulps	%zmm0, %zmm4, %zmm4
	vcvtdq2ps	%zmm3, %zmm3
	vaddps	%zmm3, %zmm4, %zmm6
	vsubps	%zmm6, %zmm4, %zmm4
	vaddps	%zmm3, %zmm4, %zmm3
	vmulps	%zmm5, %zmm2, %zmm2
	vxorps	%xmm4, %xmm4, %xmm4
	vcmpltps	%zmm4, %zmm2, %k0
	vmulps	%zmm6, %zmm3, %zmm2
	vcmpltps	%zmm4, %zmm2, %k1
	vpmovm2d	%k0, %zmm2
	vpaddd	%zmm2, %zmm5, %zmm2
	vpmovm2d	%k1, %zmm3
	vpaddd	%zmm3, %zmm6, %zmm3
	vpbroadcastd	.LCPI2_34(%rip), %zmm4
	vpaddd	%zmm4, %zmm10, %zmm0
	vmulps	%zmm0, %zmm2, %zmm0
	vpaddd	%zmm4, %zmm1, %zmm1
	vmulps	%zmm1, %zmm3, %zmm1
	vmovdqa	1984(%rsp), %ymm2
	vpaddb	4192(%rsp), %ymm2, %ymm2
	vmovdqa	1952(%rsp), %ymm3
	vpaddb	4064(%rsp), %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1856(%rsp), %ymm3
	vpaddb	4160(%rsp), %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1824(%rsp), %ymm3
	vpaddb	4128(%rsp), %ymm3, %ymm3
	vmovdqa	1920(%rsp), %ymm4
	vpaddb	4032(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1792(%rsp), %ymm3
	vpaddb	4096(%rsp), %ymm3, %ymm3
	vmovdqa	1888(%rsp), %ymm4
	vpaddb	4000(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vmovdqa	1760(%rsp), %ymm4
	vpaddb	3968(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1728(%rsp), %ymm3
	vpaddb	3936(%rsp), %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1696(%rsp), %ymm3
	vpaddb	3008(%rsp), %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1664(%rsp), %ymm3
	vpaddb	2944(%rsp), %ymm3, %ymm3
	vmovdqa	1632(%rsp), %ymm4
	vpaddb	1248(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1600(%rsp), %ymm3
	vpaddb	3904(%rsp), %ymm3, %ymm3
	vmovdqa	1568(%rsp), %ymm4
	vpaddb	3872(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vmovdqa	1536(%rsp), %ymm4
	vpaddb	3840(%rsp), %ymm4, %ymm4
	vpmaxsb	%ymm4, %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vmovdqa	1504(%rsp), %ymm3
	vpaddb	3808(%rsp), %ymm3, %ymm3
	vpmaxsb	%ymm3, %ymm2, %ymm2
	vpmovsxbd	%xmm2, %zmm3
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbd	%xmm4, %zmm4
	vpxor	%xmm5, %xmm5, %xmm5
	vpcmpnltb	%ymm5, %ymm2, %k1
	kshiftrd	$16, %k1, %k2
	vpbroadcastd	.LCPI2_17(%rip), %zmm6
	vmovdqa64	%zmm6, %zmm2
	vpbroadcastd	.LCPI2_16(%rip), %zmm5
	vpaddd	%zmm5, %zmm4, %zmm2 {%k2}
	vmovdqa64	%zmm6, %zmm4
	vpaddd	%zmm5, %zmm3, %zmm4 {%k1}
	vmovdqa64	8064(%rsp), %zmm12
	vpsrld	$23, %zmm12, %zmm3
	vmovdqa64	7808(%rsp), %zmm13
	vpsrld	$23, %zmm13, %zmm5
	vpbroadcastd	.LCPI2_18(%rip), %zmm6
	vpandd	%zmm6, %zmm5, %zmm5
	vpandd	%zmm6, %zmm3, %zmm3
	vpbroadcastd	.LCPI2_19(%rip), %zmm6
	vpaddd	%zmm6, %zmm3, %zmm3
	vpmaxsd	%zmm3, %zmm2, %zmm2
	vpaddd	%zmm6, %zmm5, %zmm3
	vpmaxsd	%zmm3, %zmm4, %zmm3
	vmovaps	11008(%rsp), %zmm4
	vmulps	5120(%rsp), %zmm4, %zmm5
	vmulps	5312(%rsp), %zmm4, %zmm6
	vmovaps	10944(%rsp), %zmm4
	vmulps	4736(%rsp), %zmm4, %zmm7
	vmulps	4928(%rsp), %zmm4, %zmm8
	vmovaps	10880(%rsp), %zmm11
	vmulps	%zmm11, %zmm22, %zmm9
	vpslld	$23, %zmm3, %zmm3
	vpbroadcastd	.LCPI2_20(%rip), %zmm10
	vpsubd	%zmm3, %zmm10, %zmm4
	vmulps	%zmm4, %zmm5, %zmm5
	vcvttps2dq	%zmm5, %zmm5
	vpslld	$23, %zmm2, %zmm2
	vmulps	%zmm4, %zmm7, %zmm7
	vcvttps2dq	%zmm7, %zmm7
	vpaddd	%zmm7, %zmm5, %zmm7
	vpsubd	%zmm2, %zmm10, %zmm5
	vmulps	%zmm5, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm6
	vmulps	%zmm5, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm6, %zmm6
	vmovaps	11072(%rsp), %zmm22
	vmulps	4672(%rsp), %zmm22, %zmm8
	vmulps	%zmm4, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vmulps	%zmm4, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm9, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmulps	5248(%rsp), %zmm11, %zmm8
	vmulps	4864(%rsp), %zmm22, %zmm9
	vmulps	%zmm5, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vmulps	%zmm5, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vmovaps	11200(%rsp), %zmm10
	vmulps	%zmm10, %zmm18, %zmm9
	vmulps	5056(%rsp), %zmm10, %zmm10
	vpaddd	%zmm8, %zmm6, %zmm6
	vmovaps	11136(%rsp), %zmm11
	vmulps	4608(%rsp), %zmm11, %zmm8
	vmulps	%zmm11, %zmm26, %zmm11
	vmulps	%zmm4, %zmm10, %zmm10
	vmulps	%zmm5, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vcvttps2dq	%zmm10, %zmm10
	vmulps	%zmm5, %zmm11, %zmm11
	vmulps	%zmm4, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm8, %zmm10, %zmm8
	vpaddd	%zmm11, %zmm9, %zmm9
	vmovaps	11392(%rsp), %zmm11
	vmulps	5184(%rsp), %zmm11, %zmm10
	vmulps	%zmm5, %zmm10, %zmm10
	vcvttps2dq	%zmm10, %zmm10
	vpaddd	%zmm10, %zmm9, %zmm9
	vpaddd	%zmm9, %zmm6, %zmm6
	vmulps	4992(%rsp), %zmm11, %zmm9
	vmulps	%zmm4, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vmovaps	11264(%rsp), %zmm10
	vmulps	%zmm10, %zmm16, %zmm9
	vmulps	4800(%rsp), %zmm10, %zmm10
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	11328(%rsp), %zmm11
	vmulps	%zmm11, %zmm29, %zmm8
	vmulps	%zmm11, %zmm19, %zmm11
	vmulps	%zmm5, %zmm10, %zmm10
	vmulps	%zmm4, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vcvttps2dq	%zmm10, %zmm10
	vmulps	%zmm4, %zmm11, %zmm11
	vmulps	%zmm5, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm8, %zmm10, %zmm8
	vpaddd	%zmm11, %zmm9, %zmm9
	vmovaps	2880(%rsp), %zmm11
	vmulps	4352(%rsp), %zmm11, %zmm10
	vmulps	%zmm4, %zmm10, %zmm10
	vcvttps2dq	%zmm10, %zmm10
	vpaddd	%zmm10, %zmm9, %zmm9
	vmulps	4416(%rsp), %zmm11, %zmm10
	vmulps	%zmm5, %zmm10, %zmm10
	vcvttps2dq	%zmm10, %zmm10
	vpaddd	%zmm10, %zmm8, %zmm8
	vmovaps	11584(%rsp), %zmm11
	vmulps	4544(%rsp), %zmm11, %zmm10
	vmulps	%zmm5, %zmm10, %zmm10
	vcvttps2dq	%zmm10, %zmm10
	vpaddd	%zmm10, %zmm8, %zmm8
	vpaddd	%zmm8, %zmm6, %zmm6
	vmulps	4480(%rsp), %zmm11, %zmm8
	vmulps	%zmm4, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm9, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	11712(%rsp), %zmm9
	vmulps	4288(%rsp), %zmm9, %zmm8
	vmulps	%zmm9, %zmm23, %zmm9
	vmulps	%zmm4, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vpaddd	%zmm8, %zmm7, %zmm7
	vmovaps	11648(%rsp), %zmm10
	vmulps	%zmm10, %zmm24, %zmm8
	vmulps	%zmm10, %zmm15, %zmm10
	vmulps	%zmm5, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm6, %zmm6
	vmovaps	11520(%rsp), %zmm11
	vmulps	%zmm11, %zmm25, %zmm9
	vmulps	%zmm11, %zmm17, %zmm11
	vmulps	%zmm4, %zmm10, %zmm10
	vmulps	%zmm5, %zmm8, %zmm8
	vcvttps2dq	%zmm8, %zmm8
	vcvttps2dq	%zmm10, %zmm10
	vmulps	%zmm5, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vmovaps	2624(%rsp), %zmm16
	vmulps	%zmm16, %zmm21, %zmm9
	vmulps	%zmm4, %zmm11, %zmm11
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm11, %zmm10, %zmm10
	vmovaps	11456(%rsp), %zmm15
	vmulps	%zmm15, %zmm20, %zmm11
	vmulps	%zmm5, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vmulps	%zmm5, %zmm11, %zmm11
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm11, %zmm9, %zmm9
	vpaddd	%zmm9, %zmm8, %zmm8
	vmulps	%zmm16, %zmm28, %zmm9
	vmulps	%zmm4, %zmm9, %zmm9
	vcvttps2dq	%zmm9, %zmm9
	vmulps	4224(%rsp), %zmm15, %zmm11
	vmulps	%zmm4, %zmm11, %zmm11
	vcvttps2dq	%zmm11, %zmm11
	vpaddd	%zmm11, %zmm9, %zmm9
	vpaddd	%zmm9, %zmm10, %zmm9
	vmulps	%zmm5, %zmm12, %zmm5
	vmulps	%zmm4, %zmm13, %zmm4
	vcvttps2dq	%zmm4, %zmm4
	vcvttps2dq	%zmm5, %zmm5
	vpaddd	%zmm4, %zmm9, %zmm4
	vpaddd	%zmm5, %zmm8, %zmm5
	vpsrad	$12, %zmm6, %zmm8
	vpsrad	$12, %zmm7, %zmm9
	vpsrad	$12, %zmm5, %zmm10
	vpaddd	%zmm10, %zmm8, %zmm8
	vpsrad	$12, %zmm4, %zmm10
	vpaddd	%zmm10, %zmm9, %zmm9
	vcvtdq2ps	%zmm8, %zmm8
	vpandd	%zmm14, %zmm7, %zmm7
	vpandd	%zmm14, %zmm4, %zmm4
	vpaddd	%zmm4, %zmm7, %zmm4
	vcvtdq2ps	%zmm9, %zmm7
	vbroadcastss	.LCPI2_24(%rip), %zmm9
	vmulps	%zmm9, %zmm7, %zmm7
	vmulps	%zmm9, %zmm8, %zmm8
	vpandd	%zmm14, %zmm6, %zmm6
	vpandd	%zmm14, %zmm5, %zmm5
	vpaddd	%zmm5, %zmm6, %zmm5
	vcvtdq2ps	%zmm4, %zmm4
	vcvtdq2ps	%zmm5, %zmm5
	vaddps	%zmm5, %zmm8, %zmm6
	vsubps	%zmm6, %zmm8, %zmm8
	vaddps	%zmm5, %zmm8, %zmm5
	vaddps	%zmm4, %zmm7, %zmm8
	vsubps	%zmm8, %zmm7, %zmm7
	vaddps	%zmm4, %zmm7, %zmm4
	vmulps	%zmm6, %zmm5, %zmm5
	vxorps	%xmm7, %xmm7, %xmm7
	vcmpltps	%zmm7, %zmm5, %k0
	vmulps	%zmm8, %zmm4, %zmm4
	vcmpltps	%zmm7, %zmm4, %k1
	vpmovm2d	%k0, %zmm4
	vpaddd	%zmm4, %zmm6, %zmm4
	vpmovm2d	%k1, %zmm5
	vpaddd	%zmm5, %zmm8, %zmm5
	vpbroadcastd	.LCPI2_34(%rip), %zmm6
	vpaddd	%zmm6, %zmm2, %zmm2
	vmulps	%zmm2, %zmm4, %zmm2
	vpaddd	%zmm6, %zmm3, %zmm3
	vmulps	%zmm3, %zmm5, %zmm3
	vmovdqa64	7552(%rsp), %zmm18
	vmovdqa64	7488(%rsp), %zmm19
	vmovdqa64	7424(%rsp), %zmm20
	vmovdqa64	7360(%rsp), %zmm21
	vmovdqa64	7296(%rsp), %zmm22
	vmovdqa64	7232(%rsp), %zmm23
	vmovdqa64	7168(%rsp), %zmm24
	vmovdqa64	7104(%rsp), %zmm25
	vmovdqa64	7040(%rsp), %zmm28
	vmovdqa64	6976(%rsp), %zmm29
	vmovdqa64	8256(%rsp), %zmm5
	vmovdqa64	8192(%rsp), %zmm6
	vmovdqa64	8128(%rsp), %zmm7
	vmovdqa64	8000(%rsp), %zmm4
	vmovdqa64	7936(%rsp), %zmm8
	vmovdqa64	7872(%rsp), %zmm9
	vmovdqa64	7744(%rsp), %zmm10
	vmovdqa64	7680(%rsp), %zmm11
	vmovdqa64	7616(%rsp), %zmm14
	jmp	.LBB2_8
.LBB2_9:
	movq	1016(%rsp), %rax
	vmovdqa64	%zmm6, 1920(%rax)
	vmovdqa64	%zmm29, 1792(%rax)
	vmovdqa64	%zmm25, 1664(%rax)
	vmovdqa64	%zmm23, 1536(%rax)
	vmovdqa64	%zmm7, 1408(%rax)
	vmovdqa64	%zmm5, 1280(%rax)
	vmovdqa64	%zmm28, 1152(%rax)
	vmovdqa64	%zmm24, 1024(%rax)
	vmovaps	8320(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rax)
	vmovaps	8384(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rax)
	vmovdqa64	%zmm14, 640(%rax)
	vmovdqa64	%zmm11, 512(%rax)
	vmovdqa64	%zmm13, 384(%rax)
	vmovaps	1280(%rsp), %zmm0
	vmovaps	%zmm0, 256(%rax)
	vmovdqa64	%zmm17, 128(%rax)
	vmovaps	1344(%rsp), %zmm0
	vmovaps	%zmm0, (%rax)
	vmovdqa64	%zmm21, 1984(%rax)
	vmovdqa64	%zmm19, 1856(%rax)
	vmovaps	3200(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rax)
	vmovaps	3328(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rax)
	vmovdqa64	%zmm22, 1472(%rax)
	vmovdqa64	%zmm20, 1344(%rax)
	vmovdqa64	%zmm18, 1216(%rax)
	vmovaps	3264(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rax)
	vmovdqa64	%zmm10, 960(%rax)
	vmovdqa64	%zmm9, 832(%rax)
	vmovdqa64	%zmm8, 704(%rax)
	vmovdqa64	%zmm4, 576(%rax)
	vmovdqa64	%zmm12, 448(%rax)
	vmovaps	2752(%rsp), %zmm0
	vmovaps	%zmm0, 320(%rax)
	vmovaps	1152(%rsp), %zmm0
	vmovaps	%zmm0, 192(%rax)
	vmovaps	1408(%rsp), %zmm0
	vmovaps	%zmm0, 64(%rax)
	leaq	-40(%rbp), %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	vzeroupper
	retq
.Lfunc_end2:
	.size	library.5686895f79ff45644da5778c, .Lfunc_end2-library.5686895f79ff45644da5778c

	.p2align	4
	.type	scatter.4.i8.i32.p0.v32i32.v32f32,@function
scatter.4.i8.i32.p0.v32i32.v32f32:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-64, %rsp
	subq	$320, %rsp
	vmovaps	%zmm1, 192(%rsp)
	vmovaps	%zmm0, 128(%rsp)
	vmovaps	%zmm3, 64(%rsp)
	vmovaps	%zmm2, (%rsp)
	movl	$1, %eax
	movl	%edi, %ecx
	.p2align	4
.LBB3_1:
	lzcntl	%edi, %edx
	xorl	$31, %edx
	shlxl	%edx, %eax, %r8d
	btcl	%edx, %ecx
	shll	$2, %edx
	movslq	128(%rsp,%rdx), %r9
	vmovss	(%rsp,%rdx), %xmm0
	vmovss	%xmm0, (%rsi,%r9,4)
	xorl	%edi, %r8d
	movl	%ecx, %edi
	jne	.LBB3_1
	vxorps	%xmm0, %xmm0, %xmm0
	movq	%rbp, %rsp
	popq	%rbp
	retq
.Lfunc_end3:
	.size	scatter.4.i8.i32.p0.v32i32.v32f32, .Lfunc_end3-scatter.4.i8.i32.p0.v32i32.v32f32

	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI4_0:
	.long	0
	.long	1
	.long	2
	.long	3
	.long	4294967292
	.long	4294967293
	.long	4294967294
	.long	4294967295
	.long	1
	.long	0
	.long	3
	.long	2
	.long	4294967293
	.long	4294967292
	.long	4294967295
	.long	4294967294
.LCPI4_1:
	.long	2
	.long	3
	.long	0
	.long	1
	.long	4294967294
	.long	4294967295
	.long	4294967292
	.long	4294967293
	.long	3
	.long	2
	.long	1
	.long	0
	.long	4294967295
	.long	4294967294
	.long	4294967293
	.long	4294967292
.LCPI4_3:
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	128
	.long	128
	.long	128
	.long	128
	.long	128
	.long	128
	.long	128
	.long	128
.LCPI4_4:
	.long	256
	.long	256
	.long	256
	.long	256
	.long	256
	.long	256
	.long	256
	.long	256
	.long	384
	.long	384
	.long	384
	.long	384
	.long	384
	.long	384
	.long	384
	.long	384
.LCPI4_5:
	.long	2
	.long	2
	.long	2
	.long	2
	.long	2
	.long	2
	.long	2
	.long	2
	.long	3
	.long	3
	.long	3
	.long	3
	.long	3
	.long	3
	.long	3
	.long	3
.LCPI4_6:
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	0
	.long	1
	.long	1
	.long	1
	.long	1
	.long	1
	.long	1
	.long	1
	.long	1
.LCPI4_9:
	.short	8
	.short	8
	.short	8
	.short	8
	.short	9
	.short	9
	.short	9
	.short	9
	.short	10
	.short	10
	.short	10
	.short	10
	.short	11
	.short	11
	.short	11
	.short	11
	.short	12
	.short	12
	.short	12
	.short	12
	.short	13
	.short	13
	.short	13
	.short	13
	.short	14
	.short	14
	.short	14
	.short	14
	.short	15
	.short	15
	.short	15
	.short	15
.LCPI4_10:
	.short	16
	.short	16
	.short	16
	.short	16
	.short	17
	.short	17
	.short	17
	.short	17
	.short	18
	.short	18
	.short	18
	.short	18
	.short	19
	.short	19
	.short	19
	.short	19
	.short	20
	.short	20
	.short	20
	.short	20
	.short	21
	.short	21
	.short	21
	.short	21
	.short	22
	.short	22
	.short	22
	.short	22
	.short	23
	.short	23
	.short	23
	.short	23
.LCPI4_11:
	.short	24
	.short	24
	.short	24
	.short	24
	.short	25
	.short	25
	.short	25
	.short	25
	.short	26
	.short	26
	.short	26
	.short	26
	.short	27
	.short	27
	.short	27
	.short	27
	.short	28
	.short	28
	.short	28
	.short	28
	.short	29
	.short	29
	.short	29
	.short	29
	.short	30
	.short	30
	.short	30
	.short	30
	.short	31
	.short	31
	.short	31
	.short	31
.LCPI4_12:
	.long	0
	.long	16
	.long	32
	.long	48
	.long	64
	.long	80
	.long	96
	.long	112
	.long	128
	.long	144
	.long	160
	.long	176
	.long	192
	.long	208
	.long	224
	.long	240
.LCPI4_13:
	.short	31
	.short	30
	.short	29
	.short	28
	.short	27
	.short	26
	.short	25
	.short	24
	.short	23
	.short	22
	.short	21
	.short	20
	.short	19
	.short	18
	.short	17
	.short	16
	.short	15
	.short	14
	.short	13
	.short	12
	.short	11
	.short	10
	.short	9
	.short	8
	.short	7
	.short	6
	.short	5
	.short	4
	.short	3
	.short	2
	.short	1
	.short	0
.LCPI4_14:
	.zero	4
	.long	4
	.zero	4
	.long	20
	.zero	4
	.long	5
	.zero	4
	.long	21
	.zero	4
	.long	6
	.zero	4
	.long	22
	.zero	4
	.long	7
	.zero	4
	.long	23
.LCPI4_15:
	.long	4
	.zero	4
	.long	20
	.zero	4
	.long	5
	.zero	4
	.long	21
	.zero	4
	.long	6
	.zero	4
	.long	22
	.zero	4
	.long	7
	.zero	4
	.long	23
	.zero	4
.LCPI4_16:
	.zero	4
	.long	8
	.zero	4
	.long	24
	.zero	4
	.long	9
	.zero	4
	.long	25
	.zero	4
	.long	10
	.zero	4
	.long	26
	.zero	4
	.long	11
	.zero	4
	.long	27
.LCPI4_17:
	.long	8
	.zero	4
	.long	24
	.zero	4
	.long	9
	.zero	4
	.long	25
	.zero	4
	.long	10
	.zero	4
	.long	26
	.zero	4
	.long	11
	.zero	4
	.long	27
	.zero	4
.LCPI4_18:
	.zero	4
	.long	12
	.zero	4
	.long	28
	.zero	4
	.long	13
	.zero	4
	.long	29
	.zero	4
	.long	14
	.zero	4
	.long	30
	.zero	4
	.long	15
	.zero	4
	.long	31
.LCPI4_19:
	.long	12
	.zero	4
	.long	28
	.zero	4
	.long	13
	.zero	4
	.long	29
	.zero	4
	.long	14
	.zero	4
	.long	30
	.zero	4
	.long	15
	.zero	4
	.long	31
	.zero	4
.LCPI4_20:
	.zero	4
	.long	0
	.zero	4
	.long	16
	.zero	4
	.long	1
	.zero	4
	.long	17
	.zero	4
	.long	2
	.zero	4
	.long	18
	.zero	4
	.long	3
	.zero	4
	.long	19
.LCPI4_21:
	.long	0
	.zero	4
	.long	16
	.zero	4
	.long	1
	.zero	4
	.long	17
	.zero	4
	.long	2
	.zero	4
	.long	18
	.zero	4
	.long	3
	.zero	4
	.long	19
	.zero	4
.LCPI4_22:
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	17
	.byte	17
	.byte	17
	.byte	17
	.byte	18
	.byte	18
	.byte	18
	.byte	18
	.byte	19
	.byte	19
	.byte	19
	.byte	19
	.byte	20
	.byte	20
	.byte	20
	.byte	20
	.byte	21
	.byte	21
	.byte	21
	.byte	21
	.byte	22
	.byte	22
	.byte	22
	.byte	22
	.byte	23
	.byte	23
	.byte	23
	.byte	23
	.byte	24
	.byte	24
	.byte	24
	.byte	24
	.byte	25
	.byte	25
	.byte	25
	.byte	25
	.byte	26
	.byte	26
	.byte	26
	.byte	26
	.byte	27
	.byte	27
	.byte	27
	.byte	27
	.byte	28
	.byte	28
	.byte	28
	.byte	28
	.byte	29
	.byte	29
	.byte	29
	.byte	29
	.byte	30
	.byte	30
	.byte	30
	.byte	30
	.byte	31
	.byte	31
	.byte	31
	.byte	31
.LCPI4_28:
	.quad	0
	.quad	16
	.quad	32
	.quad	48
	.quad	64
	.quad	80
	.quad	96
	.quad	112
.LCPI4_29:
	.quad	128
	.quad	144
	.quad	160
	.quad	176
	.quad	192
	.quad	208
	.quad	224
	.quad	240
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI4_2:
	.long	112
.LCPI4_23:
	.long	1
.LCPI4_24:
	.long	2
.LCPI4_25:
	.long	95
.LCPI4_26:
	.long	7
.LCPI4_32:
	.long	16384
.LCPI4_33:
	.long	32
.LCPI4_34:
	.long	4096
.LCPI4_35:
	.long	64
.LCPI4_36:
	.long	8192
.LCPI4_37:
	.long	96
.LCPI4_38:
	.long	12288
.LCPI4_39:
	.long	16
.LCPI4_41:
	.long	4
.LCPI4_42:
	.long	8
.LCPI4_43:
	.long	12
	.section	.rodata.cst32,"aM",@progbits,32
	.p2align	5, 0x0
.LCPI4_7:
	.quad	4
	.quad	5
	.quad	12
	.quad	13
.LCPI4_8:
	.quad	6
	.quad	7
	.quad	14
	.quad	15
.LCPI4_27:
	.long	0
	.long	1
	.long	2
	.long	3
	.long	4
	.long	5
	.long	6
	.long	7
.LCPI4_30:
	.quad	0
	.quad	1
	.quad	8
	.quad	9
.LCPI4_31:
	.quad	2
	.quad	3
	.quad	10
	.quad	11
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI4_40:
	.quad	4611686293305295872
.LCPI4_44:
	.quad	4611686293305295874
.LCPI4_45:
	.quad	4611686293305295876
.LCPI4_46:
	.quad	4611686293305295878
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI4_47:
	.long	0
	.long	2
	.long	4
	.long	6
	.text
	.globl	cuze_kernel
	.p2align	4
	.type	cuze_kernel,@function
cuze_kernel:
	pushq	%rbp
	movq	%rsp, %rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	andq	$-128, %rsp
	subq	$128, %rsp
	movq	$0, (%rsp)
	movq	%rsp, %r11
	subq	$49152, %r11
.LBB4_1:
	subq	$4096, %rsp
	movq	$0, (%rsp)
	cmpq	%r11, %rsp
	jne	.LBB4_1
	subq	$1536, %rsp
	movq	%rdi, %rbx
	movq	(%rdi), %rax
	movl	40(%rsi), %edi
	movl	88(%rax), %r8d
	testl	%r8d, %r8d
	movq	%r8, 6832(%rsp)
	movq	%rax, 6168(%rsp)
	jle	.LBB4_3
	movq	%rsi, %r14
	leal	(,%rdi,4), %r9d
	andl	$536870908, %r9d
	movl	16(%rbx), %r10d
	movl	20(%rbx), %r11d
	shll	$7, %r11d
	shll	$7, %r10d
	leal	32(%r9), %ecx
	movl	%ecx, 4544(%rsp)
	cmpl	$129, %ecx
	movl	$128, %eax
	cmovael	%ecx, %eax
	movl	%r9d, %r15d
	notl	%r15d
	addl	%eax, %r15d
	xorl	%eax, %eax
	movl	$95, %r12d
	subl	%r9d, %r12d
	cmovbl	%eax, %r12d
	addl	$31, %r12d
	movl	$94, %r13d
	subl	%r9d, %r13d
	cmovbl	%eax, %r13d
	addl	$31, %r13d
	movl	$93, %esi
	subl	%r9d, %esi
	cmovbl	%eax, %esi
	movl	%edi, %eax
	shll	$7, %eax
	movl	%eax, %ecx
	andl	$268434944, %ecx
	movabsq	$4611686293305294848, %rdx
	orq	%rdx, %rcx
	movq	%rcx, 7544(%rsp)
	andl	$15872, %eax
	leaq	2(%rax,%rdx), %rcx
	movq	%rcx, 7536(%rsp)
	leaq	4(%rax,%rdx), %rcx
	movq	%rcx, 7528(%rsp)
	leaq	6(%rax,%rdx), %rax
	movq	%rax, 7520(%rsp)
	movl	%edi, %eax
	shll	$9, %eax
	leal	16384(%rax), %edx
	vpbroadcastd	%edx, %zmm11
	movl	4544(%rsp), %ecx
	vpbroadcastd	%ecx, %zmm6
	leal	4096(%rax), %ecx
	vpbroadcastd	%ecx, %zmm10
	leal	20480(%rax), %ecx
	vpbroadcastd	%ecx, %zmm25
	leal	64(%r9), %ecx
	vpbroadcastd	%ecx, %zmm7
	leal	8192(%rax), %ecx
	vpbroadcastd	%ecx, %zmm26
	xorl	%ecx, %ecx
	addl	$31, %esi
	addl	$24576, %eax
	vpbroadcastd	%eax, %zmm0
	movl	%r15d, 6204(%rsp)
	shrl	$5, %r15d
	movl	%r12d, 6200(%rsp)
	shrl	$5, %r12d
	movl	%r13d, 6196(%rsp)
	shrl	$5, %r13d
	movl	%esi, 6192(%rsp)
	shrl	$5, %esi
	incl	%r15d
	incl	%r12d
	incl	%r13d
	incl	%esi
	andl	$3, %r15d
	movl	%r15d, 6188(%rsp)
	andl	$3, %r12d
	movl	%r12d, 6184(%rsp)
	andl	$3, %r13d
	movl	%r13d, 6180(%rsp)
	andl	$3, %esi
	movl	%esi, 6176(%rsp)
	vpbroadcastd	%r9d, %zmm4
	vmovdqa64	.LCPI4_0(%rip), %zmm1
	vpxord	%zmm1, %zmm4, %zmm2
	vmovdqa64	.LCPI4_1(%rip), %zmm3
	vmovdqa64	%zmm4, 15296(%rsp)
	vpxord	%zmm3, %zmm4, %zmm4
	vpslld	$4, %zmm4, %zmm4
	vpslld	$4, %zmm2, %zmm2
	vpbroadcastd	.LCPI4_2(%rip), %zmm5
	vpandd	%zmm5, %zmm2, %zmm2
	vpandd	%zmm5, %zmm4, %zmm27
	movq	%rdi, 6840(%rsp)
	vpbroadcastd	%edi, %zmm4
	vpslld	$9, %zmm4, %zmm28
	vmovdqa64	.LCPI4_3(%rip), %zmm8
	vmovdqa64	.LCPI4_4(%rip), %zmm9
	vmovdqa64	%zmm9, %zmm29
	vpternlogd	$254, %zmm27, %zmm28, %zmm29
	vpternlogd	$254, %zmm2, %zmm8, %zmm28
	leal	(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7496(%rsp)
	leal	1(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7488(%rsp)
	leal	2(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7480(%rsp)
	leal	3(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7472(%rsp)
	vpternlogd	$254, %zmm9, %zmm11, %zmm27
	vpternlogd	$254, %zmm2, %zmm8, %zmm11
	vmovdqa64	%zmm11, 13440(%rsp)
	leal	(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7464(%rsp)
	leal	1(%r9,%r10), %eax
	leal	2(%r9,%r10), %edx
	imull	%r8d, %eax
	movq	%rax, 7456(%rsp)
	imull	%r8d, %edx
	movq	%rdx, 7448(%rsp)
	leal	3(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7440(%rsp)
	vpxord	%zmm1, %zmm6, %zmm2
	vmovdqa64	%zmm6, 15040(%rsp)
	vpxord	%zmm3, %zmm6, %zmm4
	vpslld	$4, %zmm4, %zmm4
	vpslld	$4, %zmm2, %zmm2
	vpandd	%zmm5, %zmm2, %zmm2
	vpandd	%zmm5, %zmm4, %zmm4
	vmovdqa64	%zmm9, %zmm6
	vpternlogd	$254, %zmm4, %zmm10, %zmm6
	vmovdqa64	%zmm6, 14912(%rsp)
	vpternlogd	$254, %zmm2, %zmm8, %zmm10
	vmovdqa64	%zmm10, 13376(%rsp)
	leal	32(%r9,%r11), %eax
	leal	33(%r9,%r11), %edx
	imull	%r8d, %eax
	movq	%rax, 7432(%rsp)
	imull	%r8d, %edx
	movq	%rdx, 7424(%rsp)
	leal	34(%r9,%r11), %eax
	leal	35(%r9,%r11), %edx
	imull	%r8d, %eax
	movq	%rax, 7416(%rsp)
	imull	%r8d, %edx
	movq	%rdx, 7408(%rsp)
	vpternlogd	$254, %zmm9, %zmm25, %zmm4
	vmovdqa64	%zmm4, 14976(%rsp)
	vpternlogd	$254, %zmm2, %zmm8, %zmm25
	leal	32(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7400(%rsp)
	leal	33(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7392(%rsp)
	leal	34(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7384(%rsp)
	leal	35(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7376(%rsp)
	vpxord	%zmm1, %zmm7, %zmm1
	vmovdqa64	%zmm7, 14848(%rsp)
	vpxord	%zmm3, %zmm7, %zmm2
	vpslld	$4, %zmm2, %zmm2
	vpslld	$4, %zmm1, %zmm1
	vpandd	%zmm5, %zmm1, %zmm1
	vpandd	%zmm5, %zmm2, %zmm2
	vmovdqa64	%zmm9, %zmm3
	vpternlogd	$254, %zmm2, %zmm26, %zmm3
	vmovdqa64	%zmm3, 14784(%rsp)
	vpternlogd	$254, %zmm1, %zmm8, %zmm26
	leal	64(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7360(%rsp)
	leal	65(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7352(%rsp)
	leal	66(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7344(%rsp)
	movq	%r11, 7504(%rsp)
	leal	67(%r9,%r11), %eax
	imull	%r8d, %eax
	movq	%rax, 7336(%rsp)
	vpternlogd	$254, %zmm2, %zmm0, %zmm9
	vmovdqa64	%zmm9, 14656(%rsp)
	vpternlogd	$254, %zmm1, %zmm0, %zmm8
	vmovdqa64	%zmm8, 14720(%rsp)
	leal	64(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7328(%rsp)
	leal	65(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7320(%rsp)
	leal	66(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7312(%rsp)
	movq	%r10, 7512(%rsp)
	leal	67(%r9,%r10), %eax
	imull	%r8d, %eax
	movq	%rax, 7304(%rsp)
	addl	$96, %r9d
	movq	%r9, 7368(%rsp)
	movq	8(%rbx), %r15
	movq	6168(%rsp), %rdx
	movq	64(%rdx), %rax
	movq	%rax, 5176(%rsp)
	movq	72(%rdx), %r12
	movl	$4, %r13d
	movw	$-21846, %r10w
	vmovdqa64	.LCPI4_13(%rip), %zmm31
	vpxor	%xmm0, %xmm0, %xmm0
	vmovdqa64	%zmm0, 3264(%rsp)
	vmovdqa64	%zmm0, 3008(%rsp)
	vmovdqa64	%zmm0, 3328(%rsp)
	vmovdqa64	%zmm0, 3072(%rsp)
	vmovdqa64	%zmm0, 3520(%rsp)
	vmovdqa64	%zmm0, 3136(%rsp)
	vmovdqa64	%zmm0, 3584(%rsp)
	vmovdqa64	%zmm0, 3200(%rsp)
	vmovdqa64	%zmm0, 3840(%rsp)
	vmovdqa64	%zmm0, 3776(%rsp)
	vmovdqa64	%zmm0, 3456(%rsp)
	vmovdqa64	%zmm0, 3392(%rsp)
	vmovdqa64	%zmm0, 3712(%rsp)
	vmovdqa64	%zmm0, 3648(%rsp)
	vmovdqa64	%zmm0, 3904(%rsp)
	vmovdqa64	%zmm0, 13312(%rsp)
	vmovdqa64	%zmm0, 13248(%rsp)
	vmovdqa64	%zmm0, 13184(%rsp)
	vmovdqa64	%zmm0, 9344(%rsp)
	vmovdqa64	%zmm0, 13120(%rsp)
	vmovdqa64	%zmm0, 13056(%rsp)
	vmovdqa64	%zmm0, 12992(%rsp)
	vmovdqa64	%zmm0, 9280(%rsp)
	vmovdqa64	%zmm0, 12928(%rsp)
	vmovdqa64	%zmm0, 12864(%rsp)
	vmovdqa64	%zmm0, 12800(%rsp)
	vmovdqa64	%zmm0, 9216(%rsp)
	vmovdqa64	%zmm0, 12736(%rsp)
	vmovdqa64	%zmm0, 12672(%rsp)
	vmovdqa64	%zmm0, 12608(%rsp)
	vmovdqa64	%zmm0, 9152(%rsp)
	vmovdqa64	%zmm0, 12544(%rsp)
	vmovdqa64	%zmm0, 9088(%rsp)
	vmovdqa64	%zmm0, 12480(%rsp)
	vmovdqa64	%zmm0, 9024(%rsp)
	vmovdqa64	%zmm0, 12416(%rsp)
	vmovdqa64	%zmm0, 12352(%rsp)
	vmovdqa64	%zmm0, 12288(%rsp)
	vmovdqa64	%zmm0, 8960(%rsp)
	vmovdqa64	%zmm0, 12224(%rsp)
	vmovdqa64	%zmm0, 12160(%rsp)
	vmovdqa64	%zmm0, 12096(%rsp)
	vmovdqa64	%zmm0, 12032(%rsp)
	vmovdqa64	%zmm0, 11968(%rsp)
	vmovdqa64	%zmm0, 8896(%rsp)
	vmovdqa64	%zmm0, 11904(%rsp)
	vmovdqa64	%zmm0, 11840(%rsp)
	vmovdqa64	%zmm0, 11776(%rsp)
	vmovdqa64	%zmm0, 8832(%rsp)
	vmovdqa64	%zmm0, 11712(%rsp)
	vmovdqa64	%zmm0, 11648(%rsp)
	vmovdqa64	%zmm0, 11584(%rsp)
	vmovdqa64	%zmm0, 8768(%rsp)
	vmovdqa64	%zmm0, 11520(%rsp)
	vmovdqa64	%zmm0, 11456(%rsp)
	vmovdqa64	%zmm0, 11392(%rsp)
	vmovdqa64	%zmm0, 8704(%rsp)
	vmovdqa64	%zmm0, 11328(%rsp)
	vmovdqa64	%zmm0, 11264(%rsp)
	vmovdqa64	%zmm0, 11200(%rsp)
	vmovdqa64	%zmm0, 8640(%rsp)
	vmovdqa64	%zmm0, 11136(%rsp)
	vmovdqa64	%zmm0, 11072(%rsp)
	vmovdqa64	%zmm0, 11008(%rsp)
	vmovdqa64	%zmm0, 8576(%rsp)
	vmovdqa64	%zmm0, 8512(%rsp)
	vmovdqa64	%zmm0, 10944(%rsp)
	vmovdqa64	%zmm0, 10880(%rsp)
	vmovdqa64	%zmm0, 8448(%rsp)
	vmovdqa64	%zmm0, 10816(%rsp)
	vmovdqa64	%zmm0, 10752(%rsp)
	vmovdqa64	%zmm0, 10688(%rsp)
	vmovdqa64	%zmm0, 8384(%rsp)
	vmovdqa64	%zmm0, 10624(%rsp)
	vmovdqa64	%zmm0, 10560(%rsp)
	vmovdqa64	%zmm0, 10496(%rsp)
	vmovdqa64	%zmm0, 8320(%rsp)
	vmovdqa64	%zmm0, 10432(%rsp)
	vmovdqa64	%zmm0, 10368(%rsp)
	vmovdqa64	%zmm0, 10304(%rsp)
	vmovdqa64	%zmm0, 10240(%rsp)
	vmovdqa64	%zmm0, 8256(%rsp)
	vmovdqa64	%zmm0, 10176(%rsp)
	vmovdqa64	%zmm0, 10112(%rsp)
	vmovdqa64	%zmm0, 10048(%rsp)
	vmovdqa64	%zmm0, 8192(%rsp)
	vmovdqa64	%zmm0, 9984(%rsp)
	vmovdqa64	%zmm0, 9920(%rsp)
	vmovdqa64	%zmm0, 9856(%rsp)
	vmovdqa64	%zmm0, 8128(%rsp)
	vmovdqa64	%zmm0, 9792(%rsp)
	vmovdqa64	%zmm0, 9728(%rsp)
	vmovdqa64	%zmm0, 9664(%rsp)
	vmovdqa64	%zmm0, 8064(%rsp)
	vmovdqa64	%zmm0, 9600(%rsp)
	vmovdqa64	%zmm0, 9536(%rsp)
	vmovdqa64	%zmm0, 8000(%rsp)
	vmovdqa64	%zmm0, 7936(%rsp)
	vmovdqa64	%zmm0, 7872(%rsp)
	vmovdqa64	%zmm0, 7808(%rsp)
	vmovdqa64	%zmm0, 5888(%rsp)
	vmovdqa64	%zmm0, 6016(%rsp)
	vmovdqa64	%zmm0, 6080(%rsp)
	vmovdqa64	%zmm0, 5952(%rsp)
	vmovdqa64	%zmm0, 6336(%rsp)
	vmovdqa64	%zmm0, 6272(%rsp)
	vmovdqa64	%zmm0, 6208(%rsp)
	vmovdqa64	%zmm0, 6464(%rsp)
	vmovdqa64	%zmm0, 6528(%rsp)
	vmovdqa64	%zmm0, 6400(%rsp)
	vmovdqa64	%zmm0, 6720(%rsp)
	vmovdqa64	%zmm0, 6656(%rsp)
	vmovdqa64	%zmm0, 6592(%rsp)
	vmovdqa64	%zmm0, 6848(%rsp)
	vmovdqa64	%zmm0, 7040(%rsp)
	vmovdqa64	%zmm0, 6976(%rsp)
	vmovdqa64	%zmm0, 7744(%rsp)
	vmovdqa64	%zmm0, 7168(%rsp)
	vmovdqa64	%zmm0, 7680(%rsp)
	vmovdqa64	%zmm0, 7232(%rsp)
	vmovdqa64	%zmm0, 9472(%rsp)
	vmovdqa64	%zmm0, 7552(%rsp)
	vmovdqa64	%zmm0, 9408(%rsp)
	vmovdqa64	%zmm0, 4800(%rsp)
	vmovdqa64	%zmm0, 7616(%rsp)
	vmovdqa64	%zmm0, 4928(%rsp)
	vmovdqa64	%zmm0, 4864(%rsp)
	vmovdqa64	%zmm0, 4032(%rsp)
	vmovdqa64	%zmm25, 15424(%rsp)
	vmovdqa64	%zmm26, 15360(%rsp)
	vmovdqa64	%zmm27, 15232(%rsp)
	vmovdqa64	%zmm28, 15168(%rsp)
	vmovdqa64	%zmm29, 15104(%rsp)
	jmp	.LBB4_5
	.p2align	4
.LBB4_76:
	vmovdqa64	%zmm6, %zmm10
	vmovdqa64	.LCPI4_14(%rip), %zmm14
	vpermt2d	%zmm4, %zmm14, %zmm10
	vmovdqa64	%zmm5, %zmm11
	vmovdqa64	.LCPI4_15(%rip), %zmm15
	vpermt2d	%zmm7, %zmm15, %zmm11
	kmovd	%r10d, %k1
	vmovdqa32	%zmm10, %zmm11 {%k1}
	vmovdqa64	%zmm6, %zmm10
	vmovdqa64	.LCPI4_16(%rip), %zmm16
	vpermt2d	%zmm4, %zmm16, %zmm10
	vmovdqa64	%zmm5, %zmm12
	vmovdqa64	.LCPI4_17(%rip), %zmm17
	vpermt2d	%zmm7, %zmm17, %zmm12
	vmovdqa32	%zmm10, %zmm12 {%k1}
	vmovdqa64	%zmm6, %zmm10
	vmovdqa64	.LCPI4_18(%rip), %zmm18
	vpermt2d	%zmm4, %zmm18, %zmm10
	vmovdqa64	%zmm5, %zmm13
	vmovdqa64	.LCPI4_19(%rip), %zmm19
	vpermt2d	%zmm7, %zmm19, %zmm13
	vmovdqa32	%zmm10, %zmm13 {%k1}
	vmovdqa64	.LCPI4_20(%rip), %zmm10
	vpermt2d	%zmm4, %zmm10, %zmm6
	vmovdqa64	.LCPI4_21(%rip), %zmm20
	vpermt2d	%zmm7, %zmm20, %zmm5
	vmovdqa32	%zmm6, %zmm5 {%k1}
	vmovd	%xmm9, %eax
	cltq
	vpmovm2b	%k0, %zmm4
	vmovdqa64	.LCPI4_22(%rip), %zmm6
	vpermb	%zmm4, %zmm6, %zmm6
	vpmovb2m	%zmm6, %k2
	vmovdqu32	%zmm5, (%r15,%rax) {%k2}
	kshiftrq	$48, %k2, %k3
	vmovdqu32	%zmm13, 192(%r15,%rax) {%k3}
	kshiftrq	$32, %k2, %k3
	vmovdqu32	%zmm12, 128(%r15,%rax) {%k3}
	kshiftrq	$16, %k2, %k2
	vmovdqu32	%zmm11, 64(%r15,%rax) {%k2}
	vmovdqa64	%zmm1, %zmm5
	vpermt2d	%zmm3, %zmm10, %zmm5
	vmovdqa64	%zmm0, %zmm6
	vpermt2d	%zmm2, %zmm20, %zmm6
	vmovdqa32	%zmm5, %zmm6 {%k1}
	vmovdqa64	%zmm1, %zmm5
	vpermt2d	%zmm3, %zmm14, %zmm5
	vmovdqa64	%zmm0, %zmm7
	vpermt2d	%zmm2, %zmm15, %zmm7
	vmovdqa32	%zmm5, %zmm7 {%k1}
	vmovdqa64	%zmm1, %zmm5
	vpermt2d	%zmm3, %zmm16, %zmm5
	vmovdqa64	%zmm0, %zmm9
	vpermt2d	%zmm2, %zmm17, %zmm9
	vmovdqa32	%zmm5, %zmm9 {%k1}
	vpermt2d	%zmm3, %zmm18, %zmm1
	vpermt2d	%zmm2, %zmm19, %zmm0
	vmovdqa32	%zmm1, %zmm0 {%k1}
	vmovd	%xmm8, %eax
	cltq
	vpmovsxbd	%xmm4, %zmm1
	vpmovb2m	%zmm1, %k1
	kshiftrq	$48, %k1, %k2
	vmovdqu32	%zmm0, 192(%r15,%rax) {%k2}
	kshiftrq	$32, %k1, %k2
	vmovdqu32	%zmm9, 128(%r15,%rax) {%k2}
	kshiftrq	$16, %k1, %k2
	vmovdqu32	%zmm7, 64(%r15,%rax) {%k2}
	vmovdqu32	%zmm6, (%r15,%rax) {%k1}
.LBB4_77:
	#APP
	#NO_APP
	movq	%r14, %rdi
	movl	$-1, %esi
	xorl	%edx, %edx
	xorl	%ecx, %ecx
	movl	$1, %r8d
	xorl	%r9d, %r9d
	vzeroupper
	callq	cuze_barrier@PLT
	movq	6840(%rsp), %rax
	andl	$3, %eax
	movq	7544(%rsp), %rcx
	vpbroadcastq	%rcx, %zmm0
	vpbroadcastd	%eax, %zmm6
	vmovdqa64	%zmm6, 4544(%rsp)
	vpxor	%xmm4, %xmm4, %xmm4
	vpxor	%xmm5, %xmm5, %xmm5
	leaq	17408(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vmovdqa64	%zmm0, %zmm1
	vmovdqa64	%zmm0, %zmm2
	vmovdqa64	%zmm0, %zmm3
	vmovdqa64	%zmm6, %zmm7
	callq	library.2dcabfb55384276cc1bc2895
	vmovdqa64	17408(%rsp), %zmm1
	vmovdqa64	%zmm1, 4480(%rsp)
	vmovaps	17472(%rsp), %zmm2
	vmovaps	%zmm2, 4416(%rsp)
	vmovaps	17536(%rsp), %zmm3
	vmovaps	%zmm3, 4608(%rsp)
	vmovaps	17600(%rsp), %zmm4
	vmovaps	%zmm4, 4672(%rsp)
	vmovaps	17664(%rsp), %zmm5
	vmovaps	%zmm5, 4736(%rsp)
	vmovaps	17728(%rsp), %zmm6
	vmovaps	%zmm6, 3968(%rsp)
	vmovaps	17792(%rsp), %zmm7
	vmovaps	%zmm7, 6912(%rsp)
	vmovaps	17856(%rsp), %zmm8
	vmovaps	%zmm8, 7104(%rsp)
	vmovaps	7936(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	8000(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	7808(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	7872(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	6016(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	5888(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	5952(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	6080(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	6272(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	6336(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	6464(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	6208(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	6400(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	6528(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	6656(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	6720(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	6848(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	6592(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	6976(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	7040(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	7168(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	7744(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	7232(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	7680(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	7552(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9472(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	4800(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9408(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	4928(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	7616(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	4032(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	4864(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	%zmm8, 832(%rsp)
	vmovaps	%zmm7, 768(%rsp)
	vmovaps	%zmm6, 704(%rsp)
	vmovaps	%zmm5, 640(%rsp)
	vmovaps	%zmm4, 576(%rsp)
	vmovaps	%zmm3, 512(%rsp)
	vmovaps	%zmm2, 448(%rsp)
	vmovdqa64	%zmm1, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	vpxor	%xmm1, %xmm1, %xmm1
	leaq	48640(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_40(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	48640(%rsp), %zmm0
	vmovaps	%zmm0, 8000(%rsp)
	vmovaps	48704(%rsp), %zmm0
	vmovaps	%zmm0, 7936(%rsp)
	vmovaps	48768(%rsp), %zmm0
	vmovaps	%zmm0, 7872(%rsp)
	vmovaps	48832(%rsp), %zmm0
	vmovaps	%zmm0, 7808(%rsp)
	vmovaps	48896(%rsp), %zmm0
	vmovaps	%zmm0, 7744(%rsp)
	vmovaps	48960(%rsp), %zmm0
	vmovaps	%zmm0, 7680(%rsp)
	vmovaps	49024(%rsp), %zmm0
	vmovaps	%zmm0, 9472(%rsp)
	vmovaps	49088(%rsp), %zmm0
	vmovaps	%zmm0, 9408(%rsp)
	vmovaps	49152(%rsp), %zmm0
	vmovaps	%zmm0, 7616(%rsp)
	vmovaps	49216(%rsp), %zmm0
	vmovaps	%zmm0, 4864(%rsp)
	vmovaps	49280(%rsp), %zmm0
	vmovaps	%zmm0, 5888(%rsp)
	vmovaps	49344(%rsp), %zmm0
	vmovaps	%zmm0, 6016(%rsp)
	vmovaps	49408(%rsp), %zmm0
	vmovaps	%zmm0, 6080(%rsp)
	vmovaps	49472(%rsp), %zmm0
	vmovaps	%zmm0, 5952(%rsp)
	vmovaps	49536(%rsp), %zmm0
	vmovaps	%zmm0, 6336(%rsp)
	vmovaps	49600(%rsp), %zmm0
	vmovaps	%zmm0, 6272(%rsp)
	vmovaps	49664(%rsp), %zmm0
	vmovaps	%zmm0, 6208(%rsp)
	vmovaps	49728(%rsp), %zmm0
	vmovaps	%zmm0, 6400(%rsp)
	vmovaps	49792(%rsp), %zmm0
	vmovaps	%zmm0, 6592(%rsp)
	vmovaps	49856(%rsp), %zmm0
	vmovaps	%zmm0, 6976(%rsp)
	vmovaps	49920(%rsp), %zmm0
	vmovaps	%zmm0, 7552(%rsp)
	vmovaps	49984(%rsp), %zmm0
	vmovaps	%zmm0, 4032(%rsp)
	vmovaps	50048(%rsp), %zmm0
	vmovaps	%zmm0, 4224(%rsp)
	vmovaps	50112(%rsp), %zmm0
	vmovaps	%zmm0, 4992(%rsp)
	vmovaps	50176(%rsp), %zmm0
	vmovaps	%zmm0, 5184(%rsp)
	vmovaps	50240(%rsp), %zmm0
	vmovaps	%zmm0, 5440(%rsp)
	vmovaps	50304(%rsp), %zmm0
	vmovaps	%zmm0, 14592(%rsp)
	vmovaps	50368(%rsp), %zmm0
	vmovaps	%zmm0, 14336(%rsp)
	vmovaps	50432(%rsp), %zmm0
	vmovaps	%zmm0, 14080(%rsp)
	vmovaps	50496(%rsp), %zmm0
	vmovaps	%zmm0, 13824(%rsp)
	vmovaps	50560(%rsp), %zmm0
	vmovaps	%zmm0, 13568(%rsp)
	vmovaps	50624(%rsp), %zmm0
	vmovaps	%zmm0, 13504(%rsp)
	vmovaps	8512(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	8576(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	10880(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	10944(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	10816(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	8448(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	10688(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	10752(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	10624(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	8384(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	10496(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	10560(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	10432(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	8320(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	10304(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	10368(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	8256(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10240(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	10112(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	10176(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	8192(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	10048(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	9920(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	9984(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	8128(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9856(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	9728(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9792(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	8064(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	9664(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	9536(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	9600(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	46592(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_41(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_40(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	46592(%rsp), %zmm0
	vmovaps	%zmm0, 8576(%rsp)
	vmovaps	46656(%rsp), %zmm0
	vmovaps	%zmm0, 8512(%rsp)
	vmovaps	46720(%rsp), %zmm0
	vmovaps	%zmm0, 10944(%rsp)
	vmovaps	46784(%rsp), %zmm0
	vmovaps	%zmm0, 10880(%rsp)
	vmovaps	46848(%rsp), %zmm0
	vmovaps	%zmm0, 8448(%rsp)
	vmovaps	46912(%rsp), %zmm0
	vmovaps	%zmm0, 10816(%rsp)
	vmovaps	46976(%rsp), %zmm0
	vmovaps	%zmm0, 10752(%rsp)
	vmovaps	47040(%rsp), %zmm0
	vmovaps	%zmm0, 10688(%rsp)
	vmovaps	47104(%rsp), %zmm0
	vmovaps	%zmm0, 8384(%rsp)
	vmovaps	47168(%rsp), %zmm0
	vmovaps	%zmm0, 10624(%rsp)
	vmovaps	47232(%rsp), %zmm0
	vmovaps	%zmm0, 10560(%rsp)
	vmovaps	47296(%rsp), %zmm0
	vmovaps	%zmm0, 10496(%rsp)
	vmovaps	47360(%rsp), %zmm0
	vmovaps	%zmm0, 8320(%rsp)
	vmovaps	47424(%rsp), %zmm0
	vmovaps	%zmm0, 10432(%rsp)
	vmovaps	47488(%rsp), %zmm0
	vmovaps	%zmm0, 8256(%rsp)
	vmovaps	47552(%rsp), %zmm0
	vmovaps	%zmm0, 8192(%rsp)
	vmovaps	47616(%rsp), %zmm0
	vmovaps	%zmm0, 8128(%rsp)
	vmovaps	47680(%rsp), %zmm0
	vmovaps	%zmm0, 8064(%rsp)
	vmovaps	47744(%rsp), %zmm0
	vmovaps	%zmm0, 6464(%rsp)
	vmovaps	47808(%rsp), %zmm0
	vmovaps	%zmm0, 6720(%rsp)
	vmovaps	47872(%rsp), %zmm0
	vmovaps	%zmm0, 6848(%rsp)
	vmovaps	47936(%rsp), %zmm0
	vmovaps	%zmm0, 7168(%rsp)
	vmovaps	48000(%rsp), %zmm0
	vmovaps	%zmm0, 4800(%rsp)
	vmovaps	48064(%rsp), %zmm0
	vmovaps	%zmm0, 4096(%rsp)
	vmovaps	48128(%rsp), %zmm0
	vmovaps	%zmm0, 4160(%rsp)
	vmovaps	48192(%rsp), %zmm0
	vmovaps	%zmm0, 5824(%rsp)
	vmovaps	48256(%rsp), %zmm0
	vmovaps	%zmm0, 5632(%rsp)
	vmovaps	48320(%rsp), %zmm0
	vmovaps	%zmm0, 5376(%rsp)
	vmovaps	48384(%rsp), %zmm0
	vmovaps	%zmm0, 14528(%rsp)
	vmovaps	48448(%rsp), %zmm0
	vmovaps	%zmm0, 14272(%rsp)
	vmovaps	48512(%rsp), %zmm0
	vmovaps	%zmm0, 14016(%rsp)
	vmovaps	48576(%rsp), %zmm0
	vmovaps	%zmm0, 13760(%rsp)
	vmovaps	12480(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	9088(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	12416(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	9024(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	12288(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	12352(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	12224(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	8960(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	12096(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	12160(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	11968(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	12032(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	11904(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	8896(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	11776(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	11840(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	11712(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	8832(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	11584(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11648(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11520(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	8768(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11392(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	11456(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	11328(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	8704(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	11200(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	11264(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	11136(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	8640(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	11008(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	11072(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	44544(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_42(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_40(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	44544(%rsp), %zmm0
	vmovaps	%zmm0, 9088(%rsp)
	vmovaps	44608(%rsp), %zmm0
	vmovaps	%zmm0, 12480(%rsp)
	vmovaps	44672(%rsp), %zmm0
	vmovaps	%zmm0, 9024(%rsp)
	vmovaps	44736(%rsp), %zmm0
	vmovaps	%zmm0, 12416(%rsp)
	vmovaps	44800(%rsp), %zmm0
	vmovaps	%zmm0, 12352(%rsp)
	vmovaps	44864(%rsp), %zmm0
	vmovaps	%zmm0, 12288(%rsp)
	vmovaps	44928(%rsp), %zmm0
	vmovaps	%zmm0, 8960(%rsp)
	vmovaps	44992(%rsp), %zmm0
	vmovaps	%zmm0, 12160(%rsp)
	vmovaps	45056(%rsp), %zmm0
	vmovaps	%zmm0, 8896(%rsp)
	vmovaps	45120(%rsp), %zmm0
	vmovaps	%zmm0, 8832(%rsp)
	vmovaps	45184(%rsp), %zmm0
	vmovaps	%zmm0, 8768(%rsp)
	vmovaps	45248(%rsp), %zmm0
	vmovaps	%zmm0, 8704(%rsp)
	vmovaps	45312(%rsp), %zmm0
	vmovaps	%zmm0, 8640(%rsp)
	vmovaps	45376(%rsp), %zmm0
	vmovaps	%zmm0, 10368(%rsp)
	vmovaps	45440(%rsp), %zmm0
	vmovaps	%zmm0, 10176(%rsp)
	vmovaps	45504(%rsp), %zmm0
	vmovaps	%zmm0, 9984(%rsp)
	vmovaps	45568(%rsp), %zmm0
	vmovaps	%zmm0, 9792(%rsp)
	vmovaps	45632(%rsp), %zmm0
	vmovaps	%zmm0, 9600(%rsp)
	vmovaps	45696(%rsp), %zmm0
	vmovaps	%zmm0, 6528(%rsp)
	vmovaps	45760(%rsp), %zmm0
	vmovaps	%zmm0, 6656(%rsp)
	vmovaps	45824(%rsp), %zmm0
	vmovaps	%zmm0, 7040(%rsp)
	vmovaps	45888(%rsp), %zmm0
	vmovaps	%zmm0, 7232(%rsp)
	vmovaps	45952(%rsp), %zmm0
	vmovaps	%zmm0, 4928(%rsp)
	vmovaps	46016(%rsp), %zmm0
	vmovaps	%zmm0, 4288(%rsp)
	vmovaps	46080(%rsp), %zmm0
	vmovaps	%zmm0, 4352(%rsp)
	vmovaps	46144(%rsp), %zmm0
	vmovaps	%zmm0, 5760(%rsp)
	vmovaps	46208(%rsp), %zmm0
	vmovaps	%zmm0, 5568(%rsp)
	vmovaps	46272(%rsp), %zmm0
	vmovaps	%zmm0, 5312(%rsp)
	vmovaps	46336(%rsp), %zmm0
	vmovaps	%zmm0, 14464(%rsp)
	vmovaps	46400(%rsp), %zmm0
	vmovaps	%zmm0, 14208(%rsp)
	vmovaps	46464(%rsp), %zmm0
	vmovaps	%zmm0, 13952(%rsp)
	vmovaps	46528(%rsp), %zmm0
	vmovaps	%zmm0, 13696(%rsp)
	vmovaps	3008(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	3264(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	3072(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	3328(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	3136(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	3520(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	3200(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	3584(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	3776(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	3840(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	3392(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	3456(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	3648(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	3712(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	13312(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	3904(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	13184(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	13248(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	13120(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	9344(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	12992(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	13056(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	12928(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	9280(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12800(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	12864(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12736(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9216(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12608(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	12672(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	12544(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	9152(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	42496(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_43(%rip), %zmm0
	vmovaps	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_40(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	42496(%rsp), %zmm0
	vmovaps	%zmm0, 3264(%rsp)
	vmovaps	42560(%rsp), %zmm0
	vmovaps	%zmm0, 3584(%rsp)
	vmovaps	42624(%rsp), %zmm0
	vmovaps	%zmm0, 3904(%rsp)
	vmovaps	42688(%rsp), %zmm0
	vmovaps	%zmm0, 9344(%rsp)
	vmovaps	42752(%rsp), %zmm0
	vmovaps	%zmm0, 9280(%rsp)
	vmovaps	42816(%rsp), %zmm0
	vmovaps	%zmm0, 9216(%rsp)
	vmovaps	42880(%rsp), %zmm0
	vmovaps	%zmm0, 9152(%rsp)
	vmovaps	42944(%rsp), %zmm0
	vmovaps	%zmm0, 12096(%rsp)
	vmovaps	43008(%rsp), %zmm0
	vmovaps	%zmm0, 11904(%rsp)
	vmovaps	43072(%rsp), %zmm0
	vmovaps	%zmm0, 11712(%rsp)
	vmovaps	43136(%rsp), %zmm0
	vmovaps	%zmm0, 11520(%rsp)
	vmovaps	43200(%rsp), %zmm0
	vmovaps	%zmm0, 11328(%rsp)
	vmovaps	43264(%rsp), %zmm0
	vmovaps	%zmm0, 11136(%rsp)
	vmovaps	43328(%rsp), %zmm0
	vmovaps	%zmm0, 10304(%rsp)
	vmovaps	43392(%rsp), %zmm0
	vmovaps	%zmm0, 10112(%rsp)
	vmovaps	43456(%rsp), %zmm0
	vmovaps	%zmm0, 9920(%rsp)
	vmovaps	43520(%rsp), %zmm0
	vmovaps	%zmm0, 9728(%rsp)
	vmovaps	43584(%rsp), %zmm0
	vmovaps	%zmm0, 9536(%rsp)
	vmovaps	43648(%rsp), %zmm0
	vmovaps	%zmm0, 3008(%rsp)
	vmovaps	43712(%rsp), %zmm0
	vmovaps	%zmm0, 3072(%rsp)
	vmovaps	43776(%rsp), %zmm0
	vmovaps	%zmm0, 3136(%rsp)
	vmovaps	43840(%rsp), %zmm0
	vmovaps	%zmm0, 3200(%rsp)
	vmovaps	43904(%rsp), %zmm0
	vmovaps	%zmm0, 3456(%rsp)
	vmovaps	43968(%rsp), %zmm0
	vmovaps	%zmm0, 3392(%rsp)
	vmovaps	44032(%rsp), %zmm0
	vmovaps	%zmm0, 5056(%rsp)
	vmovaps	44096(%rsp), %zmm0
	vmovaps	%zmm0, 5696(%rsp)
	vmovaps	44160(%rsp), %zmm0
	vmovaps	%zmm0, 5504(%rsp)
	vmovaps	44224(%rsp), %zmm0
	vmovaps	%zmm0, 5248(%rsp)
	vmovaps	44288(%rsp), %zmm0
	vmovaps	%zmm0, 14400(%rsp)
	vmovaps	44352(%rsp), %zmm0
	vmovaps	%zmm0, 14144(%rsp)
	vmovaps	44416(%rsp), %zmm0
	vmovaps	%zmm0, 13888(%rsp)
	vmovaps	44480(%rsp), %zmm0
	vmovaps	%zmm0, 13632(%rsp)
	movq	7536(%rsp), %rax
	vpbroadcastq	%rax, %zmm0
	vxorps	%xmm4, %xmm4, %xmm4
	vxorps	%xmm5, %xmm5, %xmm5
	leaq	16896(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vmovdqa64	%zmm0, %zmm1
	vmovdqa64	%zmm0, %zmm2
	vmovdqa64	%zmm0, %zmm3
	vmovaps	4544(%rsp), %zmm6
	vmovaps	%zmm6, %zmm7
	callq	library.2dcabfb55384276cc1bc2895
	vmovdqa64	16896(%rsp), %zmm1
	vmovdqa64	%zmm1, 4480(%rsp)
	vmovaps	16960(%rsp), %zmm2
	vmovaps	%zmm2, 4416(%rsp)
	vmovaps	17024(%rsp), %zmm3
	vmovaps	%zmm3, 4608(%rsp)
	vmovaps	17088(%rsp), %zmm4
	vmovaps	%zmm4, 4672(%rsp)
	vmovaps	17152(%rsp), %zmm5
	vmovaps	%zmm5, 4736(%rsp)
	vmovaps	17216(%rsp), %zmm6
	vmovaps	%zmm6, 3968(%rsp)
	vmovaps	17280(%rsp), %zmm7
	vmovaps	%zmm7, 6912(%rsp)
	vmovaps	17344(%rsp), %zmm8
	vmovaps	%zmm8, 7104(%rsp)
	vmovaps	13504(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	13568(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	13824(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	14080(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	14336(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	14592(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	5440(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	5184(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	4992(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	4224(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	4032(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	7552(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	6976(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	6592(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	6400(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	6208(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	6272(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	6336(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	5952(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	6080(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	6016(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	5888(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	4864(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	7616(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	9408(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9472(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	7680(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	7744(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	7808(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	7872(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	7936(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	8000(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	%zmm8, 832(%rsp)
	vmovaps	%zmm7, 768(%rsp)
	vmovaps	%zmm6, 704(%rsp)
	vmovaps	%zmm5, 640(%rsp)
	vmovaps	%zmm4, 576(%rsp)
	vmovaps	%zmm3, 512(%rsp)
	vmovaps	%zmm2, 448(%rsp)
	vmovdqa64	%zmm1, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	vpxor	%xmm1, %xmm1, %xmm1
	leaq	40448(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_44(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	40448(%rsp), %zmm0
	vmovaps	%zmm0, 13312(%rsp)
	vmovaps	40512(%rsp), %zmm0
	vmovaps	%zmm0, 13120(%rsp)
	vmovaps	40576(%rsp), %zmm0
	vmovaps	%zmm0, 12928(%rsp)
	vmovaps	40640(%rsp), %zmm0
	vmovaps	%zmm0, 12736(%rsp)
	vmovaps	40704(%rsp), %zmm0
	vmovaps	%zmm0, 12544(%rsp)
	vmovaps	40768(%rsp), %zmm0
	vmovaps	%zmm0, 12032(%rsp)
	vmovaps	40832(%rsp), %zmm0
	vmovaps	%zmm0, 11840(%rsp)
	vmovaps	40896(%rsp), %zmm0
	vmovaps	%zmm0, 11648(%rsp)
	vmovaps	40960(%rsp), %zmm0
	vmovaps	%zmm0, 11456(%rsp)
	vmovaps	41024(%rsp), %zmm0
	vmovaps	%zmm0, 11264(%rsp)
	vmovaps	41088(%rsp), %zmm0
	vmovaps	%zmm0, 11072(%rsp)
	vmovaps	41152(%rsp), %zmm0
	vmovaps	%zmm0, 10240(%rsp)
	vmovaps	41216(%rsp), %zmm0
	vmovaps	%zmm0, 10048(%rsp)
	vmovaps	41280(%rsp), %zmm0
	vmovaps	%zmm0, 9856(%rsp)
	vmovaps	41344(%rsp), %zmm0
	vmovaps	%zmm0, 9664(%rsp)
	vmovaps	41408(%rsp), %zmm0
	vmovaps	%zmm0, 8000(%rsp)
	vmovaps	41472(%rsp), %zmm0
	vmovaps	%zmm0, 7936(%rsp)
	vmovaps	41536(%rsp), %zmm0
	vmovaps	%zmm0, 7872(%rsp)
	vmovaps	41600(%rsp), %zmm0
	vmovaps	%zmm0, 7808(%rsp)
	vmovaps	41664(%rsp), %zmm0
	vmovaps	%zmm0, 7744(%rsp)
	vmovaps	41728(%rsp), %zmm0
	vmovaps	%zmm0, 7680(%rsp)
	vmovaps	41792(%rsp), %zmm0
	vmovaps	%zmm0, 4864(%rsp)
	vmovaps	41856(%rsp), %zmm0
	vmovaps	%zmm0, 5888(%rsp)
	vmovaps	41920(%rsp), %zmm0
	vmovaps	%zmm0, 5952(%rsp)
	vmovaps	41984(%rsp), %zmm0
	vmovaps	%zmm0, 6208(%rsp)
	vmovaps	42048(%rsp), %zmm0
	vmovaps	%zmm0, 6400(%rsp)
	vmovaps	42112(%rsp), %zmm0
	vmovaps	%zmm0, 6592(%rsp)
	vmovaps	42176(%rsp), %zmm0
	vmovaps	%zmm0, 6976(%rsp)
	vmovaps	42240(%rsp), %zmm0
	vmovaps	%zmm0, 4032(%rsp)
	vmovaps	42304(%rsp), %zmm0
	vmovaps	%zmm0, 4224(%rsp)
	vmovaps	42368(%rsp), %zmm0
	vmovaps	%zmm0, 4992(%rsp)
	vmovaps	42432(%rsp), %zmm0
	vmovaps	%zmm0, 5184(%rsp)
	vmovaps	13760(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	14016(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	14272(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	14528(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	5376(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	5632(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	5824(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	4160(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	4096(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	4800(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	7168(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	6848(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	6720(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	6464(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	8064(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	8128(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	8192(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	8256(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	10432(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	8320(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	10496(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	10560(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	10624(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	8384(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	10688(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	10752(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	10816(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	8448(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	10880(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	10944(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	8512(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	8576(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	38400(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_41(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_44(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	38400(%rsp), %zmm0
	vmovaps	%zmm0, 3328(%rsp)
	vmovaps	38464(%rsp), %zmm0
	vmovaps	%zmm0, 3776(%rsp)
	vmovaps	38528(%rsp), %zmm0
	vmovaps	%zmm0, 13248(%rsp)
	vmovaps	38592(%rsp), %zmm0
	vmovaps	%zmm0, 13056(%rsp)
	vmovaps	38656(%rsp), %zmm0
	vmovaps	%zmm0, 12864(%rsp)
	vmovaps	38720(%rsp), %zmm0
	vmovaps	%zmm0, 12672(%rsp)
	vmovaps	38784(%rsp), %zmm0
	vmovaps	%zmm0, 12224(%rsp)
	vmovaps	38848(%rsp), %zmm0
	vmovaps	%zmm0, 11968(%rsp)
	vmovaps	38912(%rsp), %zmm0
	vmovaps	%zmm0, 11776(%rsp)
	vmovaps	38976(%rsp), %zmm0
	vmovaps	%zmm0, 11584(%rsp)
	vmovaps	39040(%rsp), %zmm0
	vmovaps	%zmm0, 11392(%rsp)
	vmovaps	39104(%rsp), %zmm0
	vmovaps	%zmm0, 11200(%rsp)
	vmovaps	39168(%rsp), %zmm0
	vmovaps	%zmm0, 11008(%rsp)
	vmovaps	39232(%rsp), %zmm0
	vmovaps	%zmm0, 8576(%rsp)
	vmovaps	39296(%rsp), %zmm0
	vmovaps	%zmm0, 8512(%rsp)
	vmovaps	39360(%rsp), %zmm0
	vmovaps	%zmm0, 8448(%rsp)
	vmovaps	39424(%rsp), %zmm0
	vmovaps	%zmm0, 8384(%rsp)
	vmovaps	39488(%rsp), %zmm0
	vmovaps	%zmm0, 8320(%rsp)
	vmovaps	39552(%rsp), %zmm0
	vmovaps	%zmm0, 8256(%rsp)
	vmovaps	39616(%rsp), %zmm0
	vmovaps	%zmm0, 8192(%rsp)
	vmovaps	39680(%rsp), %zmm0
	vmovaps	%zmm0, 8128(%rsp)
	vmovaps	39744(%rsp), %zmm0
	vmovaps	%zmm0, 8064(%rsp)
	vmovaps	39808(%rsp), %zmm0
	vmovaps	%zmm0, 9472(%rsp)
	vmovaps	39872(%rsp), %zmm0
	vmovaps	%zmm0, 3712(%rsp)
	vmovaps	39936(%rsp), %zmm0
	vmovaps	%zmm0, 6016(%rsp)
	vmovaps	40000(%rsp), %zmm0
	vmovaps	%zmm0, 6336(%rsp)
	vmovaps	40064(%rsp), %zmm0
	vmovaps	%zmm0, 6464(%rsp)
	vmovaps	40128(%rsp), %zmm0
	vmovaps	%zmm0, 6720(%rsp)
	vmovaps	40192(%rsp), %zmm0
	vmovaps	%zmm0, 6848(%rsp)
	vmovaps	40256(%rsp), %zmm0
	vmovaps	%zmm0, 7168(%rsp)
	vmovaps	40320(%rsp), %zmm0
	vmovaps	%zmm0, 4800(%rsp)
	vmovaps	40384(%rsp), %zmm0
	vmovaps	%zmm0, 4096(%rsp)
	vmovaps	13696(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	13952(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	14208(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	14464(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	5312(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	5568(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	5760(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	4352(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	4288(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	4928(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	7232(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	7040(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	6656(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	6528(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	9600(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	9792(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	9984(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10176(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	10368(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	8640(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	8704(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	8768(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	8832(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	8896(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12160(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	8960(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12288(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12352(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12416(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	9024(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	12480(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	9088(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	36352(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_42(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_44(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	36352(%rsp), %zmm0
	vmovaps	%zmm0, 3520(%rsp)
	vmovaps	36416(%rsp), %zmm0
	vmovaps	%zmm0, 3840(%rsp)
	vmovaps	36480(%rsp), %zmm0
	vmovaps	%zmm0, 13184(%rsp)
	vmovaps	36544(%rsp), %zmm0
	vmovaps	%zmm0, 12992(%rsp)
	vmovaps	36608(%rsp), %zmm0
	vmovaps	%zmm0, 12800(%rsp)
	vmovaps	36672(%rsp), %zmm0
	vmovaps	%zmm0, 12608(%rsp)
	vmovaps	36736(%rsp), %zmm0
	vmovaps	%zmm0, 9088(%rsp)
	vmovaps	36800(%rsp), %zmm0
	vmovaps	%zmm0, 9024(%rsp)
	vmovaps	36864(%rsp), %zmm0
	vmovaps	%zmm0, 8960(%rsp)
	vmovaps	36928(%rsp), %zmm0
	vmovaps	%zmm0, 8896(%rsp)
	vmovaps	36992(%rsp), %zmm0
	vmovaps	%zmm0, 8832(%rsp)
	vmovaps	37056(%rsp), %zmm0
	vmovaps	%zmm0, 8768(%rsp)
	vmovaps	37120(%rsp), %zmm0
	vmovaps	%zmm0, 8704(%rsp)
	vmovaps	37184(%rsp), %zmm0
	vmovaps	%zmm0, 8640(%rsp)
	vmovaps	37248(%rsp), %zmm0
	vmovaps	%zmm0, 10944(%rsp)
	vmovaps	37312(%rsp), %zmm0
	vmovaps	%zmm0, 10816(%rsp)
	vmovaps	37376(%rsp), %zmm0
	vmovaps	%zmm0, 10624(%rsp)
	vmovaps	37440(%rsp), %zmm0
	vmovaps	%zmm0, 10432(%rsp)
	vmovaps	37504(%rsp), %zmm0
	vmovaps	%zmm0, 10176(%rsp)
	vmovaps	37568(%rsp), %zmm0
	vmovaps	%zmm0, 9984(%rsp)
	vmovaps	37632(%rsp), %zmm0
	vmovaps	%zmm0, 9792(%rsp)
	vmovaps	37696(%rsp), %zmm0
	vmovaps	%zmm0, 9600(%rsp)
	vmovaps	37760(%rsp), %zmm0
	vmovaps	%zmm0, 9408(%rsp)
	vmovaps	37824(%rsp), %zmm0
	vmovaps	%zmm0, 3648(%rsp)
	vmovaps	37888(%rsp), %zmm0
	vmovaps	%zmm0, 6080(%rsp)
	vmovaps	37952(%rsp), %zmm0
	vmovaps	%zmm0, 6272(%rsp)
	vmovaps	38016(%rsp), %zmm0
	vmovaps	%zmm0, 6528(%rsp)
	vmovaps	38080(%rsp), %zmm0
	vmovaps	%zmm0, 6656(%rsp)
	vmovaps	38144(%rsp), %zmm0
	vmovaps	%zmm0, 7040(%rsp)
	vmovaps	38208(%rsp), %zmm0
	vmovaps	%zmm0, 7232(%rsp)
	vmovaps	38272(%rsp), %zmm0
	vmovaps	%zmm0, 4928(%rsp)
	vmovaps	38336(%rsp), %zmm0
	vmovaps	%zmm0, 4160(%rsp)
	vmovaps	13632(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	13888(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	14144(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	14400(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	5248(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	5504(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	5696(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	5056(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	3392(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	3456(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	3200(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	3136(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	3072(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	3008(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	9536(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	9728(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	9920(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10112(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	10304(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11136(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11328(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11520(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11712(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	11904(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12096(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9152(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	9216(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9280(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	9344(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	3904(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3584(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3264(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	34304(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_43(%rip), %zmm0
	vmovaps	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_44(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	34304(%rsp), %zmm0
	vmovaps	%zmm0, 3264(%rsp)
	vmovaps	34368(%rsp), %zmm0
	vmovaps	%zmm0, 3584(%rsp)
	vmovaps	34432(%rsp), %zmm0
	vmovaps	%zmm0, 3904(%rsp)
	vmovaps	34496(%rsp), %zmm0
	vmovaps	%zmm0, 9344(%rsp)
	vmovaps	34560(%rsp), %zmm0
	vmovaps	%zmm0, 9280(%rsp)
	vmovaps	34624(%rsp), %zmm0
	vmovaps	%zmm0, 9216(%rsp)
	vmovaps	34688(%rsp), %zmm0
	vmovaps	%zmm0, 9152(%rsp)
	vmovaps	34752(%rsp), %zmm0
	vmovaps	%zmm0, 12416(%rsp)
	vmovaps	34816(%rsp), %zmm0
	vmovaps	%zmm0, 12160(%rsp)
	vmovaps	34880(%rsp), %zmm0
	vmovaps	%zmm0, 11904(%rsp)
	vmovaps	34944(%rsp), %zmm0
	vmovaps	%zmm0, 11712(%rsp)
	vmovaps	35008(%rsp), %zmm0
	vmovaps	%zmm0, 11520(%rsp)
	vmovaps	35072(%rsp), %zmm0
	vmovaps	%zmm0, 11328(%rsp)
	vmovaps	35136(%rsp), %zmm0
	vmovaps	%zmm0, 11136(%rsp)
	vmovaps	35200(%rsp), %zmm0
	vmovaps	%zmm0, 10880(%rsp)
	vmovaps	35264(%rsp), %zmm0
	vmovaps	%zmm0, 10752(%rsp)
	vmovaps	35328(%rsp), %zmm0
	vmovaps	%zmm0, 10560(%rsp)
	vmovaps	35392(%rsp), %zmm0
	vmovaps	%zmm0, 10368(%rsp)
	vmovaps	35456(%rsp), %zmm0
	vmovaps	%zmm0, 10112(%rsp)
	vmovaps	35520(%rsp), %zmm0
	vmovaps	%zmm0, 9920(%rsp)
	vmovaps	35584(%rsp), %zmm0
	vmovaps	%zmm0, 9728(%rsp)
	vmovaps	35648(%rsp), %zmm0
	vmovaps	%zmm0, 9536(%rsp)
	vmovaps	35712(%rsp), %zmm0
	vmovaps	%zmm0, 7616(%rsp)
	vmovaps	35776(%rsp), %zmm0
	vmovaps	%zmm0, 3008(%rsp)
	vmovaps	35840(%rsp), %zmm0
	vmovaps	%zmm0, 3072(%rsp)
	vmovaps	35904(%rsp), %zmm0
	vmovaps	%zmm0, 3136(%rsp)
	vmovaps	35968(%rsp), %zmm0
	vmovaps	%zmm0, 3200(%rsp)
	vmovaps	36032(%rsp), %zmm0
	vmovaps	%zmm0, 3456(%rsp)
	vmovaps	36096(%rsp), %zmm0
	vmovaps	%zmm0, 3392(%rsp)
	vmovaps	36160(%rsp), %zmm0
	vmovaps	%zmm0, 7552(%rsp)
	vmovaps	36224(%rsp), %zmm0
	vmovaps	%zmm0, 4288(%rsp)
	vmovaps	36288(%rsp), %zmm0
	vmovaps	%zmm0, 5056(%rsp)
	movq	7528(%rsp), %rax
	vpbroadcastq	%rax, %zmm0
	vxorps	%xmm4, %xmm4, %xmm4
	vxorps	%xmm5, %xmm5, %xmm5
	leaq	16384(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vmovdqa64	%zmm0, %zmm1
	vmovdqa64	%zmm0, %zmm2
	vmovdqa64	%zmm0, %zmm3
	vmovaps	4544(%rsp), %zmm6
	vmovaps	%zmm6, %zmm7
	callq	library.2dcabfb55384276cc1bc2895
	vmovdqa64	16384(%rsp), %zmm1
	vmovdqa64	%zmm1, 4480(%rsp)
	vmovaps	16448(%rsp), %zmm2
	vmovaps	%zmm2, 4416(%rsp)
	vmovaps	16512(%rsp), %zmm3
	vmovaps	%zmm3, 4608(%rsp)
	vmovaps	16576(%rsp), %zmm4
	vmovaps	%zmm4, 4672(%rsp)
	vmovaps	16640(%rsp), %zmm5
	vmovaps	%zmm5, 4736(%rsp)
	vmovaps	16704(%rsp), %zmm6
	vmovaps	%zmm6, 3968(%rsp)
	vmovaps	16768(%rsp), %zmm7
	vmovaps	%zmm7, 6912(%rsp)
	vmovaps	16832(%rsp), %zmm8
	vmovaps	%zmm8, 7104(%rsp)
	vmovaps	5184(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	4992(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	4224(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	4032(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	6976(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	6592(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	6400(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	6208(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	5952(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	5888(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	4864(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	7680(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	7744(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	7808(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	7872(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	7936(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	8000(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	9664(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	9856(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	10048(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	10240(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11072(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11264(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	11456(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	11648(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	11840(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12032(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12544(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12736(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	12928(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	13120(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	13312(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	%zmm8, 832(%rsp)
	vmovaps	%zmm7, 768(%rsp)
	vmovaps	%zmm6, 704(%rsp)
	vmovaps	%zmm5, 640(%rsp)
	vmovaps	%zmm4, 576(%rsp)
	vmovaps	%zmm3, 512(%rsp)
	vmovaps	%zmm2, 448(%rsp)
	vmovdqa64	%zmm1, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	vpxor	%xmm1, %xmm1, %xmm1
	leaq	32256(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_45(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	32256(%rsp), %zmm0
	vmovaps	%zmm0, 13312(%rsp)
	vmovaps	32320(%rsp), %zmm0
	vmovaps	%zmm0, 13120(%rsp)
	vmovaps	32384(%rsp), %zmm0
	vmovaps	%zmm0, 12928(%rsp)
	vmovaps	32448(%rsp), %zmm0
	vmovaps	%zmm0, 12736(%rsp)
	vmovaps	32512(%rsp), %zmm0
	vmovaps	%zmm0, 12544(%rsp)
	vmovaps	32576(%rsp), %zmm0
	vmovaps	%zmm0, 12352(%rsp)
	vmovaps	32640(%rsp), %zmm0
	vmovaps	%zmm0, 12096(%rsp)
	vmovaps	32704(%rsp), %zmm0
	vmovaps	%zmm0, 12032(%rsp)
	vmovaps	32768(%rsp), %zmm0
	vmovaps	%zmm0, 11840(%rsp)
	vmovaps	32832(%rsp), %zmm0
	vmovaps	%zmm0, 11648(%rsp)
	vmovaps	32896(%rsp), %zmm0
	vmovaps	%zmm0, 11456(%rsp)
	vmovaps	32960(%rsp), %zmm0
	vmovaps	%zmm0, 11264(%rsp)
	vmovaps	33024(%rsp), %zmm0
	vmovaps	%zmm0, 11072(%rsp)
	vmovaps	33088(%rsp), %zmm0
	vmovaps	%zmm0, 10688(%rsp)
	vmovaps	33152(%rsp), %zmm0
	vmovaps	%zmm0, 10496(%rsp)
	vmovaps	33216(%rsp), %zmm0
	vmovaps	%zmm0, 10304(%rsp)
	vmovaps	33280(%rsp), %zmm0
	vmovaps	%zmm0, 10240(%rsp)
	vmovaps	33344(%rsp), %zmm0
	vmovaps	%zmm0, 10048(%rsp)
	vmovaps	33408(%rsp), %zmm0
	vmovaps	%zmm0, 9856(%rsp)
	vmovaps	33472(%rsp), %zmm0
	vmovaps	%zmm0, 9664(%rsp)
	vmovaps	33536(%rsp), %zmm0
	vmovaps	%zmm0, 8000(%rsp)
	vmovaps	33600(%rsp), %zmm0
	vmovaps	%zmm0, 7936(%rsp)
	vmovaps	33664(%rsp), %zmm0
	vmovaps	%zmm0, 7872(%rsp)
	vmovaps	33728(%rsp), %zmm0
	vmovaps	%zmm0, 7808(%rsp)
	vmovaps	33792(%rsp), %zmm0
	vmovaps	%zmm0, 7744(%rsp)
	vmovaps	33856(%rsp), %zmm0
	vmovaps	%zmm0, 7680(%rsp)
	vmovaps	33920(%rsp), %zmm0
	vmovaps	%zmm0, 4864(%rsp)
	vmovaps	33984(%rsp), %zmm0
	vmovaps	%zmm0, 5888(%rsp)
	vmovaps	34048(%rsp), %zmm0
	vmovaps	%zmm0, 5952(%rsp)
	vmovaps	34112(%rsp), %zmm0
	vmovaps	%zmm0, 6208(%rsp)
	vmovaps	34176(%rsp), %zmm0
	vmovaps	%zmm0, 6400(%rsp)
	vmovaps	34240(%rsp), %zmm0
	vmovaps	%zmm0, 6592(%rsp)
	vmovaps	4096(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	4800(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	7168(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	6848(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	6720(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	6464(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	6336(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	6016(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	3712(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	9472(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	8064(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	8128(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	8192(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	8256(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	8320(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	8384(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	8448(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	8512(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	8576(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11008(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11200(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11392(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11584(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	11776(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	11968(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	12224(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12672(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12864(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	13056(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	13248(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3776(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3328(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	30208(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_41(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_45(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	30208(%rsp), %zmm0
	vmovaps	%zmm0, 3328(%rsp)
	vmovaps	30272(%rsp), %zmm0
	vmovaps	%zmm0, 3776(%rsp)
	vmovaps	30336(%rsp), %zmm0
	vmovaps	%zmm0, 13248(%rsp)
	vmovaps	30400(%rsp), %zmm0
	vmovaps	%zmm0, 13056(%rsp)
	vmovaps	30464(%rsp), %zmm0
	vmovaps	%zmm0, 12864(%rsp)
	vmovaps	30528(%rsp), %zmm0
	vmovaps	%zmm0, 12672(%rsp)
	vmovaps	30592(%rsp), %zmm0
	vmovaps	%zmm0, 12480(%rsp)
	vmovaps	30656(%rsp), %zmm0
	vmovaps	%zmm0, 12288(%rsp)
	vmovaps	30720(%rsp), %zmm0
	vmovaps	%zmm0, 12224(%rsp)
	vmovaps	30784(%rsp), %zmm0
	vmovaps	%zmm0, 11968(%rsp)
	vmovaps	30848(%rsp), %zmm0
	vmovaps	%zmm0, 11776(%rsp)
	vmovaps	30912(%rsp), %zmm0
	vmovaps	%zmm0, 11584(%rsp)
	vmovaps	30976(%rsp), %zmm0
	vmovaps	%zmm0, 11392(%rsp)
	vmovaps	31040(%rsp), %zmm0
	vmovaps	%zmm0, 11200(%rsp)
	vmovaps	31104(%rsp), %zmm0
	vmovaps	%zmm0, 11008(%rsp)
	vmovaps	31168(%rsp), %zmm0
	vmovaps	%zmm0, 8576(%rsp)
	vmovaps	31232(%rsp), %zmm0
	vmovaps	%zmm0, 8512(%rsp)
	vmovaps	31296(%rsp), %zmm0
	vmovaps	%zmm0, 8448(%rsp)
	vmovaps	31360(%rsp), %zmm0
	vmovaps	%zmm0, 8384(%rsp)
	vmovaps	31424(%rsp), %zmm0
	vmovaps	%zmm0, 8320(%rsp)
	vmovaps	31488(%rsp), %zmm0
	vmovaps	%zmm0, 8256(%rsp)
	vmovaps	31552(%rsp), %zmm0
	vmovaps	%zmm0, 8192(%rsp)
	vmovaps	31616(%rsp), %zmm0
	vmovaps	%zmm0, 8128(%rsp)
	vmovaps	31680(%rsp), %zmm0
	vmovaps	%zmm0, 8064(%rsp)
	vmovaps	31744(%rsp), %zmm0
	vmovaps	%zmm0, 14592(%rsp)
	vmovaps	31808(%rsp), %zmm0
	vmovaps	%zmm0, 14400(%rsp)
	vmovaps	31872(%rsp), %zmm0
	vmovaps	%zmm0, 14208(%rsp)
	vmovaps	31936(%rsp), %zmm0
	vmovaps	%zmm0, 14016(%rsp)
	vmovaps	32000(%rsp), %zmm0
	vmovaps	%zmm0, 13824(%rsp)
	vmovaps	32064(%rsp), %zmm0
	vmovaps	%zmm0, 13632(%rsp)
	vmovaps	32128(%rsp), %zmm0
	vmovaps	%zmm0, 15808(%rsp)
	vmovaps	32192(%rsp), %zmm0
	vmovaps	%zmm0, 15616(%rsp)
	vmovaps	4160(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	4928(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	7232(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	7040(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	6656(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	6528(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	6272(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	6080(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	3648(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	9408(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	9600(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	9792(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	9984(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	10176(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	10432(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	10624(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	10816(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10944(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	8640(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	8704(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	8768(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	8832(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	8896(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	8960(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	9024(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9088(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12608(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12800(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12992(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	13184(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3840(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3520(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	28160(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_42(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_45(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	28160(%rsp), %zmm0
	vmovaps	%zmm0, 3520(%rsp)
	vmovaps	28224(%rsp), %zmm0
	vmovaps	%zmm0, 3840(%rsp)
	vmovaps	28288(%rsp), %zmm0
	vmovaps	%zmm0, 13184(%rsp)
	vmovaps	28352(%rsp), %zmm0
	vmovaps	%zmm0, 12992(%rsp)
	vmovaps	28416(%rsp), %zmm0
	vmovaps	%zmm0, 12800(%rsp)
	vmovaps	28480(%rsp), %zmm0
	vmovaps	%zmm0, 12608(%rsp)
	vmovaps	28544(%rsp), %zmm0
	vmovaps	%zmm0, 9088(%rsp)
	vmovaps	28608(%rsp), %zmm0
	vmovaps	%zmm0, 9024(%rsp)
	vmovaps	28672(%rsp), %zmm0
	vmovaps	%zmm0, 8960(%rsp)
	vmovaps	28736(%rsp), %zmm0
	vmovaps	%zmm0, 8896(%rsp)
	vmovaps	28800(%rsp), %zmm0
	vmovaps	%zmm0, 8832(%rsp)
	vmovaps	28864(%rsp), %zmm0
	vmovaps	%zmm0, 8768(%rsp)
	vmovaps	28928(%rsp), %zmm0
	vmovaps	%zmm0, 8704(%rsp)
	vmovaps	28992(%rsp), %zmm0
	vmovaps	%zmm0, 8640(%rsp)
	vmovaps	29056(%rsp), %zmm0
	vmovaps	%zmm0, 3712(%rsp)
	vmovaps	29120(%rsp), %zmm0
	vmovaps	%zmm0, 4096(%rsp)
	vmovaps	29184(%rsp), %zmm0
	vmovaps	%zmm0, 4224(%rsp)
	vmovaps	29248(%rsp), %zmm0
	vmovaps	%zmm0, 4352(%rsp)
	vmovaps	29312(%rsp), %zmm0
	vmovaps	%zmm0, 4992(%rsp)
	vmovaps	29376(%rsp), %zmm0
	vmovaps	%zmm0, 5760(%rsp)
	vmovaps	29440(%rsp), %zmm0
	vmovaps	%zmm0, 5184(%rsp)
	vmovaps	29504(%rsp), %zmm0
	vmovaps	%zmm0, 5568(%rsp)
	vmovaps	29568(%rsp), %zmm0
	vmovaps	%zmm0, 5440(%rsp)
	vmovaps	29632(%rsp), %zmm0
	vmovaps	%zmm0, 5312(%rsp)
	vmovaps	29696(%rsp), %zmm0
	vmovaps	%zmm0, 14528(%rsp)
	vmovaps	29760(%rsp), %zmm0
	vmovaps	%zmm0, 14336(%rsp)
	vmovaps	29824(%rsp), %zmm0
	vmovaps	%zmm0, 14144(%rsp)
	vmovaps	29888(%rsp), %zmm0
	vmovaps	%zmm0, 13952(%rsp)
	vmovaps	29952(%rsp), %zmm0
	vmovaps	%zmm0, 13760(%rsp)
	vmovaps	30016(%rsp), %zmm0
	vmovaps	%zmm0, 13568(%rsp)
	vmovaps	30080(%rsp), %zmm0
	vmovaps	%zmm0, 15744(%rsp)
	vmovaps	30144(%rsp), %zmm0
	vmovaps	%zmm0, 15552(%rsp)
	vmovaps	5056(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	4288(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	7552(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	3392(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	3456(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	3200(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	3136(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	3072(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	3008(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	7616(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	9536(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	9728(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	9920(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	10112(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	10368(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	10560(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	10752(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10880(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	11136(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11328(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11520(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11712(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11904(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	12160(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12416(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9152(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	9216(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9280(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	9344(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	3904(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3584(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3264(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	26112(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_43(%rip), %zmm0
	vmovaps	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_45(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	26112(%rsp), %zmm0
	vmovaps	%zmm0, 7104(%rsp)
	vmovaps	26176(%rsp), %zmm0
	vmovaps	%zmm0, 3264(%rsp)
	vmovaps	26240(%rsp), %zmm0
	vmovaps	%zmm0, 3584(%rsp)
	vmovaps	26304(%rsp), %zmm0
	vmovaps	%zmm0, 3904(%rsp)
	vmovaps	26368(%rsp), %zmm0
	vmovaps	%zmm0, 9344(%rsp)
	vmovaps	26432(%rsp), %zmm0
	vmovaps	%zmm0, 9280(%rsp)
	vmovaps	26496(%rsp), %zmm0
	vmovaps	%zmm0, 9216(%rsp)
	vmovaps	26560(%rsp), %zmm0
	vmovaps	%zmm0, 9152(%rsp)
	vmovaps	26624(%rsp), %zmm0
	vmovaps	%zmm0, 3008(%rsp)
	vmovaps	26688(%rsp), %zmm0
	vmovaps	%zmm0, 3072(%rsp)
	vmovaps	26752(%rsp), %zmm0
	vmovaps	%zmm0, 3136(%rsp)
	vmovaps	26816(%rsp), %zmm0
	vmovaps	%zmm0, 3200(%rsp)
	vmovaps	26880(%rsp), %zmm0
	vmovaps	%zmm0, 3456(%rsp)
	vmovaps	26944(%rsp), %zmm0
	vmovaps	%zmm0, 3392(%rsp)
	vmovaps	27008(%rsp), %zmm0
	vmovaps	%zmm0, 3648(%rsp)
	vmovaps	27072(%rsp), %zmm0
	vmovaps	%zmm0, 4288(%rsp)
	vmovaps	27136(%rsp), %zmm0
	vmovaps	%zmm0, 4160(%rsp)
	vmovaps	27200(%rsp), %zmm0
	vmovaps	%zmm0, 5056(%rsp)
	vmovaps	27264(%rsp), %zmm0
	vmovaps	%zmm0, 5824(%rsp)
	vmovaps	27328(%rsp), %zmm0
	vmovaps	%zmm0, 5696(%rsp)
	vmovaps	27392(%rsp), %zmm0
	vmovaps	%zmm0, 5632(%rsp)
	vmovaps	27456(%rsp), %zmm0
	vmovaps	%zmm0, 5504(%rsp)
	vmovaps	27520(%rsp), %zmm0
	vmovaps	%zmm0, 5376(%rsp)
	vmovaps	27584(%rsp), %zmm0
	vmovaps	%zmm0, 5248(%rsp)
	vmovaps	27648(%rsp), %zmm0
	vmovaps	%zmm0, 14464(%rsp)
	vmovaps	27712(%rsp), %zmm0
	vmovaps	%zmm0, 14272(%rsp)
	vmovaps	27776(%rsp), %zmm0
	vmovaps	%zmm0, 14080(%rsp)
	vmovaps	27840(%rsp), %zmm0
	vmovaps	%zmm0, 13888(%rsp)
	vmovaps	27904(%rsp), %zmm0
	vmovaps	%zmm0, 13696(%rsp)
	vmovaps	27968(%rsp), %zmm0
	vmovaps	%zmm0, 13504(%rsp)
	vmovaps	28032(%rsp), %zmm0
	vmovaps	%zmm0, 15680(%rsp)
	vmovaps	28096(%rsp), %zmm0
	vmovaps	%zmm0, 15488(%rsp)
	movq	7520(%rsp), %rax
	vpbroadcastq	%rax, %zmm0
	vxorps	%xmm4, %xmm4, %xmm4
	vxorps	%xmm5, %xmm5, %xmm5
	leaq	15872(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vmovdqa64	%zmm0, %zmm1
	vmovdqa64	%zmm0, %zmm2
	vmovdqa64	%zmm0, %zmm3
	vmovaps	4544(%rsp), %zmm6
	vmovaps	%zmm6, %zmm7
	callq	library.2dcabfb55384276cc1bc2895
	vmovdqa64	15872(%rsp), %zmm1
	vmovdqa64	%zmm1, 4544(%rsp)
	vmovaps	15936(%rsp), %zmm2
	vmovaps	%zmm2, 4480(%rsp)
	vmovaps	16000(%rsp), %zmm3
	vmovaps	%zmm3, 4416(%rsp)
	vmovaps	16064(%rsp), %zmm4
	vmovaps	%zmm4, 4608(%rsp)
	vmovaps	16128(%rsp), %zmm5
	vmovaps	%zmm5, 4672(%rsp)
	vmovaps	16192(%rsp), %zmm6
	vmovaps	%zmm6, 4736(%rsp)
	vmovaps	16256(%rsp), %zmm7
	vmovaps	%zmm7, 3968(%rsp)
	vmovdqa64	16320(%rsp), %zmm8
	vmovdqa64	%zmm8, 6912(%rsp)
	vmovaps	6592(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	6400(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	6208(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	5952(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	5888(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	4864(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	7680(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	7744(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	7808(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	7872(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	7936(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	8000(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	9664(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	9856(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	10048(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	10240(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	10304(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	10496(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	10688(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11072(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11264(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11456(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11648(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	11840(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12032(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	12096(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12352(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12544(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12736(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	12928(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	13120(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	13312(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovdqa64	%zmm8, 832(%rsp)
	vmovaps	%zmm7, 768(%rsp)
	vmovaps	%zmm6, 704(%rsp)
	vmovaps	%zmm5, 640(%rsp)
	vmovaps	%zmm4, 576(%rsp)
	vmovaps	%zmm3, 512(%rsp)
	vmovaps	%zmm2, 448(%rsp)
	vmovdqa64	%zmm1, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	vpxor	%xmm1, %xmm1, %xmm1
	leaq	24064(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_46(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	26048(%rsp), %zmm0
	vmovaps	%zmm0, 7936(%rsp)
	vmovaps	25984(%rsp), %zmm0
	vmovaps	%zmm0, 8000(%rsp)
	vmovaps	25920(%rsp), %zmm0
	vmovaps	%zmm0, 7808(%rsp)
	vmovaps	25856(%rsp), %zmm0
	vmovaps	%zmm0, 7872(%rsp)
	vmovaps	25792(%rsp), %zmm0
	vmovaps	%zmm0, 6016(%rsp)
	vmovaps	25728(%rsp), %zmm0
	vmovaps	%zmm0, 5888(%rsp)
	vmovaps	25664(%rsp), %zmm0
	vmovaps	%zmm0, 5952(%rsp)
	vmovaps	25600(%rsp), %zmm0
	vmovaps	%zmm0, 6080(%rsp)
	vmovaps	25536(%rsp), %zmm0
	vmovaps	%zmm0, 6272(%rsp)
	vmovaps	25472(%rsp), %zmm0
	vmovaps	%zmm0, 6336(%rsp)
	vmovaps	25408(%rsp), %zmm0
	vmovaps	%zmm0, 6464(%rsp)
	vmovaps	25344(%rsp), %zmm0
	vmovaps	%zmm0, 6208(%rsp)
	vmovaps	25280(%rsp), %zmm0
	vmovaps	%zmm0, 6400(%rsp)
	vmovaps	25216(%rsp), %zmm0
	vmovaps	%zmm0, 6528(%rsp)
	vmovaps	25152(%rsp), %zmm0
	vmovaps	%zmm0, 6656(%rsp)
	vmovaps	25088(%rsp), %zmm0
	vmovaps	%zmm0, 6720(%rsp)
	vmovaps	25024(%rsp), %zmm0
	vmovaps	%zmm0, 6848(%rsp)
	vmovaps	24960(%rsp), %zmm0
	vmovaps	%zmm0, 6592(%rsp)
	vmovaps	24896(%rsp), %zmm0
	vmovaps	%zmm0, 6976(%rsp)
	vmovaps	24832(%rsp), %zmm0
	vmovaps	%zmm0, 7040(%rsp)
	vmovaps	24768(%rsp), %zmm0
	vmovaps	%zmm0, 7168(%rsp)
	vmovaps	24704(%rsp), %zmm0
	vmovaps	%zmm0, 7744(%rsp)
	vmovaps	24640(%rsp), %zmm0
	vmovaps	%zmm0, 7232(%rsp)
	vmovaps	24576(%rsp), %zmm0
	vmovaps	%zmm0, 7680(%rsp)
	vmovaps	24512(%rsp), %zmm0
	vmovaps	%zmm0, 7552(%rsp)
	vmovaps	24448(%rsp), %zmm0
	vmovaps	%zmm0, 9472(%rsp)
	vmovaps	24384(%rsp), %zmm0
	vmovaps	%zmm0, 4800(%rsp)
	vmovaps	24320(%rsp), %zmm0
	vmovaps	%zmm0, 9408(%rsp)
	vmovaps	24064(%rsp), %zmm0
	vmovaps	%zmm0, 4864(%rsp)
	vmovaps	24128(%rsp), %zmm0
	vmovaps	%zmm0, 4032(%rsp)
	vmovaps	24192(%rsp), %zmm0
	vmovaps	%zmm0, 7616(%rsp)
	vmovaps	24256(%rsp), %zmm0
	vmovaps	%zmm0, 4928(%rsp)
	vmovaps	15616(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	15808(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	13632(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	13824(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	14016(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	14208(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	14400(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	14592(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	8064(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	8128(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	8192(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	8256(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	8320(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	8384(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	8448(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	8512(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	8576(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	11008(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	11200(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	11392(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	11584(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	11776(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	11968(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	12224(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	12288(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	12480(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12672(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12864(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	13056(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	13248(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3776(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3328(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4544(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	22016(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_41(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_46(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	24000(%rsp), %zmm0
	vmovaps	%zmm0, 8512(%rsp)
	vmovaps	23936(%rsp), %zmm0
	vmovaps	%zmm0, 8576(%rsp)
	vmovaps	23872(%rsp), %zmm0
	vmovaps	%zmm0, 10880(%rsp)
	vmovaps	23808(%rsp), %zmm0
	vmovaps	%zmm0, 10944(%rsp)
	vmovaps	23744(%rsp), %zmm0
	vmovaps	%zmm0, 10816(%rsp)
	vmovaps	23680(%rsp), %zmm0
	vmovaps	%zmm0, 8448(%rsp)
	vmovaps	23616(%rsp), %zmm0
	vmovaps	%zmm0, 10688(%rsp)
	vmovaps	23552(%rsp), %zmm0
	vmovaps	%zmm0, 10752(%rsp)
	vmovaps	23488(%rsp), %zmm0
	vmovaps	%zmm0, 10624(%rsp)
	vmovaps	23424(%rsp), %zmm0
	vmovaps	%zmm0, 8384(%rsp)
	vmovaps	23360(%rsp), %zmm0
	vmovaps	%zmm0, 10496(%rsp)
	vmovaps	23296(%rsp), %zmm0
	vmovaps	%zmm0, 10560(%rsp)
	vmovaps	23232(%rsp), %zmm0
	vmovaps	%zmm0, 10432(%rsp)
	vmovaps	23168(%rsp), %zmm0
	vmovaps	%zmm0, 8320(%rsp)
	vmovaps	23104(%rsp), %zmm0
	vmovaps	%zmm0, 10304(%rsp)
	vmovaps	23040(%rsp), %zmm0
	vmovaps	%zmm0, 10368(%rsp)
	vmovaps	22976(%rsp), %zmm0
	vmovaps	%zmm0, 8256(%rsp)
	vmovaps	22912(%rsp), %zmm0
	vmovaps	%zmm0, 10240(%rsp)
	vmovaps	22848(%rsp), %zmm0
	vmovaps	%zmm0, 10112(%rsp)
	vmovaps	22784(%rsp), %zmm0
	vmovaps	%zmm0, 10176(%rsp)
	vmovaps	22720(%rsp), %zmm0
	vmovaps	%zmm0, 8192(%rsp)
	vmovaps	22656(%rsp), %zmm0
	vmovaps	%zmm0, 10048(%rsp)
	vmovaps	22592(%rsp), %zmm0
	vmovaps	%zmm0, 9920(%rsp)
	vmovaps	22528(%rsp), %zmm0
	vmovaps	%zmm0, 9984(%rsp)
	vmovaps	22464(%rsp), %zmm0
	vmovaps	%zmm0, 8128(%rsp)
	vmovaps	22400(%rsp), %zmm0
	vmovaps	%zmm0, 9856(%rsp)
	vmovaps	22336(%rsp), %zmm0
	vmovaps	%zmm0, 9728(%rsp)
	vmovaps	22272(%rsp), %zmm0
	vmovaps	%zmm0, 9792(%rsp)
	vmovaps	22016(%rsp), %zmm0
	vmovaps	%zmm0, 9600(%rsp)
	vmovaps	22080(%rsp), %zmm0
	vmovaps	%zmm0, 9536(%rsp)
	vmovaps	22144(%rsp), %zmm0
	vmovaps	%zmm0, 9664(%rsp)
	vmovaps	22208(%rsp), %zmm0
	vmovaps	%zmm0, 8064(%rsp)
	vmovaps	15552(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	15744(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	13568(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	13760(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	13952(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	14144(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	14336(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	14528(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	5312(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	5440(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	5568(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	5184(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	5760(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	4992(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	4352(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	4224(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	4096(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	3712(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	8640(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	8704(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	8768(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	8832(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	8896(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	8960(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	9024(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9088(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	12608(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	12800(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	12992(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	13184(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3840(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	3520(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4544(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	19968(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_42(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vbroadcastss	.LCPI4_39(%rip), %zmm2
	vmovaps	%zmm2, %zmm3
	vbroadcastsd	.LCPI4_46(%rip), %zmm4
	vmovaps	%zmm4, %zmm5
	vmovaps	%zmm4, %zmm6
	vmovaps	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	21952(%rsp), %zmm0
	vmovaps	%zmm0, 12480(%rsp)
	vmovaps	21888(%rsp), %zmm0
	vmovaps	%zmm0, 9088(%rsp)
	vmovaps	21824(%rsp), %zmm0
	vmovaps	%zmm0, 12416(%rsp)
	vmovaps	21760(%rsp), %zmm0
	vmovaps	%zmm0, 9024(%rsp)
	vmovaps	21696(%rsp), %zmm0
	vmovaps	%zmm0, 12288(%rsp)
	vmovaps	21632(%rsp), %zmm0
	vmovaps	%zmm0, 12352(%rsp)
	vmovaps	21568(%rsp), %zmm0
	vmovaps	%zmm0, 12224(%rsp)
	vmovaps	21504(%rsp), %zmm0
	vmovaps	%zmm0, 8960(%rsp)
	vmovaps	21440(%rsp), %zmm0
	vmovaps	%zmm0, 12096(%rsp)
	vmovaps	21376(%rsp), %zmm0
	vmovaps	%zmm0, 12160(%rsp)
	vmovaps	21312(%rsp), %zmm0
	vmovaps	%zmm0, 11968(%rsp)
	vmovaps	21248(%rsp), %zmm0
	vmovaps	%zmm0, 12032(%rsp)
	vmovaps	21184(%rsp), %zmm0
	vmovaps	%zmm0, 11904(%rsp)
	vmovaps	21120(%rsp), %zmm0
	vmovaps	%zmm0, 8896(%rsp)
	vmovaps	21056(%rsp), %zmm0
	vmovaps	%zmm0, 11776(%rsp)
	vmovaps	20992(%rsp), %zmm0
	vmovaps	%zmm0, 11840(%rsp)
	vmovaps	20928(%rsp), %zmm0
	vmovaps	%zmm0, 11712(%rsp)
	vmovaps	20864(%rsp), %zmm0
	vmovaps	%zmm0, 8832(%rsp)
	vmovaps	20800(%rsp), %zmm0
	vmovaps	%zmm0, 11584(%rsp)
	vmovaps	20736(%rsp), %zmm0
	vmovaps	%zmm0, 11648(%rsp)
	vmovaps	20672(%rsp), %zmm0
	vmovaps	%zmm0, 11520(%rsp)
	vmovaps	20608(%rsp), %zmm0
	vmovaps	%zmm0, 8768(%rsp)
	vmovaps	20544(%rsp), %zmm0
	vmovaps	%zmm0, 11392(%rsp)
	vmovaps	20480(%rsp), %zmm0
	vmovaps	%zmm0, 11456(%rsp)
	vmovaps	20416(%rsp), %zmm0
	vmovaps	%zmm0, 11328(%rsp)
	vmovaps	20352(%rsp), %zmm0
	vmovaps	%zmm0, 8704(%rsp)
	vmovaps	20288(%rsp), %zmm0
	vmovaps	%zmm0, 11200(%rsp)
	vmovaps	20224(%rsp), %zmm0
	vmovaps	%zmm0, 11264(%rsp)
	vmovaps	19968(%rsp), %zmm0
	vmovaps	%zmm0, 11072(%rsp)
	vmovaps	20032(%rsp), %zmm0
	vmovaps	%zmm0, 11008(%rsp)
	vmovaps	20096(%rsp), %zmm0
	vmovaps	%zmm0, 8640(%rsp)
	vmovaps	20160(%rsp), %zmm0
	vmovaps	%zmm0, 11136(%rsp)
	vmovaps	15488(%rsp), %zmm0
	vmovaps	%zmm0, 2880(%rsp)
	vmovaps	15680(%rsp), %zmm0
	vmovaps	%zmm0, 2816(%rsp)
	vmovaps	13504(%rsp), %zmm0
	vmovaps	%zmm0, 2752(%rsp)
	vmovaps	13696(%rsp), %zmm0
	vmovaps	%zmm0, 2688(%rsp)
	vmovaps	13888(%rsp), %zmm0
	vmovaps	%zmm0, 2624(%rsp)
	vmovaps	14080(%rsp), %zmm0
	vmovaps	%zmm0, 2560(%rsp)
	vmovaps	14272(%rsp), %zmm0
	vmovaps	%zmm0, 2496(%rsp)
	vmovaps	14464(%rsp), %zmm0
	vmovaps	%zmm0, 2432(%rsp)
	vmovaps	5248(%rsp), %zmm0
	vmovaps	%zmm0, 2368(%rsp)
	vmovaps	5376(%rsp), %zmm0
	vmovaps	%zmm0, 2304(%rsp)
	vmovaps	5504(%rsp), %zmm0
	vmovaps	%zmm0, 2240(%rsp)
	vmovaps	5632(%rsp), %zmm0
	vmovaps	%zmm0, 2176(%rsp)
	vmovaps	5696(%rsp), %zmm0
	vmovaps	%zmm0, 2112(%rsp)
	vmovaps	5824(%rsp), %zmm0
	vmovaps	%zmm0, 2048(%rsp)
	vmovaps	5056(%rsp), %zmm0
	vmovaps	%zmm0, 1984(%rsp)
	vmovaps	4160(%rsp), %zmm0
	vmovaps	%zmm0, 1920(%rsp)
	vmovaps	4288(%rsp), %zmm0
	vmovaps	%zmm0, 1856(%rsp)
	vmovaps	3648(%rsp), %zmm0
	vmovaps	%zmm0, 1792(%rsp)
	vmovaps	3392(%rsp), %zmm0
	vmovaps	%zmm0, 1728(%rsp)
	vmovaps	3456(%rsp), %zmm0
	vmovaps	%zmm0, 1664(%rsp)
	vmovaps	3200(%rsp), %zmm0
	vmovaps	%zmm0, 1600(%rsp)
	vmovaps	3136(%rsp), %zmm0
	vmovaps	%zmm0, 1536(%rsp)
	vmovaps	3072(%rsp), %zmm0
	vmovaps	%zmm0, 1472(%rsp)
	vmovaps	3008(%rsp), %zmm0
	vmovaps	%zmm0, 1408(%rsp)
	vmovaps	9152(%rsp), %zmm0
	vmovaps	%zmm0, 1344(%rsp)
	vmovaps	9216(%rsp), %zmm0
	vmovaps	%zmm0, 1280(%rsp)
	vmovaps	9280(%rsp), %zmm0
	vmovaps	%zmm0, 1216(%rsp)
	vmovaps	9344(%rsp), %zmm0
	vmovaps	%zmm0, 1152(%rsp)
	vmovaps	3904(%rsp), %zmm0
	vmovaps	%zmm0, 1088(%rsp)
	vmovaps	3584(%rsp), %zmm0
	vmovaps	%zmm0, 1024(%rsp)
	vmovaps	3264(%rsp), %zmm0
	vmovaps	%zmm0, 960(%rsp)
	vmovaps	7104(%rsp), %zmm0
	vmovaps	%zmm0, 896(%rsp)
	vmovaps	6912(%rsp), %zmm0
	vmovaps	%zmm0, 832(%rsp)
	vmovaps	3968(%rsp), %zmm0
	vmovaps	%zmm0, 768(%rsp)
	vmovaps	4736(%rsp), %zmm0
	vmovaps	%zmm0, 704(%rsp)
	vmovaps	4672(%rsp), %zmm0
	vmovaps	%zmm0, 640(%rsp)
	vmovaps	4608(%rsp), %zmm0
	vmovaps	%zmm0, 576(%rsp)
	vmovaps	4416(%rsp), %zmm0
	vmovaps	%zmm0, 512(%rsp)
	vmovaps	4480(%rsp), %zmm0
	vmovaps	%zmm0, 448(%rsp)
	vmovaps	4544(%rsp), %zmm0
	vmovaps	%zmm0, 384(%rsp)
	vxorps	%xmm0, %xmm0, %xmm0
	vmovaps	%zmm0, 320(%rsp)
	vmovaps	%zmm0, 256(%rsp)
	vpternlogd	$255, %zmm1, %zmm1, %zmm1
	vmovdqa64	%zmm1, 192(%rsp)
	vmovdqa64	%zmm1, 128(%rsp)
	vmovaps	%zmm0, 64(%rsp)
	vmovaps	%zmm0, (%rsp)
	leaq	17920(%rsp), %rdi
	movq	%rbx, %rsi
	movq	%r14, %rdx
	movl	$-1, %ecx
	vpbroadcastd	.LCPI4_43(%rip), %zmm0
	vmovdqa64	%zmm0, %zmm1
	vpbroadcastd	.LCPI4_39(%rip), %zmm2
	vmovdqa64	%zmm2, %zmm3
	vpbroadcastq	.LCPI4_46(%rip), %zmm4
	vmovdqa64	%zmm4, %zmm5
	vmovdqa64	%zmm4, %zmm6
	vmovdqa64	%zmm4, %zmm7
	callq	library.5686895f79ff45644da5778c
	vmovaps	19904(%rsp), %zmm0
	vmovaps	%zmm0, 3008(%rsp)
	vmovaps	19840(%rsp), %zmm0
	vmovaps	%zmm0, 3264(%rsp)
	vmovaps	19776(%rsp), %zmm0
	vmovaps	%zmm0, 3072(%rsp)
	vmovaps	19712(%rsp), %zmm0
	vmovaps	%zmm0, 3328(%rsp)
	vmovaps	19648(%rsp), %zmm0
	vmovaps	%zmm0, 3136(%rsp)
	vmovaps	19584(%rsp), %zmm0
	vmovaps	%zmm0, 3520(%rsp)
	vmovaps	19520(%rsp), %zmm0
	vmovaps	%zmm0, 3200(%rsp)
	vmovaps	19456(%rsp), %zmm0
	vmovaps	%zmm0, 3584(%rsp)
	vmovaps	19392(%rsp), %zmm0
	vmovaps	%zmm0, 3776(%rsp)
	vmovaps	19328(%rsp), %zmm0
	vmovaps	%zmm0, 3840(%rsp)
	vmovaps	19264(%rsp), %zmm0
	vmovaps	%zmm0, 3392(%rsp)
	vmovaps	19200(%rsp), %zmm0
	vmovaps	%zmm0, 3456(%rsp)
	vmovaps	19136(%rsp), %zmm0
	vmovaps	%zmm0, 3648(%rsp)
	vmovaps	19072(%rsp), %zmm0
	vmovaps	%zmm0, 3712(%rsp)
	vmovaps	19008(%rsp), %zmm0
	vmovaps	%zmm0, 13312(%rsp)
	vmovaps	18944(%rsp), %zmm0
	vmovaps	%zmm0, 3904(%rsp)
	vmovaps	18880(%rsp), %zmm0
	vmovaps	%zmm0, 13184(%rsp)
	vmovaps	18816(%rsp), %zmm0
	vmovaps	%zmm0, 13248(%rsp)
	vmovaps	18752(%rsp), %zmm0
	vmovaps	%zmm0, 13120(%rsp)
	vmovaps	18688(%rsp), %zmm0
	vmovaps	%zmm0, 9344(%rsp)
	vmovaps	18624(%rsp), %zmm0
	vmovaps	%zmm0, 12992(%rsp)
	vmovaps	18560(%rsp), %zmm0
	vmovaps	%zmm0, 13056(%rsp)
	vmovaps	18496(%rsp), %zmm0
	vmovaps	%zmm0, 12928(%rsp)
	vmovaps	18432(%rsp), %zmm0
	vmovaps	%zmm0, 9280(%rsp)
	vmovaps	18368(%rsp), %zmm0
	vmovaps	%zmm0, 12800(%rsp)
	vmovaps	18304(%rsp), %zmm0
	vmovaps	%zmm0, 12864(%rsp)
	vmovaps	18240(%rsp), %zmm0
	vmovaps	%zmm0, 12736(%rsp)
	vmovaps	18176(%rsp), %zmm0
	vmovaps	%zmm0, 9216(%rsp)
	vmovaps	17920(%rsp), %zmm0
	vmovaps	%zmm0, 9152(%rsp)
	vmovaps	17984(%rsp), %zmm0
	vmovaps	%zmm0, 12544(%rsp)
	vmovaps	18048(%rsp), %zmm0
	vmovaps	%zmm0, 12672(%rsp)
	vmovdqa64	18112(%rsp), %zmm0
	vmovdqa64	%zmm0, 12608(%rsp)
	#APP
	#NO_APP
	movq	%r14, %rdi
	movl	$-1, %esi
	xorl	%edx, %edx
	xorl	%ecx, %ecx
	movl	$4, %r8d
	xorl	%r9d, %r9d
	vzeroupper
	callq	cuze_barrier@PLT
	movq	%r14, %rdi
	movl	$-1, %esi
	xorl	%edx, %edx
	xorl	%ecx, %ecx
	movl	$1, %r8d
	xorl	%r9d, %r9d
	callq	cuze_barrier@PLT
	movl	3000(%rsp), %ecx
	addl	$64, %ecx
	movq	6168(%rsp), %rax
	movl	88(%rax), %r8d
	cmpl	%r8d, %ecx
	vmovdqa64	15424(%rsp), %zmm25
	vmovdqa64	15360(%rsp), %zmm26
	vmovdqa64	15232(%rsp), %zmm27
	vmovdqa64	15168(%rsp), %zmm28
	vmovdqa64	15104(%rsp), %zmm29
	movw	$-21846, %r10w
	vmovdqa64	.LCPI4_13(%rip), %zmm31
	jge	.LBB4_78
.LBB4_5:
	movl	6180(%rsp), %eax
	vpbroadcastd	%eax, %ymm2
	movl	6176(%rsp), %eax
	vpbroadcastd	%eax, %ymm3
	vinserti64x4	$1, %ymm3, %zmm2, %zmm6
	movl	6188(%rsp), %eax
	vpbroadcastd	%eax, %ymm4
	movl	6184(%rsp), %eax
	vpbroadcastd	%eax, %ymm5
	vinserti64x4	$1, %ymm5, %zmm4, %zmm7
	movl	%ecx, 3000(%rsp)
	movslq	%ecx, %rax
	vmovdqa64	15296(%rsp), %zmm0
	vpord	.LCPI4_5(%rip), %zmm0, %zmm1
	vpord	.LCPI4_6(%rip), %zmm0, %zmm30
	vpord	%zmm6, %zmm7, %zmm8
	vptestmd	%zmm8, %zmm8, %k0
	kortestw	%k0, %k0
	je	.LBB4_6
	vptestmd	%zmm7, %zmm7, %k2
	vptestmd	%zmm6, %zmm6, %k1
	kmovw	%k1, 4544(%rsp)
	kmovw	%k2, 4480(%rsp)
	kunpckwd	%k2, %k1, %k0
	movq	7496(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7488(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7480(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7472(%rsp), %rcx
	leaq	(%rcx,%rax), %rcx
	movq	5176(%rsp), %r9
	prefetcht0	256(%r9,%rdi,2)
	prefetcht0	320(%r9,%rdi,2)
	vpmovm2w	%k0, %zmm6
	vpmovsxwq	%xmm6, %zmm7
	vpmovw2m	%zmm7, %k1
	vmovdqu32	(%r9,%rdi,2), %zmm8 {%k1} {z}
	kshiftrd	$16, %k1, %k1
	vmovdqu32	64(%r9,%rdi,2), %zmm7 {%k1} {z}
	vinserti128	$1, %xmm7, %ymm8, %ymm11
	vperm2i128	$49, %ymm7, %ymm8, %ymm12
	vmovdqa64	%zmm8, %zmm13
	vmovdqa	.LCPI4_7(%rip), %ymm0
	vpermt2q	%zmm7, %zmm0, %zmm13
	vmovdqa64	.LCPI4_8(%rip), %ymm24
	vpermt2q	%zmm7, %zmm24, %zmm8
	vpunpckldq	%ymm12, %ymm11, %ymm9
	vpunpckldq	%ymm8, %ymm13, %ymm10
	vpunpckhdq	%ymm12, %ymm11, %ymm7
	vpunpckhdq	%ymm8, %ymm13, %ymm8
	prefetcht0	256(%r9,%rsi,2)
	prefetcht0	320(%r9,%rsi,2)
	vmovdqa64	.LCPI4_9(%rip), %zmm11
	vpermw	%zmm6, %zmm11, %zmm11
	vpmovw2m	%zmm11, %k3
	vmovdqu32	(%r9,%rsi,2), %zmm12 {%k3} {z}
	kshiftrd	$16, %k3, %k1
	kmovd	%k1, 4416(%rsp)
	vmovdqu32	64(%r9,%rsi,2), %zmm11 {%k1} {z}
	vinserti128	$1, %xmm11, %ymm12, %ymm15
	vshufi64x2	$3, %ymm11, %ymm12, %ymm16
	vmovdqa64	%zmm12, %zmm17
	vpermt2q	%zmm11, %zmm0, %zmm17
	vpermt2q	%zmm11, %zmm24, %zmm12
	vpunpckldq	%ymm16, %ymm15, %ymm13
	vpunpckldq	%ymm12, %ymm17, %ymm14
	vpunpckhdq	%ymm16, %ymm15, %ymm11
	vpunpckhdq	%ymm12, %ymm17, %ymm12
	prefetcht0	256(%r9,%rdx,2)
	prefetcht0	320(%r9,%rdx,2)
	vmovdqa64	.LCPI4_10(%rip), %zmm15
	vpermw	%zmm6, %zmm15, %zmm15
	vpbroadcastd	%xmm28, %zmm16
	vpbroadcastd	%xmm29, %zmm17
	vmovdqa64	.LCPI4_12(%rip), %zmm19
	vpaddd	%zmm19, %zmm17, %zmm18
	vpaddd	%zmm19, %zmm16, %zmm19
	vpcmpneqd	%zmm19, %zmm28, %k1
	vpcmpneqd	%zmm18, %zmm29, %k2
	kunpckwd	%k1, %k2, %k1
	vpcmpgtd	%zmm19, %zmm16, %k2
	vpcmpgtd	%zmm18, %zmm17, %k4
	kunpckwd	%k2, %k4, %k2
	vpmovw2m	%zmm15, %k7
	vmovdqu32	(%r9,%rdx,2), %zmm15 {%k7} {z}
	kord	%k2, %k1, %k2
	kshiftrd	$16, %k7, %k1
	vmovdqu32	64(%r9,%rdx,2), %zmm16 {%k1} {z}
	vinserti32x4	$1, %xmm16, %ymm15, %ymm17
	vshufi64x2	$3, %ymm16, %ymm15, %ymm18
	vmovdqa64	%zmm15, %zmm19
	vpermt2q	%zmm16, %zmm0, %zmm19
	vpermt2q	%zmm16, %zmm24, %zmm15
	vpunpckldq	%ymm18, %ymm17, %ymm16
	vpunpckldq	%ymm15, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm15, %ymm19, %ymm15
	prefetcht0	256(%r9,%rcx,2)
	prefetcht0	320(%r9,%rcx,2)
	vmovdqa64	.LCPI4_11(%rip), %zmm18
	vpermw	%zmm6, %zmm18, %zmm18
	ktestd	%k2, %k0
	vpmovw2m	%zmm18, %k5
	vmovdqu32	(%r9,%rcx,2), %zmm18 {%k5} {z}
	kshiftrd	$16, %k5, %k2
	kmovd	%k2, 4608(%rsp)
	vmovdqu32	64(%r9,%rcx,2), %zmm19 {%k2} {z}
	vinserti32x4	$1, %xmm19, %ymm18, %ymm21
	vshufi64x2	$3, %ymm19, %ymm18, %ymm22
	vmovdqa64	%zmm18, %zmm23
	vpermt2q	%zmm19, %zmm0, %zmm23
	vpermt2q	%zmm19, %zmm24, %zmm18
	vpunpckldq	%ymm22, %ymm21, %ymm19
	vpunpckldq	%ymm18, %ymm23, %ymm24
	vpunpckhdq	%ymm22, %ymm21, %ymm21
	vpunpckhdq	%ymm18, %ymm23, %ymm18
	vinserti64x4	$1, %ymm14, %zmm10, %zmm10
	vinserti64x4	$1, %ymm13, %zmm9, %zmm14
	vpunpcklqdq	%zmm10, %zmm14, %zmm9
	vinserti64x4	$1, %ymm24, %zmm20, %zmm20
	vinserti64x4	$1, %ymm19, %zmm16, %zmm16
	vpunpcklqdq	%zmm20, %zmm16, %zmm13
	vpunpckhqdq	%zmm10, %zmm14, %zmm10
	vpunpckhqdq	%zmm20, %zmm16, %zmm14
	vinserti64x4	$1, %ymm12, %zmm8, %zmm8
	vinserti64x4	$1, %ymm11, %zmm7, %zmm12
	vpunpcklqdq	%zmm8, %zmm12, %zmm7
	vinserti64x4	$1, %ymm18, %zmm15, %zmm15
	vinserti64x4	$1, %ymm21, %zmm17, %zmm16
	vpunpcklqdq	%zmm15, %zmm16, %zmm11
	vpunpckhqdq	%zmm8, %zmm12, %zmm8
	vpunpckhqdq	%zmm15, %zmm16, %zmm12
	je	.LBB4_9
	vpshufd	$27, %zmm28, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm29, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpermw	%zmm6, %zmm31, %zmm17
	vpmovw2m	%zmm17, %k2
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm13, %zmm13
	vshufi64x2	$27, %zmm13, %zmm13, %zmm13
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpshufd	$27, %zmm14, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm7, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm11, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm12, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	kmovq	%k2, %k4
	vpscatterdd	%zmm13, (%r15,%zmm16) {%k4}
	kshiftrd	$16, %k2, %k6
	kmovq	%k6, %k4
	vpscatterdd	%zmm9, (%r15,%zmm15) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm14, 4(%r15,%zmm16) {%k4}
	kmovq	%k6, %k4
	vpscatterdd	%zmm10, 4(%r15,%zmm15) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm11, 8(%r15,%zmm16) {%k4}
	kmovq	%k6, %k4
	vpscatterdd	%zmm7, 8(%r15,%zmm15) {%k4}
	vpscatterdd	%zmm12, 12(%r15,%zmm16) {%k2}
	vpscatterdd	%zmm8, 12(%r15,%zmm15) {%k6}
	jmp	.LBB4_10
	.p2align	4
.LBB4_6:
	vmovdqa64	.LCPI4_28(%rip), %zmm29
	jmp	.LBB4_28
	.p2align	4
.LBB4_9:
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_14(%rip), %zmm16
	vpermt2d	%zmm12, %zmm16, %zmm15
	vmovdqa64	%zmm13, %zmm16
	vmovdqa64	.LCPI4_15(%rip), %zmm20
	vpermt2d	%zmm11, %zmm20, %zmm16
	kmovd	%r10d, %k2
	vmovdqa32	%zmm15, %zmm16 {%k2}
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_16(%rip), %zmm21
	vpermt2d	%zmm12, %zmm21, %zmm15
	vmovdqa64	%zmm13, %zmm17
	vmovdqa64	.LCPI4_17(%rip), %zmm22
	vpermt2d	%zmm11, %zmm22, %zmm17
	vmovdqa32	%zmm15, %zmm17 {%k2}
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_18(%rip), %zmm23
	vpermt2d	%zmm12, %zmm23, %zmm15
	vmovdqa64	%zmm13, %zmm18
	vmovdqa64	.LCPI4_19(%rip), %zmm24
	vpermt2d	%zmm11, %zmm24, %zmm18
	vmovdqa32	%zmm15, %zmm18 {%k2}
	vmovdqa64	.LCPI4_20(%rip), %zmm15
	vpermt2d	%zmm12, %zmm15, %zmm14
	vmovdqa64	.LCPI4_21(%rip), %zmm12
	vmovdqa64	%zmm0, %zmm19
	vmovdqa64	%zmm12, %zmm0
	vpermt2d	%zmm11, %zmm12, %zmm13
	vmovdqa32	%zmm14, %zmm13 {%k2}
	vmovd	%xmm29, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k0, %zmm11
	vmovdqa64	.LCPI4_22(%rip), %zmm12
	vpermb	%zmm11, %zmm12, %zmm12
	vpmovb2m	%zmm12, %k4
	vmovdqu32	%zmm13, (%r15,%rcx) {%k4}
	kshiftrq	$48, %k4, %k6
	vmovdqu32	%zmm18, 192(%r15,%rcx) {%k6}
	kshiftrq	$32, %k4, %k6
	vmovdqu32	%zmm17, 128(%r15,%rcx) {%k6}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm16, 64(%r15,%rcx) {%k4}
	vmovdqa64	%zmm10, %zmm12
	vpermt2d	%zmm8, %zmm15, %zmm12
	vmovdqa64	%zmm9, %zmm13
	vpermt2d	%zmm7, %zmm0, %zmm13
	vmovdqa64	%zmm19, %zmm0
	vmovdqa32	%zmm12, %zmm13 {%k2}
	vmovdqa64	%zmm10, %zmm12
	vmovdqa64	.LCPI4_14(%rip), %zmm14
	vpermt2d	%zmm8, %zmm14, %zmm12
	vmovdqa64	%zmm9, %zmm14
	vpermt2d	%zmm7, %zmm20, %zmm14
	vmovdqa32	%zmm12, %zmm14 {%k2}
	vmovdqa64	%zmm10, %zmm12
	vpermt2d	%zmm8, %zmm21, %zmm12
	vmovdqa64	%zmm9, %zmm15
	vpermt2d	%zmm7, %zmm22, %zmm15
	vmovdqa32	%zmm12, %zmm15 {%k2}
	vpermt2d	%zmm8, %zmm23, %zmm10
	vpermt2d	%zmm7, %zmm24, %zmm9
	vmovdqa32	%zmm10, %zmm9 {%k2}
	vmovd	%xmm28, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm11, %zmm7
	vpmovb2m	%zmm7, %k2
	kshiftrq	$48, %k2, %k4
	vmovdqu32	%zmm9, 192(%r15,%rcx) {%k4}
	kshiftrq	$32, %k2, %k4
	vmovdqu32	%zmm15, 128(%r15,%rcx) {%k4}
	kshiftrq	$16, %k2, %k4
	vmovdqu32	%zmm14, 64(%r15,%rcx) {%k4}
	vmovdqu32	%zmm13, (%r15,%rcx) {%k2}
.LBB4_10:
	movq	7464(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7456(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7448(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7440(%rsp), %rcx
	addq	%rax, %rcx
	prefetcht0	256(%r12,%rdi,2)
	prefetcht0	320(%r12,%rdi,2)
	vpmovsxwq	%xmm6, %zmm7
	vpmovw2m	%zmm7, %k2
	vmovdqu32	(%r12,%rdi,2), %zmm10 {%k2} {z}
	kshiftrd	$16, %k2, %k2
	vmovdqu32	64(%r12,%rdi,2), %zmm7 {%k2} {z}
	vinserti128	$1, %xmm7, %ymm10, %ymm9
	vperm2i128	$49, %ymm7, %ymm10, %ymm11
	vmovdqa64	%zmm10, %zmm12
	vpermt2q	%zmm7, %zmm0, %zmm12
	vmovdqa	.LCPI4_8(%rip), %ymm8
	vmovdqa64	%zmm8, %zmm24
	vpermt2q	%zmm7, %zmm8, %zmm10
	vpunpckldq	%ymm11, %ymm9, %ymm7
	vpunpckldq	%ymm10, %ymm12, %ymm8
	vpunpckhdq	%ymm11, %ymm9, %ymm9
	vpunpckhdq	%ymm10, %ymm12, %ymm10
	prefetcht0	256(%r12,%rsi,2)
	prefetcht0	320(%r12,%rsi,2)
	vmovdqu32	(%r12,%rsi,2), %zmm11 {%k3} {z}
	kmovd	4416(%rsp), %k2
	vmovdqu32	64(%r12,%rsi,2), %zmm12 {%k2} {z}
	vinserti128	$1, %xmm12, %ymm11, %ymm13
	vperm2i128	$49, %ymm12, %ymm11, %ymm14
	vmovdqa64	%zmm11, %zmm15
	vpermt2q	%zmm12, %zmm0, %zmm15
	vpermt2q	%zmm12, %zmm24, %zmm11
	vpunpckldq	%ymm14, %ymm13, %ymm12
	vpunpckldq	%ymm11, %ymm15, %ymm16
	vpunpckhdq	%ymm14, %ymm13, %ymm13
	vpunpckhdq	%ymm11, %ymm15, %ymm14
	prefetcht0	256(%r12,%rdx,2)
	prefetcht0	320(%r12,%rdx,2)
	vmovdqu32	(%r12,%rdx,2), %zmm11 {%k7} {z}
	vmovdqu32	64(%r12,%rdx,2), %zmm15 {%k1} {z}
	vinserti32x4	$1, %xmm15, %ymm11, %ymm17
	vshufi64x2	$3, %ymm15, %ymm11, %ymm18
	vmovdqa64	%zmm11, %zmm19
	vpermt2q	%zmm15, %zmm0, %zmm19
	vpermt2q	%zmm15, %zmm24, %zmm11
	vpunpckldq	%ymm18, %ymm17, %ymm15
	vpunpckldq	%ymm11, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm11, %ymm19, %ymm18
	prefetcht0	256(%r12,%rcx,2)
	prefetcht0	320(%r12,%rcx,2)
	vmovdqu32	(%r12,%rcx,2), %zmm11 {%k5} {z}
	kmovd	4608(%rsp), %k1
	vmovdqu32	64(%r12,%rcx,2), %zmm19 {%k1} {z}
	vinserti32x4	$1, %xmm19, %ymm11, %ymm21
	vshufi64x2	$3, %ymm19, %ymm11, %ymm22
	vmovdqa64	%zmm11, %zmm23
	vpermt2q	%zmm19, %zmm0, %zmm23
	vpermt2q	%zmm19, %zmm24, %zmm11
	vpunpckldq	%ymm22, %ymm21, %ymm19
	vpunpckldq	%ymm11, %ymm23, %ymm24
	vpunpckhdq	%ymm22, %ymm21, %ymm21
	vpunpckhdq	%ymm11, %ymm23, %ymm22
	vinserti64x4	$1, %ymm16, %zmm8, %zmm8
	vinserti64x4	$1, %ymm12, %zmm7, %zmm12
	vpunpcklqdq	%zmm8, %zmm12, %zmm7
	vinserti64x4	$1, %ymm24, %zmm20, %zmm16
	vinserti64x4	$1, %ymm19, %zmm15, %zmm15
	vpunpcklqdq	%zmm16, %zmm15, %zmm11
	vpunpckhqdq	%zmm8, %zmm12, %zmm8
	vpunpckhqdq	%zmm16, %zmm15, %zmm12
	vinserti64x4	$1, %ymm14, %zmm10, %zmm10
	vinserti64x4	$1, %ymm13, %zmm9, %zmm14
	vpunpcklqdq	%zmm10, %zmm14, %zmm9
	vinserti64x4	$1, %ymm22, %zmm18, %zmm15
	vinserti64x4	$1, %ymm21, %zmm17, %zmm16
	vpunpcklqdq	%zmm15, %zmm16, %zmm13
	vpunpckhqdq	%zmm10, %zmm14, %zmm10
	vpunpckhqdq	%zmm15, %zmm16, %zmm14
	vmovdqa64	13440(%rsp), %zmm19
	vpbroadcastd	%xmm19, %zmm15
	vpbroadcastd	%xmm27, %zmm16
	vmovdqa64	.LCPI4_12(%rip), %zmm18
	vpaddd	%zmm18, %zmm16, %zmm17
	vpaddd	%zmm18, %zmm15, %zmm18
	vpcmpneqd	%zmm18, %zmm19, %k1
	vpcmpneqd	%zmm17, %zmm27, %k2
	kunpckwd	%k1, %k2, %k1
	vpcmpgtd	%zmm18, %zmm15, %k2
	vpcmpgtd	%zmm17, %zmm16, %k3
	kunpckwd	%k2, %k3, %k2
	kord	%k2, %k1, %k1
	ktestd	%k1, %k0
	vmovdqa64	14912(%rsp), %zmm28
	vmovdqa64	.LCPI4_28(%rip), %zmm29
	je	.LBB4_12
	vpshufd	$27, 13440(%rsp), %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm27, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpermw	%zmm6, %zmm31, %zmm6
	vpmovw2m	%zmm6, %k1
	vpshufd	$27, %zmm7, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm11, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm12, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm13, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpshufd	$27, %zmm14, %zmm13
	vshufi64x2	$27, %zmm13, %zmm13, %zmm13
	kmovq	%k1, %k2
	vpscatterdd	%zmm7, (%r15,%zmm16) {%k2}
	kshiftrd	$16, %k1, %k2
	kmovq	%k2, %k3
	vpscatterdd	%zmm6, (%r15,%zmm15) {%k3}
	kmovq	%k1, %k3
	vpscatterdd	%zmm11, 4(%r15,%zmm16) {%k3}
	kmovq	%k2, %k3
	vpscatterdd	%zmm8, 4(%r15,%zmm15) {%k3}
	kmovq	%k1, %k3
	vpscatterdd	%zmm12, 8(%r15,%zmm16) {%k3}
	kmovq	%k2, %k3
	vpscatterdd	%zmm9, 8(%r15,%zmm15) {%k3}
	vpscatterdd	%zmm13, 12(%r15,%zmm16) {%k1}
	vpscatterdd	%zmm10, 12(%r15,%zmm15) {%k2}
	jmp	.LBB4_13
	.p2align	4
.LBB4_12:
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_14(%rip), %zmm18
	vpermt2d	%zmm14, %zmm18, %zmm6
	vmovdqa64	%zmm11, %zmm15
	vmovdqa64	.LCPI4_15(%rip), %zmm19
	vpermt2d	%zmm13, %zmm19, %zmm15
	kmovd	%r10d, %k1
	vmovdqa32	%zmm6, %zmm15 {%k1}
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_16(%rip), %zmm20
	vpermt2d	%zmm14, %zmm20, %zmm6
	vmovdqa64	%zmm11, %zmm16
	vmovdqa64	.LCPI4_17(%rip), %zmm21
	vpermt2d	%zmm13, %zmm21, %zmm16
	vmovdqa32	%zmm6, %zmm16 {%k1}
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_18(%rip), %zmm22
	vpermt2d	%zmm14, %zmm22, %zmm6
	vmovdqa64	%zmm11, %zmm17
	vmovdqa64	.LCPI4_19(%rip), %zmm23
	vpermt2d	%zmm13, %zmm23, %zmm17
	vmovdqa32	%zmm6, %zmm17 {%k1}
	vmovdqa64	.LCPI4_20(%rip), %zmm24
	vpermt2d	%zmm14, %zmm24, %zmm12
	vmovdqa64	.LCPI4_21(%rip), %zmm14
	vpermt2d	%zmm13, %zmm14, %zmm11
	vmovdqa32	%zmm12, %zmm11 {%k1}
	vmovd	%xmm27, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k0, %zmm6
	vmovdqa64	.LCPI4_22(%rip), %zmm12
	vpermb	%zmm6, %zmm12, %zmm12
	vpmovb2m	%zmm12, %k2
	vmovdqu32	%zmm11, (%r15,%rcx) {%k2}
	kshiftrq	$48, %k2, %k3
	vmovdqu32	%zmm17, 192(%r15,%rcx) {%k3}
	kshiftrq	$32, %k2, %k3
	vmovdqu32	%zmm16, 128(%r15,%rcx) {%k3}
	kshiftrq	$16, %k2, %k2
	vmovdqu32	%zmm15, 64(%r15,%rcx) {%k2}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm24, %zmm11
	vmovdqa64	%zmm7, %zmm12
	vpermt2d	%zmm9, %zmm14, %zmm12
	vmovdqa32	%zmm11, %zmm12 {%k1}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm18, %zmm11
	vmovdqa64	%zmm7, %zmm13
	vpermt2d	%zmm9, %zmm19, %zmm13
	vmovdqa32	%zmm11, %zmm13 {%k1}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm20, %zmm11
	vmovdqa64	%zmm7, %zmm14
	vpermt2d	%zmm9, %zmm21, %zmm14
	vmovdqa32	%zmm11, %zmm14 {%k1}
	vpermt2d	%zmm10, %zmm22, %zmm8
	vpermt2d	%zmm9, %zmm23, %zmm7
	vmovdqa32	%zmm8, %zmm7 {%k1}
	vmovdqa64	13440(%rsp), %zmm8
	vmovd	%xmm8, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm6, %zmm6
	vpmovb2m	%zmm6, %k1
	kshiftrq	$48, %k1, %k2
	vmovdqu32	%zmm7, 192(%r15,%rcx) {%k2}
	kshiftrq	$32, %k1, %k2
	vmovdqu32	%zmm14, 128(%r15,%rcx) {%k2}
	kshiftrq	$16, %k1, %k2
	vmovdqu32	%zmm13, 64(%r15,%rcx) {%k2}
	vmovdqu32	%zmm12, (%r15,%rcx) {%k1}
.LBB4_13:
	vinserti64x4	$1, %ymm3, %zmm2, %zmm6
	vinserti64x4	$1, %ymm5, %zmm4, %zmm7
	vpbroadcastd	.LCPI4_23(%rip), %zmm8
	vpcmpneqd	%zmm8, %zmm7, %k1
	vpcmpneqd	%zmm8, %zmm6, %k2
	kunpckwd	%k1, %k2, %k1
	kmovw	4480(%rsp), %k2
	vpcmpeqd	%zmm8, %zmm7, %k2 {%k2}
	vmovdqa64	15040(%rsp), %zmm7
	vpord	.LCPI4_6(%rip), %zmm7, %zmm30 {%k2}
	kmovw	4544(%rsp), %k2
	vpcmpeqd	%zmm8, %zmm6, %k2 {%k2}
	vpord	.LCPI4_5(%rip), %zmm7, %zmm1 {%k2}
	kandd	%k1, %k0, %k1
	kortestd	%k1, %k1
	vmovdqa64	14976(%rsp), %zmm27
	je	.LBB4_28
	movq	7432(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7424(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7416(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7408(%rsp), %rcx
	addq	%rax, %rcx
	movq	5176(%rsp), %r9
	prefetcht0	256(%r9,%rdi,2)
	prefetcht0	320(%r9,%rdi,2)
	vpmovm2w	%k1, %zmm6
	vpmovsxwq	%xmm6, %zmm7
	vpmovw2m	%zmm7, %k2
	vmovdqu32	(%r9,%rdi,2), %zmm8 {%k2} {z}
	kshiftrd	$16, %k2, %k2
	vmovdqu32	64(%r9,%rdi,2), %zmm7 {%k2} {z}
	vinserti128	$1, %xmm7, %ymm8, %ymm11
	vperm2i128	$49, %ymm7, %ymm8, %ymm12
	vmovdqa64	%zmm8, %zmm13
	vpermt2q	%zmm7, %zmm0, %zmm13
	vmovdqa64	.LCPI4_8(%rip), %ymm24
	vpermt2q	%zmm7, %zmm24, %zmm8
	vpunpckldq	%ymm12, %ymm11, %ymm9
	vpunpckldq	%ymm8, %ymm13, %ymm10
	vpunpckhdq	%ymm12, %ymm11, %ymm7
	vpunpckhdq	%ymm8, %ymm13, %ymm8
	prefetcht0	256(%r9,%rsi,2)
	prefetcht0	320(%r9,%rsi,2)
	vmovdqa64	.LCPI4_9(%rip), %zmm11
	vpermw	%zmm6, %zmm11, %zmm11
	vpmovw2m	%zmm11, %k2
	vmovdqu32	(%r9,%rsi,2), %zmm12 {%k2} {z}
	kshiftrd	$16, %k2, %k3
	kmovd	%k3, 4544(%rsp)
	vmovdqu32	64(%r9,%rsi,2), %zmm11 {%k3} {z}
	vinserti128	$1, %xmm11, %ymm12, %ymm15
	vshufi64x2	$3, %ymm11, %ymm12, %ymm16
	vmovdqa64	%zmm12, %zmm17
	vpermt2q	%zmm11, %zmm0, %zmm17
	vpermt2q	%zmm11, %zmm24, %zmm12
	vpunpckldq	%ymm16, %ymm15, %ymm13
	vpunpckldq	%ymm12, %ymm17, %ymm14
	vpunpckhdq	%ymm16, %ymm15, %ymm11
	vpunpckhdq	%ymm12, %ymm17, %ymm12
	prefetcht0	256(%r9,%rdx,2)
	prefetcht0	320(%r9,%rdx,2)
	vmovdqa64	.LCPI4_10(%rip), %zmm15
	vpermw	%zmm6, %zmm15, %zmm15
	vpmovw2m	%zmm15, %k4
	vmovdqu32	(%r9,%rdx,2), %zmm15 {%k4} {z}
	vmovdqa64	13376(%rsp), %zmm20
	vpbroadcastd	%xmm20, %zmm16
	vpbroadcastd	%xmm28, %zmm17
	vmovdqa64	.LCPI4_12(%rip), %zmm19
	vpaddd	%zmm19, %zmm17, %zmm18
	vpaddd	%zmm19, %zmm16, %zmm19
	vpcmpneqd	%zmm19, %zmm20, %k0
	vpcmpneqd	%zmm18, %zmm28, %k3
	kunpckwd	%k0, %k3, %k0
	vpcmpgtd	%zmm19, %zmm16, %k3
	vpcmpgtd	%zmm18, %zmm17, %k5
	kunpckwd	%k3, %k5, %k3
	kshiftrd	$16, %k4, %k5
	kmovd	%k5, 4416(%rsp)
	vmovdqu32	64(%r9,%rdx,2), %zmm16 {%k5} {z}
	vinserti32x4	$1, %xmm16, %ymm15, %ymm17
	vshufi64x2	$3, %ymm16, %ymm15, %ymm18
	vmovdqa64	%zmm15, %zmm19
	vpermt2q	%zmm16, %zmm0, %zmm19
	vpermt2q	%zmm16, %zmm24, %zmm15
	vpunpckldq	%ymm18, %ymm17, %ymm16
	vpunpckldq	%ymm15, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm15, %ymm19, %ymm15
	prefetcht0	256(%r9,%rcx,2)
	prefetcht0	320(%r9,%rcx,2)
	vmovdqa64	.LCPI4_11(%rip), %zmm18
	vpermw	%zmm6, %zmm18, %zmm18
	kord	%k3, %k0, %k0
	vpmovw2m	%zmm18, %k5
	vmovdqu32	(%r9,%rcx,2), %zmm18 {%k5} {z}
	ktestd	%k0, %k1
	kshiftrd	$16, %k5, %k3
	kmovd	%k3, 4480(%rsp)
	vmovdqu32	64(%r9,%rcx,2), %zmm19 {%k3} {z}
	vinserti32x4	$1, %xmm19, %ymm18, %ymm21
	vshufi64x2	$3, %ymm19, %ymm18, %ymm22
	vmovdqa64	%zmm18, %zmm23
	vpermt2q	%zmm19, %zmm0, %zmm23
	vpermt2q	%zmm19, %zmm24, %zmm18
	vpunpckldq	%ymm22, %ymm21, %ymm19
	vpunpckldq	%ymm18, %ymm23, %ymm24
	vpunpckhdq	%ymm22, %ymm21, %ymm21
	vpunpckhdq	%ymm18, %ymm23, %ymm18
	vinserti64x4	$1, %ymm14, %zmm10, %zmm10
	vinserti64x4	$1, %ymm13, %zmm9, %zmm14
	vpunpcklqdq	%zmm10, %zmm14, %zmm9
	vinserti64x4	$1, %ymm24, %zmm20, %zmm20
	vinserti64x4	$1, %ymm19, %zmm16, %zmm16
	vpunpcklqdq	%zmm20, %zmm16, %zmm13
	vpunpckhqdq	%zmm10, %zmm14, %zmm10
	vpunpckhqdq	%zmm20, %zmm16, %zmm14
	vinserti64x4	$1, %ymm12, %zmm8, %zmm8
	vinserti64x4	$1, %ymm11, %zmm7, %zmm12
	vpunpcklqdq	%zmm8, %zmm12, %zmm7
	vinserti64x4	$1, %ymm18, %zmm15, %zmm15
	vinserti64x4	$1, %ymm21, %zmm17, %zmm16
	vpunpcklqdq	%zmm15, %zmm16, %zmm11
	vpunpckhqdq	%zmm8, %zmm12, %zmm8
	vpunpckhqdq	%zmm15, %zmm16, %zmm12
	je	.LBB4_16
	vpshufd	$27, 13376(%rsp), %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm28, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpermw	%zmm6, %zmm31, %zmm17
	vpmovw2m	%zmm17, %k3
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm13, %zmm13
	vshufi64x2	$27, %zmm13, %zmm13, %zmm13
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpshufd	$27, %zmm14, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm7, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm11, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm12, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	kmovq	%k3, %k6
	vpscatterdd	%zmm13, (%r15,%zmm16) {%k6}
	kshiftrd	$16, %k3, %k7
	kmovq	%k7, %k6
	vpscatterdd	%zmm9, (%r15,%zmm15) {%k6}
	kmovq	%k3, %k6
	vpscatterdd	%zmm14, 4(%r15,%zmm16) {%k6}
	kmovq	%k7, %k6
	vpscatterdd	%zmm10, 4(%r15,%zmm15) {%k6}
	kmovq	%k3, %k6
	vpscatterdd	%zmm11, 8(%r15,%zmm16) {%k6}
	kmovq	%k7, %k6
	vpscatterdd	%zmm7, 8(%r15,%zmm15) {%k6}
	vpscatterdd	%zmm12, 12(%r15,%zmm16) {%k3}
	vpscatterdd	%zmm8, 12(%r15,%zmm15) {%k7}
	jmp	.LBB4_17
.LBB4_16:
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_14(%rip), %zmm16
	vpermt2d	%zmm12, %zmm16, %zmm15
	vmovdqa64	%zmm13, %zmm16
	vmovdqa64	.LCPI4_15(%rip), %zmm20
	vpermt2d	%zmm11, %zmm20, %zmm16
	kmovd	%r10d, %k3
	vmovdqa32	%zmm15, %zmm16 {%k3}
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_16(%rip), %zmm21
	vpermt2d	%zmm12, %zmm21, %zmm15
	vmovdqa64	%zmm13, %zmm17
	vmovdqa64	.LCPI4_17(%rip), %zmm22
	vpermt2d	%zmm11, %zmm22, %zmm17
	vmovdqa32	%zmm15, %zmm17 {%k3}
	vmovdqa64	%zmm14, %zmm15
	vmovdqa64	.LCPI4_18(%rip), %zmm23
	vpermt2d	%zmm12, %zmm23, %zmm15
	vmovdqa64	%zmm13, %zmm18
	vmovdqa64	.LCPI4_19(%rip), %zmm24
	vpermt2d	%zmm11, %zmm24, %zmm18
	vmovdqa32	%zmm15, %zmm18 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm15
	vpermt2d	%zmm12, %zmm15, %zmm14
	vmovdqa64	.LCPI4_21(%rip), %zmm19
	vpermt2d	%zmm11, %zmm19, %zmm13
	vmovdqa32	%zmm14, %zmm13 {%k3}
	vmovd	%xmm28, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k1, %zmm11
	vmovdqa64	.LCPI4_22(%rip), %zmm12
	vpermb	%zmm11, %zmm12, %zmm12
	vpmovb2m	%zmm12, %k6
	vmovdqu32	%zmm13, (%r15,%rcx) {%k6}
	kshiftrq	$48, %k6, %k7
	vmovdqu32	%zmm18, 192(%r15,%rcx) {%k7}
	kshiftrq	$32, %k6, %k7
	vmovdqu32	%zmm17, 128(%r15,%rcx) {%k7}
	kshiftrq	$16, %k6, %k6
	vmovdqu32	%zmm16, 64(%r15,%rcx) {%k6}
	vmovdqa64	%zmm10, %zmm12
	vpermt2d	%zmm8, %zmm15, %zmm12
	vmovdqa64	%zmm9, %zmm13
	vpermt2d	%zmm7, %zmm19, %zmm13
	vmovdqa32	%zmm12, %zmm13 {%k3}
	vmovdqa64	%zmm10, %zmm12
	vmovdqa64	.LCPI4_14(%rip), %zmm14
	vpermt2d	%zmm8, %zmm14, %zmm12
	vmovdqa64	%zmm9, %zmm14
	vpermt2d	%zmm7, %zmm20, %zmm14
	vmovdqa32	%zmm12, %zmm14 {%k3}
	vmovdqa64	%zmm10, %zmm12
	vpermt2d	%zmm8, %zmm21, %zmm12
	vmovdqa64	%zmm9, %zmm15
	vpermt2d	%zmm7, %zmm22, %zmm15
	vmovdqa32	%zmm12, %zmm15 {%k3}
	vpermt2d	%zmm8, %zmm23, %zmm10
	vpermt2d	%zmm7, %zmm24, %zmm9
	vmovdqa32	%zmm10, %zmm9 {%k3}
	vmovdqa64	13376(%rsp), %zmm7
	vmovd	%xmm7, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm11, %zmm7
	vpmovb2m	%zmm7, %k3
	kshiftrq	$48, %k3, %k6
	vmovdqu32	%zmm9, 192(%r15,%rcx) {%k6}
	kshiftrq	$32, %k3, %k6
	vmovdqu32	%zmm15, 128(%r15,%rcx) {%k6}
	kshiftrq	$16, %k3, %k6
	vmovdqu32	%zmm14, 64(%r15,%rcx) {%k6}
	vmovdqu32	%zmm13, (%r15,%rcx) {%k3}
.LBB4_17:
	movq	7400(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7392(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7384(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7376(%rsp), %rcx
	addq	%rax, %rcx
	prefetcht0	256(%r12,%rdi,2)
	prefetcht0	320(%r12,%rdi,2)
	vpmovsxwq	%xmm6, %zmm7
	vpmovw2m	%zmm7, %k3
	vmovdqu32	(%r12,%rdi,2), %zmm10 {%k3} {z}
	kshiftrd	$16, %k3, %k3
	vmovdqu32	64(%r12,%rdi,2), %zmm7 {%k3} {z}
	vinserti128	$1, %xmm7, %ymm10, %ymm9
	vperm2i128	$49, %ymm7, %ymm10, %ymm11
	vmovdqa64	%zmm10, %zmm12
	vpermt2q	%zmm7, %zmm0, %zmm12
	vmovdqa	.LCPI4_8(%rip), %ymm8
	vmovdqa64	%zmm8, %zmm24
	vpermt2q	%zmm7, %zmm8, %zmm10
	vpunpckldq	%ymm11, %ymm9, %ymm7
	vpunpckldq	%ymm10, %ymm12, %ymm8
	vpunpckhdq	%ymm11, %ymm9, %ymm9
	vpunpckhdq	%ymm10, %ymm12, %ymm10
	prefetcht0	256(%r12,%rsi,2)
	prefetcht0	320(%r12,%rsi,2)
	vmovdqu32	(%r12,%rsi,2), %zmm11 {%k2} {z}
	kmovd	4544(%rsp), %k2
	vmovdqu32	64(%r12,%rsi,2), %zmm12 {%k2} {z}
	vinserti128	$1, %xmm12, %ymm11, %ymm13
	vperm2i128	$49, %ymm12, %ymm11, %ymm14
	vmovdqa64	%zmm11, %zmm15
	vpermt2q	%zmm12, %zmm0, %zmm15
	vpermt2q	%zmm12, %zmm24, %zmm11
	vpunpckldq	%ymm14, %ymm13, %ymm12
	vpunpckldq	%ymm11, %ymm15, %ymm16
	vpunpckhdq	%ymm14, %ymm13, %ymm13
	vpunpckhdq	%ymm11, %ymm15, %ymm14
	prefetcht0	256(%r12,%rdx,2)
	prefetcht0	320(%r12,%rdx,2)
	vmovdqu32	(%r12,%rdx,2), %zmm11 {%k4} {z}
	kmovd	4416(%rsp), %k2
	vmovdqu32	64(%r12,%rdx,2), %zmm15 {%k2} {z}
	vinserti32x4	$1, %xmm15, %ymm11, %ymm17
	vshufi64x2	$3, %ymm15, %ymm11, %ymm18
	vmovdqa64	%zmm11, %zmm19
	vpermt2q	%zmm15, %zmm0, %zmm19
	vpermt2q	%zmm15, %zmm24, %zmm11
	vpunpckldq	%ymm18, %ymm17, %ymm15
	vpunpckldq	%ymm11, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm11, %ymm19, %ymm18
	prefetcht0	256(%r12,%rcx,2)
	prefetcht0	320(%r12,%rcx,2)
	vmovdqu32	(%r12,%rcx,2), %zmm11 {%k5} {z}
	kmovd	4480(%rsp), %k2
	vmovdqu32	64(%r12,%rcx,2), %zmm19 {%k2} {z}
	vinserti32x4	$1, %xmm19, %ymm11, %ymm21
	vshufi64x2	$3, %ymm19, %ymm11, %ymm22
	vmovdqa64	%zmm11, %zmm23
	vpermt2q	%zmm19, %zmm0, %zmm23
	vpermt2q	%zmm19, %zmm24, %zmm11
	vpunpckldq	%ymm22, %ymm21, %ymm19
	vpunpckldq	%ymm11, %ymm23, %ymm24
	vpunpckhdq	%ymm22, %ymm21, %ymm21
	vpunpckhdq	%ymm11, %ymm23, %ymm22
	vinserti64x4	$1, %ymm16, %zmm8, %zmm8
	vinserti64x4	$1, %ymm12, %zmm7, %zmm12
	vpunpcklqdq	%zmm8, %zmm12, %zmm7
	vinserti64x4	$1, %ymm24, %zmm20, %zmm16
	vinserti64x4	$1, %ymm19, %zmm15, %zmm15
	vpunpcklqdq	%zmm16, %zmm15, %zmm11
	vpunpckhqdq	%zmm8, %zmm12, %zmm8
	vpunpckhqdq	%zmm16, %zmm15, %zmm12
	vinserti64x4	$1, %ymm14, %zmm10, %zmm10
	vinserti64x4	$1, %ymm13, %zmm9, %zmm14
	vpunpcklqdq	%zmm10, %zmm14, %zmm9
	vinserti64x4	$1, %ymm22, %zmm18, %zmm15
	vinserti64x4	$1, %ymm21, %zmm17, %zmm16
	vpunpcklqdq	%zmm15, %zmm16, %zmm13
	vpunpckhqdq	%zmm10, %zmm14, %zmm10
	vpunpckhqdq	%zmm15, %zmm16, %zmm14
	vpbroadcastd	%xmm25, %zmm15
	vpbroadcastd	%xmm27, %zmm16
	vmovdqa64	.LCPI4_12(%rip), %zmm18
	vpaddd	%zmm18, %zmm16, %zmm17
	vpaddd	%zmm18, %zmm15, %zmm18
	vpcmpneqd	%zmm18, %zmm25, %k0
	vpcmpneqd	%zmm17, %zmm27, %k2
	kunpckwd	%k0, %k2, %k0
	vpcmpgtd	%zmm18, %zmm15, %k2
	vpcmpgtd	%zmm17, %zmm16, %k3
	kunpckwd	%k2, %k3, %k2
	kord	%k2, %k0, %k0
	ktestd	%k0, %k1
	je	.LBB4_19
	vpshufd	$27, %zmm25, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm27, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpermw	%zmm6, %zmm31, %zmm6
	vpmovw2m	%zmm6, %k2
	vpshufd	$27, %zmm7, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm11, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm12, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm13, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpshufd	$27, %zmm14, %zmm13
	vshufi64x2	$27, %zmm13, %zmm13, %zmm13
	kmovq	%k2, %k3
	vpscatterdd	%zmm7, (%r15,%zmm16) {%k3}
	kshiftrd	$16, %k2, %k3
	kmovq	%k3, %k4
	vpscatterdd	%zmm6, (%r15,%zmm15) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm11, 4(%r15,%zmm16) {%k4}
	kmovq	%k3, %k4
	vpscatterdd	%zmm8, 4(%r15,%zmm15) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm12, 8(%r15,%zmm16) {%k4}
	kmovq	%k3, %k4
	vpscatterdd	%zmm9, 8(%r15,%zmm15) {%k4}
	vpscatterdd	%zmm13, 12(%r15,%zmm16) {%k2}
	vpscatterdd	%zmm10, 12(%r15,%zmm15) {%k3}
	jmp	.LBB4_20
.LBB4_19:
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_14(%rip), %zmm18
	vpermt2d	%zmm14, %zmm18, %zmm6
	vmovdqa64	%zmm11, %zmm15
	vmovdqa64	.LCPI4_15(%rip), %zmm19
	vpermt2d	%zmm13, %zmm19, %zmm15
	kmovd	%r10d, %k2
	vmovdqa32	%zmm6, %zmm15 {%k2}
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_16(%rip), %zmm20
	vpermt2d	%zmm14, %zmm20, %zmm6
	vmovdqa64	%zmm11, %zmm16
	vmovdqa64	.LCPI4_17(%rip), %zmm21
	vpermt2d	%zmm13, %zmm21, %zmm16
	vmovdqa32	%zmm6, %zmm16 {%k2}
	vmovdqa64	%zmm12, %zmm6
	vmovdqa64	.LCPI4_18(%rip), %zmm22
	vpermt2d	%zmm14, %zmm22, %zmm6
	vmovdqa64	%zmm11, %zmm17
	vmovdqa64	.LCPI4_19(%rip), %zmm23
	vpermt2d	%zmm13, %zmm23, %zmm17
	vmovdqa32	%zmm6, %zmm17 {%k2}
	vmovdqa64	.LCPI4_20(%rip), %zmm24
	vpermt2d	%zmm14, %zmm24, %zmm12
	vmovdqa64	.LCPI4_21(%rip), %zmm14
	vpermt2d	%zmm13, %zmm14, %zmm11
	vmovdqa32	%zmm12, %zmm11 {%k2}
	vmovd	%xmm27, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k1, %zmm6
	vmovdqa64	.LCPI4_22(%rip), %zmm12
	vpermb	%zmm6, %zmm12, %zmm12
	vpmovb2m	%zmm12, %k3
	vmovdqu32	%zmm11, (%r15,%rcx) {%k3}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm17, 192(%r15,%rcx) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm16, 128(%r15,%rcx) {%k4}
	kshiftrq	$16, %k3, %k3
	vmovdqu32	%zmm15, 64(%r15,%rcx) {%k3}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm24, %zmm11
	vmovdqa64	%zmm7, %zmm12
	vpermt2d	%zmm9, %zmm14, %zmm12
	vmovdqa32	%zmm11, %zmm12 {%k2}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm18, %zmm11
	vmovdqa64	%zmm7, %zmm13
	vpermt2d	%zmm9, %zmm19, %zmm13
	vmovdqa32	%zmm11, %zmm13 {%k2}
	vmovdqa64	%zmm8, %zmm11
	vpermt2d	%zmm10, %zmm20, %zmm11
	vmovdqa64	%zmm7, %zmm14
	vpermt2d	%zmm9, %zmm21, %zmm14
	vmovdqa32	%zmm11, %zmm14 {%k2}
	vpermt2d	%zmm10, %zmm22, %zmm8
	vpermt2d	%zmm9, %zmm23, %zmm7
	vmovdqa32	%zmm8, %zmm7 {%k2}
	vmovd	%xmm25, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm6, %zmm6
	vpmovb2m	%zmm6, %k2
	kshiftrq	$48, %k2, %k3
	vmovdqu32	%zmm7, 192(%r15,%rcx) {%k3}
	kshiftrq	$32, %k2, %k3
	vmovdqu32	%zmm14, 128(%r15,%rcx) {%k3}
	kshiftrq	$16, %k2, %k3
	vmovdqu32	%zmm13, 64(%r15,%rcx) {%k3}
	vmovdqu32	%zmm12, (%r15,%rcx) {%k2}
.LBB4_20:
	vinserti64x4	$1, %ymm3, %zmm2, %zmm2
	vinserti64x4	$1, %ymm5, %zmm4, %zmm3
	vpbroadcastd	.LCPI4_24(%rip), %zmm4
	vpcmpneqd	%zmm4, %zmm3, %k0
	vpcmpneqd	%zmm4, %zmm2, %k2
	kunpckwd	%k0, %k2, %k0
	vpcmpeqd	%zmm4, %zmm3, %k2 {%k1}
	vmovdqa64	14848(%rsp), %zmm3
	vpord	.LCPI4_6(%rip), %zmm3, %zmm30 {%k2}
	kshiftrd	$16, %k1, %k2
	vpcmpeqd	%zmm4, %zmm2, %k2 {%k2}
	vpord	.LCPI4_5(%rip), %zmm3, %zmm1 {%k2}
	kandd	%k0, %k1, %k1
	kortestd	%k1, %k1
	vmovdqa64	14784(%rsp), %zmm21
	je	.LBB4_28
	movq	7360(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7352(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7344(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7336(%rsp), %rcx
	addq	%rax, %rcx
	movq	5176(%rsp), %r9
	prefetcht0	256(%r9,%rdi,2)
	prefetcht0	320(%r9,%rdi,2)
	vpmovm2w	%k1, %zmm2
	vpmovsxwq	%xmm2, %zmm3
	vpmovw2m	%zmm3, %k2
	vmovdqu32	(%r9,%rdi,2), %zmm4 {%k2} {z}
	kshiftrd	$16, %k2, %k2
	vmovdqu32	64(%r9,%rdi,2), %zmm3 {%k2} {z}
	vinserti128	$1, %xmm3, %ymm4, %ymm7
	vperm2i128	$49, %ymm3, %ymm4, %ymm8
	vmovdqa64	%zmm4, %zmm9
	vpermt2q	%zmm3, %zmm0, %zmm9
	vmovdqa64	.LCPI4_8(%rip), %ymm20
	vpermt2q	%zmm3, %zmm20, %zmm4
	vpunpckldq	%ymm8, %ymm7, %ymm5
	vpunpckldq	%ymm4, %ymm9, %ymm6
	vpunpckhdq	%ymm8, %ymm7, %ymm3
	vpunpckhdq	%ymm4, %ymm9, %ymm4
	prefetcht0	256(%r9,%rsi,2)
	prefetcht0	320(%r9,%rsi,2)
	vmovdqa64	.LCPI4_9(%rip), %zmm7
	vpermw	%zmm2, %zmm7, %zmm7
	vpmovw2m	%zmm7, %k2
	vmovdqu32	(%r9,%rsi,2), %zmm8 {%k2} {z}
	kshiftrd	$16, %k2, %k3
	kmovd	%k3, 4544(%rsp)
	vmovdqu32	64(%r9,%rsi,2), %zmm7 {%k3} {z}
	vinserti128	$1, %xmm7, %ymm8, %ymm11
	vperm2i128	$49, %ymm7, %ymm8, %ymm12
	vmovdqa64	%zmm8, %zmm13
	vpermt2q	%zmm7, %zmm0, %zmm13
	vpermt2q	%zmm7, %zmm20, %zmm8
	vpunpckldq	%ymm12, %ymm11, %ymm9
	vpunpckldq	%ymm8, %ymm13, %ymm10
	vpunpckhdq	%ymm12, %ymm11, %ymm7
	vpunpckhdq	%ymm8, %ymm13, %ymm8
	prefetcht0	256(%r9,%rdx,2)
	prefetcht0	320(%r9,%rdx,2)
	vmovdqa64	.LCPI4_10(%rip), %zmm11
	vpermw	%zmm2, %zmm11, %zmm11
	vpmovw2m	%zmm11, %k4
	vmovdqu32	(%r9,%rdx,2), %zmm11 {%k4} {z}
	vpbroadcastd	%xmm26, %zmm12
	vpbroadcastd	%xmm21, %zmm13
	vmovdqa64	.LCPI4_12(%rip), %zmm15
	vpaddd	%zmm15, %zmm13, %zmm14
	vpaddd	%zmm15, %zmm12, %zmm15
	vpcmpneqd	%zmm15, %zmm26, %k0
	vpcmpneqd	%zmm14, %zmm21, %k3
	kunpckwd	%k0, %k3, %k0
	vpcmpgtd	%zmm15, %zmm12, %k3
	vpcmpgtd	%zmm14, %zmm13, %k5
	kunpckwd	%k3, %k5, %k3
	kshiftrd	$16, %k4, %k5
	kmovd	%k5, 4416(%rsp)
	vmovdqu32	64(%r9,%rdx,2), %zmm12 {%k5} {z}
	vinserti128	$1, %xmm12, %ymm11, %ymm13
	vperm2i128	$49, %ymm12, %ymm11, %ymm14
	vmovdqa64	%zmm11, %zmm15
	vpermt2q	%zmm12, %zmm0, %zmm15
	vpermt2q	%zmm12, %zmm20, %zmm11
	vpunpckldq	%ymm14, %ymm13, %ymm12
	vpunpckldq	%ymm11, %ymm15, %ymm16
	vpunpckhdq	%ymm14, %ymm13, %ymm13
	vpunpckhdq	%ymm11, %ymm15, %ymm11
	prefetcht0	256(%r9,%rcx,2)
	prefetcht0	320(%r9,%rcx,2)
	vmovdqa64	.LCPI4_11(%rip), %zmm14
	vpermw	%zmm2, %zmm14, %zmm14
	kord	%k3, %k0, %k0
	vpmovw2m	%zmm14, %k5
	vmovdqu32	(%r9,%rcx,2), %zmm14 {%k5} {z}
	ktestd	%k0, %k1
	kshiftrd	$16, %k5, %k3
	kmovd	%k3, 4480(%rsp)
	vmovdqu32	64(%r9,%rcx,2), %zmm15 {%k3} {z}
	vinserti32x4	$1, %xmm15, %ymm14, %ymm17
	vshufi64x2	$3, %ymm15, %ymm14, %ymm18
	vmovdqa64	%zmm14, %zmm19
	vpermt2q	%zmm15, %zmm0, %zmm19
	vpermt2q	%zmm15, %zmm20, %zmm14
	vpunpckldq	%ymm18, %ymm17, %ymm15
	vpunpckldq	%ymm14, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm14, %ymm19, %ymm14
	vinserti64x4	$1, %ymm10, %zmm6, %zmm6
	vinserti64x4	$1, %ymm9, %zmm5, %zmm10
	vpunpcklqdq	%zmm6, %zmm10, %zmm5
	vinserti64x4	$1, %ymm20, %zmm16, %zmm16
	vinserti64x4	$1, %ymm15, %zmm12, %zmm12
	vpunpcklqdq	%zmm16, %zmm12, %zmm9
	vpunpckhqdq	%zmm6, %zmm10, %zmm6
	vpunpckhqdq	%zmm16, %zmm12, %zmm10
	vinserti64x4	$1, %ymm8, %zmm4, %zmm4
	vinserti64x4	$1, %ymm7, %zmm3, %zmm8
	vpunpcklqdq	%zmm4, %zmm8, %zmm3
	vinserti64x4	$1, %ymm14, %zmm11, %zmm11
	vinserti64x4	$1, %ymm17, %zmm13, %zmm12
	vpunpcklqdq	%zmm11, %zmm12, %zmm7
	vpunpckhqdq	%zmm4, %zmm8, %zmm4
	vpunpckhqdq	%zmm11, %zmm12, %zmm8
	je	.LBB4_23
	vpshufd	$27, %zmm26, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm21, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	vpermw	%zmm2, %zmm31, %zmm13
	vpmovw2m	%zmm13, %k3
	vpshufd	$27, %zmm5, %zmm5
	vshufi64x2	$27, %zmm5, %zmm5, %zmm5
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm6, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpshufd	$27, %zmm3, %zmm3
	vshufi64x2	$27, %zmm3, %zmm3, %zmm3
	vpshufd	$27, %zmm7, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm4, %zmm4
	vshufi64x2	$27, %zmm4, %zmm4, %zmm4
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	kmovq	%k3, %k6
	vpscatterdd	%zmm9, (%r15,%zmm12) {%k6}
	kshiftrd	$16, %k3, %k7
	kmovq	%k7, %k6
	vpscatterdd	%zmm5, (%r15,%zmm11) {%k6}
	kmovq	%k3, %k6
	vpscatterdd	%zmm10, 4(%r15,%zmm12) {%k6}
	kmovq	%k7, %k6
	vpscatterdd	%zmm6, 4(%r15,%zmm11) {%k6}
	kmovq	%k3, %k6
	vpscatterdd	%zmm7, 8(%r15,%zmm12) {%k6}
	kmovq	%k7, %k6
	vpscatterdd	%zmm3, 8(%r15,%zmm11) {%k6}
	vpscatterdd	%zmm8, 12(%r15,%zmm12) {%k3}
	vpscatterdd	%zmm4, 12(%r15,%zmm11) {%k7}
	jmp	.LBB4_24
.LBB4_23:
	vmovdqa64	%zmm10, %zmm11
	vmovdqa64	.LCPI4_14(%rip), %zmm15
	vpermt2d	%zmm8, %zmm15, %zmm11
	vmovdqa64	%zmm9, %zmm12
	vmovdqa64	.LCPI4_15(%rip), %zmm16
	vpermt2d	%zmm7, %zmm16, %zmm12
	kmovd	%r10d, %k3
	vmovdqa32	%zmm11, %zmm12 {%k3}
	vmovdqa64	%zmm10, %zmm11
	vmovdqa64	.LCPI4_16(%rip), %zmm17
	vpermt2d	%zmm8, %zmm17, %zmm11
	vmovdqa64	%zmm9, %zmm13
	vmovdqa64	.LCPI4_17(%rip), %zmm18
	vpermt2d	%zmm7, %zmm18, %zmm13
	vmovdqa32	%zmm11, %zmm13 {%k3}
	vmovdqa64	%zmm10, %zmm11
	vmovdqa64	.LCPI4_18(%rip), %zmm19
	vpermt2d	%zmm8, %zmm19, %zmm11
	vmovdqa64	%zmm9, %zmm14
	vmovdqa64	.LCPI4_19(%rip), %zmm20
	vpermt2d	%zmm7, %zmm20, %zmm14
	vmovdqa32	%zmm11, %zmm14 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm11
	vpermt2d	%zmm8, %zmm11, %zmm10
	vmovdqa64	.LCPI4_21(%rip), %zmm22
	vpermt2d	%zmm7, %zmm22, %zmm9
	vmovdqa32	%zmm10, %zmm9 {%k3}
	vmovd	%xmm21, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k1, %zmm7
	vmovdqa64	.LCPI4_22(%rip), %zmm8
	vpermb	%zmm7, %zmm8, %zmm8
	vpmovb2m	%zmm8, %k6
	vmovdqu32	%zmm9, (%r15,%rcx) {%k6}
	kshiftrq	$48, %k6, %k7
	vmovdqu32	%zmm14, 192(%r15,%rcx) {%k7}
	kshiftrq	$32, %k6, %k7
	vmovdqu32	%zmm13, 128(%r15,%rcx) {%k7}
	kshiftrq	$16, %k6, %k6
	vmovdqu32	%zmm12, 64(%r15,%rcx) {%k6}
	vmovdqa64	%zmm6, %zmm8
	vpermt2d	%zmm4, %zmm11, %zmm8
	vmovdqa64	%zmm5, %zmm9
	vpermt2d	%zmm3, %zmm22, %zmm9
	vmovdqa32	%zmm8, %zmm9 {%k3}
	vmovdqa64	%zmm6, %zmm8
	vpermt2d	%zmm4, %zmm15, %zmm8
	vmovdqa64	%zmm5, %zmm10
	vpermt2d	%zmm3, %zmm16, %zmm10
	vmovdqa32	%zmm8, %zmm10 {%k3}
	vmovdqa64	%zmm6, %zmm8
	vpermt2d	%zmm4, %zmm17, %zmm8
	vmovdqa64	%zmm5, %zmm11
	vpermt2d	%zmm3, %zmm18, %zmm11
	vmovdqa32	%zmm8, %zmm11 {%k3}
	vpermt2d	%zmm4, %zmm19, %zmm6
	vpermt2d	%zmm3, %zmm20, %zmm5
	vmovdqa32	%zmm6, %zmm5 {%k3}
	vmovd	%xmm26, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm7, %zmm3
	vpmovb2m	%zmm3, %k3
	kshiftrq	$48, %k3, %k6
	vmovdqu32	%zmm5, 192(%r15,%rcx) {%k6}
	kshiftrq	$32, %k3, %k6
	vmovdqu32	%zmm11, 128(%r15,%rcx) {%k6}
	kshiftrq	$16, %k3, %k6
	vmovdqu32	%zmm10, 64(%r15,%rcx) {%k6}
	vmovdqu32	%zmm9, (%r15,%rcx) {%k3}
.LBB4_24:
	movq	7328(%rsp), %rcx
	leaq	(%rcx,%rax), %rdi
	movq	7320(%rsp), %rcx
	leaq	(%rcx,%rax), %rsi
	movq	7312(%rsp), %rcx
	leaq	(%rcx,%rax), %rdx
	movq	7304(%rsp), %rcx
	addq	%rax, %rcx
	prefetcht0	256(%r12,%rdi,2)
	prefetcht0	320(%r12,%rdi,2)
	vpmovsxwq	%xmm2, %zmm3
	vpmovw2m	%zmm3, %k3
	vmovdqu32	(%r12,%rdi,2), %zmm6 {%k3} {z}
	kshiftrd	$16, %k3, %k3
	vmovdqu32	64(%r12,%rdi,2), %zmm3 {%k3} {z}
	vinserti128	$1, %xmm3, %ymm6, %ymm5
	vperm2i128	$49, %ymm3, %ymm6, %ymm7
	vmovdqa64	%zmm6, %zmm8
	vpermt2q	%zmm3, %zmm0, %zmm8
	vmovdqa	.LCPI4_8(%rip), %ymm4
	vmovdqa64	%zmm4, %zmm20
	vpermt2q	%zmm3, %zmm4, %zmm6
	vpunpckldq	%ymm7, %ymm5, %ymm3
	vpunpckldq	%ymm6, %ymm8, %ymm4
	vpunpckhdq	%ymm7, %ymm5, %ymm5
	vpunpckhdq	%ymm6, %ymm8, %ymm6
	prefetcht0	256(%r12,%rsi,2)
	prefetcht0	320(%r12,%rsi,2)
	vmovdqu32	(%r12,%rsi,2), %zmm7 {%k2} {z}
	kmovd	4544(%rsp), %k2
	vmovdqu32	64(%r12,%rsi,2), %zmm8 {%k2} {z}
	vinserti128	$1, %xmm8, %ymm7, %ymm9
	vperm2i128	$49, %ymm8, %ymm7, %ymm10
	vmovdqa64	%zmm7, %zmm11
	vpermt2q	%zmm8, %zmm0, %zmm11
	vpermt2q	%zmm8, %zmm20, %zmm7
	vpunpckldq	%ymm10, %ymm9, %ymm8
	vpunpckldq	%ymm7, %ymm11, %ymm12
	vpunpckhdq	%ymm10, %ymm9, %ymm9
	vpunpckhdq	%ymm7, %ymm11, %ymm10
	prefetcht0	256(%r12,%rdx,2)
	prefetcht0	320(%r12,%rdx,2)
	vmovdqu32	(%r12,%rdx,2), %zmm7 {%k4} {z}
	kmovd	4416(%rsp), %k2
	vmovdqu32	64(%r12,%rdx,2), %zmm11 {%k2} {z}
	vinserti128	$1, %xmm11, %ymm7, %ymm13
	vperm2i128	$49, %ymm11, %ymm7, %ymm14
	vmovdqa64	%zmm7, %zmm15
	vpermt2q	%zmm11, %zmm0, %zmm15
	vpermt2q	%zmm11, %zmm20, %zmm7
	vpunpckldq	%ymm14, %ymm13, %ymm11
	vpunpckldq	%ymm7, %ymm15, %ymm16
	vpunpckhdq	%ymm14, %ymm13, %ymm13
	vpunpckhdq	%ymm7, %ymm15, %ymm14
	prefetcht0	256(%r12,%rcx,2)
	prefetcht0	320(%r12,%rcx,2)
	vmovdqu32	(%r12,%rcx,2), %zmm7 {%k5} {z}
	kmovd	4480(%rsp), %k2
	vmovdqu32	64(%r12,%rcx,2), %zmm15 {%k2} {z}
	vinserti32x4	$1, %xmm15, %ymm7, %ymm17
	vshufi64x2	$3, %ymm15, %ymm7, %ymm18
	vmovdqa64	%zmm7, %zmm19
	vpermt2q	%zmm15, %zmm0, %zmm19
	vpermt2q	%zmm15, %zmm20, %zmm7
	vpunpckldq	%ymm18, %ymm17, %ymm15
	vpunpckldq	%ymm7, %ymm19, %ymm20
	vpunpckhdq	%ymm18, %ymm17, %ymm17
	vpunpckhdq	%ymm7, %ymm19, %ymm18
	vinserti64x4	$1, %ymm12, %zmm4, %zmm4
	vinserti64x4	$1, %ymm8, %zmm3, %zmm8
	vpunpcklqdq	%zmm4, %zmm8, %zmm3
	vinserti64x4	$1, %ymm20, %zmm16, %zmm12
	vinserti64x4	$1, %ymm15, %zmm11, %zmm11
	vpunpcklqdq	%zmm12, %zmm11, %zmm7
	vpunpckhqdq	%zmm4, %zmm8, %zmm4
	vpunpckhqdq	%zmm12, %zmm11, %zmm8
	vinserti64x4	$1, %ymm10, %zmm6, %zmm6
	vinserti64x4	$1, %ymm9, %zmm5, %zmm10
	vpunpcklqdq	%zmm6, %zmm10, %zmm5
	vinserti64x4	$1, %ymm18, %zmm14, %zmm11
	vinserti64x4	$1, %ymm17, %zmm13, %zmm12
	vpunpcklqdq	%zmm11, %zmm12, %zmm9
	vpunpckhqdq	%zmm6, %zmm10, %zmm6
	vpunpckhqdq	%zmm11, %zmm12, %zmm10
	vmovdqa64	14720(%rsp), %zmm15
	vpbroadcastd	%xmm15, %zmm11
	vmovdqa64	14656(%rsp), %zmm16
	vpbroadcastd	%xmm16, %zmm12
	vmovdqa64	.LCPI4_12(%rip), %zmm14
	vpaddd	%zmm14, %zmm12, %zmm13
	vpaddd	%zmm14, %zmm11, %zmm14
	vpcmpneqd	%zmm14, %zmm15, %k0
	vpcmpneqd	%zmm13, %zmm16, %k2
	kunpckwd	%k0, %k2, %k0
	vpcmpgtd	%zmm14, %zmm11, %k2
	vpcmpgtd	%zmm13, %zmm12, %k3
	kunpckwd	%k2, %k3, %k2
	kord	%k2, %k0, %k0
	ktestd	%k0, %k1
	je	.LBB4_26
	vpshufd	$27, %zmm15, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm16, %zmm12
	vshufi64x2	$27, %zmm12, %zmm12, %zmm12
	vpermw	%zmm2, %zmm31, %zmm2
	vpmovw2m	%zmm2, %k2
	vpshufd	$27, %zmm3, %zmm2
	vshufi64x2	$27, %zmm2, %zmm2, %zmm2
	vpshufd	$27, %zmm7, %zmm3
	vshufi64x2	$27, %zmm3, %zmm3, %zmm3
	vpshufd	$27, %zmm4, %zmm4
	vshufi64x2	$27, %zmm4, %zmm4, %zmm4
	vpshufd	$27, %zmm8, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm5, %zmm5
	vshufi64x2	$27, %zmm5, %zmm5, %zmm5
	vpshufd	$27, %zmm9, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm6, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm10, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	kmovq	%k2, %k3
	vpscatterdd	%zmm3, (%r15,%zmm12) {%k3}
	kshiftrd	$16, %k2, %k3
	kmovq	%k3, %k4
	vpscatterdd	%zmm2, (%r15,%zmm11) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm7, 4(%r15,%zmm12) {%k4}
	kmovq	%k3, %k4
	vpscatterdd	%zmm4, 4(%r15,%zmm11) {%k4}
	kmovq	%k2, %k4
	vpscatterdd	%zmm8, 8(%r15,%zmm12) {%k4}
	kmovq	%k3, %k4
	vpscatterdd	%zmm5, 8(%r15,%zmm11) {%k4}
	vpscatterdd	%zmm9, 12(%r15,%zmm12) {%k2}
	vpscatterdd	%zmm6, 12(%r15,%zmm11) {%k3}
	jmp	.LBB4_27
.LBB4_26:
	vmovdqa64	%zmm8, %zmm2
	vmovdqa64	.LCPI4_14(%rip), %zmm14
	vpermt2d	%zmm10, %zmm14, %zmm2
	vmovdqa64	%zmm7, %zmm11
	vmovdqa64	.LCPI4_15(%rip), %zmm17
	vpermt2d	%zmm9, %zmm17, %zmm11
	kmovd	%r10d, %k2
	vmovdqa32	%zmm2, %zmm11 {%k2}
	vmovdqa64	%zmm8, %zmm2
	vmovdqa64	.LCPI4_16(%rip), %zmm18
	vpermt2d	%zmm10, %zmm18, %zmm2
	vmovdqa64	%zmm7, %zmm12
	vmovdqa64	.LCPI4_17(%rip), %zmm19
	vpermt2d	%zmm9, %zmm19, %zmm12
	vmovdqa32	%zmm2, %zmm12 {%k2}
	vmovdqa64	%zmm8, %zmm2
	vmovdqa64	.LCPI4_18(%rip), %zmm20
	vpermt2d	%zmm10, %zmm20, %zmm2
	vmovdqa64	%zmm7, %zmm13
	vmovdqa64	.LCPI4_19(%rip), %zmm21
	vpermt2d	%zmm9, %zmm21, %zmm13
	vmovdqa32	%zmm2, %zmm13 {%k2}
	vmovdqa64	.LCPI4_20(%rip), %zmm22
	vpermt2d	%zmm10, %zmm22, %zmm8
	vmovdqa64	.LCPI4_21(%rip), %zmm10
	vpermt2d	%zmm9, %zmm10, %zmm7
	vmovdqa32	%zmm8, %zmm7 {%k2}
	vmovd	%xmm16, %ecx
	movslq	%ecx, %rcx
	vpmovm2b	%k1, %zmm2
	vmovdqa64	.LCPI4_22(%rip), %zmm8
	vpermb	%zmm2, %zmm8, %zmm8
	vpmovb2m	%zmm8, %k3
	vmovdqu32	%zmm7, (%r15,%rcx) {%k3}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm13, 192(%r15,%rcx) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm12, 128(%r15,%rcx) {%k4}
	kshiftrq	$16, %k3, %k3
	vmovdqu32	%zmm11, 64(%r15,%rcx) {%k3}
	vmovdqa64	%zmm4, %zmm7
	vpermt2d	%zmm6, %zmm22, %zmm7
	vmovdqa64	%zmm3, %zmm8
	vpermt2d	%zmm5, %zmm10, %zmm8
	vmovdqa32	%zmm7, %zmm8 {%k2}
	vmovdqa64	%zmm4, %zmm7
	vpermt2d	%zmm6, %zmm14, %zmm7
	vmovdqa64	%zmm3, %zmm9
	vpermt2d	%zmm5, %zmm17, %zmm9
	vmovdqa32	%zmm7, %zmm9 {%k2}
	vmovdqa64	%zmm4, %zmm7
	vpermt2d	%zmm6, %zmm18, %zmm7
	vmovdqa64	%zmm3, %zmm10
	vpermt2d	%zmm5, %zmm19, %zmm10
	vmovdqa32	%zmm7, %zmm10 {%k2}
	vpermt2d	%zmm6, %zmm20, %zmm4
	vpermt2d	%zmm5, %zmm21, %zmm3
	vmovdqa32	%zmm4, %zmm3 {%k2}
	vmovd	%xmm15, %ecx
	movslq	%ecx, %rcx
	vpmovsxbd	%xmm2, %zmm2
	vpmovb2m	%zmm2, %k2
	kshiftrq	$48, %k2, %k3
	vmovdqu32	%zmm3, 192(%r15,%rcx) {%k3}
	kshiftrq	$32, %k2, %k3
	vmovdqu32	%zmm10, 128(%r15,%rcx) {%k3}
	kshiftrq	$16, %k2, %k3
	vmovdqu32	%zmm9, 64(%r15,%rcx) {%k3}
	vmovdqu32	%zmm8, (%r15,%rcx) {%k2}
.LBB4_27:
	movq	7368(%rsp), %rcx
	vpbroadcastd	%ecx, %zmm2
	vpord	.LCPI4_6(%rip), %zmm2, %zmm30 {%k1}
	kshiftrd	$16, %k1, %k1
	vpord	.LCPI4_5(%rip), %zmm2, %zmm1 {%k1}
.LBB4_28:
	movl	6196(%rsp), %ecx
	vpbroadcastd	%ecx, %ymm2
	movl	6192(%rsp), %ecx
	vpbroadcastd	%ecx, %ymm3
	vinserti64x4	$1, %ymm3, %zmm2, %zmm2
	movl	6204(%rsp), %ecx
	vpbroadcastd	%ecx, %ymm3
	movl	6200(%rsp), %ecx
	vpbroadcastd	%ecx, %ymm4
	vinserti64x4	$1, %ymm4, %zmm3, %zmm3
	vpbroadcastd	.LCPI4_25(%rip), %zmm4
	vpcmpnleud	%zmm4, %zmm3, %k2
	vpcmpnleud	%zmm4, %zmm2, %k1
	kunpckwd	%k2, %k1, %k0
	kortestd	%k0, %k0
	je	.LBB4_77
	movq	7504(%rsp), %rcx
	vpbroadcastd	%ecx, %zmm4
	vpaddd	%zmm4, %zmm1, %zmm2
	vpaddd	%zmm4, %zmm30, %zmm5
	vpbroadcastd	%r8d, %zmm3
	vpmulld	%zmm3, %zmm5, %zmm5
	vpmulld	%zmm3, %zmm2, %zmm2
	vpmovzxdq	%ymm2, %zmm6
	vpmovzxdq	%ymm5, %zmm7
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxdq	%ymm2, %zmm8
	vextracti64x4	$1, %zmm5, %ymm2
	vpmovzxdq	%ymm2, %zmm5
	vpbroadcastq	%rax, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm8, %zmm2, %zmm8
	vpaddq	%zmm7, %zmm2, %zmm7
	vpaddq	%zmm6, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm6, %zmm6
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm8, %zmm8
	vpaddq	%zmm5, %zmm5, %zmm9
	movq	5176(%rsp), %rax
	vpbroadcastq	%rax, %zmm5
	vpaddq	%zmm7, %zmm5, %zmm11
	vpaddq	%zmm6, %zmm5, %zmm14
	vpaddq	%zmm29, %zmm14, %zmm7
	vpaddq	%zmm29, %zmm11, %zmm12
	vpaddq	%zmm29, %zmm5, %zmm6
	vpaddq	%zmm8, %zmm6, %zmm10
	vpaddq	%zmm9, %zmm6, %zmm13
	vpbroadcastq	%xmm11, %zmm8
	vpbroadcastq	%xmm14, %zmm9
	vpaddq	%zmm29, %zmm9, %zmm15
	vpaddq	%zmm29, %zmm8, %zmm16
	vmovdqa64	.LCPI4_29(%rip), %zmm18
	vpaddq	%zmm18, %zmm9, %zmm17
	vpaddq	%zmm18, %zmm8, %zmm18
	vpcmpneqq	%zmm8, %zmm11, %k3
	vpcmpneqq	%zmm18, %zmm13, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm9, %zmm14, %k4
	vpcmpneqq	%zmm17, %zmm10, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm16, %zmm8, %k4
	vpcmpgtq	%zmm18, %zmm8, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm15, %zmm9, %k5
	vpcmpgtq	%zmm17, %zmm9, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_31
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxor	%xmm8, %xmm8, %xmm8
	vpgatherqd	(,%zmm13), %ymm8 {%k4}
	kmovq	%k2, %k4
	vpxor	%xmm9, %xmm9, %xmm9
	vpgatherqd	(,%zmm12), %ymm9 {%k4}
	vinserti64x4	$1, %ymm8, %zmm9, %zmm8
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxor	%xmm9, %xmm9, %xmm9
	vpgatherqd	(,%zmm10), %ymm9 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm11, %xmm11, %xmm11
	vpgatherqd	(,%zmm7), %ymm11 {%k5}
	vinserti64x4	$1, %ymm9, %zmm11, %zmm17
	kmovq	%k3, %k5
	vpxor	%xmm9, %xmm9, %xmm9
	vpgatherqd	(%r13,%zmm13), %ymm9 {%k5}
	kmovq	%k2, %k5
	vpxor	%xmm11, %xmm11, %xmm11
	vpgatherqd	(%r13,%zmm12), %ymm11 {%k5}
	vinserti64x4	$1, %ymm9, %zmm11, %zmm9
	kmovq	%k4, %k5
	vpxor	%xmm11, %xmm11, %xmm11
	vpgatherqd	(%r13,%zmm10), %ymm11 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	(%r13,%zmm7), %ymm14 {%k5}
	vinserti64x4	$1, %ymm11, %zmm14, %zmm18
	kmovq	%k3, %k5
	vpxor	%xmm11, %xmm11, %xmm11
	vpgatherqd	4(%r13,%zmm13), %ymm11 {%k5}
	kmovq	%k2, %k5
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	4(%r13,%zmm12), %ymm14 {%k5}
	vinserti64x4	$1, %ymm11, %zmm14, %zmm11
	kmovq	%k4, %k5
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	4(%r13,%zmm10), %ymm14 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	4(%r13,%zmm7), %ymm15 {%k5}
	vinserti64x4	$1, %ymm14, %zmm15, %zmm19
	leaq	8(%r13), %rax
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	(%rax,%zmm13), %ymm14 {%k3}
	kmovq	%k2, %k3
	vpxor	%xmm13, %xmm13, %xmm13
	vpgatherqd	(%rax,%zmm12), %ymm13 {%k3}
	vinserti64x4	$1, %ymm14, %zmm13, %zmm16
	vpxor	%xmm12, %xmm12, %xmm12
	vpgatherqd	(%rax,%zmm10), %ymm12 {%k4}
	kmovq	%k1, %k3
	vpxor	%xmm10, %xmm10, %xmm10
	vpgatherqd	(%rax,%zmm7), %ymm10 {%k3}
	vinserti64x4	$1, %ymm12, %zmm10, %zmm20
	jmp	.LBB4_32
	.p2align	4
.LBB4_31:
	vmovq	%xmm12, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm10
	vpmovsxbd	%xmm10, %zmm8
	vpmovb2m	%zmm8, %k3
	vmovdqu32	(%rax), %zmm8 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm9 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm11 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm12 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm13
	vmovdqa64	%zmm12, %zmm14
	vpermt2q	%zmm11, %zmm13, %zmm14
	vinserti128	$1, %xmm9, %ymm8, %ymm15
	vinserti64x4	$0, %ymm15, %zmm14, %zmm14
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm15
	vmovdqa64	%zmm12, %zmm16
	vpermt2q	%zmm11, %zmm15, %zmm16
	vshufi64x2	$3, %ymm9, %ymm8, %ymm17
	vinserti64x4	$0, %ymm17, %zmm16, %zmm16
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm17
	vmovdqa64	%zmm12, %zmm18
	vpermt2q	%zmm11, %zmm17, %zmm18
	vmovdqa64	%zmm8, %zmm19
	vpermt2q	%zmm9, %zmm17, %zmm19
	vshufi64x2	$228, %zmm18, %zmm19, %zmm18
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm19
	vpermt2q	%zmm11, %zmm19, %zmm12
	vpermt2q	%zmm9, %zmm19, %zmm8
	vshufi64x2	$228, %zmm12, %zmm8, %zmm8
	vpunpckldq	%zmm16, %zmm14, %zmm9
	vpunpckldq	%zmm8, %zmm18, %zmm11
	vpunpckhdq	%zmm16, %zmm14, %zmm12
	vpunpckhdq	%zmm8, %zmm18, %zmm14
	vpunpcklqdq	%zmm11, %zmm9, %zmm8
	vpunpckhqdq	%zmm11, %zmm9, %zmm9
	vpunpcklqdq	%zmm14, %zmm12, %zmm11
	vpunpckhqdq	%zmm14, %zmm12, %zmm16
	vmovq	%xmm7, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm7
	vpermb	%zmm10, %zmm7, %zmm7
	vpmovb2m	%zmm7, %k3
	vmovdqu32	(%rax), %zmm7 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm10 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm12 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm14 {%k3} {z}
	vpermi2q	%zmm12, %zmm14, %zmm13
	vinserti32x4	$1, %xmm10, %ymm7, %ymm18
	vinserti64x4	$0, %ymm18, %zmm13, %zmm13
	vpermi2q	%zmm12, %zmm14, %zmm15
	vshufi64x2	$3, %ymm10, %ymm7, %ymm18
	vinserti64x4	$0, %ymm18, %zmm15, %zmm15
	vmovdqa64	%zmm14, %zmm18
	vpermt2q	%zmm12, %zmm17, %zmm18
	vpermi2q	%zmm10, %zmm7, %zmm17
	vshufi64x2	$228, %zmm18, %zmm17, %zmm17
	vpermt2q	%zmm12, %zmm19, %zmm14
	vpermt2q	%zmm10, %zmm19, %zmm7
	vshufi64x2	$228, %zmm14, %zmm7, %zmm7
	vpunpckldq	%zmm15, %zmm13, %zmm10
	vpunpckldq	%zmm7, %zmm17, %zmm12
	vpunpckhdq	%zmm15, %zmm13, %zmm13
	vpunpckhdq	%zmm7, %zmm17, %zmm7
	vpunpcklqdq	%zmm12, %zmm10, %zmm17
	vpunpckhqdq	%zmm12, %zmm10, %zmm18
	vpunpcklqdq	%zmm7, %zmm13, %zmm19
	vpunpckhqdq	%zmm7, %zmm13, %zmm20
.LBB4_32:
	vbroadcasti64x4	.LCPI4_27(%rip), %zmm7
	vmovdqa64	%zmm7, %zmm10
	vpbroadcastd	.LCPI4_26(%rip), %zmm12
	vpternlogd	$120, %zmm12, %zmm30, %zmm10
	vpternlogd	$120, %zmm12, %zmm1, %zmm7
	vpslld	$7, %zmm1, %zmm14
	vpslld	$7, %zmm30, %zmm12
	vpslld	$4, %zmm7, %zmm13
	vpslld	$4, %zmm10, %zmm15
	vpord	%zmm15, %zmm12, %zmm7
	vpord	%zmm13, %zmm14, %zmm10
	vpbroadcastd	%xmm7, %zmm21
	vpbroadcastd	%xmm10, %zmm22
	vmovdqa64	.LCPI4_12(%rip), %zmm24
	vpaddd	%zmm24, %zmm22, %zmm23
	vpaddd	%zmm24, %zmm21, %zmm24
	vpcmpneqd	%zmm24, %zmm7, %k3
	vpcmpneqd	%zmm23, %zmm10, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm24, %zmm21, %k4
	vpcmpgtd	%zmm23, %zmm22, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	vmovdqa64	%zmm7, 4416(%rsp)
	vmovdqa64	%zmm10, 4544(%rsp)
	je	.LBB4_34
	vpshufd	$27, %zmm7, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm10, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpmovm2w	%k0, %zmm23
	vpermw	%zmm23, %zmm31, %zmm23
	vpmovw2m	%zmm23, %k3
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	vpshufd	$27, %zmm11, %zmm11
	vshufi64x2	$27, %zmm11, %zmm11, %zmm11
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	kmovq	%k3, %k4
	vpscatterdd	%zmm17, (%r15,%zmm22) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm8, (%r15,%zmm21) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm18, 4(%r15,%zmm22) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm9, 4(%r15,%zmm21) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm19, 8(%r15,%zmm22) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm11, 8(%r15,%zmm21) {%k5}
	vpscatterdd	%zmm20, 12(%r15,%zmm22) {%k3}
	vpscatterdd	%zmm16, 12(%r15,%zmm21) {%k4}
	jmp	.LBB4_35
	.p2align	4
.LBB4_34:
	vmovdqa64	%zmm18, %zmm21
	vmovdqa64	.LCPI4_14(%rip), %zmm25
	vpermt2d	%zmm20, %zmm25, %zmm21
	vmovdqa64	%zmm17, %zmm22
	vmovdqa64	.LCPI4_15(%rip), %zmm26
	vpermt2d	%zmm19, %zmm26, %zmm22
	kmovd	%r10d, %k3
	vmovdqa32	%zmm21, %zmm22 {%k3}
	vmovdqa64	%zmm18, %zmm21
	vmovdqa64	.LCPI4_16(%rip), %zmm27
	vpermt2d	%zmm20, %zmm27, %zmm21
	vmovdqa64	%zmm17, %zmm23
	vmovdqa64	.LCPI4_17(%rip), %zmm7
	vpermt2d	%zmm19, %zmm7, %zmm23
	vmovdqa32	%zmm21, %zmm23 {%k3}
	vmovdqa64	%zmm18, %zmm21
	vmovdqa64	.LCPI4_18(%rip), %zmm10
	vpermt2d	%zmm20, %zmm10, %zmm21
	vmovdqa64	%zmm17, %zmm24
	vmovdqa64	.LCPI4_19(%rip), %zmm28
	vpermt2d	%zmm19, %zmm28, %zmm24
	vmovdqa32	%zmm21, %zmm24 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm21
	vpermt2d	%zmm20, %zmm21, %zmm18
	vmovdqa64	.LCPI4_21(%rip), %zmm20
	vpermt2d	%zmm19, %zmm20, %zmm17
	vmovdqa32	%zmm18, %zmm17 {%k3}
	vmovdqa64	4544(%rsp), %zmm0
	vmovd	%xmm0, %eax
	cltq
	vpmovm2b	%k0, %zmm18
	vmovdqa64	.LCPI4_22(%rip), %zmm19
	vpermb	%zmm18, %zmm19, %zmm19
	vpmovb2m	%zmm19, %k4
	vmovdqu32	%zmm17, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm24, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm23, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm22, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm9, %zmm17
	vpermt2d	%zmm16, %zmm21, %zmm17
	vmovdqa64	%zmm8, %zmm19
	vpermt2d	%zmm11, %zmm20, %zmm19
	vmovdqa32	%zmm17, %zmm19 {%k3}
	vmovdqa64	%zmm9, %zmm17
	vpermt2d	%zmm16, %zmm25, %zmm17
	vmovdqa64	%zmm8, %zmm20
	vpermt2d	%zmm11, %zmm26, %zmm20
	vmovdqa32	%zmm17, %zmm20 {%k3}
	vmovdqa64	%zmm9, %zmm17
	vpermt2d	%zmm16, %zmm27, %zmm17
	vmovdqa64	%zmm8, %zmm21
	vpermt2d	%zmm11, %zmm7, %zmm21
	vmovdqa64	4416(%rsp), %zmm7
	vmovdqa32	%zmm17, %zmm21 {%k3}
	vpermt2d	%zmm16, %zmm10, %zmm9
	vmovdqa64	4544(%rsp), %zmm10
	vpermt2d	%zmm11, %zmm28, %zmm8
	vmovdqa32	%zmm9, %zmm8 {%k3}
	vmovd	%xmm7, %eax
	cltq
	vpmovsxbd	%xmm18, %zmm9
	vpmovb2m	%zmm9, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm8, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm21, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm20, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm19, (%r15,%rax) {%k3}
.LBB4_35:
	movq	7512(%rsp), %rax
	vpbroadcastd	%eax, %zmm8
	vpaddd	%zmm8, %zmm1, %zmm9
	vpaddd	%zmm8, %zmm30, %zmm11
	vpmulld	%zmm3, %zmm11, %zmm11
	vpmulld	%zmm3, %zmm9, %zmm9
	vpmovzxdq	%ymm9, %zmm16
	vpmovzxdq	%ymm11, %zmm17
	vextracti64x4	$1, %zmm9, %ymm9
	vpmovzxdq	%ymm9, %zmm9
	vextracti64x4	$1, %zmm11, %ymm11
	vpmovzxdq	%ymm11, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm11
	vpaddq	%zmm9, %zmm2, %zmm9
	vpaddq	%zmm17, %zmm2, %zmm17
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm9, %zmm9, %zmm18
	vpaddq	%zmm11, %zmm11, %zmm21
	vpbroadcastq	%r12, %zmm9
	vpaddq	%zmm17, %zmm9, %zmm17
	vpaddq	%zmm16, %zmm9, %zmm16
	vpaddq	%zmm29, %zmm16, %zmm20
	vpaddq	%zmm29, %zmm17, %zmm19
	vpaddq	%zmm29, %zmm9, %zmm11
	vpaddq	%zmm18, %zmm11, %zmm24
	vpaddq	%zmm21, %zmm11, %zmm25
	vpbroadcastq	%xmm17, %zmm18
	vpbroadcastq	%xmm16, %zmm21
	vpaddq	%zmm29, %zmm21, %zmm22
	vpaddq	%zmm29, %zmm18, %zmm23
	vmovdqa64	.LCPI4_29(%rip), %zmm27
	vpaddq	%zmm27, %zmm21, %zmm26
	vpaddq	%zmm27, %zmm18, %zmm27
	vpcmpneqq	%zmm18, %zmm17, %k3
	vpcmpneqq	%zmm27, %zmm25, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm21, %zmm16, %k4
	vpcmpneqq	%zmm26, %zmm24, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm23, %zmm18, %k4
	vpcmpgtq	%zmm27, %zmm18, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm22, %zmm21, %k5
	vpcmpgtq	%zmm26, %zmm21, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_37
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(,%zmm25), %ymm16 {%k4}
	kmovq	%k2, %k4
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm19), %ymm17 {%k4}
	vinserti64x4	$1, %ymm16, %zmm17, %zmm16
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm24), %ymm17 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(,%zmm20), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm21
	kmovq	%k3, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(%r13,%zmm25), %ymm17 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm19), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm17
	kmovq	%k4, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm24), %ymm18 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm22, %xmm22, %xmm22
	vpgatherqd	(%r13,%zmm20), %ymm22 {%k5}
	vinserti64x4	$1, %ymm18, %zmm22, %zmm22
	kmovq	%k3, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	4(%r13,%zmm25), %ymm18 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm19), %ymm23 {%k5}
	vinserti64x4	$1, %ymm18, %zmm23, %zmm18
	kmovq	%k4, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm24), %ymm23 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	4(%r13,%zmm20), %ymm26 {%k5}
	vinserti64x4	$1, %ymm23, %zmm26, %zmm23
	leaq	8(%r13), %rax
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	(%rax,%zmm25), %ymm26 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm19), %ymm25 {%k3}
	vinserti64x4	$1, %ymm26, %zmm25, %zmm19
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm24), %ymm25 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	(%rax,%zmm20), %ymm24 {%k3}
	vinserti64x4	$1, %ymm25, %zmm24, %zmm20
	jmp	.LBB4_38
	.p2align	4
.LBB4_37:
	vmovq	%xmm19, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm21
	vpmovsxbd	%xmm21, %zmm16
	vpmovb2m	%zmm16, %k3
	vmovdqu32	(%rax), %zmm16 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm17 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm18 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm19 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm22
	vmovdqa64	%zmm19, %zmm23
	vpermt2q	%zmm18, %zmm22, %zmm23
	vinserti32x4	$1, %xmm17, %ymm16, %ymm24
	vinserti64x4	$0, %ymm24, %zmm23, %zmm23
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm24
	vmovdqa64	%zmm19, %zmm25
	vpermt2q	%zmm18, %zmm24, %zmm25
	vshufi64x2	$3, %ymm17, %ymm16, %ymm26
	vinserti64x4	$0, %ymm26, %zmm25, %zmm25
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm26
	vmovdqa64	%zmm19, %zmm27
	vpermt2q	%zmm18, %zmm26, %zmm27
	vmovdqa64	%zmm16, %zmm28
	vpermt2q	%zmm17, %zmm26, %zmm28
	vshufi64x2	$228, %zmm27, %zmm28, %zmm27
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm28
	vpermt2q	%zmm18, %zmm28, %zmm19
	vpermt2q	%zmm17, %zmm28, %zmm16
	vshufi64x2	$228, %zmm19, %zmm16, %zmm16
	vpunpckldq	%zmm25, %zmm23, %zmm17
	vpunpckldq	%zmm16, %zmm27, %zmm18
	vpunpckhdq	%zmm25, %zmm23, %zmm19
	vpunpckhdq	%zmm16, %zmm27, %zmm23
	vpunpcklqdq	%zmm18, %zmm17, %zmm16
	vpunpckhqdq	%zmm18, %zmm17, %zmm17
	vpunpcklqdq	%zmm23, %zmm19, %zmm18
	vpunpckhqdq	%zmm23, %zmm19, %zmm19
	vmovq	%xmm20, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm21, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k3
	vmovdqu32	(%rax), %zmm20 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm21 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm23 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm25 {%k3} {z}
	vpermi2q	%zmm23, %zmm25, %zmm22
	vinserti32x4	$1, %xmm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm22, %zmm22
	vpermi2q	%zmm23, %zmm25, %zmm24
	vshufi64x2	$3, %ymm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm24, %zmm24
	vmovdqa64	%zmm25, %zmm27
	vpermt2q	%zmm23, %zmm26, %zmm27
	vpermi2q	%zmm21, %zmm20, %zmm26
	vshufi64x2	$228, %zmm27, %zmm26, %zmm26
	vpermt2q	%zmm23, %zmm28, %zmm25
	vpermt2q	%zmm21, %zmm28, %zmm20
	vshufi64x2	$228, %zmm25, %zmm20, %zmm20
	vpunpckldq	%zmm24, %zmm22, %zmm23
	vpunpckldq	%zmm20, %zmm26, %zmm25
	vpunpckhdq	%zmm24, %zmm22, %zmm24
	vpunpckhdq	%zmm20, %zmm26, %zmm20
	vpunpcklqdq	%zmm25, %zmm23, %zmm21
	vpunpckhqdq	%zmm25, %zmm23, %zmm22
	vpunpcklqdq	%zmm20, %zmm24, %zmm23
	vpunpckhqdq	%zmm20, %zmm24, %zmm20
.LBB4_38:
	vpbroadcastd	.LCPI4_32(%rip), %zmm0
	vpaddd	%zmm0, %zmm14, %zmm14
	vpaddd	%zmm0, %zmm12, %zmm12
	vpord	%zmm15, %zmm12, %zmm12
	vpord	%zmm13, %zmm14, %zmm13
	vpbroadcastd	%xmm12, %zmm14
	vpbroadcastd	%xmm13, %zmm15
	vmovdqa64	.LCPI4_12(%rip), %zmm25
	vpaddd	%zmm25, %zmm15, %zmm24
	vpaddd	%zmm25, %zmm14, %zmm25
	vpcmpneqd	%zmm25, %zmm12, %k3
	vpcmpneqd	%zmm24, %zmm13, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm25, %zmm14, %k4
	vpcmpgtd	%zmm24, %zmm15, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	vmovdqa64	%zmm30, 4672(%rsp)
	vmovdqa64	%zmm12, 4608(%rsp)
	vmovdqa64	%zmm13, 4480(%rsp)
	je	.LBB4_40
	vpshufd	$27, %zmm12, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm13, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpmovm2w	%k0, %zmm24
	vpermw	%zmm24, %zmm31, %zmm24
	vpmovw2m	%zmm24, %k3
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm21, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm22, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	vpshufd	$27, %zmm23, %zmm23
	vshufi64x2	$27, %zmm23, %zmm23, %zmm23
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	kmovq	%k3, %k4
	vpscatterdd	%zmm21, (%r15,%zmm15) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm16, (%r15,%zmm14) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm22, 4(%r15,%zmm15) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm17, 4(%r15,%zmm14) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm23, 8(%r15,%zmm15) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm18, 8(%r15,%zmm14) {%k5}
	vpscatterdd	%zmm20, 12(%r15,%zmm15) {%k3}
	vpscatterdd	%zmm19, 12(%r15,%zmm14) {%k4}
	jmp	.LBB4_41
	.p2align	4
.LBB4_40:
	vmovdqa64	%zmm22, %zmm14
	vmovdqa64	.LCPI4_14(%rip), %zmm26
	vpermt2d	%zmm20, %zmm26, %zmm14
	vmovdqa64	%zmm21, %zmm15
	vmovdqa64	.LCPI4_15(%rip), %zmm27
	vpermt2d	%zmm23, %zmm27, %zmm15
	kmovd	%r10d, %k3
	vmovdqa32	%zmm14, %zmm15 {%k3}
	vmovdqa64	%zmm22, %zmm14
	vmovdqa64	.LCPI4_16(%rip), %zmm28
	vpermt2d	%zmm20, %zmm28, %zmm14
	vmovdqa64	%zmm21, %zmm24
	vmovdqa64	.LCPI4_17(%rip), %zmm7
	vpermt2d	%zmm23, %zmm7, %zmm24
	vmovdqa32	%zmm14, %zmm24 {%k3}
	vmovdqa64	%zmm22, %zmm14
	vmovdqa64	.LCPI4_18(%rip), %zmm10
	vpermt2d	%zmm20, %zmm10, %zmm14
	vmovdqa64	%zmm21, %zmm25
	vmovdqa64	.LCPI4_19(%rip), %zmm12
	vpermt2d	%zmm23, %zmm12, %zmm25
	vmovdqa32	%zmm14, %zmm25 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm13
	vpermt2d	%zmm20, %zmm13, %zmm22
	vmovdqa64	.LCPI4_21(%rip), %zmm30
	vpermt2d	%zmm23, %zmm30, %zmm21
	vmovdqa32	%zmm22, %zmm21 {%k3}
	vmovdqa64	4480(%rsp), %zmm0
	vmovd	%xmm0, %eax
	cltq
	vpmovm2b	%k0, %zmm14
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm14, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k4
	vmovdqu32	%zmm21, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm25, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm24, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm15, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm17, %zmm15
	vpermt2d	%zmm19, %zmm13, %zmm15
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa64	%zmm16, %zmm20
	vpermt2d	%zmm18, %zmm30, %zmm20
	vmovdqa64	4672(%rsp), %zmm30
	vmovdqa32	%zmm15, %zmm20 {%k3}
	vmovdqa64	%zmm17, %zmm15
	vpermt2d	%zmm19, %zmm26, %zmm15
	vmovdqa64	%zmm16, %zmm21
	vpermt2d	%zmm18, %zmm27, %zmm21
	vmovdqa32	%zmm15, %zmm21 {%k3}
	vmovdqa64	%zmm17, %zmm15
	vpermt2d	%zmm19, %zmm28, %zmm15
	vmovdqa64	%zmm16, %zmm22
	vpermt2d	%zmm18, %zmm7, %zmm22
	vmovdqa64	4416(%rsp), %zmm7
	vmovdqa32	%zmm15, %zmm22 {%k3}
	vpermt2d	%zmm19, %zmm10, %zmm17
	vmovdqa64	4544(%rsp), %zmm10
	vpermt2d	%zmm18, %zmm12, %zmm16
	vmovdqa64	4608(%rsp), %zmm12
	vmovdqa32	%zmm17, %zmm16 {%k3}
	vmovd	%xmm12, %eax
	cltq
	vpmovsxbd	%xmm14, %zmm14
	vpmovb2m	%zmm14, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm16, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm22, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm21, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm20, (%r15,%rax) {%k3}
.LBB4_41:
	vpbroadcastd	.LCPI4_33(%rip), %zmm0
	vpaddd	%zmm0, %zmm1, %zmm15
	vpaddd	%zmm0, %zmm30, %zmm14
	vpaddd	%zmm4, %zmm14, %zmm16
	vpaddd	%zmm4, %zmm15, %zmm17
	vpmulld	%zmm3, %zmm17, %zmm17
	vpmulld	%zmm3, %zmm16, %zmm16
	vpmovzxdq	%ymm16, %zmm18
	vpmovzxdq	%ymm17, %zmm19
	vextracti64x4	$1, %zmm17, %ymm17
	vpmovzxdq	%ymm17, %zmm17
	vextracti64x4	$1, %zmm16, %ymm16
	vpmovzxdq	%ymm16, %zmm16
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm17, %zmm2, %zmm17
	vpaddq	%zmm19, %zmm2, %zmm19
	vpaddq	%zmm18, %zmm2, %zmm18
	vpaddq	%zmm18, %zmm18, %zmm18
	vpaddq	%zmm19, %zmm19, %zmm19
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm19, %zmm5, %zmm21
	vpaddq	%zmm18, %zmm5, %zmm18
	vpaddq	%zmm29, %zmm18, %zmm19
	vpaddq	%zmm29, %zmm21, %zmm20
	vpaddq	%zmm17, %zmm6, %zmm24
	vpaddq	%zmm16, %zmm6, %zmm25
	vpbroadcastq	%xmm18, %zmm16
	vpbroadcastq	%xmm21, %zmm17
	vpaddq	%zmm29, %zmm17, %zmm22
	vpaddq	%zmm29, %zmm16, %zmm23
	vmovdqa64	.LCPI4_29(%rip), %zmm27
	vpaddq	%zmm27, %zmm17, %zmm26
	vpaddq	%zmm27, %zmm16, %zmm27
	vpcmpneqq	%zmm16, %zmm18, %k3
	vpcmpneqq	%zmm27, %zmm25, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm17, %zmm21, %k4
	vpcmpneqq	%zmm26, %zmm24, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm23, %zmm16, %k4
	vpcmpgtq	%zmm27, %zmm16, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm22, %zmm17, %k5
	vpcmpgtq	%zmm26, %zmm17, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_43
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(,%zmm25), %ymm16 {%k4}
	kmovq	%k2, %k4
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm19), %ymm17 {%k4}
	vinserti64x4	$1, %ymm16, %zmm17, %zmm16
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm24), %ymm17 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(,%zmm20), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm21
	kmovq	%k3, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(%r13,%zmm25), %ymm17 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm19), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm17
	kmovq	%k4, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm24), %ymm18 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm22, %xmm22, %xmm22
	vpgatherqd	(%r13,%zmm20), %ymm22 {%k5}
	vinserti64x4	$1, %ymm18, %zmm22, %zmm22
	kmovq	%k3, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	4(%r13,%zmm25), %ymm18 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm19), %ymm23 {%k5}
	vinserti64x4	$1, %ymm18, %zmm23, %zmm18
	kmovq	%k4, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm24), %ymm23 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	4(%r13,%zmm20), %ymm26 {%k5}
	vinserti64x4	$1, %ymm23, %zmm26, %zmm23
	leaq	8(%r13), %rax
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	(%rax,%zmm25), %ymm26 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm19), %ymm25 {%k3}
	vinserti64x4	$1, %ymm26, %zmm25, %zmm19
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm24), %ymm25 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	(%rax,%zmm20), %ymm24 {%k3}
	vinserti64x4	$1, %ymm25, %zmm24, %zmm20
	jmp	.LBB4_44
	.p2align	4
.LBB4_43:
	vmovq	%xmm19, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm21
	vpmovsxbd	%xmm21, %zmm16
	vpmovb2m	%zmm16, %k3
	vmovdqu32	(%rax), %zmm16 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm17 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm18 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm19 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm22
	vmovdqa64	%zmm19, %zmm23
	vpermt2q	%zmm18, %zmm22, %zmm23
	vinserti32x4	$1, %xmm17, %ymm16, %ymm24
	vinserti64x4	$0, %ymm24, %zmm23, %zmm23
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm24
	vmovdqa64	%zmm19, %zmm25
	vpermt2q	%zmm18, %zmm24, %zmm25
	vshufi64x2	$3, %ymm17, %ymm16, %ymm26
	vinserti64x4	$0, %ymm26, %zmm25, %zmm25
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm26
	vmovdqa64	%zmm19, %zmm27
	vpermt2q	%zmm18, %zmm26, %zmm27
	vmovdqa64	%zmm16, %zmm28
	vpermt2q	%zmm17, %zmm26, %zmm28
	vshufi64x2	$228, %zmm27, %zmm28, %zmm27
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm28
	vpermt2q	%zmm18, %zmm28, %zmm19
	vpermt2q	%zmm17, %zmm28, %zmm16
	vshufi64x2	$228, %zmm19, %zmm16, %zmm16
	vpunpckldq	%zmm25, %zmm23, %zmm17
	vpunpckldq	%zmm16, %zmm27, %zmm18
	vpunpckhdq	%zmm25, %zmm23, %zmm19
	vpunpckhdq	%zmm16, %zmm27, %zmm23
	vpunpcklqdq	%zmm18, %zmm17, %zmm16
	vpunpckhqdq	%zmm18, %zmm17, %zmm17
	vpunpcklqdq	%zmm23, %zmm19, %zmm18
	vpunpckhqdq	%zmm23, %zmm19, %zmm19
	vmovq	%xmm20, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm21, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k3
	vmovdqu32	(%rax), %zmm20 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm21 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm23 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm25 {%k3} {z}
	vpermi2q	%zmm23, %zmm25, %zmm22
	vinserti32x4	$1, %xmm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm22, %zmm22
	vpermi2q	%zmm23, %zmm25, %zmm24
	vshufi64x2	$3, %ymm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm24, %zmm24
	vmovdqa64	%zmm25, %zmm27
	vpermt2q	%zmm23, %zmm26, %zmm27
	vpermi2q	%zmm21, %zmm20, %zmm26
	vshufi64x2	$228, %zmm27, %zmm26, %zmm26
	vpermt2q	%zmm23, %zmm28, %zmm25
	vpermt2q	%zmm21, %zmm28, %zmm20
	vshufi64x2	$228, %zmm25, %zmm20, %zmm20
	vpunpckldq	%zmm24, %zmm22, %zmm23
	vpunpckldq	%zmm20, %zmm26, %zmm25
	vpunpckhdq	%zmm24, %zmm22, %zmm24
	vpunpckhdq	%zmm20, %zmm26, %zmm20
	vpunpcklqdq	%zmm25, %zmm23, %zmm21
	vpunpckhqdq	%zmm25, %zmm23, %zmm22
	vpunpcklqdq	%zmm20, %zmm24, %zmm23
	vpunpckhqdq	%zmm20, %zmm24, %zmm20
.LBB4_44:
	vpbroadcastd	.LCPI4_34(%rip), %zmm0
	vpaddd	%zmm0, %zmm10, %zmm25
	vpaddd	%zmm0, %zmm7, %zmm24
	vpbroadcastd	%xmm24, %zmm26
	vpbroadcastd	%xmm25, %zmm27
	vmovdqa64	.LCPI4_12(%rip), %zmm29
	vpaddd	%zmm29, %zmm27, %zmm28
	vpaddd	%zmm29, %zmm26, %zmm29
	vpcmpneqd	%zmm29, %zmm24, %k3
	vpcmpneqd	%zmm28, %zmm25, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm29, %zmm26, %k4
	vpcmpgtd	%zmm28, %zmm27, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_46
	vpshufd	$27, %zmm24, %zmm24
	vshufi64x2	$27, %zmm24, %zmm24, %zmm24
	vpshufd	$27, %zmm25, %zmm25
	vshufi64x2	$27, %zmm25, %zmm25, %zmm25
	vpmovm2w	%k0, %zmm26
	vpermw	%zmm26, %zmm31, %zmm26
	vpmovw2m	%zmm26, %k3
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm21, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm22, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	vpshufd	$27, %zmm23, %zmm23
	vshufi64x2	$27, %zmm23, %zmm23, %zmm23
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	kmovq	%k3, %k4
	vpscatterdd	%zmm21, (%r15,%zmm25) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm16, (%r15,%zmm24) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm22, 4(%r15,%zmm25) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm17, 4(%r15,%zmm24) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm23, 8(%r15,%zmm25) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm18, 8(%r15,%zmm24) {%k5}
	vpscatterdd	%zmm20, 12(%r15,%zmm25) {%k3}
	vpscatterdd	%zmm19, 12(%r15,%zmm24) {%k4}
	jmp	.LBB4_47
	.p2align	4
.LBB4_46:
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_14(%rip), %zmm31
	vpermt2d	%zmm20, %zmm31, %zmm26
	vmovdqa64	%zmm21, %zmm27
	vmovdqa64	.LCPI4_15(%rip), %zmm30
	vpermt2d	%zmm23, %zmm30, %zmm27
	kmovd	%r10d, %k3
	vmovdqa32	%zmm26, %zmm27 {%k3}
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_16(%rip), %zmm7
	vpermt2d	%zmm20, %zmm7, %zmm26
	vmovdqa64	%zmm21, %zmm28
	vmovdqa64	.LCPI4_17(%rip), %zmm10
	vpermt2d	%zmm23, %zmm10, %zmm28
	vmovdqa32	%zmm26, %zmm28 {%k3}
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_18(%rip), %zmm12
	vpermt2d	%zmm20, %zmm12, %zmm26
	vmovdqa64	%zmm21, %zmm29
	vmovdqa64	.LCPI4_19(%rip), %zmm13
	vpermt2d	%zmm23, %zmm13, %zmm29
	vmovdqa32	%zmm26, %zmm29 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm26
	vpermt2d	%zmm20, %zmm26, %zmm22
	vmovdqa64	.LCPI4_21(%rip), %zmm0
	vpermt2d	%zmm23, %zmm0, %zmm21
	vmovdqa32	%zmm22, %zmm21 {%k3}
	vmovd	%xmm25, %eax
	cltq
	vpmovm2b	%k0, %zmm20
	vmovdqa64	.LCPI4_22(%rip), %zmm22
	vpermb	%zmm20, %zmm22, %zmm22
	vpmovb2m	%zmm22, %k4
	vmovdqu32	%zmm21, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm29, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm28, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm27, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm26, %zmm21
	vmovdqa64	%zmm16, %zmm22
	vpermt2d	%zmm18, %zmm0, %zmm22
	vmovdqa32	%zmm21, %zmm22 {%k3}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm31, %zmm21
	vmovdqa64	.LCPI4_13(%rip), %zmm31
	vmovdqa64	%zmm16, %zmm23
	vpermt2d	%zmm18, %zmm30, %zmm23
	vmovdqa64	4672(%rsp), %zmm30
	vmovdqa32	%zmm21, %zmm23 {%k3}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm7, %zmm21
	vmovdqa64	4416(%rsp), %zmm7
	vmovdqa64	%zmm16, %zmm25
	vpermt2d	%zmm18, %zmm10, %zmm25
	vmovdqa64	4544(%rsp), %zmm10
	vmovdqa32	%zmm21, %zmm25 {%k3}
	vpermt2d	%zmm19, %zmm12, %zmm17
	vmovdqa64	4608(%rsp), %zmm12
	vpermt2d	%zmm18, %zmm13, %zmm16
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa32	%zmm17, %zmm16 {%k3}
	vmovd	%xmm24, %eax
	cltq
	vpmovsxbd	%xmm20, %zmm17
	vpmovb2m	%zmm17, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm16, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm25, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm23, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm22, (%r15,%rax) {%k3}
.LBB4_47:
	vpaddd	%zmm8, %zmm15, %zmm15
	vpaddd	%zmm8, %zmm14, %zmm14
	vpmulld	%zmm3, %zmm14, %zmm14
	vpmulld	%zmm3, %zmm15, %zmm15
	vpmovzxdq	%ymm15, %zmm16
	vpmovzxdq	%ymm14, %zmm17
	vextracti64x4	$1, %zmm15, %ymm15
	vpmovzxdq	%ymm15, %zmm15
	vextracti64x4	$1, %zmm14, %ymm14
	vpmovzxdq	%ymm14, %zmm14
	vpaddq	%zmm14, %zmm2, %zmm14
	vpaddq	%zmm15, %zmm2, %zmm15
	vpaddq	%zmm17, %zmm2, %zmm17
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm15, %zmm15, %zmm15
	vpaddq	%zmm14, %zmm14, %zmm14
	vpaddq	%zmm17, %zmm9, %zmm19
	vpaddq	%zmm16, %zmm9, %zmm16
	vmovdqa64	.LCPI4_28(%rip), %zmm28
	vpaddq	%zmm28, %zmm16, %zmm18
	vpaddq	%zmm28, %zmm19, %zmm17
	vpaddq	%zmm15, %zmm11, %zmm22
	vpaddq	%zmm14, %zmm11, %zmm23
	vpbroadcastq	%xmm19, %zmm14
	vpbroadcastq	%xmm16, %zmm15
	vpaddq	%zmm28, %zmm15, %zmm20
	vpaddq	%zmm28, %zmm14, %zmm21
	vmovdqa64	.LCPI4_29(%rip), %zmm25
	vpaddq	%zmm25, %zmm15, %zmm24
	vpaddq	%zmm25, %zmm14, %zmm25
	vpcmpneqq	%zmm14, %zmm19, %k3
	vpcmpneqq	%zmm25, %zmm23, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm15, %zmm16, %k4
	vpcmpneqq	%zmm24, %zmm22, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm21, %zmm14, %k4
	vpcmpgtq	%zmm25, %zmm14, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm20, %zmm15, %k5
	vpcmpgtq	%zmm24, %zmm15, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_49
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	(,%zmm23), %ymm14 {%k4}
	kmovq	%k2, %k4
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(,%zmm17), %ymm15 {%k4}
	vinserti64x4	$1, %ymm14, %zmm15, %zmm14
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(,%zmm22), %ymm15 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(,%zmm18), %ymm16 {%k5}
	vinserti64x4	$1, %ymm15, %zmm16, %zmm19
	kmovq	%k3, %k5
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(%r13,%zmm23), %ymm15 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(%r13,%zmm17), %ymm16 {%k5}
	vinserti64x4	$1, %ymm15, %zmm16, %zmm15
	kmovq	%k4, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(%r13,%zmm22), %ymm16 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm20, %xmm20, %xmm20
	vpgatherqd	(%r13,%zmm18), %ymm20 {%k5}
	vinserti64x4	$1, %ymm16, %zmm20, %zmm20
	kmovq	%k3, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	4(%r13,%zmm23), %ymm16 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	4(%r13,%zmm17), %ymm21 {%k5}
	vinserti64x4	$1, %ymm16, %zmm21, %zmm16
	kmovq	%k4, %k5
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	4(%r13,%zmm22), %ymm21 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	4(%r13,%zmm18), %ymm24 {%k5}
	vinserti64x4	$1, %ymm21, %zmm24, %zmm21
	leaq	8(%r13), %rax
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	(%rax,%zmm23), %ymm24 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	(%rax,%zmm17), %ymm23 {%k3}
	vinserti64x4	$1, %ymm24, %zmm23, %zmm17
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	(%rax,%zmm22), %ymm23 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm22, %xmm22, %xmm22
	vpgatherqd	(%rax,%zmm18), %ymm22 {%k3}
	vinserti64x4	$1, %ymm23, %zmm22, %zmm18
	jmp	.LBB4_50
	.p2align	4
.LBB4_49:
	vmovq	%xmm17, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm19
	vpmovsxbd	%xmm19, %zmm14
	vpmovb2m	%zmm14, %k3
	vmovdqu32	(%rax), %zmm14 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm15 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm16 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm17 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm20
	vmovdqa64	%zmm17, %zmm21
	vpermt2q	%zmm16, %zmm20, %zmm21
	vinserti32x4	$1, %xmm15, %ymm14, %ymm22
	vinserti64x4	$0, %ymm22, %zmm21, %zmm21
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm22
	vmovdqa64	%zmm17, %zmm23
	vpermt2q	%zmm16, %zmm22, %zmm23
	vshufi64x2	$3, %ymm15, %ymm14, %ymm24
	vinserti64x4	$0, %ymm24, %zmm23, %zmm23
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm24
	vmovdqa64	%zmm17, %zmm25
	vpermt2q	%zmm16, %zmm24, %zmm25
	vmovdqa64	%zmm14, %zmm26
	vpermt2q	%zmm15, %zmm24, %zmm26
	vshufi64x2	$228, %zmm25, %zmm26, %zmm25
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm26
	vpermt2q	%zmm16, %zmm26, %zmm17
	vpermt2q	%zmm15, %zmm26, %zmm14
	vshufi64x2	$228, %zmm17, %zmm14, %zmm14
	vpunpckldq	%zmm23, %zmm21, %zmm15
	vpunpckldq	%zmm14, %zmm25, %zmm16
	vpunpckhdq	%zmm23, %zmm21, %zmm17
	vpunpckhdq	%zmm14, %zmm25, %zmm21
	vpunpcklqdq	%zmm16, %zmm15, %zmm14
	vpunpckhqdq	%zmm16, %zmm15, %zmm15
	vpunpcklqdq	%zmm21, %zmm17, %zmm16
	vpunpckhqdq	%zmm21, %zmm17, %zmm17
	vmovq	%xmm18, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm18
	vpermb	%zmm19, %zmm18, %zmm18
	vpmovb2m	%zmm18, %k3
	vmovdqu32	(%rax), %zmm18 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm19 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm21 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm23 {%k3} {z}
	vpermi2q	%zmm21, %zmm23, %zmm20
	vinserti32x4	$1, %xmm19, %ymm18, %ymm25
	vinserti64x4	$0, %ymm25, %zmm20, %zmm20
	vpermi2q	%zmm21, %zmm23, %zmm22
	vshufi64x2	$3, %ymm19, %ymm18, %ymm25
	vinserti64x4	$0, %ymm25, %zmm22, %zmm22
	vmovdqa64	%zmm23, %zmm25
	vpermt2q	%zmm21, %zmm24, %zmm25
	vpermi2q	%zmm19, %zmm18, %zmm24
	vshufi64x2	$228, %zmm25, %zmm24, %zmm24
	vpermt2q	%zmm21, %zmm26, %zmm23
	vpermt2q	%zmm19, %zmm26, %zmm18
	vshufi64x2	$228, %zmm23, %zmm18, %zmm18
	vpunpckldq	%zmm22, %zmm20, %zmm21
	vpunpckldq	%zmm18, %zmm24, %zmm23
	vpunpckhdq	%zmm22, %zmm20, %zmm22
	vpunpckhdq	%zmm18, %zmm24, %zmm18
	vpunpcklqdq	%zmm23, %zmm21, %zmm19
	vpunpckhqdq	%zmm23, %zmm21, %zmm20
	vpunpcklqdq	%zmm18, %zmm22, %zmm21
	vpunpckhqdq	%zmm18, %zmm22, %zmm18
.LBB4_50:
	vpbroadcastd	.LCPI4_34(%rip), %zmm0
	vpaddd	%zmm0, %zmm13, %zmm23
	vpaddd	%zmm0, %zmm12, %zmm22
	vpbroadcastd	%xmm22, %zmm24
	vpbroadcastd	%xmm23, %zmm25
	vmovdqa64	.LCPI4_12(%rip), %zmm27
	vpaddd	%zmm27, %zmm25, %zmm26
	vpaddd	%zmm27, %zmm24, %zmm27
	vpcmpneqd	%zmm27, %zmm22, %k3
	vpcmpneqd	%zmm26, %zmm23, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm27, %zmm24, %k4
	vpcmpgtd	%zmm26, %zmm25, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_52
	vpshufd	$27, %zmm22, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpshufd	$27, %zmm23, %zmm23
	vshufi64x2	$27, %zmm23, %zmm23, %zmm23
	vpmovm2w	%k0, %zmm24
	vpermw	%zmm24, %zmm31, %zmm24
	vpmovw2m	%zmm24, %k3
	vpshufd	$27, %zmm14, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm15, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm21, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	kmovq	%k3, %k4
	vpscatterdd	%zmm19, (%r15,%zmm23) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm14, (%r15,%zmm22) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm20, 4(%r15,%zmm23) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm15, 4(%r15,%zmm22) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm21, 8(%r15,%zmm23) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm16, 8(%r15,%zmm22) {%k5}
	vpscatterdd	%zmm18, 12(%r15,%zmm23) {%k3}
	vpscatterdd	%zmm17, 12(%r15,%zmm22) {%k4}
	jmp	.LBB4_53
	.p2align	4
.LBB4_52:
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_14(%rip), %zmm29
	vpermt2d	%zmm18, %zmm29, %zmm24
	vmovdqa64	%zmm19, %zmm25
	vmovdqa64	.LCPI4_15(%rip), %zmm30
	vpermt2d	%zmm21, %zmm30, %zmm25
	kmovd	%r10d, %k3
	vmovdqa32	%zmm24, %zmm25 {%k3}
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_16(%rip), %zmm7
	vpermt2d	%zmm18, %zmm7, %zmm24
	vmovdqa64	%zmm19, %zmm26
	vmovdqa64	.LCPI4_17(%rip), %zmm10
	vpermt2d	%zmm21, %zmm10, %zmm26
	vmovdqa32	%zmm24, %zmm26 {%k3}
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_18(%rip), %zmm12
	vpermt2d	%zmm18, %zmm12, %zmm24
	vmovdqa64	%zmm19, %zmm27
	vmovdqa64	.LCPI4_19(%rip), %zmm13
	vpermt2d	%zmm21, %zmm13, %zmm27
	vmovdqa32	%zmm24, %zmm27 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm24
	vpermt2d	%zmm18, %zmm24, %zmm20
	vmovdqa64	.LCPI4_21(%rip), %zmm0
	vpermt2d	%zmm21, %zmm0, %zmm19
	vmovdqa32	%zmm20, %zmm19 {%k3}
	vmovd	%xmm23, %eax
	cltq
	vpmovm2b	%k0, %zmm18
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm18, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k4
	vmovdqu32	%zmm19, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm27, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm26, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm25, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm24, %zmm19
	vmovdqa64	%zmm14, %zmm20
	vpermt2d	%zmm16, %zmm0, %zmm20
	vmovdqa32	%zmm19, %zmm20 {%k3}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm29, %zmm19
	vmovdqa64	%zmm14, %zmm21
	vpermt2d	%zmm16, %zmm30, %zmm21
	vmovdqa64	4672(%rsp), %zmm30
	vmovdqa32	%zmm19, %zmm21 {%k3}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm7, %zmm19
	vmovdqa64	4416(%rsp), %zmm7
	vmovdqa64	%zmm14, %zmm23
	vpermt2d	%zmm16, %zmm10, %zmm23
	vmovdqa64	4544(%rsp), %zmm10
	vmovdqa32	%zmm19, %zmm23 {%k3}
	vpermt2d	%zmm17, %zmm12, %zmm15
	vmovdqa64	4608(%rsp), %zmm12
	vpermt2d	%zmm16, %zmm13, %zmm14
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa32	%zmm15, %zmm14 {%k3}
	vmovd	%xmm22, %eax
	cltq
	vpmovsxbd	%xmm18, %zmm15
	vpmovb2m	%zmm15, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm14, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm23, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm21, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm20, (%r15,%rax) {%k3}
.LBB4_53:
	vpbroadcastd	.LCPI4_35(%rip), %zmm0
	vpaddd	%zmm0, %zmm1, %zmm15
	vpaddd	%zmm0, %zmm30, %zmm14
	vpaddd	%zmm4, %zmm14, %zmm16
	vpaddd	%zmm4, %zmm15, %zmm17
	vpmulld	%zmm3, %zmm17, %zmm17
	vpmulld	%zmm3, %zmm16, %zmm16
	vpmovzxdq	%ymm16, %zmm18
	vpmovzxdq	%ymm17, %zmm19
	vextracti64x4	$1, %zmm17, %ymm17
	vpmovzxdq	%ymm17, %zmm17
	vextracti64x4	$1, %zmm16, %ymm16
	vpmovzxdq	%ymm16, %zmm16
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm17, %zmm2, %zmm17
	vpaddq	%zmm19, %zmm2, %zmm19
	vpaddq	%zmm18, %zmm2, %zmm18
	vpaddq	%zmm18, %zmm18, %zmm18
	vpaddq	%zmm19, %zmm19, %zmm19
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm19, %zmm5, %zmm21
	vpaddq	%zmm18, %zmm5, %zmm18
	vpaddq	%zmm28, %zmm18, %zmm19
	vpaddq	%zmm28, %zmm21, %zmm20
	vpaddq	%zmm17, %zmm6, %zmm24
	vpaddq	%zmm16, %zmm6, %zmm25
	vpbroadcastq	%xmm18, %zmm16
	vpbroadcastq	%xmm21, %zmm17
	vpaddq	%zmm28, %zmm17, %zmm22
	vpaddq	%zmm28, %zmm16, %zmm23
	vmovdqa64	.LCPI4_29(%rip), %zmm27
	vpaddq	%zmm27, %zmm17, %zmm26
	vpaddq	%zmm27, %zmm16, %zmm27
	vpcmpneqq	%zmm16, %zmm18, %k3
	vpcmpneqq	%zmm27, %zmm25, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm17, %zmm21, %k4
	vpcmpneqq	%zmm26, %zmm24, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm23, %zmm16, %k4
	vpcmpgtq	%zmm27, %zmm16, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm22, %zmm17, %k5
	vpcmpgtq	%zmm26, %zmm17, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_55
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(,%zmm25), %ymm16 {%k4}
	kmovq	%k2, %k4
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm19), %ymm17 {%k4}
	vinserti64x4	$1, %ymm16, %zmm17, %zmm16
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(,%zmm24), %ymm17 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(,%zmm20), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm21
	kmovq	%k3, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(%r13,%zmm25), %ymm17 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm19), %ymm18 {%k5}
	vinserti64x4	$1, %ymm17, %zmm18, %zmm17
	kmovq	%k4, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	(%r13,%zmm24), %ymm18 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm22, %xmm22, %xmm22
	vpgatherqd	(%r13,%zmm20), %ymm22 {%k5}
	vinserti64x4	$1, %ymm18, %zmm22, %zmm22
	kmovq	%k3, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	4(%r13,%zmm25), %ymm18 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm19), %ymm23 {%k5}
	vinserti64x4	$1, %ymm18, %zmm23, %zmm18
	kmovq	%k4, %k5
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	4(%r13,%zmm24), %ymm23 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	4(%r13,%zmm20), %ymm26 {%k5}
	vinserti64x4	$1, %ymm23, %zmm26, %zmm23
	leaq	8(%r13), %rax
	vpxord	%xmm26, %xmm26, %xmm26
	vpgatherqd	(%rax,%zmm25), %ymm26 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm19), %ymm25 {%k3}
	vinserti64x4	$1, %ymm26, %zmm25, %zmm19
	vpxord	%xmm25, %xmm25, %xmm25
	vpgatherqd	(%rax,%zmm24), %ymm25 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	(%rax,%zmm20), %ymm24 {%k3}
	vinserti64x4	$1, %ymm25, %zmm24, %zmm20
	jmp	.LBB4_56
	.p2align	4
.LBB4_55:
	vmovq	%xmm19, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm21
	vpmovsxbd	%xmm21, %zmm16
	vpmovb2m	%zmm16, %k3
	vmovdqu32	(%rax), %zmm16 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm17 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm18 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm19 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm22
	vmovdqa64	%zmm19, %zmm23
	vpermt2q	%zmm18, %zmm22, %zmm23
	vinserti32x4	$1, %xmm17, %ymm16, %ymm24
	vinserti64x4	$0, %ymm24, %zmm23, %zmm23
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm24
	vmovdqa64	%zmm19, %zmm25
	vpermt2q	%zmm18, %zmm24, %zmm25
	vshufi64x2	$3, %ymm17, %ymm16, %ymm26
	vinserti64x4	$0, %ymm26, %zmm25, %zmm25
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm26
	vmovdqa64	%zmm19, %zmm27
	vpermt2q	%zmm18, %zmm26, %zmm27
	vmovdqa64	%zmm16, %zmm28
	vpermt2q	%zmm17, %zmm26, %zmm28
	vshufi64x2	$228, %zmm27, %zmm28, %zmm27
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm28
	vpermt2q	%zmm18, %zmm28, %zmm19
	vpermt2q	%zmm17, %zmm28, %zmm16
	vshufi64x2	$228, %zmm19, %zmm16, %zmm16
	vpunpckldq	%zmm25, %zmm23, %zmm17
	vpunpckldq	%zmm16, %zmm27, %zmm18
	vpunpckhdq	%zmm25, %zmm23, %zmm19
	vpunpckhdq	%zmm16, %zmm27, %zmm23
	vpunpcklqdq	%zmm18, %zmm17, %zmm16
	vpunpckhqdq	%zmm18, %zmm17, %zmm17
	vpunpcklqdq	%zmm23, %zmm19, %zmm18
	vpunpckhqdq	%zmm23, %zmm19, %zmm19
	vmovq	%xmm20, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm21, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k3
	vmovdqu32	(%rax), %zmm20 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm21 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm23 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm25 {%k3} {z}
	vpermi2q	%zmm23, %zmm25, %zmm22
	vinserti32x4	$1, %xmm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm22, %zmm22
	vpermi2q	%zmm23, %zmm25, %zmm24
	vshufi64x2	$3, %ymm21, %ymm20, %ymm27
	vinserti64x4	$0, %ymm27, %zmm24, %zmm24
	vmovdqa64	%zmm25, %zmm27
	vpermt2q	%zmm23, %zmm26, %zmm27
	vpermi2q	%zmm21, %zmm20, %zmm26
	vshufi64x2	$228, %zmm27, %zmm26, %zmm26
	vpermt2q	%zmm23, %zmm28, %zmm25
	vpermt2q	%zmm21, %zmm28, %zmm20
	vshufi64x2	$228, %zmm25, %zmm20, %zmm20
	vpunpckldq	%zmm24, %zmm22, %zmm23
	vpunpckldq	%zmm20, %zmm26, %zmm25
	vpunpckhdq	%zmm24, %zmm22, %zmm24
	vpunpckhdq	%zmm20, %zmm26, %zmm20
	vpunpcklqdq	%zmm25, %zmm23, %zmm21
	vpunpckhqdq	%zmm25, %zmm23, %zmm22
	vpunpcklqdq	%zmm20, %zmm24, %zmm23
	vpunpckhqdq	%zmm20, %zmm24, %zmm20
.LBB4_56:
	vpbroadcastd	.LCPI4_36(%rip), %zmm0
	vpaddd	%zmm0, %zmm10, %zmm25
	vpaddd	%zmm0, %zmm7, %zmm24
	vpbroadcastd	%xmm24, %zmm26
	vpbroadcastd	%xmm25, %zmm27
	vmovdqa64	.LCPI4_12(%rip), %zmm29
	vpaddd	%zmm29, %zmm27, %zmm28
	vpaddd	%zmm29, %zmm26, %zmm29
	vpcmpneqd	%zmm29, %zmm24, %k3
	vpcmpneqd	%zmm28, %zmm25, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm29, %zmm26, %k4
	vpcmpgtd	%zmm28, %zmm27, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_58
	vpshufd	$27, %zmm24, %zmm24
	vshufi64x2	$27, %zmm24, %zmm24, %zmm24
	vpshufd	$27, %zmm25, %zmm25
	vshufi64x2	$27, %zmm25, %zmm25, %zmm25
	vpmovm2w	%k0, %zmm26
	vpermw	%zmm26, %zmm31, %zmm26
	vpmovw2m	%zmm26, %k3
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm21, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm22, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	vpshufd	$27, %zmm23, %zmm23
	vshufi64x2	$27, %zmm23, %zmm23, %zmm23
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	kmovq	%k3, %k4
	vpscatterdd	%zmm21, (%r15,%zmm25) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm16, (%r15,%zmm24) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm22, 4(%r15,%zmm25) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm17, 4(%r15,%zmm24) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm23, 8(%r15,%zmm25) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm18, 8(%r15,%zmm24) {%k5}
	vpscatterdd	%zmm20, 12(%r15,%zmm25) {%k3}
	vpscatterdd	%zmm19, 12(%r15,%zmm24) {%k4}
	jmp	.LBB4_59
	.p2align	4
.LBB4_58:
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_14(%rip), %zmm31
	vpermt2d	%zmm20, %zmm31, %zmm26
	vmovdqa64	%zmm21, %zmm27
	vmovdqa64	.LCPI4_15(%rip), %zmm30
	vpermt2d	%zmm23, %zmm30, %zmm27
	kmovd	%r10d, %k3
	vmovdqa32	%zmm26, %zmm27 {%k3}
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_16(%rip), %zmm7
	vpermt2d	%zmm20, %zmm7, %zmm26
	vmovdqa64	%zmm21, %zmm28
	vmovdqa64	.LCPI4_17(%rip), %zmm10
	vpermt2d	%zmm23, %zmm10, %zmm28
	vmovdqa32	%zmm26, %zmm28 {%k3}
	vmovdqa64	%zmm22, %zmm26
	vmovdqa64	.LCPI4_18(%rip), %zmm12
	vpermt2d	%zmm20, %zmm12, %zmm26
	vmovdqa64	%zmm21, %zmm29
	vmovdqa64	.LCPI4_19(%rip), %zmm13
	vpermt2d	%zmm23, %zmm13, %zmm29
	vmovdqa32	%zmm26, %zmm29 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm26
	vpermt2d	%zmm20, %zmm26, %zmm22
	vmovdqa64	.LCPI4_21(%rip), %zmm0
	vpermt2d	%zmm23, %zmm0, %zmm21
	vmovdqa32	%zmm22, %zmm21 {%k3}
	vmovd	%xmm25, %eax
	cltq
	vpmovm2b	%k0, %zmm20
	vmovdqa64	.LCPI4_22(%rip), %zmm22
	vpermb	%zmm20, %zmm22, %zmm22
	vpmovb2m	%zmm22, %k4
	vmovdqu32	%zmm21, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm29, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm28, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm27, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm26, %zmm21
	vmovdqa64	%zmm16, %zmm22
	vpermt2d	%zmm18, %zmm0, %zmm22
	vmovdqa32	%zmm21, %zmm22 {%k3}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm31, %zmm21
	vmovdqa64	.LCPI4_13(%rip), %zmm31
	vmovdqa64	%zmm16, %zmm23
	vpermt2d	%zmm18, %zmm30, %zmm23
	vmovdqa64	4672(%rsp), %zmm30
	vmovdqa32	%zmm21, %zmm23 {%k3}
	vmovdqa64	%zmm17, %zmm21
	vpermt2d	%zmm19, %zmm7, %zmm21
	vmovdqa64	%zmm16, %zmm25
	vpermt2d	%zmm18, %zmm10, %zmm25
	vmovdqa64	4544(%rsp), %zmm10
	vmovdqa32	%zmm21, %zmm25 {%k3}
	vpermt2d	%zmm19, %zmm12, %zmm17
	vmovdqa64	4608(%rsp), %zmm12
	vpermt2d	%zmm18, %zmm13, %zmm16
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa32	%zmm17, %zmm16 {%k3}
	vmovd	%xmm24, %eax
	cltq
	vpmovsxbd	%xmm20, %zmm17
	vpmovb2m	%zmm17, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm16, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm25, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm23, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm22, (%r15,%rax) {%k3}
.LBB4_59:
	vpaddd	%zmm8, %zmm15, %zmm15
	vpaddd	%zmm8, %zmm14, %zmm14
	vpmulld	%zmm3, %zmm14, %zmm14
	vpmulld	%zmm3, %zmm15, %zmm15
	vpmovzxdq	%ymm15, %zmm16
	vpmovzxdq	%ymm14, %zmm17
	vextracti64x4	$1, %zmm15, %ymm15
	vpmovzxdq	%ymm15, %zmm15
	vextracti64x4	$1, %zmm14, %ymm14
	vpmovzxdq	%ymm14, %zmm14
	vpaddq	%zmm14, %zmm2, %zmm14
	vpaddq	%zmm15, %zmm2, %zmm15
	vpaddq	%zmm17, %zmm2, %zmm17
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm15, %zmm15, %zmm15
	vpaddq	%zmm14, %zmm14, %zmm14
	vpaddq	%zmm17, %zmm9, %zmm19
	vpaddq	%zmm16, %zmm9, %zmm16
	vmovdqa64	.LCPI4_28(%rip), %zmm28
	vpaddq	%zmm28, %zmm16, %zmm18
	vpaddq	%zmm28, %zmm19, %zmm17
	vpaddq	%zmm15, %zmm11, %zmm22
	vpaddq	%zmm14, %zmm11, %zmm23
	vpbroadcastq	%xmm19, %zmm14
	vpbroadcastq	%xmm16, %zmm15
	vpaddq	%zmm28, %zmm15, %zmm20
	vpaddq	%zmm28, %zmm14, %zmm21
	vmovdqa64	.LCPI4_29(%rip), %zmm25
	vpaddq	%zmm25, %zmm15, %zmm24
	vpaddq	%zmm25, %zmm14, %zmm25
	vpcmpneqq	%zmm14, %zmm19, %k3
	vpcmpneqq	%zmm25, %zmm23, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm15, %zmm16, %k4
	vpcmpneqq	%zmm24, %zmm22, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm21, %zmm14, %k4
	vpcmpgtq	%zmm25, %zmm14, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm20, %zmm15, %k5
	vpcmpgtq	%zmm24, %zmm15, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_61
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxor	%xmm14, %xmm14, %xmm14
	vpgatherqd	(,%zmm23), %ymm14 {%k4}
	kmovq	%k2, %k4
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(,%zmm17), %ymm15 {%k4}
	vinserti64x4	$1, %ymm14, %zmm15, %zmm14
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(,%zmm22), %ymm15 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(,%zmm18), %ymm16 {%k5}
	vinserti64x4	$1, %ymm15, %zmm16, %zmm19
	kmovq	%k3, %k5
	vpxor	%xmm15, %xmm15, %xmm15
	vpgatherqd	(%r13,%zmm23), %ymm15 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(%r13,%zmm17), %ymm16 {%k5}
	vinserti64x4	$1, %ymm15, %zmm16, %zmm15
	kmovq	%k4, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	(%r13,%zmm22), %ymm16 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm20, %xmm20, %xmm20
	vpgatherqd	(%r13,%zmm18), %ymm20 {%k5}
	vinserti64x4	$1, %ymm16, %zmm20, %zmm20
	kmovq	%k3, %k5
	vpxord	%xmm16, %xmm16, %xmm16
	vpgatherqd	4(%r13,%zmm23), %ymm16 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	4(%r13,%zmm17), %ymm21 {%k5}
	vinserti64x4	$1, %ymm16, %zmm21, %zmm16
	kmovq	%k4, %k5
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	4(%r13,%zmm22), %ymm21 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	4(%r13,%zmm18), %ymm24 {%k5}
	vinserti64x4	$1, %ymm21, %zmm24, %zmm21
	leaq	8(%r13), %rax
	vpxord	%xmm24, %xmm24, %xmm24
	vpgatherqd	(%rax,%zmm23), %ymm24 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	(%rax,%zmm17), %ymm23 {%k3}
	vinserti64x4	$1, %ymm24, %zmm23, %zmm17
	vpxord	%xmm23, %xmm23, %xmm23
	vpgatherqd	(%rax,%zmm22), %ymm23 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm22, %xmm22, %xmm22
	vpgatherqd	(%rax,%zmm18), %ymm22 {%k3}
	vinserti64x4	$1, %ymm23, %zmm22, %zmm18
	jmp	.LBB4_62
	.p2align	4
.LBB4_61:
	vmovq	%xmm17, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm19
	vpmovsxbd	%xmm19, %zmm14
	vpmovb2m	%zmm14, %k3
	vmovdqu32	(%rax), %zmm14 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm15 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm16 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm17 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm20
	vmovdqa64	%zmm17, %zmm21
	vpermt2q	%zmm16, %zmm20, %zmm21
	vinserti32x4	$1, %xmm15, %ymm14, %ymm22
	vinserti64x4	$0, %ymm22, %zmm21, %zmm21
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm22
	vmovdqa64	%zmm17, %zmm23
	vpermt2q	%zmm16, %zmm22, %zmm23
	vshufi64x2	$3, %ymm15, %ymm14, %ymm24
	vinserti64x4	$0, %ymm24, %zmm23, %zmm23
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm24
	vmovdqa64	%zmm17, %zmm25
	vpermt2q	%zmm16, %zmm24, %zmm25
	vmovdqa64	%zmm14, %zmm26
	vpermt2q	%zmm15, %zmm24, %zmm26
	vshufi64x2	$228, %zmm25, %zmm26, %zmm25
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm26
	vpermt2q	%zmm16, %zmm26, %zmm17
	vpermt2q	%zmm15, %zmm26, %zmm14
	vshufi64x2	$228, %zmm17, %zmm14, %zmm14
	vpunpckldq	%zmm23, %zmm21, %zmm15
	vpunpckldq	%zmm14, %zmm25, %zmm16
	vpunpckhdq	%zmm23, %zmm21, %zmm17
	vpunpckhdq	%zmm14, %zmm25, %zmm21
	vpunpcklqdq	%zmm16, %zmm15, %zmm14
	vpunpckhqdq	%zmm16, %zmm15, %zmm15
	vpunpcklqdq	%zmm21, %zmm17, %zmm16
	vpunpckhqdq	%zmm21, %zmm17, %zmm17
	vmovq	%xmm18, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm18
	vpermb	%zmm19, %zmm18, %zmm18
	vpmovb2m	%zmm18, %k3
	vmovdqu32	(%rax), %zmm18 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm19 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm21 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm23 {%k3} {z}
	vpermi2q	%zmm21, %zmm23, %zmm20
	vinserti32x4	$1, %xmm19, %ymm18, %ymm25
	vinserti64x4	$0, %ymm25, %zmm20, %zmm20
	vpermi2q	%zmm21, %zmm23, %zmm22
	vshufi64x2	$3, %ymm19, %ymm18, %ymm25
	vinserti64x4	$0, %ymm25, %zmm22, %zmm22
	vmovdqa64	%zmm23, %zmm25
	vpermt2q	%zmm21, %zmm24, %zmm25
	vpermi2q	%zmm19, %zmm18, %zmm24
	vshufi64x2	$228, %zmm25, %zmm24, %zmm24
	vpermt2q	%zmm21, %zmm26, %zmm23
	vpermt2q	%zmm19, %zmm26, %zmm18
	vshufi64x2	$228, %zmm23, %zmm18, %zmm18
	vpunpckldq	%zmm22, %zmm20, %zmm21
	vpunpckldq	%zmm18, %zmm24, %zmm23
	vpunpckhdq	%zmm22, %zmm20, %zmm22
	vpunpckhdq	%zmm18, %zmm24, %zmm18
	vpunpcklqdq	%zmm23, %zmm21, %zmm19
	vpunpckhqdq	%zmm23, %zmm21, %zmm20
	vpunpcklqdq	%zmm18, %zmm22, %zmm21
	vpunpckhqdq	%zmm18, %zmm22, %zmm18
.LBB4_62:
	vpbroadcastd	.LCPI4_36(%rip), %zmm0
	vpaddd	%zmm0, %zmm13, %zmm23
	vpaddd	%zmm0, %zmm12, %zmm22
	vpbroadcastd	%xmm22, %zmm24
	vpbroadcastd	%xmm23, %zmm25
	vmovdqa64	.LCPI4_12(%rip), %zmm27
	vpaddd	%zmm27, %zmm25, %zmm26
	vpaddd	%zmm27, %zmm24, %zmm27
	vpcmpneqd	%zmm27, %zmm22, %k3
	vpcmpneqd	%zmm26, %zmm23, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm27, %zmm24, %k4
	vpcmpgtd	%zmm26, %zmm25, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_64
	vpshufd	$27, %zmm22, %zmm22
	vshufi64x2	$27, %zmm22, %zmm22, %zmm22
	vpshufd	$27, %zmm23, %zmm23
	vshufi64x2	$27, %zmm23, %zmm23, %zmm23
	vpmovm2w	%k0, %zmm24
	vpermw	%zmm24, %zmm31, %zmm24
	vpmovw2m	%zmm24, %k3
	vpshufd	$27, %zmm14, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm19, %zmm19
	vshufi64x2	$27, %zmm19, %zmm19, %zmm19
	vpshufd	$27, %zmm15, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	vpshufd	$27, %zmm20, %zmm20
	vshufi64x2	$27, %zmm20, %zmm20, %zmm20
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm21, %zmm21
	vshufi64x2	$27, %zmm21, %zmm21, %zmm21
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	kmovq	%k3, %k4
	vpscatterdd	%zmm19, (%r15,%zmm23) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm14, (%r15,%zmm22) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm20, 4(%r15,%zmm23) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm15, 4(%r15,%zmm22) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm21, 8(%r15,%zmm23) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm16, 8(%r15,%zmm22) {%k5}
	vpscatterdd	%zmm18, 12(%r15,%zmm23) {%k3}
	vpscatterdd	%zmm17, 12(%r15,%zmm22) {%k4}
	jmp	.LBB4_65
	.p2align	4
.LBB4_64:
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_14(%rip), %zmm29
	vpermt2d	%zmm18, %zmm29, %zmm24
	vmovdqa64	%zmm19, %zmm25
	vmovdqa64	.LCPI4_15(%rip), %zmm30
	vpermt2d	%zmm21, %zmm30, %zmm25
	kmovd	%r10d, %k3
	vmovdqa32	%zmm24, %zmm25 {%k3}
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_16(%rip), %zmm7
	vpermt2d	%zmm18, %zmm7, %zmm24
	vmovdqa64	%zmm19, %zmm26
	vmovdqa64	.LCPI4_17(%rip), %zmm10
	vpermt2d	%zmm21, %zmm10, %zmm26
	vmovdqa32	%zmm24, %zmm26 {%k3}
	vmovdqa64	%zmm20, %zmm24
	vmovdqa64	.LCPI4_18(%rip), %zmm12
	vpermt2d	%zmm18, %zmm12, %zmm24
	vmovdqa64	%zmm19, %zmm27
	vmovdqa64	.LCPI4_19(%rip), %zmm13
	vpermt2d	%zmm21, %zmm13, %zmm27
	vmovdqa32	%zmm24, %zmm27 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm24
	vpermt2d	%zmm18, %zmm24, %zmm20
	vmovdqa64	.LCPI4_21(%rip), %zmm0
	vpermt2d	%zmm21, %zmm0, %zmm19
	vmovdqa32	%zmm20, %zmm19 {%k3}
	vmovd	%xmm23, %eax
	cltq
	vpmovm2b	%k0, %zmm18
	vmovdqa64	.LCPI4_22(%rip), %zmm20
	vpermb	%zmm18, %zmm20, %zmm20
	vpmovb2m	%zmm20, %k4
	vmovdqu32	%zmm19, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm27, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm26, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm25, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm24, %zmm19
	vmovdqa64	%zmm14, %zmm20
	vpermt2d	%zmm16, %zmm0, %zmm20
	vmovdqa32	%zmm19, %zmm20 {%k3}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm29, %zmm19
	vmovdqa64	%zmm14, %zmm21
	vpermt2d	%zmm16, %zmm30, %zmm21
	vmovdqa64	4672(%rsp), %zmm30
	vmovdqa32	%zmm19, %zmm21 {%k3}
	vmovdqa64	%zmm15, %zmm19
	vpermt2d	%zmm17, %zmm7, %zmm19
	vmovdqa64	%zmm14, %zmm23
	vpermt2d	%zmm16, %zmm10, %zmm23
	vmovdqa64	4544(%rsp), %zmm10
	vmovdqa32	%zmm19, %zmm23 {%k3}
	vpermt2d	%zmm17, %zmm12, %zmm15
	vmovdqa64	4608(%rsp), %zmm12
	vpermt2d	%zmm16, %zmm13, %zmm14
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa32	%zmm15, %zmm14 {%k3}
	vmovd	%xmm22, %eax
	cltq
	vpmovsxbd	%xmm18, %zmm15
	vpmovb2m	%zmm15, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm14, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm23, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm21, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm20, (%r15,%rax) {%k3}
.LBB4_65:
	vpbroadcastd	.LCPI4_37(%rip), %zmm0
	vpaddd	%zmm0, %zmm1, %zmm1
	vpaddd	%zmm0, %zmm30, %zmm0
	vpaddd	%zmm4, %zmm0, %zmm14
	vpaddd	%zmm4, %zmm1, %zmm4
	vpmulld	%zmm3, %zmm4, %zmm4
	vpmulld	%zmm3, %zmm14, %zmm14
	vpmovzxdq	%ymm14, %zmm15
	vpmovzxdq	%ymm4, %zmm16
	vextracti64x4	$1, %zmm4, %ymm4
	vpmovzxdq	%ymm4, %zmm4
	vextracti64x4	$1, %zmm14, %ymm14
	vpmovzxdq	%ymm14, %zmm14
	vpaddq	%zmm14, %zmm2, %zmm14
	vpaddq	%zmm4, %zmm2, %zmm4
	vpaddq	%zmm16, %zmm2, %zmm16
	vpaddq	%zmm15, %zmm2, %zmm15
	vpaddq	%zmm15, %zmm15, %zmm15
	vpaddq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm14, %zmm14, %zmm17
	vpaddq	%zmm16, %zmm5, %zmm16
	vpaddq	%zmm15, %zmm5, %zmm5
	vpaddq	%zmm28, %zmm5, %zmm14
	vpaddq	%zmm28, %zmm16, %zmm15
	vpaddq	%zmm4, %zmm6, %zmm19
	vpaddq	%zmm17, %zmm6, %zmm20
	vpbroadcastq	%xmm5, %zmm4
	vpbroadcastq	%xmm16, %zmm6
	vpaddq	%zmm28, %zmm6, %zmm17
	vpaddq	%zmm28, %zmm4, %zmm18
	vmovdqa64	.LCPI4_29(%rip), %zmm22
	vpaddq	%zmm22, %zmm6, %zmm21
	vpaddq	%zmm22, %zmm4, %zmm22
	vpcmpneqq	%zmm4, %zmm5, %k3
	vpcmpneqq	%zmm22, %zmm20, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm6, %zmm16, %k4
	vpcmpneqq	%zmm21, %zmm19, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm18, %zmm4, %k4
	vpcmpgtq	%zmm22, %zmm4, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm17, %zmm6, %k5
	vpcmpgtq	%zmm21, %zmm6, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_67
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxor	%xmm4, %xmm4, %xmm4
	vpgatherqd	(,%zmm20), %ymm4 {%k4}
	kmovq	%k2, %k4
	vpxor	%xmm5, %xmm5, %xmm5
	vpgatherqd	(,%zmm14), %ymm5 {%k4}
	vinserti64x4	$1, %ymm4, %zmm5, %zmm4
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxor	%xmm5, %xmm5, %xmm5
	vpgatherqd	(,%zmm19), %ymm5 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm6, %xmm6, %xmm6
	vpgatherqd	(,%zmm15), %ymm6 {%k5}
	vinserti64x4	$1, %ymm5, %zmm6, %zmm16
	kmovq	%k3, %k5
	vpxor	%xmm5, %xmm5, %xmm5
	vpgatherqd	(%r13,%zmm20), %ymm5 {%k5}
	kmovq	%k2, %k5
	vpxor	%xmm6, %xmm6, %xmm6
	vpgatherqd	(%r13,%zmm14), %ymm6 {%k5}
	vinserti64x4	$1, %ymm5, %zmm6, %zmm5
	kmovq	%k4, %k5
	vpxor	%xmm6, %xmm6, %xmm6
	vpgatherqd	(%r13,%zmm19), %ymm6 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm17, %xmm17, %xmm17
	vpgatherqd	(%r13,%zmm15), %ymm17 {%k5}
	vinserti64x4	$1, %ymm6, %zmm17, %zmm17
	kmovq	%k3, %k5
	vpxor	%xmm6, %xmm6, %xmm6
	vpgatherqd	4(%r13,%zmm20), %ymm6 {%k5}
	kmovq	%k2, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	4(%r13,%zmm14), %ymm18 {%k5}
	vinserti64x4	$1, %ymm6, %zmm18, %zmm6
	kmovq	%k4, %k5
	vpxord	%xmm18, %xmm18, %xmm18
	vpgatherqd	4(%r13,%zmm19), %ymm18 {%k5}
	kmovq	%k1, %k5
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	4(%r13,%zmm15), %ymm21 {%k5}
	vinserti64x4	$1, %ymm18, %zmm21, %zmm18
	leaq	8(%r13), %rax
	vpxord	%xmm21, %xmm21, %xmm21
	vpgatherqd	(%rax,%zmm20), %ymm21 {%k3}
	kmovq	%k2, %k3
	vpxord	%xmm20, %xmm20, %xmm20
	vpgatherqd	(%rax,%zmm14), %ymm20 {%k3}
	vinserti64x4	$1, %ymm21, %zmm20, %zmm14
	vpxord	%xmm20, %xmm20, %xmm20
	vpgatherqd	(%rax,%zmm19), %ymm20 {%k4}
	kmovq	%k1, %k3
	vpxord	%xmm19, %xmm19, %xmm19
	vpgatherqd	(%rax,%zmm15), %ymm19 {%k3}
	vinserti64x4	$1, %ymm20, %zmm19, %zmm15
	jmp	.LBB4_68
	.p2align	4
.LBB4_67:
	vmovq	%xmm14, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm16
	vpmovsxbd	%xmm16, %zmm4
	vpmovb2m	%zmm4, %k3
	vmovdqu32	(%rax), %zmm4 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm5 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm6 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm14 {%k3} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm17
	vmovdqa64	%zmm14, %zmm18
	vpermt2q	%zmm6, %zmm17, %zmm18
	vinserti32x4	$1, %xmm5, %ymm4, %ymm19
	vinserti64x4	$0, %ymm19, %zmm18, %zmm18
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm19
	vmovdqa64	%zmm14, %zmm20
	vpermt2q	%zmm6, %zmm19, %zmm20
	vshufi64x2	$3, %ymm5, %ymm4, %ymm21
	vinserti64x4	$0, %ymm21, %zmm20, %zmm20
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm21
	vmovdqa64	%zmm14, %zmm22
	vpermt2q	%zmm6, %zmm21, %zmm22
	vmovdqa64	%zmm4, %zmm23
	vpermt2q	%zmm5, %zmm21, %zmm23
	vshufi64x2	$228, %zmm22, %zmm23, %zmm22
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm23
	vpermt2q	%zmm6, %zmm23, %zmm14
	vpermt2q	%zmm5, %zmm23, %zmm4
	vshufi64x2	$228, %zmm14, %zmm4, %zmm4
	vpunpckldq	%zmm20, %zmm18, %zmm5
	vpunpckldq	%zmm4, %zmm22, %zmm6
	vpunpckhdq	%zmm20, %zmm18, %zmm14
	vpunpckhdq	%zmm4, %zmm22, %zmm18
	vpunpcklqdq	%zmm6, %zmm5, %zmm4
	vpunpckhqdq	%zmm6, %zmm5, %zmm5
	vpunpcklqdq	%zmm18, %zmm14, %zmm6
	vpunpckhqdq	%zmm18, %zmm14, %zmm14
	vmovq	%xmm15, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm15
	vpermb	%zmm16, %zmm15, %zmm15
	vpmovb2m	%zmm15, %k3
	vmovdqu32	(%rax), %zmm15 {%k3} {z}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	64(%rax), %zmm16 {%k4} {z}
	kshiftrq	$48, %k3, %k4
	vmovdqu32	192(%rax), %zmm18 {%k4} {z}
	kshiftrq	$32, %k3, %k3
	vmovdqu32	128(%rax), %zmm20 {%k3} {z}
	vpermi2q	%zmm18, %zmm20, %zmm17
	vinserti32x4	$1, %xmm16, %ymm15, %ymm22
	vinserti64x4	$0, %ymm22, %zmm17, %zmm17
	vpermi2q	%zmm18, %zmm20, %zmm19
	vshufi64x2	$3, %ymm16, %ymm15, %ymm22
	vinserti64x4	$0, %ymm22, %zmm19, %zmm19
	vmovdqa64	%zmm20, %zmm22
	vpermt2q	%zmm18, %zmm21, %zmm22
	vpermi2q	%zmm16, %zmm15, %zmm21
	vshufi64x2	$228, %zmm22, %zmm21, %zmm21
	vpermt2q	%zmm18, %zmm23, %zmm20
	vpermt2q	%zmm16, %zmm23, %zmm15
	vshufi64x2	$228, %zmm20, %zmm15, %zmm15
	vpunpckldq	%zmm19, %zmm17, %zmm18
	vpunpckldq	%zmm15, %zmm21, %zmm20
	vpunpckhdq	%zmm19, %zmm17, %zmm19
	vpunpckhdq	%zmm15, %zmm21, %zmm15
	vpunpcklqdq	%zmm20, %zmm18, %zmm16
	vpunpckhqdq	%zmm20, %zmm18, %zmm17
	vpunpcklqdq	%zmm15, %zmm19, %zmm18
	vpunpckhqdq	%zmm15, %zmm19, %zmm15
.LBB4_68:
	vpbroadcastd	.LCPI4_38(%rip), %zmm7
	vpaddd	%zmm7, %zmm10, %zmm10
	vpaddd	4416(%rsp), %zmm7, %zmm7
	vpbroadcastd	%xmm7, %zmm19
	vpbroadcastd	%xmm10, %zmm20
	vmovdqa64	.LCPI4_12(%rip), %zmm22
	vpaddd	%zmm22, %zmm20, %zmm21
	vpaddd	%zmm22, %zmm19, %zmm22
	vpcmpneqd	%zmm22, %zmm7, %k3
	vpcmpneqd	%zmm21, %zmm10, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtd	%zmm22, %zmm19, %k4
	vpcmpgtd	%zmm21, %zmm20, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_70
	vpshufd	$27, %zmm7, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm10, %zmm10
	vshufi64x2	$27, %zmm10, %zmm10, %zmm10
	vpmovm2w	%k0, %zmm19
	vpermw	%zmm19, %zmm31, %zmm19
	vpmovw2m	%zmm19, %k3
	vpshufd	$27, %zmm4, %zmm4
	vshufi64x2	$27, %zmm4, %zmm4, %zmm4
	vpshufd	$27, %zmm16, %zmm16
	vshufi64x2	$27, %zmm16, %zmm16, %zmm16
	vpshufd	$27, %zmm5, %zmm5
	vshufi64x2	$27, %zmm5, %zmm5, %zmm5
	vpshufd	$27, %zmm17, %zmm17
	vshufi64x2	$27, %zmm17, %zmm17, %zmm17
	vpshufd	$27, %zmm6, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm18, %zmm18
	vshufi64x2	$27, %zmm18, %zmm18, %zmm18
	vpshufd	$27, %zmm14, %zmm14
	vshufi64x2	$27, %zmm14, %zmm14, %zmm14
	vpshufd	$27, %zmm15, %zmm15
	vshufi64x2	$27, %zmm15, %zmm15, %zmm15
	kmovq	%k3, %k4
	vpscatterdd	%zmm16, (%r15,%zmm10) {%k4}
	kshiftrd	$16, %k3, %k4
	kmovq	%k4, %k5
	vpscatterdd	%zmm4, (%r15,%zmm7) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm17, 4(%r15,%zmm10) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm5, 4(%r15,%zmm7) {%k5}
	kmovq	%k3, %k5
	vpscatterdd	%zmm18, 8(%r15,%zmm10) {%k5}
	kmovq	%k4, %k5
	vpscatterdd	%zmm6, 8(%r15,%zmm7) {%k5}
	vpscatterdd	%zmm15, 12(%r15,%zmm10) {%k3}
	vpscatterdd	%zmm14, 12(%r15,%zmm7) {%k4}
	jmp	.LBB4_71
	.p2align	4
.LBB4_70:
	vmovdqa64	%zmm17, %zmm19
	vmovdqa64	.LCPI4_14(%rip), %zmm23
	vpermt2d	%zmm15, %zmm23, %zmm19
	vmovdqa64	%zmm16, %zmm20
	vmovdqa64	.LCPI4_15(%rip), %zmm24
	vpermt2d	%zmm18, %zmm24, %zmm20
	kmovd	%r10d, %k3
	vmovdqa32	%zmm19, %zmm20 {%k3}
	vmovdqa64	%zmm17, %zmm19
	vmovdqa64	.LCPI4_16(%rip), %zmm25
	vpermt2d	%zmm15, %zmm25, %zmm19
	vmovdqa64	%zmm16, %zmm21
	vmovdqa64	.LCPI4_17(%rip), %zmm26
	vpermt2d	%zmm18, %zmm26, %zmm21
	vmovdqa32	%zmm19, %zmm21 {%k3}
	vmovdqa64	%zmm17, %zmm19
	vmovdqa64	.LCPI4_18(%rip), %zmm12
	vpermt2d	%zmm15, %zmm12, %zmm19
	vmovdqa64	%zmm16, %zmm22
	vmovdqa64	.LCPI4_19(%rip), %zmm13
	vpermt2d	%zmm18, %zmm13, %zmm22
	vmovdqa32	%zmm19, %zmm22 {%k3}
	vmovdqa64	.LCPI4_20(%rip), %zmm19
	vpermt2d	%zmm15, %zmm19, %zmm17
	vmovdqa64	.LCPI4_21(%rip), %zmm27
	vpermt2d	%zmm18, %zmm27, %zmm16
	vmovdqa32	%zmm17, %zmm16 {%k3}
	vmovd	%xmm10, %eax
	cltq
	vpmovm2b	%k0, %zmm10
	vmovdqa64	.LCPI4_22(%rip), %zmm15
	vpermb	%zmm10, %zmm15, %zmm15
	vpmovb2m	%zmm15, %k4
	vmovdqu32	%zmm16, (%r15,%rax) {%k4}
	kshiftrq	$48, %k4, %k5
	vmovdqu32	%zmm22, 192(%r15,%rax) {%k5}
	kshiftrq	$32, %k4, %k5
	vmovdqu32	%zmm21, 128(%r15,%rax) {%k5}
	kshiftrq	$16, %k4, %k4
	vmovdqu32	%zmm20, 64(%r15,%rax) {%k4}
	vmovdqa64	%zmm5, %zmm15
	vpermt2d	%zmm14, %zmm19, %zmm15
	vmovdqa64	%zmm4, %zmm16
	vpermt2d	%zmm6, %zmm27, %zmm16
	vmovdqa32	%zmm15, %zmm16 {%k3}
	vmovdqa64	%zmm5, %zmm15
	vpermt2d	%zmm14, %zmm23, %zmm15
	vmovdqa64	%zmm4, %zmm17
	vpermt2d	%zmm6, %zmm24, %zmm17
	vmovdqa32	%zmm15, %zmm17 {%k3}
	vmovdqa64	%zmm5, %zmm15
	vpermt2d	%zmm14, %zmm25, %zmm15
	vmovdqa64	%zmm4, %zmm18
	vpermt2d	%zmm6, %zmm26, %zmm18
	vmovdqa32	%zmm15, %zmm18 {%k3}
	vpermt2d	%zmm14, %zmm12, %zmm5
	vmovdqa64	4608(%rsp), %zmm12
	vpermt2d	%zmm6, %zmm13, %zmm4
	vmovdqa64	4480(%rsp), %zmm13
	vmovdqa32	%zmm5, %zmm4 {%k3}
	vmovd	%xmm7, %eax
	cltq
	vpmovsxbd	%xmm10, %zmm5
	vpmovb2m	%zmm5, %k3
	kshiftrq	$48, %k3, %k4
	vmovdqu32	%zmm4, 192(%r15,%rax) {%k4}
	kshiftrq	$32, %k3, %k4
	vmovdqu32	%zmm18, 128(%r15,%rax) {%k4}
	kshiftrq	$16, %k3, %k4
	vmovdqu32	%zmm17, 64(%r15,%rax) {%k4}
	vmovdqu32	%zmm16, (%r15,%rax) {%k3}
.LBB4_71:
	vpaddd	%zmm8, %zmm1, %zmm1
	vpaddd	%zmm8, %zmm0, %zmm0
	vpmulld	%zmm3, %zmm0, %zmm0
	vpmulld	%zmm3, %zmm1, %zmm1
	vpmovzxdq	%ymm1, %zmm3
	vpmovzxdq	%ymm0, %zmm4
	vextracti64x4	$1, %zmm1, %ymm1
	vpmovzxdq	%ymm1, %zmm1
	vextracti64x4	$1, %zmm0, %ymm0
	vpmovzxdq	%ymm0, %zmm0
	vpaddq	%zmm0, %zmm2, %zmm0
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm4, %zmm2, %zmm4
	vpaddq	%zmm3, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm4, %zmm4, %zmm3
	vpaddq	%zmm1, %zmm1, %zmm1
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm3, %zmm9, %zmm5
	vpaddq	%zmm2, %zmm9, %zmm2
	vpaddq	%zmm28, %zmm2, %zmm4
	vpaddq	%zmm28, %zmm5, %zmm3
	vpaddq	%zmm1, %zmm11, %zmm8
	vpaddq	%zmm0, %zmm11, %zmm9
	vpbroadcastq	%xmm5, %zmm0
	vpbroadcastq	%xmm2, %zmm1
	vpaddq	%zmm28, %zmm1, %zmm6
	vpaddq	%zmm28, %zmm0, %zmm7
	vmovdqa64	.LCPI4_29(%rip), %zmm11
	vpaddq	%zmm11, %zmm1, %zmm10
	vpaddq	%zmm11, %zmm0, %zmm11
	vpcmpneqq	%zmm0, %zmm5, %k3
	vpcmpneqq	%zmm11, %zmm9, %k4
	kunpckbw	%k3, %k4, %k3
	vpcmpneqq	%zmm1, %zmm2, %k4
	vpcmpneqq	%zmm10, %zmm8, %k5
	kunpckbw	%k4, %k5, %k4
	kunpckwd	%k3, %k4, %k3
	vpcmpgtq	%zmm7, %zmm0, %k4
	vpcmpgtq	%zmm11, %zmm0, %k5
	kunpckbw	%k4, %k5, %k4
	vpcmpgtq	%zmm6, %zmm1, %k5
	vpcmpgtq	%zmm10, %zmm1, %k6
	kunpckbw	%k5, %k6, %k5
	kunpckwd	%k4, %k5, %k4
	kord	%k4, %k3, %k3
	ktestd	%k3, %k0
	je	.LBB4_73
	kshiftrw	$8, %k2, %k3
	kmovq	%k3, %k4
	vpxor	%xmm0, %xmm0, %xmm0
	vpgatherqd	(,%zmm9), %ymm0 {%k4}
	kmovq	%k2, %k4
	vpxor	%xmm1, %xmm1, %xmm1
	vpgatherqd	(,%zmm3), %ymm1 {%k4}
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	kshiftrw	$8, %k1, %k4
	kmovq	%k4, %k5
	vpxor	%xmm1, %xmm1, %xmm1
	vpgatherqd	(,%zmm8), %ymm1 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm2, %xmm2, %xmm2
	vpgatherqd	(,%zmm4), %ymm2 {%k5}
	vinserti64x4	$1, %ymm1, %zmm2, %zmm5
	kmovq	%k3, %k5
	vpxor	%xmm1, %xmm1, %xmm1
	vpgatherqd	(%r13,%zmm9), %ymm1 {%k5}
	kmovq	%k2, %k5
	vpxor	%xmm2, %xmm2, %xmm2
	vpgatherqd	(%r13,%zmm3), %ymm2 {%k5}
	vinserti64x4	$1, %ymm1, %zmm2, %zmm1
	kmovq	%k4, %k5
	vpxor	%xmm2, %xmm2, %xmm2
	vpgatherqd	(%r13,%zmm8), %ymm2 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm6, %xmm6, %xmm6
	vpgatherqd	(%r13,%zmm4), %ymm6 {%k5}
	vinserti64x4	$1, %ymm2, %zmm6, %zmm6
	kmovq	%k3, %k5
	vpxor	%xmm2, %xmm2, %xmm2
	vpgatherqd	4(%r13,%zmm9), %ymm2 {%k5}
	kmovq	%k2, %k5
	vpxor	%xmm7, %xmm7, %xmm7
	vpgatherqd	4(%r13,%zmm3), %ymm7 {%k5}
	vinserti64x4	$1, %ymm2, %zmm7, %zmm2
	kmovq	%k4, %k5
	vpxor	%xmm7, %xmm7, %xmm7
	vpgatherqd	4(%r13,%zmm8), %ymm7 {%k5}
	kmovq	%k1, %k5
	vpxor	%xmm10, %xmm10, %xmm10
	vpgatherqd	4(%r13,%zmm4), %ymm10 {%k5}
	vinserti64x4	$1, %ymm7, %zmm10, %zmm7
	leaq	8(%r13), %rax
	vpxor	%xmm10, %xmm10, %xmm10
	vpgatherqd	(%rax,%zmm9), %ymm10 {%k3}
	vpxor	%xmm9, %xmm9, %xmm9
	vpgatherqd	(%rax,%zmm3), %ymm9 {%k2}
	vinserti64x4	$1, %ymm10, %zmm9, %zmm3
	vpxor	%xmm9, %xmm9, %xmm9
	vpgatherqd	(%rax,%zmm8), %ymm9 {%k4}
	vpxor	%xmm8, %xmm8, %xmm8
	vpgatherqd	(%rax,%zmm4), %ymm8 {%k1}
	vinserti64x4	$1, %ymm9, %zmm8, %zmm4
	jmp	.LBB4_74
	.p2align	4
.LBB4_73:
	vmovq	%xmm3, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vpmovm2b	%k0, %zmm5
	vpmovsxbd	%xmm5, %zmm0
	vpmovb2m	%zmm0, %k1
	vmovdqu32	(%rax), %zmm0 {%k1} {z}
	kshiftrq	$16, %k1, %k2
	vmovdqu32	64(%rax), %zmm1 {%k2} {z}
	kshiftrq	$48, %k1, %k2
	vmovdqu32	192(%rax), %zmm2 {%k2} {z}
	kshiftrq	$32, %k1, %k1
	vmovdqu32	128(%rax), %zmm3 {%k1} {z}
	vbroadcasti64x4	.LCPI4_30(%rip), %zmm6
	vmovdqa64	%zmm3, %zmm7
	vpermt2q	%zmm2, %zmm6, %zmm7
	vinserti128	$1, %xmm1, %ymm0, %ymm8
	vinserti64x4	$0, %ymm8, %zmm7, %zmm7
	vbroadcasti64x4	.LCPI4_31(%rip), %zmm8
	vmovdqa64	%zmm3, %zmm9
	vpermt2q	%zmm2, %zmm8, %zmm9
	vperm2i128	$49, %ymm1, %ymm0, %ymm10
	vinserti64x4	$0, %ymm10, %zmm9, %zmm9
	vbroadcasti64x4	.LCPI4_7(%rip), %zmm10
	vmovdqa64	%zmm3, %zmm11
	vpermt2q	%zmm2, %zmm10, %zmm11
	vmovdqa64	%zmm0, %zmm14
	vpermt2q	%zmm1, %zmm10, %zmm14
	vshufi64x2	$228, %zmm11, %zmm14, %zmm11
	vbroadcasti64x4	.LCPI4_8(%rip), %zmm14
	vpermt2q	%zmm2, %zmm14, %zmm3
	vpermt2q	%zmm1, %zmm14, %zmm0
	vshufi64x2	$228, %zmm3, %zmm0, %zmm0
	vpunpckldq	%zmm9, %zmm7, %zmm1
	vpunpckldq	%zmm0, %zmm11, %zmm2
	vpunpckhdq	%zmm9, %zmm7, %zmm3
	vpunpckhdq	%zmm0, %zmm11, %zmm7
	vpunpcklqdq	%zmm2, %zmm1, %zmm0
	vpunpckhqdq	%zmm2, %zmm1, %zmm1
	vpunpcklqdq	%zmm7, %zmm3, %zmm2
	vpunpckhqdq	%zmm7, %zmm3, %zmm3
	vmovq	%xmm4, %rax
	prefetcht0	512(%rax)
	prefetcht0	576(%rax)
	prefetcht0	640(%rax)
	prefetcht0	704(%rax)
	vmovdqa64	.LCPI4_22(%rip), %zmm4
	vpermb	%zmm5, %zmm4, %zmm4
	vpmovb2m	%zmm4, %k1
	vmovdqu32	(%rax), %zmm4 {%k1} {z}
	kshiftrq	$16, %k1, %k2
	vmovdqu32	64(%rax), %zmm5 {%k2} {z}
	kshiftrq	$48, %k1, %k2
	vmovdqu32	192(%rax), %zmm7 {%k2} {z}
	kshiftrq	$32, %k1, %k1
	vmovdqu32	128(%rax), %zmm9 {%k1} {z}
	vpermi2q	%zmm7, %zmm9, %zmm6
	vinserti128	$1, %xmm5, %ymm4, %ymm11
	vinserti64x4	$0, %ymm11, %zmm6, %zmm6
	vpermi2q	%zmm7, %zmm9, %zmm8
	vperm2i128	$49, %ymm5, %ymm4, %ymm11
	vinserti64x4	$0, %ymm11, %zmm8, %zmm8
	vmovdqa64	%zmm9, %zmm11
	vpermt2q	%zmm7, %zmm10, %zmm11
	vpermi2q	%zmm5, %zmm4, %zmm10
	vshufi64x2	$228, %zmm11, %zmm10, %zmm10
	vpermt2q	%zmm7, %zmm14, %zmm9
	vpermt2q	%zmm5, %zmm14, %zmm4
	vshufi64x2	$228, %zmm9, %zmm4, %zmm4
	vpunpckldq	%zmm8, %zmm6, %zmm7
	vpunpckldq	%zmm4, %zmm10, %zmm9
	vpunpckhdq	%zmm8, %zmm6, %zmm8
	vpunpckhdq	%zmm4, %zmm10, %zmm4
	vpunpcklqdq	%zmm9, %zmm7, %zmm5
	vpunpckhqdq	%zmm9, %zmm7, %zmm6
	vpunpcklqdq	%zmm4, %zmm8, %zmm7
	vpunpckhqdq	%zmm4, %zmm8, %zmm4
.LBB4_74:
	vpbroadcastd	.LCPI4_38(%rip), %zmm8
	vpaddd	%zmm8, %zmm13, %zmm9
	vpaddd	%zmm8, %zmm12, %zmm8
	vpbroadcastd	%xmm8, %zmm10
	vpbroadcastd	%xmm9, %zmm11
	vmovdqa64	.LCPI4_12(%rip), %zmm13
	vpaddd	%zmm13, %zmm11, %zmm12
	vpaddd	%zmm13, %zmm10, %zmm13
	vpcmpneqd	%zmm13, %zmm8, %k1
	vpcmpneqd	%zmm12, %zmm9, %k2
	kunpckwd	%k1, %k2, %k1
	vpcmpgtd	%zmm13, %zmm10, %k2
	vpcmpgtd	%zmm12, %zmm11, %k3
	kunpckwd	%k2, %k3, %k2
	kord	%k2, %k1, %k1
	ktestd	%k1, %k0
	je	.LBB4_76
	vpshufd	$27, %zmm8, %zmm8
	vshufi64x2	$27, %zmm8, %zmm8, %zmm8
	vpshufd	$27, %zmm9, %zmm9
	vshufi64x2	$27, %zmm9, %zmm9, %zmm9
	vpmovm2w	%k0, %zmm10
	vpermw	%zmm10, %zmm31, %zmm10
	vpmovw2m	%zmm10, %k1
	vpshufd	$27, %zmm0, %zmm0
	vshufi64x2	$27, %zmm0, %zmm0, %zmm0
	vpshufd	$27, %zmm5, %zmm5
	vshufi64x2	$27, %zmm5, %zmm5, %zmm5
	vpshufd	$27, %zmm1, %zmm1
	vshufi64x2	$27, %zmm1, %zmm1, %zmm1
	vpshufd	$27, %zmm6, %zmm6
	vshufi64x2	$27, %zmm6, %zmm6, %zmm6
	vpshufd	$27, %zmm2, %zmm2
	vshufi64x2	$27, %zmm2, %zmm2, %zmm2
	vpshufd	$27, %zmm7, %zmm7
	vshufi64x2	$27, %zmm7, %zmm7, %zmm7
	vpshufd	$27, %zmm3, %zmm3
	vshufi64x2	$27, %zmm3, %zmm3, %zmm3
	vpshufd	$27, %zmm4, %zmm4
	vshufi64x2	$27, %zmm4, %zmm4, %zmm4
	kmovq	%k1, %k2
	vpscatterdd	%zmm5, (%r15,%zmm9) {%k2}
	kshiftrd	$16, %k1, %k2
	kmovq	%k2, %k3
	vpscatterdd	%zmm0, (%r15,%zmm8) {%k3}
	kmovq	%k1, %k3
	vpscatterdd	%zmm6, 4(%r15,%zmm9) {%k3}
	kmovq	%k2, %k3
	vpscatterdd	%zmm1, 4(%r15,%zmm8) {%k3}
	kmovq	%k1, %k3
	vpscatterdd	%zmm7, 8(%r15,%zmm9) {%k3}
	kmovq	%k2, %k3
	vpscatterdd	%zmm2, 8(%r15,%zmm8) {%k3}
	vpscatterdd	%zmm4, 12(%r15,%zmm9) {%k1}
	vpscatterdd	%zmm3, 12(%r15,%zmm8) {%k2}
	jmp	.LBB4_77
.LBB4_78:
	vmovdqa64	3008(%rsp), %zmm11
	vmovdqa64	3072(%rsp), %zmm12
	vmovdqa64	3136(%rsp), %zmm13
	vmovdqa64	3200(%rsp), %zmm10
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3392(%rsp), %zmm15
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm2
	movq	6840(%rsp), %rdi
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	7232(%rsp), %zmm4
	vmovdqa64	7552(%rsp), %zmm7
	vmovdqa64	4800(%rsp), %zmm6
	vmovdqa64	4928(%rsp), %zmm9
	vmovdqa64	4032(%rsp), %zmm3
	jmp	.LBB4_79
.LBB4_3:
	vpxor	%xmm0, %xmm0, %xmm0
	vmovdqa64	%zmm0, 3264(%rsp)
	vpxor	%xmm11, %xmm11, %xmm11
	vmovdqa64	%zmm0, 3328(%rsp)
	vpxor	%xmm12, %xmm12, %xmm12
	vmovdqa64	%zmm0, 3520(%rsp)
	vpxor	%xmm13, %xmm13, %xmm13
	vmovdqa64	%zmm0, 3584(%rsp)
	vpxor	%xmm10, %xmm10, %xmm10
	vmovdqa64	%zmm0, 3840(%rsp)
	vmovdqa64	%zmm0, 3776(%rsp)
	vpxor	%xmm14, %xmm14, %xmm14
	vpxor	%xmm15, %xmm15, %xmm15
	vpxor	%xmm1, %xmm1, %xmm1
	vpxor	%xmm2, %xmm2, %xmm2
	vmovdqa64	%zmm0, 3904(%rsp)
	vmovdqa64	%zmm0, 13312(%rsp)
	vmovdqa64	%zmm0, 13248(%rsp)
	vmovdqa64	%zmm0, 13184(%rsp)
	vmovdqa64	%zmm0, 9344(%rsp)
	vmovdqa64	%zmm0, 13120(%rsp)
	vmovdqa64	%zmm0, 13056(%rsp)
	vmovdqa64	%zmm0, 12992(%rsp)
	vmovdqa64	%zmm0, 9280(%rsp)
	vmovdqa64	%zmm0, 12928(%rsp)
	vmovdqa64	%zmm0, 12864(%rsp)
	vmovdqa64	%zmm0, 12800(%rsp)
	vmovdqa64	%zmm0, 9216(%rsp)
	vmovdqa64	%zmm0, 12736(%rsp)
	vmovdqa64	%zmm0, 12672(%rsp)
	vmovdqa64	%zmm0, 12608(%rsp)
	vmovdqa64	%zmm0, 9152(%rsp)
	vmovdqa64	%zmm0, 12544(%rsp)
	vmovdqa64	%zmm0, 9088(%rsp)
	vmovdqa64	%zmm0, 12480(%rsp)
	vmovdqa64	%zmm0, 9024(%rsp)
	vmovdqa64	%zmm0, 12416(%rsp)
	vmovdqa64	%zmm0, 12352(%rsp)
	vmovdqa64	%zmm0, 12288(%rsp)
	vmovdqa64	%zmm0, 8960(%rsp)
	vmovdqa64	%zmm0, 12224(%rsp)
	vmovdqa64	%zmm0, 12160(%rsp)
	vmovdqa64	%zmm0, 12096(%rsp)
	vmovdqa64	%zmm0, 12032(%rsp)
	vmovdqa64	%zmm0, 11968(%rsp)
	vmovdqa64	%zmm0, 8896(%rsp)
	vmovdqa64	%zmm0, 11904(%rsp)
	vmovdqa64	%zmm0, 11840(%rsp)
	vmovdqa64	%zmm0, 11776(%rsp)
	vmovdqa64	%zmm0, 8832(%rsp)
	vmovdqa64	%zmm0, 11712(%rsp)
	vmovdqa64	%zmm0, 11648(%rsp)
	vmovdqa64	%zmm0, 11584(%rsp)
	vmovdqa64	%zmm0, 8768(%rsp)
	vmovdqa64	%zmm0, 11520(%rsp)
	vmovdqa64	%zmm0, 11456(%rsp)
	vmovdqa64	%zmm0, 11392(%rsp)
	vmovdqa64	%zmm0, 8704(%rsp)
	vmovdqa64	%zmm0, 11328(%rsp)
	vmovdqa64	%zmm0, 11264(%rsp)
	vmovdqa64	%zmm0, 11200(%rsp)
	vmovdqa64	%zmm0, 8640(%rsp)
	vmovdqa64	%zmm0, 11136(%rsp)
	vmovdqa64	%zmm0, 11072(%rsp)
	vmovdqa64	%zmm0, 11008(%rsp)
	vmovdqa64	%zmm0, 8576(%rsp)
	vmovdqa64	%zmm0, 8512(%rsp)
	vmovdqa64	%zmm0, 10944(%rsp)
	vmovdqa64	%zmm0, 10880(%rsp)
	vmovdqa64	%zmm0, 8448(%rsp)
	vmovdqa64	%zmm0, 10816(%rsp)
	vmovdqa64	%zmm0, 10752(%rsp)
	vmovdqa64	%zmm0, 10688(%rsp)
	vmovdqa64	%zmm0, 8384(%rsp)
	vmovdqa64	%zmm0, 10624(%rsp)
	vmovdqa64	%zmm0, 10560(%rsp)
	vmovdqa64	%zmm0, 10496(%rsp)
	vmovdqa64	%zmm0, 8320(%rsp)
	vmovdqa64	%zmm0, 10432(%rsp)
	vmovdqa64	%zmm0, 10368(%rsp)
	vmovdqa64	%zmm0, 10304(%rsp)
	vmovdqa64	%zmm0, 10240(%rsp)
	vmovdqa64	%zmm0, 8256(%rsp)
	vmovdqa64	%zmm0, 10176(%rsp)
	vmovdqa64	%zmm0, 10112(%rsp)
	vmovdqa64	%zmm0, 10048(%rsp)
	vmovdqa64	%zmm0, 8192(%rsp)
	vmovdqa64	%zmm0, 9984(%rsp)
	vmovdqa64	%zmm0, 9920(%rsp)
	vmovdqa64	%zmm0, 9856(%rsp)
	vmovdqa64	%zmm0, 8128(%rsp)
	vmovdqa64	%zmm0, 9792(%rsp)
	vmovdqa64	%zmm0, 9728(%rsp)
	vmovdqa64	%zmm0, 9664(%rsp)
	vmovdqa64	%zmm0, 8064(%rsp)
	vmovdqa64	%zmm0, 9600(%rsp)
	vmovdqa64	%zmm0, 9536(%rsp)
	vmovdqa64	%zmm0, 8000(%rsp)
	vmovdqa64	%zmm0, 7936(%rsp)
	vmovdqa64	%zmm0, 7872(%rsp)
	vmovdqa64	%zmm0, 7808(%rsp)
	vpxord	%xmm16, %xmm16, %xmm16
	vpxord	%xmm17, %xmm17, %xmm17
	vpxord	%xmm18, %xmm18, %xmm18
	vpxord	%xmm19, %xmm19, %xmm19
	vpxord	%xmm20, %xmm20, %xmm20
	vpxord	%xmm21, %xmm21, %xmm21
	vpxord	%xmm22, %xmm22, %xmm22
	vpxord	%xmm23, %xmm23, %xmm23
	vpxord	%xmm24, %xmm24, %xmm24
	vpxord	%xmm25, %xmm25, %xmm25
	vpxord	%xmm26, %xmm26, %xmm26
	vpxord	%xmm27, %xmm27, %xmm27
	vpxord	%xmm28, %xmm28, %xmm28
	vpxord	%xmm29, %xmm29, %xmm29
	vpxord	%xmm30, %xmm30, %xmm30
	vpxord	%xmm31, %xmm31, %xmm31
	vmovdqa64	%zmm0, 7744(%rsp)
	vpxor	%xmm5, %xmm5, %xmm5
	vmovdqa64	%zmm0, 7680(%rsp)
	vpxor	%xmm4, %xmm4, %xmm4
	vmovdqa64	%zmm0, 9472(%rsp)
	vpxor	%xmm7, %xmm7, %xmm7
	vmovdqa64	%zmm0, 9408(%rsp)
	vpxor	%xmm6, %xmm6, %xmm6
	vmovdqa64	%zmm0, 7616(%rsp)
	vpxor	%xmm9, %xmm9, %xmm9
	vmovdqa64	%zmm0, 4864(%rsp)
	vpxor	%xmm3, %xmm3, %xmm3
.LBB4_79:
	movl	16(%rbx), %r14d
	movl	20(%rbx), %eax
	shll	$7, %eax
	shll	$7, %r14d
	shll	$4, %edi
	andl	$2147483632, %edi
	leal	(%rdi,%rax), %r15d
	imull	%r8d, %r15d
	leal	1(%rdi,%rax), %ecx
	imull	%r8d, %ecx
	leal	2(%rdi,%rax), %edx
	imull	%r8d, %edx
	leal	3(%rdi,%rax), %r9d
	imull	%r8d, %r9d
	leal	4(%rdi,%rax), %esi
	imull	%r8d, %esi
	leal	5(%rdi,%rax), %r11d
	imull	%r8d, %r11d
	leal	6(%rdi,%rax), %r10d
	imull	%r8d, %r10d
	leal	7(%rdi,%rax), %ebx
	imull	%r8d, %ebx
	movq	%rcx, 6912(%rsp)
	leal	(%r14,%rcx), %eax
	movq	%rdx, 7104(%rsp)
	leal	(%r14,%rdx), %ecx
	movl	%eax, 5824(%rsp)
	cltq
	cmpl	$2147483642, %eax
	setge	%dl
	movl	%ecx, 5760(%rsp)
	movslq	%ecx, %r12
	cmpl	$2147483642, %r12d
	setge	%r8b
	orb	%dl, %r8b
	movq	%r9, 4992(%rsp)
	leal	(%r14,%r9), %edx
	movl	%edx, 5696(%rsp)
	movslq	%edx, %rdx
	cmpl	$2147483642, %edx
	setge	%r9b
	movq	%rsi, 4736(%rsp)
	addl	%r14d, %esi
	movl	%esi, 5184(%rsp)
	movslq	%esi, %rsi
	cmpl	$2147483642, %esi
	setge	%dil
	orb	%r9b, %dil
	orb	%r8b, %dil
	movq	%r11, 5056(%rsp)
	leal	(%r14,%r11), %r8d
	movl	%r8d, 5632(%rsp)
	movslq	%r8d, %r8
	cmpl	$2147483642, %r8d
	setge	%r9b
	movq	%r10, 4416(%rsp)
	addl	%r14d, %r10d
	movl	%r10d, 5568(%rsp)
	movslq	%r10d, %r10
	cmpl	$2147483642, %r10d
	setge	%r11b
	orb	%r9b, %r11b
	movq	%rbx, 4672(%rsp)
	leal	(%r14,%rbx), %r9d
	movl	%r9d, 5440(%rsp)
	movslq	%r9d, %r9
	cmpl	$2147483642, %r9d
	setge	%cl
	orb	%r11b, %cl
	movq	6168(%rsp), %r11
	movq	80(%r11), %rbx
	movq	%r15, 4544(%rsp)
	leal	(%r14,%r15), %r11d
	movl	%r11d, 5504(%rsp)
	movslq	%r11d, %r11
	leaq	(%rbx,%r11,4), %r11
	leaq	(%rbx,%rax,4), %r15
	leaq	(%rbx,%r12,4), %r12
	leaq	(%rbx,%rdx,4), %r13
	leaq	(%rbx,%rsi,4), %rsi
	leaq	(%rbx,%r8,4), %r8
	orb	%dil, %cl
	leaq	(%rbx,%r10,4), %rdx
	movq	%rbx, 4032(%rsp)
	leaq	(%rbx,%r9,4), %rdi
	testb	$1, %cl
	movb	%cl, 4480(%rsp)
	movq	%rdx, 3968(%rsp)
	movq	%rdi, 4608(%rsp)
	movq	%rsi, 3000(%rsp)
	movq	%r8, 4096(%rsp)
	jne	.LBB4_80
	vextracti32x4	$3, %zmm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%rdi)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, (%rdi) {%k1}
	vextracti32x4	$2, %zmm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%rdx)
	vmovups	%ymm0, (%rdx) {%k1}
	vextracti128	$1, %ymm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r8)
	vmovups	%ymm0, (%r8) {%k1}
	vpmovzxdq	%xmm3, %ymm0
	prefetcht0	256(%rsi)
	vmovups	%ymm0, (%rsi) {%k1}
	vmovdqa64	4864(%rsp), %zmm8
	vextracti32x4	$3, %zmm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r13)
	vmovups	%ymm0, (%r13) {%k1}
	vextracti32x4	$2, %zmm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r12)
	vmovups	%ymm0, (%r12) {%k1}
	vextracti128	$1, %ymm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r15)
	vmovups	%ymm0, (%r15) {%k1}
	vpmovzxdq	%xmm8, %ymm0
	prefetcht0	256(%r11)
	vmovups	%ymm0, (%r11) {%k1}
	movq	%rsi, %rdx
	movq	%r8, %rsi
.LBB4_82:
	testb	$1, %cl
	movq	6832(%rsp), %rcx
	vmovdqa64	%zmm15, %zmm3
	movq	%r11, 4288(%rsp)
	movq	%r15, 4224(%rsp)
	movq	%r12, 4160(%rsp)
	movq	%r13, 4352(%rsp)
	jne	.LBB4_83
	vextracti32x4	$3, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%rdi)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 4(%rdi) {%k1}
	vextracti32x4	$2, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	3968(%rsp), %rax
	prefetcht0	260(%rax)
	vmovups	%ymm0, 4(%rax) {%k1}
	vextracti128	$1, %ymm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%rsi)
	vmovups	%ymm0, 4(%rsi) {%k1}
	vpmovzxdq	%xmm9, %ymm0
	prefetcht0	260(%rdx)
	vmovups	%ymm0, 4(%rdx) {%k1}
	vmovdqa64	7616(%rsp), %zmm9
	vextracti32x4	$3, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r13)
	vmovups	%ymm0, 4(%r13) {%k1}
	vextracti32x4	$2, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r12)
	vmovups	%ymm0, 4(%r12) {%k1}
	vextracti128	$1, %ymm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r15)
	vmovups	%ymm0, 4(%r15) {%k1}
	vpmovzxdq	%xmm9, %ymm0
	prefetcht0	260(%r11)
	vmovups	%ymm0, 4(%r11) {%k1}
	vmovdqa64	%zmm10, %zmm8
.LBB4_85:
	movq	4544(%rsp), %rax
	leal	(%rax,%rcx,8), %ebx
	movq	6912(%rsp), %rax
	leal	(%rax,%rcx,8), %eax
	movq	7104(%rsp), %rdx
	leal	(%rdx,%rcx,8), %edx
	movq	4992(%rsp), %rsi
	leal	(%rsi,%rcx,8), %esi
	movq	4736(%rsp), %rdi
	leal	(%rdi,%rcx,8), %edi
	movq	5056(%rsp), %r8
	leal	(%r8,%rcx,8), %r10d
	movq	4416(%rsp), %r8
	leal	(%r8,%rcx,8), %r11d
	movq	4672(%rsp), %r8
	leal	(%r8,%rcx,8), %r15d
	addl	%r14d, %ebx
	addl	%r14d, %eax
	addl	%r14d, %edx
	addl	%r14d, %esi
	addl	%r14d, %edi
	addl	%r14d, %r10d
	addl	%r14d, %r11d
	addl	%r14d, %r15d
	movl	%eax, 4800(%rsp)
	cltq
	movl	%edx, 4928(%rsp)
	movslq	%edx, %rcx
	movl	%esi, 5056(%rsp)
	movslq	%esi, %rdx
	movl	%edi, 4992(%rsp)
	movslq	%edi, %rsi
	cmpl	$2147483642, %eax
	setge	%dil
	cmpl	$2147483642, %ecx
	setge	%r8b
	orb	%dil, %r8b
	cmpl	$2147483642, %edx
	setge	%r9b
	cmpl	$2147483642, %esi
	setge	%dil
	orb	%r9b, %dil
	orb	%r8b, %dil
	movl	%r10d, 5376(%rsp)
	movslq	%r10d, %r8
	cmpl	$2147483642, %r8d
	setge	%r9b
	movl	%r11d, 5312(%rsp)
	movslq	%r11d, %r10
	cmpl	$2147483642, %r10d
	setge	%r11b
	orb	%r9b, %r11b
	movl	%r15d, 5248(%rsp)
	movslq	%r15d, %r9
	cmpl	$2147483642, %r9d
	setge	%r15b
	orb	%r11b, %r15b
	movl	%ebx, 4864(%rsp)
	movslq	%ebx, %r11
	movq	4032(%rsp), %r14
	leaq	(%r14,%r11,4), %r12
	leaq	(%r14,%rax,4), %r11
	leaq	(%r14,%rcx,4), %r13
	leaq	(%r14,%rdx,4), %rcx
	leaq	(%r14,%rsi,4), %rdx
	leaq	(%r14,%r8,4), %rbx
	orb	%dil, %r15b
	leaq	(%r14,%r10,4), %rsi
	leaq	(%r14,%r9,4), %r14
	movb	%r15b, 4544(%rsp)
	testb	$1, %r15b
	movq	%r11, 6912(%rsp)
	movq	%rcx, 7104(%rsp)
	movq	%rdx, 4416(%rsp)
	vmovdqa64	%zmm13, %zmm9
	vmovdqa64	%zmm12, %zmm10
	movq	%rsi, 7616(%rsp)
	jne	.LBB4_86
	vextracti32x4	$3, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, (%r14) {%k1}
	vextracti32x4	$2, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%rsi)
	vmovups	%ymm0, (%rsi) {%k1}
	vextracti128	$1, %ymm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%rbx)
	vmovups	%ymm0, (%rbx) {%k1}
	vpmovzxdq	%xmm6, %ymm0
	prefetcht0	256(%rdx)
	vmovups	%ymm0, (%rdx) {%k1}
	vmovdqa64	9408(%rsp), %zmm6
	vextracti32x4	$3, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%rcx)
	vmovups	%ymm0, (%rcx) {%k1}
	vextracti32x4	$2, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r13)
	vmovups	%ymm0, (%r13) {%k1}
	vextracti128	$1, %ymm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	256(%r11)
	vmovups	%ymm0, (%r11) {%k1}
	vpmovzxdq	%xmm6, %ymm0
	prefetcht0	256(%r12)
	vmovups	%ymm0, (%r12) {%k1}
	movq	3968(%rsp), %r11
	movq	%rbx, %r15
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	%zmm11, %zmm12
	vmovdqa64	3328(%rsp), %zmm13
.LBB4_88:
	testb	$1, 4544(%rsp)
	movq	4288(%rsp), %rcx
	movq	4224(%rsp), %rdx
	movq	4160(%rsp), %rsi
	movq	4352(%rsp), %rdi
	movq	3000(%rsp), %r8
	movq	4096(%rsp), %r9
	movq	%r12, 4736(%rsp)
	movq	%r13, 4672(%rsp)
	vmovdqa64	3264(%rsp), %zmm11
	vmovdqa64	3584(%rsp), %zmm15
	jne	.LBB4_89
	vextracti32x4	$3, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 4(%r14) {%k1}
	vextracti32x4	$2, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	7616(%rsp), %rbx
	prefetcht0	260(%rbx)
	vmovups	%ymm0, 4(%rbx) {%k1}
	vextracti128	$1, %ymm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r15)
	vmovups	%ymm0, 4(%r15) {%k1}
	vpmovzxdq	%xmm7, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	260(%rax)
	vmovups	%ymm0, 4(%rax) {%k1}
	vmovdqa64	9472(%rsp), %zmm7
	vextracti32x4	$3, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	7104(%rsp), %rax
	prefetcht0	260(%rax)
	vmovups	%ymm0, 4(%rax) {%k1}
	vextracti32x4	$2, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	260(%r13)
	vmovups	%ymm0, 4(%r13) {%k1}
	vextracti128	$1, %ymm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	6912(%rsp), %rax
	prefetcht0	260(%rax)
	vmovups	%ymm0, 4(%rax) {%k1}
	vpmovzxdq	%xmm7, %ymm0
	prefetcht0	260(%r12)
	vmovups	%ymm0, 4(%r12) {%k1}
.LBB4_91:
	testb	$1, 4480(%rsp)
	vmovdqa64	3776(%rsp), %zmm7
	jne	.LBB4_92
	vextracti32x4	$3, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	288(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 32(%r10) {%k1}
	vextracti32x4	$2, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r11)
	vmovups	%ymm0, 32(%r11) {%k1}
	vextracti128	$1, %ymm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r9)
	vmovups	%ymm0, 32(%r9) {%k1}
	vpmovzxdq	%xmm4, %ymm0
	prefetcht0	288(%r8)
	vmovups	%ymm0, 32(%r8) {%k1}
	vmovdqa64	7680(%rsp), %zmm4
	vextracti32x4	$3, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%rdi)
	vmovups	%ymm0, 32(%rdi) {%k1}
	vextracti32x4	$2, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%rsi)
	vmovups	%ymm0, 32(%rsi) {%k1}
	vextracti128	$1, %ymm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%rdx)
	vmovups	%ymm0, 32(%rdx) {%k1}
	vpmovzxdq	%xmm4, %ymm0
	prefetcht0	288(%rcx)
	vmovups	%ymm0, 32(%rcx) {%k1}
.LBB4_94:
	movq	6912(%rsp), %r12
	movq	7104(%rsp), %r13
	testb	$1, 4480(%rsp)
	vmovdqa64	3840(%rsp), %zmm4
	jne	.LBB4_95
	vextracti32x4	$3, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	292(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 36(%r10) {%k1}
	vextracti32x4	$2, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r11)
	vmovups	%ymm0, 36(%r11) {%k1}
	vextracti128	$1, %ymm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r9)
	vmovups	%ymm0, 36(%r9) {%k1}
	vpmovzxdq	%xmm5, %ymm0
	prefetcht0	292(%r8)
	vmovups	%ymm0, 36(%r8) {%k1}
	vmovdqa64	7744(%rsp), %zmm5
	vextracti32x4	$3, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%rdi)
	vmovups	%ymm0, 36(%rdi) {%k1}
	vextracti32x4	$2, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%rsi)
	vmovups	%ymm0, 36(%rsi) {%k1}
	vextracti128	$1, %ymm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%rdx)
	vmovups	%ymm0, 36(%rdx) {%k1}
	vpmovzxdq	%xmm5, %ymm0
	prefetcht0	292(%rcx)
	vmovups	%ymm0, 36(%rcx) {%k1}
.LBB4_97:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	vmovdqa64	%zmm2, %zmm5
	jne	.LBB4_98
	vextracti32x4	$3, %zmm31, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 32(%r14) {%k1}
	vextracti32x4	$2, %zmm31, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%rbx)
	vmovups	%ymm0, 32(%rbx) {%k1}
	vextracti32x4	$1, %ymm31, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r15)
	vmovups	%ymm0, 32(%r15) {%k1}
	vpmovzxdq	%xmm31, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	288(%rax)
	vmovups	%ymm0, 32(%rax) {%k1}
	vextracti32x4	$3, %zmm30, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r13)
	vmovups	%ymm0, 32(%r13) {%k1}
	vextracti32x4	$2, %zmm30, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	288(%rax)
	vmovups	%ymm0, 32(%rax) {%k1}
	vextracti32x4	$1, %ymm30, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	288(%r12)
	vmovups	%ymm0, 32(%r12) {%k1}
	vpmovzxdq	%xmm30, %ymm0
	prefetcht0	288(%r10)
	vmovups	%ymm0, 32(%r10) {%k1}
	vmovdqa64	%zmm1, %zmm2
.LBB4_100:
	testb	$1, 4544(%rsp)
	vmovdqa64	3904(%rsp), %zmm1
	jne	.LBB4_101
	vextracti32x4	$3, %zmm29, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 36(%r14) {%k1}
	vextracti32x4	$2, %zmm29, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%rbx)
	vmovups	%ymm0, 36(%rbx) {%k1}
	vextracti32x4	$1, %ymm29, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r15)
	vmovups	%ymm0, 36(%r15) {%k1}
	vpmovzxdq	%xmm29, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	292(%rax)
	vmovups	%ymm0, 36(%rax) {%k1}
	vextracti32x4	$3, %zmm28, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r13)
	vmovups	%ymm0, 36(%r13) {%k1}
	vextracti32x4	$2, %zmm28, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	292(%rax)
	vmovups	%ymm0, 36(%rax) {%k1}
	vextracti32x4	$1, %ymm28, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	292(%r12)
	vmovups	%ymm0, 36(%r12) {%k1}
	vpmovzxdq	%xmm28, %ymm0
	prefetcht0	292(%r10)
	vmovups	%ymm0, 36(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_104
.LBB4_105:
	vextracti32x4	$3, %zmm27, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	320(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 64(%r10) {%k1}
	vextracti32x4	$2, %zmm27, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r11)
	vmovups	%ymm0, 64(%r11) {%k1}
	vextracti32x4	$1, %ymm27, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r9)
	vmovups	%ymm0, 64(%r9) {%k1}
	vpmovzxdq	%xmm27, %ymm0
	prefetcht0	320(%r8)
	vmovups	%ymm0, 64(%r8) {%k1}
	vextracti32x4	$3, %zmm26, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%rdi)
	vmovups	%ymm0, 64(%rdi) {%k1}
	vextracti32x4	$2, %zmm26, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%rsi)
	vmovups	%ymm0, 64(%rsi) {%k1}
	vextracti32x4	$1, %ymm26, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%rdx)
	vmovups	%ymm0, 64(%rdx) {%k1}
	vpmovzxdq	%xmm26, %ymm0
	prefetcht0	320(%rcx)
	vmovups	%ymm0, 64(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_107
.LBB4_108:
	vextracti32x4	$3, %zmm25, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	324(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 68(%r10) {%k1}
	vextracti32x4	$2, %zmm25, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r11)
	vmovups	%ymm0, 68(%r11) {%k1}
	vextracti32x4	$1, %ymm25, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r9)
	vmovups	%ymm0, 68(%r9) {%k1}
	vpmovzxdq	%xmm25, %ymm0
	prefetcht0	324(%r8)
	vmovups	%ymm0, 68(%r8) {%k1}
	vextracti32x4	$3, %zmm24, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%rdi)
	vmovups	%ymm0, 68(%rdi) {%k1}
	vextracti32x4	$2, %zmm24, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%rsi)
	vmovups	%ymm0, 68(%rsi) {%k1}
	vextracti32x4	$1, %ymm24, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%rdx)
	vmovups	%ymm0, 68(%rdx) {%k1}
	vpmovzxdq	%xmm24, %ymm0
	prefetcht0	324(%rcx)
	vmovups	%ymm0, 68(%rcx) {%k1}
.LBB4_109:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_110
	vextracti32x4	$3, %zmm23, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 64(%r14) {%k1}
	vextracti32x4	$2, %zmm23, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%rbx)
	vmovups	%ymm0, 64(%rbx) {%k1}
	vextracti32x4	$1, %ymm23, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r15)
	vmovups	%ymm0, 64(%r15) {%k1}
	vpmovzxdq	%xmm23, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	320(%rax)
	vmovups	%ymm0, 64(%rax) {%k1}
	vextracti32x4	$3, %zmm22, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r13)
	vmovups	%ymm0, 64(%r13) {%k1}
	vextracti32x4	$2, %zmm22, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	320(%rax)
	vmovups	%ymm0, 64(%rax) {%k1}
	vextracti32x4	$1, %ymm22, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	320(%r12)
	vmovups	%ymm0, 64(%r12) {%k1}
	vpmovzxdq	%xmm22, %ymm0
	prefetcht0	320(%r10)
	vmovups	%ymm0, 64(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_113
.LBB4_114:
	vextracti32x4	$3, %zmm21, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 68(%r14) {%k1}
	vextracti32x4	$2, %zmm21, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%rbx)
	vmovups	%ymm0, 68(%rbx) {%k1}
	vextracti32x4	$1, %ymm21, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r15)
	vmovups	%ymm0, 68(%r15) {%k1}
	vpmovzxdq	%xmm21, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	324(%rax)
	vmovups	%ymm0, 68(%rax) {%k1}
	vextracti32x4	$3, %zmm20, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r13)
	vmovups	%ymm0, 68(%r13) {%k1}
	vextracti32x4	$2, %zmm20, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	324(%rax)
	vmovups	%ymm0, 68(%rax) {%k1}
	vextracti32x4	$1, %ymm20, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	324(%r12)
	vmovups	%ymm0, 68(%r12) {%k1}
	vpmovzxdq	%xmm20, %ymm0
	prefetcht0	324(%r10)
	vmovups	%ymm0, 68(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_116
.LBB4_117:
	vextracti32x4	$3, %zmm19, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	352(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 96(%r10) {%k1}
	vextracti32x4	$2, %zmm19, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r11)
	vmovups	%ymm0, 96(%r11) {%k1}
	vextracti32x4	$1, %ymm19, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r9)
	vmovups	%ymm0, 96(%r9) {%k1}
	vpmovzxdq	%xmm19, %ymm0
	prefetcht0	352(%r8)
	vmovups	%ymm0, 96(%r8) {%k1}
	vextracti32x4	$3, %zmm18, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%rdi)
	vmovups	%ymm0, 96(%rdi) {%k1}
	vextracti32x4	$2, %zmm18, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%rsi)
	vmovups	%ymm0, 96(%rsi) {%k1}
	vextracti32x4	$1, %ymm18, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%rdx)
	vmovups	%ymm0, 96(%rdx) {%k1}
	vpmovzxdq	%xmm18, %ymm0
	prefetcht0	352(%rcx)
	vmovups	%ymm0, 96(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_119
.LBB4_120:
	vextracti32x4	$3, %zmm17, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	356(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 100(%r10) {%k1}
	vextracti32x4	$2, %zmm17, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r11)
	vmovups	%ymm0, 100(%r11) {%k1}
	vextracti32x4	$1, %ymm17, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r9)
	vmovups	%ymm0, 100(%r9) {%k1}
	vpmovzxdq	%xmm17, %ymm0
	prefetcht0	356(%r8)
	vmovups	%ymm0, 100(%r8) {%k1}
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%rdi)
	vmovups	%ymm0, 100(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%rsi)
	vmovups	%ymm0, 100(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%rdx)
	vmovups	%ymm0, 100(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	356(%rcx)
	vmovups	%ymm0, 100(%rcx) {%k1}
.LBB4_121:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_122
	vmovdqa64	7808(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 96(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%rbx)
	vmovups	%ymm0, 96(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r15)
	vmovups	%ymm0, 96(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	352(%rax)
	vmovups	%ymm0, 96(%rax) {%k1}
	vmovdqa64	7872(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r13)
	vmovups	%ymm0, 96(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	352(%rax)
	vmovups	%ymm0, 96(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	352(%r12)
	vmovups	%ymm0, 96(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	352(%r10)
	vmovups	%ymm0, 96(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_125
.LBB4_126:
	vmovdqa64	7936(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 100(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%rbx)
	vmovups	%ymm0, 100(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r15)
	vmovups	%ymm0, 100(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	356(%rax)
	vmovups	%ymm0, 100(%rax) {%k1}
	vmovdqa64	8000(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r13)
	vmovups	%ymm0, 100(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	356(%rax)
	vmovups	%ymm0, 100(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	356(%r12)
	vmovups	%ymm0, 100(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	356(%r10)
	vmovups	%ymm0, 100(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_128
.LBB4_129:
	vmovdqa64	9536(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	384(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 128(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r11)
	vmovups	%ymm0, 128(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r9)
	vmovups	%ymm0, 128(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	384(%r8)
	vmovups	%ymm0, 128(%r8) {%k1}
	vmovdqa64	9600(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%rdi)
	vmovups	%ymm0, 128(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%rsi)
	vmovups	%ymm0, 128(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%rdx)
	vmovups	%ymm0, 128(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	384(%rcx)
	vmovups	%ymm0, 128(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_131
.LBB4_132:
	vmovdqa64	8064(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	388(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 132(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r11)
	vmovups	%ymm0, 132(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r9)
	vmovups	%ymm0, 132(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	388(%r8)
	vmovups	%ymm0, 132(%r8) {%k1}
	vmovdqa64	9664(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%rdi)
	vmovups	%ymm0, 132(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%rsi)
	vmovups	%ymm0, 132(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%rdx)
	vmovups	%ymm0, 132(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	388(%rcx)
	vmovups	%ymm0, 132(%rcx) {%k1}
.LBB4_133:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_134
	vmovdqa64	9728(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 128(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%rbx)
	vmovups	%ymm0, 128(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r15)
	vmovups	%ymm0, 128(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	384(%rax)
	vmovups	%ymm0, 128(%rax) {%k1}
	vmovdqa64	9792(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r13)
	vmovups	%ymm0, 128(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	384(%rax)
	vmovups	%ymm0, 128(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	384(%r12)
	vmovups	%ymm0, 128(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	384(%r10)
	vmovups	%ymm0, 128(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_137
.LBB4_138:
	vmovdqa64	8128(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 132(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%rbx)
	vmovups	%ymm0, 132(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r15)
	vmovups	%ymm0, 132(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	388(%rax)
	vmovups	%ymm0, 132(%rax) {%k1}
	vmovdqa64	9856(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r13)
	vmovups	%ymm0, 132(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	388(%rax)
	vmovups	%ymm0, 132(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	388(%r12)
	vmovups	%ymm0, 132(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	388(%r10)
	vmovups	%ymm0, 132(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_140
.LBB4_141:
	vmovdqa64	9920(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	416(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 160(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r11)
	vmovups	%ymm0, 160(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r9)
	vmovups	%ymm0, 160(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	416(%r8)
	vmovups	%ymm0, 160(%r8) {%k1}
	vmovdqa64	9984(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%rdi)
	vmovups	%ymm0, 160(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%rsi)
	vmovups	%ymm0, 160(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%rdx)
	vmovups	%ymm0, 160(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	416(%rcx)
	vmovups	%ymm0, 160(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_143
.LBB4_144:
	vmovdqa64	8192(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	420(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 164(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r11)
	vmovups	%ymm0, 164(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r9)
	vmovups	%ymm0, 164(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	420(%r8)
	vmovups	%ymm0, 164(%r8) {%k1}
	vmovdqa64	10048(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%rdi)
	vmovups	%ymm0, 164(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%rsi)
	vmovups	%ymm0, 164(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%rdx)
	vmovups	%ymm0, 164(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	420(%rcx)
	vmovups	%ymm0, 164(%rcx) {%k1}
.LBB4_145:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_146
	vmovdqa64	10112(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 160(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%rbx)
	vmovups	%ymm0, 160(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r15)
	vmovups	%ymm0, 160(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	416(%rax)
	vmovups	%ymm0, 160(%rax) {%k1}
	vmovdqa64	10176(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r13)
	vmovups	%ymm0, 160(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	416(%rax)
	vmovups	%ymm0, 160(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	416(%r12)
	vmovups	%ymm0, 160(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	416(%r10)
	vmovups	%ymm0, 160(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_149
.LBB4_150:
	vmovdqa64	8256(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 164(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%rbx)
	vmovups	%ymm0, 164(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r15)
	vmovups	%ymm0, 164(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	420(%rax)
	vmovups	%ymm0, 164(%rax) {%k1}
	vmovdqa64	10240(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r13)
	vmovups	%ymm0, 164(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	420(%rax)
	vmovups	%ymm0, 164(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	420(%r12)
	vmovups	%ymm0, 164(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	420(%r10)
	vmovups	%ymm0, 164(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_152
.LBB4_153:
	vmovdqa64	10304(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	448(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 192(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r11)
	vmovups	%ymm0, 192(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r9)
	vmovups	%ymm0, 192(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	448(%r8)
	vmovups	%ymm0, 192(%r8) {%k1}
	vmovdqa64	10368(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%rdi)
	vmovups	%ymm0, 192(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%rsi)
	vmovups	%ymm0, 192(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%rdx)
	vmovups	%ymm0, 192(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	448(%rcx)
	vmovups	%ymm0, 192(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_155
.LBB4_156:
	vmovdqa64	10432(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	452(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 196(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r11)
	vmovups	%ymm0, 196(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r9)
	vmovups	%ymm0, 196(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	452(%r8)
	vmovups	%ymm0, 196(%r8) {%k1}
	vmovdqa64	8320(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%rdi)
	vmovups	%ymm0, 196(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%rsi)
	vmovups	%ymm0, 196(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%rdx)
	vmovups	%ymm0, 196(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	452(%rcx)
	vmovups	%ymm0, 196(%rcx) {%k1}
.LBB4_157:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_158
	vmovdqa64	10496(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 192(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%rbx)
	vmovups	%ymm0, 192(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r15)
	vmovups	%ymm0, 192(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	448(%rax)
	vmovups	%ymm0, 192(%rax) {%k1}
	vmovdqa64	10560(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r13)
	vmovups	%ymm0, 192(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	448(%rax)
	vmovups	%ymm0, 192(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	448(%r12)
	vmovups	%ymm0, 192(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	448(%r10)
	vmovups	%ymm0, 192(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_161
.LBB4_162:
	vmovdqa64	10624(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 196(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%rbx)
	vmovups	%ymm0, 196(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r15)
	vmovups	%ymm0, 196(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	452(%rax)
	vmovups	%ymm0, 196(%rax) {%k1}
	vmovdqa64	8384(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r13)
	vmovups	%ymm0, 196(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	452(%rax)
	vmovups	%ymm0, 196(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	452(%r12)
	vmovups	%ymm0, 196(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	452(%r10)
	vmovups	%ymm0, 196(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_164
.LBB4_165:
	vmovdqa64	10688(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	480(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 224(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r11)
	vmovups	%ymm0, 224(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r9)
	vmovups	%ymm0, 224(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	480(%r8)
	vmovups	%ymm0, 224(%r8) {%k1}
	vmovdqa64	10752(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%rdi)
	vmovups	%ymm0, 224(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%rsi)
	vmovups	%ymm0, 224(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%rdx)
	vmovups	%ymm0, 224(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	480(%rcx)
	vmovups	%ymm0, 224(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_167
.LBB4_168:
	vmovdqa64	10816(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	484(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 228(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r11)
	vmovups	%ymm0, 228(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r9)
	vmovups	%ymm0, 228(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	484(%r8)
	vmovups	%ymm0, 228(%r8) {%k1}
	vmovdqa64	8448(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%rdi)
	vmovups	%ymm0, 228(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%rsi)
	vmovups	%ymm0, 228(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%rdx)
	vmovups	%ymm0, 228(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	484(%rcx)
	vmovups	%ymm0, 228(%rcx) {%k1}
.LBB4_169:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_170
	vmovdqa64	10880(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 224(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%rbx)
	vmovups	%ymm0, 224(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r15)
	vmovups	%ymm0, 224(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	480(%rax)
	vmovups	%ymm0, 224(%rax) {%k1}
	vmovdqa64	10944(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r13)
	vmovups	%ymm0, 224(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	480(%rax)
	vmovups	%ymm0, 224(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	480(%r12)
	vmovups	%ymm0, 224(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	480(%r10)
	vmovups	%ymm0, 224(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_173
.LBB4_174:
	vmovdqa64	8512(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 228(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%rbx)
	vmovups	%ymm0, 228(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r15)
	vmovups	%ymm0, 228(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	484(%rax)
	vmovups	%ymm0, 228(%rax) {%k1}
	vmovdqa64	8576(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r13)
	vmovups	%ymm0, 228(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	484(%rax)
	vmovups	%ymm0, 228(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	484(%r12)
	vmovups	%ymm0, 228(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	484(%r10)
	vmovups	%ymm0, 228(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_176
.LBB4_177:
	vmovdqa64	11008(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	512(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 256(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r11)
	vmovups	%ymm0, 256(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r9)
	vmovups	%ymm0, 256(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	512(%r8)
	vmovups	%ymm0, 256(%r8) {%k1}
	vmovdqa64	11072(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%rdi)
	vmovups	%ymm0, 256(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%rsi)
	vmovups	%ymm0, 256(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%rdx)
	vmovups	%ymm0, 256(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	512(%rcx)
	vmovups	%ymm0, 256(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_179
.LBB4_180:
	vmovdqa64	11136(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	516(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 260(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r11)
	vmovups	%ymm0, 260(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r9)
	vmovups	%ymm0, 260(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	516(%r8)
	vmovups	%ymm0, 260(%r8) {%k1}
	vmovdqa64	8640(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%rdi)
	vmovups	%ymm0, 260(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%rsi)
	vmovups	%ymm0, 260(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%rdx)
	vmovups	%ymm0, 260(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	516(%rcx)
	vmovups	%ymm0, 260(%rcx) {%k1}
.LBB4_181:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_182
	vmovdqa64	11200(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 256(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%rbx)
	vmovups	%ymm0, 256(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r15)
	vmovups	%ymm0, 256(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	512(%rax)
	vmovups	%ymm0, 256(%rax) {%k1}
	vmovdqa64	11264(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r13)
	vmovups	%ymm0, 256(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	512(%rax)
	vmovups	%ymm0, 256(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	512(%r12)
	vmovups	%ymm0, 256(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	512(%r10)
	vmovups	%ymm0, 256(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_185
.LBB4_186:
	vmovdqa64	11328(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 260(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%rbx)
	vmovups	%ymm0, 260(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r15)
	vmovups	%ymm0, 260(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	516(%rax)
	vmovups	%ymm0, 260(%rax) {%k1}
	vmovdqa64	8704(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r13)
	vmovups	%ymm0, 260(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	516(%rax)
	vmovups	%ymm0, 260(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	516(%r12)
	vmovups	%ymm0, 260(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	516(%r10)
	vmovups	%ymm0, 260(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_188
.LBB4_189:
	vmovdqa64	11392(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	544(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 288(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r11)
	vmovups	%ymm0, 288(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r9)
	vmovups	%ymm0, 288(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	544(%r8)
	vmovups	%ymm0, 288(%r8) {%k1}
	vmovdqa64	11456(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%rdi)
	vmovups	%ymm0, 288(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%rsi)
	vmovups	%ymm0, 288(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%rdx)
	vmovups	%ymm0, 288(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	544(%rcx)
	vmovups	%ymm0, 288(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_191
.LBB4_192:
	vmovdqa64	11520(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	548(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 292(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r11)
	vmovups	%ymm0, 292(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r9)
	vmovups	%ymm0, 292(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	548(%r8)
	vmovups	%ymm0, 292(%r8) {%k1}
	vmovdqa64	8768(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%rdi)
	vmovups	%ymm0, 292(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%rsi)
	vmovups	%ymm0, 292(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%rdx)
	vmovups	%ymm0, 292(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	548(%rcx)
	vmovups	%ymm0, 292(%rcx) {%k1}
.LBB4_193:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_194
	vmovdqa64	11584(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 288(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%rbx)
	vmovups	%ymm0, 288(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r15)
	vmovups	%ymm0, 288(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	544(%rax)
	vmovups	%ymm0, 288(%rax) {%k1}
	vmovdqa64	11648(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r13)
	vmovups	%ymm0, 288(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	544(%rax)
	vmovups	%ymm0, 288(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	544(%r12)
	vmovups	%ymm0, 288(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	544(%r10)
	vmovups	%ymm0, 288(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_197
.LBB4_198:
	vmovdqa64	11712(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 292(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%rbx)
	vmovups	%ymm0, 292(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r15)
	vmovups	%ymm0, 292(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	548(%rax)
	vmovups	%ymm0, 292(%rax) {%k1}
	vmovdqa64	8832(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r13)
	vmovups	%ymm0, 292(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	548(%rax)
	vmovups	%ymm0, 292(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	548(%r12)
	vmovups	%ymm0, 292(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	548(%r10)
	vmovups	%ymm0, 292(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_200
.LBB4_201:
	vmovdqa64	11776(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	576(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 320(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r11)
	vmovups	%ymm0, 320(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r9)
	vmovups	%ymm0, 320(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	576(%r8)
	vmovups	%ymm0, 320(%r8) {%k1}
	vmovdqa64	11840(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%rdi)
	vmovups	%ymm0, 320(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%rsi)
	vmovups	%ymm0, 320(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%rdx)
	vmovups	%ymm0, 320(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	576(%rcx)
	vmovups	%ymm0, 320(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_203
.LBB4_204:
	vmovdqa64	11904(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	580(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 324(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r11)
	vmovups	%ymm0, 324(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r9)
	vmovups	%ymm0, 324(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	580(%r8)
	vmovups	%ymm0, 324(%r8) {%k1}
	vmovdqa64	8896(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%rdi)
	vmovups	%ymm0, 324(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%rsi)
	vmovups	%ymm0, 324(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%rdx)
	vmovups	%ymm0, 324(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	580(%rcx)
	vmovups	%ymm0, 324(%rcx) {%k1}
.LBB4_205:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_206
	vmovdqa64	11968(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 320(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%rbx)
	vmovups	%ymm0, 320(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r15)
	vmovups	%ymm0, 320(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	576(%rax)
	vmovups	%ymm0, 320(%rax) {%k1}
	vmovdqa64	12032(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r13)
	vmovups	%ymm0, 320(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	576(%rax)
	vmovups	%ymm0, 320(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	576(%r12)
	vmovups	%ymm0, 320(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	576(%r10)
	vmovups	%ymm0, 320(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_209
.LBB4_210:
	vmovdqa64	12096(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 324(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%rbx)
	vmovups	%ymm0, 324(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r15)
	vmovups	%ymm0, 324(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	580(%rax)
	vmovups	%ymm0, 324(%rax) {%k1}
	vmovdqa64	12160(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r13)
	vmovups	%ymm0, 324(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	580(%rax)
	vmovups	%ymm0, 324(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	580(%r12)
	vmovups	%ymm0, 324(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	580(%r10)
	vmovups	%ymm0, 324(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_212
.LBB4_213:
	vmovdqa64	12224(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	608(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 352(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r11)
	vmovups	%ymm0, 352(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r9)
	vmovups	%ymm0, 352(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	608(%r8)
	vmovups	%ymm0, 352(%r8) {%k1}
	vmovdqa64	8960(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%rdi)
	vmovups	%ymm0, 352(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%rsi)
	vmovups	%ymm0, 352(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%rdx)
	vmovups	%ymm0, 352(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	608(%rcx)
	vmovups	%ymm0, 352(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_215
.LBB4_216:
	vmovdqa64	12288(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	612(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 356(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r11)
	vmovups	%ymm0, 356(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r9)
	vmovups	%ymm0, 356(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	612(%r8)
	vmovups	%ymm0, 356(%r8) {%k1}
	vmovdqa64	12352(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%rdi)
	vmovups	%ymm0, 356(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%rsi)
	vmovups	%ymm0, 356(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%rdx)
	vmovups	%ymm0, 356(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	612(%rcx)
	vmovups	%ymm0, 356(%rcx) {%k1}
.LBB4_217:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_218
	vmovdqa64	12416(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 352(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%rbx)
	vmovups	%ymm0, 352(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r15)
	vmovups	%ymm0, 352(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	608(%rax)
	vmovups	%ymm0, 352(%rax) {%k1}
	vmovdqa64	9024(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r13)
	vmovups	%ymm0, 352(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	608(%rax)
	vmovups	%ymm0, 352(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	608(%r12)
	vmovups	%ymm0, 352(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	608(%r10)
	vmovups	%ymm0, 352(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_221
.LBB4_222:
	vmovdqa64	12480(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 356(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%rbx)
	vmovups	%ymm0, 356(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r15)
	vmovups	%ymm0, 356(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	612(%rax)
	vmovups	%ymm0, 356(%rax) {%k1}
	vmovdqa64	9088(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r13)
	vmovups	%ymm0, 356(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	612(%rax)
	vmovups	%ymm0, 356(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	612(%r12)
	vmovups	%ymm0, 356(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	612(%r10)
	vmovups	%ymm0, 356(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_224
.LBB4_225:
	vmovdqa64	12544(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	640(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 384(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r11)
	vmovups	%ymm0, 384(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r9)
	vmovups	%ymm0, 384(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	640(%r8)
	vmovups	%ymm0, 384(%r8) {%k1}
	vmovdqa64	9152(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%rdi)
	vmovups	%ymm0, 384(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%rsi)
	vmovups	%ymm0, 384(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%rdx)
	vmovups	%ymm0, 384(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	640(%rcx)
	vmovups	%ymm0, 384(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_227
.LBB4_228:
	vmovdqa64	12608(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	644(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 388(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r11)
	vmovups	%ymm0, 388(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r9)
	vmovups	%ymm0, 388(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	644(%r8)
	vmovups	%ymm0, 388(%r8) {%k1}
	vmovdqa64	12672(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%rdi)
	vmovups	%ymm0, 388(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%rsi)
	vmovups	%ymm0, 388(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%rdx)
	vmovups	%ymm0, 388(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	644(%rcx)
	vmovups	%ymm0, 388(%rcx) {%k1}
.LBB4_229:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_230
	vmovdqa64	12736(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 384(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%rbx)
	vmovups	%ymm0, 384(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r15)
	vmovups	%ymm0, 384(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	640(%rax)
	vmovups	%ymm0, 384(%rax) {%k1}
	vmovdqa64	9216(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r13)
	vmovups	%ymm0, 384(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	640(%rax)
	vmovups	%ymm0, 384(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	640(%r12)
	vmovups	%ymm0, 384(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	640(%r10)
	vmovups	%ymm0, 384(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_233
.LBB4_234:
	vmovdqa64	12800(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 388(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%rbx)
	vmovups	%ymm0, 388(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r15)
	vmovups	%ymm0, 388(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	644(%rax)
	vmovups	%ymm0, 388(%rax) {%k1}
	vmovdqa64	12864(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r13)
	vmovups	%ymm0, 388(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	644(%rax)
	vmovups	%ymm0, 388(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	644(%r12)
	vmovups	%ymm0, 388(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	644(%r10)
	vmovups	%ymm0, 388(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_236
.LBB4_237:
	vmovdqa64	12928(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	672(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 416(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r11)
	vmovups	%ymm0, 416(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r9)
	vmovups	%ymm0, 416(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	672(%r8)
	vmovups	%ymm0, 416(%r8) {%k1}
	vmovdqa64	9280(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%rdi)
	vmovups	%ymm0, 416(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%rsi)
	vmovups	%ymm0, 416(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%rdx)
	vmovups	%ymm0, 416(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	672(%rcx)
	vmovups	%ymm0, 416(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_239
.LBB4_240:
	vmovdqa64	12992(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	676(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 420(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r11)
	vmovups	%ymm0, 420(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r9)
	vmovups	%ymm0, 420(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	676(%r8)
	vmovups	%ymm0, 420(%r8) {%k1}
	vmovdqa64	13056(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%rdi)
	vmovups	%ymm0, 420(%rdi) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%rsi)
	vmovups	%ymm0, 420(%rsi) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%rdx)
	vmovups	%ymm0, 420(%rdx) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	676(%rcx)
	vmovups	%ymm0, 420(%rcx) {%k1}
.LBB4_241:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_242
	vmovdqa64	13120(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 416(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%rbx)
	vmovups	%ymm0, 416(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r15)
	vmovups	%ymm0, 416(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	672(%rax)
	vmovups	%ymm0, 416(%rax) {%k1}
	vmovdqa64	9344(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r13)
	vmovups	%ymm0, 416(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	672(%rax)
	vmovups	%ymm0, 416(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	672(%r12)
	vmovups	%ymm0, 416(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	672(%r10)
	vmovups	%ymm0, 416(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_245
.LBB4_246:
	vmovdqa64	13184(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 420(%r14) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%rbx)
	vmovups	%ymm0, 420(%rbx) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r15)
	vmovups	%ymm0, 420(%r15) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	676(%rax)
	vmovups	%ymm0, 420(%rax) {%k1}
	vmovdqa64	13248(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r13)
	vmovups	%ymm0, 420(%r13) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	676(%rax)
	vmovups	%ymm0, 420(%rax) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	676(%r12)
	vmovups	%ymm0, 420(%r12) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	676(%r10)
	vmovups	%ymm0, 420(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_248
.LBB4_249:
	vmovdqa64	13312(%rsp), %zmm16
	vextracti32x4	$3, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	704(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 448(%r10) {%k1}
	vextracti32x4	$2, %zmm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r11)
	vmovups	%ymm0, 448(%r11) {%k1}
	vextracti32x4	$1, %ymm16, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r9)
	vmovups	%ymm0, 448(%r9) {%k1}
	vpmovzxdq	%xmm16, %ymm0
	prefetcht0	704(%r8)
	vmovups	%ymm0, 448(%r8) {%k1}
	vextracti32x4	$3, %zmm1, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%rdi)
	vmovups	%ymm0, 448(%rdi) {%k1}
	vextracti32x4	$2, %zmm1, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%rsi)
	vmovups	%ymm0, 448(%rsi) {%k1}
	vextracti128	$1, %ymm1, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%rdx)
	vmovups	%ymm0, 448(%rdx) {%k1}
	vpmovzxdq	%xmm1, %ymm0
	prefetcht0	704(%rcx)
	vmovups	%ymm0, 448(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_251
.LBB4_252:
	vextracti32x4	$3, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	708(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 452(%r10) {%k1}
	vextracti32x4	$2, %zmm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r11)
	vmovups	%ymm0, 452(%r11) {%k1}
	vextracti128	$1, %ymm5, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r9)
	vmovups	%ymm0, 452(%r9) {%k1}
	vpmovzxdq	%xmm5, %ymm0
	prefetcht0	708(%r8)
	vmovups	%ymm0, 452(%r8) {%k1}
	vextracti32x4	$3, %zmm2, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%rdi)
	vmovups	%ymm0, 452(%rdi) {%k1}
	vextracti32x4	$2, %zmm2, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%rsi)
	vmovups	%ymm0, 452(%rsi) {%k1}
	vextracti128	$1, %ymm2, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%rdx)
	vmovups	%ymm0, 452(%rdx) {%k1}
	vpmovzxdq	%xmm2, %ymm0
	prefetcht0	708(%rcx)
	vmovups	%ymm0, 452(%rcx) {%k1}
.LBB4_253:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %r10
	jne	.LBB4_254
	vextracti32x4	$3, %zmm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 448(%r14) {%k1}
	vextracti32x4	$2, %zmm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%rbx)
	vmovups	%ymm0, 448(%rbx) {%k1}
	vextracti128	$1, %ymm3, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r15)
	vmovups	%ymm0, 448(%r15) {%k1}
	vpmovzxdq	%xmm3, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	704(%rax)
	vmovups	%ymm0, 448(%rax) {%k1}
	vextracti32x4	$3, %zmm14, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r13)
	vmovups	%ymm0, 448(%r13) {%k1}
	vextracti32x4	$2, %zmm14, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	704(%rax)
	vmovups	%ymm0, 448(%rax) {%k1}
	vextracti128	$1, %ymm14, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	704(%r12)
	vmovups	%ymm0, 448(%r12) {%k1}
	vpmovzxdq	%xmm14, %ymm0
	prefetcht0	704(%r10)
	vmovups	%ymm0, 448(%r10) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_257
.LBB4_258:
	vextracti32x4	$3, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 452(%r14) {%k1}
	vextracti32x4	$2, %zmm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%rbx)
	vmovups	%ymm0, 452(%rbx) {%k1}
	vextracti128	$1, %ymm7, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r15)
	vmovups	%ymm0, 452(%r15) {%k1}
	vpmovzxdq	%xmm7, %ymm0
	movq	4416(%rsp), %rax
	prefetcht0	708(%rax)
	vmovups	%ymm0, 452(%rax) {%k1}
	vextracti32x4	$3, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r13)
	vmovups	%ymm0, 452(%r13) {%k1}
	vextracti32x4	$2, %zmm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4672(%rsp), %rax
	prefetcht0	708(%rax)
	vmovups	%ymm0, 452(%rax) {%k1}
	vextracti128	$1, %ymm4, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	708(%r12)
	vmovups	%ymm0, 452(%r12) {%k1}
	vpmovzxdq	%xmm4, %ymm0
	prefetcht0	708(%r10)
	vmovups	%ymm0, 452(%r10) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_260
.LBB4_261:
	vextracti32x4	$3, %zmm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	736(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 480(%r10) {%k1}
	vextracti32x4	$2, %zmm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r11)
	vmovups	%ymm0, 480(%r11) {%k1}
	vextracti128	$1, %ymm8, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r9)
	vmovups	%ymm0, 480(%r9) {%k1}
	vpmovzxdq	%xmm8, %ymm0
	prefetcht0	736(%r8)
	vmovups	%ymm0, 480(%r8) {%k1}
	vextracti32x4	$3, %zmm15, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%rdi)
	vmovups	%ymm0, 480(%rdi) {%k1}
	vextracti32x4	$2, %zmm15, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%rsi)
	vmovups	%ymm0, 480(%rsi) {%k1}
	vextracti128	$1, %ymm15, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%rdx)
	vmovups	%ymm0, 480(%rdx) {%k1}
	vpmovzxdq	%xmm15, %ymm0
	prefetcht0	736(%rcx)
	vmovups	%ymm0, 480(%rcx) {%k1}
	testb	$1, 4480(%rsp)
	jne	.LBB4_263
.LBB4_264:
	vextracti32x4	$3, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	movq	4608(%rsp), %r10
	prefetcht0	740(%r10)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 484(%r10) {%k1}
	vextracti32x4	$2, %zmm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r11)
	vmovups	%ymm0, 484(%r11) {%k1}
	vextracti128	$1, %ymm9, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r9)
	vmovups	%ymm0, 484(%r9) {%k1}
	vpmovzxdq	%xmm9, %ymm0
	prefetcht0	740(%r8)
	vmovups	%ymm0, 484(%r8) {%k1}
	vextracti32x4	$3, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%rdi)
	vmovups	%ymm0, 484(%rdi) {%k1}
	vextracti32x4	$2, %zmm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%rsi)
	vmovups	%ymm0, 484(%rsi) {%k1}
	vextracti128	$1, %ymm6, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%rdx)
	vmovups	%ymm0, 484(%rdx) {%k1}
	vpmovzxdq	%xmm6, %ymm0
	prefetcht0	740(%rcx)
	vmovups	%ymm0, 484(%rcx) {%k1}
.LBB4_265:
	testb	$1, 4544(%rsp)
	movq	4736(%rsp), %rcx
	movq	4672(%rsp), %rdx
	movq	4416(%rsp), %rsi
	jne	.LBB4_266
	vextracti32x4	$3, %zmm10, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 480(%r14) {%k1}
	vextracti32x4	$2, %zmm10, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%rbx)
	vmovups	%ymm0, 480(%rbx) {%k1}
	vextracti128	$1, %ymm10, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r15)
	vmovups	%ymm0, 480(%r15) {%k1}
	vpmovzxdq	%xmm10, %ymm0
	prefetcht0	736(%rsi)
	vmovups	%ymm0, 480(%rsi) {%k1}
	vextracti32x4	$3, %zmm13, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r13)
	vmovups	%ymm0, 480(%r13) {%k1}
	vextracti32x4	$2, %zmm13, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%rdx)
	vmovups	%ymm0, 480(%rdx) {%k1}
	vextracti128	$1, %ymm13, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	736(%r12)
	vmovups	%ymm0, 480(%r12) {%k1}
	vpmovzxdq	%xmm13, %ymm0
	prefetcht0	736(%rcx)
	vmovups	%ymm0, 480(%rcx) {%k1}
	testb	$1, 4544(%rsp)
	jne	.LBB4_269
.LBB4_270:
	vextracti32x4	$3, %zmm12, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r14)
	movb	$85, %al
	kmovd	%eax, %k1
	vmovups	%ymm0, 484(%r14) {%k1}
	vextracti32x4	$2, %zmm12, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%rbx)
	vmovups	%ymm0, 484(%rbx) {%k1}
	vextracti128	$1, %ymm12, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r15)
	vmovups	%ymm0, 484(%r15) {%k1}
	vpmovzxdq	%xmm12, %ymm0
	prefetcht0	740(%rsi)
	vmovups	%ymm0, 484(%rsi) {%k1}
	vextracti32x4	$3, %zmm11, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r13)
	vmovups	%ymm0, 484(%r13) {%k1}
	vextracti32x4	$2, %zmm11, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%rdx)
	vmovups	%ymm0, 484(%rdx) {%k1}
	vextracti128	$1, %ymm11, %xmm0
	vpmovzxdq	%xmm0, %ymm0
	prefetcht0	740(%r12)
	vmovups	%ymm0, 484(%r12) {%k1}
	vpmovzxdq	%xmm11, %ymm0
	prefetcht0	740(%rcx)
	vmovups	%ymm0, 484(%rcx) {%k1}
.LBB4_271:
	leaq	-40(%rbp), %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	vzeroupper
	retq
.LBB4_80:
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm15, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm8
	vinserti128	$1, %xmm8, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	movq	4032(%rsp), %rsi
	vmovaps	4864(%rsp), %zmm2
	vmovdqa64	%zmm11, 3008(%rsp)
	vmovdqa64	%zmm12, 3072(%rsp)
	vmovdqa64	%zmm13, 3136(%rsp)
	vmovdqa64	%zmm10, 3200(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	vmovdqa64	%zmm5, 7168(%rsp)
	vmovdqa64	%zmm4, 7232(%rsp)
	vmovdqa64	%zmm7, 7552(%rsp)
	vmovdqa64	%zmm6, 4800(%rsp)
	vmovdqa64	%zmm9, 4928(%rsp)
	movq	%r11, %rbx
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4608(%rsp), %rdi
	movzbl	4480(%rsp), %ecx
	movq	%rbx, %r11
	vmovdqa64	4928(%rsp), %zmm9
	vmovdqa64	4800(%rsp), %zmm6
	vmovdqa64	7552(%rsp), %zmm7
	vmovdqa64	7232(%rsp), %zmm4
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm15
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3200(%rsp), %zmm10
	vmovdqa64	3136(%rsp), %zmm13
	vmovdqa64	3072(%rsp), %zmm12
	vmovdqa64	3008(%rsp), %zmm11
	movq	3000(%rsp), %rdx
	movq	4096(%rsp), %rsi
	jmp	.LBB4_82
.LBB4_83:
	movq	4032(%rsp), %rax
	leaq	4(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	7616(%rsp), %zmm2
	vmovdqa64	%zmm9, %zmm3
	vmovdqa64	%zmm11, 3008(%rsp)
	vmovdqa64	%zmm12, 3072(%rsp)
	vmovdqa64	%zmm13, 3136(%rsp)
	vmovdqa64	%zmm10, 3200(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	vmovdqa64	%zmm5, 7168(%rsp)
	vmovdqa64	%zmm4, 7232(%rsp)
	vmovdqa64	%zmm7, 7552(%rsp)
	vmovdqa64	%zmm6, 4800(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	vmovdqa64	4800(%rsp), %zmm6
	vmovdqa64	7552(%rsp), %zmm7
	vmovdqa64	7232(%rsp), %zmm4
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	movq	6832(%rsp), %rcx
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3136(%rsp), %zmm13
	vmovdqa64	3072(%rsp), %zmm12
	vmovdqa64	3008(%rsp), %zmm11
	jmp	.LBB4_85
.LBB4_86:
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	movq	4032(%rsp), %rsi
	vmovaps	9408(%rsp), %zmm2
	vmovdqa64	%zmm6, %zmm3
	vmovdqa64	%zmm11, 3008(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	vmovdqa64	%zmm5, 7168(%rsp)
	vmovdqa64	%zmm4, 7232(%rsp)
	vmovdqa64	%zmm7, 7552(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	vmovdqa64	7552(%rsp), %zmm7
	vmovdqa64	7232(%rsp), %zmm4
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	movq	3968(%rsp), %r11
	movq	%rbx, %r15
	jmp	.LBB4_88
.LBB4_89:
	movq	4032(%rsp), %rax
	leaq	4(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9472(%rsp), %zmm2
	vmovdqa64	%zmm7, %zmm3
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	vmovdqa64	%zmm5, 7168(%rsp)
	vmovdqa64	%zmm4, 7232(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	7232(%rsp), %zmm4
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	movq	7616(%rsp), %rbx
	jmp	.LBB4_91
.LBB4_92:
	movq	4032(%rsp), %rax
	leaq	32(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	7680(%rsp), %zmm2
	vmovdqa64	%zmm4, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	vmovdqa64	%zmm5, 7168(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	7168(%rsp), %zmm5
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_94
.LBB4_95:
	movq	4032(%rsp), %rax
	leaq	36(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm2, 3648(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	7744(%rsp), %zmm2
	vmovdqa64	%zmm5, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	vmovdqa64	%zmm30, 7040(%rsp)
	vmovdqa64	%zmm31, 6976(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6976(%rsp), %zmm31
	vmovdqa64	7040(%rsp), %zmm30
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm2
	vmovdqa64	3712(%rsp), %zmm1
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_97
.LBB4_98:
	movq	4032(%rsp), %rax
	leaq	32(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm1, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm30, %zmm2
	vmovdqa64	%zmm31, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	vmovdqa64	%zmm28, 6592(%rsp)
	vmovdqa64	%zmm29, 6848(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6848(%rsp), %zmm29
	vmovdqa64	6592(%rsp), %zmm28
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_100
.LBB4_101:
	movq	4032(%rsp), %rax
	leaq	36(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm28, %zmm2
	vmovdqa64	%zmm29, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	vmovdqa64	%zmm26, 6720(%rsp)
	vmovdqa64	%zmm27, 6656(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6656(%rsp), %zmm27
	vmovdqa64	6720(%rsp), %zmm26
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_105
.LBB4_104:
	movq	4032(%rsp), %rax
	leaq	64(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm26, %zmm2
	vmovdqa64	%zmm27, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	vmovdqa64	%zmm24, 6528(%rsp)
	vmovdqa64	%zmm25, 6400(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6400(%rsp), %zmm25
	vmovdqa64	6528(%rsp), %zmm24
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_108
.LBB4_107:
	movq	4032(%rsp), %rax
	leaq	68(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm24, %zmm2
	vmovdqa64	%zmm25, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	vmovdqa64	%zmm22, 6208(%rsp)
	vmovdqa64	%zmm23, 6464(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6464(%rsp), %zmm23
	vmovdqa64	6208(%rsp), %zmm22
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_109
.LBB4_110:
	movq	4032(%rsp), %rax
	leaq	64(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm22, %zmm2
	vmovdqa64	%zmm23, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	vmovdqa64	%zmm20, 6336(%rsp)
	vmovdqa64	%zmm21, 6272(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6272(%rsp), %zmm21
	vmovdqa64	6336(%rsp), %zmm20
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_114
.LBB4_113:
	movq	4032(%rsp), %rax
	leaq	68(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm20, %zmm2
	vmovdqa64	%zmm21, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	vmovdqa64	%zmm18, 6080(%rsp)
	vmovdqa64	%zmm19, 5952(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	5952(%rsp), %zmm19
	vmovdqa64	6080(%rsp), %zmm18
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_117
.LBB4_116:
	movq	4032(%rsp), %rax
	leaq	96(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm18, %zmm2
	vmovdqa64	%zmm19, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	vmovdqa64	%zmm16, 5888(%rsp)
	vmovdqa64	%zmm17, 6016(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	6016(%rsp), %zmm17
	vmovdqa64	5888(%rsp), %zmm16
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_120
.LBB4_119:
	movq	4032(%rsp), %rax
	leaq	100(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm16, %zmm2
	vmovdqa64	%zmm17, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_121
.LBB4_122:
	movq	4032(%rsp), %rax
	leaq	96(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	7872(%rsp), %zmm2
	vmovaps	7808(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_126
.LBB4_125:
	movq	4032(%rsp), %rax
	leaq	100(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8000(%rsp), %zmm2
	vmovaps	7936(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_129
.LBB4_128:
	movq	4032(%rsp), %rax
	leaq	128(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9600(%rsp), %zmm2
	vmovaps	9536(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_132
.LBB4_131:
	movq	4032(%rsp), %rax
	leaq	132(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9664(%rsp), %zmm2
	vmovaps	8064(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_133
.LBB4_134:
	movq	4032(%rsp), %rax
	leaq	128(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9792(%rsp), %zmm2
	vmovaps	9728(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_138
.LBB4_137:
	movq	4032(%rsp), %rax
	leaq	132(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9856(%rsp), %zmm2
	vmovaps	8128(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_141
.LBB4_140:
	movq	4032(%rsp), %rax
	leaq	160(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9984(%rsp), %zmm2
	vmovaps	9920(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_144
.LBB4_143:
	movq	4032(%rsp), %rax
	leaq	164(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10048(%rsp), %zmm2
	vmovaps	8192(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_145
.LBB4_146:
	movq	4032(%rsp), %rax
	leaq	160(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10176(%rsp), %zmm2
	vmovaps	10112(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_150
.LBB4_149:
	movq	4032(%rsp), %rax
	leaq	164(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10240(%rsp), %zmm2
	vmovaps	8256(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_153
.LBB4_152:
	movq	4032(%rsp), %rax
	leaq	192(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10368(%rsp), %zmm2
	vmovaps	10304(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_156
.LBB4_155:
	movq	4032(%rsp), %rax
	leaq	196(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8320(%rsp), %zmm2
	vmovaps	10432(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_157
.LBB4_158:
	movq	4032(%rsp), %rax
	leaq	192(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10560(%rsp), %zmm2
	vmovaps	10496(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_162
.LBB4_161:
	movq	4032(%rsp), %rax
	leaq	196(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8384(%rsp), %zmm2
	vmovaps	10624(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_165
.LBB4_164:
	movq	4032(%rsp), %rax
	leaq	224(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10752(%rsp), %zmm2
	vmovaps	10688(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_168
.LBB4_167:
	movq	4032(%rsp), %rax
	leaq	228(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8448(%rsp), %zmm2
	vmovaps	10816(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_169
.LBB4_170:
	movq	4032(%rsp), %rax
	leaq	224(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	10944(%rsp), %zmm2
	vmovaps	10880(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_174
.LBB4_173:
	movq	4032(%rsp), %rax
	leaq	228(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8576(%rsp), %zmm2
	vmovaps	8512(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_177
.LBB4_176:
	movq	4032(%rsp), %rax
	leaq	256(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	11072(%rsp), %zmm2
	vmovaps	11008(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_180
.LBB4_179:
	movq	4032(%rsp), %rax
	leaq	260(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8640(%rsp), %zmm2
	vmovaps	11136(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_181
.LBB4_182:
	movq	4032(%rsp), %rax
	leaq	256(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	11264(%rsp), %zmm2
	vmovaps	11200(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_186
.LBB4_185:
	movq	4032(%rsp), %rax
	leaq	260(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8704(%rsp), %zmm2
	vmovaps	11328(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_189
.LBB4_188:
	movq	4032(%rsp), %rax
	leaq	288(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	11456(%rsp), %zmm2
	vmovaps	11392(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_192
.LBB4_191:
	movq	4032(%rsp), %rax
	leaq	292(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8768(%rsp), %zmm2
	vmovaps	11520(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_193
.LBB4_194:
	movq	4032(%rsp), %rax
	leaq	288(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	11648(%rsp), %zmm2
	vmovaps	11584(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_198
.LBB4_197:
	movq	4032(%rsp), %rax
	leaq	292(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8832(%rsp), %zmm2
	vmovaps	11712(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_201
.LBB4_200:
	movq	4032(%rsp), %rax
	leaq	320(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	11840(%rsp), %zmm2
	vmovaps	11776(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_204
.LBB4_203:
	movq	4032(%rsp), %rax
	leaq	324(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8896(%rsp), %zmm2
	vmovaps	11904(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_205
.LBB4_206:
	movq	4032(%rsp), %rax
	leaq	320(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	12032(%rsp), %zmm2
	vmovaps	11968(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_210
.LBB4_209:
	movq	4032(%rsp), %rax
	leaq	324(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	12160(%rsp), %zmm2
	vmovaps	12096(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_213
.LBB4_212:
	movq	4032(%rsp), %rax
	leaq	352(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	8960(%rsp), %zmm2
	vmovaps	12224(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_216
.LBB4_215:
	movq	4032(%rsp), %rax
	leaq	356(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	12352(%rsp), %zmm2
	vmovaps	12288(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_217
.LBB4_218:
	movq	4032(%rsp), %rax
	leaq	352(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9024(%rsp), %zmm2
	vmovaps	12416(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_222
.LBB4_221:
	movq	4032(%rsp), %rax
	leaq	356(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9088(%rsp), %zmm2
	vmovaps	12480(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_225
.LBB4_224:
	movq	4032(%rsp), %rax
	leaq	384(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9152(%rsp), %zmm2
	vmovaps	12544(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_228
.LBB4_227:
	movq	4032(%rsp), %rax
	leaq	388(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	12672(%rsp), %zmm2
	vmovaps	12608(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_229
.LBB4_230:
	movq	4032(%rsp), %rax
	leaq	384(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9216(%rsp), %zmm2
	vmovaps	12736(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_234
.LBB4_233:
	movq	4032(%rsp), %rax
	leaq	388(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	12864(%rsp), %zmm2
	vmovaps	12800(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_237
.LBB4_236:
	movq	4032(%rsp), %rax
	leaq	416(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9280(%rsp), %zmm2
	vmovaps	12928(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_240
.LBB4_239:
	movq	4032(%rsp), %rax
	leaq	420(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	13056(%rsp), %zmm2
	vmovaps	12992(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_241
.LBB4_242:
	movq	4032(%rsp), %rax
	leaq	416(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	9344(%rsp), %zmm2
	vmovaps	13120(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_246
.LBB4_245:
	movq	4032(%rsp), %rax
	leaq	420(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, 3904(%rsp)
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vmovdqa64	%zmm3, 3392(%rsp)
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	13248(%rsp), %zmm2
	vmovaps	13184(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3904(%rsp), %zmm1
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_249
.LBB4_248:
	movq	4032(%rsp), %rax
	leaq	448(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm2, 3712(%rsp)
	vmovdqa64	%zmm5, 3648(%rsp)
	vmovdqa64	%zmm1, %zmm2
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vmovdqa64	%zmm3, %zmm5
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vmovdqa64	%zmm5, 3392(%rsp)
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm14, %ymm3
	vinserti64x4	$1, %ymm0, %zmm3, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm3
	vpaddd	%zmm3, %zmm0, %zmm0
	vpaddd	%zmm3, %zmm1, %zmm1
	movl	$-1, %edi
	vmovaps	13312(%rsp), %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3648(%rsp), %zmm5
	vmovdqa64	3712(%rsp), %zmm2
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_252
.LBB4_251:
	movq	4032(%rsp), %rax
	leaq	452(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	vmovdqa64	%zmm5, %zmm1
	vmovdqa64	%zmm3, %zmm5
	vmovdqa64	%zmm1, %zmm3
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, 3456(%rsp)
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vinserti128	$1, %xmm14, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vinserti128	$1, %xmm14, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vmovdqa64	%zmm5, 3392(%rsp)
	movl	5824(%rsp), %eax
	vmovdqa64	%zmm15, %zmm5
	vpbroadcastd	%eax, %xmm15
	vinserti128	$1, %xmm15, %ymm14, %ymm14
	vinserti64x4	$1, %ymm0, %zmm14, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm14
	vpaddd	%zmm14, %zmm0, %zmm0
	vpaddd	%zmm14, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm5, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3392(%rsp), %zmm3
	vmovdqa64	3456(%rsp), %zmm14
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_253
.LBB4_254:
	movq	4032(%rsp), %rax
	leaq	448(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vmovdqa64	%zmm14, %zmm2
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vinserti128	$1, %xmm14, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	vinserti128	$1, %xmm14, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm14
	movl	4800(%rsp), %eax
	vmovdqa64	%zmm15, %zmm5
	vpbroadcastd	%eax, %xmm15
	vinserti128	$1, %xmm15, %ymm14, %ymm14
	vinserti64x4	$1, %ymm0, %zmm14, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm14
	vpaddd	%zmm14, %zmm0, %zmm0
	vpaddd	%zmm14, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm5, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	vmovdqa64	%zmm4, 3840(%rsp)
	vmovdqa64	%zmm7, 3776(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4736(%rsp), %r10
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3776(%rsp), %zmm7
	vmovdqa64	3840(%rsp), %zmm4
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_258
.LBB4_257:
	movq	4032(%rsp), %rax
	leaq	452(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm4, %zmm2
	vmovdqa64	%zmm7, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	vmovdqa64	%zmm15, 3584(%rsp)
	vmovdqa64	%zmm8, 3200(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3200(%rsp), %zmm8
	vmovdqa64	3584(%rsp), %zmm15
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_261
.LBB4_260:
	movq	4032(%rsp), %rax
	leaq	480(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm15, %zmm2
	vmovdqa64	%zmm8, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	vmovdqa64	%zmm6, 3520(%rsp)
	vmovdqa64	%zmm9, 3136(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	3968(%rsp), %r11
	movq	4096(%rsp), %r9
	movq	3000(%rsp), %r8
	movq	4352(%rsp), %rdi
	movq	4160(%rsp), %rsi
	movq	4224(%rsp), %rdx
	movq	4288(%rsp), %rcx
	vmovdqa64	3136(%rsp), %zmm9
	vmovdqa64	3520(%rsp), %zmm6
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4480(%rsp)
	je	.LBB4_264
.LBB4_263:
	movq	4032(%rsp), %rax
	leaq	484(%rax), %rsi
	movl	5568(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5440(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	5184(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	movl	5632(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	5760(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5696(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	5504(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	movl	5824(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm6, %zmm2
	vmovdqa64	%zmm9, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	vmovdqa64	%zmm13, 3328(%rsp)
	vmovdqa64	%zmm10, 3072(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	vmovdqa64	3072(%rsp), %zmm10
	vmovdqa64	3328(%rsp), %zmm13
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	jmp	.LBB4_265
.LBB4_266:
	movq	4032(%rsp), %rax
	leaq	480(%rax), %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm13, %zmm2
	vmovdqa64	%zmm10, %zmm3
	vmovdqa64	%zmm11, 3264(%rsp)
	vmovdqa64	%zmm12, 3008(%rsp)
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	movq	4416(%rsp), %rsi
	movq	4672(%rsp), %rdx
	movq	4736(%rsp), %rcx
	vmovdqa64	3008(%rsp), %zmm12
	vmovdqa64	3264(%rsp), %zmm11
	testb	$1, 4544(%rsp)
	je	.LBB4_270
.LBB4_269:
	movq	4032(%rsp), %rsi
	addq	$484, %rsi
	movl	5312(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5248(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	movl	4992(%rsp), %eax
	vpbroadcastd	%eax, %xmm1
	movl	5376(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm1
	movl	4928(%rsp), %eax
	vpbroadcastd	%eax, %xmm0
	movl	5056(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	vinserti128	$1, %xmm2, %ymm0, %ymm0
	movl	4864(%rsp), %eax
	vpbroadcastd	%eax, %xmm2
	movl	4800(%rsp), %eax
	vpbroadcastd	%eax, %xmm3
	vinserti128	$1, %xmm3, %ymm2, %ymm2
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vbroadcasti32x4	.LCPI4_47(%rip), %zmm2
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	movl	$-1, %edi
	vmovdqa64	%zmm11, %zmm2
	vmovdqa64	%zmm12, %zmm3
	callq	scatter.4.i8.i32.p0.v32i32.v32f32
	jmp	.LBB4_271
.Lfunc_end4:
	.size	cuze_kernel, .Lfunc_end4-cuze_kernel

	.section	".note.GNU-stack","",@progbits
