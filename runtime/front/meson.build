python_defines = [
  '-DCUZE_PYTHON_VERSION="@0@"'.format(py.language_version()),
  '-DCUZE_BUILD_PYTHON_HOME="@0@"'.format(py.get_variable('installed_base')),
]

# nodelete: cudart calls dlclose() after a failed start-up, and then still calls into the driver.
front = shared_library('cuda', 'entry.c', 'locate.c', 'proc_address.c',
  generated[0], generated[1], generated[2],
  name_suffix: 'so.1', include_directories: own_headers, dependencies: system,
  c_args: ['-isystem', cuda_include, '-D__CUDA_API_VERSION_INTERNAL', '-Wno-deprecated-declarations'],
  link_args: ['-Wl,-z,nodelete', '-Wl,-Bsymbolic', '-Wl,--version-script=' + generated[3].full_path()],
  link_depends: generated[3], install: true, install_dir: lib_dir)

# Answers dlopen("libcuda.so") and -lcuda. It carries no code, only a dependency on libcuda.so.1.
shared_library('cuda', 'alias.c', name_suffix: 'so', override_options: ['b_asneeded=false'],
  link_args: ['-Wl,--no-as-needed', front.full_path()], link_depends: front,
  install: true, install_dir: lib_dir)

shared_module('cuze_boot', 'boot.c', include_directories: own_headers, dependencies: system,
  c_args: python_defines, link_args: ['-Wl,-z,nodelete'], install: true, install_dir: lib_dir)

# Its long SONAME reserves room in the root library for the path of libpython, which boot patches in.
padding = ''
foreach _ : range(1024)
  padding += 'x'
endforeach
placeholder = shared_module('placeholder', 'alias.c', link_args: ['-Wl,-soname,cuze-libpython-' + padding])
shared_module('cuze_root', 'root.c', include_directories: own_headers, dependencies: system,
  override_options: ['b_asneeded=false'], c_args: ['-fno-builtin'],
  link_args: ['-Wl,--no-as-needed', placeholder.full_path()], link_depends: placeholder,
  install: true, install_dir: lib_dir)

shared_module('cuze_engine', 'interpreter.c', generated[5], include_directories: own_headers,
  c_args: ['-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wno-deprecated-declarations'],
  dependencies: [python_headers, system], install: true, install_dir: lib_dir)
