package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// A site maps file names to contents.
type site map[string]string

// compile builds the WebAssembly module.
func compile(version string) (string, error) {
	dir, err := os.MkdirTemp("", "podium")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "app.wasm")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", file, "./app")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return "", err
	}
	module, err := os.ReadFile(file)
	return string(module), err
}

// assemble puts the site together from the project's files. Every file that the
// page loads has the hash of its contents in its name, so no cache can pair a
// page with a file of another build.
func assemble(project fs.FS, module string) (site, error) {
	var errs []error
	read := func(pattern string) string {
		names, _ := fs.Glob(project, pattern) // the patterns are well formed
		if len(names) == 0 {
			errs = append(errs, fmt.Errorf("%s is missing", pattern))
		}
		var joined []byte
		for _, name := range names {
			contents, err := fs.ReadFile(project, name)
			joined, errs = append(joined, contents...), append(errs, err)
		}
		return string(joined)
	}

	s := site{}
	renames := []string{`data-size=""`, fmt.Sprintf(`data-size="%d"`, len(module))}
	linked := func(pattern string) string { return strings.NewReplacer(renames...).Replace(read(pattern)) }
	add := func(name, contents string) {
		ext := path.Ext(name)
		hashed := strings.TrimSuffix(name, ext) + "." + hash(contents) + ext
		s[hashed], renames = contents, append(renames, `"`+name+`"`, `"`+hashed+`"`)
	}

	add("app.wasm", module)
	add("wasm_exec.js", read("wasm_exec.js"))
	add("loader.js", read("web/static/loader.js"))
	add("icon.svg", read("web/static/icon.svg"))
	add("style.css", linked("web/static/styles/*.css"))
	s["index.html"] = linked("index.html")
	return s, errors.Join(errs...)
}

func hash(contents string) string { return fmt.Sprintf("%.5x", sha256.Sum256([]byte(contents))) }
