package main

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
)

// findRuntimes returns the folder of the C++ and Python runtimes that came with
// this program, or "" if there is none.
func findRuntimes() string {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return ""
	}
	// These are the places of make install, make package and make build.
	for _, place := range []string{"../share/podium/programs", "../site/programs", "programs"} {
		dir := filepath.Join(filepath.Dir(program), place)
		if files, _ := fs.Glob(os.DirFS(dir), "*.bin"); len(files) > 0 { // the pattern is well formed
			return dir
		}
	}
	return ""
}

// withRuntimes serves the runtimes in a folder under /programs/, and leaves all
// else to site. They are too large to be compiled into the program.
func withRuntimes(site http.Handler, runtimes fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		dir, name := path.Split(r.URL.Path)
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		if !reads || dir != "/programs/" || path.Ext(name) != ".bin" {
			site.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeFileFS(w, r, runtimes, name)
	})
}
