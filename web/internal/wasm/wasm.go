// Package wasm compiles a page's WebAssembly module. The site's builder and the
// benchmark share it, so that an empty app is weighed with the same flags.
package wasm

import (
	"os"
	"os/exec"
)

// Compile builds a main package into a file. Run it from the top of the project.
func Compile(pkg, version, file string) error {
	// To shrink the download, inlining is off except where the time goes. So is the
	// check that an iterator stops when it is told to; the native tests keep that.
	const unchecked = "-d=rangefunccheck=0"
	args := []string{"build", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2", "-ldflags=-s -w -X main.version=" + version}
	args = append(args, "-gcflags=all=-l "+unchecked)
	for _, hot := range []string{"runtime", "encoding/binary", "./solver/internal/reader", "./solver/internal/writer", "./solver/internal/order", "./solver/internal/random"} {
		args = append(args, "-gcflags="+hot+"="+unchecked)
	}
	build := exec.Command("go", append(args, "-o", file, pkg)...)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return build.Run()
}
