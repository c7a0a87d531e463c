launcher_defines = [python_defines, '-DCUZE_BUILD_PYTHON="@0@"'.format(py.full_path())]
launcher_needs = declare_dependency(include_directories: own_headers, link_with: locate, dependencies: system)

launcher = executable('launcher', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.main"'],
  dependencies: launcher_needs)

custom_target(input: ['with_script.py', launcher], output: 'cuze', command: [py, '@INPUT@', '@OUTPUT@'],
  install: true, install_dir: get_option('bindir'), install_tag: 'runtime')

# `cuze run` puts this folder on the program's PATH.
executable('nvidia-smi', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.smi"'],
  dependencies: launcher_needs, install: true, install_dir: lib_dir / 'bin')
# A bundle's command, since pip may put the one above anywhere.
custom_target(input: launcher, output: 'cuze_command', command: ['cp', '@INPUT@', '@OUTPUT@'],
  install: true, install_dir: lib_dir, install_tag: 'runtime')
