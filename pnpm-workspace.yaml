packages:
  - packages/*
  - apps/*

# `npm start` and `npm test` rely on this to install on a fresh clone.
verifyDepsBeforeRun: install

# esbuild ships its binary in a platform package; its install script only checks it.
ignoredBuiltDependencies:
  - esbuild
