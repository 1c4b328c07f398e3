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
# It parses with the compiler API, which TypeScript 7 lacks. This is the version that API Extractor brings.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
