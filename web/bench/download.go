//go:build unix

package main

import (
	"os"
	"path/filepath"

	"github.com/podium/podium/web/internal/wasm"
)

// benchDownload weighs all that a first visit fetches against the same for an
// empty app, each file gzipped on its own.
func benchDownload(dir string) error {
	if err := wasm.Compile("./web/bench/empty", "", filepath.Join(dir, "empty.wasm")); err != nil {
		return err
	}
	// A first visit fetches the page, a manifest, the service worker and the files that it lists.
	if err := shell(`gzip -9c "$0/empty.wasm" wasm_exec.js > "$0/empty.gz"
		cd dist
		gzip -9c index.html app.webmanifest sw.js $(grep '^const files' sw.js | grep -o '"[^"]*"' | tr -d '"') > "$0/podium.gz"`, dir); err != nil {
		return err
	}
	var sizes []float64
	for _, name := range []string{"podium.gz", "empty.gz"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		sizes = append(sizes, float64(info.Size())/1e3)
	}
	row("first visit, gzipped", "kB", sizes[0], sizes[1], "an empty go-app", 1.4)
	return nil
}
