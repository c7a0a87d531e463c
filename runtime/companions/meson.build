# What `cuze run` shows a program beside the driver.
shared_module('cuze_line_info', 'line_info.c', dependencies: system, gnu_symbol_visibility: 'hidden',
  install: true, install_dir: lib_dir)

shared_library('nvidia-ml', 'nvml.c', generated[11], name_suffix: 'so.1', dependencies: system,
  c_args: ['-isystem', cuda_include, '-isystem', nvml_include, '-DNVML_NO_UNVERSIONED_FUNC_DEFS',
           '-Wno-unused-parameter', '-Wno-deprecated-declarations'],
  link_args: ['-Wl,-Bsymbolic'], install: true, install_dir: lib_dir)

install_data('nvidia-smi', install_dir: lib_dir / 'bin', install_mode: 'rwxr-xr-x', install_tag: 'python-runtime')
