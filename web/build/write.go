package main

import (
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

// compress adds a .gz and a .br twin of every file that is not a PNG.
func (s site) compress(quality int) error {
	for _, name := range slices.Collect(maps.Keys(s)) {
		if path.Ext(name) == ".png" {
			continue
		}
		var gz, br strings.Builder
		gzipped, _ := gzip.NewWriterLevel(&gz, gzip.BestCompression) // the level is valid
		brotlied := brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: quality, LGWin: 24})
		for _, w := range []io.WriteCloser{gzipped, brotlied} {
			_, err := io.WriteString(w, s[name])
			if err := errors.Join(err, w.Close()); err != nil {
				return err
			}
		}
		s[name+".gz"], s[name+".br"] = gz.String(), br.String()
	}
	return nil
}

// write puts the site into dir, and removes the files of earlier builds. It
// leaves all others, because dir may be a folder of the user's.
func (s site) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	errs := []error{err}
	hashed := regexp.MustCompile(`\.[0-9a-f]{10}\.`)
	ours := map[string]bool{} // the site's names with # for the hash, which match those of any build
	for name, contents := range s {
		ours[hashed.ReplaceAllString(name, ".#.")] = true
		errs = append(errs, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o644))
	}
	for _, entry := range entries {
		if _, current := s[entry.Name()]; !current && ours[hashed.ReplaceAllString(entry.Name(), ".#.")] {
			errs = append(errs, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return errors.Join(errs...)
}
