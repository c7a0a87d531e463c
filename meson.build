project('cuze', 'c', meson_version: '>=1.3',
        default_options: ['c_std=gnu11', 'warning_level=2', 'werror=true', 'buildtype=release'])

if host_machine.system() != 'linux' or host_machine.cpu_family() != 'x86_64'
  error('cuze needs Linux on x86-64')
endif

py = import('python').find_installation(pure: false)
cc = meson.get_compiler('c')
python_headers = py.dependency(embed: false)
system = [dependency('threads'), dependency('dl')]
own_headers = include_directories('include')
package_dir = py.get_install_dir() / 'cuze'
lib_dir = package_dir / 'lib'
add_project_arguments('-D_GNU_SOURCE', language: 'c')

if get_option('toolkit') != ''
  cuda_include = get_option('toolkit') / 'include'
  nvml_include = cuda_include
else
  find_headers = '''
import sys
from importlib.metadata import distribution
print(distribution(sys.argv[1]).locate_file("nvidia/cu13/include"))'''
  cuda_include = run_command(py, '-c', find_headers, 'nvidia-cuda-runtime', check: true).stdout().strip()
  nvml_include = run_command(py, '-c', find_headers, 'nvidia-nvml-dev', check: true).stdout().strip()
endif

# pip isolates a build through PYTHONPATH, so that must be kept.
generator_env = environment({'PYTHONDONTWRITEBYTECODE': '1'})
generator_env.prepend('PYTHONPATH', meson.project_source_root())

# The generator reads api/ to learn what is implemented; the depfile lists all that it read.
generated = custom_target('generated',
  output: ['stubs.c', 'lookup.c', 'errors.c', 'exports.map', 'dispatch_tables.c', 'engine.c', '_native.c',
           'cu.py', 'entry_table.py', 'zec.py', 'build.py', 'nvml_stubs.c', 'enum_table.py', 'abi.py'],
  depfile: 'generated.d',
  command: [py, '-m', 'codegen.generate', '--cuda-include', cuda_include, '--nvml-include', nvml_include,
            '--output', '@OUTDIR@', '--depfile', '@DEPFILE@', '--', cc.cmd_array()],
  env: generator_env,
  install: true,
  install_tag: 'python-runtime',
  install_dir: [false, false, false, false, false, false, false,
                package_dir / 'generated', package_dir / 'generated', package_dir / 'generated',
                package_dir / 'generated', false, package_dir / 'generated', package_dir / 'generated'])

subdir('runtime/front')
subdir('runtime/cpu_driver')
subdir('runtime/companions')

py.extension_module('_native', generated[6], 'runtime/front/host.c', include_directories: own_headers,
                    c_args: ['-O1', '-Wno-unused-parameter', '-Wno-missing-field-initializers'],
                    dependencies: system, subdir: 'cuze/generated', install: true)

install_subdir('runtime/cuze', install_dir: py.get_install_dir(), install_tag: 'python-runtime',
               exclude_directories: ['__pycache__'])
