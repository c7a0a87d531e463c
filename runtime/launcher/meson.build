launcher_defines = [python_defines, '-DCUZE_BUILD_PYTHON="@0@"'.format(py.full_path())]

launcher = executable('launcher', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.main"'])
custom_target(input: ['with_script.py', launcher], output: 'cuze', command: [py, '@INPUT@', '@OUTPUT@'],
  install: true, install_dir: get_option('bindir'), install_tag: 'runtime')

# `cuze run` puts this folder on the program's PATH.
executable('nvidia-smi', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.smi"'],
  install: true, install_dir: lib_dir / 'bin')
