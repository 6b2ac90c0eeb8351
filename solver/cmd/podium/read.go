package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"unsafe"

	"github.com/podium/podium/solver/problem"
)

// readFiles returns copies of the files that args name, or of standard input if
// there are none.
func readFiles(args []string) ([]file, error) {
	var copies []file
	err := borrowFiles(args, func(files []file) error {
		for _, f := range files {
			copies = append(copies, file{name: f.name, text: strings.Clone(f.text)})
		}
		return nil
	})
	return copies, err
}

// borrowFiles is readFiles without the cost of a copy: a large text is the file
// itself, mapped into memory. Another program can change it, and reading past its
// new end is a fault. So use must keep the texts to its own call and goroutine,
// and its results count only if borrowFiles returns nil.
func borrowFiles(args []string, use func([]file) error) (err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	if i := slices.Index(args, "-"); i >= 0 && slices.Contains(args[i+1:], "-") {
		return errors.New("only one file can be standard input")
	}
	var r fileReader
	defer r.close()
	files := make([]file, len(args))
	for i, name := range args {
		files[i], err = r.read(name)
		if err != nil {
			return err
		}
	}

	faultsPanicked := debug.SetPanicOnFault(true)
	defer debug.SetPanicOnFault(faultsPanicked)
	defer func() {
		// A change explains any result, and any panic. Other panics are bugs, and go on.
		if changed := r.changed(); changed != nil {
			_ = recover()
			err = changed
		}
	}()
	return use(files)
}

// A fileReader reads files, and can tell later if those that it mapped have changed.
type fileReader struct {
	opened []*os.File
	mapped []mapping
}

type mapping struct {
	name   string
	source *os.File
	before os.FileInfo
}

// read reads a file, or standard input for "-".
func (r *fileReader) read(name string) (file, error) {
	source := os.Stdin
	if name == "-" {
		name = "<stdin>"
	} else {
		opened, err := os.Open(name)
		if err != nil {
			return file{}, err
		}
		r.opened = append(r.opened, opened)
		source = opened
	}

	contents, err := r.contentsOf(name, source)
	// Podium never writes to the contents, so they can become the text without a copy.
	text := unsafe.String(unsafe.SliceData(contents), len(contents))
	return file{name: name, text: text}, err
}

// contentsOf reads, of a text past the limit, just enough for the solver to refuse it.
func (r *fileReader) contentsOf(name string, source *os.File) ([]byte, error) {
	const most, worthMapping = problem.MaxText + 1, 64 << 10
	size := 0
	info, err := source.Stat()
	if err == nil && info.Mode().IsRegular() {
		size = int(min(info.Size(), most))
	}
	if size >= worthMapping {
		if contents := mapFile(source, size); contents != nil {
			r.mapped = append(r.mapped, mapping{name: name, source: source, before: info})
			return contents, nil
		}
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(source, most))
	return buffer.Bytes(), err
}

// changed returns an error if a mapped file is no longer what it was. Waiting for
// a fault is not enough: a file that loses a few bytes just reads as zeros there.
func (r *fileReader) changed() error {
	for _, m := range r.mapped {
		now, err := m.source.Stat()
		if err != nil {
			return err
		}
		if now.Size() != m.before.Size() || !now.ModTime().Equal(m.before.ModTime()) {
			return fmt.Errorf("%s changed while Podium was reading it; try again when no program is writing to it", m.name)
		}
	}
	return nil
}

func (r *fileReader) close() {
	for _, source := range r.opened {
		_ = source.Close() // it was only read
	}
}
