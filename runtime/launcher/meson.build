launcher_defines = [python_defines, '-DCUZE_BUILD_PYTHON="@0@"'.format(py.full_path())]

executable('cuze', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.main"'], install: true)

# `cuze run` puts this folder on the program's PATH.
executable('nvidia-smi', 'launcher.c', c_args: [launcher_defines, '-DCUZE_MODULE="cuze.cli.smi"'],
  install: true, install_dir: lib_dir / 'bin')
