package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podium/podium/web/internal/wasm"
)

// A site maps file names to contents.
type site map[string]string

// firstManifest is where the apps that were installed from the first release look
// for their manifest.
const firstManifest = "app.1e301d10de.webmanifest"

// compile builds the WebAssembly module.
func compile(version string) (string, error) {
	dir, err := os.MkdirTemp("", "podium")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "app.wasm")
	if err := wasm.Compile("./app", version, file); err != nil {
		return "", err
	}
	module, err := os.ReadFile(file)
	return string(module), err
}

// assemble puts the site together from the project's files. Every file that the
// page needs has the hash of its contents in its name, so no cache can pair a
// page with a file of another build. The address may be empty; link previews
// need it for their picture.
func assemble(project fs.FS, module string, p programs, address string) (site, error) {
	var errs []error
	read := func(pattern string) string {
		names, _ := fs.Glob(project, pattern) // the patterns are well formed
		if len(names) == 0 {
			errs = append(errs, fmt.Errorf("%s is missing", pattern))
		}
		var joined []byte
		for _, name := range names {
			contents, err := fs.ReadFile(project, name)
			joined = append(joined, contents...)
			errs = append(errs, err)
		}
		return string(joined)
	}

	script := func(source string) string {
		shrunk, err := shrinkScript(source)
		errs = append(errs, err)
		return shrunk
	}

	s := site{}
	// renames holds pairs of an old and a new text. linked reads a file and applies
	// the pairs so far, so a file must be added before any that names it.
	renames := []string{`data-size=""`, fmt.Sprintf(`data-size="%d"`, len(module))}
	linked := func(pattern string) string { return strings.NewReplacer(renames...).Replace(read(pattern)) }
	add := func(name, contents string) {
		hashed := hashedName(name, contents)
		s[hashed] = contents
		renames = append(renames, `"`+name+`"`, `"`+hashed+`"`)
	}

	add("app.wasm", module)
	add("wasm_exec.js", read("wasm_exec.js"))
	add("loader.js", script(read("web/static/language.js")+read("web/static/loader.js")))
	add("icon.svg", read("web/static/icon.svg"))
	add("style.css", shrinkStyles(linked("web/static/styles/*.css")))
	firstVisit := slices.Sorted(maps.Keys(s))

	// Only installing the page needs these.
	add("icon-192.png", read("web/static/icon-192.png"))
	add("icon-512.png", read("web/static/icon-512.png"))

	// These two names start with "./", because import() needs a path. That also keeps
	// a service worker from taking them for scripts that the page needs to start.
	var editor, runner, frameSources string
	if p.FrameHash != "" {
		editor = "./" + hashedName("editor.js", p.Editor)
		runner = "./" + hashedName("runner.js", p.Runner)
		frameSources = " blob: 'sha256-" + p.FrameHash + "'"
		s[path.Base(editor)] = p.Editor
		s[path.Base(runner)] = p.Runner
	}
	s["licences.txt"] = p.Licences
	renames = append(renames,
		`"EDITOR"`, `"`+editor+`"`,
		`"RUNNER"`, `"`+runner+`"`,
		" 'sha256-FRAME'", frameSources,
	)

	languages, err := s.addLanguages(project)
	errs = append(errs, err)
	catalogues := []string{}
	for _, l := range languages {
		catalogues = append(catalogues, l.File)
	}
	renames = append(renames,
		`"LANGUAGES"`, `"`+html.EscapeString(toJSON(languages))+`"`,
		`["CATALOGUES"]`, toJSON(catalogues),
	)

	if address != "" {
		renames = append(renames, `"preview.png"`, `"`+html.EscapeString(strings.TrimSuffix(address, "/"))+`/preview.png"`)
	}
	build := hash(linked("index.html") + read("web/static/sw.js"))
	renames = append(renames,
		`"BUILD"`, `"`+build+`"`,
		`"FILES"`, `"`+strings.Join(firstVisit, `", "`)+`"`,
	)
	s["index.html"] = shrinkPage(linked("index.html"))
	s["sw.js"] = script(linked("web/static/sw.js"))
	s["preview.png"] = read("docs/screenshot.png")

	// An installed app looks for its manifest where it first found it, so that has
	// no hash, and the service worker leaves it to the network.
	s["app.webmanifest"] = linked("web/static/app.webmanifest")
	s[firstManifest] = s["app.webmanifest"]
	return s, errors.Join(errs...)
}

func toJSON[T string | language](list []T) string {
	text, _ := json.Marshal(list) // cannot fail for strings
	return string(text)
}

func hashedName(name, contents string) string {
	ext := path.Ext(name)
	return strings.TrimSuffix(name, ext) + "." + hash(contents) + ext
}

func hash(contents string) string { return fmt.Sprintf("%.5x", sha256.Sum256([]byte(contents))) }
