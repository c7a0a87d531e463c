python_defines = [
  '-DCUZE_PYTHON_VERSION="@0@"'.format(py.language_version()),
  '-DCUZE_BUILD_PYTHON_HOME="@0@"'.format(py.get_variable('installed_base')),
]

# Every library has a copy of this.
locate = static_library('locate', 'locate.c', pic: true, include_directories: own_headers, c_args: python_defines)
front = static_library('front', 'entry.c', link_whole: locate, pic: true, include_directories: own_headers)

python_home = static_library('python_home', 'python_home.c', pic: true, gnu_symbol_visibility: 'hidden',
  include_directories: own_headers, c_args: python_defines)

# For what is preloaded into every process: two segments to map, in place of four.
quick_to_load = '-Wl,-z,noseparate-code'

# nodelete: cudart calls dlclose() after a failed start-up, and then still calls into the driver.
library_link_args = ['-Wl,-z,nodelete', '-Wl,-Bsymbolic', quick_to_load]

# The compiler's arguments for each library's headers, by its name.
header_args = {}
maths_dir = lib_dir / 'maths'
maths_sonames = []
plan = run_command(py, '-m', 'codegen.plan', toolkit, env: generator_env, check: true)
foreach line : plan.stdout().splitlines()
  fields = []
  foreach field : line.split('\t')
    fields += [field.replace('|', '\n').splitlines()]
  endforeach
  name = fields[0][0]
  sonames = fields[1]
  aliases = fields[2]
  modules = fields[3]
  own_sources = fields[4]
  header_args += {name: fields[5]}
  is_maths = fields[6] == ['maths']
  folder = is_maths ? maths_dir : lib_dir

  outputs = [name + '_stubs.c']
  destinations = [false]
  foreach soname : sonames
    outputs += [soname + '.map', soname + '.c']
    destinations += [false, false]
  endforeach
  foreach module : modules
    outputs += module
    destinations += generated_dir
  endforeach
  files = custom_target(name + '_generated', output: outputs, depfile: name + '.d',
    command: [generator, '--library', name, '--', cc.cmd_array()], env: generator_env,
    install: true, install_tag: 'python-runtime', install_dir: destinations)

  stubs = static_library(name + '_stubs', files[0], own_sources, pic: true, include_directories: own_headers,
    c_args: [header_args[name], '-O1', '-Wno-deprecated-declarations', '-Wno-unused-parameter'])

  built = []
  foreach soname : sonames
    exports = files[1 + 2 * built.length()]
    release = files[2 + 2 * built.length()]
    brings = fields[7][built.length()]
    neighbour = brings == '-' ? [] : ['-Wl,--auxiliary=$ORIGIN/' + brings]
    built += shared_library(soname.split('.so.')[0], release, include_directories: own_headers,
      name_prefix: '', name_suffix: 'so.' + soname.split('.so.')[1],
      link_whole: [stubs, front], dependencies: system, link_depends: exports,
      link_args: [library_link_args, neighbour, '-Wl,--version-script=' + exports.full_path()],
      install: true, install_dir: folder)
    if is_maths
      maths_sonames += soname
      # For a preload without a path, which would find NVIDIA's file under the soname, in the program's RPATH.
      custom_target(input: built[-1], output: 'cuze_' + soname, command: ['cp', '@INPUT@', '@OUTPUT@'],
        install: true, install_tag: 'runtime', install_dir: folder)
    endif
  endforeach

  # A wheel has no symbolic links, so two files do the work of the usual one from libcuda.so to libcuda.so.1.
  foreach alias : aliases
    # This has the alias for its SONAME and only depends on the library. Once loaded, it answers a dlopen of the alias.
    shared_module('cuze_alias_' + alias.split('.so')[0], 'alias.c', name_prefix: '',
      override_options: ['b_asneeded=false'],
      link_args: ['-Wl,-soname,' + alias, '-Wl,--no-as-needed', built[0].full_path(), quick_to_load],
      link_depends: built[0], install: true, install_dir: folder)
    # This has the alias for its file name, and shows the linker the library's symbols and SONAME. If it is loaded,
    # it is a filter: its symbols are looked up in the library itself.
    shared_module(alias.split('.so')[0], files[2], include_directories: own_headers, name_prefix: '',
      link_whole: [stubs, front], dependencies: system, link_depends: files[1],
      link_args: [library_link_args, '-Wl,--version-script=' + files[1].full_path(), '-Wl,-soname,' + sonames[0],
        '-Wl,--filter=$ORIGIN/' + sonames[0], '-Wl,--auxiliary=$ORIGIN/cuze_alias_' + alias],
      install: true, install_dir: folder)
  endforeach
endforeach

# These go into the extension module, beside its way to Level Zero.
records = static_library('records', 'records/blas.c', 'records/event.c', 'records/launch.c', 'records/progress.c',
  'records/query.c', 'records/ranges.c', 'records/registry.c', 'records/transfer.c', 'records/wait.c',
  pic: true, gnu_symbol_visibility: 'hidden', include_directories: own_headers,
  c_args: [header_args['cuda'], '-Wno-unused-parameter'])

maths = static_library('maths', 'maths/batch.c', 'maths/convert.c', pic: true, gnu_symbol_visibility: 'hidden',
  include_directories: own_headers)

shared_module('cuze_boot', 'boot.c', include_directories: own_headers, dependencies: system,
  link_with: python_home, link_args: ['-Wl,-z,nodelete'], install: true, install_dir: lib_dir)

# A long SONAME and RPATH reserve room in the root library, where boot patches in libpython's path and the loader's folder.
padding = ''
foreach _ : range(1024)
  padding += 'x'
endforeach
placeholder = shared_module('placeholder', 'alias.c', link_args: ['-Wl,-soname,cuze-libpython-' + padding])
shared_module('cuze_root', 'root.c', 'root_descriptors.c', include_directories: own_headers, dependencies: system,
  override_options: ['b_asneeded=false'], c_args: ['-fno-builtin'],
  link_args: ['-Wl,--no-as-needed', placeholder.full_path(),
    '-Wl,--disable-new-dtags', '-Wl,--rpath=/cuze-loader-folder-' + padding],
  link_depends: placeholder, install: true, install_dir: lib_dir)

shared_module('cuze_engine', 'interpreter.c', 'threads.c', engine_c, include_directories: own_headers,
  c_args: ['-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wno-deprecated-declarations'],
  dependencies: [python_headers, system], install: true, install_dir: lib_dir)
