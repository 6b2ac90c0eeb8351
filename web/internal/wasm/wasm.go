// Package wasm compiles a page's WebAssembly module. The site's builder and the
// benchmark share it, so that an empty app is weighed with the same flags.
package wasm

import (
	"os"
	"os/exec"
	"strings"
)

// leanCode turns off three things that the compiler would write more code for.
var leanCode = "-d=" + strings.Join([]string{
	"rangefunccheck=0",        // checking that an iterator stops when told to; the native tests keep this
	"variablemakethreshold=0", // trying to keep a small slice on the stack
	"noopendefer=1",           // copying deferred calls to every return
}, ",")

// inlined lists the packages where the time goes. In all others inlining is off, to
// shrink the download.
var inlined = []string{
	"runtime",
	"encoding/binary",
	"./solver/internal/reader",
	"./solver/internal/writer",
	"./solver/internal/order",
	"./solver/internal/random",
}

// Compile builds a main package into a file. Run it from the top of the project.
func Compile(pkg, version, file string) error {
	args := []string{
		"build", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2",
		"-ldflags=-s -w -X main.version=" + version,
		"-gcflags=all=-l " + leanCode,
	}
	for _, hot := range inlined {
		args = append(args, "-gcflags="+hot+"="+leanCode)
	}
	args = append(args, "-o", file, pkg)

	build := exec.Command("go", args...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	return build.Run()
}
