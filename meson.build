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

# pip isolates a build through PYTHONPATH, so that must be kept.
generator_env = environment({'PYTHONDONTWRITEBYTECODE': '1'})
generator_env.prepend('PYTHONPATH', meson.project_source_root(), meson.project_source_root() / 'runtime')

toolkit = '--toolkit=' + get_option('toolkit')
generated_dir = package_dir / 'generated'

# The generator reads api/ to learn what is implemented; the depfile lists all that it read.
generator = [py, '-m', 'codegen.generate', toolkit, '--first-output', '@OUTPUT0@', '--depfile', '@DEPFILE@']
generated = custom_target('generated',
  output: ['dispatch_tables.c', 'engine.c', '_native.c', 'zec.py', 'build.py', 'abi.py', 'libraries.py', 'lane_steps.c'],
  depfile: 'generated.d',
  command: [generator, '--', cc.cmd_array()],
  env: generator_env,
  install: true,
  install_tag: 'python-runtime',
  install_dir: [false, false, false, generated_dir, generated_dir, generated_dir, generated_dir, false])
dispatch_tables_c = generated[0]
engine_c = generated[1]
native_c = generated[2]
lane_steps_c = generated[7]

subdir('runtime/front')
subdir('runtime/cpu_driver')
subdir('runtime/companions')
subdir('runtime/launcher')

py.extension_module('_native', native_c, 'runtime/front/host.c', 'runtime/front/spawn.c',
                    'runtime/front/outline.c', 'runtime/cpu_driver/base/allowance.c',
                    include_directories: [own_headers, 'runtime/cpu_driver'],
                    c_args: ['-O1', '-Wno-unused-parameter', '-Wno-missing-field-initializers'],
                    link_whole: [records, maths, python_home],
                    dependencies: system, subdir: 'cuze/generated', install: true)

install_subdir('runtime/cuze', install_dir: py.get_install_dir(), install_tag: 'python-runtime',
               exclude_directories: ['__pycache__'])
