package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// project is the checkout, with a stand-in for the file that make fetches.
type project struct{ fs.FS }

func (p project) Open(name string) (fs.File, error) {
	if name == "wasm_exec.js" {
		return fstest.MapFS{name: {Data: []byte("class Go {}")}}.Open(name)
	}
	return p.FS.Open(name)
}

func build(t *testing.T, module string) site {
	t.Helper()
	s, err := assemble(project{os.DirFS("../..")}, module, programs{}, "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryReferenceIsToAFileOfTheSite(t *testing.T) {
	s := build(t, "module")
	reference, count := regexp.MustCompile(`"([\w./:-]+\.(wasm|js|css|svg|png|webmanifest))"`), 0
	for name, contents := range s {
		for _, match := range reference.FindAllStringSubmatch(contents, -1) {
			if count++; s[match[1]] == "" {
				t.Errorf("%s refers to %s", name, match[1])
			}
		}
	}
	if count < 5 || !strings.Contains(s["index.html"], `data-size="6"`) {
		t.Errorf("%d references, in\n%s", count, s["index.html"])
	}
}

func TestTheManifestStaysWhereInstalledAppsLookForIt(t *testing.T) {
	s := build(t, "module")
	for _, name := range []string{"app.webmanifest", "app.1e301d10de.webmanifest"} {
		if !strings.Contains(s[name], `"start_url": "./"`) || strings.Contains(s["sw.js"], name) {
			t.Errorf("%s is cached for good, or reads %q", name, s[name])
		}
	}
}

func TestAMissingFileIsNamed(t *testing.T) {
	if _, err := assemble(fstest.MapFS{}, "module", programs{}, ""); err == nil || !strings.Contains(err.Error(), "index.html is missing") {
		t.Errorf("error %v", err)
	}
}

func TestWriteRemovesOnlyEarlierBuilds(t *testing.T) {
	dir := t.TempDir()
	for _, s := range []site{{"other.0123456789.wasm": "the user's"}, build(t, "old"), build(t, "new")} {
		if err := s.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := filepath.Glob(filepath.Join(dir, "*.wasm"))
	want := []string{filepath.Join(dir, "app."+hash("new")+".wasm"), filepath.Join(dir, "other.0123456789.wasm")}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAddressMakesThePreviewAbsolute(t *testing.T) {
	s, err := assemble(project{os.DirFS("../..")}, "module", programs{}, "https://example.org/podium/")
	if err != nil || !strings.Contains(s["index.html"], `"https://example.org/podium/preview.png"`) {
		t.Errorf("error %v, in\n%s", err, s["index.html"])
	}
}
