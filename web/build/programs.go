package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

// programs is what the page needs to edit and run a user's program. The zero
// value stands for a site without those parts.
type programs struct {
	Editor    string `json:"editor"` // a script
	Runner    string `json:"runner"` // a script
	FrameHash string `json:"frameHash"`
	Licences  string `json:"licences"`
	// RuntimeFiles are paths in the build's cache. Their names hold their hashes.
	RuntimeFiles []string `json:"runtimeFiles"`
}

// buildPrograms runs the build in web/programs, whose packages make has installed.
func buildPrograms() (programs, error) {
	node := exec.Command("node", "web/programs/build/main.js")
	node.Stderr = os.Stderr
	result, err := node.Output()
	if err != nil {
		return programs{}, err
	}
	var p programs
	err = json.Unmarshal(result, &p)
	return p, err
}

// writeRuntimes puts the runtimes into dir, and removes those of earlier builds.
func (p programs) writeRuntimes(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	errs := []error{err}
	ours := regexp.MustCompile(`^(cpp|python)-.*\.[0-9a-f]{10}\.bin$`)
	for _, entry := range entries {
		if ours.MatchString(entry.Name()) {
			errs = append(errs, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	for _, file := range p.RuntimeFiles {
		errs = append(errs, linkOrCopy(file, filepath.Join(dir, filepath.Base(file))))
	}
	return errors.Join(errs...)
}

// linkOrCopy makes a hard link, or a copy where the file system allows none.
func linkOrCopy(from, to string) error {
	if os.Link(from, to) == nil {
		return nil
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	// Writing to a file that exists could write through a link into the cache.
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
