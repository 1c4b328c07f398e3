packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - esbuild
# For bench/ and test/. The root cannot depend on `workspace:` packages, which npm refuses in an install from git.
publicHoistPattern:
  - "@puzzlestack/*"
confirmModulesPurge: false
