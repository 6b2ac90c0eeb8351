//go:build unix

package main

import (
	"os"
	"path/filepath"
)

// benchDownload weighs all that a first visit fetches against the same for an
// empty app, each file gzipped on its own.
func benchDownload(dir string) error {
	if err := shell(`GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' -o "$0/empty.wasm" ./web/bench/empty
		gzip -9c "$0/empty.wasm" wasm_exec.js > "$0/empty.gz"
		gzip -9c $(find dist -type f ! -name preview.png) > "$0/podium.gz"`, dir); err != nil {
		return err
	}
	var sizes []float64
	for _, name := range []string{"podium.gz", "empty.gz"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		sizes = append(sizes, float64(info.Size())/1e6)
	}
	row("download, gzipped", "MB", sizes[0], sizes[1], "an empty go-app", 1.2)
	return nil
}
