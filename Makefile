# Everything is installed into .venv; no CUDA toolkit is needed.
PYTHON ?= python3
VENV := .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)
PIP := $(VENV)/bin/python -m pip --disable-pip-version-check install --quiet
SOURCES := $(shell find codegen include runtime templates -not -path '*__pycache__*') meson.build meson.options
C_SOURCES := $(filter %.c %.h,$(SOURCES))
CUDARTS := $(VENV)/cudart/11 $(VENV)/cudart/12 $(VENV)/cudart/13
NVIDIAS := $(VENV)/nvidia/12 $(VENV)/nvidia/13 $(VENV)/nvidia/cudnn
OPERATORS_RESULTS ?= build/operators.jsonl

.PHONY: demo demo-maths test test-frameworks test-intel test-llama test-packages test-pytorch test-operators lint bench \
	bench-pytorch fuzz docs wheel install clean

demo: install
	@mkdir -p build
	$(VENV)/lib/python3*/site-packages/nvidia/cu13/bin/nvcc -L $(VENV)/lib/python3*/site-packages/nvidia/cu13/lib \
		examples/saxpy.cu -o build/saxpy
	$(VENV)/bin/cuze run -- build/saxpy

# NVIDIA's libraries are here only for their headers.
demo-maths: install $(VENV)/nvidia/13
	@mkdir -p build
	$(VENV)/lib/python3*/site-packages/nvidia/cu13/bin/nvcc -L $(VENV)/lib/python3*/site-packages/nvidia/cu13/lib \
		-I $(VENV)/nvidia/13/nvidia/cu13/include -L "$$($(VENV)/bin/cuze path --maths)" -lcublas -lcusolver \
		examples/solve.cu -o build/solve
	$(VENV)/bin/cuze run -- build/solve

test: install $(VENV)/.checks $(CUDARTS) $(NVIDIAS) $(VENV)/clients/.installed
	$(VENV)/bin/pytest -q -n auto --dist worksteal $(PYTEST_ARGS)

test-frameworks: install $(VENV)/.checks $(VENV)/frameworks/.installed
	$(VENV)/bin/pytest -q -n auto --dist worksteal tests/frameworks/check_*.py $(PYTEST_ARGS)

test-intel: install $(VENV)/.checks $(VENV)/nvidia/13 $(VENV)/clients/.installed
	$(VENV)/bin/pytest -q -n auto --dist worksteal tests/intel/check_*.py $(PYTEST_ARGS)

test-llama: install $(VENV)/.checks $(VENV)/llama/model.gguf
	$(VENV)/bin/pytest -q tests/llama/generation.py $(PYTEST_ARGS)

test-packages: install $(VENV)/.checks $(VENV)/nvidia/13 wheel
	$(VENV)/bin/pytest -q -n auto --dist worksteal tests/packages/check_*.py $(PYTEST_ARGS)

test-pytorch: install $(VENV)/.checks $(VENV)/pytorch/.installed
	$(VENV)/bin/pytest -q -n auto --dist worksteal tests/pytorch/check_*.py $(PYTEST_ARGS)

# It goes on from the results that the file holds already.
test-operators: install $(VENV)/pytorch/.installed
	PYTHONPATH=tests/pytorch $(VENV)/bin/cuze run -- $(VENV)/pytorch/bin/python -m opinfo $(OPERATORS_RESULTS) $(OPERATORS_ARGS)

lint: install $(VENV)/.checks
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	PYTHONPATH=runtime:. $(VENV)/bin/lint-imports --no-cache
	$(VENV)/bin/clang-format --dry-run --Werror $(C_SOURCES)
	$(VENV)/bin/python lint/c_layers.py . build/wheel

bench: install $(VENV)/.checks $(VENV)/nvidia/13
	$(PIP) --group bench
	$(VENV)/bin/python bench/run.py $(BENCH_ARGS)

bench-pytorch: install $(VENV)/pytorch/.installed
	$(VENV)/bin/python bench/pytorch_training.py
	$(VENV)/bin/python bench/pytorch_start.py

fuzz: install $(VENV)/.checks
	$(PIP) --group fuzz
	for reader in fatbin elf ptx; do PYTHONPATH=tests $(VENV)/bin/python tests/fuzz/run.py $$reader $(FUZZ_ARGS) || exit; done

docs: install
	$(VENV)/bin/python docs/generate.py

