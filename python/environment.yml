# The tools that build, check and test the Python package.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - hatchling=1.32
  - ipykernel
  - jpype1
  - mypy
  - nbclient
  - numpy
  - pip
  - pytest
  - ruff=0.14
