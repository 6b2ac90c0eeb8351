version: "2"

run:
  build-tags: [axe]

linters:
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        # Used for what was only read, and for cleaning up after another result.
        - (*os.File).Close
        - (io.Closer).Close
        - (net.Listener).Close
        - os.RemoveAll
    misspell:
      ignore-rules: [exemple] # French, in the reader's labels
    revive:
      enable-default-rules: true
      rules:
        - name: dot-imports
          arguments:
            - allowedPackages: [github.com/podium/podium/app/internal/markup]
    staticcheck:
      dot-import-whitelist: [github.com/podium/podium/app/internal/markup]

formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
