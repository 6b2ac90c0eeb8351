package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/podium/podium/solver/cmd/podium/internal/source"
)

// A roster is the files that the paths of a call stand for.
type roster struct {
	sources    []string // in the order of the call, and by name within a folder
	passedOver []string
	seen       map[string]bool
}

func newRoster(paths []string) (*roster, error) {
	r := &roster{seen: map[string]bool{}}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, err
		case info.IsDir():
			err = r.addFolder(path)
		case source.Known(path):
			err = r.addSource(path)
		default:
			err = source.Unknown(path)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(r.sources) == 0 {
		return nil, errors.New("there is no source file in the given folders")
	}
	return r, nil
}

// addFolder adds a folder and those inside it. It follows no link to a folder,
// which could lead in a circle.
func (r *roster) addFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
			r.passedOver = append(r.passedOver, path)
		case entry.IsDir():
			err = r.addFolder(path)
		case source.Known(path):
			err = r.addSource(path)
		default:
			r.passedOver = append(r.passedOver, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *roster) addSource(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if !r.seen[absolute] {
		r.seen[absolute] = true
		r.sources = append(r.sources, path)
	}
	return nil
}

// notes name the first of the files that were passed over, and count the others.
func (r *roster) notes() []string {
	const mostNamed = 10
	var notes []string
	for _, path := range r.passedOver[:min(len(r.passedOver), mostNamed)] {
		notes = append(notes, fmt.Sprintf("%s is skipped: it is hidden, or not a source file", source.Printable(path)))
	}
	if len(r.passedOver) > mostNamed {
		notes = append(notes, fmt.Sprintf("%d files are skipped in total", len(r.passedOver)))
	}
	return notes
}