# For the version of Python in .venv. What is excluded is the wheel's own: the placeholder for libpython, and the
# libraries that their aliases name.
wheel: $(VENV)/.tools
	$(PIP) --group wheel
	rm -rf build/unchecked dist/cuze-*.whl
	$(VENV)/bin/python -m pip --disable-pip-version-check wheel --quiet --no-deps --wheel-dir build/unchecked .
	$(VENV)/bin/auditwheel repair --wheel-dir dist build/unchecked/cuze-*.whl \
		--exclude 'cuze-libpython-*' --exclude 'libcu[bdfs]*' --exclude 'libnccl.*' --exclude 'libnvidia-ml.*'

install: $(VENV)/.installed

clean:
	rm -rf build $(VENV)

$(VENV)/.tools: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(PIP) 'pip>=25.1'
	$(PIP) --group build --group nvcc
	@touch $@

$(VENV)/.checks: $(VENV)/.tools
	$(PIP) --group check
	@touch $@

$(VENV)/headers: | $(VENV)/.tools
	$(PIP) --target $@ --group headers

$(VENV)/.installed: $(VENV)/.tools $(SOURCES) | $(VENV)/headers
	$(PIP) --no-build-isolation -Cbuild-dir=build/wheel -Csetup-args=-Dtoolkit=$(abspath $(VENV))/headers/nvidia/cu13 .
	@touch $@

$(VENV)/clients/.installed $(VENV)/frameworks/.installed: $(VENV)/%/.installed: $(VENV)/.tools
	$(PYTHON) -m venv --without-pip $(@D)
	$(VENV)/bin/python -m pip --disable-pip-version-check --python $(@D)/bin/python install --quiet --no-compile --group $*
	@touch $@

# conda-forge's CUDA build of llama.cpp, and a small model from Hugging Face. It needs micromamba.
$(VENV)/llama/bin/llama-completion: | $(VENV)/.tools
	CONDA_OVERRIDE_CUDA=13.0 micromamba create -q -y -p $(abspath $(VENV))/llama -c conda-forge 'llama.cpp=7880=cuda*'

$(VENV)/llama/model.gguf: tests/llama/model.py | $(VENV)/llama/bin/llama-completion
	$(PIP) --group llama
	$(VENV)/bin/python $< $@.part
	@mv $@.part $@

# conda-forge's CUDA build of PyTorch, with what Triton and extensions compile against. It needs micromamba.
PYTORCH := python=3.13 pip 'pytorch=2.10.*=cuda129_mkl*' cuda-cudart-dev cuda-driver-dev cuda-nvcc-impl libcublas-dev \
	libcusparse-dev libcusolver-dev ninja
$(VENV)/pytorch/.installed: | $(VENV)/.tools
	CONDA_OVERRIDE_CUDA=12.9 micromamba create -q -y -p $(abspath $(@D)) -c conda-forge $(PYTORCH)
	$(VENV)/bin/python -m pip --disable-pip-version-check --python $(@D)/bin/python install --quiet --group pytorch
	@touch $@

# Other versions of NVIDIA's runtime, for the tests.
CUDART_11 := nvidia-cuda-runtime-cu11==11.8.*
CUDART_12 := nvidia-cuda-runtime-cu12
CUDART_13 := nvidia-cuda-runtime<14
$(VENV)/cudart/%: | $(VENV)/.tools
	$(PIP) --no-deps --target $@ '$(CUDART_$*)'

# NVIDIA's maths libraries, for the tests: the headers and symbols that ours must match, and those that users keep.
NVIDIA_12 := 'nvidia-cublas-cu12==12.9.*' 'nvidia-cufft-cu12==11.4.*' 'nvidia-cusolver-cu12==11.7.*' \
	'nvidia-cusparse-cu12==12.5.*'
NVIDIA_13 := 'nvidia-cublas==13.1.*' 'nvidia-cufft==12.0.*' 'nvidia-cusolver==12.0.*' 'nvidia-cusparse==12.6.*' \
	'nvidia-curand==10.4.0.*' 'nvidia-nvjitlink==13.0.*'
NVIDIA_cudnn := 'nvidia-cudnn-cu13==9.29.*'
$(VENV)/nvidia/%: | $(VENV)/.tools
	$(PIP) --no-deps --target $@ $(NVIDIA_$*)
